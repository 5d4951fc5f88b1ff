import { isSolid } from '../../sim/terrain/blocks.ts';
import { blockAt, hasColumn } from '../../sim/terrain/grid.ts';
import { cellOf, type Vec3 } from '../../sim/vector.ts';
import { MERLON } from '../dressing/ledges.ts';
import { columnAt, placeOf, topOf, type Cut, type Obstacles } from './cut.ts';

/** The cut-away as it is drawn now: each column's lid glides to the height planned for it. */
export interface Lids {
  obstacles: Obstacles;
  /** Per column. `NO_LID` where nothing is cut. */
  heights: Float32Array;
  /** The columns that have a lid → seconds until it may rise. */
  lowered: Map<number, number>;
}

export const NO_LID = 1000;
/** A wall stays down this long after it was last in the way, so that it doesn't flap as the player weaves. */
const LINGER = 0.35;

export function createLids(obstacles: Obstacles): Lids {
  const { width, depth } = obstacles.grid;
  return { obstacles, heights: new Float32Array(width * depth).fill(NO_LID), lowered: new Map() };
}

/** Moves the lids toward `cut`, or puts them there if `seconds` is infinite. Says whether any moved. */
export function moveLids({ obstacles, heights, lowered }: Lids, cut: Cut, seconds: number): boolean {
  let hasMoved = false;
  for (const column of cut.keys()) if (!lowered.has(column)) lowered.set(column, LINGER);
  for (const [column, wait] of lowered) {
    const { x, z } = placeOf(obstacles.grid, column);
    const top = topOf(obstacles, x, z) + MERLON;
    const height = Math.min(heights[column] ?? top, top);
    const target = cut.get(column) ?? top;
    const isHeld = target > height && wait > seconds;
    lowered.set(column, target > height ? wait - seconds : LINGER);
    if (isHeld || (height === target && target < top)) continue;
    const gap = Math.abs(target - height);
    const stride = seconds * (6 + 10 * gap);
    const next = stride >= gap ? target : height + Math.sign(target - height) * stride;
    heights[column] = next >= top ? NO_LID : next;
    if (next >= top) lowered.delete(column);
    hasMoved = true;
  }
  return hasMoved;
}

export function lidAt({ obstacles: { grid }, heights }: Lids, x: number, z: number): number {
  return hasColumn(grid, x, z) ? (heights[columnAt(grid, x, z)] ?? NO_LID) : NO_LID;
}

/** True above a floor that is cut away. What flies or jumps in the open air above a lid is still shown. */
export function isCutAway(lids: Lids, point: Vec3): boolean {
  const { x, z } = cellOf(point);
  for (let y = Math.ceil(lidAt(lids, x, z)); y < point.y; y++) {
    if (isSolid(blockAt(lids.obstacles.grid, x, y, z))) return true;
  }
  return false;
}
