// Task 3 with no scoring and no look-ahead, but the first rule that applies: step off fangs, sidestep what flies or aims,
// retrace your steps from what is close, and strafe.
import { distance, readCastle, steer } from '../../../docs/examples/castle.mjs';
import { searchFrom } from './search.mjs';

export default ({ level }) => {
  const castle = readCastle(level);
  const trail = [];
  return ({ tick, self, actors, items, fangs, shots }) => {
    const here = castle.cellAt(self.at);
    const [bolt, dash] = [!!self.target, self.ready.dash];
    const to = ({ at }) => [at[0] - self.at[0], at[2] - self.at[2]];
    const isWithin = (metres, { at }) => distance(self.at, at) < metres;

    const isMarked = (cell) =>
      fangs.some(({ at, bitesIn, owner }) => owner !== 'player' && bitesIn > 0 && distance(cell, at) < 1.2);
    const near = castle.neighbours(here);
    const refuge = [...near, ...near.flatMap((cell) => castle.neighbours(cell))].find((cell) => !isMarked(cell));
    if (isMarked(self.at) && refuge) return { ...steer(self.at, refuge), dash };
    if (near.some(isMarked) && !actors.some(({ goal }) => goal === 'strike')) return { bolt };

    const shot = [...shots, ...actors.filter(({ goal }) => goal === 'charge')].find((flyer) => {
      const [[dx, dz], [x, , z]] = [to(flyer), flyer.velocity];
      const speed = Math.hypot(x, z);
      return flyer.owner !== 'player' && speed > 5 && Math.abs(dx * z - dz * x) < speed && dx * x + dz * z < 0;
    });
    if (shot) {
      const [[dx, dz], [x, , z]] = [to(shot), shot.velocity];
      return { move: dx * z > dz * x ? [-z, x] : [z, -x] };
    }

    const vex = actors.find(({ goal }) => goal === 'charge');
    if (vex && !actors.some(({ goal }) => goal === 'strike')) {
      const isOpen = ([x, z]) => near.some((cell) => distance(cell, [self.at[0] + x, 0, self.at[2] + z]) < 0.75);
      const [x, z] = [-vex.facing[1], vex.facing[0]];
      const move = self.velocity[0] * x + self.velocity[2] * z >= 0 ? [x, z] : [-x, -z];
      return { move: isOpen(move) ? move : [-move[0], -move[1]], bolt: bolt };
    }
    const chaser = actors.find(
      (actor) =>
        (['pursue', 'strike'].includes(actor.goal) && isWithin(5, actor)) ||
        (actor.kind === 'evoker' && isWithin(4, actor)),
    );
    if (chaser && trail.length > 1) {
      while (trail.length > 1 && distance(self.at, trail.at(-1)) < 0.7) trail.pop();
      const isClose = isWithin(3.5, chaser);
      const cast = self.charges > 0 && tick % 60 === 0 && { cast: to(chaser) };
      return { ...steer(self.at, trail.at(-1)), bolt: bolt && (!isClose || dash), dash: isClose && dash, ...cast };
    }
    if (trail.includes(here)) trail.length = trail.indexOf(here);
    trail.push(here);

    const target = actors.find(({ id }) => id === self.target);
    const way = Math.floor(tick / 70) % 2 ? 1 : -1;
    if (target) return { move: [way * to(target)[1], -way * to(target)[0]], bolt };

    const isTrap = (cell) => items.some(({ kind, at }) => kind === 'trap' && distance(cell, at) < 1.4);
    const wanted = items.filter((item) =>
      item.kind === 'loot' ? self.health <= 16 : item.kind !== 'trap' && isWithin(12, item),
    );
    const walkers = actors.filter(({ kind }) => kind !== 'vex');
    const goals = [...wanted, ...(walkers.length > 0 ? walkers : actors)];
    const next = searchFrom(castle, goals, (cell) => 30 * isTrap(cell), here).get(here)?.next;
    return next ? steer(self.at, next) : {};
  };
};
