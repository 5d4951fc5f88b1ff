/** Field of view (FOV) on a grid, as in roguelikes: the cells that can be seen from one cell. */
import { check, checkMap, checkPoint, isAtLeast, isObject } from '../arguments.ts';
import { isOpaque, raycastInCells } from '../spatial/raycast.ts';
import type { Vec3 } from '../spatial/vector.ts';
import { cellAt, cellSizeOf, hasColumn, toMetres, type VoxelMap } from '../spatial/voxel-map.ts';
import { checkHeight, EYE_HEIGHT } from './line-of-sight.ts';

/** `field` is every cell on a clear line. `rays` is the classic eight straight lines, blind in between. */
export type SightKind = 'field' | 'rays';

export interface Viewpoint {
  /** Any position in the cell that the viewer's feet are in. */
  cell: Vec3;
  /** In metres, along each axis. */
  range: number;
  /** `field` unless given. */
  sight?: SightKind;
  /** In metres above the cell's floor. It looks for others at the same height, unless told theirs. 1.6 unless given. */
  eyeHeight?: number;
}

/**
 * Whether the column x, z is in sight, on the viewpoint's floor.
 * Each cell gets a line of its own, so sight is symmetric, and unlike shadowcasting it can't leak through a diagonal wall.
 */
export function seesCell(map: VoxelMap, viewpoint: Viewpoint, x: number, z: number, headHeight?: number): boolean {
  const { range, sight, eyeHeight = EYE_HEIGHT } = viewpoint;
  const [cell, size] = [cellAt(map, viewpoint.cell), cellSizeOf(map)];
  const across = Math.abs(x - cell.x);
  const down = Math.abs(z - cell.z);
  if (Math.max(across, down) > reachInCells(map, range) || !hasColumn(map, x, z)) return false;
  if (sight === 'rays' && across !== 0 && down !== 0 && across !== down) return false;
  const eyes = { x: cell.x + 0.5, y: cell.y + eyeHeight / size, z: cell.z + 0.5 };
  const head = { x: x + 0.5, y: cell.y + (headHeight ?? eyeHeight) / size, z: z + 0.5 };
  return raycastInCells(map, eyes, head, isOpaque) === null;
}

const reachInCells = (map: VoxelMap, metres: number): number => Math.floor(metres / cellSizeOf(map) + 1e-9);

/** The lowest corner of every cell in sight, on the viewpoint's floor. */
export function fieldOfView(map: VoxelMap, viewpoint: Viewpoint): Vec3[] {
  checkMap(map);
  checkViewpoint('viewpoint', viewpoint);
  const [cell, reach] = [cellAt(map, viewpoint.cell), reachInCells(map, viewpoint.range)];
  const seen: Vec3[] = [];
  for (let z = Math.max(0, cell.z - reach); z <= Math.min(map.depth - 1, cell.z + reach); z++) {
    for (let x = Math.max(0, cell.x - reach); x <= Math.min(map.width - 1, cell.x + reach); x++) {
      if (seesCell(map, viewpoint, x, z)) seen.push(toMetres(map, { x, y: cell.y, z }));
    }
  }
  return seen;
}

export function checkViewpoint(name: string, viewpoint: Viewpoint): void {
  check(isObject(viewpoint), name, 'an object with cell and range');
  checkPoint(`${name}.cell`, viewpoint.cell);
  check(isAtLeast(0, viewpoint.range), `${name}.range`, 'a number of 0 or more');
  checkHeight(`${name}.eyeHeight`, viewpoint.eyeHeight);
  check([undefined, 'field', 'rays'].includes(viewpoint.sight), `${name}.sight`, '"field" or "rays"');
}
