/** Random maps, and slow but obvious ways to ask what a line of sight meets in them and in their meshes. */
import fc from 'fast-check';
import { Box3, Ray, Vector3 } from 'three';
import { blockAt, createGrid, type Grid } from '../../src/sim/index.ts';
import type { Vec3 } from '../../src/ai/spatial/vector.ts';
import { bakeLight } from '../../src/view/terrain/light.ts';
import { createLevelMesh, meshBlocks, type LevelMesh } from '../../src/view/terrain/mesher.ts';
import { createPalette } from '../../src/view/terrain/palette.ts';
import { DETAIL_BYTES, type Quads } from '../../src/view/terrain/quads.ts';
import { finish } from '../../src/ai/navigation/steps.ts';

export const SIDE = 6;
export const SEEDED = { seed: 1, numRuns: 120 };

const exactly = <T>(count: number, entry: fc.Arbitrary<T>): fc.Arbitrary<T[]> =>
  fc.array(entry, { minLength: count, maxLength: count });

/** A stone floor under five layers of these symbols. Repeat a symbol to make it likelier. */
export const maps = (symbols: string): fc.Arbitrary<Grid> =>
  exactly(
    5,
    exactly(
      SIDE,
      exactly(SIDE, fc.constantFrom(...symbols.split(''))).map((row) => row.join('')),
    ),
  ).map((layers) => createGrid([Array.from({ length: SIDE }, () => '#'.repeat(SIDE)), ...layers]));

/** Never a round number, so that no line runs exactly along an edge. */
export const metres = (most: number): fc.Arbitrary<number> => fc.nat(most * 97 - 1).map((steps) => (steps + 0.37) / 97);

/** A camera's place, high above a map and on any side of it. */
export const eyes: fc.Arbitrary<Vector3> = metres(6).map((yaw) =>
  new Vector3().setFromSphericalCoords(30, 0.7, yaw).add(new Vector3(SIDE / 2, 0, SIDE / 2)),
);

export const rayTo = (eye: Vector3, target: Vec3): Ray => new Ray(eye, new Vector3().copy(target).sub(eye).normalize());

export function mesh(grid: Grid): LevelMesh {
  const palette = createPalette(grid, {});
  const levelMesh = createLevelMesh(grid, palette, finish(bakeLight(grid, palette, [], 0)));
  finish(meshBlocks(levelMesh));
  return levelMesh;
}

type CutHeightAt = (x: number, z: number) => number;
const UNCUT: CutHeightAt = () => Infinity;

/** Metres to the first opaque box that is not cut away. */
export function distanceToBlocks(ray: Ray, grid: Grid, cutHeightAt = UNCUT): number {
  let nearest = Infinity;
  for (let y = 0; y < grid.height; y++) {
    for (let z = 0; z < grid.depth; z++) {
      for (let x = 0; x < grid.width; x++) {
        const { opaque, bottom, top } = blockAt(grid, x, y, z);
        if (!opaque || y >= cutHeightAt(x, z)) continue;
        const box = new Box3(new Vector3(x, y + bottom, z), new Vector3(x + 1, y + top, z + 1));
        nearest = Math.min(nearest, ray.intersectBox(box, new Vector3())?.distanceTo(ray.origin) ?? Infinity);
      }
    }
  }
  return nearest;
}

/** Metres to the front of the first quad, leaving out those that the vertex shader would. */
export function distanceToQuads(ray: Ray, { vertices, positions, details }: Quads, cutHeightAt = UNCUT): number {
  let nearest = Infinity;
  for (let first = 0; first < vertices; first += 4) {
    const [x = 0, y = 0, z = 0] = details.subarray(first * DETAIL_BYTES + 8);
    if (y >= cutHeightAt(x, z)) continue;
    const corner = (place: number): Vector3 => new Vector3().fromArray(positions, (first + place) * 3);
    for (const second of [1, 2]) {
      const hit = ray.intersectTriangle(corner(0), corner(second), corner(second + 1), true, new Vector3());
      nearest = Math.min(nearest, hit?.distanceTo(ray.origin) ?? Infinity);
    }
  }
  return nearest;
}
