/** Builds the nav graph from a map, and mends the columns that an edit has changed. */
import { EPSILON } from '../spatial/ground-probe.ts';
import { cellSizeOf, toMetres, type VoxelMap } from '../spatial/voxel-map.ts';
import { EDGE_PASSES } from './edges.ts';
import { readFloors } from './floors.ts';
import { lowestNode, NO_NODE, nodesInColumns, type Body, type NavGraph } from './nav-graph.ts';
import { asPart, forEachInSteps, NODES_PER_STEP, type Steps } from './steps.ts';

/** A graph that nodes are being added to. */
type Draft = { -readonly [Key in keyof NavGraph]: NavGraph[Key] };

/** A column's floors from the lowest up, three numbers each: its height, its ceiling and its cost. */
type Floors = readonly number[];

/** What edits have done to a graph since it was built. */
export interface EditLog {
  /** How many nodes it had at first. Those keep their heights, so that undoing an edit restores the graph. */
  firstCount: number;
  /** The floors that each column had at first, for as long as it has others. */
  firstFloors: Map<number, Floors>;
  /** Each column's nodes whose floors are gone. They are used again when a floor comes back. */
  spareNodes: Map<number, readonly number[]>;
}

export function* buildGraph(map: VoxelMap, body: Body): Steps<NavGraph> {
  const [columns, cellSize] = [map.width * map.depth, cellSizeOf(map)];
  const span = Math.max(1, Math.ceil((2 * body.radius) / cellSize - EPSILON));
  const middle = span % 2 === 0 ? 0 : 0.5;
  const firstPlace = toMetres(map, { x: middle, y: 0, z: middle });
  const lowest = new Int32Array(columns).fill(NO_NODE);
  const graph = draftOf({ map, body, cellSize, span, firstPlace, count: 0, lowest }, nodeArrays(withRoom(columns)));

  function addColumn(column: number): void {
    const x = column % map.width;
    let below = NO_NODE;
    readFloors(graph, x, (column - x) / map.width, (y, ceiling, cost) => {
      below = putFloor(graph, addNode(graph), column, below, y, ceiling, cost);
    });
  }

  const perStep = Math.ceil((4 * NODES_PER_STEP) / ((map.height + 1) * span * span));
  yield* asPart(forEachInSteps(span > Math.min(map.width, map.depth) ? 0 : columns, addColumn, perStep), 0, 0.6);
  for (const [pass, findEdges] of EDGE_PASSES.entries()) {
    const steps = forEachInSteps(graph.count, (node) => findEdges(graph, node));
    yield* asPart(steps, 0.6 + 0.2 * pass, 0.8 + 0.2 * pass);
  }
  return graph;
}

/**
 * Reads these columns again. It gives the graph as it is now, and the nodes whose floors or edges may have changed.
 * If the map's own functions throw, nothing has changed yet.
 */
export function mendGraph(
  old: NavGraph,
  log: EditLog,
  columns: Iterable<number>,
): { graph: NavGraph; changed: number[] } {
  const { width } = old.map;
  const edits: { column: number; x: number; z: number; floors: Floors }[] = [];
  for (const column of columns) {
    const [x, z] = [column % width, Math.floor(column / width)];
    const floors: number[] = [];
    readFloors(old, x, z, (...floor) => floors.push(...floor));
    // A wide body's diagonal edges depend on more cells than its floors do.
    if (old.span > 1 || !areSame(floors, floorsOf(old, x, z))) edits.push({ column, x, z, floors });
  }
  if (edits.length === 0) return { graph: old, changed: [] };

  const graph = draftOf(old, old);
  const gone: number[] = [];
  for (const { column, x, z, floors } of edits) {
    const first = log.firstFloors.get(column) ?? floorsOf(graph, x, z);
    if (areSame(first, floors)) log.firstFloors.delete(column);
    else log.firstFloors.set(column, first);
    gone.push(...replaceFloors(graph, log, column, nodesInColumns(graph, x, z, x + 1, z + 1), floors));
  }
  const around = new Set<number>();
  for (const { x, z } of edits) for (const node of nodesInColumns(graph, x - 1, z - 1, x + 2, z + 2)) around.add(node);
  for (const findEdges of EDGE_PASSES) for (const node of around) findEdges(graph, node);
  return { graph, changed: [...gone, ...around] };
}

/** The same graph over another map, which can be edited apart from this one. */
export const copyGraph = (graph: NavGraph, map: VoxelMap): NavGraph =>
  draftOf({ ...graph, map, lowest: graph.lowest.slice() }, nodeArrays(graph.x.length, graph));

/** Every graph is made here, since JavaScript engines are quickest with objects that all come from one literal. */
function draftOf(rest: Omit<NavGraph, keyof NodeArrays>, arrays: NodeArrays): Draft {
  const { map, body, cellSize, span, firstPlace, count, lowest } = rest;
  const { above, x, z, y, ceiling, costPerMetre, neighbours, ledges } = arrays;
  return {
    map,
    body,
    cellSize,
    span,
    firstPlace,
    count,
    lowest,
    above,
    x,
    z,
    y,
    ceiling,
    costPerMetre,
    neighbours,
    ledges,
  };
}

function floorsOf(graph: NavGraph, x: number, z: number): Floors {
  const floors: number[] = [];
  for (let node = lowestNode(graph, x, z); node !== NO_NODE; node = graph.above[node]!)
    floors.push(graph.y[node]!, graph.ceiling[node]!, graph.costPerMetre[node]!);
  return floors;
}

const areSame = (a: Floors, b: Floors): boolean => a.length === b.length && a.every((each, index) => each === b[index]);

/** A floor that the column had at first gets its own node back, and any other a spare one. Gives the nodes that are left over. */
function replaceFloors(graph: Draft, log: EditLog, column: number, nodes: number[], floors: Floors): number[] {
  const spare = [...nodes, ...(log.spareNodes.get(column) ?? [])];
  graph.lowest[column] = NO_NODE;
  for (let index = 0, below = NO_NODE; index < floors.length; index += 3) {
    const same = spare.findIndex((node) => graph.y[node] === floors[index]);
    const usable = same < 0 ? spare.findIndex((node) => node >= log.firstCount) : same;
    const node = usable < 0 ? addNode(graph) : spare.splice(usable, 1)[0]!;
    below = putFloor(graph, node, column, below, floors[index]!, floors[index + 1]!, floors[index + 2]!);
  }
  if (spare.length > 0) log.spareNodes.set(column, spare);
  else log.spareNodes.delete(column);
  const gone = nodes.filter((node) => spare.includes(node));
  for (const node of gone) {
    graph.costPerMetre[node] = graph.ledges[node] = 0;
    graph.neighbours.fill(NO_NODE, node * 8, node * 8 + 8);
  }
  return gone;
}

function putFloor(
  graph: Draft,
  node: number,
  column: number,
  below: number,
  y: number,
  ceiling: number,
  cost: number,
): number {
  graph.x[node] = column % graph.map.width;
  graph.z[node] = column / graph.map.width;
  graph.y[node] = y;
  graph.ceiling[node] = ceiling;
  graph.costPerMetre[node] = cost;
  graph.above[node] = NO_NODE;
  if (below === NO_NODE) graph.lowest[column] = node;
  else graph.above[below] = node;
  return node;
}

function addNode(graph: Draft): number {
  if (graph.count === graph.x.length) Object.assign(graph, nodeArrays(withRoom(graph.count), graph));
  return graph.count++;
}

const withRoom = (nodes: number): number => Math.ceil(nodes * 1.25) + 256;

type NodeArrays = Pick<NavGraph, 'above' | 'x' | 'z' | 'y' | 'ceiling' | 'costPerMetre' | 'neighbours' | 'ledges'>;

const nodeArrays = (nodes: number, old?: NodeArrays): NodeArrays => ({
  above: startingWith(new Int32Array(nodes), old?.above),
  x: startingWith(new Uint16Array(nodes), old?.x),
  z: startingWith(new Uint16Array(nodes), old?.z),
  y: startingWith(new Float64Array(nodes), old?.y),
  ceiling: startingWith(new Float64Array(nodes), old?.ceiling),
  costPerMetre: startingWith(new Float64Array(nodes), old?.costPerMetre),
  neighbours: startingWith(new Int32Array(nodes * 8), old?.neighbours),
  ledges: startingWith(new Uint8Array(nodes), old?.ledges),
});

/** Copies `values` to the start of a new array, and gives that array. */
export function startingWith<Numbers extends { set(values: ArrayLike<number>): void }>(
  array: Numbers,
  values: ArrayLike<number> = [],
): Numbers {
  array.set(values);
  return array;
}
