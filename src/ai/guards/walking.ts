/** Path following and separation over a `GuardWorld`, for guards that no game's steering or physics moves. */
import type { PathStatus } from '../navigation/find-path.ts';
import {
  along,
  approach,
  copy,
  cross,
  distance,
  dot,
  flatDistance,
  length,
  offset,
  toward,
  type Vec3,
} from '../spatial/vector.ts';
import { TICK, ticks } from '../time.ts';
import type { Walker } from './routes.ts';
import type { GuardWorld } from './world.ts';

/** The way that a guard is walking. */
export interface GuardPath {
  to: Vec3;
  status: PathStatus;
  /** The waypoints that are left, nearest first. */
  points: Vec3[];
  goesOn: false;
  plannedAt: number;
  /** Where it last got to, and for how many ticks it has tried to get further. A new path keeps this. */
  progress: { at: Vec3; tries: number };
}

export interface FreeWalker extends Walker {
  /** The velocity that it wants this tick. */
  intent: Vec3;
  path: GuardPath | null;
  /** Until this tick it takes no notice of other bodies, to get out of a jam. */
  pushesUntil: number;
}

/** What walkers share in one tick. */
export interface Walk {
  readonly world: GuardWorld;
  readonly body: NonNullable<GuardWorld['body']>;
  tick: number;
  /** How many more paths may be searched for in this tick. The other walkers keep their old ones, or wait. */
  searchesLeft: number;
}

/** A path to something that moves is planned again this often, and one that may have gone wrong after the longer time. */
const REPLAN = { soon: ticks(0.2), anyway: ticks(1) };

/** Progress is as far as it would walk in `seconds`. Without any, it plans again, and later pushes through the others. */
const STUCK = { seconds: 0.15, replan: ticks(0.5), push: ticks(1), pushFor: ticks(1) };

/** Beyond this many metres, a straight walk is not tried before searching. */
const STRAIGHT_RANGE = 16;

/** It tries this often to skip the next waypoint. */
const SKIP_EVERY = 8;

/** A waypoint is reached from this near, in metres. Any further off, and the line to the next may meet a corner. */
const REACHED = 0.02;

/** Sets a walker's `intent` and `facing` for one tick's step toward `to`. */
export function travel(walker: FreeWalker, walk: Walk, to: Vec3, speed: number): void {
  const { world, tick } = walk;
  const { at } = walker;
  if (!walker.path || isStale(walker.path, to, walk)) walker.path = plan(walker, walk, to) ?? walker.path;
  const { path } = walker;
  const points = path?.points ?? [];
  const isReached = (point?: Vec3): boolean =>
    !!point && flatDistance(at, point) < REACHED && Math.abs(at.y - point.y) < walk.body.height;
  while (isReached(points[0])) points.shift();
  if (!path || !points[0]) return void (walker.facing = toward(at, to, walker.facing));

  if ((tick - path.plannedAt) % SKIP_EVERY === 0) {
    for (let left = SKIP_EVERY; left > 0 && points[1] && world.canWalkStraight?.(at, points[1]); left--) points.shift();
  }
  if (flatDistance(at, path.progress.at) > speed * STUCK.seconds) path.progress = { at, tries: 0 };
  else if (++path.progress.tries === STUCK.push) walker.pushesUntil = tick + STUCK.pushFor;

  const direction = toward(at, points[0], walker.facing);
  const metres = flatDistance(at, points[0]);
  const pace = Math.min(speed, metres / TICK);
  const slope = (points[0].y - at.y) / Math.max(metres, REACHED);
  walker.intent = { x: direction.x * pace, y: slope * pace, z: direction.z * pace };
  walker.facing = direction;
}

function isStale(
  { to: end, plannedAt, points, status, progress }: GuardPath,
  to: Vec3,
  { world, tick }: Walk,
): boolean {
  const age = tick - plannedAt;
  if (distance(end, to) > 0.1) return age >= REPLAN.soon || (points.length === 0 && status === 'found');
  if (points.length > 0 && progress.tries >= STUCK.replan) return age >= STUCK.replan;
  // Where nothing stops a body at a wall, only a new path shows that a door has shut.
  return (status !== 'found' || !world.move) && age >= REPLAN.anyway;
}

/** Gives nothing if it needs a search, and this tick has none left. */
function plan({ at, path }: FreeWalker, walk: Walk, to: Vec3): GuardPath | undefined {
  const { world, tick } = walk;
  const progress = path?.progress ?? { at, tries: 0 };
  const pathOf = (points: Vec3[], status: PathStatus): GuardPath => ({
    to: copy(to),
    status,
    points,
    goesOn: false,
    plannedAt: tick,
    progress,
  });
  const mayGoStraight = progress.tries < STUCK.replan && flatDistance(at, to) < STRAIGHT_RANGE;
  if (mayGoStraight && world.canWalkStraight?.(at, to)) return pathOf([copy(to)], 'found');
  if (walk.searchesLeft-- <= 0) return undefined;

  const { status, points: found } = world.findPath(at, to);
  const points = found.map(copy);
  // A path on a grid starts and ends at the centre of a cell. To go back to the first each time would make it shake.
  const [first, second] = points;
  if (first && second && !world.canWalkStraight && dot(offset(first, at), offset(first, second)) > 0) points.shift();
  const end = points.at(-1);
  if (status === 'found' && end && world.canWalkStraight?.(end, to)) points.push(copy(to));
  return pathOf(points, status);
}

/** Others push a walker with at most this share of its own speed, so it always gains ground. */
const MOST_PUSH = 0.6;

/** How fast one who stands makes room for another who overlaps it, in metres a second. */
const SHUFFLE = 0.5;

/** Others push from this many body radii away, centre to centre. */
export const PUSH_RANGE = 4;

/** Where its `intent` and the bodies of the `others` take it in one tick. */
export function stepOf(walker: FreeWalker, { world, body, tick }: Walk, others: readonly { at: Vec3 }[]): Vec3 {
  const { at, intent } = walker;
  const speed = length(intent);
  const to = { x: at.x + intent.x * TICK, y: at.y + intent.y * TICK, z: at.z + intent.z * TICK };
  // It takes its last step to a waypoint exactly, or it would circle round it.
  const isArriving = speed > 0 && !!walker.path?.points[0] && flatDistance(to, walker.path.points[0]) < REACHED;
  const push = { x: 0, z: 0 };
  for (const other of tick < walker.pushesUntil || isArriving ? [] : others) {
    const range = (speed > 0 ? PUSH_RANGE : 1.8) * body.radius;
    const strength = Math.min(1, 2 * (1 - flatDistance(at, other.at) / range));
    if (strength <= 0) continue;
    const away = toward(other.at, at, { x: walker.facing.z, z: -walker.facing.x });
    // Pushed straight back, two who meet would never pass. So it also goes round, on the side that it is already on.
    const round = dot(away, intent) < 0 ? (cross(intent, away) < 0 ? 1 : -1) : 0;
    push.x += strength * (away.x - 2 * round * away.z);
    push.z += strength * (away.z + 2 * round * away.x);
  }

  const size = length(push);
  if (size > 0) {
    const direction = { x: push.x / size, z: push.z / size };
    const aside = along(to, direction, Math.min(1, size) * (speed > 0 ? MOST_PUSH * speed : SHUFFLE) * TICK);
    // A push never makes it faster.
    const pushed = speed > 0 ? approach(at, aside, distance(at, to)) : aside;
    if (world.move) return world.move(at, pushed);
    if (world.canWalkStraight?.(at, pushed)) return pushed;
  }
  return speed === 0 ? at : (world.move?.(at, to) ?? to);
}
