import { check, checkMap, checkPoint } from '../arguments.ts';
import { clamp, type Vec3 } from './vector.ts';
import { hasVolume, shapeAt, toCells, type BlockShape, type VoxelMap } from './voxel-map.ts';

/** Every box is taken to be this much larger, so that grazing an edge counts whichever way the sums round. */
const GRAZE = 1e-7;

export const isOpaque = (block: BlockShape): boolean => block.opaque;

/**
 * How far along the segment, from 0 to 1, it first touches a block that `stops` it; `null` if it touches none.
 * Any solid block stops it, unless `stops` is given. An empty shape never does.
 */
export function raycast(
  map: VoxelMap,
  from: Vec3,
  to: Vec3,
  stops: (block: BlockShape) => boolean = hasVolume,
): number | null {
  checkMap(map);
  checkPoint('from', from);
  checkPoint('to', to);
  check(typeof stops === 'function', 'stops', 'a function');
  return raycastInCells(map, toCells(map, from), toCells(map, to), stops);
}

/**
 * The segment is clipped to each slice of x, that piece to each slice of z, and that to each box in the column.
 * The usual cell-to-cell walk picks one neighbour at a corner, and so slips between blocks that meet there.
 * @internal
 */
export function raycastInCells(
  map: VoxelMap,
  from: Vec3,
  to: Vec3,
  stops: (block: BlockShape) => boolean,
): number | null {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const dz = to.z - from.z;
  const stepX = dx < 0 ? -1 : 1;
  // Only cells inside the map are looked at, so a ray from far away costs no more than any other.
  const firstX = clamp(Math.floor(from.x - stepX * GRAZE), -1, map.width);
  const lastX = clamp(Math.floor(to.x + stepX * GRAZE), -1, map.width);
  let first = Infinity;

  for (let x = firstX; x * stepX <= lastX * stepX; x += stepX) {
    const xIn = Math.max(0, enters(from.x, dx, x, x + 1));
    const xOut = Math.min(1, leaves(from.x, dx, x, x + 1));
    if (xIn > first) break;
    if (xIn > xOut) continue;
    const lastZ = Math.min(map.depth - 1, highestCell(from.z + dz * xIn, from.z + dz * xOut));

    for (let z = Math.max(0, lowestCell(from.z + dz * xIn, from.z + dz * xOut)); z <= lastZ; z++) {
      const zIn = Math.max(xIn, enters(from.z, dz, z, z + 1));
      const zOut = Math.min(xOut, leaves(from.z, dz, z, z + 1));
      const lastY = Math.min(map.height - 1, highestCell(from.y + dy * zIn, from.y + dy * zOut));

      // One cell lower too, since a fence reaches into the cell above its own.
      for (let y = Math.max(0, lowestCell(from.y + dy * zIn, from.y + dy * zOut) - 1); y <= lastY; y++) {
        const block = shapeAt(map, x, y, z);
        if (!hasVolume(block) || !stops(block)) continue;
        const yIn = Math.max(zIn, enters(from.y, dy, y + block.bottom, y + block.top));
        const yOut = Math.min(zOut, leaves(from.y, dy, y + block.bottom, y + block.top));
        if (yIn <= yOut && yIn < first) first = yIn;
      }
    }
  }
  return first === Infinity ? null : first;
}

const lowestCell = (a: number, b: number): number => Math.floor(Math.min(a, b) - GRAZE);
const highestCell = (a: number, b: number): number => Math.floor(Math.max(a, b) + GRAZE);

/** When `start + change × t` comes into the span from `low` to `high`. */
function enters(start: number, change: number, low: number, high: number): number {
  if (change === 0) return start >= low - GRAZE && start <= high + GRAZE ? -Infinity : Infinity;
  return ((change > 0 ? low - GRAZE : high + GRAZE) - start) / change;
}

function leaves(start: number, change: number, low: number, high: number): number {
  return change === 0 ? Infinity : ((change > 0 ? high + GRAZE : low - GRAZE) - start) / change;
}
