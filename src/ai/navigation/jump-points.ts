/**
 * The fast search: A* with landmarks, which jumps over plain floor (jump point search, in the form called JPS+).
 *
 * On plain floor, most paths are the same steps in another order. Only one order needs trying: diagonal steps first.
 * Such a path turns only at the corner of a wall. So the search goes straight from one such place, a jump point, to
 * the next, and a table tells it how far that is. Wherever the floor rises, falls or costs more, it takes single
 * steps in every direction, as the textbook A* does. So it finds a path whenever there is one, and the cheapest.
 */
import FlatQueue from 'flatqueue';
import type { Vec3 } from '../spatial/vector.ts';
import { COST_EPSILON, octileDistance, TIE_BREAK } from './a-star.ts';
import { bit, forcedTurns, shortJump } from './jump-table.ts';
import { landmarkDistance } from './landmarks.ts';
import {
  byPosition,
  edgeCost,
  highestNode,
  isDiagonal,
  lengthOf,
  neighbourOf,
  NO_NODE,
  opposite,
  pointOf,
  STEP_X,
  STEP_Z,
  type NavGraph,
} from './nav-graph.ts';
import { isAsBuilt, jumpTableOf, landmarksFor, type NavGrid } from './nav-grid.ts';
import { extraCostOf, isInBounds, mayWalk, type WalkRules } from './walk-rules.ts';

/** Told about each node as the search closes it, with its cost from the start. */
export type OnSearch = (point: Vec3, cost: number) => void;

/**
 * Clearing these for each search would take longer than the search. So each search has a number, and marks with it.
 * @internal
 */
export interface Workspace {
  searches: number;
  /** The number of the last search that opened each node, or minus that number once it has closed the node. */
  marks: Int32Array;
  costs: Float64Array;
  parents: Int32Array;
  /** The direction in which each node was jumped to, or `STEPPED`. */
  headings: Uint8Array;
  /** One bit for each direction that is worth trying from a node because of the other, equally cheap ways to it. */
  ways: Uint8Array;
  open: FlatQueue<number>;
}

const STEPPED = 8;
const EVERY_DIRECTION = 0xff;

/** For a goal within this many cells, landmarks are not worth repairing. */
const NEAR = 24;

/**
 * The cheapest path, if there is one. To fail, it must search all that it can reach, so ask regions.ts first.
 *
 * Of several equal paths, A* takes the one that its heuristic leads it to first. That will do while the landmarks are
 * those of the map as built. In an edited map they depend on past edits and repairs, and the path must not. There the
 * heuristic counts a tiny bit less than the cost so far, so every equal way to a node is found before the node is
 * closed, and the choice between them goes by position.
 * @internal
 */
export function jumpPointSearch(
  { graph, tables }: NavGrid,
  start: number,
  goal: number,
  rules: WalkRules,
  onSearch?: OnSearch,
): { points: Vec3[]; cost: number } | undefined {
  const table = jumpTableOf(tables);
  const isEdited = !isAsBuilt(tables) || tables.landmarkCount === 0;
  const weight = isEdited ? 1 / TIE_BREAK : TIE_BREAK;
  const isFar = octileDistance(graph, start, goal) > NEAR * graph.cellSize;
  const landmarks = landmarksFor(tables, rules, onSearch ? 'none' : isFar ? 'repair' : 'ready');
  // `extraCost` and `onSearch` are the caller's code, and may start a search of their own.
  const { spare } = tables.shared;
  const workspace = spare && spare.marks.length >= graph.count ? spare : createWorkspace(graph.x.length);
  tables.shared.spare = undefined;
  const { marks, costs, parents, headings, ways, open } = workspace;
  const mark = ++workspace.searches;
  // An extra cost may lie anywhere, so with one, no floor is plain.
  const extraCosts = rules.extraCost && new Map<number, number>();

  function reach(node: number, parent: number, heading: number, cost: number): void {
    if (marks[node] === -mark) return;
    const isCheaper = cost < (marks[node] === mark ? costs[node]! - COST_EPSILON : Infinity);
    if (!isCheaper && !(isEdited && marks[node] === mark && cost <= costs[node]! + COST_EPSILON)) return;
    if (isCheaper) ways[node] = 0;
    else {
      const isLater = byPosition(graph, parents[node]!, parent) < 0;
      ways[node]! |= waysOn(table.plain[node]!, isLater ? heading : headings[node]!);
      if (isLater) return;
    }
    marks[node] = mark;
    costs[node] = cost;
    parents[node] = parent;
    headings[node] = heading;
    if (!isCheaper) return;
    const estimate = Math.max(
      octileDistance(graph, node, goal),
      landmarkDistance(landmarks, node, goal) * graph.cellSize,
    );
    open.push(node, cost + estimate * weight);
  }

  function step(from: number, direction: number): void {
    const to = neighbourOf(graph, from, direction);
    if (marks[to] === -mark || !mayWalk(graph, rules, from, to)) return;
    let extra = extraCosts ? extraCosts.get(to) : 0;
    if (extra === undefined) extraCosts?.set(to, (extra = extraCostOf(graph, rules, to)));
    reach(to, from, STEPPED, costs[from]! + edgeCost(graph, from, to, direction) + extra!);
  }

  function jump(from: number, direction: number): void {
    const inTable = isEdited ? shortJump(graph, table, from, direction) : table.jumps[from * 8 + direction]!;
    const steps = stepsToTake(graph, from, direction, inTable, goal);
    if (steps <= 0) return;
    const x = graph.x[from]! + STEP_X[direction]! * steps;
    const z = graph.z[from]! + STEP_Z[direction]! * steps;
    const to = highestNode(graph, x, z, graph.y[from]!);
    if (isInBounds(graph, rules.bounds, to))
      reach(to, from, direction, costs[from]! + steps * lengthOf(direction) * graph.cellSize);
  }

  open.clear();
  reach(start, NO_NODE, STEPPED, 0);
  for (let node = open.pop(); node !== undefined; node = open.pop()) {
    if (marks[node] === -mark) continue;
    marks[node] = -mark;
    if (isEdited && isFar) tables.searched++;
    onSearch?.(pointOf(graph, node), costs[node]!);
    if (node === goal) break;

    const plain = table.plain[node]!;
    const uneven = table.uneven[node]!;
    // From out of bounds, a jump could pass through other cells that are out of bounds.
    const mustStep = extraCosts !== undefined || (node === start && !isInBounds(graph, rules.bounds, node));
    const toStep = mustStep ? plain | uneven : uneven;
    const toJump = mustStep ? 0 : plain & (uneven ? EVERY_DIRECTION : waysOn(plain, headings[node]!) | ways[node]!);
    for (let direction = 0, left = toJump | toStep; left > 0; direction++, left >>= 1) {
      if (toJump & (1 << direction)) jump(node, direction);
      else if (left & 1) step(node, direction);
    }
  }

  const path = marks[goal] === -mark ? { points: pointsTo(graph, workspace, goal), cost: costs[goal]! } : undefined;
  if (mark < 1e9) tables.shared.spare = workspace;
  return path;
}

/** The directions worth trying after arriving on `heading`. Any other is reached as cheaply without this node. */
function waysOn(plain: number, heading: number): number {
  if (heading === STEPPED) return EVERY_DIRECTION;
  if (isDiagonal(heading)) return bit(heading, -1) | bit(heading, 0) | bit(heading, 1);
  return bit(heading, 0) | forcedTurns(plain, heading);
}

/** The table does not know the goal. A jump stops short at the goal, or on a diagonal, in the goal's row or column. */
function stepsToTake({ x, y, z }: NavGraph, from: number, direction: number, jump: number, goal: number): number {
  if (y[from] !== y[goal]) return jump;
  const stepX = STEP_X[direction]!;
  const stepZ = STEP_Z[direction]!;
  const across = x[goal]! - x[from]!;
  const down = z[goal]! - z[from]!;
  let steps = Math.min(across * stepX, down * stepZ);
  if (stepX === 0) steps = across === 0 ? down * stepZ : 0;
  if (stepZ === 0) steps = down === 0 ? across * stepX : 0;
  return steps > 0 && steps <= Math.abs(jump) ? steps : jump;
}

/** Goes back from the goal, and fills in the cells that each jump passed over. */
function pointsTo(graph: NavGraph, { parents, headings }: Workspace, goal: number): Vec3[] {
  const points: Vec3[] = [];
  for (let node = goal; node !== NO_NODE;) {
    const [parent, heading] = [parents[node]!, headings[node]!];
    while (node !== parent) {
      points.push(pointOf(graph, node));
      node = heading === STEPPED ? parent : neighbourOf(graph, node, opposite(heading));
    }
  }
  return points.reverse();
}

const createWorkspace = (count: number): Workspace => ({
  searches: 0,
  marks: new Int32Array(count),
  costs: new Float64Array(count),
  parents: new Int32Array(count),
  headings: new Uint8Array(count),
  ways: new Uint8Array(count),
  open: new FlatQueue(),
});
