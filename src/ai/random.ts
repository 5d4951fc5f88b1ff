/** Seeded dice: a counter passed through a mixing function, so the whole generator is one number of state. */
export interface Random {
  counter: number;
}

export const MAX_SEED = 0xffffffff;

/** Spreads every input bit over the whole word. */
export function scramble(word: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** The seed is scrambled first, so that neighbouring seeds have nothing in common. */
export const seedRandom = (seed: number): Random => ({ counter: scramble(seed) });

/** From `low` up to, but never reaching, `high`. */
export function rollBetween(random: Random, low: number, high: number): number {
  random.counter = (random.counter + 0x9e3779b9) >>> 0;
  return low + (scramble(random.counter) / 0x1_0000_0000) * (high - low);
}

/** A whole number from `low` to `high`, both included and each equally likely. */
export const rollWhole = (random: Random, low: number, high: number): number =>
  Math.floor(rollBetween(random, low, high + 1));

/** One of the choices, at random; nothing if there are none. */
export const pick = <T>(random: Random, choices: readonly T[]): T | undefined =>
  choices[rollWhole(random, 0, choices.length - 1)];
