/** What one walker may do, beyond what the map allows anybody. */
import { check, isAtLeast, isFunctionOrAbsent, isObject, isPoint } from '../arguments.ts';
import { boxInCells, type CellBox } from '../spatial/cell-box.ts';
import { EPSILON } from '../spatial/ground-probe.ts';
import type { Vec3 } from '../spatial/vector.ts';
import { pointOf, type NavGraph } from './nav-graph.ts';

/** Where one walker may go, and what it would rather avoid. All of it is optional. */
export interface WalkRules {
  /** A box of cells that it may not step out of. */
  bounds?: CellBox | null;
  /** The deepest drop that it takes, in metres. Unless given, that is the height of its jump, so it can climb back. */
  maxDrop?: number;
  /** The highest rise that it takes, if that is less than its jump. */
  maxRise?: number;
  /** What entering a place costs on top of the walk, in metres: 0 or more. `Infinity` keeps it out. */
  extraCost?: (point: Vec3) => number;
}

/**
 * Checks the caller's rules, and gives them as the functions on the graph take them: with the bounds as cell numbers.
 * In a map with no `origin` or `cellSize`, whole numbers are that already.
 */
export function rulesInCells<Rules extends WalkRules & { onSearch?: unknown }>(
  { map }: NavGraph,
  options: Rules,
): Rules {
  check(isObject(options), 'options', 'an object');
  const { bounds, maxDrop = 0, maxRise = 0, extraCost, onSearch } = options;
  check(isAtLeast(0, maxDrop), 'options.maxDrop', 'a number of 0 or more');
  check(isAtLeast(0, maxRise), 'options.maxRise', 'a number of 0 or more');
  check(isFunctionOrAbsent(extraCost), 'options.extraCost', 'a function');
  check(isFunctionOrAbsent(onSearch), 'options.onSearch', 'a function');
  if (bounds === undefined || bounds === null) return options;
  const { from, to } = bounds;
  const isBox = isPoint(from) && isPoint(to) && from.x <= to.x && from.y <= to.y && from.z <= to.z;
  check(isBox, 'options.bounds', 'two positions { from, to }, with `from` the lower on every axis');
  const areCells = !map.origin && !map.cellSize && isWhole(from) && isWhole(to);
  return areCells ? options : { ...options, bounds: boxInCells(map, bounds) };
}

const isWhole = ({ x, y, z }: Vec3): boolean => Number.isInteger(x) && Number.isInteger(y) && Number.isInteger(z);

/** Whether the rules let it take the edge between two nodes. */
export function mayWalk(graph: NavGraph, rules: WalkRules, from: number, to: number): boolean {
  return mayRise(graph, rules, graph.y[to]! - graph.y[from]!) && isInBounds(graph, rules.bounds, to);
}

/** A drop is a rise of less than 0. */
export const mayRise = (graph: NavGraph, rules: WalkRules, metres: number): boolean =>
  metres <= (rules.maxRise ?? Infinity) + EPSILON && -metres <= maxDropOf(graph, rules) + EPSILON;

export function isInBounds(graph: NavGraph, bounds: WalkRules['bounds'], node: number): boolean {
  if (!bounds) return true;
  const { firstPlace, cellSize, x, y, z } = graph;
  const { from, to } = bounds;
  if (x[node]! < from.x || x[node]! > to.x || z[node]! < from.z || z[node]! > to.z) return false;
  const layer = (y[node]! - firstPlace.y) / cellSize + 1e-9;
  return layer >= from.y && layer < to.y + 1;
}

export const maxDropOf = ({ body }: NavGraph, rules: WalkRules): number => rules.maxDrop ?? body.jump;

/** The highest rise or drop that it may take in both directions. */
export const twoWayHeight = (graph: NavGraph, rules: WalkRules): number =>
  Math.min(graph.body.jump, rules.maxRise ?? Infinity, maxDropOf(graph, rules));

/** The same rules, with no move that it could not take back. */
export function twoWayRules(graph: NavGraph, rules: WalkRules): WalkRules {
  const height = twoWayHeight(graph, rules);
  return { bounds: rules.bounds, maxDrop: height, maxRise: height, extraCost: rules.extraCost };
}

export function extraCostOf(graph: NavGraph, { extraCost }: WalkRules, node: number): number {
  if (!extraCost) return 0;
  const cost = extraCost(pointOf(graph, node));
  if (typeof cost === 'number' && cost >= 0) return cost;
  throw new RangeError(`options.extraCost must give a number of 0 or more, but gave ${String(cost)}.`);
}
