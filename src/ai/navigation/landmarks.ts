/**
 * Landmarks (the ALT heuristic, or differential heuristic). A straight line is a poor guess where walls are in the
 * way. So the walking distance from a few far corners to every node is measured once. If a landmark is 90 m from here
 * and 20 m from the goal, then the goal is at least 70 m from here.
 *
 * That holds for as long as no edge joins two nodes whose distances differ by more than its cost. Removing an edge
 * can't break it. Adding one can, and then the landmark is left out until the distances beyond it have been lowered.
 */
import FlatQueue from 'flatqueue';
import { clamp } from '../spatial/vector.ts';
import { startingWith } from './build-graph.ts';
import {
  hasFloor,
  isDiagonal,
  isDrop,
  JUMP_COST,
  needsJump,
  neighbourOf,
  NO_NODE,
  sourceOf,
  type NavGraph,
} from './nav-graph.ts';
import { NODES_PER_STEP, type Steps } from './steps.ts';

export interface Landmarks {
  /** How many each island has. An island is a part of the graph with no edge to the rest. */
  readonly count: number;
  /** How many of those, from the first, are right for the graph as it is now. */
  readonly usable: number;
  /** Whether they count one-way drops. */
  readonly withDrops: boolean;
  /** From landmark k of a node's island to the node, at `node * count + k`. Only their differences mean anything. */
  readonly distances: Int32Array;
}

/** Landmarks that follow the edits of a graph. */
export interface LandmarkRepair extends Landmarks {
  usable: number;
  distances: Int32Array;
  /** The nodes whose edges have changed since the last repair. */
  readonly changed: Set<number>;
  /** For each landmark, the nodes whose neighbours may be too far from it. */
  readonly open: FlatQueue<number>[];
}

export const NO_LANDMARKS: Landmarks = { count: 0, usable: 0, withDrops: false, distances: new Int32Array() };

/** Distances are whole numbers of this many parts to the cell. 8119 ÷ 5741 is very slightly less than √2. */
const CELL = 5741;
const DIAGONAL = 8119;
const FARTHEST = 0x3ffffffe;
const NOT_REACHED = 0x3fffffff;

/** The largest island's distances are this much lower. So when an edit joins one to the largest, the small one is repaired. */
const HEAD_START = 0x40000000;

/** A very large map gets fewer landmarks, to save memory and loading time. */
const MOST_DISTANCES = 4_300_000;

/** A search of an island this small is quick with no help. */
const SMALLEST_ISLAND = 32;

/** How many turns of Dijkstra's algorithm each changed node adds to the next repair, and the most that all add. */
const TURNS_PER_CHANGE = 32;
const MOST_TURNS = 4096;

export const usualLandmarkCount = (graph: NavGraph): number => clamp(Math.floor(MOST_DISTANCES / graph.count), 2, 8);

/** In cells. Never more than the cost of the cheapest path between two nodes of one island. */
export function landmarkDistance({ count, usable, distances }: Landmarks, a: number, b: number): number {
  let most = 0;
  for (let k = 0; k < usable; k++) {
    const gap = Math.abs(distances[a * count + k]! - distances[b * count + k]!);
    if (gap > most) most = gap;
  }
  return most / CELL;
}

/** Each landmark is put as far as possible from the earlier ones. */
export function* buildLandmarks(graph: NavGraph, count: number, withDrops: boolean): Steps<Landmarks> {
  const distances = new Int32Array(graph.count * count).fill(NOT_REACHED);
  const landmarks = { count, usable: count, withDrops, distances };
  const open = new FlatQueue<number>();
  const island = new Int32Array(count > 0 ? graph.count : 0);
  let largest = new Int32Array();
  let [size, done, work] = [0, 0, 0];

  function farthestFromFirst(earlier: number): number {
    let [farthest, most] = [NO_NODE, -1];
    for (const node of island.subarray(0, size)) {
      let least = NOT_REACHED;
      for (let k = 0; k < earlier; k++) least = Math.min(least, distances[node * count + k]!);
      if (least > most) [farthest, most] = [node, least];
    }
    return farthest;
  }

  for (let first = 0; count > 0 && first < graph.count; first++) {
    if (distances[first * count] !== NOT_REACHED) continue;
    for (let k = 0; k === 0 || (k < count && size >= SMALLEST_ISLAND); k++) {
      // An island's first node is on its north edge, which is a good place for the first landmark.
      const landmark = k === 0 ? first : farthestFromFirst(k);
      distances[landmark * count + k] = size = 0;
      open.push(landmark, 0);
      while (open.length > 0) {
        const node = closeNext(graph, landmarks, k, open);
        if (node !== NO_NODE) island[size++] = node;
        if (++work % NODES_PER_STEP === 0) yield Math.min(1, (done + size) / distances.length);
      }
      done += size;
    }
    if (size > largest.length) largest = island.slice(0, size);
  }
  for (const node of largest) for (let k = 0; k < count; k++) distances[node * count + k]! -= HEAD_START;
  return landmarks;
}

/** A copy that can follow edits, beginning with those to these nodes. */
export const startRepair = (landmarks: Landmarks, graph: NavGraph, changed: Iterable<number>): LandmarkRepair => ({
  ...landmarks,
  distances: withRoomFor(graph, landmarks),
  changed: new Set(changed),
  open: Array.from({ length: landmarks.count }, () => new FlatQueue<number>()),
});

/** Goes on with the repair for that many turns, and a few more for each change since the last. */
export function repairLandmarks(graph: NavGraph, repair: LandmarkRepair, turns: number): void {
  const { count, changed, open } = repair;
  if (repair.distances.length < graph.count * count) repair.distances = withRoomFor(graph, repair);
  const { distances } = repair;
  // Both ends of a changed edge are among the changed nodes, so it is enough to look outward from each.
  for (const node of changed) {
    if (hasFloor(graph, node)) open.forEach((queue, k) => lowerNeighbours(graph, repair, k, queue, node));
    else distances.fill(NOT_REACHED, node * count, (node + 1) * count);
  }
  let left = turns + Math.min(MOST_TURNS, TURNS_PER_CHANGE * changed.size);
  if (changed.size > 0) repair.usable = 0;
  changed.clear();
  for (; repair.usable < count; repair.usable++) {
    const queue = open[repair.usable]!;
    for (; queue.length > 0; closeNext(graph, repair, repair.usable, queue)) if (left-- <= 0) return;
  }
}

const withRoomFor = (graph: NavGraph, { count, distances }: Landmarks): Int32Array =>
  startingWith(
    new Int32Array(Math.max(distances.length, graph.x.length * count)).fill(NOT_REACHED, distances.length),
    distances,
  );

/** One turn of Dijkstra's algorithm. Gives the node that it closed, or `NO_NODE` if that entry was out of date. */
function closeNext(graph: NavGraph, landmarks: Landmarks, k: number, open: FlatQueue<number>): number {
  const distance = open.peekValue();
  const node = open.pop()!;
  if (distance !== landmarks.distances[node * landmarks.count + k]) return NO_NODE;
  lowerNeighbours(graph, landmarks, k, open, node);
  return node;
}

/** The distances must be the same in both directions, so a drop counts as if it could be climbed. */
function lowerNeighbours(
  graph: NavGraph,
  landmarks: Landmarks,
  k: number,
  open: FlatQueue<number>,
  node: number,
): void {
  const { withDrops } = landmarks;
  for (let direction = 0; direction < 8; direction++) {
    const next = neighbourOf(graph, node, direction);
    if (next !== NO_NODE && (withDrops || !isDrop(graph, node, next)))
      lower(graph, landmarks, k, open, node, next, direction);
    if (!withDrops || !(graph.ledges[node]! & (1 << direction))) continue;
    for (
      let ledge = sourceOf(graph, node, direction);
      ledge !== NO_NODE;
      ledge = sourceOf(graph, node, direction, ledge)
    )
      lower(graph, landmarks, k, open, node, ledge, direction);
  }
}

/** For the same reason, an edge counts at the lower of its two costs. */
function lower(
  graph: NavGraph,
  { count, distances }: Landmarks,
  k: number,
  open: FlatQueue<number>,
  from: number,
  to: number,
  direction: number,
): void {
  if (distances[to * count + k]! <= distances[from * count + k]!) return;
  const rate = Math.min(graph.costPerMetre[from]!, graph.costPerMetre[to]!);
  const cost =
    Math.floor((isDiagonal(direction) ? DIAGONAL : CELL) * rate) + (needsJump(graph, from, to) ? JUMP_COST * CELL : 0);
  const distance = Math.min(FARTHEST, distances[from * count + k]! + cost);
  if (distance >= distances[to * count + k]!) return;
  distances[to * count + k] = distance;
  open.push(to, distance);
}
