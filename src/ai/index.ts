/**
 * Game AI for any block world: decisions, perception and pathfinding. It needs no engine, and is plain functions over
 * plain data. A position is any `{ x, y, z }` in metres, with y up, so a three.js `Vector3` will do.
 * @module fangfall/ai
 */
export { LevelError } from './arguments.ts';
export {
  action,
  committed,
  condition,
  cooldown,
  describeTree,
  invert,
  running,
  selector,
  sequence,
  stopTree,
  tickTree,
  timeout,
  treeGoal,
  wait,
  when,
  type NodeState,
  type Seconds,
  type TreeAnswer,
  type TreeGoalOptions,
  type TreeNode,
  type TreeRow,
  type TreeState,
  type TreeStatus,
  type TreeVerdict,
} from './decision/behaviour-tree.ts';
export {
  createSelector,
  createSelectorState,
  type Goal,
  type Selector,
  type SelectorHooks,
  type SelectorState,
} from './decision/selector.ts';
export { addThreat, highestThreat, noteContact, removeThreats, type ThreatEntry } from './decision/threat-table.ts';
export { no, yes, type Figures, type Verdict } from './decision/verdict.ts';
export { worldFromBlocks, type BlockWorld } from './guards/block-world.ts';
export { createGuards } from './guards/create-guards.ts';
export type { GuardBlackboard, GuardTuning, Hunt, Noise } from './guards/guard.ts';
export type {
  Guard,
  GuardEvent,
  GuardEvents,
  GuardOptions,
  Guards,
  GuardsOptions,
  GuardTarget,
  SavedGuards,
} from './guards/interface.ts';
export type { GuardPath } from './guards/walking.ts';
export { placesNear, spreadNoiseIn, type GuardWorld } from './guards/world.ts';
export { pointsTo, type SearchNode } from './navigation/a-star.ts';
export {
  canGetTo,
  findPath,
  floorUnder,
  placesWithin,
  type Algorithm,
  type FoundPath,
  type NoPathReason,
  type PathOptions,
  type PathStatus,
} from './navigation/find-path.ts';
export { createFlowField, flowAt, growFlowField, type FlowField, type FlowOptions } from './navigation/flow-field.ts';
export type { OnSearch } from './navigation/jump-points.ts';
export { avoidOthers, type AvoidOptions, type Neighbour } from './navigation/local-avoidance.ts';
export type { Body } from './navigation/nav-graph.ts';
export {
  copyNavGrid,
  createNavGrid,
  prepareNavGrid,
  prepareSearches,
  updateNavGrid,
  type NavGrid,
  type NavOptions,
} from './navigation/nav-grid.ts';
export {
  followPath,
  moveAlongPath,
  noteProgress,
  type FollowOptions,
  type Heading,
  type Progress,
} from './navigation/path-following.ts';
export type { Steps } from './navigation/steps.ts';
export type { WalkRules } from './navigation/walk-rules.ts';
export { updateAwareness, type AwarenessTimes } from './perception/awareness.ts';
export { fieldOfView, type SightKind, type Viewpoint } from './perception/field-of-view.ts';
export { spreadNoise, spreadNoiseOverFloor, type NoiseDistance } from './perception/hearing.ts';
export { hasLineOfSight, type Exposure } from './perception/line-of-sight.ts';
export {
  createOccupancyMap,
  likeliestPlaces,
  occupiedCells,
  spreadOccupancy,
  wipeOccupancy,
  type Floor,
  type OccupancyMap,
  type OccupiedCell,
} from './perception/occupancy-map.ts';
export type { PlaceGraph } from './perception/places.ts';
export {
  canSee,
  type ConeSensor,
  type EverywhereSensor,
  type GridSensor,
  type RadiusSensor,
  type Sensor,
} from './perception/sensor.ts';
export { coneVerdict, type VisionCone } from './perception/vision-cone.ts';
export type { CellBox } from './spatial/cell-box.ts';
export { probeGround } from './spatial/ground-probe.ts';
export { raycast } from './spatial/raycast.ts';
export { SpatialHash, type NearOptions } from './spatial/spatial-hash.ts';
export { turnToward, type Vec2, type Vec3 } from './spatial/vector.ts';
export type { BlockShape, VoxelMap } from './spatial/voxel-map.ts';
