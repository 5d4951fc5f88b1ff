// Task 2: the same search, where a cell costs more the nearer it is to a soldier.
import { distance, readCastle, steer } from '../../../docs/examples/castle.mjs';
import { goalsOf, searchFrom } from './search.mjs';

export default ({ level, tuning }) => {
  const castle = readCastle(level);
  const reach = tuning.soldier.range + 1;
  return ({ self, actors, items }) => {
    const enemies = actors
      .filter(({ kind, freeIn }) => kind === 'soldier' && !(freeIn > 60))
      .map(({ at, velocity }) => at.map((value, axis) => value + 0.3 * velocity[axis]));
    function danger(cell) {
      let cost = 0;
      for (const at of enemies) {
        const metres = distance(at, cell);
        if (metres < reach && castle.canSee(at, cell))
          cost += (reach - metres) ** 3 / Math.max(1, distance(self.at, cell) / 2);
      }
      return cost;
    }
    const here = castle.cellAt(self.at);
    const way = searchFrom(castle, goalsOf(items), danger, here).get(here);
    const isChased = actors.some(({ goal, at }) => goal === 'chase' && distance(self.at, at) < 2.5);
    return way ? { ...steer(self.at, way.next), dash: isChased && self.ready.dash } : {};
  };
};
