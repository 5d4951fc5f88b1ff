/** The largest level, in which the hero runs east and casts at one cracked wall or bridge after another. */
import { AT_REST } from '../../src/sim/index.ts';

const SIZE = 256;

/** The hero's row, and how far apart the things that it breaks are. */
const [ROW, EVERY] = [128, 12];

/** Rooms 12 m wide with a door in each wall, over a cellar. Each has a lamp, and every fourth a guard or a brute. */
export function fallsFile(storeys: number) {
  const top = 3 * storeys;
  const blockAt = (x: number, y: number, z: number): string => {
    const [across, down] = [x % EVERY, z % EVERY];
    const isWall = x % (2 * EVERY) < EVERY;
    if (y < top) return y % 3 === 0 ? '#' : '.';
    if (y === top) return !isWall && across >= 4 && across < 8 && z > ROW && z < ROW + 4 ? '%' : '#';
    if (across === 0) return down === ROW % EVERY ? '.' : isWall && z > ROW && z < ROW + 4 ? '%' : '#';
    return down === 0 && across !== 6 ? '#' : '.';
  };
  const layers = Array.from({ length: top + 4 }, (_layer, y) =>
    Array.from({ length: SIZE }, (_row, z) => Array.from({ length: SIZE }, (_cell, x) => blockAt(x, y, z)).join('')),
  );
  const rooms = Array.from({ length: 21 * 21 }, (_, n) => [
    (n % 21) * EVERY + 2,
    top + 1,
    Math.floor(n / 21) * EVERY + 2,
  ]);
  const near = rooms.filter(([, , z], n) => Math.abs(z - ROW) < 40 && n % 4 === 0);
  return {
    format: 1,
    layers,
    dark: true,
    player: { at: [2, top + 1, ROW] },
    actors: near.map(([x, y, z], n) => ({ kind: n % 2 ? 'guard' : 'brute', at: [x + 1, y, z] })),
    items: rooms.map((at) => ({ kind: 'lamp', at })),
    tuning: { player: { health: 1e6, startCharges: 99, charges: 99 }, guard: { touch: 0 }, brute: { range: 30 } },
  };
}

export const runAndCast = (tick: number) => ({
  ...AT_REST,
  move: { x: 1, z: 0 },
  cast: tick % 48 === 0 ? { x: 3, z: 1 } : null,
});
