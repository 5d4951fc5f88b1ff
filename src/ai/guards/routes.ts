/** Going to a place and knowing when to stop, and walking a route: waypoints in a loop. */
import { distance, flatDistance, type Vec2, type Vec3 } from '../spatial/vector.ts';
import { ticks } from '../time.ts';

/** What these functions read and write of whoever walks. */
export interface Walker {
  /** Its feet. A position is replaced, never changed, so it can be kept without a copy. */
  at: Readonly<Vec3>;
  facing: Vec2;
  grounded: boolean;
  path: {
    to: Vec3;
    /** The waypoints that are left to walk, and whether the way goes on after them. */
    points: Vec3[];
    goesOn: boolean;
    /** For how many ticks it has tried to get further. */
    progress: { tries: number };
  } | null;
  readonly tuning: { readonly speed: number };
}

/** How walkers get about. A game with its own steering and physics gives its own. */
export interface Steering {
  readonly clock: { readonly tick: number };
  readonly body: { readonly radius: number; readonly height: number; readonly step: number };
  /** Takes one tick's step along a path to `to`, and sets `facing` to the way that it goes. */
  travel(walker: Walker, to: Vec3, speed: number): void;
  /** The other bodies that it knows of, within that many metres. */
  bodiesNear(walker: Walker, metres: number): readonly { at: Vec3 }[];
}

/** Whether its `speed` is 0, so that nothing can move it. */
export const isRooted = ({ tuning }: Pick<Walker, 'tuning'>): boolean => tuning.speed === 0;

/** Whether it has a path with nothing left to walk. */
export const isAtPathEnd = ({ path }: Pick<Walker, 'path'>): boolean => path?.points.length === 0 && !path.goesOn;

/** It gives up after trying for this long to get any further. */
const PATIENCE = ticks(3);

/**
 * Takes one tick's step toward a place, and says whether it is as near as it will get: there, or at the end of the way,
 * or beside someone who stands there.
 */
export function goTo(walker: Walker, steering: Steering, to: Vec3, speed: number): boolean {
  const { radius, step } = steering.body;
  const metres = Math.abs(walker.at.y - to.y) <= step ? flatDistance(walker.at, to) : Infinity;
  if (metres < 0.1 || isRooted(walker)) return true;
  if (metres < 4 * radius) {
    const others = steering.bodiesNear(walker, 4 * radius);
    if (others.some(({ at }) => flatDistance(at, to) < Math.min(metres, 2 * radius))) return true;
  }
  // A path to somewhere else would be followed for a moment longer, and its end taken for this one's.
  if (walker.path && walker.grounded && distance(walker.path.to, to) > 0.1) walker.path = null;
  steering.travel(walker, to, speed);
  return walker.grounded && (isAtPathEnd(walker) || (walker.path?.progress.tries ?? 0) > PATIENCE);
}

/** A point of a route. */
export interface RoutePoint {
  readonly at: Vec3;
  /** In seconds. */
  readonly wait: number;
  /** The way to face while waiting. */
  readonly facing?: Vec2;
}

/** How far a walker has got on its route. Keep it in the blackboard. */
export interface RouteProgress {
  points: readonly RoutePoint[];
  /** The index of the point that it is walking to, or waiting at. */
  next: number;
  /** The tick at which it walks on; `null` until it has arrived. */
  leavesAt: number | null;
}

/** What to keep on a blackboard, for `walkRoute`. */
export const startRoute = (points: readonly RoutePoint[]): RouteProgress => ({ points, next: 0, leavesAt: null });

/** One tick of a route. On a route of one point, it holds that post. */
export function walkRoute(walker: Walker, steering: Steering, route: RouteProgress, speed: number): void {
  const { tick } = steering.clock;
  if (route.leavesAt !== null && tick >= route.leavesAt) {
    route.next = (route.next + 1) % route.points.length;
    route.leavesAt = null;
  }
  const { at, wait, facing } = route.points[route.next]!;
  if (route.leavesAt === null && goTo(walker, steering, at, speed)) route.leavesAt = tick + ticks(wait);
  if (route.leavesAt !== null && facing) walker.facing = facing;
}
