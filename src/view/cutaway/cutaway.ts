import { blockAt, hasColumn, hasVolume } from '../../sim/index.ts';
import type { Vec3 } from '../../ai/index.ts';
import { approach, cellOf, COMPASS, raised, toward } from '../../ai/low-level.ts';
import { MERLON } from '../decoration/ledges.ts';
import { columnAt, placeOf, topOf, type Cut, type Obstacles } from './cut.ts';

/** The cut-away as it is drawn now. Each column's cut height moves smoothly toward the planned one. */
export interface Cutaway {
  obstacles: Obstacles;
  /** Per column. `NOT_CUT` where nothing is cut. */
  heights: Float32Array;
  /** The columns that are cut → seconds until each may rise again. */
  lowered: Map<number, number>;
}

export const NOT_CUT = 1000;
/** Seconds that a wall stays down after it last hid the player, so that it doesn't flicker as they move. */
const RISE_DELAY = 0.35;

export function createCutaway(obstacles: Obstacles): Cutaway {
  const { width, depth } = obstacles.grid;
  return { obstacles, heights: new Float32Array(width * depth).fill(NOT_CUT), lowered: new Map() };
}

/** Moves the heights toward `cut`, or sets them at once if `seconds` is infinite. Returns whether any moved. */
export function updateCutaway({ obstacles, heights, lowered }: Cutaway, cut: Cut, seconds: number): boolean {
  let hasMoved = false;
  for (const column of cut.keys()) if (!lowered.has(column)) lowered.set(column, RISE_DELAY);
  for (const [column, wait] of lowered) {
    const { x, z } = placeOf(obstacles.grid, column);
    const top = topOf(obstacles, x, z) + MERLON;
    const height = Math.min(heights[column] ?? top, top);
    const target = cut.get(column) ?? top;
    const isHeld = target > height && wait > seconds;
    lowered.set(column, target > height ? wait - seconds : RISE_DELAY);
    if (isHeld || (height === target && target < top)) continue;
    const gap = Math.abs(target - height);
    const stride = seconds * (6 + 10 * gap);
    const next = stride >= gap ? target : height + Math.sign(target - height) * stride;
    heights[column] = next >= top ? NOT_CUT : next;
    if (next >= top) lowered.delete(column);
    hasMoved = true;
  }
  return hasMoved;
}

export function cutHeightAt({ obstacles: { grid }, heights }: Cutaway, x: number, z: number): number {
  return hasColumn(grid, x, z) ? (heights[columnAt(grid, x, z)] ?? NOT_CUT) : NOT_CUT;
}

/** True above a floor that is cut away. What flies or jumps in the open air above a cut wall is still shown. */
export function isCutAway(cutaway: Cutaway, point: Vec3): boolean {
  const { x, z } = cellOf(point);
  for (let y = Math.ceil(cutHeightAt(cutaway, x, z)); y < point.y; y++) {
    if (hasVolume(blockAt(cutaway.obstacles.grid, x, y, z))) return true;
  }
  return false;
}

/** In metres: the step between the points that `mayBeHidden` tests, how far it looks, and half a model's width. */
const PROBE = { stride: 0.4, reach: 16, side: 0.35 };

/** Whether uncut terrain may come between an actor and the camera. When in doubt, it answers yes. */
export function mayBeHidden(cutaway: Cutaway, feet: Vec3, eye: Vec3): boolean {
  const back = toward(feet, eye, COMPASS.south);
  const knees = raised(feet, MERLON + 0.2);
  for (let metres = 0; metres < PROBE.reach; metres += PROBE.stride) {
    const { x, y, z } = approach(knees, eye, metres);
    for (const side of [-PROBE.side, PROBE.side]) {
      const [east, south] = [Math.floor(x + back.z * side), Math.floor(z - back.x * side)];
      if (y < Math.min(topOf(cutaway.obstacles, east, south) + MERLON, cutHeightAt(cutaway, east, south))) return true;
    }
  }
  return false;
}
