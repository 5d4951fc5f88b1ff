// Task 1 with no search: step to the neighbour that is nearest to a crystal, and tire of cells that it has been in.
import { distance, readCastle, steer } from '../../../docs/examples/castle.mjs';
import { goalsOf, leastBy } from './search.mjs';

export default ({ level }) => {
  const castle = readCastle(level);
  let [visits, left, last, next] = [new Map(), 0, undefined, undefined];
  return ({ self, items }) => {
    const goals = goalsOf(items);
    if (goals.length !== left) [visits, left] = [new Map(), goals.length];
    const here = castle.cellAt(self.at);
    if (here !== last) {
      for (const cell of [here, ...castle.neighbours(here)])
        visits.set(cell, (visits.get(cell) ?? 0) + (cell === here ? 2 : 0.5));
      const costOf = (cell) => Math.min(...goals.map(({ at }) => distance(at, cell))) + visits.get(cell);
      [last, next] = [here, leastBy(castle.neighbours(here), costOf)];
    }
    return next ? steer(self.at, next) : {};
  };
};
