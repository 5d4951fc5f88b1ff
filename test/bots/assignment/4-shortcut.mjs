// Task 4 with task 2's technique: a cost map of what the guards see now. It sneaks near them, and runs and dashes when hunted.
import { distance, readCastle, steer } from '../../../docs/examples/castle.mjs';
import { readGuards } from './guards.mjs';
import { goalsOf, searchFrom } from './search.mjs';

export default (start) => {
  const castle = readCastle(start.level);
  const danger = readGuards(start, castle);
  return ({ self, actors, items, hunted }) => {
    const guards = actors.filter(({ kind }) => kind === 'guard');
    const here = castle.cellAt(self.at);
    const way = searchFrom(castle, goalsOf(items), (cell) => danger(cell, guards), here).get(here);
    if (!way) return {};
    if (!hunted && danger(here, guards) === 0 && danger(way.next, guards) > 0) return { sneak: true };
    const dash = self.ready.dash && actors.some(({ goal, at }) => goal === 'chase' && distance(self.at, at) < 2.5);
    return {
      ...steer(self.at, way.next),
      dash,
      sneak: !hunted && actors.some(({ at }) => distance(self.at, at) < 5.5),
    };
  };
};
