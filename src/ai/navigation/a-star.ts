/**
 * A* and Dijkstra's algorithm, as the textbooks have them. Read this first. The fast search in jump-points.ts finds
 * paths of the same cost, and is tested against this one.
 */
import FlatQueue from 'flatqueue';
import type { Vec3 } from '../spatial/vector.ts';
import { edgeCost, neighbourOf, NO_NODE, pointOf, type NavGraph } from './nav-graph.ts';
import { extraCostOf, mayWalk, type WalkRules } from './walk-rules.ts';

/** The cheapest known way to one node of the graph. */
export interface SearchNode {
  node: number;
  at: Vec3;
  /** From the start. The textbooks call it g. */
  cost: number;
  parent: SearchNode | null;
}

/** A guess at the cost from a node to the goal. If it never guesses too high, the path found is the cheapest. */
export type Heuristic = (node: number) => number;

/** Costs this close together are equal: they differ only by rounding. */
export const COST_EPSILON = 1e-9;

/**
 * Open floor has countless paths of equal cost. If the heuristic counts a tiny bit more than the cost so far, the
 * search follows one of them to its end, and does not try them all. It is far too little to make a path longer.
 */
export const TIE_BREAK = 1 + 2e-8;

/**
 * Yields each node that can be reached, once, as the search closes it. The caller stops when it sees its goal.
 * With a heuristic this is A*. Without one it is Dijkstra's algorithm, and the nearest nodes come first.
 */
export function* search(
  graph: NavGraph,
  start: number,
  rules: WalkRules,
  heuristic: Heuristic = () => 0,
): Generator<SearchNode> {
  if (start === NO_NODE) return;
  const best = new Map<number, SearchNode>([
    [start, { node: start, at: pointOf(graph, start), cost: 0, parent: null }],
  ]);
  const closed = new Set<number>();
  const open = new FlatQueue<number>();
  open.push(start, 0);

  for (let node = open.pop(); node !== undefined; node = open.pop()) {
    // A node is queued again whenever a cheaper way to it is found. The cheapest comes out first.
    if (closed.has(node)) continue;
    closed.add(node);
    const current = best.get(node)!;
    yield current;

    for (let direction = 0; direction < 8; direction++) {
      const next = neighbourOf(graph, node, direction);
      if (next === NO_NODE || closed.has(next) || !mayWalk(graph, rules, node, next)) continue;
      const cost = current.cost + edgeCost(graph, node, next, direction) + extraCostOf(graph, rules, next);
      if (cost >= (best.get(next)?.cost ?? Infinity) - COST_EPSILON) continue;
      best.set(next, { node: next, at: pointOf(graph, next), cost, parent: current });
      open.push(next, cost + heuristic(next) * TIE_BREAK);
    }
  }
}

/** The usual heuristic on a grid: the length of the shortest walk by straight and diagonal steps over open floor. */
export function octileDistance({ x, z, cellSize }: NavGraph, a: number, b: number): number {
  const across = Math.abs(x[a]! - x[b]!);
  const down = Math.abs(z[a]! - z[b]!);
  return (Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down)) * cellSize;
}

/** The points to walk through, from the search's start to `end`. */
export function pointsTo(end: SearchNode | undefined): Vec3[] {
  const points: Vec3[] = [];
  for (let step = end ?? null; step; step = step.parent) points.push({ ...step.at });
  return points.reverse();
}
