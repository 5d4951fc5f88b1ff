/** The table of the fast search: for each node and direction, how far it is over plain floor to the next jump point. */
import { startingWith } from './build-graph.ts';
import { isDiagonal, neighbourOf, NO_NODE, opposite, turned, type NavGraph } from './nav-graph.ts';
import { asPart, forEachInSteps, type Steps } from './steps.ts';

export interface JumpTable {
  /** For each node, one bit for each direction whose edge is level and costs only its length. */
  plain: Uint8Array;
  /** The same for its other edges. A node that has any is a jump point. */
  uneven: Uint8Array;
  /**
   * At `node * 8 + direction`: the steps to the next jump point, or, if there is none, minus the steps to the wall.
   * It is of the map as it was first read, and never changes.
   */
  readonly jumps: Int16Array;
  /** At `node * 4 + direction / 2`: the straight jumps in the map as it is now, up to `LONGEST`. */
  short: Int8Array;
}

/**
 * One block can change a jump from anywhere in the map. So in an edited map a jump ends after this many steps, as if
 * at a jump point, and an edit changes nothing that is further away.
 */
const LONGEST = 32;

export const bit = (direction: number, eighths = 0): number => 1 << turned(direction, eighths);

/** Going straight, the only turn worth taking is round the end of a wall that was alongside until now. */
export function forcedTurns(plain: number, heading: number): number {
  const left = plain & bit(heading, -2) && !(plain & bit(heading, -3)) ? bit(heading, -2) | bit(heading, -1) : 0;
  const right = plain & bit(heading, 2) && !(plain & bit(heading, 3)) ? bit(heading, 2) | bit(heading, 1) : 0;
  return left | right;
}

/** The graph must be as it was built, with its nodes in the order of their positions. */
export function* buildJumpTable(graph: NavGraph): Steps<JumpTable> {
  const { count } = graph;
  const table = { ...editableParts(graph), jumps: new Int16Array(count * 8) };
  const { plain, uneven, jumps, short } = table;

  /** One step more than from the next node in that direction, so that node must be measured first. */
  function measure(node: number, direction: number): void {
    if (!(plain[node]! & bit(direction))) return;
    const next = neighbourOf(graph, node, direction);
    const isJumpPoint = isDiagonal(direction)
      ? jumps[next * 8 + turned(direction, -1)]! > 0 || jumps[next * 8 + turned(direction, 1)]! > 0
      : forcedTurns(plain[next]!, direction) !== 0;
    jumps[node * 8 + direction] = isJumpPoint || uneven[next] ? 1 : oneMore(jumps[next * 8 + direction]!);
    if (!isDiagonal(direction)) short[node * 4 + direction / 2] = cutShort(jumps[node * 8 + direction]!);
  }

  // Directions 0 to 3 lead to nodes with higher numbers, and their opposites to lower ones.
  const measureAll = (directions: number[]) => (rank: number) => {
    for (const direction of directions) {
      measure(count - 1 - rank, direction);
      measure(rank, opposite(direction));
    }
  };
  const passes = [(node: number) => sortEdges(graph, table, node), measureAll([0, 2]), measureAll([1, 3])];
  for (const [pass, visit] of passes.entries()) yield* asPart(forEachInSteps(count, visit), pass / 3, (pass + 1) / 3);
  return table;
}

export const copyJumpTable = (graph: NavGraph, table: JumpTable): JumpTable => ({
  ...table,
  ...editableParts(graph, table),
});

/** Measures the straight jumps from the changed nodes again, and from those behind them for as far as that matters. */
export function mendJumpTable(graph: NavGraph, table: JumpTable, changed: readonly number[]): void {
  if (table.plain.length < graph.count) Object.assign(table, editableParts(graph, table));
  const { plain, uneven, short } = table;
  for (const node of changed) sortEdges(graph, table, node);

  /** Says whether the jump has changed. */
  function measure(node: number, direction: number): boolean {
    let steps = 0;
    if (plain[node]! & bit(direction)) {
      const next = neighbourOf(graph, node, direction);
      const isJumpPoint = uneven[next] || forcedTurns(plain[next]!, direction) !== 0;
      steps = isJumpPoint ? 1 : cutShort(oneMore(short[next * 4 + (direction >> 1)]!));
    }
    if (steps === short[node * 4 + (direction >> 1)]) return false;
    short[node * 4 + (direction >> 1)] = steps;
    return true;
  }

  for (const first of changed) {
    for (let direction = 0; direction < 8; direction += 2) {
      measure(first, direction);
      const back = opposite(direction);
      for (let node = first; plain[node]! & bit(back);) {
        if (!measure((node = neighbourOf(graph, node, back)), direction)) break;
      }
    }
  }
}

/** As `table.jumps`, but for the map as it is now. A diagonal is walked, since it depends on every line that it crosses. */
export function shortJump(
  { neighbours }: NavGraph,
  { plain, uneven, short }: JumpTable,
  from: number,
  direction: number,
): number {
  const left = direction >> 1;
  if (!isDiagonal(direction)) return short[from * 4 + left]!;
  const right = (left + 1) & 3;
  for (let steps = 0, node = from; ;) {
    if (!(plain[node]! & (1 << direction))) return -steps;
    node = neighbours[node * 8 + direction]!;
    if (++steps === LONGEST || uneven[node] || short[node * 4 + left]! > 0 || short[node * 4 + right]! > 0)
      return steps;
  }
}

const cutShort = (steps: number): number => (Math.abs(steps) > LONGEST ? LONGEST : steps);

const oneMore = (steps: number): number => (steps > 0 ? steps + 1 : steps - 1);

function sortEdges(graph: NavGraph, { plain, uneven }: JumpTable, node: number): void {
  const { y, costPerMetre } = graph;
  let level = 0;
  let any = 0;
  for (let direction = 0; direction < 8; direction++) {
    const next = neighbourOf(graph, node, direction);
    if (next === NO_NODE) continue;
    any |= bit(direction);
    if (y[next] === y[node] && costPerMetre[next] === 1 && costPerMetre[node] === 1) level |= bit(direction);
  }
  // A diagonal is plain only if the straight edges on both sides of it are.
  plain[node] = level & (0b01010101 | ((level << 1) & ((level >> 1) | (level << 7))));
  uneven[node] = any & ~plain[node]!;
}

const editableParts = ({ x: { length } }: NavGraph, old?: JumpTable): Omit<JumpTable, 'jumps'> => ({
  plain: startingWith(new Uint8Array(length), old?.plain),
  uneven: startingWith(new Uint8Array(length), old?.uneven),
  short: startingWith(new Int8Array(length * 4), old?.short),
});
