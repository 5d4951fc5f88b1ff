import type { Vec3 } from './vector.ts';
import { cellAt, type VoxelMap } from './voxel-map.ts';

/** A box of whole cells, such as the zone that a guard keeps to: from the cell that holds one position, to the cell that holds another. */
export interface CellBox {
  /** The lower corner on every axis. */
  from: Vec3;
  to: Vec3;
}

/** The same box, with its corners as the map's cell numbers. */
export const boxInCells = (map: VoxelMap, box: CellBox | null | undefined): CellBox | null =>
  box ? { from: cellAt(map, box.from), to: cellAt(map, box.to) } : null;

/** Whether a point is inside the zone, both measured in cells. With no zone, every point is. */
export const zoneHolds = (zone: CellBox | null, { x, y, z }: Vec3): boolean =>
  !zone ||
  (x >= zone.from.x &&
    x < zone.to.x + 1 &&
    z >= zone.from.z &&
    z < zone.to.z + 1 &&
    y >= zone.from.y &&
    y < zone.to.y + 1);

/** How high feet can rise and still be in it. */
export const highestIn = (zone: CellBox | null): number => (zone ? zone.to.y + 0.99 : Infinity);
