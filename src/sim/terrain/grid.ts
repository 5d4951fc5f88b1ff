import { AIR, BLOCKS, type KnownBlock } from './blocks.ts';

/** The level's blocks. Never changes during a run. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  /** One byte a cell, x fastest and y slowest. Read it with `blockAt`. */
  readonly cells: Uint8Array;
}

const PALETTE: readonly KnownBlock[] = Object.values(BLOCKS);
const CODES = new Map(Object.keys(BLOCKS).map((symbol, code) => [symbol, code]));

/** `layers[y][z]` is a row of block symbols. Whatever is missing, or is no symbol, is air. */
export function createGrid(layers: readonly (readonly string[])[]): Grid {
  const height = layers.length;
  const depth = Math.max(0, ...layers.map((rows) => rows.length));
  const width = Math.max(0, ...layers.map((rows) => Math.max(0, ...rows.map((row) => row.length))));
  const grid = { width, height, depth, cells: new Uint8Array(width * height * depth) };
  layers.forEach((rows, y) =>
    rows.forEach((row, z) => {
      for (let x = 0; x < row.length; x++) grid.cells[cellIndex(grid, x, y, z)] = CODES.get(row.charAt(x)) ?? 0;
    }),
  );
  return grid;
}

/** A number that names one cell. It is also good for the air above the grid. */
export const cellIndex = (grid: Grid, x: number, y: number, z: number): number => (y * grid.depth + z) * grid.width + x;

export const hasColumn = (grid: Grid, x: number, z: number): boolean =>
  x >= 0 && z >= 0 && x < grid.width && z < grid.depth;

/** Takes whole numbers. Outside the grid is air. */
export function blockAt(grid: Grid, x: number, y: number, z: number): KnownBlock {
  if (y < 0 || y >= grid.height || !hasColumn(grid, x, z)) return AIR;
  return PALETTE[grid.cells[cellIndex(grid, x, y, z)] ?? 0] ?? AIR;
}
