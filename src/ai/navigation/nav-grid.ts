/** The nav grid: the caller's map, made ready for pathfinding, and kept up to date as the map changes. */
import { check, checkMap, checkPoint, isAtLeast, isObject } from '../arguments.ts';
import { BODY_HEIGHT, BODY_RADIUS, CLIMB, STEP } from '../spatial/body.ts';
import type { Vec3 } from '../spatial/vector.ts';
import { cellSizeOf, originOf, type VoxelMap } from '../spatial/voxel-map.ts';
import { buildGraph, copyGraph, mendGraph, type EditLog } from './build-graph.ts';
import type { Workspace } from './jump-points.ts';
import { buildJumpTable, copyJumpTable, mendJumpTable, type JumpTable } from './jump-table.ts';
import {
  buildLandmarks,
  NO_LANDMARKS,
  repairLandmarks,
  startRepair,
  usualLandmarkCount,
  type LandmarkRepair,
  type Landmarks,
} from './landmarks.ts';
import type { Body, NavGraph } from './nav-graph.ts';
import { forgetRegions, prepareRegions, type RegionCache } from './regions.ts';
import { asPart, finish, type Steps } from './steps.ts';
import { maxDropOf, rulesInCells, type WalkRules } from './walk-rules.ts';

/** How a nav grid is built. */
export interface NavOptions {
  /** Whatever is left out is as for a person: radius 0.35, height 1.8, step 0.5 and jump 1.125 metres. */
  body?: Partial<Body>;
  /**
   * More landmarks make a search faster, and the nav grid slower to build. Unless given, there are 8, or fewer on a map
   * of over half a million places.
   */
  landmarks?: number;
  /** Leaves the tables that make searches fast to `prepareSearches`, or to the first search that needs them. */
  lazy?: boolean;
}

/** Pass it to the other functions. */
export interface NavGrid {
  /** The graph of the map as it is now, for `fangfall/ai/low-level`. */
  readonly graph: NavGraph;
  /** @internal */
  readonly tables: Tables;
}

/** @internal */
export interface Tables {
  graph: NavGraph;
  /** The columns that the next query must read again. */
  toRead: Set<number>;
  edits: EditLog;
  /** Every node that an edit has ever touched. */
  changed: Set<number>;
  regions: RegionCache;
  jumps?: JumpTable;
  landmarkCount: number;
  /** Of the map as it was first read. Copies share them. Walkers that take one-way drops need their own. */
  firstLandmarks: Map<boolean, Landmarks>;
  repairs: Map<boolean, LandmarkRepair>;
  /** How many nodes the searches have closed since the last repair. Repairs get as much work as that. */
  searched: number;
  /** Working memory, lent to one search at a time. Copies share it. */
  shared: { spare?: Workspace };
}

export const PERSON: Body = { radius: BODY_RADIUS, height: BODY_HEIGHT, step: STEP, jump: CLIMB };

/** Reads the whole map once. */
export const createNavGrid = (map: VoxelMap, options?: NavOptions): NavGrid => finish(prepareNavGrid(map, options));

/** `createNavGrid` in steps of a few milliseconds. It yields its progress, from 0 to 1, and returns the nav grid. */
export function prepareNavGrid(map: VoxelMap, options: NavOptions = {}): Steps<NavGrid> {
  checkMap(map);
  check(isObject(options), 'options', 'an object');
  const { body: given = {}, landmarks } = options;
  check(isObject(given), 'options.body', 'an object');
  const body = { ...PERSON };
  for (const size of ['radius', 'height', 'step', 'jump'] as const) {
    body[size] = given[size] ?? PERSON[size];
    check(isAtLeast(0, body[size]) && body[size] < Infinity, `options.body.${size}`, 'a finite number of 0 or more');
  }
  check(body.height >= 0.01, 'options.body.height', 'at least 0.01');
  // Whatever it can step onto, it can get onto.
  body.jump = Math.max(body.jump, body.step);
  const isCount = landmarks === undefined || (Number.isInteger(landmarks) && landmarks >= 0 && landmarks <= 64);
  check(isCount, 'options.landmarks', 'a whole number from 0 to 64');
  return prepare(map, body, options);
}

function* prepare(map: VoxelMap, body: Body, { landmarks, lazy }: NavOptions): Steps<NavGrid> {
  const graph = yield* asPart(buildGraph(map, body), 0, lazy ? 1 : 0.3);
  const nav = new EditableNavGrid({
    graph,
    toRead: new Set(),
    edits: { firstCount: graph.count, firstFloors: new Map(), spareNodes: new Map() },
    changed: new Set(),
    regions: new Map(),
    landmarkCount: landmarks ?? usualLandmarkCount(graph),
    firstLandmarks: new Map(),
    repairs: new Map(),
    searched: 0,
    shared: {},
    jumps: undefined,
  });
  if (!lazy) yield* asPart(prepareSearches(nav), 0.3, 1);
  return nav;
}

/** Builds, in steps, the tables for walkers with these rules, so that their first search is as quick as any. */
export function* prepareSearches(nav: NavGrid, options: WalkRules = {}): Steps<void> {
  const graph = graphOf(nav);
  const rules = rulesInCells(graph, options);
  for (const share of prepareTables(nav, rules)) {
    yield share;
    // After an edit, what is half built is of no use. Starting again in steps might never end.
    if (nav.graph !== graph) return finish(prepareTables(nav, rules));
  }
}

function* prepareTables({ graph, tables }: NavGrid, rules: WalkRules): Steps<void> {
  yield* asPart(prepareRegions(graph, tables.regions, rules), 0, 0.1);
  tables.jumps ??= yield* asPart(buildJumpTable(graph), 0.1, 0.25);
  yield* asPart(prepareLandmarks(tables, takesDrops(graph, rules)), 0.25, 1);
}

/**
 * Says that the cell at `from` has changed, or any of the cells in the box from there to `to`. Both are cell numbers,
 * as `isSolid` takes them. The next query reads them again, at a cost that does not grow with the map.
 */
export function updateNavGrid(nav: NavGrid, from: Vec3, to: Vec3 = from): void {
  checkNav(nav);
  checkPoint('from', from);
  checkPoint('to', to);
  const { graph, toRead } = nav.tables;
  const { width, depth } = graph.map;
  // A wide body's floors depend on the columns around it.
  const reach = Math.floor(graph.span / 2);
  const west = Math.max(0, Math.floor(Math.min(from.x, to.x)) - reach);
  const east = Math.min(width - 1, Math.floor(Math.max(from.x, to.x)) + reach);
  const north = Math.max(0, Math.floor(Math.min(from.z, to.z)) - reach);
  const south = Math.min(depth - 1, Math.floor(Math.max(from.z, to.z)) + reach);
  for (let z = north; z <= south; z++) for (let x = west; x <= east; x++) toRead.add(z * width + x);
}

/**
 * A nav grid for `map`, which must now have the same blocks as this one's map. From here on, each follows its own
 * edits. It is far quicker than building another, so use it to look ahead, or to keep a level as it began.
 */
export function copyNavGrid(nav: NavGrid, map: VoxelMap): NavGrid {
  const [graph, { tables }] = [graphOf(nav), nav];
  checkMap(map);
  const layoutOf = (each: VoxelMap): string => {
    const { x, y, z } = originOf(each);
    return [each.width, each.height, each.depth, cellSizeOf(each), x, y, z].join();
  };
  check(layoutOf(map) === layoutOf(graph.map), 'map', 'of the same size, origin and cell size as the nav grid’s');
  return new EditableNavGrid({
    ...tables,
    graph: copyGraph(graph, map),
    toRead: new Set(),
    edits: structuredClone(tables.edits),
    changed: new Set(tables.changed),
    regions: new Map(),
    jumps: copyJumpTable(graph, jumpTableOf(tables)),
    repairs: new Map(),
  });
}

/** A class, so that all nav grids share one getter. */
class EditableNavGrid implements NavGrid {
  readonly tables: Tables;

  constructor(tables: Tables) {
    this.tables = tables;
  }

  get graph(): NavGraph {
    if (this.tables.toRead.size > 0) takeInEdits(this.tables);
    return this.tables.graph;
  }
}

function takeInEdits(tables: Tables): void {
  const jumps = jumpTableOf(tables);
  const { graph, changed } = mendGraph(tables.graph, tables.edits, tables.toRead);
  tables.graph = graph;
  tables.toRead.clear();
  mendJumpTable(graph, jumps, changed);
  forgetRegions(graph, tables.regions, changed);
  for (const { changed: known } of [tables, ...tables.repairs.values()]) for (const node of changed) known.add(node);
}

/** `nav.graph`, with a check that `nav` is a nav grid. */
export function graphOf(nav: NavGrid): NavGraph {
  checkNav(nav);
  return nav.graph;
}

const checkNav = (nav: NavGrid): void =>
  check(isObject(nav) && isObject(nav.tables), 'nav', 'a nav grid from createNavGrid');

/** @internal */
export const jumpTableOf = (tables: Tables): JumpTable => (tables.jumps ??= finish(buildJumpTable(tables.graph)));

/**
 * Whether the graph is as it was built, because it has had no edits or they have all been undone. A wide body's never
 * counts as that, since its edges can change while its floors do not.
 * @internal
 */
export const isAsBuilt = ({ edits, graph }: Tables): boolean => edits.firstFloors.size === 0 && graph.span === 1;

const takesDrops = (graph: NavGraph, rules: WalkRules): boolean => maxDropOf(graph, rules) > graph.body.jump;

/**
 * The landmarks for a search. In an edited map, how many can be used depends on how far their repair has got. So a
 * caller whose result would show that asks for `none` there, and one with a short search for those that are `ready`.
 * @internal
 */
export function landmarksFor(tables: Tables, rules: WalkRules, ifEdited: 'none' | 'ready' | 'repair'): Landmarks {
  const withDrops = takesDrops(tables.graph, rules);
  if (isAsBuilt(tables)) return tables.firstLandmarks.get(withDrops) ?? finish(prepareLandmarks(tables, withDrops));
  const isReady = tables.repairs.get(withDrops)?.changed.size === 0;
  return ifEdited === 'repair' || (ifEdited === 'ready' && isReady)
    ? finish(prepareLandmarks(tables, withDrops))
    : NO_LANDMARKS;
}

function* prepareLandmarks(tables: Tables, withDrops: boolean): Steps<Landmarks> {
  const { graph, firstLandmarks, repairs, landmarkCount, changed } = tables;
  let first = firstLandmarks.get(withDrops);
  if (changed.size === 0 || isAsBuilt(tables)) {
    first ??=
      withDrops && !graph.ledges.some(Boolean)
        ? { ...(yield* prepareLandmarks(tables, false)), withDrops }
        : yield* buildLandmarks(graph, landmarkCount, withDrops);
    firstLandmarks.set(withDrops, first);
    return first;
  }
  const repair =
    repairs.get(withDrops) ??
    startRepair(first ?? (yield* buildLandmarks(graph, landmarkCount, withDrops)), graph, first ? changed : []);
  repairs.set(withDrops, repair);
  repairLandmarks(graph, repair, tables.searched);
  tables.searched = 0;
  // Another search may go on with the repair while this one runs.
  return { count: repair.count, usable: repair.usable, withDrops, distances: repair.distances };
}
