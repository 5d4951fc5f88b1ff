/** The generator's dice. Every choice is rolled in a fixed order, so a seed gives the same castle in every engine. */
import { rollBetween, rollWhole, seedRandom } from '../sim/index.ts';

export interface Dice {
  /** From `low` up to, but never reaching, `high`. */
  between(low: number, high: number): number;
  /** Both ends included. */
  whole(low: number, high: number): number;
  chance(odds: number): boolean;
  /** Rounds up or down at random, so that 1.25 gives 2 one time in four. */
  round(value: number): number;
  /** The list must not be empty. */
  pick<T>(choices: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
}

export function createDice(seed: number): Dice {
  const random = seedRandom(seed);
  const dice: Dice = {
    between: (low, high) => rollBetween(random, low, high),
    whole: (low, high) => rollWhole(random, low, high),
    chance: (odds) => dice.between(0, 1) < odds,
    round: (value) => Math.floor(value + dice.between(0, 1)),
    pick: (choices) => choices[dice.whole(0, choices.length - 1)]!,
    shuffled(items) {
      const left = [...items];
      return items.map(() => left.splice(dice.whole(0, left.length - 1), 1)[0]!);
    },
  };
  return dice;
}
