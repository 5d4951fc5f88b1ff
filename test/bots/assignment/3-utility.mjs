// Task 3: give each nearby cell a cost for every attack that is coming, and go to the cheapest.
import { distance, readCastle, steer } from '../../../docs/examples/castle.mjs';
import { goalsOf, leastBy, searchFrom } from './search.mjs';

/** How far a point is from the line that starts at `from` and runs along [dx, dz]. */
function offLine(point, from, [dx, dz]) {
  const [x, z] = [point[0] - from[0], point[2] - from[2]];
  return x * dx + z * dz < 0 ? Math.hypot(x, z) : Math.abs(x * dz - z * dx) / Math.hypot(dx, dz);
}
const within = (limit, metres) => Math.max(0, limit - metres);

export default ({ level }) => {
  const castle = readCastle(level);
  return ({ self, actors, items, fangs, shots }) => {
    function risk(cell) {
      let sum = 0;
      for (const { at } of fangs) sum += 30 * within(1.3, distance(cell, at));
      for (const { at, velocity } of shots) sum += 10 * within(1.2, offLine(cell, at, [velocity[0], velocity[2]]));
      for (const { at, kind } of items) if (kind === 'trap') sum += 30 * within(1.4, distance(cell, at));
      for (const { at, kind, goal, facing } of actors) {
        if (kind === 'brute') sum += within(6, distance(cell, at)) ** 2;
        if (kind === 'evoker') sum += 2 * within(5, distance(cell, at));
        if (goal === 'charge' || goal === 'shoot') sum += 6 * within(2, offLine(cell, at, facing));
      }
      return sum;
    }

    const loot = items.filter(({ kind }) => kind === 'loot' && self.health <= 16);
    const walkers = actors.filter(({ kind }) => kind !== 'vex');
    const goals = self.target
      ? []
      : [...loot, ...(actors.length === 0 ? goalsOf(items) : walkers.length > 0 ? walkers : actors)];
    const here = castle.cellAt(self.at);
    const ways = searchFrom(castle, goals, risk, here);

    // Look three steps ahead, so as not to back into a corner.
    const known = [new Map(), new Map(), new Map()];
    function costOf(cell, steps) {
      if (!known[steps].has(cell)) {
        const later =
          steps > 0 ? Math.min(...[cell, ...castle.neighbours(cell)].map((next) => costOf(next, steps - 1))) : 0;
        known[steps].set(cell, risk(cell) + later + 0.3 * (8 - castle.neighbours(cell).length));
      }
      return known[steps].get(cell);
    }
    const wanted = ways.get(here)?.next;
    const best = leastBy([here, ...castle.neighbours(here)], (cell) => costOf(cell, 2) - (cell === wanted ? 8 : 0));

    const isStruck = actors.some(({ goal, at }) => goal === 'strike' && distance(self.at, at) < 2.2);
    const isPressed = actors.some(({ kind, at }) => kind === 'brute' && distance(self.at, at) < 3);
    return {
      ...(distance(self.at, best) > 0.3 && steer(self.at, best)),
      dash: isStruck && self.ready.dash,
      bolt: !!self.target && (self.ready.dash || !isPressed),
      note: `risk ${risk(here).toFixed(1)}`,
    };
  };
};
