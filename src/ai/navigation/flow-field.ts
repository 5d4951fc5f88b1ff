/**
 * A flow field (Dijkstra map): one search, outward from a target, which leaves an arrow in every cell. The arrow shows
 * the next step of the cheapest path to the target. Any number of walkers can follow it, and none needs a search.
 */
import FlatQueue from 'flatqueue';
import { check, checkPoint, isAtLeast, isObject } from '../arguments.ts';
import { distance, type Vec3 } from '../spatial/vector.ts';
import { COST_EPSILON } from './a-star.ts';
import {
  edgeCost,
  neighbourOf,
  NO_NODE,
  nodesInSquare,
  squaredDistance,
  nodeUnder,
  opposite,
  pointOf,
  sourceOf,
  type NavGraph,
} from './nav-graph.ts';
import { graphOf, type NavGrid } from './nav-grid.ts';
import { extraCostOf, isInBounds, mayWalk, rulesInCells, twoWayRules, type WalkRules } from './walk-rules.ts';

/** The rules of those who will follow a flow field, and how much of it to build at once. */
export interface FlowOptions extends WalkRules {
  /** How many cells to cover now, nearest the target first. All unless given. `growFlowField` covers more. */
  cells?: number;
}

/** The next step toward one target, for every cell. Read it with `flowAt`. */
export interface FlowField {
  /** How many cells it covers. */
  readonly size: number;
  /** Whether it covers every cell from which the target can be reached. */
  readonly isComplete: boolean;
  /** @internal */
  readonly growth: Growth;
}

/**
 * After an edit the search starts again, but goes only as far as each reader needs.
 * @internal
 */
export interface Growth {
  readonly nav: NavGrid;
  readonly target: Vec3;
  readonly rules: WalkRules;
  /** How many cells the field is to cover, and how many the search has covered. */
  wanted: number;
  covered: number;
  search: FlowSearch;
  /** Where the target does not fit: the next nearest places that the search has not come to. */
  nearest?: Iterator<number[]>;
}

/** Dijkstra's algorithm along the edges backward, which can stop and go on. */
export interface FlowSearch {
  readonly graph: NavGraph;
  /** For each node: 0 if not seen yet; or else its arrow's direction, with the bits below. */
  readonly arrows: Uint8Array;
  /** From each node to the target. */
  readonly costs: Float64Array;
  /** The nodes that are seen but not closed, the cheapest first. */
  readonly open: { length: number; push(node: number, cost: number): void; pop(): unknown; peek(): number | undefined };
}

const DIRECTION = 7;
const IS_TARGET = 8;
const OPEN = 16;
const CLOSED = 32;

/** How many cells are added at a time for a reader that is not covered yet. */
const CELLS_PER_TRY = 64;

/**
 * Makes a flow field to a target. When the target moves to another cell, make a new one. If the body does not fit
 * there, each hunter is led to the nearest place that it can also get back from, as by `findPath`.
 */
export function createFlowField(nav: NavGrid, target: Vec3, options: FlowOptions = {}): FlowField {
  const graph = graphOf(nav);
  checkPoint('target', target);
  const { cells = Infinity, ...rules } = rulesInCells(graph, options);
  check(isAtLeast(0, cells), 'options.cells', 'a number of 0 or more');
  const at = { x: target.x, y: target.y, z: target.z };
  const growth: Growth = { nav, target: at, rules, wanted: cells, ...startGrowth(graph, at, rules) };
  catchUp(growth);
  return {
    growth,
    get size() {
      return catchUp(growth).covered;
    },
    get isComplete() {
      return catchUp(growth).search.open.length === 0;
    },
  };
}

/** Covers that many more cells. The field is the same however the work is split, so it can be spread over frames. */
export function growFlowField(field: FlowField, cells: number): void {
  const growth = growthOf(field);
  check(isAtLeast(0, cells), 'cells', 'a number of 0 or more');
  growth.wanted += cells;
  grow(growth, cells);
}

/**
 * Where to go next from `feet`, and the cost of the whole way. In the target's cell, that is the cell's own centre.
 * It gives nothing where the field does not reach.
 */
export function flowAt(field: FlowField, feet: Vec3): { next: Vec3; cost: number } | undefined {
  const growth = growthOf(field);
  checkPoint('feet', feet);
  const { search } = growth;
  const node = nodeUnder(search.graph, feet);
  while (node !== NO_NODE && nextNode(search, node) === NO_NODE && grow(growth, CELLS_PER_TRY) > 0);
  const next = nextNode(search, node);
  return next === NO_NODE ? undefined : { next: pointOf(search.graph, next), cost: search.costs[node]! };
}

function growthOf(field: FlowField): Growth {
  check(isObject(field) && isObject(field.growth), 'field', 'a flow field from createFlowField');
  return followEdits(field.growth);
}

function followEdits(growth: Growth): Growth {
  const { nav, target, rules, search } = growth;
  if (nav.graph === search.graph) return growth;
  // A field that was complete stays so, even if there is now more to cover.
  if (search.open.length === 0) growth.wanted = Infinity;
  return Object.assign(growth, startGrowth(nav.graph, target, rules, search));
}

function catchUp(growth: Growth): Growth {
  grow(followEdits(growth), Infinity);
  return growth;
}

function startGrowth(
  graph: NavGraph,
  target: Vec3,
  rules: WalkRules,
  spare?: FlowSearch,
): Pick<Growth, 'covered' | 'search' | 'nearest'> {
  const node = nodeUnder(graph, target);
  const search = startFlow(graph, [node], spare);
  const nearest = node === NO_NODE ? nearestPlaces(search, target, rules) : undefined;
  addTargets(search, nearest?.next().value ?? []);
  return { covered: 0, search, nearest };
}

/** Says how many cells it added. */
function grow(growth: Growth, cells: number): number {
  const { search, nearest, covered } = growth;
  const rules = nearest ? twoWayRules(search.graph, growth.rules) : growth.rules;
  const end = Math.min(growth.wanted, covered + cells);
  while (search.open.length > 0 && growth.covered + 1 <= end) {
    growth.covered += growFlow(search, rules, end - growth.covered);
    if (search.open.length === 0) addTargets(search, nearest?.next().value ?? []);
  }
  return growth.covered - covered;
}

/** Yields the nodes that the search has not seen, nearest to `aim` first. Those that are equally near come together. */
function* nearestPlaces(
  { graph, arrows }: FlowSearch,
  aim: Vec3,
  { bounds }: WalkRules,
): Generator<number[], undefined> {
  const { width, height, depth } = graph.map;
  const farthest = distance(aim, graph.firstPlace) + (width + height + depth + 2) * graph.cellSize;
  for (let reach = 2 * graph.cellSize; reach < 2 * farthest; reach *= 2) {
    const found = nodesInSquare(graph, aim, reach)
      .filter((node) => !arrows[node] && isInBounds(graph, bounds, node))
      .map((node) => ({ node, squared: squaredDistance(graph, node, aim) }))
      .filter(({ squared }) => squared <= reach * reach)
      .sort((a, b) => a.squared - b.squared);
    for (let first = 0, end = 0; first < found.length; first = end) {
      while (found[end]?.squared === found[first]!.squared) end++;
      const nodes = found.slice(first, end).flatMap(({ node }) => (arrows[node] ? [] : node));
      if (nodes.length > 0) yield nodes;
    }
  }
}

/** With several targets, each arrow leads to the nearest. It takes over the memory of `spare`, a search that is over. */
export function startFlow(graph: NavGraph, targets: readonly number[], spare?: FlowSearch): FlowSearch {
  const fits = spare && spare.arrows.length >= graph.count;
  const arrows = fits ? spare.arrows.fill(0) : new Uint8Array(graph.x.length);
  const search = {
    graph,
    arrows,
    costs: fits ? spare.costs : new Float64Array(graph.x.length),
    open: new FlatQueue<number>(),
  };
  addTargets(search, targets);
  return search;
}

function addTargets({ arrows, costs, open }: FlowSearch, targets: readonly number[]): void {
  for (const target of targets) {
    if (target === NO_NODE) continue;
    arrows[target] = OPEN | IS_TARGET;
    costs[target] = 0;
    open.push(target, 0);
  }
}

/** Closes up to `limit` more nodes, and says how many that was. */
export function growFlow({ graph, arrows, costs, open }: FlowSearch, rules: WalkRules, limit: number): number {
  let closed = 0;
  for (let node = open.peek(); node !== undefined; node = open.peek()) {
    if (arrows[node]! & OPEN && closed + 1 > limit) break;
    open.pop();
    if (arrows[node]! & CLOSED) continue;
    arrows[node]! ^= OPEN | CLOSED;
    closed++;
    // A walker that is just out of bounds gets an arrow back in, but nobody is led through there.
    if (!isInBounds(graph, rules.bounds, node)) continue;

    const onward = costs[node]! + extraCostOf(graph, rules, node);
    for (let side = 0; side < 8 && onward < Infinity; side++) {
      // Most neighbours are closed already, and then nothing else about them matters.
      const beside = neighbourOf(graph, node, side);
      if (!graph.ledges[node] && (beside === NO_NODE || arrows[beside]! & CLOSED)) continue;
      for (let from = sourceOf(graph, node, side); from !== NO_NODE; from = sourceOf(graph, node, side, from)) {
        const cost = onward + edgeCost(graph, from, node, side);
        if (arrows[from]! & CLOSED || (arrows[from] && cost >= costs[from]! - COST_EPSILON)) continue;
        if (!mayWalk(graph, rules, from, node)) continue;
        arrows[from] = OPEN | opposite(side);
        costs[from] = cost;
        open.push(from, cost);
      }
    }
  }
  return closed;
}

/** Where a node's arrow leads. A target leads to itself, and a node that is not covered yet to `NO_NODE`. */
export function nextNode({ graph, arrows }: FlowSearch, node: number): number {
  if (node === NO_NODE || !(arrows[node]! & CLOSED)) return NO_NODE;
  return arrows[node]! & IS_TARGET ? node : neighbourOf(graph, node, arrows[node]! & DIRECTION);
}
