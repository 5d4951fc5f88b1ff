import { expect } from 'vitest';

/** Each of `choices`, and nothing else, came up within four standard deviations of its equal share. */
export function expectFair(draws: unknown[], choices: unknown[]): void {
  expect(new Set(draws)).toEqual(new Set(choices));
  for (const choice of choices)
    expectOdds(
      draws.map((draw) => draw === choice),
      1 / choices.length,
    );
}

export function expectOdds(trials: boolean[], odds: number): void {
  const stray = Math.abs(trials.filter(Boolean).length - trials.length * odds);
  expect(stray).toBeLessThanOrEqual(4 * Math.sqrt(trials.length * odds * (1 - odds)));
}
