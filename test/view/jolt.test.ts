import { expect, it } from 'vitest';
import { watchJolts } from '../../src/view/jolt.ts';
import { scene } from '../scene.ts';

it('jolts once as the player is caught, and not for a run that was already lost', () => {
  const run = scene({ plan: ['P.S'] });
  const joltOf = watchJolts();
  expect(joltOf(run.world, 0.1)).toBe(0);
  run.run(5);
  expect([0.1, 0.1, 1].map((seconds) => Math.round(joltOf(run.world, seconds) * 10))).toEqual([10, 7, 0]);
  expect(joltOf(scene({ plan: ['P.S'] }).run(5).world, 0.1)).toBe(0);
});
