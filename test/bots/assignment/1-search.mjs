// Task 1: the shortest path to the nearest crystal.
import { readCastle, steer } from '../../../docs/examples/castle.mjs';
import { goalsOf, searchFrom } from './search.mjs';

export default ({ level }) => {
  const castle = readCastle(level);
  let ways, left;
  return ({ self, items }) => {
    const goals = goalsOf(items);
    if (goals.length !== left) [ways, left] = [searchFrom(castle, goals), goals.length];
    const way = ways.get(castle.cellAt(self.at));
    return way ? steer(self.at, way.next) : {};
  };
};
