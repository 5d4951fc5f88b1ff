/**
 * All that a kind is written with. A mod is given this as its `api`, and the built-in enemies and companions import
 * nothing else, so a mod can do whatever they do. Most mods need only the thirty under First steps.
 * @module mod-api
 */
export {
  action,
  canSee,
  committed,
  condition,
  cooldown,
  createOccupancyMap,
  fieldOfView,
  findPath,
  hasLineOfSight,
  invert,
  likeliestPlaces,
  no,
  pointsTo,
  raycast,
  running,
  selector,
  sequence,
  spreadOccupancy,
  timeout,
  turnToward,
  updateAwareness,
  wait,
  when,
  wipeOccupancy,
  yes,
  type ConeSensor,
  type GridSensor,
  type Hunt,
  type RadiusSensor,
  type SearchNode,
  type TreeNode,
  type Vec2,
  type Vec3,
  type Verdict,
  type VoxelMap,
} from '../../ai/index.ts';
export {
  along,
  approach,
  BODY_HEIGHT,
  BODY_RADIUS,
  cellOf,
  centreOf,
  clamp,
  clearLine,
  clearShot,
  CLIMB,
  COMPASS,
  copy,
  cross,
  distance,
  dot,
  EPSILON,
  eyeOf,
  flatDistance,
  guardAi,
  isAtPathEnd,
  isWithinAngle,
  length,
  lerp,
  minBy,
  offset,
  overlapsColumn,
  raised,
  scaled,
  startRoute,
  STEP,
  toTriple,
  toward,
  turn,
  zoneHolds,
  type RouteProgress,
} from '../../ai/low-level.ts';
export { bodyFits, bodyWithin, canWalkStraight, heldWithin, walkAhead } from '../terrain/footing.ts';
/** The senses, goals and hunts that the guard is made of. */
export { candidatesFor, nearestTarget } from '../behaviour/aim.ts';
export { lastsFor, notBefore, ticksInGoal, treeGoal } from '../behaviour/goals.ts';
export { addHate, forgetAfter, hateEntryOf, retaliates, updateHateTable } from '../behaviour/hate.ts';
export { walkRulesOf } from '../behaviour/path-planning.ts';
export { goTo, steeringOf, walkRoute } from '../behaviour/routes.ts';
export { monsterSensors, perceivedHeroes, radiusSensor, wouldPerceive } from '../behaviour/senses.ts';
export { bodiesKnownTo, face, fly, straightTo, travel, walk } from '../behaviour/steering.ts';
export { wander, type WanderBlackboard } from '../behaviour/wander.ts';
export type { Item } from '../level/level.ts';
export {
  choice,
  dropsLoot,
  duration,
  flag,
  health,
  metres,
  number,
  pace,
  points,
  someOf,
  speed,
  type Tunables,
  type TuningOf,
} from '../level/tunables.ts';
export { endGame, heal, hurt, kill, type DamageSource } from '../systems/damage.ts';
export { spawnActor } from '../systems/factory.ts';
export { breakBlocks, isFloorShaking, isOnCrackedStone } from '../systems/falls.ts';
export { breaksBlocks, castFangs, lingers, withinBite, type FangRules } from '../systems/fangs.ts';
export { dropItem, itemsOf, removeItem } from '../systems/items.ts';
export { makeNoise, noiseOf, startHunt } from '../systems/noise.ts';
export { isPinned, pinnedFor } from '../systems/pins.ts';
export { fireBolt, fireStraight, SHOT_REACH } from '../systems/projectiles.ts';
export {
  fanOf,
  findFangGround,
  planEruption,
  planFangs,
  planLine,
  RING_RANGE,
  type PlannedFang,
} from '../terrain/fang-ground.ts';
export type { Zone } from '../terrain/grid.ts';
export { canGetTo, floorUnder, placesWithin, stepsFrom } from '../terrain/nav.ts';
export { bodiesMeet, TOUCHING } from '../world/crowd.ts';
export type { Giveaway } from '../world/events.ts';
export {
  crosses,
  DETOUR_HORIZON,
  feetIn,
  nearMiss,
  SAMPLE_TICKS,
  SAMPLES,
  type Flight,
  type Hazard,
  type Trajectory,
} from '../world/hazard.ts';
export type { Itinerary, Stop } from '../world/itinerary.ts';
export { isLit, lampAsTarget, lampsOut, setLamp } from '../world/light.ts';
export { pick, rollBetween, rollWhole, scramble, seedRandom, type Random } from '../world/random.ts';
export type { Actor, Noise, State, Target } from '../world/state.ts';
export { LONG_AGO, seconds, ticks, TICKS_PER_SECOND } from '../world/time.ts';
export {
  announceChase,
  confinesOf,
  freshId,
  isA,
  isAttackingPlayer,
  isRooted,
  setTarget,
  sharedOf,
  targetOf,
  type Goal,
  type ItemKind,
  type Kind,
  type World,
} from '../world/world.ts';
export { perceivedDecoy } from './decoy.ts';
export { defineItem, trapCost } from './items.ts';
