import type { CellBox, Vec3, VoxelMap } from '../../ai/index.ts';
import { hasColumn, hasVolume } from '../../ai/low-level.ts';
import { AIR, BLOCKS, WATER, type BlockSymbol, type KnownBlock } from './blocks.ts';

/** The share of its speed that a walker keeps in water. */
export const WADING = 0.6;

const PALETTE: readonly KnownBlock[] = Object.values(BLOCKS);
const CODES = new Map(Object.keys(BLOCKS).map((symbol, code) => [symbol, code]));
const HAS_FULL_TOP = Uint8Array.from(PALETTE, ({ top }) => Number(top === 1));

/** A named part of a level, which an actor can be kept to. */
export interface Zone extends CellBox {
  id: string;
  name?: string;
}

/** The level's blocks, and the map that sight and paths are given. Only a run's own copy ever changes. */
export class Grid implements VoxelMap {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  /** One byte a cell, x fastest and y slowest. Read it with `blockAt`. */
  readonly cells: Uint8Array;

  constructor(width: number, height: number, depth: number) {
    [this.width, this.height, this.depth] = [width, height, depth];
    this.cells = new Uint8Array(width * height * depth);
  }

  shapeAt(x: number, y: number, z: number): KnownBlock {
    return PALETTE[this.cells[cellIndex(this, x, y, z)] ?? 0] ?? AIR;
  }

  isSolid(x: number, y: number, z: number): boolean {
    return hasVolume(this.shapeAt(x, y, z));
  }

  costAt(x: number, y: number, z: number): number {
    return this.shapeAt(x, y, z) === WATER ? 1 / WADING : 1;
  }

  /** Most steps are taken on level floor in the open, where three bytes a column answer every question. */
  isPlainFloor({ x, y, z }: Vec3, radius: number): boolean {
    const { width, depth, height, cells } = this;
    if (!Number.isInteger(y) || y < 1 || y > height) return false;
    if (x < radius || z < radius || x + radius > width || z + radius > depth) return false;
    const layer = width * depth;
    for (let row = Math.floor(z - radius); row < z + radius; row++) {
      for (let column = Math.floor(x - radius); column < x + radius; column++) {
        const cell = cellIndex(this, column, y | 0, row);
        if (!HAS_FULL_TOP[cells[cell - layer] ?? 0]) return false;
        if ((y < height && cells[cell]) || (y + 1 < height && cells[cell + layer])) return false;
      }
    }
    return true;
  }
}

/** `layers[y][z]` is a row of block symbols. Whatever is missing, or is no symbol, is air. */
export function createGrid(layers: readonly (readonly string[])[]): Grid {
  const depth = Math.max(0, ...layers.map((rows) => rows.length));
  const width = Math.max(0, ...layers.map((rows) => Math.max(0, ...rows.map((row) => row.length))));
  const grid = new Grid(width, layers.length, depth);
  layers.forEach((rows, y) =>
    rows.forEach((row, z) => {
      for (let x = 0; x < row.length; x++) grid.cells[cellIndex(grid, x, y, z)] = CODES.get(row.charAt(x)) ?? 0;
    }),
  );
  return grid;
}

export function copyGrid({ width, height, depth, cells }: Grid): Grid {
  const grid = new Grid(width, height, depth);
  grid.cells.set(cells);
  return grid;
}

/** A number that names one cell. It is also good for the air above the grid. */
export const cellIndex = (grid: Grid, x: number, y: number, z: number): number => (y * grid.depth + z) * grid.width + x;

/** Takes whole numbers. Outside the grid is air. */
export const blockAt = (grid: Grid, x: number, y: number, z: number): KnownBlock =>
  y < 0 || y >= grid.height || !hasColumn(grid, x, z) ? AIR : grid.shapeAt(x, y, z);

export const isWading = (grid: Grid, { x, y, z }: Vec3): boolean =>
  blockAt(grid, Math.floor(x), Math.floor(y), Math.floor(z)) === WATER;

/** Every cell that holds this block, up to `limit` of them. */
export function cellsOf({ cells, width, depth }: Grid, symbol: BlockSymbol, limit = Infinity): Vec3[] {
  const code = CODES.get(symbol)!;
  const found: Vec3[] = [];
  for (let index = cells.indexOf(code); index >= 0 && found.length < limit; index = cells.indexOf(code, index + 1)) {
    found.push({ x: index % width, y: Math.floor(index / (width * depth)), z: Math.floor(index / width) % depth });
  }
  return found;
}
