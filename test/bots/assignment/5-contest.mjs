// The contest: task 2's cost map, with a cast at a close chaser, bolts for evokers and sentries, and a step off fangs.
import { distance, readCastle, steer } from '../../../docs/examples/castle.mjs';
import costMap from './2-cost-map.mjs';

export default (start) => {
  const castle = readCastle(start.level);
  const decide = costMap(start);
  return (seen) => {
    const { self, actors, fangs } = seen;
    const chaser = actors.find(({ goal, at }) => goal === 'chase' && distance(self.at, at) < 3);
    const cast = chaser && self.charges > 0 && { cast: [chaser.at[0] - self.at[0], chaser.at[2] - self.at[2]] };
    if (cast && seen.tick % 18 === 0) return { ...decide(seen), ...cast };
    if (chaser) return decide(seen);

    const isMarked = (cell) =>
      fangs.some(({ at, bitesIn, owner }) => owner !== 'player' && bitesIn > 0 && distance(cell, at) < 1.2);
    const near = castle.neighbours(castle.cellAt(self.at));
    if (near.some(isMarked)) {
      const refuge = isMarked(self.at) && near.find((cell) => !isMarked(cell));
      return refuge ? steer(self.at, refuge) : {};
    }
    const isSafe = actors.every(({ kind, at }) => kind !== 'soldier' || distance(self.at, at) > 6);
    return { ...decide(seen), bolt: !!self.target && isSafe };
  };
};
