// Task 4 with task 2's technique: a cost map of what the guards see now. It sneaks near them, and runs when hunted.
import { distance, readCastle, steer } from '../../../docs/examples/castle.mjs';
import { readGuards } from './guards.mjs';
import { goalsOf, searchFrom } from './search.mjs';

export default (start) => {
  const castle = readCastle(start.level);
  const danger = readGuards(start, castle);
  return ({ self, actors, items, hunted }) => {
    const here = castle.cellAt(self.at);
    const way = searchFrom(castle, goalsOf(items), (cell) => danger(cell, actors), here).get(here);
    if (!way) return {};
    if (!hunted && danger(here, actors) === 0 && danger(way.next, actors) > 0) return { sneak: true };
    return { ...steer(self.at, way.next), sneak: !hunted && actors.some(({ at }) => distance(self.at, at) < 5.5) };
  };
};
