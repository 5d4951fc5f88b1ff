import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { Box3, MeshBasicMaterial, PerspectiveCamera, Triangle, Vector3 } from 'three';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { loadAtlas } from '../../src/view/terrain/atlas.ts';
import { TILE_SIZE, VARIANTS } from '../../src/view/terrain/tiles.ts';
import { ATLAS_FILE, paintAtlas } from '../../assets/source/textures/atlas.ts';
import { BLOCKS, createGrid, hasVolume, PROP_KINDS, type Look } from '../../src/sim/index.ts';
import { decorateLevel } from '../../src/view/decoration/decorate-level.ts';
import { ChunkedMesh, groupIntoChunks } from '../../src/view/terrain/chunks.ts';
import { sampleLight } from '../../src/view/terrain/light.ts';
import { finish } from '../../src/ai/navigation/steps.ts';
import { distanceToBlocks, distanceToQuads, eyes, maps, mesh, metres, rayTo, SEEDED, SIDE } from './drawn-terrain.ts';

const rows = (row: string, count: number): string[] => Array.from({ length: count }, () => row);

describe('the mesher', () => {
  it('shows a camera exactly the opaque boxes of any map', () => {
    const spots = fc.array(fc.record({ x: metres(SIDE), y: fc.constant(0.5), z: metres(SIDE) }), { minLength: 8 });
    fc.assert(
      fc.property(maps('....##_-*o~'), eyes, spots, (grid, eye, targets) => {
        const { solid } = mesh(grid);
        for (const ray of targets.map((target) => rayTo(eye, target))) {
          expect(distanceToQuads(ray, solid)).toBeCloseTo(distanceToBlocks(ray, grid), 3);
        }
      }),
      SEEDED,
    );
  });

  it('drops every face between two cubes, and every underside', () => {
    const { solid } = mesh(createGrid([rows('####', 4), rows('####', 4), rows('####', 4)]));
    expect(solid.vertices / 4).toBe(4 * 4 + 4 * (4 * 3));
  });

  it.each(Object.entries(BLOCKS).filter(([, block]) => hasVolume(block)))(
    'draws %s to the size of its solid box',
    (symbol, block) => {
      const { solid, clear } = mesh(createGrid([[symbol]]));
      const quads = block.name === 'glass' ? clear : solid;
      const { min, max } = new Box3().setFromArray(quads.positions.subarray(0, quads.vertices * 3));
      expect([...min, ...max]).toEqual([0, block.bottom, 0, 1, block.top, 1]);
    },
  );

  it('leaves chunks that are out of view out of the draw call', () => {
    const { solid } = mesh(createGrid([rows('#'.repeat(100), 100)]));
    const floor = new ChunkedMesh(solid, finish(groupIntoChunks(solid)), new MeshBasicMaterial(), 0);
    const quadsSeenFrom = (height: number): number => {
      const camera = new PerspectiveCamera(40, 1);
      camera.position.set(50, height, 50);
      camera.lookAt(new Vector3(50, 0, 50));
      camera.updateMatrixWorld();
      floor.cull(camera);
      return floor.object.geometry.drawRange.count / 6;
    };
    expect(quadsSeenFrom(20)).toBeGreaterThan(14 * 14);
    expect(quadsSeenFrom(20)).toBeLessThan(30 * 30);
    // The four rims face away from a camera above the middle.
    expect(quadsSeenFrom(200)).toBe(100 * 100);
  });

  it('never leaves out a quad that is in view and faces the camera', () => {
    fc.assert(
      fc.property(maps('....##_-*|'), eyes, (grid, eye) => {
        const { solid } = mesh(grid);
        const chunked = new ChunkedMesh(solid, finish(groupIntoChunks(solid)), new MeshBasicMaterial(), 0);
        const camera = new PerspectiveCamera(8);
        camera.position.copy(eye);
        camera.lookAt(1, 0, 1);
        camera.updateMatrixWorld();
        chunked.cull(camera);
        const { index, drawRange } = chunked.object.geometry;
        const drawn = new Set(index.array.subarray(0, drawRange.count));
        const missing = [];
        for (let first = 0; first < solid.vertices; first += 4) {
          const corners = [0, 1, 2].map((n) => new Vector3().fromArray(solid.positions, (first + n) * 3));
          const isFacing = new Triangle(...corners).isFrontFacing(corners[0].clone().sub(eye));
          const isInView = corners.some((corner) => [...corner.project(camera)].every((way) => Math.abs(way) < 1));
          if (isFacing && isInView && !drawn.has(first)) missing.push(first);
        }
        expect(missing).toEqual([]);
      }),
      SEEDED,
    );
  });
});

describe('the baked light', () => {
  const wall = rows('....#....', 9);
  const grid = createGrid([rows('#########', 9), wall, wall, wall]);
  const lightBeside = (look: Look, x: number): ReturnType<typeof sampleLight> =>
    sampleLight(finish(decorateLevel(grid, look, { x: 1, y: 1, z: 4 })).solid.light, x, 1.5, 4.5);

  it('warms the floor on a torch’s side of a wall, and not the other', () => {
    const look: Look = { props: [{ kind: 'torch', at: [4, 2, 4], facing: 'west' }] };
    const lit = lightBeside(look, 3.5);
    expect(lit.red).toBeGreaterThan(lit.blue);
    expect(lightBeside(look, 5.5).warmth).toBe(0);
  });

  it('casts a wall’s moon shadow to the east, and leaves it bright enough to play in', () => {
    const shadowed = lightBeside({ props: [] }, 5.5);
    expect(shadowed.green).toBeLessThan(lightBeside({ props: [] }, 2.5).green * 0.8);
    expect(shadowed.green).toBeGreaterThan(0.4);
  });

  it('hangs torches in a level that names no props', () => {
    expect(lightBeside({}, 3.5).warmth).toBeGreaterThan(0);
  });
});

describe('a level’s look', () => {
  it('gives sound geometry wherever its props and tints are put, inside the grid or out', () => {
    const far = fc.oneof(fc.integer({ min: -3, max: 9 }), fc.integer());
    const cell = fc.tuple(far, far, far);
    const looks = fc.record({
      props: fc.array(
        fc.record({ kind: fc.constantFrom(...PROP_KINDS), at: cell, size: fc.integer({ min: 1, max: 6 }) }),
      ),
      tints: fc.array(fc.record({ from: cell, to: cell, colour: fc.constant('#ff0000') })),
    });
    fc.assert(
      fc.property(maps(`........${Object.keys(BLOCKS).join('')}`), looks, (grid, look) => {
        const { solid } = finish(decorateLevel(grid, look, { x: 0, y: 1, z: 0 }));
        expect(solid.positions.every((metres) => Math.abs(metres) < 50)).toBe(true);
      }),
      { ...SEEDED, numRuns: 40 },
    );
  });
});

describe('the atlas', () => {
  it('is what its script paints, in at most 20 kB', () => {
    const file = readFileSync(ATLAS_FILE);
    expect(PNG.sync.read(file).data.equals(paintAtlas().data)).toBe(true);
    expect(file.length).toBeLessThanOrEqual(20_000);
  });

  it('is loaded texel for texel, with no canvas for a browser to add noise to', async () => {
    vi.stubGlobal('fetch', async () => new Response(readFileSync(ATLAS_FILE)));
    onTestFinished(() => void vi.unstubAllGlobals());
    const { data, width: size, depth: layers } = (await loadAtlas()).smooth.image;
    const painted = paintAtlas();
    const expected = new Uint32Array(size * size * layers).map((_, n) => {
      const [x, y, layer] = [n % size, Math.floor(n / size) % size, Math.floor(n / size / size)];
      const across = Math.floor(((layer % VARIANTS) + x / size) * TILE_SIZE);
      const down = Math.floor((Math.floor(layer / VARIANTS) + y / size) * TILE_SIZE);
      return painted.data.readUInt32LE((down * painted.width + across) * 4);
    });
    expect(Buffer.from(data.buffer).equals(Buffer.from(expected.buffer))).toBe(true);
  });
});
