// What it costs to stand where a guard may see, hear or touch the hero.
import { distance } from '../../../docs/examples/castle.mjs';

/** Each limit has a margin, since neither the hero nor a guard is exactly where it was expected. */
export function readGuards({ level, tuning }, castle) {
  const { range, darkRange, fov } = tuning.guard;
  const edge = Math.cos(((fov / 2 + 30) * Math.PI) / 180);
  const lamps = level.items.filter(({ kind }) => kind === 'lamp').map(({ at: [x, y, z] }) => [x + 0.5, y, z + 0.5]);
  const sightAt = (cell) => (lamps.some((lamp) => distance(lamp, cell) < 5.5) ? range : darkRange);

  return function danger(cell, guards, noise = 0) {
    let cost = 0;
    for (const { at, facing } of guards) {
      const metres = distance(at, cell);
      if (metres > range + 1) continue;
      if (metres < 1.8) cost += 200;
      if (metres < noise) cost += 60;
      const isInCone = (cell[0] - at[0]) * facing[0] + (cell[2] - at[2]) * facing[1] > edge * metres;
      // A guard notices sooner from near by.
      if (isInCone && metres < sightAt(cell) + 1 && castle.canSee(at, cell)) cost += 200 / Math.max(2, metres);
    }
    return cost;
  };
}
