/** Random terrain for property tests. Every run draws the same cases, so a failure can be repeated. */
import fc from 'fast-check';
import { createGrid } from '../../src/sim/terrain/grid.ts';

export const always = (runs: number, property: fc.IProperty<unknown[]>) =>
  fc.assert(property, { seed: 1, numRuns: runs, endOnFailure: true });

const exactly = <T>(length: number, entry: fc.Arbitrary<T>) =>
  fc.array(entry, { minLength: length, maxLength: length });

/** Rows drawn from `signs`; repeat a sign to make it likelier. */
export const planOf = (width: number, depth: number, signs: string) =>
  exactly(
    depth,
    exactly(width, fc.noBias(fc.constantFrom(...signs.split('')))).map((row) => row.join('')),
  );

/** A box of every sort of block, heaped with no regard for sense. */
export const rubble = (size: number, height: number, signs = '........##o*_-|=~') =>
  exactly(height, planOf(size, size, signs)).map(createGrid);

/** Signs for ground that is awkward to walk on. */
export const AWKWARD_COLUMNS = {
  r: '###..#', // a roof with just room under it
  l: '###.-', // a beam too low to pass under
  s: '###_.#', // a slab under a roof: too tight
  t: '###_.-', // a slab under a top slab: just room
  h: '####_', // one and a half high
  c: '####=', // a block with a carpet on it
  d: '##_', // half a block down
};

export const AWKWARD_SIGNS = '..............##1122__||=~uvrrlsthcdo';

/** The plan with each marker put on one of its open cells, spread over the map. */
export function withMarkers(plan: string[], markers: string): string[] {
  const cells = plan.join('').split('');
  for (const [rank, marker] of markers.split('').entries()) {
    const open = cells.flatMap((sign, index) => (sign === '.' ? [index] : []));
    cells[open[Math.floor(((rank + 0.5) / markers.length) * open.length)]] = marker;
  }
  return plan.map((row, z) => cells.slice(z * row.length, (z + 1) * row.length).join(''));
}
