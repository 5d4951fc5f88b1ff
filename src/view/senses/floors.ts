/** The floor that sight and noise are drawn on. */
import {
  blockAt,
  BODY_HEIGHT,
  CLIMB,
  groundUnder,
  hasFallen,
  isClear,
  STEP,
  topBelow,
  type Grid,
  type State,
} from '../../sim/index.ts';
import type { Vec3 } from '../../ai/index.ts';
import { distance } from '../../ai/low-level.ts';
import type { Frame } from '../layer.ts';

/** Whole columns. `east` and `south` are the first that are not in it. */
export type Extent = [west: number, north: number, east: number, south: number];

const EVERYWHERE: Extent = [-Infinity, -Infinity, Infinity, Infinity];

/** The pieces that are gone, as a key for what is kept from one frame to the next. */
export const fallenIn = (state: State): string =>
  state.falls.flatMap((fall) => (hasFallen(fall, state) ? fall.piece : [])).join();

/** The centre of each cell with room to stand, up to `reach` columns and `rise` metres from `at`, row by row. */
export function floorsAround(
  grid: Grid,
  at: Vec3,
  reach: number,
  rise: number,
  within = EVERYWHERE,
  isWanted = (_x: number, _z: number) => true,
): Vec3[] {
  const floors: Vec3[] = [];
  const [west, north] = [Math.max(0, within[0], at.x - reach), Math.max(0, within[1], at.z - reach)];
  for (let z = Math.floor(north); z < Math.min(grid.depth, within[3]) && z <= at.z + reach; z++) {
    for (let x = Math.floor(west); x < Math.min(grid.width, within[2]) && x <= at.x + reach; x++) {
      if (!isWanted(x, z)) continue;
      const under = (y: number): number => topBelow(grid, x, z, y, at.y - rise);
      for (let y = under(at.y + rise); y !== -Infinity; y = under(y - 0.01)) {
        if (isClear(grid, x, z, y, y + BODY_HEIGHT)) floors.push({ x: x + 0.5, y, z: z + 0.5 });
      }
    }
  }
  return floors;
}

/** In metres: how near the player the top of a hedge, a crate or a fence must be to be drawn on. */
const [NEAR_LEDGE, NEAR_FENCE] = [2.5, 1.5];

/** Which floors round `source` are worth drawing on. What is above both it and the player is clutter until they come near. */
export function shownFloors({ world: { grid, player }, isCutAway }: Frame, source: Vec3): (cell: Vec3) => boolean {
  const level = Math.max(source.y, groundUnder(grid, player.at, player.at.y)) + STEP;
  return (cell) => {
    const isFence = blockAt(grid, Math.floor(cell.x), Math.floor(cell.y) - 1, Math.floor(cell.z)).top > 1;
    if (cell.y > level + CLIMB || isCutAway(cell)) return false;
    return isFence ? distance(cell, player.at) < NEAR_FENCE : cell.y <= level || distance(cell, player.at) < NEAR_LEDGE;
  };
}
