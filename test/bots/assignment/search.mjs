// What the solutions share: a priority queue, and Dijkstra's algorithm.
import { distance } from '../../../docs/examples/castle.mjs';

/** A bucket queue: priorities count to a tenth. */
export function createQueue() {
  const buckets = [];
  let first = Infinity;
  return {
    push(item, priority) {
      const index = Math.round(10 * priority);
      (buckets[index] ??= []).push(item);
      first = Math.min(first, index);
    },
    pop() {
      while (first < buckets.length && !buckets[first]?.length) first++;
      return buckets[first]?.pop();
    },
  };
}

/** Maps each cell to the `cost` from there to the nearest goal, and the `next` cell on the way. It may stop at `until`. */
export function searchFrom(castle, goals, extraCost = () => 0, until) {
  const [ways, queue] = [new Map(), createQueue()];
  for (const cell of goals.map(({ at }) => castle.cellAt(at))) queue.push({ cell, next: cell, cost: 0 }, 0);
  for (let way; !ways.has(until) && (way = queue.pop());) {
    if (ways.has(way.cell)) continue;
    ways.set(way.cell, way);
    const extra = extraCost(way.cell);
    for (const cell of castle.neighbours(way.cell)) {
      const cost = way.cost + distance(cell, way.cell) + Math.abs(cell[1] - way.cell[1]) + extra;
      if (!ways.has(cell)) queue.push({ cell, next: way.cell, cost }, cost);
    }
  }
  return ways;
}

/** The crystals, or else the exit. */
export function goalsOf(items) {
  const crystals = items.filter(({ kind }) => kind === 'crystal');
  return crystals.length > 0 ? crystals : items.filter(({ kind }) => kind === 'exit');
}

export function leastBy(list, costOf) {
  let [best, least] = [undefined, Infinity];
  for (const item of list) {
    const cost = costOf(item);
    if (cost < least) [best, least] = [item, cost];
  }
  return best;
}
