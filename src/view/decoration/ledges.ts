import { AIR, blockAt, hasColumn, hasVolume, type BlockName, type Grid } from '../../sim/index.ts';
import type { Steps, Vec2, Vec3 } from '../../ai/index.ts';
import { dot } from '../../ai/low-level.ts';
import { blockBeside, forEachCell, SIDES, type HeightMap } from '../terrain/cells.ts';
import type { LevelMesh } from '../terrain/mesher.ts';
import { dimmed, type Rgb } from '../terrain/palette.ts';
import { addBox, addTop, boxIn, type Box } from '../terrain/quads.ts';
import { paintOf } from '../terrain/skins.ts';

const MASONRY: readonly BlockName[] = ['stone', 'brick', 'mossy-stone'];
const EDGED: readonly BlockName[] = [...MASONRY, 'paving', 'tile', 'top-slab', 'bottom-slab', 'wood'];
const KERB: Rgb = [0.8, 0.79, 0.77];
const CAPSTONE: Rgb = [1.3, 1.27, 1.15];
const HEM: Rgb = [1.2, 0.9, 0.35];
/** Clear of the face beneath, and under whatever other layers draw on the floor. */
const LIFT = 0.004;
/** The shortest run of equal tops that counts as a wall, rather than as cover. */
const WALL_RUN = 5;
/** How far battlements rise over a wall. */
export const MERLON = 0.5;

function stripAlong(cell: Vec3, side: Vec2, height: number): Box {
  const band = (toward: number): [number, number] => (toward > 0 ? [0.875, 1] : toward < 0 ? [0, 0.125] : [0, 1]);
  const [[west, east], [north, south]] = [band(side.x), band(side.z)];
  return boxIn(cell, [west, height, north], [east, height + LIFT * (1 + Math.abs(side.x)), south]);
}

/**
 * A pale edge (kerb) along every drop, because from above a ledge looks like the floor below it. Carpets get one too.
 */
export function addKerbs({ grid, solid }: LevelMesh, cell: Vec3): void {
  const block = blockAt(grid, cell.x, cell.y, cell.z);
  const isCarpet = block.name === 'carpet';
  if (!isCarpet && !EDGED.includes(block.name)) return;
  const drops = SIDES.filter((side) => {
    const beside = blockBeside(grid, cell, side);
    return !hasVolume(beside) || beside.top < block.top;
  });
  // With a kerb on both sides a pillar looks like a chimney, so thin masonry gets a whole capstone.
  if (MASONRY.includes(block.name) && drops.some((a) => drops.some((b) => dot(a, b) < 0))) {
    addTop(solid, boxIn(cell, [0, 1, 0], [1, 1 + LIFT, 1]), { tile: 'coping', colour: CAPSTONE, owner: cell });
    return;
  }
  for (const side of drops) {
    addTop(solid, stripAlong(cell, side, block.top), { tile: 'plain', colour: isCarpet ? HEM : KERB, owner: cell });
  }
}

/** The columns whose tops can be walked, jumped or dropped onto from a start. */
function findReachable(grid: Grid, heightMap: HeightMap, start: Vec2): Set<number> {
  const reachable = new Set([start.z * grid.width + start.x]);
  for (const column of reachable) {
    const [x, z] = [column % grid.width, Math.floor(column / grid.width)];
    for (const side of SIDES) {
      const [nextX, nextZ] = [x + side.x, z + side.z];
      if (hasColumn(grid, nextX, nextZ) && heightMap(nextX, nextZ) <= heightMap(x, z) + 1)
        reachable.add(nextZ * grid.width + nextX);
    }
  }
  return reachable;
}

/** Battlements aren't solid, so they are put only on long walls that the player can't climb, and where no prop is. */
export function* addBattlements(
  { grid, palette, solid }: LevelMesh,
  heightMap: HeightMap,
  start: Vec2,
  propTops: HeightMap,
): Steps<void> {
  const reachable = findReachable(grid, heightMap, start);
  for (let z = 0; z < grid.depth; z++) {
    yield z / grid.depth;
    for (let x = z % 2; x < grid.width; x += 2) {
      const top = heightMap(x, z);
      const block = blockAt(grid, x, Math.ceil(top) - 1, z);
      if (!MASONRY.includes(block.name) || reachable.has(z * grid.width + x) || propTops(x, z) > top) continue;
      const run = ({ x: east, z: south }: Vec2): number => {
        let cells = 1;
        while (cells < WALL_RUN && heightMap(x + east * cells, z + south * cells) === top) cells++;
        return cells;
      };
      const isLong = SIDES.some((side) => run(side) + run({ x: -side.x, z: -side.z }) > WALL_RUN);
      const isEdge = SIDES.some((side) => heightMap(x + side.x, z + side.z) <= top - 2);
      if (!isLong || !isEdge) continue;
      const owner = { x, y: top, z };
      const paint = { ...paintOf(palette, block, { x, y: top - 1, z }, 'side'), owner };
      addBox(solid, boxIn(owner, [0.06, 0, 0.06], [0.94, MERLON, 0.94]), paint, {
        ...paint,
        tile: 'coping',
        colour: dimmed(paint.colour, 1.25),
      });
    }
  }
}

/** Visits every block with nothing standing on it but air or water. */
export const forEachSurface = (grid: Grid, visit: (cell: Vec3) => void): Steps<void> =>
  forEachCell(grid, (x, y, z) => {
    if (blockAt(grid, x, y, z) !== AIR && !hasVolume(blockAt(grid, x, y + 1, z))) visit({ x, y, z });
  });
