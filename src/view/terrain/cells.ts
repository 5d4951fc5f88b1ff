import { blockAt, hasColumn, hasVolume, scramble, type Block, type Grid } from '../../sim/index.ts';
import type { Steps, Vec2, Vec3 } from '../../ai/index.ts';
import { COMPASS, forEachInSteps } from '../../ai/low-level.ts';

export const SIDES: readonly Vec2[] = Object.values(COMPASS);

/** Whether a block fills its whole cell and lets no light through. */
export const isCube = (block: Block): boolean => block.opaque && block.bottom === 0 && block.top === 1;

export const blockBeside = (grid: Grid, { x, y, z }: Vec3, side: Vec2): ReturnType<typeof blockAt> =>
  blockAt(grid, x + side.x, y, z + side.z);

/** Visits every cell, from the bottom layer up, a row in each step. */
export function forEachCell(grid: Grid, visit: (x: number, y: number, z: number) => void): Steps<void> {
  const visitRow = (row: number): void => {
    for (let x = 0; x < grid.width; x++) visit(x, Math.floor(row / grid.depth), row % grid.depth);
  };
  return forEachInSteps(grid.depth * grid.height, visitRow, 1);
}

/** A hash for visual variety: the same cell and salt always give the same number, from 0 up to 1. */
export const cellNoise = ({ x, y, z }: Vec3, salt = 0): number =>
  scramble(scramble(x + z * 1021) + y * 127 + salt) / 0x1_0000_0000;

/** The height of the topmost solid box in a column: 0 if it is empty, or outside the grid. */
export type HeightMap = (x: number, z: number) => number;

/** Each column is measured when it is first asked about. */
export function createHeightMap(grid: Grid): HeightMap {
  const tops = new Float32Array(grid.width * grid.depth).fill(-1);
  return (x, z) => {
    if (!hasColumn(grid, x, z)) return 0;
    const column = z * grid.width + x;
    return tops[column]! < 0 ? (tops[column] = surfaceBelow(grid, { x, y: grid.height, z })) : tops[column]!;
  };
}

/** The top of the first solid box in a cell or beneath it, or 0 if there is none. */
export function surfaceBelow(grid: Grid, cell: Vec3): number {
  for (let y = Math.min(cell.y, grid.height - 1); y >= 0; y--) {
    const block = blockAt(grid, cell.x, y, cell.z);
    if (hasVolume(block)) return y + block.top;
  }
  return 0;
}
