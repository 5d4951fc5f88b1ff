import { AIR, blockAt, BLOCKS, WATER, type Grid, type KnownBlock } from '../../sim/index.ts';
import type { Steps, Vec3 } from '../../ai/index.ts';
import { blockBeside, forEachCell, isCube, SIDES } from './cells.ts';
import type { Light } from './light.ts';
import type { Palette } from './palette.ts';
import {
  addBox,
  addSide,
  addTop,
  addUnderside,
  boxIn,
  createQuads,
  type Box,
  type Paint,
  type Quads,
} from './quads.ts';
import { paintOf } from './skins.ts';

/** A level's quads: one list for each render pass. */
export interface LevelMesh {
  /** Without the pieces that can fall, so that every face behind them is there when they do. */
  grid: Grid;
  palette: Palette;
  solid: Quads;
  /** Glass and water. */
  clear: Quads;
  halos: Quads;
}

/** Knee deep, so that an actor in the water can still be seen. */
export const WATER_DEPTH = 0.55;
const FOOTING = 0.375;

export const createLevelMesh = (grid: Grid, palette: Palette, light: Light): LevelMesh => ({
  grid,
  palette,
  solid: createQuads(light),
  clear: createQuads(light),
  halos: createQuads(light),
});

const isClear = (block: KnownBlock): boolean => block === WATER || block.name === 'glass';

/** Glass against glass and water against water merge into one body, like slab against slab. */
export const hidesSide = (block: KnownBlock, beside: KnownBlock): boolean => isCube(beside) || beside === block;

export function hidesTop(block: KnownBlock, above: KnownBlock): boolean {
  if (isClear(block) && above === block) return true;
  return block.top === 1 && above.bottom === 0 && (above.opaque || above.name === 'carpet');
}

export function solidBox(block: KnownBlock, cell: Vec3): Box {
  return boxIn(cell, [0, block.bottom, 0], [1, block.top, 1]);
}

/** Adds each face of each block that can be seen from somewhere above. */
export const meshBlocks = (levelMesh: LevelMesh): Steps<void> =>
  forEachCell(levelMesh.grid, (x, y, z) => {
    const block = blockAt(levelMesh.grid, x, y, z);
    if (block !== AIR) addBlock(levelMesh, block, { x, y, z });
  });

/** A cube that can fall has all six faces, since it tumbles. */
export function addLooseBlock(levelMesh: LevelMesh, cell: Vec3): void {
  const block = blockAt(levelMesh.grid, cell.x, cell.y, cell.z);
  if (!isCube(block)) return addBlock(levelMesh, block, cell);
  const paintOn = (face: 'top' | 'side'): Paint => paintOf(levelMesh.palette, block, cell, face);
  addBox(levelMesh.solid, solidBox(block, cell), paintOn('side'), paintOn('top'));
  addUnderside(levelMesh.solid, solidBox(block, cell), paintOn('side'));
}

function addBlock(levelMesh: LevelMesh, block: KnownBlock, cell: Vec3): void {
  if (block.name === 'fence') return addFence(levelMesh, block, cell);
  const { grid, palette } = levelMesh;
  const quads = isClear(block) ? levelMesh.clear : levelMesh.solid;
  const above = blockAt(grid, cell.x, cell.y + 1, cell.z);
  const box = (): Box =>
    block === WATER ? boxIn(cell, [0, 0, 0], [1, above === WATER ? 1 : WATER_DEPTH, 1]) : solidBox(block, cell);
  if (!hidesTop(block, above)) addTop(quads, box(), paintOf(palette, block, cell, 'top'));
  for (const side of SIDES) {
    if (hidesSide(block, blockBeside(grid, cell, side))) continue;
    addSide(quads, box(), side, paintOf(palette, block, cell, 'side'));
  }
}

/** A fence stops walkers at the very edge of its cell, so its rails stand on a footing that fills the cell. */
function addFence({ grid, palette, solid }: LevelMesh, fence: KnownBlock, cell: Vec3): void {
  const wood = paintOf(palette, fence, cell, 'side');
  const stone = paintOf(palette, BLOCKS['#'], cell, 'side');
  const footing = boxIn(cell, [0, 0, 0], [1, FOOTING, 1]);
  addTop(solid, footing, { ...stone, tile: 'coping' });
  addBox(solid, boxIn(cell, [0.33, FOOTING, 0.33], [0.67, fence.top, 0.67]), { ...wood, tile: 'bark' }, wood);
  const reach = (toward: number): [number, number] => (toward > 0 ? [0.67, 1] : toward < 0 ? [0, 0.33] : [0.43, 0.57]);
  for (const side of SIDES) {
    if (!hidesSide(fence, blockBeside(grid, cell, side))) {
      addSide(solid, footing, side, stone);
      continue;
    }
    const [[west, east], [north, south]] = [reach(side.x), reach(side.z)];
    for (const y of [0.65, 1.15]) addBox(solid, boxIn(cell, [west, y, north], [east, y + 0.2, south]), wood);
  }
}
