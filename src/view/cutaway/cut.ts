import { hasColumn, type Grid } from '../../sim/index.ts';
import type { Vec2 } from '../../ai/index.ts';
import type { HeightMap } from '../terrain/cells.ts';

/** Column → the whole height above which it is cut away. Columns left standing aren't listed. */
export type Cut = Map<number, number>;

/** All that can hide the player. */
export interface Obstacles {
  grid: Grid;
  blockTops: HeightMap;
  propTops: HeightMap;
  /** The blocks to look for ceilings in, if not `grid`. The frame of a floor that has fallen is lifted as it was. */
  ceilings?: Grid;
}

export const topOf = ({ blockTops, propTops }: Obstacles, x: number, z: number): number =>
  Math.max(blockTops(x, z), propTops(x, z));

export const columnAt = (grid: Grid, x: number, z: number): number => z * grid.width + x;
export const placeOf = (grid: Grid, column: number): Vec2 => ({
  x: column % grid.width,
  z: Math.floor(column / grid.width),
});

// prettier-ignore
const AROUND = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [1, -1], [-1, 1], [-1, -1]] as const;

/**
 * Grows a cut by up to `steps` columns each way. `heightFor` gives a neighbour's cut height, or nothing to leave it.
 */
export function growCut(
  grid: Grid,
  seeds: Cut,
  steps: number,
  heightFor: (x: number, z: number, besideHeight: number) => number | undefined,
): Cut {
  const cut = new Map(seeds);
  let rim = [...seeds];
  for (let step = 0; step < steps && rim.length > 0; step++) {
    const next: typeof rim = [];
    for (const [column, besideHeight] of rim) {
      const from = placeOf(grid, column);
      for (const [east, south] of AROUND) {
        const [x, z] = [from.x + east, from.z + south];
        if (!hasColumn(grid, x, z) || cut.has(columnAt(grid, x, z))) continue;
        const cutHeight = heightFor(x, z, besideHeight);
        if (cutHeight === undefined) continue;
        cut.set(columnAt(grid, x, z), cutHeight);
        next.push([columnAt(grid, x, z), cutHeight]);
      }
    }
    rim = next;
  }
  return cut;
}

/** Adds `more` to `cut`, keeping the lower height of each column. */
export function mergeCut(cut: Cut, more: Cut): void {
  for (const [column, cutHeight] of more) cut.set(column, Math.min(cutHeight, cut.get(column) ?? cutHeight));
}

/** Cuts every column at the same height. */
export function sliceOf(obstacles: Obstacles, cutHeight: number): Cut {
  const { grid } = obstacles;
  const cut: Cut = new Map();
  for (let z = 0; z < grid.depth; z++) {
    for (let x = 0; x < grid.width; x++)
      if (topOf(obstacles, x, z) > cutHeight) cut.set(columnAt(grid, x, z), cutHeight);
  }
  return cut;
}
