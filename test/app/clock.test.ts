import { expect, it } from 'vitest';
import { createClock } from '../../src/app/run/clock.ts';

it.each([24, 30, 60, 144])('runs 60 ticks a second at %i frames a second', (rate) => {
  const clock = createClock();
  const beats = Array.from({ length: rate * 10 }, () => clock(1 / rate, 1));
  expect(beats.reduce((sum, { ticks }) => sum + ticks, beats.at(-1).blend)).toBeCloseTo(600);
});

it('does not race to catch up after a long frame', () => {
  expect(createClock()(30, 1).ticks).toBeLessThanOrEqual(12);
});

it('stands still at speed 0', () => {
  expect(createClock()(1 / 30, 0)).toMatchObject({ ticks: 0, elapsed: 0 });
});
