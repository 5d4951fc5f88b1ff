/**
 * The parts that `fangfall/ai` is made of, for a game that writes its own searches, or runs the guard on its own
 * actors. They don't check their arguments. Those that take a map work in its cells, with no `origin` or `cellSize`,
 * and so do `bounds`. Each is deterministic: the same in every JavaScript engine.
 * @module fangfall/ai/low-level
 */

// The nav graph, and searches on it
export { search } from './navigation/a-star.ts';
export { ALGORITHMS, leastCost } from './navigation/find-path.ts';
export { growFlow, nextNode, startFlow, type FlowSearch } from './navigation/flow-field.ts';
export {
  EAST,
  edgeCost,
  hasFloor,
  isDiagonal,
  needsJump,
  neighbourOf,
  NO_NODE,
  nodeInColumn,
  nodesInSquare,
  nodeUnder,
  NORTH,
  pointOf,
  SOUTH,
  turned,
  WEST,
  type NavGraph,
} from './navigation/nav-graph.ts';
export {
  hasReached,
  headingTo,
  isStraightWalk,
  REACHED,
  SMOOTHING_POINTS,
  smoothPath,
} from './navigation/path-following.ts';

// The guard's parts
export * as guardAi from './guards/index.ts';
export { putOnFloor } from './guards/new-guard.ts';
export {
  coneOf,
  isAtPathEnd,
  isFacingItsWay,
  isRooted,
  LOOK_ROUND_RATE,
  NOISE_KEPT_FOR,
  searchTargetOf,
  SHOUT_RADIUS,
  startRoute,
  type RoutePoint,
  type RouteProgress,
} from './guards/index.ts';

// Goals and senses
export { askToStart, toVerdict } from './decision/selector.ts';
export { seesCell } from './perception/field-of-view.ts';
export { whoHears } from './perception/hearing.ts';
export { clearLine, clearShot, CROUCH_HEIGHT, EYE_HEIGHT, eyeOf, headHeightOf } from './perception/line-of-sight.ts';
export { reachOfSensor, STOREY } from './perception/sensor.ts';
export { isWithinAngle } from './perception/vision-cone.ts';

// Bodies and blocks
export { BODY_HEIGHT, BODY_RADIUS, CLIMB, overlapsColumn, STEP } from './spatial/body.ts';
export { highestIn, zoneHolds } from './spatial/cell-box.ts';
export { bottomWithin, EPSILON, isClear, topBelow } from './spatial/ground-probe.ts';
export { isOpaque } from './spatial/raycast.ts';
export { hasColumn, hasVolume, shapeAt } from './spatial/voxel-map.ts';

// Vectors, time, random numbers, work in steps, and checks on arguments
export {
  along,
  approach,
  cellOf,
  centreOf,
  clamp,
  COMPASS,
  copy,
  cross,
  distance,
  dot,
  flatDistance,
  fromTriple,
  length,
  lerp,
  minBy,
  offset,
  raised,
  scaled,
  toTriple,
  toward,
  turn,
  type Triple,
} from './spatial/vector.ts';
export { LONG_AGO, seconds, TICK, ticks, TICKS_PER_SECOND } from './time.ts';
export { MAX_SEED, pick, rollBetween, rollWhole, scramble, seedRandom, type Random } from './random.ts';
export { asPart, finish, forEachInSteps } from './navigation/steps.ts';
export { check, checkPoint, isAtLeast, isFunctionOrAbsent, isObject } from './arguments.ts';
