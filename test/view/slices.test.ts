import { expect, it, vi } from 'vitest';
import { createGrid } from '../../src/sim/index.ts';
import { decorateLevel } from '../../src/view/decoration/decorate-level.ts';
import { finish } from '../../src/ai/navigation/steps.ts';
import { runInSlices } from '../../src/view/slices.ts';

const grid = createGrid([Array(12).fill('gggggggggggg'), ...Array(3).fill(Array(12).fill('..#....l.~..'))]);
const style = () => decorateLevel(grid, {}, { x: 0, y: 1, z: 0 });

it('builds the same level in slices as at once, with progress that only rises', async () => {
  let time = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (time += 10));
  const shares: number[] = [];
  const sliced = await runInSlices(
    style(),
    () => true,
    (share) => shares.push(share),
  );
  clock.mockRestore();
  expect(sliced.solid.details).toEqual(finish(style()).solid.details);
  expect(shares.length).toBeGreaterThan(20);
  expect([0, ...shares, 1]).toEqual([0, ...shares, 1].sort((a, b) => a - b));
});

it('gives up a job that is no longer wanted', async () => {
  function* endless() {
    for (;;) yield 0;
  }
  let slices = 0;
  expect(await runInSlices(endless(), () => slices++ < 2)).toBeUndefined();
});
