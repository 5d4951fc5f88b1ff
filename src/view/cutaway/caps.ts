import { blockAt, type Grid } from '../../sim/index.ts';
import { SIDES } from '../terrain/cells.ts';
import type { Light } from '../terrain/light.ts';
import { hidesSide, hidesTop, solidBox } from '../terrain/mesher.ts';
import { dimmed, WHITE, type Palette } from '../terrain/palette.ts';
import { addSide, addTop, createQuads, type Quads } from '../terrain/quads.ts';
import { paintOf } from '../terrain/skins.ts';
import { placeOf } from './cut.ts';
import { cutHeightAt, type Cutaway } from './cutaway.ts';

/** The faces that the mesher skipped as hidden and that the cut-away has exposed, so that nothing looks hollow. `grid` is the one that was meshed. */
export function meshCaps(cutaway: Cutaway, palette: Palette, light: Light, grid: Grid): Quads {
  const caps = createQuads(light);
  for (const column of cutaway.lowered.keys()) {
    const { x, z } = placeOf(grid, column);
    const cutHeight = cutHeightAt(cutaway, x, z);

    const stump = { x, y: Math.ceil(cutHeight) - 1, z };
    const block = blockAt(grid, x, stump.y, z);
    if (block.opaque && hidesTop(block, blockAt(grid, x, stump.y + 1, z))) {
      // No light was baked inside blocks, so caps are emissive.
      addTop(caps, solidBox(block, stump), { tile: 'cut', colour: WHITE, owner: stump, isEmissive: true });
    }

    for (const side of SIDES) {
      const [besideX, besideZ] = [x - side.x, z - side.z];
      const end = Math.min(grid.height, cutHeightAt(cutaway, besideX, besideZ));
      if (end <= cutHeight) continue;
      for (let y = Math.floor(cutHeight); y < end; y++) {
        const cell = { x: besideX, y, z: besideZ };
        const exposed = blockAt(grid, besideX, y, besideZ);
        if (!exposed.opaque || !hidesSide(exposed, blockAt(grid, x, y, z))) continue;
        const paint = paintOf(palette, exposed, cell, 'side');
        addSide(caps, solidBox(exposed, cell), side, {
          ...paint,
          colour: dimmed(palette.moon, 0.55),
          isEmissive: true,
        });
      }
    }
  }
  return caps;
}
