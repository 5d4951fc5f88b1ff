import fc from 'fast-check';
import { expect, it } from 'vitest';
import { no } from '../../src/sim/index.ts';
import { explain } from '../../src/xray/texts/reasons.ts';
import { TEXTS } from '../../src/xray/texts/texts.ts';

const tooFar = (metres: number, limit: number) => explain(no('out-of-range', { metres, limit })).replace('\u00a0', ' ');

it('adds a decimal only where one would contradict the verdict', () => {
  expect([7.26, 2.53, 2.5001].map((metres) => tooFar(metres, 2.5))).toEqual([
    'too far, 7.3 m (limit 2.5)',
    'too far, 2.53 m (limit 2.5)',
    'too far, 2.51 m (limit 2.5)',
  ]);
  expect(TEXTS.fangs.pattern(2.999, 3)).toBe('2.99 m is under 3: two rings.');
});

it('shows every distance on its true side of the limit', () => {
  fc.assert(
    fc.property(fc.integer({ min: 100, max: 64_000 }), fc.integer({ min: -999, max: 999 }), (millimetres, more) => {
      const limit = millimetres / 1000;
      const [shown, shownLimit] = tooFar(limit + more / 10_000, limit)
        .match(/[\d.]+/g)
        .map(Number);
      expect(Math.sign(shown - shownLimit)).toBe(Math.sign(more));
    }),
    { numRuns: 2000 },
  );
});

it('never shows 0 for a time or a health that has not run out', () => {
  expect(explain(no('cooling-down', { seconds: 1 / 60 }))).toBe('cooling down, 0.1 s');
  expect(TEXTS.inspect.health(0.001, 20)).toBe('Health 0.01 of 20');
});
