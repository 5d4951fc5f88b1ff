import type { Prop } from '../../sim/level/look.ts';
import { AIR } from '../../sim/terrain/blocks.ts';
import { blockAt, cellIndex, hasColumn, type Grid } from '../../sim/terrain/grid.ts';
import { centreOf, COMPASS, raised, type Vec3 } from '../../sim/vector.ts';
import { isCube, SIDES } from '../terrain/cells.ts';
import { mixed, type Palette } from '../terrain/palette.ts';
import type { Fixture } from './props.ts';

const FACINGS = ['south', 'east', 'west', 'north'] as const;
/** Cells between one torch and the next, along a wall. */
const SPACING = 7;

/** Keeps the first offer made in each cube of `side` cells. */
function thinning(grid: Grid, side: number): (cell: Vec3) => boolean {
  const taken = new Set<number>();
  return ({ x, y, z }) => {
    const cube = cellIndex(grid, Math.floor(x / side), Math.floor(y / side), Math.floor(z / side));
    return !taken.has(cube) && Boolean(taken.add(cube));
  };
}

function* cellsOf(grid: Grid, isWanted: (x: number, y: number, z: number) => boolean): Generator<Vec3> {
  for (let y = 0; y < grid.height; y++) {
    for (let z = 0; z < grid.depth; z++) for (let x = 0; x < grid.width; x++) if (isWanted(x, y, z)) yield { x, y, z };
  }
}

/** Lantern blocks that touch the air. Neighbours share one lamp, so that a floor of them still bakes quickly. */
export function findLanterns(grid: Grid, palette: Palette): Fixture[] {
  const isLit = (x: number, y: number, z: number): boolean =>
    blockAt(grid, x, y, z).name === 'lantern' &&
    (!isCube(blockAt(grid, x, y + 1, z)) || SIDES.some((side) => !isCube(blockAt(grid, x + side.x, y, z + side.z))));
  return [...cellsOf(grid, isLit)].filter(thinning(grid, 3)).map((owner) => {
    const colour = mixed(palette.lamp, palette.tintAt(owner) ?? palette.lamp, 0.3);
    return { owner, boxes: [], lamp: { at: raised(centreOf(owner), 0.7), colour, reach: 6, halo: 1.4 } };
  });
}

/** For a level that names no props: torches and banners in turn, at head height along its walls. */
export function furnishWalls(grid: Grid): Prop[] {
  const isWall = (x: number, y: number, z: number): boolean =>
    y >= 2 && isCube(blockAt(grid, x, y, z)) && isCube(blockAt(grid, x, y - 1, z));
  const isRoomFor = { torch: thinning(grid, 4), banner: thinning(grid, 4) };
  const props: Prop[] = [];
  for (const { x, y, z } of cellsOf(grid, isWall)) {
    for (const facing of FACINGS) {
      const front = { x: x + COMPASS[facing].x, y, z: z + COMPASS[facing].z };
      const beat = (COMPASS[facing].x === 0 ? x : z) % SPACING;
      if (beat !== 2 && beat !== 5) continue;
      const isAboveFloor =
        hasColumn(grid, front.x, front.z) &&
        blockAt(grid, front.x, y, front.z) === AIR &&
        blockAt(grid, front.x, y - 1, front.z) === AIR &&
        isCube(blockAt(grid, front.x, y - 2, front.z));
      const kind = beat === 2 ? 'torch' : 'banner';
      if (isAboveFloor && isRoomFor[kind](front)) props.push({ kind, at: [x, y, z], facing });
    }
  }
  return props;
}
