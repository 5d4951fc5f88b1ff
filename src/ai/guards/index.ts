/** The parts of the guard, for a game that runs it on its own actors, as Fangfall does. Others use `createGuards`. */
export { adaptGoal } from '../decision/selector.ts';
export { worldFromNavGrid } from './block-world.ts';
export {
  canCatch,
  finishTick,
  GUARD_GOALS,
  isFacingItsWay,
  isStaring,
  LOOK_FOR,
  LOOK_ROUND_RATE,
  lookAt,
  lookRound,
} from './goals.ts';
export {
  coneOf,
  createGuardBlackboard,
  GUARD_DEFAULTS,
  NOISE_KEPT_FOR,
  patrolSpeed,
  SEARCHES,
  searchSpeed,
  SHOUT_RADIUS,
  type GuardAgent,
  type GuardBlackboard,
  type Hunt,
  type Noise,
  type Squad,
  type SquadState,
} from './guard.ts';
export { advanceHunts, huntOf, searchTargetOf, shout } from './hunt.ts';
export {
  goTo,
  isAtPathEnd,
  isRooted,
  startRoute,
  walkRoute,
  type RoutePoint,
  type RouteProgress,
  type Steering,
} from './routes.ts';
export { giveClue, hear, hearingOf, standDown, watchFor } from './senses.ts';
