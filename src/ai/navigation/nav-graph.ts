/**
 * The nav graph: a node for every place where a body can stand, and an edge for every move between two of them.
 * A node is only a number. What is known about it is in typed arrays, so a million nodes are no work for the garbage
 * collector. An edit never renumbers the floors that it leaves alone.
 */
import { overlapsColumn } from '../spatial/body.ts';
import { EPSILON } from '../spatial/ground-probe.ts';
import type { Vec2, Vec3 } from '../spatial/vector.ts';
import { hasColumn, toCells, type VoxelMap } from '../spatial/voxel-map.ts';

/** The size of whoever walks, in metres. */
export interface Body {
  readonly radius: number;
  readonly height: number;
  /** The highest rise that it walks up without a jump. */
  readonly step: number;
  /** The highest rise that it jumps onto. */
  readonly jump: number;
}

/** Get it from `nav.graph` for each job. After an edit that is another object, and the earlier one is of no more use. */
export interface NavGraph {
  readonly map: VoxelMap;
  readonly body: Body;
  /** The side of a cell, in metres. */
  readonly cellSize: number;
  /** How many cells wide the body is. If that is even, it stands on the cells' corners, not on their centres. */
  readonly span: number;
  /** Where in the world a body would stand in column 0, 0, at the bottom of the map. */
  readonly firstPlace: Vec3;
  /** The number of nodes. The arrays are longer, to leave room for new floors. */
  readonly count: number;
  /** The lowest node of the column `z * map.width + x`, and the next one over each node. */
  readonly lowest: Int32Array;
  readonly above: Int32Array;
  /** Each node's column. */
  readonly x: Uint16Array;
  readonly z: Uint16Array;
  /** The height of each node's floor, and of the first solid thing over it, in metres. */
  readonly y: Float64Array;
  readonly ceiling: Float64Array;
  /** What it costs to walk one metre into each node: 1 or more. It is 0 if the floor is gone. */
  readonly costPerMetre: Float64Array;
  /** Where the edge `node * 8 + direction` leads, or `NO_NODE`. */
  readonly neighbours: Int32Array;
  /** For each node, one bit for each direction in which there is a ledge that one can only drop from. */
  readonly ledges: Uint8Array;
}

export const NO_NODE = -1;

/** The eight directions are numbered clockwise from east. Even numbers are straight, and odd ones diagonal. */
export const [EAST, SOUTH, WEST, NORTH] = [0, 2, 4, 6];
export const STEP_X: readonly number[] = [1, 1, 0, -1, -1, -1, 0, 1];
export const STEP_Z: readonly number[] = [0, 1, 1, 1, 0, -1, -1, -1];
export const isDiagonal = (direction: number): boolean => (direction & 1) === 1;
export const opposite = (direction: number): number => direction ^ 4;
/** Turns clockwise by that many eighths of a circle. */
export const turned = (direction: number, eighths: number): number => (direction + eighths) & 7;
/** In cells. */
export const lengthOf = (direction: number): number => (isDiagonal(direction) ? Math.SQRT2 : 1);

/** What a jump or a drop costs, in cells, on top of the one that it covers. */
export const JUMP_COST = 1;

/** Whether no edit has taken the node's floor away. */
export const hasFloor = (graph: NavGraph, node: number): boolean => graph.costPerMetre[node]! > 0;

/** Orders nodes by z, then x, then height. Ties are broken with this, since their numbers depend on past edits. */
export const byPosition = ({ x, y, z }: NavGraph, a: number, b: number): number =>
  z[a]! - z[b]! || x[a]! - x[b]! || y[a]! - y[b]!;

/** Where a body stands on a node, at the feet. */
export const pointOf = (graph: NavGraph, node: number): Vec3 => ({
  x: graph.firstPlace.x + graph.x[node]! * graph.cellSize,
  y: graph.y[node]!,
  z: graph.firstPlace.z + graph.z[node]! * graph.cellSize,
});

/** A position measured in columns: the whole parts of x and z are the nearest column's. The height stays in metres. */
export function toColumns({ map, span }: NavGraph, point: Vec3): Vec3 {
  const cells = toCells(map, point);
  const shift = span % 2 === 0 ? 0.5 : 0;
  return cells === point && shift === 0 ? point : { x: cells.x + shift, y: point.y, z: cells.z + shift };
}

/** The lowest node of the column x, z, or `NO_NODE`. `graph.above` leads to the others. */
export const lowestNode = ({ map, lowest }: NavGraph, x: number, z: number): number =>
  hasColumn(map, x, z) ? lowest[z * map.width + x]! : NO_NODE;

export const neighbourOf = (graph: NavGraph, node: number, direction: number): number =>
  graph.neighbours[node * 8 + direction]!;

export const needsJump = (graph: NavGraph, from: number, to: number): boolean =>
  Math.abs(graph.y[to]! - graph.y[from]!) > graph.body.step + EPSILON;

/** Whether it is too deep to climb back. */
export const isDrop = (graph: NavGraph, from: number, to: number): boolean =>
  graph.y[from]! - graph.y[to]! > graph.body.jump + EPSILON;

/** In metres of level walking. */
export const edgeCost = (graph: NavGraph, from: number, to: number, direction: number): number =>
  (lengthOf(direction) * graph.costPerMetre[to]! + (needsJump(graph, from, to) ? JUMP_COST : 0)) * graph.cellSize;

/**
 * The edges backward: the node in that direction that has an edge to `node`, or `NO_NODE`.
 * Ledges on several storeys can drop to one node. To get the next, pass the last answer as `after`.
 */
export function sourceOf(graph: NavGraph, node: number, direction: number, after = NO_NODE): number {
  if (!(graph.ledges[node]! & (1 << direction))) {
    const other = after === NO_NODE ? neighbourOf(graph, node, direction) : NO_NODE;
    return other === NO_NODE || isDrop(graph, node, other) ? NO_NODE : other;
  }
  const [x, z] = [graph.x[node]! + STEP_X[direction]!, graph.z[node]! + STEP_Z[direction]!];
  const first = after === NO_NODE ? lowestNode(graph, x, z) : graph.above[after]!;
  for (let other = first; other !== NO_NODE; other = graph.above[other]!) {
    if (neighbourOf(graph, other, opposite(direction)) === node) return other;
  }
  return NO_NODE;
}

/** The highest node of the column x, z that is no higher than `height`, or `NO_NODE`. */
export function highestNode(graph: NavGraph, x: number, z: number, height: number): number {
  let found = NO_NODE;
  for (
    let node = lowestNode(graph, x, z);
    node !== NO_NODE && graph.y[node]! <= height + EPSILON;
    node = graph.above[node]!
  )
    found = node;
  return found;
}

/** The node that something at that height in the column x, z would fall to, or `NO_NODE`. */
export function nodeInColumn(graph: NavGraph, x: number, z: number, height: number): number {
  const node = highestNode(graph, x, z, height);
  return node !== NO_NODE && height < graph.ceiling[node]! ? node : NO_NODE;
}

/** The node that a body stands on, or would land on, or `NO_NODE`. On an edge, that is the ledge and not the pit. */
export function nodeUnder(graph: NavGraph, point: Vec3): number {
  const feet = toColumns(graph, point);
  const { step } = graph.body;
  // Feet may have sunk a little way into the floor, as they do in most physics engines.
  let found = highestNode(graph, Math.floor(feet.x), Math.floor(feet.z), feet.y + step);
  if (found !== NO_NODE && feet.y - graph.y[found]! <= step) return found;
  if (found !== NO_NODE && feet.y >= graph.ceiling[found]!) found = NO_NODE;
  // The graph allows for the rest of a wide body.
  const radius = Math.min(graph.body.radius / graph.cellSize, 0.5);
  for (let z = Math.max(0, Math.floor(feet.z - radius)); z < Math.min(graph.map.depth, feet.z + radius); z++) {
    for (let x = Math.max(0, Math.floor(feet.x - radius)); x < Math.min(graph.map.width, feet.x + radius); x++) {
      const node = overlapsColumn(feet, radius - 0.01, x, z) ? nodeInColumn(graph, x, z, feet.y) : NO_NODE;
      if (node !== NO_NODE && (found === NO_NODE || graph.y[node]! > graph.y[found]!)) found = node;
    }
  }
  return found;
}

/** The nodes of every storey in the columns from `west`, `north` up to but not including `east`, `south`, by position. */
export function nodesInColumns(graph: NavGraph, west: number, north: number, east: number, south: number): number[] {
  const { map, lowest, above } = graph;
  const nodes: number[] = [];
  for (let z = Math.max(0, north); z < Math.min(map.depth, south); z++) {
    for (let x = Math.max(0, west); x < Math.min(map.width, east); x++) {
      for (let node = lowest[z * map.width + x]!; node !== NO_NODE; node = above[node]!) nodes.push(node);
    }
  }
  return nodes;
}

/** The nodes of every storey in the columns that are within `metres` of a point along x and along z, by position. */
export function nodesInSquare(graph: NavGraph, centre: Vec2, metres: number): number[] {
  const { x, z } = toColumns(graph, { x: centre.x, y: 0, z: centre.z });
  const reach = metres / graph.cellSize;
  return nodesInColumns(
    graph,
    Math.floor(x - reach),
    Math.floor(z - reach),
    Math.ceil(x + reach),
    Math.ceil(z + reach),
  );
}

/** From a node to a point, squared. */
export function squaredDistance({ firstPlace, cellSize, x, y, z }: NavGraph, node: number, point: Vec3): number {
  const across = firstPlace.x + x[node]! * cellSize - point.x;
  const up = y[node]! - point.y;
  const down = firstPlace.z + z[node]! * cellSize - point.z;
  return across * across + up * up + down * down;
}
