/** Ground probes: rays up and down one column of the map. x and z are whole numbers; heights are in cells. */
import { checkMap, checkPoint } from '../arguments.ts';
import type { Vec3 } from './vector.ts';
import { hasVolume, shapeAt, toCells, toMetres, type VoxelMap } from './voxel-map.ts';

/** Heights this close together are the same height. */
export const EPSILON = 1e-6;

/** The height of the first solid top at or below a point, or `null` if there is nothing under it. */
export function probeGround(map: VoxelMap, point: Vec3): number | null {
  checkMap(map);
  checkPoint('point', point);
  const { x, y, z } = toCells(map, point);
  const top = topBelow(map, Math.floor(x), Math.floor(z), y);
  return top === -Infinity ? null : toMetres(map, { x, y: top, z }).y;
}

/** The highest solid top at or below `height`, or −Infinity if there is none down to `lowest`. */
export function topBelow(map: VoxelMap, x: number, z: number, height: number, lowest = 0): number {
  let found = -Infinity;
  // A block can be up to two cells tall, so one cell further down can still hold the highest top.
  const lastY = Math.max(0, Math.floor(lowest) - 1);
  for (let y = Math.min(map.height - 1, Math.floor(height)); y >= lastY && y + 2 > found; y--) {
    const block = shapeAt(map, x, y, z);
    const top = y + block.top;
    if (hasVolume(block) && top <= height + EPSILON && top >= lowest - EPSILON && top > found) found = top;
  }
  return found;
}

/** The underside of the lowest solid box that overlaps the span from `low` to `high`, or Infinity. */
export function bottomWithin(map: VoxelMap, x: number, z: number, low: number, high: number): number {
  for (let y = Math.floor(low) - 1; y < high; y++) {
    const block = shapeAt(map, x, y, z);
    if (hasVolume(block) && y + block.top > low + EPSILON && y + block.bottom < high - EPSILON) return y + block.bottom;
  }
  return Infinity;
}

export const isClear = (map: VoxelMap, x: number, z: number, low: number, high: number): boolean =>
  bottomWithin(map, x, z, low, high) === Infinity;
