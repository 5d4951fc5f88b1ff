import { blockAt, hasColumn } from '../../sim/index.ts';
import type { Vec3 } from '../../ai/index.ts';
import { blockBeside, isCube, cellNoise, SIDES } from '../terrain/cells.ts';
import { LAKE_HEIGHT } from '../terrain/lake.ts';
import type { LevelMesh } from '../terrain/mesher.ts';
import { mixed, WHITE } from '../terrain/palette.ts';
import { addBox, addSide, addTop, boxIn } from '../terrain/quads.ts';
import { addProp, placeProp } from './props.ts';

/** Small islands lie within this many cells of the level, at most one in each square of `PLOT` cells. */
const ISLET_MARGIN = 24;
const PLOT = 8;

/** Adds cliffs under the level's edge, and small islands with trees around it. */
export function addShore(levelMesh: LevelMesh): void {
  const { grid } = levelMesh;
  for (let z = 0; z < grid.depth; z++) {
    for (let x = 0; x < grid.width; x++) if (isCube(blockAt(grid, x, 0, z))) addCrag(levelMesh, { x, y: 0, z });
  }
  for (let z = -ISLET_MARGIN; z < grid.depth + ISLET_MARGIN; z += PLOT) {
    for (let x = -ISLET_MARGIN; x < grid.width + ISLET_MARGIN; x += PLOT) {
      const plot = { x, y: -1, z };
      const isOffshore = x < -PLOT || z < -PLOT || x > grid.width + 1 || z > grid.depth + 1;
      if (isOffshore && cellNoise(plot) < 0.3) addIslet(levelMesh, plot);
    }
  }
}

function addCrag(levelMesh: LevelMesh, cell: Vec3): void {
  const { grid, solid } = levelMesh;
  const owner = { ...cell, y: -1 };
  for (const side of SIDES) {
    if (isCube(blockBeside(grid, cell, side))) continue;
    addSide(solid, boxIn(cell, [0, LAKE_HEIGHT, 0], [1, 0, 1]), side, { tile: 'rock', colour: WHITE, owner });
    // Boulders lie only beyond the grid's sides, where nobody can try to land on one.
    const foot = { x: cell.x + side.x, y: -1, z: cell.z + side.z };
    if (hasColumn(grid, foot.x, foot.z) || cellNoise(foot) > 0.7) continue;
    const height = 0.3 + 1.5 * cellNoise(foot, 1) ** 2;
    addRock(levelMesh, foot, 1, height);
  }
}

function addRock({ solid, palette }: LevelMesh, owner: Vec3, size: number, height: number): void {
  const base = { ...owner, y: LAKE_HEIGHT };
  const isGreen = size > 1 || height > 1;
  const box = { ...boxIn(base, [0, 0, 0], [size, height, size]), taper: 1 - 0.2 / size };
  addBox(
    solid,
    box,
    { tile: 'rock', colour: WHITE, owner },
    { tile: isGreen ? 'grass' : 'rock', colour: WHITE, owner },
  );
  const foam = boxIn(base, [-0.2, 0, -0.2], [size + 0.2, 0.02 + 0.04 * cellNoise(owner, 2), size + 0.2]);
  addTop(solid, foam, {
    tile: 'plain',
    colour: mixed(palette.sky, palette.moon, 0.25),
    owner,
    isEmissive: true,
    motion: 'sway',
  });
}

function addIslet(levelMesh: LevelMesh, plot: Vec3): void {
  const roll = (salt: number, most: number): number => Math.floor(cellNoise(plot, salt) * (most + 1));
  const corner = { x: plot.x + 1 + roll(1, 2), y: -1, z: plot.z + 1 + roll(2, 2) };
  const size = 2 + roll(3, 1);
  addRock(levelMesh, corner, size, -LAKE_HEIGHT - 1 + 0.001);
  addRock(levelMesh, { ...corner, x: corner.x + size, z: corner.z + roll(4, size) }, 1, 0.3);
  addRock(levelMesh, { ...corner, x: corner.x + roll(5, size - 1), z: corner.z + size }, 1, 0.4);
  addProp(
    levelMesh,
    placeProp(levelMesh.grid, levelMesh.palette, { kind: 'pine', at: [corner.x, -2, corner.z], size: 2 }),
  );
  if (size > 2)
    addProp(
      levelMesh,
      placeProp(levelMesh.grid, levelMesh.palette, { kind: 'pine', at: [corner.x + 2, -2, corner.z + 2] }),
    );
}
