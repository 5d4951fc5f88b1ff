/** The one way into the simulation for every other folder. */
export {
  canSee,
  fieldOfView,
  no,
  occupiedCells,
  raycast,
  type ConeSensor,
  type GridSensor,
  type Hunt,
  type RadiusSensor,
  type Sensor,
  type SightKind,
  type Verdict,
} from '../ai/index.ts';
export {
  BODY_HEIGHT,
  BODY_RADIUS,
  clearLine,
  clearShot,
  CLIMB,
  coneOf,
  CROUCH_HEIGHT,
  EYE_HEIGHT,
  eyeOf,
  hasColumn,
  hasVolume,
  isClear,
  isOpaque,
  searchTargetOf,
  seesCell,
  STEP,
  STOREY,
  topBelow,
  zoneHolds,
} from '../ai/low-level.ts';
export type { Archevoker } from './kinds/evoker/archevoker.ts';
export { readDrawing, type Drawing } from './level/drawing.ts';
export { canWalkStraight, ceilingOver, groundUnder } from './terrain/footing.ts';
export { autoPlayer as player, commandAsPlayed } from './autoplay/auto-fight.ts';
export type { AutoPlayer, Objective } from './autoplay/blackboard.ts';
export { centreOfRadius, radiusOf } from './autoplay/objectives.ts';
export { flowArrows, type FlowArrow } from './behaviour/flow-fields.ts';
export { searchReportOf } from './behaviour/path-planning.ts';
export { previewVerdict } from './behaviour/goals.ts';
export { perceives, sensorsOf, wouldPerceive } from './behaviour/senses.ts';
export { headFor } from './behaviour/steering.ts';
export { holdAnswers, readAnswer, startOf, type Decision, type Start } from './bot.ts';
export { BUILT_IN_CATALOG, readLevel, readSets, RULES_OF_0_2 } from './built-in-kinds.ts';
export type { Brute } from './kinds/brute.ts';
export type { Companion } from './kinds/companions.ts';
export type { Decoy } from './kinds/decoy.ts';
export { timingOf } from './kinds/evoker/casting.ts';
export { fangAimOf, planSpell, VEX_COUNT_REACH, vexesNear } from './kinds/evoker/spells.ts';
export { doingOf, type Evoker } from './kinds/evoker/traits.ts';
export { guard } from './kinds/guard/guard.ts';
export { huntOf, huntsOf, type Guard, type GuardPose } from './kinds/guard/traits.ts';
export { TRAP_RADIUS } from './kinds/items.ts';
export { aimOfCast, chargesOf, planCast } from './kinds/player-cast.ts';
export {
  dashReadyAt,
  decoyReadyAt,
  grabOf,
  isBuffed,
  isDashing,
  noiseOfStep,
  pebblesOf,
  SHIELD_SECONDS,
} from './kinds/player.ts';
export { freeSteps, sentry, viewpointOf, type Sentry } from './kinds/sentry.ts';
export { colourOf, type Sheep } from './kinds/sheep.ts';
export { chase, isStartled, roar, ROAR_SECONDS } from './kinds/soldier/chase.ts';
export { soldier } from './kinds/soldier/soldier.ts';
export { chaseSpeed, isFurious, isRelentless, type Soldier } from './kinds/soldier/traits.ts';
export { CHARGE, isWindingUp, type Vex } from './kinds/vex.ts';
export { LANGUAGES, type Cue, type Hint, type Language, type Par } from './level/campaign.ts';
export { actorKindsOf, itemKindsOf, mapValues, monsterKindsOf, type Catalog } from './level/catalog.ts';
export { MAX_BYTES, parseJson, refuseIfTooLarge, withPlainSpaces } from './level/json.ts';
export { MODES, PLAYER_ID, type Item, type RoutePoint } from './level/level.ts';
export { PROP_KINDS, type Look, type Prop, type PropKind } from './level/look.ts';
export { BadInput, describe, escapeControls, notOneOf, quote, refuse, type Mistake } from './level/mistakes.ts';
export { isRecord, parseFields } from './level/parse-fields.ts';
export { FORMAT, LIMITS, schemasOf, type LevelFile } from './level/schema.ts';
export {
  mergeTuning,
  type Tunable,
  type Tuning,
  type TuningRow,
  type TuningValue,
  type Unit,
} from './level/tunables.ts';
export type { ClipRequest, LookContext, ModLook } from './mod-look.ts';
export { ModError } from './mod-error.ts';
export { catalogWith, drawingOf } from './mods.ts';
export {
  describeActors,
  levelHashOf,
  observationOf,
  summaryOf,
  UNTITLED,
  type Observation,
  type Summary,
} from './reports.ts';
export { commandAt, readScript, writeScript, type Script } from './script.ts';
export {
  prepareLevel,
  previewWorld,
  resetEventOf,
  resumeSimulation,
  startSimulation,
  TICK_PHASES,
  type PhaseTimer,
  type Simulation,
  type TickPhase,
} from './simulation.ts';
export { FALLEN_FOR } from './systems/damage.ts';
export { reindex } from './systems/factory.ts';
export { hasFallen, pieceOf, piecesCrossedBy, pillarsHolding } from './systems/falls.ts';
export { BITE_WIDTH } from './systems/fangs.ts';
export { isHunted, isInGrasp, isShut, itemsOf, kindOfItem } from './systems/items.ts';
export { cellsReachedBy, listenersOf, noiseOf } from './systems/noise.ts';
export { arcOfThrow, PEBBLE_RADIUS, THROW_RANGE } from './systems/pebbles.ts';
export { wallsNear } from './systems/physics/collisions.ts';
export { isPinned } from './systems/pins.ts';
export { findTarget } from './systems/projectiles.ts';
export { currentSpawns, isAllDone, monstersLeft, monstersOf } from './systems/stages.ts';
export { AIR, BLOCKS, WATER, type Block, type BlockName, type BlockSymbol, type KnownBlock } from './terrain/blocks.ts';
export { planFangs, RING_RANGE, type FangRay, type PlannedFang } from './terrain/fang-ground.ts';
export { blockAt, cellIndex, cellsOf, isWading, createGrid, Grid, type Zone } from './terrain/grid.ts';
export { floorUnder, navOf, placesWithin } from './terrain/nav.ts';
export { isCracked, pieceAt, withoutPieces, type Piece } from './terrain/pieces.ts';
export {
  AT_REST,
  HERO_ACTION_NAMES,
  HERO_ACTIONS,
  isSameCommand,
  perAction,
  type Command,
  type HeroAction,
} from './world/command.ts';
export { createBus, type Bus, type Events, type EventType, type GameEvent, type Outcome } from './world/events.ts';
export { hashState } from './world/hash.ts';
export { flameOf, isLit, LIGHT_RANGE, litCells } from './world/light.ts';
export { MAX_SEED, rollBetween, rollWhole, scramble, seedRandom, type Random } from './world/random.ts';
export type { Fall, Fang, Noise, Shot } from './world/state.ts';
export { seconds, TICK, ticks, TICKS_PER_SECOND } from './world/time.ts';
export { isA, isRooted, targetOf, type ItemKind, type Kind, type KindTexts, type Level } from './world/world.ts';
export type { Actor, State, World } from './read-only.ts';
