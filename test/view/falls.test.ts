import fc from 'fast-check';
import { PerspectiveCamera, Texture } from 'three';
import { describe, expect, it } from 'vitest';
import { finish } from '../../src/ai/navigation/steps.ts';
import * as sim from '../../src/sim/index.ts';
import { DRAW_ORDER } from '../../src/view/batch.ts';
import { planCut } from '../../src/view/cutaway/plan-cut.ts';
import { createHeightMap } from '../../src/view/terrain/cells.ts';
import { decorateLevel } from '../../src/view/decoration/decorate-level.ts';
import { createLightUniforms } from '../../src/view/dynamic-light.ts';
import { buildScenery } from '../../src/view/scenery.ts';
import { ChunkedMesh, groupIntoChunks } from '../../src/view/terrain/chunks.ts';
import { Falls, findPieceOf } from '../../src/view/terrain/falls.ts';
import { bakeLight, sampleLight } from '../../src/view/terrain/light.ts';
import { createPalette } from '../../src/view/terrain/palette.ts';
import { DETAIL_BYTES, MOTIONS, relightQuad } from '../../src/view/terrain/quads.ts';
import { CRACK_GLOW, TILE_SIZE, TILES } from '../../src/view/terrain/tiles.ts';
import { paintAtlas } from '../../assets/source/textures/atlas.ts';
import { findPieces, hangingFloor } from '../../src/sim/terrain/pieces.ts';
import { FLOOR, levelOf, scene } from '../scene.ts';
import { drawnScene } from './drawn-scene.ts';
import { distanceToBlocks, distanceToQuads, eyes, maps, metres, rayTo, SEEDED, SIDE } from './drawn-terrain.ts';

const CAST_EAST = { cast: { x: 1, z: 0 } };

/** A level's solid mesh, with a hanging floor in its fourth layer, and a way to show it with some of its pieces long gone. */
function meshed(grid: sim.Grid, props = []) {
  const terrain = { grid, ...findPieces(grid, sim.cellsOf(grid, '%')) };
  const floor = hangingFloor(terrain, { from: { x: 1, y: 3, z: 1 }, to: { x: 4, y: 3, z: 4 } });
  const level = { ...terrain, pieces: [...terrain.pieces, floor] } as sim.Level;
  const { solid } = finish(decorateLevel(grid, { props }, { x: 0, y: 1, z: 0 }, false, level.pieces));
  const chunks = finish(groupIntoChunks(solid, false, findPieceOf(level)));
  const falls = new Falls(level, solid.light, [new ChunkedMesh(solid, chunks, undefined, 0)]);
  /** Returns the grid as it then is. */
  function show(gone: number[]): sim.Grid {
    const state = { tick: 999, falls: gone.map((piece) => ({ piece, shakesAt: 0, fallsAt: 36 })) } as sim.State;
    falls.follow(state);
    falls.animate(state, state.tick, new Map());
    falls.relight(Infinity);
    const left = new sim.Grid(grid.width, grid.height, grid.depth);
    left.cells.set(grid.cells);
    for (const { x, y, z } of gone.flatMap((piece) => level.pieces[piece].cells))
      left.cells[sim.cellIndex(grid, x, y, z)] = 0;
    return left;
  }
  const some = (bits: number) => [...level.pieces.keys()].filter((piece) => (bits >> (piece % 30)) & 1);
  return { solid, show, some };
}

const motionsOf = ({ details, vertices }) =>
  Array.from({ length: vertices / 4 }, (_, quad) => details[quad * 4 * DETAIL_BYTES + 3]);

describe('the terrain, after any falls and rewinds', () => {
  it('has no hole in it, and nothing left of what fell', () => {
    const spots = fc.array(fc.record({ x: metres(SIDE), y: fc.constant(0.5), z: metres(SIDE) }), { minLength: 6 });
    const property = fc.property(maps('....%%%**_-'), eyes, spots, fc.nat(), fc.nat(), (grid, eye, targets, a, b) => {
      const { solid, show, some } = meshed(grid);
      show(some(a));
      const left = show(some(b));
      const drawn = { ...solid, positions: solid.positions.slice() };
      motionsOf(solid).forEach((motion, quad) => {
        // The shore and the plants are no blocks.
        const isOwned = solid.details[quad * 4 * DETAIL_BYTES + 11] > 0;
        if (motion !== MOTIONS.still || !isOwned) drawn.positions.fill(0, quad * 12, quad * 12 + 12);
      });
      // A kerb lies a few millimetres over its block.
      for (const ray of targets.map((target) => rayTo(eye, target)))
        expect(distanceToQuads(ray, drawn)).toBeCloseTo(distanceToBlocks(ray, left), 1);
    });
    fc.assert(property, { ...SEEDED, numRuns: 25 });
  });

  it('is lit as a level that never had those blocks would be', () => {
    const property = fc.property(maps('.......%%##l'), fc.nat(), fc.nat(), (grid, a, b) => {
      const { solid, show, some } = meshed(grid);
      show(some(a));
      const left = show(some(b));
      const { lamps, moonlight, skylight, lamplight } = solid.light;
      const held = lamps.filter(({ support }) => left.isSolid(support.x, support.y, support.z));
      const light = finish(bakeLight(left, createPalette(left, {}), held, 1));
      expect([moonlight, skylight, lamplight].map(String)).toEqual(
        [light.moonlight, light.skylight, light.lamplight].map(String),
      );
      const whole = { ...solid, light, details: solid.details.slice() };
      for (let first = 0; first < whole.vertices; first += 4) relightQuad(whole, first);
      expect(solid.details.filter((byte, n) => Math.abs(byte - whole.details[n]) > 1)).toHaveLength(0);
    });
    fc.assert(property, { ...SEEDED, numRuns: 25 });
  });

  it('drops a torch with its wall, and its light too, and has both back after a rewind', () => {
    const { grid } = levelOf({ plan: ['P..%...'] });
    const { solid, show } = meshed(grid, [{ kind: 'torch', at: [3, FLOOR + 1, 0], facing: 'west' }]);
    const look = (gone: number[]) => {
      show(gone);
      return [motionsOf(solid).includes(MOTIONS.flicker), sampleLight(solid.light, 2.5, FLOOR + 0.5, 0.5).warmth > 0];
    };
    expect([look([]), look([0]), look([])].map(String)).toEqual(['true,true', 'false,false', 'true,true']);
  });

  it('touches only the part round the fall', () => {
    const { grid } = levelOf({ plan: [`P${'.'.repeat(40)}%${'.'.repeat(40)}`] });
    const { solid, show } = meshed(grid);
    // A mark that lighting a quad again would wipe out.
    for (let vertex = 0; vertex < solid.vertices; vertex++) solid.details[vertex * DETAIL_BYTES + 4] = 255;
    show([0]);
    const touched = Array.from({ length: solid.vertices }, (_, vertex) => vertex)
      .filter((vertex) => solid.details[vertex * DETAIL_BYTES + 4] < 255)
      .map((vertex) => Math.abs(solid.positions[vertex * 3] - 41.5));
    expect([Math.min(...touched) < 1, Math.max(...touched) < 9]).toEqual([true, true]);
  });
});

it('stops taking a wall for cover once it has fallen, and starts again after a rewind', () => {
  const run = scene({ plan: ['...', '.P.', '%%%'] });
  const start = structuredClone(run.state);
  const atlas = { smooth: new Texture(), packed: new Texture() };
  const scenery = finish(buildScenery(run.level, atlas, createLightUniforms()));
  const camera = new PerspectiveCamera();
  camera.position.set(1.5, 25, 21);
  const look = (world: sim.World) => {
    scenery.follow(world);
    scenery.update({ x: 40, y: FLOOR, z: 1.5 }, camera, Infinity, true);
    return scenery.mayBeHidden(world.player.at, camera.position);
  };
  const before = look(run.world);
  run.run(1, { cast: { x: 0, z: 1 } });
  const after = look(run.world);
  const rewound = look(sim.resumeSimulation(run.level, start, sim.createBus(console.error)).world);
  expect([before, after, rewound]).toEqual([true, false, true]);
});

it('lifts the frame of a hanging floor that has fallen, as it would the floor', () => {
  const ring = ['#######', ...Array(5).fill('#.....#'), '#######'];
  const [floor, air] = ['#', '.'].map((sign) => Array(7).fill(sign.repeat(7)));
  const [whole, grid] = [floor, ring].map((top) => sim.createGrid([floor, air, air, air, top]));
  const obstacles = { grid, blockTops: createHeightMap(grid), propTops: () => 0 };
  const cuts = [undefined, whole].map((ceilings) =>
    planCut({ ...obstacles, ceilings }, { x: 3.5, y: 1, z: 1.5 }, { x: 3.5, y: 30, z: 20 }),
  );
  expect(cuts.map(({ size }) => size)).toEqual([0, 24]);
});

it('makes only cracks glow', () => {
  const { data, width } = paintAtlas();
  const glowing = new Set<string>();
  for (let n = 0; n < data.length; n += 4) {
    // As the terrain's shader tests it.
    if (data[n] - data[n + 2] <= 0.75 * 255) continue;
    glowing.add(`${TILES[Math.floor(n / 4 / width / TILE_SIZE)]} ${data.readUIntBE(n, 3)}`);
  }
  expect([...glowing]).toEqual([`cracked ${CRACK_GLOW}`]);
});

describe('what is about to happen', () => {
  const warnings = ({ draw, world }) => {
    const warned = [];
    draw(world, { warn: (piece, warning) => warned.push([piece, warning]) });
    return warned;
  };

  it('shows the piece that the hero’s cast would break, only while there is a charge', async () => {
    const drawn = await drawnScene({ plan: ['%..P..%..........%'] });
    drawn.player.facing = CAST_EAST.cast;
    expect(warnings(drawn)).toEqual([[1, 'aimed']]);
    drawn.play(1, CAST_EAST);
    expect(warnings(drawn)).toEqual([]);
  });

  it('shows the piece that an evoker’s line will break, before it is cast', async () => {
    const tuning = { player: { startCharges: 0 }, evoker: { spells: ['fangs'], speed: 0 } };
    const drawn = await drawnScene({ plan: ['E....P..%...'], tuning });
    drawn.until('spell:started');
    expect([warnings(drawn), drawn.state.falls]).toEqual([[[0, 'doomed']], []]);
  });

  it('holds a pinned soldier in jaws with no ring of sight, until it is free', async () => {
    const drawn = await drawnScene({ plan: ['P......S'], tuning: { soldier: { speed: 0, range: 2 } } });
    const look = (seconds: number) => {
      drawn.play(60 * seconds, CAST_EAST);
      return [drawn.count(DRAW_ORDER.models), drawn.count(DRAW_ORDER.sight) > 0];
    };
    expect([look(3), look(2)].map(String)).toEqual(['2,false', '1,true']);
  });

  it('draws a sentry’s sight through the gap that a wall leaves', async () => {
    const drawn = await drawnScene({ plan: ['P.%.T'], tuning: { sentry: { speed: 0, damage: 0, health: 99 } } });
    const westEdge = () => {
      const { attributes, drawRange } = drawn.meshes.find((mesh) => mesh.renderOrder === DRAW_ORDER.sight).geometry;
      return Math.min(...Array.from({ length: drawRange.count / 6 }, (_, quad) => attributes.near.getX(quad * 4)));
    };
    drawn.play(1);
    const before = westEdge();
    drawn.play(60, CAST_EAST);
    expect([before, westEdge()]).toEqual([3, 0]);
  });
});
