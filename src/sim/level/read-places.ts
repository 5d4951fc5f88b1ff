/** Checks that what a level places can really be there. */
import type { Vec3 } from '../../ai/index.ts';
import { bottomWithin, fromTriple, hasColumn, type Triple } from '../../ai/low-level.ts';
import { standingIn } from '../terrain/footing.ts';
import { blockAt, cellsOf, Grid, type Zone } from '../terrain/grid.ts';
import { findPieces, hangingFloor, type CrackedTerrain } from '../terrain/pieces.ts';
import { quote, refuse, type Mistake } from './mistakes.ts';
import type { Parsed } from './parse-fields.ts';
import { LIMITS, type LevelFile } from './schema.ts';

/** The position of something `height` tall placed in a cell, or the reason it can't be there. */
export function standAt(grid: Grid, cell: Triple, height: number): Vec3 | string {
  const [x, y, z] = cell;
  // One more than the top layer, since that is where whoever stands on it is.
  if (!hasColumn(grid, x, z) || y < 0 || y > grid.height) {
    return `${quoteCell(cell)} is outside the grid, which runs from [0, 0, 0] to ${quoteCell([grid.width - 1, grid.height, grid.depth - 1])}`;
  }
  const feet = standingIn(grid, fromTriple(cell));
  const bottom = height > 0 ? bottomWithin(grid, x, z, feet.y, feet.y + height) : Infinity;
  if (bottom === Infinity) return feet;
  const { name } = blockAt(grid, x, Math.floor(bottom), z);
  return bottom < y + 1
    ? `${quoteCell(cell)} is inside a block (${name}). Did you mean the cell above, ${quoteCell([x, y + 1, z])}?`
    : `${quoteCell(cell)} leaves its head inside a block (${name} at ${quoteCell([x, Math.floor(bottom), z])})`;
}

export const quoteCell = (cell: Triple): string => `[${cell.join(', ')}]`;

/** By id. A zone whose corners could not be read is `null`, so that those who name it get no second message. */
export function readZones(
  entries: Parsed<LevelFile['zones']>,
  grid: Grid | undefined,
  mistakes: Mistake[],
): Map<string, Zone | null> {
  const zones = new Map<string, Zone | null>();
  entries?.forEach(({ id, name, from, to } = {}, index) => {
    if (id === undefined) return;
    if (zones.has(id)) mistakes.push({ place: `zones[${index}].id`, cause: `the id ${quote(id)} is used twice` });
    else zones.set(id, from && to && grid ? { id, ...(name && { name }), ...boxOf(from, to, grid) } : null);
  });
  return zones;
}

/** All that can fall: the pieces of cracked stone, and after them the hanging floors. */
export function readPieces(hanging: Parsed<LevelFile['hanging']>, grid: Grid, mistakes: Mistake[]): CrackedTerrain {
  const cracked = cellsOf(grid, '%', LIMITS.crackedBlocks + 1);
  if (cracked.length > LIMITS.crackedBlocks)
    refuse('layers', `there are more cracked blocks than the limit of ${LIMITS.crackedBlocks}`);
  const terrain = { grid, ...findPieces(grid, cracked) };
  let volume = 0;
  const floors = (hanging ?? []).flatMap(({ from, to } = {}, index) => {
    if (!from || !to) return [];
    const box = boxOf(from, to, grid);
    volume += (['x', 'y', 'z'] as const).reduce(
      (cells, axis) => cells * Math.max(1, box.to[axis] - box.from[axis] + 1),
      1,
    );
    if (volume > LIMITS.hangingCells)
      refuse('hanging', `these boxes hold more cells than the limit of ${LIMITS.hangingCells}`);
    const floor = hangingFloor(terrain, box);
    if (floor.hangsOn.length === 0)
      mistakes.push({
        place: `hanging[${index}]`,
        cause: 'no block in this box touches cracked stone (%), so it has nothing to hang on',
      });
    return floor;
  });
  return { ...terrain, pieces: [...terrain.pieces, ...floors] };
}

/** Any two opposite corners will do. The box is cut to the grid's sides and bottom, but not to its top. */
function boxOf([ax, ay, az]: Triple, [bx, by, bz]: Triple, grid: Grid): Pick<Zone, 'from' | 'to'> {
  const low = (a: number, b: number): number => Math.max(0, Math.min(a, b));
  return {
    from: { x: low(ax, bx), y: low(ay, by), z: low(az, bz) },
    to: {
      x: Math.min(grid.width - 1, Math.max(ax, bx)),
      y: Math.max(ay, by),
      z: Math.min(grid.depth - 1, Math.max(az, bz)),
    },
  };
}
