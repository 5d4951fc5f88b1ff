import { withoutPieces, hasColumn, type Grid, type Look, type Piece, type Prop } from '../../sim/index.ts';
import type { Steps, Vec3 } from '../../ai/index.ts';
import { asPart, forEachInSteps } from '../../ai/low-level.ts';
import { createHeightMap, type HeightMap } from '../terrain/cells.ts';
import { bakeLight } from '../terrain/light.ts';
import { addLooseBlock, createLevelMesh, meshBlocks, type LevelMesh } from '../terrain/mesher.ts';
import { createPalette } from '../terrain/palette.ts';
import { findLanterns, defaultWallProps } from './lamps.ts';
import { addBattlements, addKerbs, forEachSurface } from './ledges.ts';
import { addPlants } from './plants.ts';
import { addProp, placeProp, type PlacedProp } from './props.ts';
import { addShore } from './shore.ts';

export interface DecoratedLevel extends LevelMesh {
  /** How high blocks and props reach in each column. A statue hides the player as a wall does. */
  blockTops: HeightMap;
  propTops: HeightMap;
}

/** All that stands still in a level, lit and ready to draw. `start` is the player's cell. */
export function* decorateLevel(
  grid: Grid,
  look: Look,
  start: Vec3,
  isDark = false,
  pieces: readonly Piece[] = [],
): Steps<DecoratedLevel> {
  const fixed = withoutPieces(grid, pieces);
  const palette = createPalette(grid, look, isDark);
  const props =
    look.props ?? (yield* asPart(defaultWallProps(fixed), 0, 0.03)).filter(({ kind }) => !isDark || kind !== 'torch');
  const placedProps: PlacedProp[] = [];
  const place = (prop: Prop): void => {
    const [x, y, z] = prop.at;
    if (hasColumn(grid, x, z) && y >= 0 && y < grid.height) placedProps.push(placeProp(grid, palette, prop));
  };
  yield* asPart(
    forEachInSteps(props.length, (n) => place(props[n]!), 1),
    0.03,
    0.05,
  );
  for (const lantern of yield* asPart(findLanterns(grid, fixed, palette), 0.05, 0.08)) placedProps.push(lantern);
  const lamps = isDark ? [] : placedProps.flatMap((placed) => placed.lamp ?? []);
  const levelMesh = createLevelMesh(
    fixed,
    palette,
    yield* asPart(bakeLight(grid, palette, lamps, start.y), 0.08, 0.25),
  );
  const [blockTops, propTops] = [createHeightMap(grid), measureProps(grid, placedProps)];

  const trim = (cell: Vec3): void => {
    addKerbs(levelMesh, cell);
    addPlants(levelMesh, cell);
  };
  yield* asPart(meshBlocks(levelMesh), 0.25, 0.7);
  yield* asPart(forEachSurface(fixed, trim), 0.7, 0.78);
  const [loose, whole] = [pieces.flatMap(({ cells }) => cells), { ...levelMesh, grid }];
  yield* asPart(
    forEachInSteps(loose.length, (n) => addLooseBlock(whole, loose[n]!), 256),
    0.78,
    0.8,
  );
  yield* asPart(addBattlements(levelMesh, blockTops, start, propTops), 0.8, 0.85);
  const addPlaced = (n: number): void => addProp(levelMesh, placedProps[n]!);
  yield* asPart(forEachInSteps(placedProps.length, addPlaced, 1), 0.85, 1);
  addShore(levelMesh);
  return { ...levelMesh, blockTops, propTops };
}

function measureProps(grid: Grid, placedProps: readonly PlacedProp[]): HeightMap {
  const tops = new Float32Array(grid.width * grid.depth);
  // A part that only just enters a column, such as a torch, doesn't count for it.
  const lean = 0.45;
  for (const { box } of placedProps.flatMap((placed) => placed.boxes)) {
    for (let z = Math.floor(box.from[2] + lean); z < box.to[2] - lean; z++) {
      for (let x = Math.floor(box.from[0] + lean); x < box.to[0] - lean; x++) {
        if (hasColumn(grid, x, z)) tops[z * grid.width + x] = Math.max(tops[z * grid.width + x] ?? 0, box.to[1]);
      }
    }
  }
  return (x, z) => (hasColumn(grid, x, z) ? (tops[z * grid.width + x] ?? 0) : 0);
}
