/** Markers for enemies that notice or chase from off screen, and for the next goal while none can be seen. */
import { Vector3, type PerspectiveCamera } from 'three';
import { currentSpawns, isAllDone, itemsOf, monstersOf, type Actor } from '../../sim/index.ts';
import type { Vec3 } from '../../ai/index.ts';
import { clamp, distance, lerp, minBy, raised } from '../../ai/low-level.ts';
import type { DrawContext } from './draw-context.ts';
import { COLOURS } from './colours.ts';
import type { ScreenMarker, Size } from './shapes/screen-markers.ts';

/** CSS pixels from the screen's edge to the middle of a marker. */
const INSET = 34;
/** A goal that is further above or below the player than this, in metres, is pointed at only when no other is left. */
const OTHER_STOREY = 2.5;
/** A marker fades in as its target's `edgeDistance` goes from the first value to the second. */
const FADE = [0.86, 0.96] as const;
/** In CSS pixels. */
const RADIUS = 17;
/** With more threats than this, only the nearest few that move are marked. */
const CROWD = { from: 12, marked: 3 };

/** From −1 to 1 each way across the screen, with y up. What is behind the camera is put far out on its own side. */
function onScreen(point: Vec3, { matrixWorldInverse, projectionMatrix, near }: PerspectiveCamera): Vector3 {
  const seen = new Vector3().copy(point).applyMatrix4(matrixWorldInverse);
  return seen.setZ(Math.min(seen.z, -near)).applyMatrix4(projectionMatrix);
}

/** 0 in the middle of the screen and 1 at its edges. The corners, where the interface is, count as outside. */
const edgeDistance = ({ x, y }: Vector3): number => (x ** 4 + y ** 4) ** 0.25;

type Place = Pick<ScreenMarker, 'x' | 'y' | 'toward'>;

/** In CSS pixels from the bottom left. */
const pixelOf = ({ x, y }: Vector3, { width, height }: Size) => ({
  x: ((x + 1) * width) / 2,
  y: ((y + 1) * height) / 2,
});

const isCovered = ({ x, y }: Pick<Place, 'x' | 'y'>, { covered, viewport }: Screen, margin = 0): boolean =>
  covered.some(({ left, top, right, bottom }) => {
    const down = viewport.height - y;
    return x > left - margin && x < right + margin && down > top - margin && down < bottom + margin;
  });

type Screen = Pick<DrawContext, 'covered' | 'viewport'>;

/** Where a marker goes: on an oval, or further in where the interface would cover it. */
export function placeOnRim(seen: { x: number; y: number }, screen: Screen): Place {
  const [across, down] = [screen.viewport.width / 2, screen.viewport.height / 2];
  const [right, up] = [seen.x * across, seen.y * down];
  const rim = 1 / Math.hypot(right / (across - INSET), up / (down - INSET));
  const placeAt = (share: number): Place => ({
    x: across + right * rim * share,
    y: down + up * rim * share,
    toward: Math.atan2(up, right),
  });
  let share = 1;
  while (share > 0.3 && isCovered(placeAt(share), screen, RADIUS * 1.6)) share -= 0.01;
  return placeAt(share);
}

/** Someone who needs a marker while they are off screen. */
export type Threat = Pick<ScreenMarker, 'shape' | 'colour' | 'fill'> & { actor: Actor };

/** `others` are the threats whose `target` is not the player. */
export function pointOffScreen(context: DrawContext, others: Threat[]): void {
  const { world, camera, viewport, blend, screenMarker } = context;
  const { state, player } = world;
  const sight = (feet: Vec3): Vector3 => onScreen(raised(feet, 1), camera);
  /** From 0 in plain view to 1 off screen or behind the interface. */
  const outOfView = (seen: Vector3): number =>
    isCovered(pixelOf(seen, viewport), context, RADIUS)
      ? 1
      : clamp((edgeDistance(seen) - FADE[0]) / (FADE[1] - FADE[0]), 0, 1);
  const placed: ScreenMarker[] = [];
  const point = ({ shape, colour, fill }: Omit<Threat, 'actor'>, seen: Vector3, opacity = outOfView(seen)): void => {
    if (opacity === 0) return;
    const place = outOfView(seen) > 0 ? placeOnRim(seen, context) : placeOver(seen, viewport, RADIUS * 1.6);
    // Draw one marker for a group.
    const isTaken = placed.some(
      (other) => other.shape === shape && Math.hypot(other.x - place.x, other.y - place.y) < RADIUS * 2,
    );
    if (!isTaken) placed.push({ shape, colour, fill, opacity, radius: RADIUS, ...place });
  };

  const monsters = currentSpawns(world).flatMap((spawn) => monstersOf(spawn, world));
  const goals = [...itemsOf(state, 'crystal'), ...monsters, ...(isAllDone(world) ? itemsOf(state, 'exit') : [])];
  const { y } = context.floorUnder(player.at) ?? player.at;
  const next = minBy(goals, ({ at }) => distance(at, player.at) + (Math.abs(at.y - y) > OTHER_STOREY ? 1000 : 0));
  // Show no goal marker while any goal can be seen.
  const unseen = goals.reduce((least, { at }) => {
    const out = outOfView(sight(at));
    return out < least && !context.isCutAway(at) && !context.mayBeHidden(raised(at, 0.5)) ? out : least;
  }, 1);
  if (next && !('target' in next)) {
    const shape = next.kind === 'exit' ? 'exit' : 'crystal';
    point({ shape, colour: COLOURS[shape] }, sight(next.at), unseen);
  } else if (next && next.target !== player.id)
    point({ shape: 'monster', colour: COLOURS.reward }, sight(next.at), unseen);

  const chasers = state.actors.filter(({ target }) => target === player.id);
  const threats = [...others, ...chasers.map((actor): Threat => ({ actor, shape: 'threat', colour: COLOURS.danger }))];
  const sightOf = ({ actor }: Threat): Vector3 => sight(lerp(actor.previous, actor.at, blend));
  const metresTo = ({ actor }: Threat): number => distance(actor.at, player.at);
  const isComing = (threat: Threat): boolean =>
    distance(threat.actor.previous, threat.actor.at) > 0 && edgeDistance(sightOf(threat)) > FADE[0];
  const marked =
    threats.length <= CROWD.from
      ? threats
      : threats
          .filter(isComing)
          .sort((a, b) => metresTo(a) - metresTo(b))
          .slice(0, CROWD.marked);
  for (const threat of marked) point(threat, sightOf(threat));
  for (const marker of placed) screenMarker(marker);
}

/** A marker that hangs `lift` pixels over a point, and points down at it. */
function placeOver(seen: Vector3, viewport: Size, lift: number): Place {
  const { x, y } = pixelOf(seen, viewport);
  return { x, y: y + lift, toward: -Math.PI / 2 };
}

/** From far away the player is hard to find in a crowd, so an arrow points at them. */
export function pointAtPlayer({ world: { player }, camera, viewport, blend, screenMarker }: DrawContext): void {
  const radius = RADIUS * 0.8;
  const place = placeOver(onScreen(raised(lerp(player.previous, player.at, blend), 3.6), camera), viewport, radius);
  screenMarker({ shape: 'player', colour: COLOURS.player, opacity: 1, radius, ...place });
}
