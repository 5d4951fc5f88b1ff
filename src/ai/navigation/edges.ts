/** The nav graph's edges: which moves a body can make from a node. Each depends only on the columns next to it. */
import { EPSILON } from '../spatial/ground-probe.ts';
import { fitsBetweenCorners } from './floors.ts';
import {
  highestNode,
  isDrop,
  lowestNode,
  neighbourOf,
  NO_NODE,
  opposite,
  STEP_X,
  STEP_Z,
  turned,
  type NavGraph,
} from './nav-graph.ts';

/** Each pass needs the one before it to be done for all the nodes around. */
export const EDGE_PASSES = [findStraightEdges, findDiagonalEdgesAndLedges];

/** A step to the north, south, east or west goes up as far as the body jumps, or any way down. */
function findStraightEdges(graph: NavGraph, from: number): void {
  // A body that is shorter than its jump can have two floors to choose from. Both ends must choose each other.
  const mustAgree = graph.body.height <= graph.body.jump;
  for (let direction = 0; direction < 8; direction += 2) {
    const to = stepFrom(graph, from, direction);
    const isRefused =
      mustAgree && to !== NO_NODE && !isDrop(graph, from, to) && stepFrom(graph, to, opposite(direction)) !== from;
    graph.neighbours[from * 8 + direction] = isRefused ? NO_NODE : to;
  }
}

function stepFrom(graph: NavGraph, from: number, direction: number): number {
  const { x, y, z, ceiling, body } = graph;
  const highest = Math.min(y[from]! + body.jump, ceiling[from]! - body.height);
  const toX = x[from]! + STEP_X[direction]!;
  const toZ = z[from]! + STEP_Z[direction]!;
  const enter = (to: number): number =>
    to !== NO_NODE && y[from]! + body.height <= ceiling[to]! + EPSILON ? to : NO_NODE;
  const level = enter(highestNode(graph, toX, toZ, y[from]!));
  return level !== NO_NODE && y[level] === y[from] ? level : enter(highestNode(graph, toX, toZ, highest));
}

function findDiagonalEdgesAndLedges(graph: NavGraph, node: number): void {
  graph.ledges[node] = 0;
  for (let direction = 0; direction < 8; direction += 2) {
    if (hasLedge(graph, node, direction)) graph.ledges[node]! |= 1 << direction;
    const to = diagonalFrom(graph, node, direction + 1);
    graph.neighbours[node * 8 + direction + 1] = to === NO_NODE ? squeezeFrom(graph, node, direction + 1) : to;
  }
}

function hasLedge(graph: NavGraph, node: number, direction: number): boolean {
  const first = lowestNode(graph, graph.x[node]! + STEP_X[direction]!, graph.z[node]! + STEP_Z[direction]!);
  for (let other = first; other !== NO_NODE; other = graph.above[other]!) {
    if (isDrop(graph, other, node) && neighbourOf(graph, other, opposite(direction)) === node) return true;
  }
  return false;
}

/** A diagonal needs all four cells of its square to be walkable without a jump, or the body would cut a corner. */
function diagonalFrom(graph: NavGraph, from: number, direction: number): number {
  const { y, ceiling, body } = graph;
  const left = neighbourOf(graph, from, turned(direction, -1));
  const right = neighbourOf(graph, from, turned(direction, 1));
  if (left === NO_NODE || right === NO_NODE) return NO_NODE;
  const to = neighbourOf(graph, left, turned(direction, 1));
  if (to === NO_NODE || to !== neighbourOf(graph, right, turned(direction, -1))) return NO_NODE;
  // A body that is over several cells stands on the highest, and needs room for its head over all of them.
  const feet = Math.max(y[from]!, y[left]!, y[right]!, y[to]!);
  const isLevel = feet - Math.min(y[from]!, y[left]!, y[right]!, y[to]!) <= body.step + EPSILON;
  const hasHeadroom =
    feet + body.height <= Math.min(ceiling[from]!, ceiling[left]!, ceiling[right]!, ceiling[to]!) + EPSILON;
  return isLevel && hasHeadroom ? to : NO_NODE;
}

/** A wide body is round, so it may pass between two corners on level floor where a square of cells would not. */
function squeezeFrom(graph: NavGraph, from: number, direction: number): number {
  if (graph.span === 1) return NO_NODE;
  const to = highestNode(
    graph,
    graph.x[from]! + STEP_X[direction]!,
    graph.z[from]! + STEP_Z[direction]!,
    graph.y[from]!,
  );
  return graph.y[to] === graph.y[from] && fitsBetweenCorners(graph, from, to) ? to : NO_NODE;
}
