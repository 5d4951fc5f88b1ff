/** Cracked blocks that are joined face to face make one piece, which falls as a whole. So does a hanging floor. */
import type { CellBox, Vec3 } from '../../ai/index.ts';
import { AIR, BLOCKS } from './blocks.ts';
import { blockAt, cellIndex, copyGrid, type Grid } from './grid.ts';

/** Its box is the least that holds all its cells. */
export interface Piece extends CellBox {
  readonly cells: readonly Vec3[];
  /** Only a hanging floor has this: the pieces that hold it up. It falls after the last of them. */
  readonly hangsOn?: readonly number[];
}

/** A level's blocks as its file has them, and its pieces. */
export interface CrackedTerrain {
  readonly grid: Grid;
  readonly pieces: readonly Piece[];
  /** @hidden By `cellIndex`. Read it with `pieceAt`. */
  readonly pieceIndexes: ReadonlyMap<number, number>;
}

const FACES = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
] as const;

export const isCracked = (grid: Grid, { x, y, z }: Vec3): boolean => blockAt(grid, x, y, z) === BLOCKS['%'];

/** A flood fill from each of the grid's `cracked` cells. */
export function findPieces(grid: Grid, cracked: readonly Vec3[]): Omit<CrackedTerrain, 'grid'> {
  const pieces: Piece[] = [];
  const pieceIndexes = new Map<number, number>();
  for (const first of cracked) {
    const cells: Vec3[] = [];
    const enter = (cell: Vec3): void => {
      const index = cellIndex(grid, cell.x, cell.y, cell.z);
      if (!isCracked(grid, cell) || pieceIndexes.has(index)) return;
      pieceIndexes.set(index, pieces.length);
      cells.push(cell);
    };
    enter(first);
    // The loop also visits the cells that are added during it.
    for (const { x, y, z } of cells) for (const [dx, dy, dz] of FACES) enter({ x: x + dx, y: y + dy, z: z + dz });
    const corner = (pick: typeof Math.min): Vec3 =>
      cells.reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y), z: pick(a.z, b.z) }));
    if (cells.length > 0) pieces.push({ cells, from: corner(Math.min), to: corner(Math.max) });
  }
  return { pieces, pieceIndexes };
}

/** The blocks in a box as a hanging floor, which hangs on the cracked pieces that touch them. */
export function hangingFloor(terrain: CrackedTerrain, { from, to }: CellBox): Piece & { hangsOn: number[] } {
  const { grid } = terrain;
  const cells: Vec3[] = [];
  for (let y = from.y; y <= Math.min(to.y, grid.height - 1); y++) {
    for (let z = from.z; z <= to.z; z++) {
      for (let x = from.x; x <= to.x; x++)
        if (blockAt(grid, x, y, z) !== AIR && !isCracked(grid, { x, y, z })) cells.push({ x, y, z });
    }
  }
  const touched = cells.flatMap(({ x, y, z }) =>
    FACES.flatMap(([dx, dy, dz]) => pieceAt(terrain, { x: x + dx, y: y + dy, z: z + dz }) ?? []),
  );
  return { cells, from, to, hangsOn: [...new Set(touched)] };
}

/** The index in `level.pieces` of the cracked piece that a cell is part of, or was before it fell. */
export const pieceAt = ({ grid, pieceIndexes }: CrackedTerrain, cell: Vec3): number | undefined =>
  isCracked(grid, cell) ? pieceIndexes.get(cellIndex(grid, cell.x, cell.y, cell.z)) : undefined;

/** Turns a piece's cells to air. */
export function removePiece(grid: Grid, { cells }: Piece): void {
  for (const { x, y, z } of cells) grid.cells[cellIndex(grid, x, y, z)] = 0;
}

/** What is left of a level once those pieces have fallen. With none, it is `grid` itself. */
export function withoutPieces(grid: Grid, pieces: readonly Piece[]): Grid {
  const left = pieces.length > 0 ? copyGrid(grid) : grid;
  for (const piece of pieces) removePiece(left, piece);
  return left;
}
