/** Path following: from a list of waypoints to the move to make now. */
import { check, checkPoint, isAtLeast } from '../arguments.ts';
import { EPSILON } from '../spatial/ground-probe.ts';
import {
  approach,
  copy,
  cross,
  distance,
  dot,
  flatDistance,
  offset,
  toward,
  type Vec2,
  type Vec3,
} from '../spatial/vector.ts';
import { EAST, neighbourOf, NO_NODE, nodeUnder, NORTH, SOUTH, toColumns, WEST, type NavGraph } from './nav-graph.ts';
import { graphOf, type NavGrid } from './nav-grid.ts';
import { extraCostOf, mayWalk, rulesInCells, type WalkRules } from './walk-rules.ts';

/** What a body should do now. */
export interface Heading {
  /** Along the floor, of length 1. */
  direction: Vec2;
  /** To the next waypoint, so that the last step can be a short one. */
  metres: number;
  jump: boolean;
}

/** The walker's rules, and how it follows its path. */
export interface FollowOptions extends WalkRules {
  /** The direction to keep while the next waypoint is straight above or below. */
  facing?: Vec2;
  /** If false, it looks for waypoints to skip only when it reaches one. That is cheaper, once a path is under way. */
  isNew?: boolean;
  /** If false, it goes through every cell of the path. A straight line can just catch on a corner, and that never does. */
  mayGoStraight?: boolean;
}

/** How a walker has been getting on. Start it as `{ at: feet, tries: 0 }`. */
export interface Progress {
  /** Where it last made progress. */
  at: Vec3;
  /** How many calls of `noteProgress` there have been since. */
  tries: number;
}

/** A waypoint is reached from this near, and a jump onto one starts from this near. In cells. */
export const REACHED = 0.1;
const TAKE_OFF = 1.2;

/** A body this near the line between two waypoints fits wherever that line leads. */
const ON_LINE = 0.14;

/** How many waypoints are tried when looking for a straight way past them. */
export const SMOOTHING_POINTS = 8;

/** The paths whose cells are wider than a metre. A walker may start further than usual from their first point. */
const cellSizes = new WeakMap<Vec3[], number>();

export const noteCellSize = (points: Vec3[], metres: number): unknown => metres > 1 && cellSizes.set(points, metres);

/**
 * For a walker with no physics: moves `feet` that many metres along a path, and removes the waypoints that it passes.
 * It changes `feet` and `points`. It gives true once the points are used up, which is at the goal only if the path's
 * `status` is `found`.
 */
export function moveAlongPath(feet: Vec3, points: Vec3[], metres: number): boolean {
  checkPoint('feet', feet);
  checkPoints(points);
  check(isAtLeast(0, metres), 'metres', 'a number of 0 or more');
  // A new path starts at the centre of the walker's own cell. To go back there each time would make it shake.
  const [first, second] = points;
  const cell = cellSizes.get(points) ?? 1;
  if (first && second && flatDistance(feet, first) < cell) {
    const isOverFloor = feet.y > first.y + EPSILON;
    const hasLeft = isPast(feet, first, second, cell / 2);
    const isRising = second.y > first.y && (hasLeft || flatDistance(feet, first) < EPSILON);
    if (isOverFloor ? isRising : hasLeft) points.shift();
  }
  for (let left = metres; points[0]; points.shift()) {
    // It rises before it crosses, and crosses before it drops, so the feet never pass through a step.
    const end = points[0];
    const corner = end.y > feet.y ? { x: feet.x, y: end.y, z: feet.z } : { x: end.x, y: feet.y, z: end.z };
    for (const point of [corner, end]) {
      const gap = distance(feet, point);
      ({ x: feet.x, y: feet.y, z: feet.z } = approach(feet, point, left));
      if (gap > left) return false;
      left -= gap;
    }
  }
  return true;
}

/** Whether it has left `from` for `to`, and is no more than `margin` metres to the side of that line. */
function isPast(feet: Vec3, from: Vec3, to: Vec3, margin: number): boolean {
  const [direction, gone] = [toward(from, to, { x: 0, z: 0 }), offset(from, feet)];
  return dot(direction, gone) > 0 && Math.abs(cross(direction, gone)) <= margin;
}

/**
 * For a walker with physics: which way to steer, and whether to jump. It gives nothing once the path has been walked.
 * It removes from `points` the waypoints that have been reached, and those that a straight line can skip.
 */
export function followPath(nav: NavGrid, feet: Vec3, points: Vec3[], options: FollowOptions = {}): Heading | undefined {
  const graph = graphOf(nav);
  checkPoint('feet', feet);
  checkPoints(points);
  const rules = rulesInCells(graph, options);
  const { facing = { x: 0, z: 0 }, isNew = true, mayGoStraight = true } = options;
  const isReached = !!points[0] && hasReached(graph, feet, points[0]);
  if (isReached) points.shift();
  if (isReached || isNew) smoothPath(graph, feet, points, rules, mayGoStraight);
  return points[0] && headingTo(graph, feet, points[0], facing);
}

/**
 * Call it each frame in which a walker tries to move. Getting `metres` along the floor counts as progress. Once
 * `progress.tries` is high, the walker is stuck: turn `mayGoStraight` off, or pass a `jitter` to `avoidOthers`.
 */
export function noteProgress(progress: Progress, feet: Vec3, metres: number): void {
  if (flatDistance(feet, progress.at) <= metres) progress.tries++;
  else [progress.at, progress.tries] = [copy(feet), 0];
}

function checkPoints(points: Vec3[]): void {
  check(Array.isArray(points), 'points', 'a list of positions, such as the `points` of a path');
  if (points.length > 0) checkPoint('points[0]', points[0]!);
}

export const hasReached = ({ body, cellSize }: NavGraph, feet: Vec3, point: Vec3): boolean =>
  flatDistance(feet, point) < REACHED * cellSize && Math.abs(feet.y - point.y) <= body.step;

/** `facing` is the direction to keep if the point is straight above or below. */
export function headingTo({ body, cellSize }: NavGraph, feet: Vec3, point: Vec3, facing: Vec2): Heading {
  const metres = flatDistance(feet, point);
  const jump = point.y - feet.y > body.step + EPSILON && metres < TAKE_OFF * cellSize;
  return { direction: toward(feet, point, facing), metres, jump };
}

/** Path smoothing (string pulling): removes the waypoints before the farthest that can be walked to in a straight line. */
export function smoothPath(graph: NavGraph, feet: Vec3, points: Vec3[], rules: WalkRules, mayGoStraight = true): void {
  const [own, second] = points;
  if (own && second && nodeUnder(graph, own) === nodeUnder(graph, feet)) {
    // If each new path led back to the centre of its own cell, a slow walker would never leave the cell.
    const leavesFloor = Math.abs(second.y - own.y) > graph.body.step;
    if (leavesFloor || isPast(feet, own, second, ON_LINE * graph.cellSize)) points.shift();
  }
  for (let index = Math.min(points.length, SMOOTHING_POINTS) - 1; mayGoStraight && index > 0; index--) {
    if (isStraightWalk(graph, feet, points[index]!, rules)) return void points.splice(0, index);
  }
}

/**
 * Whether the whole body can walk the straight line between two points, with no jump, no extra cost, and no ground
 * that is slower than at the line's ends. It follows the graph's edges under the body's left side, then its right.
 */
export function isStraightWalk(graph: NavGraph, feet: Vec3, point: Vec3, rules: WalkRules): boolean {
  const [start, end] = [nodeUnder(graph, feet), nodeUnder(graph, point)];
  if (start === NO_NODE || end === NO_NODE) return false;
  const [from, to] = [toColumns(graph, feet), toColumns(graph, point)];
  const { y, ceiling, costPerMetre, body } = graph;
  if (Math.abs(from.y - y[start]!) > body.step || Math.abs(to.y - y[end]!) > body.step) return false;
  const slowest = Math.max(costPerMetre[start]!, costPerMetre[end]!);
  let node = start;
  let [lowest, highest, roof] = [y[start]!, y[start]!, ceiling[start]!];

  /** Moves `node` through each cell that the line from x, z to `toX`, `toZ` passes. */
  function trace(x: number, z: number, toX: number, toZ: number): boolean {
    const lastX = Math.floor(toX);
    const lastZ = Math.floor(toZ);
    for (;;) {
      const cellX = graph.x[node]!;
      const cellZ = graph.z[node]!;
      if (cellX === lastX && cellZ === lastZ) return true;
      // It leaves this cell by whichever side the line reaches first.
      const toSideX = Math.abs((cellX + (lastX > cellX ? 1 : 0) - x) * (toZ - z));
      const toSideZ = Math.abs((cellZ + (lastZ > cellZ ? 1 : 0) - z) * (toX - x));
      const alongX = cellZ === lastZ || (cellX !== lastX && toSideX < toSideZ);
      const next = neighbourOf(graph, node, alongX ? (lastX > cellX ? EAST : WEST) : lastZ > cellZ ? SOUTH : NORTH);
      if (next === NO_NODE || costPerMetre[next]! > slowest || !mayWalk(graph, rules, node, next)) return false;
      // A body that is over several cells stands on the highest, and needs room for its head over all of them.
      lowest = Math.min(lowest, y[next]!);
      highest = Math.max(highest, y[next]!);
      roof = Math.min(roof, ceiling[next]!);
      if (highest - lowest > body.step + EPSILON || highest + body.height > roof + EPSILON) return false;
      if (next !== start && extraCostOf(graph, rules, next) > 0) return false;
      node = next;
    }
  }

  // A little less than the radius, so that a wall that it leans on is not in the way. The graph allows for a wide body.
  const reach = (Math.min(body.radius / graph.cellSize, 0.5) * 0.97) / (flatDistance(from, to) || 1);
  for (let side = -reach, turns = 0; turns < 2; side = reach, turns++) {
    const [x, z] = [(from.z - to.z) * side, (to.x - from.x) * side];
    node = start;
    const isClear =
      trace(from.x, from.z, from.x + x, from.z + z) &&
      trace(from.x + x, from.z + z, to.x + x, to.z + z) &&
      trace(to.x + x, to.z + z, to.x, to.z);
    if (!isClear || node !== end) return false;
  }
  return true;
}
