import { AIR, blockAt, WATER, type BlockName } from '../../sim/index.ts';
import type { Vec3 } from '../../ai/index.ts';
import { raised, type Triple } from '../../ai/low-level.ts';
import { blockBeside, isCube, cellNoise, SIDES } from '../terrain/cells.ts';
import type { LevelMesh } from '../terrain/mesher.ts';
import type { Rgb } from '../terrain/palette.ts';
import { addBox, addHalo, addQuad, addTop, boxIn, UP, type Paint } from '../terrain/quads.ts';

/** The chance of a tuft on a block in the open, and at the foot of a wall. */
const TUFTS: Partial<Record<BlockName, [open: number, sheltered: number]>> = {
  grass: [0.16, 0.5],
  'mossy-stone': [0.12, 0.5],
  dirt: [0.04, 0.3],
  stone: [0, 0.16],
  paving: [0, 0.16],
  sand: [0, 0.08],
};
const BLADE: Rgb = [0.52, 0.8, 0.36];
const PETALS: readonly Rgb[] = [
  [1.3, 1.25, 1.1],
  [1.4, 1.1, 0.3],
  [1.3, 0.65, 0.8],
];
const FIREFLY: Rgb = [1.6, 1.9, 0.7];

/** Three blades in a fan, each with a front and a back. */
function addTuft({ solid }: LevelMesh, owner: Vec3, x: number, z: number): void {
  const paint: Paint = { tile: 'plain', colour: BLADE, owner, motion: 'sway' };
  for (let blade = 0; blade < 3; blade++) {
    const angle = cellNoise(owner, 5) * 6 + blade * 2.1;
    const [east, south] = [Math.cos(angle), Math.sin(angle)];
    const foot = (across: number): Triple => [
      x + east * 0.05 - south * across,
      owner.y,
      z + south * 0.05 + east * across,
    ];
    const tip: Triple = [x + east * 0.17, owner.y + 0.22 + 0.16 * cellNoise(owner, 6 + blade), z + south * 0.17];
    for (const half of [0.06, -0.06]) addQuad(solid, [foot(-half), foot(half), tip, tip], UP, paint);
  }
}

/** Grass, flowers, lily pads and fireflies. All are small, so that none looks like cover. */
export function addPlants(levelMesh: LevelMesh, cell: Vec3): void {
  const { grid, solid, halos } = levelMesh;
  const block = blockAt(grid, cell.x, cell.y, cell.z);
  const owner = raised(cell, 1);
  if (blockAt(grid, owner.x, owner.y, owner.z) !== AIR) return;
  const [east, south] = [0.2 + 0.6 * cellNoise(cell, 2), 0.2 + 0.6 * cellNoise(cell, 3)];
  const noise = cellNoise(cell, 4);

  if (block === WATER && noise < 0.14) {
    const pad = boxIn(cell, [east - 0.18, 0, south - 0.18], [east + 0.18, 0.57, south + 0.18]);
    addTop(solid, pad, { tile: 'grass', colour: [1.1, 1.2, 1], owner: cell, motion: 'sway' });
  }
  const wall = SIDES.find((side) => isCube(blockBeside(grid, owner, side)));
  if (noise < (TUFTS[block.name]?.[wall ? 1 : 0] ?? 0)) {
    addTuft(
      levelMesh,
      owner,
      cell.x + (wall?.x ? 0.5 + wall.x * 0.32 : east),
      cell.z + (wall?.z ? 0.5 + wall.z * 0.32 : south),
    );
  }
  if (block.name !== 'grass') return;
  const petal = PETALS[Math.floor((1 - noise) * 40)];
  if (petal) {
    const head = boxIn(owner, [east - 0.06, 0.04, south - 0.06], [east + 0.06, 0.13, south + 0.06]);
    addBox(solid, head, { tile: 'plain', colour: petal, owner, motion: 'sway' });
  }
  if (cellNoise(cell, 9) < 0.03) {
    addHalo(halos, [cell.x + east, owner.y + 1.1, cell.z + south], 0.19, {
      tile: 'plain',
      colour: FIREFLY,
      owner,
      motion: 'drift',
    });
  }
}
