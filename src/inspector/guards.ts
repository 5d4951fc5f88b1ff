/** Watching the guards of `createGuards`. It asks their world what they themselves would ask it. */
import {
  coneVerdict,
  occupiedCells,
  placesNear,
  spreadNoiseIn,
  type Guard,
  type GuardEvent,
  type Guards,
  type GuardTarget,
  type GuardWorld,
  type Hunt,
  type Noise,
  type Vec3,
  type Verdict,
} from '../ai/index.ts';
import { along, copy, distance, EYE_HEIGHT, headHeightOf, lerp, raised } from '../ai/low-level.ts';
import { STEP_SECONDS, type AgentSnapshot, type Happening, type Source } from './history.ts';
import * as draw from './overlays.ts';
import { huntFactsOf } from './panels/guard-details.tsx';
import { tile, type Shape, type Tile } from './shapes.ts';
import { written } from './texts/numbers.ts';
import { explain, reasonText } from './texts/reasons.ts';

/** The floor that is seen takes a ray for each place, so only the picked guard and those nearest the target show it. */
const MAX_FILLED_CONES = 6;

/** The floor is drawn this many metres of walking from a guard or a noise, and a heat map has this many cells. */
const MAX = { metres: 30, heatCells: 2000 };

export function watchGuards(guards: Guards): Source {
  const { world } = guards;
  const events: GuardEvent[] = [];
  const stop = guards.on('*', (event) => void events.push(event));
  const noises = new WeakMap<Noise, Shape[]>();
  const heatMaps = new WeakMap<Hunt['map']['chances'], Later>();
  const loops = new WeakMap<object, Shape[]>();
  /** What takes many rays or a search is worked out again only once a step. */
  let slow = { step: -1, cones: new WeakMap<Guard, { seen: Later; clearFor: number[] }>() };

  const noiseShapesOf = (noise: Noise): Shape[] =>
    cached(noises, noise, () => {
      const metresTo = spreadNoiseIn(world, noise.at, noise.radius);
      const floor = placesNear(world, noise.at, Math.min(1.2 * noise.radius, MAX.metres));
      return draw.noiseShapes(
        noise,
        floor.filter((feet) => metresTo(feet) <= noise.radius),
      );
    });

  function huntShapesOf({ sighting, map }: Hunt): Later {
    const marks = draw.sightingShapes(sighting, guards.tick);
    const heat = cached(heatMaps, map.chances, () =>
      packed(draw.heatMap(occupiedCells(world, map).slice(0, MAX.heatCells))),
    );
    return () => [...marks, ...heat()];
  }

  function snapshotOf(guard: Guard, id: string, isFilled: boolean): AgentSnapshot {
    const { blackboard, awareness, goal, mind, tuning, suspended, searchTarget } = guard;
    const { target, tick } = guards;
    const at = copy(guard.position);
    const [cone, route, clue] = [{ ...guard.cone, at }, { ...blackboard.route }, blackboard.clue];
    const path = guard.path?.points.slice();
    const loop = cached(loops, route.points, () =>
      draw.loopShapes(route.points, (from, to) => world.findPath(from, to).points),
    );
    const filled =
      isFilled && !suspended
        ? cached(slow.cones, guard, () => ({ seen: packed(seenBy(guard, guards)), clearFor: clearFor(guard, world) }))
        : undefined;
    const sight = target && !suspended ? sightOf(guard, target, guards) : undefined;
    const hunt = guards.hunts.find((each) => each.id === blackboard.hunt);
    const hasDark = !!target && !guards.isLit(target.position);
    return {
      id,
      at,
      goal,
      goals: [...new Set([...tuning.goals, ...guards.goalNames])].map((name) => ({
        name,
        verdict: tuning.goals.includes(name) ? (mind.verdicts[guards.goalNames.indexOf(name)] ?? null) : SWITCHED_OFF,
        tree: guard.treeOf(name),
      })),
      values: Object.entries({ ...(suspended && { suspended }), ...guard.data }).map(([name, value]) => [
        name,
        written(value),
      ]),
      guard: { awareness, sight, hunt: hunt && huntFactsOf(hunt, tuning.search, tick) },
      draw: (isPicked) => ({
        guard: [
          ...draw.awarenessShapes(at, awareness),
          ...draw.pathShapes(at, path),
          ...(isPicked ? draw.waypointShapes(route, tick) : []),
          ...loop,
        ],
        cones: [
          ...(sight
            ? draw.sightShapes(
                sight.eyes,
                sight.head,
                sight.verdict,
                () => sight.blockedAt,
                isPicked && explain(sight.verdict),
              )
            : []),
          ...(suspended ? [] : draw.coneOutline(hasDark ? cone : { ...cone, darkRange: undefined }, filled?.clearFor)),
          ...(filled?.seen() ?? []),
        ],
        noise: draw.clueShapes(at, clue),
        occupancy: searchTarget ? draw.searcherShapes(at, id, searchTarget) : [],
      }),
    };
  }

  return {
    overlays: ['guard', 'cones', 'noise', 'occupancy'],
    stop,

    snapshot(time, picked, nameFor) {
      const { all, target, hunts, tick } = guards;
      const step = Math.floor(time / STEP_SECONDS);
      if (step !== slow.step) {
        slow = { step, cones: new WeakMap() };
        // A door may have changed a route, so each is found again in its turn.
        loops.delete(all[step % all.length]?.blackboard.route.points ?? {});
      }
      const idOf = (guard: Guard): string => nameFor(guard, guard.id);
      const away = (guard: Guard): number =>
        idOf(guard) === picked ? -1 : distance(guard.position, target?.position ?? guard.position);
      const filled = all.toSorted((a, b) => away(a) - away(b)).slice(0, MAX_FILLED_CONES);
      const noise = draw.latestOfEachKind(guards.noises).flatMap(noiseShapesOf);
      const searches = hunts.filter((hunt) => draw.isSearching(hunt, tick)).map(huntShapesOf);
      return {
        agents: all.map((guard) => snapshotOf(guard, idOf(guard), filled.includes(guard))),
        draw: () => ({ noise, occupancy: searches.flatMap((shapes) => shapes()) }),
        targets: target ? [target.position] : [],
        events: events
          .splice(0)
          .flatMap((event): Happening[] =>
            'guard' in event && event.guard
              ? [{ id: idOf(event.guard), type: event.type, details: detailsOf(event) }]
              : [],
          ),
      };
    },
  };
}

const SWITCHED_OFF: Verdict = { ok: false, code: 'switched-off', figures: undefined };

/** Shapes that are made only when they are drawn. */
type Later = () => Shape[];

/** Half a minute of tiles, kept as objects, would take a hundred megabytes in a large hunt. */
function packed(tiles: readonly Tile[]): Later {
  const styles = tiles.map(({ style }) => style);
  const numbers = new Float32Array(4 * tiles.length);
  tiles.forEach(({ at, share = 1 }, index) => numbers.set([at.x, at.y, at.z, share], 4 * index));
  return unpacker(styles, numbers);
}

/** Apart from `packed`, so that it doesn't keep the tiles alive. */
const unpacker =
  (styles: Tile['style'][], numbers: Float32Array): Later =>
  () =>
    styles.map((style, index) => {
      const first = 4 * index;
      return tile(style, { x: numbers[first]!, y: numbers[first + 1]!, z: numbers[first + 2]! }, numbers[first + 3]);
    });

function cached<Key extends object, Value>(cache: WeakMap<Key, Value>, key: Key, make: () => Value): Value {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key)!;
}

const verdictOn = ({ cone }: Guard, { world, isLit }: Guards, { position, crouching, height }: GuardTarget): Verdict =>
  coneVerdict((from, to) => world.hasLineOfSight(from, to), cone, position, {
    crouching,
    height,
    lit: isLit(position),
  });

function seenBy(guard: Guard, guards: Guards): Tile[] {
  const [{ cone }, { world, target }] = [guard, guards];
  // What is in plain sight can be a long walk away, as across a railing.
  const floor = placesNear(world, cone.at, Math.min(1.5 * cone.range, MAX.metres));
  const height = target?.height;
  return draw.seenTiles(
    cone.at,
    floor,
    (position, crouching) => verdictOn(guard, guards, { position, crouching, height }).ok,
  );
}

/** How many metres a guard can see along each ray of its cone, at the height of its eyes. */
function clearFor({ cone }: Guard, world: GuardWorld): number[] {
  const eyes = raised(cone.at, cone.eyeHeight ?? EYE_HEIGHT);
  return draw.raysOf(cone).map((way) => {
    const end = along(eyes, way, cone.range);
    return cone.range * (world.hasLineOfSight(eyes, end) ? 1 : firstBlocked(world, eyes, end));
  });
}

interface Sight {
  verdict: Verdict;
  metres: number;
  eyes: Vec3;
  head: Vec3;
  blockedAt: number | null;
}

function sightOf(guard: Guard, target: GuardTarget, guards: Guards): Sight {
  const [{ cone }, { position }] = [guard, target];
  const verdict = verdictOn(guard, guards, target);
  const [eyes, head] = [raised(cone.at, cone.eyeHeight ?? EYE_HEIGHT), raised(position, headHeightOf(target))];
  const blockedAt = verdict.code === 'behind-cover' ? firstBlocked(guards.world, eyes, head) : null;
  return { verdict, metres: distance(cone.at, position), eyes, head, blockedAt };
}

/** A world says only whether a line is clear, so the share of the way at which it stops is found by bisection. */
function firstBlocked(world: GuardWorld, from: Vec3, to: Vec3): number {
  let share = 0;
  for (let more = 0.5; more > 0.01; more /= 2)
    if (world.hasLineOfSight(from, lerp(from, to, share + more))) share += more;
  return share;
}

function detailsOf(event: GuardEvent): string {
  if (event.type === 'goal:started') return `${event.goal}: ${reasonText(event.reason)}`;
  return 'kind' in event ? event.kind : 'givenAwayBy' in event ? event.givenAwayBy : '';
}
