/** Voxel maps for the navigation tests: drawn by hand, or random. */
import fc from 'fast-check';
import type { BlockShape, VoxelMap } from '../../../src/ai/spatial/voxel-map.ts';

const SHAPES: Record<string, BlockShape> = {
  '#': { bottom: 0, top: 1, opaque: true },
  _: { bottom: 0, top: 0.5, opaque: true },
  '-': { bottom: 0.5, top: 1, opaque: true },
  '|': { bottom: 0, top: 1.5, opaque: false },
  '=': { bottom: 0, top: 0.0625, opaque: false },
};

/** What each sign of a plan stands for: a column of blocks from the bottom up. `~` is water. */
const COLUMNS: Record<string, string> = {
  ' ': '',
  '.': '###',
  '#': '########',
  '1': '####',
  '2': '#####',
  '3': '######',
  _: '###_',
  '|': '###|',
  '~': '###~',
  u: '##', // a pit one deep
  v: '#', // a pit two deep
  r: '###..#', // a roof with just room under it
  l: '###.-', // a beam too low to pass under
  s: '###_.#', // a slab under a roof: too tight
  h: '####_', // one and a half high
};

export type TestMap = VoxelMap & { columns: string[][] };

/** It throws if it is asked about anything but a whole cell inside it. */
export function mapOfColumns(columns: string[][]): TestMap {
  const [width, depth] = [columns[0].length, columns.length];
  const height = Math.max(8, ...columns.flat().map((column) => column.length));
  const signAt = (x: number, y: number, z: number): string => {
    const isInside = x >= 0 && y >= 0 && z >= 0 && x < width && y < height && z < depth;
    if (!isInside || !Number.isInteger(x + y + z)) throw new Error(`Asked about ${x}, ${y}, ${z}.`);
    return columns[z][x][y];
  };
  return {
    width,
    height,
    depth,
    columns,
    isSolid: (x, y, z) => signAt(x, y, z) in SHAPES,
    shapeAt: (x, y, z) => SHAPES[signAt(x, y, z)],
    costAt: (x, y, z) => (signAt(x, y, z) === '~' ? 1 / 0.6 : 1),
  };
}

/** A plan seen from above. The floor is at height 3. */
export const mapOf = (...plan: string[]): TestMap =>
  mapOfColumns(plan.map((row) => row.split('').map((sign) => COLUMNS[sign])));

export const onFloor = (x: number, z: number, y = 3) => ({ x: x + 0.5, y, z: z + 0.5 });

/** Up to four storeys, with walls, holes, stairs, slabs and water. Some maps are nearly empty, and some are cluttered. */
export const buildingsOfSize = (min: number, max: number) =>
  fc
    .record({
      width: fc.integer({ min, max }),
      depth: fc.integer({ min, max }),
      storeys: fc.integer({ min: 1, max: 4 }),
      clutter: fc.constantFrom(0.02, 0.06, 0.15, 0.3),
      signs: fc.constantFrom('W', 'WWWWWH', 'WWWWHB_~', 'WHBB_-|=~'),
      random: fc.infiniteStream(fc.noBias(fc.nat(9999)), { noHistory: true }),
    })
    .map(({ width, depth, storeys, clutter, signs, random }) => {
      const roll = (below: number): number => Math.floor((random.next().value / 10000) * below);
      const cells = Array.from({ length: depth }, () =>
        Array.from({ length: width }, () => '#..'.repeat(storeys).split('')),
      );
      for (let floor = 0; floor < 3 * storeys; floor += 3) {
        for (let left = Math.ceil(width * depth * clutter * 0.5); left > 0; left--) {
          const [x, z, sign, isAcross] = [roll(width), roll(depth), signs[roll(signs.length)], roll(2)];
          for (let along = roll(4); along >= 0; along--) {
            const column = cells[z + (isAcross ? 0 : along)]?.[x + (isAcross ? along : 0)];
            if (sign === 'W') column?.fill('#', floor, floor + 3);
            else if (sign === 'H') column?.fill('.', floor, floor + 1);
            else column?.fill(sign === 'B' ? '#' : sign, floor + 1, floor + 2);
          }
        }
        for (let stairs = floor + 3 < 3 * storeys ? roll(4) : 0; stairs > 0; stairs--) {
          const [x, z] = [roll(width - 3), roll(depth)];
          for (let step = 0; step < 4; step++)
            cells[z][x + step].fill('.', floor, floor + 6).fill('#', floor, floor + step + 1);
        }
      }
      return mapOfColumns(cells.map((row) => row.map((column) => column.join(''))));
    });

export const buildings = buildingsOfSize(5, 24);

export const always = (runs: number, property: fc.IProperty<unknown[]>) =>
  fc.assert(property, { seed: 1, numRuns: runs, endOnFailure: true });
