import { isClear, topBelow } from '../../../sim/terrain/column.ts';
import { BODY_HEIGHT } from '../../../sim/terrain/footing.ts';
import { blockAt, type Grid } from '../../../sim/terrain/grid.ts';
import type { Vec3 } from '../../../sim/vector.ts';

/** A square of floor, of which only what lies within all its limits is sensed. An edge is drawn along each limit. */
export interface Patch {
  centre: Vec3;
  /** The length of its side, in metres. */
  size: number;
  bounds: [west: number, north: number, east: number, south: number];
  disc?: [x: number, z: number, radius: number];
  /** A point p is within it while p · (x, z) ≤ offset. (x, z) is a unit direction. */
  cut?: [x: number, z: number, offset: number];
}

/** A limit that is never met. */
export const FAR = 1000;

/** The heights in a column at which there is room to stand, highest first. Fences are too thin to draw on. */
export function floorsOf(grid: Grid, x: number, z: number, lowest: number, highest: number): number[] {
  const floors: number[] = [];
  for (let y = topBelow(grid, x, z, highest, lowest); y !== -Infinity; y = topBelow(grid, x, z, y - 0.01, lowest)) {
    const isFence = blockAt(grid, x, Math.floor(y) - 1, z).top > 1;
    if (!isFence && isClear(grid, x, z, y, y + BODY_HEIGHT)) floors.push(y);
  }
  return floors;
}
