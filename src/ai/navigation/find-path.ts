/** Pathfinding, from one position to another. */
import { check, checkPoint, isAtLeast } from '../arguments.ts';
import type { Vec3 } from '../spatial/vector.ts';
import { octileDistance, pointsTo, search, type SearchNode } from './a-star.ts';
import { jumpPointSearch, type OnSearch } from './jump-points.ts';
import { landmarkDistance } from './landmarks.ts';
import { NO_NODE, nodeUnder, pointOf, type NavGraph } from './nav-graph.ts';
import { graphOf, landmarksFor, type NavGrid } from './nav-grid.ts';
import { noteCellSize } from './path-following.ts';
import { canReach, nearestNodes, nearestOf } from './regions.ts';
import { rulesInCells, twoWayRules, type WalkRules } from './walk-rules.ts';

/** All three find a path of the same cost. They differ in how many cells they search. */
export const ALGORITHMS = ['dijkstra', 'a-star', 'fast'] as const;
/** Dijkstra’s algorithm, the textbook A*, or A* with jump points and landmarks. */
export type Algorithm = (typeof ALGORITHMS)[number];

/** The walker’s rules, and how to search. */
export interface PathOptions extends WalkRules {
  /** `fast` unless given. */
  algorithm?: Algorithm;
  /** Called for each cell that is searched, in order, with its cost from the start. */
  onSearch?: OnSearch;
}

/** Whether a path reaches the goal. If not, it leads to the nearest place. */
export type PathStatus = 'found' | 'unreachable';

/** Why a path does not reach its goal. A place has no floor if there is none under it, or the body does not fit there. */
export type NoPathReason = 'no-floor-at-start' | 'no-floor-at-goal' | 'no-way';

/** What `findPath` gives. */
export interface FoundPath {
  status: PathStatus;
  /** Only if it is `unreachable`. */
  reason?: NoPathReason;
  /**
   * One for each cell, at the feet, from the start's to the end's. They are the cells' centres, or their corners for a
   * body that is an even number of cells wide. There are none if the start has no floor under it.
   */
  points: Vec3[];
  /** In metres of level walking. */
  cost: number;
}

/** The cheapest path. If there is none, it gives the path to the nearest place that the walker can also get back from. */
export function findPath(nav: NavGrid, from: Vec3, to: Vec3, options: PathOptions = {}): FoundPath {
  const graph = graphOf(nav);
  checkPoint('from', from);
  checkPoint('to', to);
  const rules = rulesInCells(graph, options);
  const { algorithm = 'fast' } = options;
  if (!ALGORITHMS.includes(algorithm))
    throw new RangeError(`options.algorithm must be one of ${ALGORITHMS.join(', ')}.`);

  const [start, goal] = [nodeUnder(graph, from), nodeUnder(graph, to)];
  if (start === NO_NODE) return { status: 'unreachable', reason: 'no-floor-at-start', points: [], cost: 0 };
  const aim = goal === NO_NODE ? to : pointOf(graph, goal);
  const path = (algorithm === 'fast' ? fastPath : textbookPath)(nav, start, goal, aim, rules);
  if (path.status === 'unreachable') path.reason = goal === NO_NODE ? 'no-floor-at-goal' : 'no-way';
  noteCellSize(path.points, graph.cellSize);
  return path;
}

/** Whether there is a path. It needs no search, and takes no account of `extraCost`. */
export function canGetTo(nav: NavGrid, from: Vec3, to: Vec3, options: WalkRules = {}): boolean {
  const graph = graphOf(nav);
  checkPoint('from', from);
  checkPoint('to', to);
  return canReach(
    graph,
    nav.tables.regions,
    nodeUnder(graph, from),
    nodeUnder(graph, to),
    rulesInCells(graph, options),
  );
}

/** Every place that costs at most `metres` to walk to, nearest first. `pointsTo` gives the way to one. */
export function placesWithin(nav: NavGrid, from: Vec3, metres: number, options: WalkRules = {}): SearchNode[] {
  const graph = graphOf(nav);
  checkPoint('from', from);
  check(isAtLeast(0, metres), 'metres', 'a number of 0 or more');
  const within: SearchNode[] = [];
  for (const reached of search(graph, nodeUnder(graph, from), rulesInCells(graph, options))) {
    if (reached.cost > metres) break;
    within.push(reached);
  }
  return within;
}

/** Where a path from `feet` would start: the place that the body stands on, or would land on. */
export function floorUnder(nav: NavGrid, feet: Vec3): Vec3 | undefined {
  const graph = graphOf(nav);
  checkPoint('feet', feet);
  const node = nodeUnder(graph, feet);
  return node === NO_NODE ? undefined : pointOf(graph, node);
}

/** The least that a path between two nodes can cost, if there is one. It needs no search. */
export function leastCost(nav: NavGrid, a: number, b: number, rules: WalkRules): number {
  const { graph } = nav;
  const byLandmarks = landmarkDistance(landmarksFor(nav.tables, rules, 'none'), a, b) * graph.cellSize;
  return Math.max(octileDistance(graph, a, b), byLandmarks);
}

/** It learns that the goal can't be reached only by searching everywhere. */
function textbookPath({ graph }: NavGrid, start: number, goal: number, aim: Vec3, options: PathOptions): FoundPath {
  if (goal !== NO_NODE) {
    const heuristic =
      options.algorithm === 'dijkstra' ? undefined : (node: number) => octileDistance(graph, node, goal);
    for (const reached of search(graph, start, options, heuristic)) {
      options.onSearch?.(reached.at, reached.cost);
      if (reached.node === goal) return { status: 'found', points: pointsTo(reached), cost: reached.cost };
    }
  }
  return pathToNearest(graph, start, aim, options, goal === NO_NODE ? options.onSearch : undefined);
}

function pathToNearest(graph: NavGraph, start: number, aim: Vec3, rules: WalkRules, onSearch?: OnSearch): FoundPath {
  const closed = new Map<number, SearchNode>();
  for (const reached of search(graph, start, twoWayRules(graph, rules))) {
    onSearch?.(reached.at, reached.cost);
    closed.set(reached.node, reached);
  }
  const end = closed.get(onOwnSide(graph, nearestOf(graph, closed.keys(), aim), start))!;
  return { status: 'unreachable', points: pointsTo(end), cost: end.cost };
}

/** It knows where the path will end before it searches. Only an infinite extra cost can prove it wrong. */
function fastPath(nav: NavGrid, start: number, goal: number, aim: Vec3, options: PathOptions): FoundPath {
  const [{ graph, tables }, { onSearch }] = [nav, options];
  const path =
    canReach(graph, tables.regions, start, goal, options) && jumpPointSearch(nav, start, goal, options, onSearch);
  if (path) return { status: 'found', points: path.points, cost: path.cost };
  const end = onOwnSide(graph, nearestNodes(graph, tables.regions, start, aim, options), start);
  const nearest = jumpPointSearch(nav, start, end, twoWayRules(graph, options), onSearch);
  return nearest ? { status: 'unreachable', ...nearest } : pathToNearest(graph, start, aim, options, onSearch);
}

/** Of several places that are equally near the goal, such as the four sides of a pillar, the one nearest the start. */
const onOwnSide = (graph: NavGraph, ends: readonly number[], start: number): number =>
  nearestOf(graph, ends, pointOf(graph, start))[0]!;
