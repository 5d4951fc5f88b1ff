/** In a crowd there are more sensors than can be traced in a frame. This chooses which to draw. */
import type { Vec3 } from '../../ai/index.ts';
import type { Extent } from './floors.ts';

/** A sensor that comes within this many metres of the player is always drawn: they could enter it within a second. */
export const ALWAYS_DRAWN = 4;

export interface BudgetRequest {
  /** Metres from the player to the nearest floor that it could cover, or less. */
  margin: number;
  range: number;
}

export interface Allowance {
  /** Left out if all of it is drawn. */
  within?: Extent;
  /** Below 1 for the furthest, so that they fade rather than pop. */
  opacity: number;
}

/**
 * Chooses the sensors to draw, nearest first, up to `most` sensors and `cells` cells of floor. Beyond that budget, those
 * within `ALWAYS_DRAWN` are drawn only around the player, and the others not at all.
 */
export function allocateBudget<T extends BudgetRequest>(
  requests: T[],
  player: Vec3,
  most: number,
  cells: number,
): [T, Allowance][] {
  requests.sort((a, b) => a.margin - b.margin);
  const limit = Math.max(ALWAYS_DRAWN + 1, requests[most]?.margin ?? Infinity);
  const [x, z] = [Math.floor(player.x), Math.floor(player.z)];
  const nearCount = requests.filter(({ margin }) => margin <= ALWAYS_DRAWN).length;
  const half = Math.max(ALWAYS_DRAWN, Math.floor(Math.sqrt(cells / Math.max(1, nearCount)) / 2));
  const surroundings: Extent = [x - half, z - half, x + half + 1, z + half + 1];
  let left = cells;
  return requests.flatMap((request): [T, Allowance][] => {
    const opacity = Math.min(1, limit - request.margin);
    const cost = (2 * request.range + 1) ** 2;
    if (opacity <= 0) return [];
    if (cost > left) return request.margin <= ALWAYS_DRAWN ? [[request, { opacity, within: surroundings }]] : [];
    left -= cost;
    return [[request, { opacity }]];
  });
}
