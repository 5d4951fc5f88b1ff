/** What auto-fight expects of everyone who has a vision cone: where each will be, and so when each cell is safe. */
import { canSee, findPath, turnToward, type ConeSensor, type Vec3, type VisionCone } from '../../ai/index.ts';
import {
  along,
  approach,
  distance,
  isFacingItsWay,
  isWithinAngle,
  LOOK_ROUND_RATE,
  nodeUnder,
  pointOf,
  smoothPath,
  toward,
  turn,
  type NavGraph,
} from '../../ai/low-level.ts';
import { walkRulesOf } from '../behaviour/path-planning.ts';
import { sensorsOf } from '../behaviour/senses.ts';
import { noiseOfStep } from '../kinds/player.ts';
import { NOISE_RADIUS, noiseOf } from '../systems/noise.ts';
import type { NoiseKind } from '../world/events.ts';
import type { Itinerary } from '../world/itinerary.ts';
import { isLit } from '../world/light.ts';
import type { Actor } from '../world/state.ts';
import type { World } from '../world/world.ts';

/** A whole forecast has this many frames, each this many seconds long. After the last, nobody is expected to move. */
export const FRAMES = 128;
export const FRAME = 0.25;

/** It heeds only the nearest, so that a crowd of guards costs no more than a few. */
const MOST_WATCHERS = 16;

/** Safety margins, since a forecast is never exact: on every range, on a cone's width, and beside a line of sight. */
const MARGIN = { aside: 0.2, metres: 0.5, degrees: 14 };

/** The hero keeps this many metres from a body, so as not to bump into it. */
const ELBOW_ROOM = 1.3;

/** A cone at one frame, and the nav node under it. */
type Pose = VisionCone & { node: number };

export interface Watcher {
  actor: Actor;
  /** Whether there is no telling where it will go. Its poses are then all as it stands now. */
  isHunting: boolean;
  /** What it multiplies the radius of a noise by. */
  hearing: number;
  cone: ConeSensor;
  poses: Pose[];
  /** The furthest that any pose is from where it is now. */
  spread: number;
}

/** A noise that has not been made yet, and who would go to it. */
export interface Distraction {
  actor: Actor;
  at: Vec3;
  /** Seconds from now. */
  after: number;
}

export function forecastWatchers(world: World, frames = FRAMES, distraction?: Distraction): Watcher[] {
  const cones = world.state.actors.flatMap((actor) => {
    const cone = sensorsOf(actor, world).find((sensor) => sensor.type === 'cone');
    return cone ? { actor, cone, metres: distance(cone.at, world.player.at) } : [];
  });
  const nearest = cones.sort((a, b) => a.metres - b.metres).slice(0, MOST_WATCHERS);
  return nearest.map(({ actor, cone }) => {
    const kind = world.kindOf(actor.kind);
    const noise = distraction?.actor === actor ? distraction : undefined;
    const itinerary = kind.itinerary?.(actor, world, noise?.at);
    if (noise) itinerary?.stops.unshift({ at: actor.at, speed: 0, wait: noise.after });
    const poses = posesOf(actor, world, cone, itinerary ?? { stops: [], loop: [], turnRate: 0 }, frames);
    return {
      actor,
      isHunting: !!kind.itinerary && !itinerary,
      hearing: kind.hearing?.(actor, noiseOf(world, 'step', actor.at), world) ?? 0,
      cone,
      poses,
      spread: poses.reduce((most, { at }) => Math.max(most, distance(at, cone.at)), 0),
    };
  });
}

/** Walks an itinerary, frame by frame. While nothing changes, it repeats one object. */
function posesOf(actor: Actor, world: World, cone: ConeSensor, itinerary: Itinerary, frames: number): Pose[] {
  const { graph } = world.nav;
  const { stops, loop, turnRate } = itinerary;
  const rules = walkRulesOf(actor, world);
  const poses: Pose[] = [];
  const { range } = cone;
  const fov = cone.fov + MARGIN.degrees;
  let { at, facing } = cone;

  function addPose(): void {
    const last = poses.at(-1);
    const isSame = last?.at === at && last.facing === facing;
    poses.push(isSame ? last : { at, facing, range, fov, node: nodeUnder(graph, at) });
  }

  addPose();
  for (let count = 0; count < frames && poses.length < frames; count++) {
    const stop = stops[count] ?? loop[(count - stops.length) % loop.length];
    if (!stop) break;
    const points = stop.speed > 0 && distance(at, stop.at) > 0.2 ? findPath(world.nav, at, stop.at, rules).points : [];
    while (points.length > 0 && poses.length < frames) {
      smoothPath(graph, at, points, rules);
      const direction = toward(at, points[0]!, facing);
      facing = turnToward(facing, direction, turnRate * FRAME);
      if (isFacingItsWay(facing, direction)) at = approach(at, points[0]!, stop.speed * FRAME);
      if (distance(at, points[0]!) < (stop.speed * FRAME) / 2) at = points.shift()!;
      addPose();
    }
    const wait = loop.length === 1 && count >= stops.length ? Infinity : stop.wait;
    const wanted = stop.facing ?? (stop.speed > 0 ? facing : toward(at, stop.at, facing));
    for (let waited = FRAME / 2; waited < wait && poses.length < frames; waited += FRAME) {
      facing = stop.looksRound ? turn(facing, LOOK_ROUND_RATE * FRAME) : turnToward(facing, wanted, turnRate * FRAME);
      addPose();
    }
  }
  while (poses.length < frames) addPose();
  return poses;
}

/** What would give the hero away in a cell, as bits: being there at all, running, or landing from a jump. */
export const [BEING_THERE, RUNNING, LANDING] = [1, 2, 4];

/** For a nav node, those bits at each frame. */
export type Risks = (node: number) => Uint8Array;

/** Works out a node only when it is first asked about. */
export function risksFrom(world: World, watchers: Watcher[]): Risks {
  const frames = watchers[0]?.poses.length ?? FRAMES;
  const known: Uint8Array[] = [];
  return (node) => {
    if (known[node]) return known[node];
    const risks = (known[node] = new Uint8Array(frames));
    for (const watcher of watchers) addRisks(risks, world, node, watcher);
    return risks;
  };
}

function addRisks(risks: Uint8Array, world: World, node: number, { cone, hearing, poses, spread }: Watcher): void {
  const feet = pointOf(world.nav.graph, node);
  const earshot = (noise?: NoiseKind): number => (noise ? (NOISE_RADIUS[noise] + MARGIN.metres) * hearing : 0);
  if (distance(cone.at, feet) - spread > Math.max(cone.range + MARGIN.metres, earshot('wading'))) return;

  const sight = Math.min(cone.range, isLit(world, feet) ? Infinity : (cone.darkRange ?? Infinity)) + MARGIN.metres;
  const tooNear = Math.max(ELBOW_ROOM, earshot(noiseOfStep(world, feet, true)));
  const running = earshot(noiseOfStep(world, feet, false));
  const landing = earshot('landing');
  let bits = 0;
  for (let frame = 0; frame < poses.length; frame++) {
    const pose = poses[frame]!;
    if (frame === 0 || pose !== poses[frame - 1]) {
      const metres = distance(pose.at, feet);
      bits = metres <= sight && isWithinAngle(pose, feet) ? exposure(world, pose, node) : 0;
      if (metres < tooNear) bits |= BEING_THERE;
      if (metres < running) bits |= RUNNING;
      if (metres < landing) bits |= LANDING;
    }
    risks[frame]! |= bits;
  }
}

/** Lines of sight from node to node. Walls never move, so this only saves work. */
const lines = new WeakMap<NavGraph, Map<number, number>>();
const MOST_LINES = 500_000;

/** What the walls leave a pose to see of a node, whichever way it faces. */
function exposure({ grid, nav: { graph } }: World, pose: Pose, node: number): number {
  let known = lines.get(graph);
  if (!known || known.size > MOST_LINES) lines.set(graph, (known = new Map()));
  const key = pose.node * graph.count + node;
  let bits = known.get(key);
  if (bits === undefined && pose.node >= 0) {
    const [from, to] = [pointOf(graph, pose.node), pointOf(graph, node)];
    const facing = toward(from, to, pose.facing);
    // Nobody keeps to the middle of a cell, so it also tries a line a little to each side.
    const sees = (crouching: boolean): boolean =>
      [0, MARGIN.aside, -MARGIN.aside].some((aside) => {
        const [at, feet] = [from, to].map((end) => along(end, turn(facing, 90), aside)) as [Vec3, Vec3];
        return canSee(grid, { type: 'cone', at, facing, fov: 360, range: Infinity }, feet, { crouching }).ok;
      });
    known.set(key, (bits = sees(true) ? BEING_THERE | RUNNING : sees(false) ? RUNNING | LANDING : 0));
  }
  return bits ?? 0;
}
