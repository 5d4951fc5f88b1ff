import { AIR, blockAt, BLOCKS, cellIndex, hasColumn, type Grid, type Prop } from '../../sim/index.ts';
import type { Steps, Vec3 } from '../../ai/index.ts';
import { centreOf, COMPASS, raised } from '../../ai/low-level.ts';
import { blockBeside, forEachCell, isCube, SIDES } from '../terrain/cells.ts';
import { mixed, type Palette } from '../terrain/palette.ts';
import { boxIn } from '../terrain/quads.ts';
import { paintOf } from '../terrain/skins.ts';
import type { PlacedProp } from './props.ts';

const FACINGS = ['south', 'east', 'west', 'north'] as const;
/** Cells between one torch and the next, along a wall. */
const SPACING = 7;
/** In metres. */
const JUT = 0.35;

/** Returns a test that is true only for the first cell asked about in each cube of `side` cells. */
function onePerCube(grid: Grid, side: number): (cell: Vec3) => boolean {
  const taken = new Set<number>();
  return ({ x, y, z }) => {
    const cube = cellIndex(grid, Math.floor(x / side), Math.floor(y / side), Math.floor(z / side));
    return !taken.has(cube) && Boolean(taken.add(cube));
  };
}

/** Lantern blocks that touch the air, or will when all but the `fixed` blocks have fallen. Neighbours share one lamp, so that a floor of them still bakes quickly. */
export function* findLanterns(grid: Grid, fixed: Grid, palette: Palette): Steps<PlacedProp[]> {
  const isRoomFor = onePerCube(grid, 3);
  const lanterns: PlacedProp[] = [];
  yield* forEachCell(grid, (x, y, z) => {
    if (blockAt(grid, x, y, z).name !== 'lantern') return;
    const owner = { x, y, z };
    const isBuried =
      isCube(blockAt(fixed, x, y + 1, z)) && SIDES.every((side) => isCube(blockBeside(fixed, owner, side)));
    if (isBuried) return;
    // Seen from above, a lantern that is set in a wall would be a sliver, so it juts out.
    const jutting = isCube(blockAt(grid, x, y + 1, z))
      ? SIDES.filter((side) => blockBeside(grid, owner, side) === AIR)
      : [];
    const paint = { ...paintOf(palette, BLOCKS.l, owner, 'side'), fitted: true };
    const span = (toward: number): [number, number] =>
      toward > 0 ? [1, 1 + JUT] : toward < 0 ? [-JUT, 0] : [0.1, 0.9];
    const boxes = jutting.map((side) => {
      const [[west, east], [north, south]] = [span(side.x), span(side.z)];
      return { box: boxIn(owner, [west, 0.2, north], [east, 1, south]), paint };
    });
    const colour = mixed(palette.lamp, palette.tintAt(owner) ?? palette.lamp, 0.3);
    const lamp = { at: raised(centreOf(owner), 0.7), colour, reach: 6, halo: 1.4, support: owner };
    lanterns.push({ owner, boxes, ...(isRoomFor(owner) && { lamp }) });
  });
  return lanterns;
}

/** For a level that names no props: torches and banners in turn, at head height along its walls. */
export function* defaultWallProps(grid: Grid): Steps<Prop[]> {
  const isRoomFor = { torch: onePerCube(grid, 4), banner: onePerCube(grid, 4) };
  const props: Prop[] = [];
  yield* forEachCell(grid, (x, y, z) => {
    if (y < 2 || !isCube(blockAt(grid, x, y, z)) || !isCube(blockAt(grid, x, y - 1, z))) return;
    for (const facing of FACINGS) {
      const beat = (COMPASS[facing].x === 0 ? x : z) % SPACING;
      if (beat !== 2 && beat !== 5) continue;
      const front = { x: x + COMPASS[facing].x, y, z: z + COMPASS[facing].z };
      const isAboveFloor =
        hasColumn(grid, front.x, front.z) &&
        blockAt(grid, front.x, y, front.z) === AIR &&
        blockAt(grid, front.x, y - 1, front.z) === AIR &&
        isCube(blockAt(grid, front.x, y - 2, front.z));
      const kind = beat === 2 ? 'torch' : 'banner';
      if (isAboveFloor && isRoomFor[kind](front)) props.push({ kind, at: [x, y, z], facing });
    }
  });
  return props;
}
