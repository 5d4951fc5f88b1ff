/** The caller's own block world, as line of sight and pathfinding read it. */
import type { Vec3 } from './vector.ts';

/** What one cell holds. */
export interface BlockShape {
  /** It is solid between these heights, in cells from the cell's floor. They are equal for an empty cell. */
  readonly bottom: number;
  /** At most 2, so a fence can reach into the cell above. */
  readonly top: number;
  /** Whether it blocks sight. Glass is solid but not opaque. */
  readonly opaque: boolean;
}

/** x runs east, y up and z south. Its functions are asked only about whole cells inside the map. */
export interface VoxelMap {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  /** Where the lowest corner of cell 0, 0, 0 is in the world. `{ x: 0, y: 0, z: 0 }` unless given. */
  readonly origin?: Vec3;
  /** The side of a cell, in metres. 1 unless given. */
  readonly cellSize?: number;
  isSolid(x: number, y: number, z: number): boolean;
  /** For slabs, fences and glass. Where it is missing or gives nothing, a solid cell is an opaque cube. */
  shapeAt?(x: number, y: number, z: number): BlockShape | undefined;
  /** What a metre costs a walker whose feet are in this cell: 1 or more, such as 2 for mud. 1 unless given. */
  costAt?(x: number, y: number, z: number): number;
  /**
   * A shortcut: whether every column within `radius` of the feet has a full block's top at their height, and two empty
   * cells over it. If so, a body there stands, fits, and meets no wall or step. If not, nothing is known.
   * @internal
   */
  isPlainFloor?(feet: Vec3, radius: number): boolean;
}

const EMPTY: BlockShape = { bottom: 0, top: 0, opaque: false };
const CUBE: BlockShape = { bottom: 0, top: 1, opaque: true };

const ZERO: Vec3 = { x: 0, y: 0, z: 0 };

export const cellSizeOf = (map: VoxelMap): number => map.cellSize ?? 1;
export const originOf = (map: VoxelMap): Vec3 => map.origin ?? ZERO;

/** From a position in the world to one in the map, measured in cells. It may give the same object back. */
export function toCells(map: VoxelMap, point: Vec3): Vec3 {
  if (!map.origin && !map.cellSize) return point;
  const [{ x, y, z }, size] = [originOf(map), cellSizeOf(map)];
  return { x: (point.x - x) / size, y: (point.y - y) / size, z: (point.z - z) / size };
}

/** The opposite of `toCells`. */
export function toMetres(map: VoxelMap, point: Vec3): Vec3 {
  if (!map.origin && !map.cellSize) return point;
  const [{ x, y, z }, size] = [originOf(map), cellSizeOf(map)];
  return { x: x + point.x * size, y: y + point.y * size, z: z + point.z * size };
}

/** The cell that holds a position. The margin is for a position on a cell's side, since 0.3 ÷ 0.1 is less than 3. */
export function cellAt(map: VoxelMap, point: Vec3): Vec3 {
  const { x, y, z } = toCells(map, point);
  return { x: Math.floor(x + 1e-9), y: Math.floor(y + 1e-9), z: Math.floor(z + 1e-9) };
}

export const hasColumn = (map: VoxelMap, x: number, z: number): boolean =>
  x >= 0 && z >= 0 && x < map.width && z < map.depth;

/** Takes whole numbers. Outside the map is empty. */
export function shapeAt(map: VoxelMap, x: number, y: number, z: number): BlockShape {
  if (y < 0 || y >= map.height || !hasColumn(map, x, z)) return EMPTY;
  return map.shapeAt?.(x, y, z) ?? (map.isSolid(x, y, z) ? CUBE : EMPTY);
}

export const hasVolume = (shape: BlockShape): boolean => shape.top > shape.bottom;
