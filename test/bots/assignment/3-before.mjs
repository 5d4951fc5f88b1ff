// Task 3 with task 2's technique: a path round the traps to the nearest monster. There it stands and fires.
import { distance, readCastle, steer } from '../../../docs/examples/castle.mjs';
import { goalsOf, searchFrom } from './search.mjs';

export default ({ level }) => {
  const castle = readCastle(level);
  return ({ self, actors, items }) => {
    if (self.target) return { bolt: true };
    const danger = (cell) => 30 * items.filter(({ kind, at }) => kind === 'trap' && distance(cell, at) < 1.4).length;
    const loot = items.filter(({ kind }) => kind === 'loot' && self.health <= 16);
    const here = castle.cellAt(self.at);
    const way = searchFrom(castle, [...loot, ...(actors.length > 0 ? actors : goalsOf(items))], danger, here).get(here);
    return way ? steer(self.at, way.next) : {};
  };
};
