import type { Look } from '../../sim/level/look.ts';
import { hasColumn, type Grid } from '../../sim/terrain/grid.ts';
import type { Vec3 } from '../../sim/vector.ts';
import { measureSkyline, type Skyline } from '../terrain/cells.ts';
import { bakeLight } from '../terrain/light.ts';
import { createSite, meshBlocks, type Site } from '../terrain/mesher.ts';
import { createPalette } from '../terrain/palette.ts';
import { findLanterns, furnishWalls } from './lamps.ts';
import { addBattlements, addKerbs, surfacesOf } from './ledges.ts';
import { addPlants } from './plants.ts';
import { addFixture, placeProp, type Fixture } from './props.ts';
import { addShore } from './shore.ts';

export interface DressedLevel extends Site {
  /** How high blocks and props reach in each column. A statue hides the player as a wall does. */
  blockTops: Skyline;
  propTops: Skyline;
}

/** All that stands still in a level, lit and ready to draw. `start` is the player's cell. */
export function dressLevel(grid: Grid, look: Look, start: Vec3): DressedLevel {
  const palette = createPalette(grid, look);
  const props = (look.props ?? furnishWalls(grid)).filter(
    ({ at: [x, y, z] }) => hasColumn(grid, x, z) && y >= 0 && y < grid.height,
  );
  const fixtures = [...props.map((prop) => placeProp(grid, palette, prop)), ...findLanterns(grid, palette)];
  const lamps = fixtures.flatMap((fixture) => fixture.lamp ?? []);
  const site = createSite(grid, palette, bakeLight(grid, palette, lamps, start.y));
  const [blockTops, propTops] = [measureSkyline(grid), measureProps(grid, fixtures)];

  meshBlocks(site);
  for (const cell of surfacesOf(grid)) {
    addKerbs(site, cell);
    addPlants(site, cell);
  }
  addBattlements(site, blockTops, start, propTops);
  for (const fixture of fixtures) addFixture(site, fixture);
  addShore(site);
  return { ...site, blockTops, propTops };
}

function measureProps(grid: Grid, fixtures: readonly Fixture[]): Skyline {
  const tops = new Float32Array(grid.width * grid.depth);
  // What only leans into a column, as a torch or an eave does, doesn't count for it.
  const lean = 0.45;
  for (const { box } of fixtures.flatMap((fixture) => fixture.boxes)) {
    for (let z = Math.floor(box.from[2] + lean); z < box.to[2] - lean; z++) {
      for (let x = Math.floor(box.from[0] + lean); x < box.to[0] - lean; x++) {
        if (hasColumn(grid, x, z)) tops[z * grid.width + x] = Math.max(tops[z * grid.width + x] ?? 0, box.to[1]);
      }
    }
  }
  return (x, z) => (hasColumn(grid, x, z) ? (tops[z * grid.width + x] ?? 0) : 0);
}
