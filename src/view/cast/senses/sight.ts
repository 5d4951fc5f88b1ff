/** The floor that sentries see, cell for cell. Where their sights overlap, a cell is still drawn only once. */
import { STOREY } from '../../../sim/actors/sentry.ts';
import { cellIndex, type Grid } from '../../../sim/terrain/grid.ts';
import { cellsInSight, type Viewpoint } from '../../../sim/terrain/sight.ts';
import type { Vec3 } from '../../../sim/vector.ts';
import { FAR, floorsOf, type Patch } from './patch.ts';

/** The weakest first: a cell takes the strongest that any sentry gives it. */
const GAZES = ['next', 'watching', 'aiming'] as const;
export type Gaze = (typeof GAZES)[number];

export interface Sight {
  viewpoint: Viewpoint;
  gaze: Gaze;
}

export type SightMap = [Gaze, Patch][];

const nameOf = ({ cell, range, sight }: Viewpoint): string => `${cell.x} ${cell.y} ${cell.z} ${range} ${sight}`;

const floorsInSight = (grid: Grid, viewpoint: Viewpoint): Vec3[] =>
  cellsInSight(grid, viewpoint).flatMap(({ x, y, z }) =>
    floorsOf(grid, x, z, y - STOREY, y + STOREY).map((floor) => ({ x, y: floor, z })),
  );

function merge(grid: Grid, sights: [Gaze, Vec3[]][]): SightMap {
  const cells = new Map<number, [Gaze, Vec3]>();
  const indexOf = (x: number, y: number, z: number): number => cellIndex(grid, x, Math.floor(y), z);
  for (const gaze of GAZES) {
    for (const floor of sights.flatMap(([its, floors]) => (its === gaze ? floors : []))) {
      cells.set(indexOf(floor.x, floor.y, floor.z), [gaze, floor]);
    }
  }
  return [...cells.values()].map(([gaze, { x, y, z }]) => {
    // Only the rim of what is seen gets an edge.
    const side = (across: number, down: number): number =>
      (cells.get(indexOf(x + across, y, z + down))?.[0] ?? 'next') === 'next' ? 0 : FAR;
    const bounds: Patch['bounds'] = [x - side(-1, 0), z - side(0, -1), x + 1 + side(1, 0), z + 1 + side(0, 1)];
    return [gaze, { centre: { x: x + 0.5, y, z: z + 0.5 }, size: 1, bounds }];
  });
}

/** Sight changes only with a step, so each answer is kept until then, and a step's preview serves again after it. */
export function createSightMapper(grid: Grid): (sights: readonly Sight[]) => SightMap {
  let known = new Map<string, Vec3[]>();
  let last = { name: '', map: [] as SightMap };

  return (sights) => {
    const name = sights
      .map(({ viewpoint, gaze }) => nameOf(viewpoint) + gaze)
      .sort()
      .join();
    if (name === last.name) return last.map;
    const kept = new Map<string, Vec3[]>();
    const traced = sights.map(({ viewpoint, gaze }): [Gaze, Vec3[]] => {
      const floors = known.get(nameOf(viewpoint)) ?? floorsInSight(grid, viewpoint);
      kept.set(nameOf(viewpoint), floors);
      return [gaze, floors];
    });
    known = kept;
    last = { name, map: merge(grid, traced) };
    return last.map;
  };
}
