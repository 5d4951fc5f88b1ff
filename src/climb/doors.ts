/** What is offered between two castles. It follows from the seed alone, so it is the same whatever was chosen before. */
import { THEMES, TWISTS, type ThemeName } from '../generate/castle-id.ts';
import { createDice } from '../generate/dice.ts';
import { scramble } from '../sim/index.ts';
import { OFFERED, OFFERED_BY_0_2, RANKS, type BoonName } from './boons.ts';
import type { Castle, Climb } from './saved.ts';

export interface Door {
  castle: Castle;
  /** One comes with it. Where there is only one door, there are several to choose from. */
  boons: BoonName[];
}

/** Of the castles before the tower. */
const DIFFICULTIES = [1, 2, 3, 4, 5, 6, 7, 9, 10];

const FIRST_TWIST_AT = 3;

/** The doors to each castle of a Climb, in order. The first is in the courts, which need only running. */
export function planDoors(seed: number): Door[][] {
  const dice = createDice(seed);
  const deckOf = (names: readonly BoonName[]): BoonName[] =>
    Array.from({ length: RANKS }, () => dice.shuffled(names)).flat();
  const [best, others] = [deckOf(OFFERED.best), deckOf(OFFERED.others)];
  // Each three pairs of doors leave out each theme once.
  const leftOut = [0, 1, 2].flatMap(() => dice.shuffled(THEMES));

  function castleOf(theme: ThemeName, difficulty: number, twistOdds: number): Castle {
    const hasTwist = dice.chance(twistOdds) && difficulty >= FIRST_TWIST_AT;
    const [twist] = hasTwist ? dice.shuffled(TWISTS[theme]) : [];
    return { theme, difficulty, seed: dice.whole(1, 999_999), source: '', ...(twist && { twist }) };
  }

  const plan = DIFFICULTIES.map((difficulty, index): Door[] => {
    if (index === 0) return [{ castle: castleOf('courts', difficulty, 0), boons: [] }];
    const themes = dice.shuffled(THEMES.filter((theme) => theme !== leftOut[index]));
    // A heist is slower than the others, so it has the better boon. Any other castle pays for that boon with a twist.
    const richer = themes.includes('heist') ? 'heist' : themes[0];
    return themes.map((theme) => ({
      castle: castleOf(theme, difficulty, theme === richer && theme !== 'heist' ? 1 : 0.3),
      boons: (theme === richer ? best : others).splice(0, 1),
    }));
  });
  const tower: Castle = { theme: 'tower', difficulty: 10, seed: dice.whole(1, 999_999), source: '' };
  return [...plan, [{ castle: tower, boons: [...best, others.find((name) => !USELESS_IN_TOWER.includes(name))!] }]];
}

/** It has no crystals, and nobody in it listens. */
const USELESS_IN_TOWER: readonly BoonName[] = ['silent-feet', 'healing-crystals'];

/** The doors to the next castle. A Climb of 0.2.0 has one, with the three boons that it would have been offered. */
export function doorsOf({ seed, results, castles, hasFangs }: Climb): Door[] {
  const castle = castles[results.length];
  if (!castle) return [];
  if (hasFangs)
    return (planDoors(seed)[results.length] ?? []).map((door, index) => (index === 0 ? { ...door, castle } : door));
  const turn = results.length - 1;
  const deck = createDice(scramble(seed) + 1 + Math.floor(turn / 3)).shuffled(OFFERED_BY_0_2);
  return [{ castle, boons: deck.slice((turn % 3) * 3).slice(0, 3) }];
}
