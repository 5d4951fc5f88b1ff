/** The boons of a Climb. Each is only a change to the hero's tunables, so it works in any level, link or replay. */
import type { ThemeName } from '../generate/castle-id.ts';
import type { TuningRow } from '../sim/index.ts';

interface Boon {
  /** Where it is worth having. */
  themes: readonly ThemeName[];
  /** One figure for each time that it can be taken. */
  ranks: readonly [number, number, number];
  /** `held` is what earlier boons have left. */
  tuning: (figure: number, held: TuningRow) => TuningRow;
}

const EVERYWHERE = ['courts', 'heist', 'keep'] as const;

/** A stored Climb holds these names, so they stay. */
export const BOONS = {
  'three-lines': { themes: EVERYWHERE, ranks: [3, 5, 7], tuning: (fangLines) => ({ fangLines }) },
  echo: { themes: EVERYWHERE, ranks: [1, 2, 3], tuning: (echoes) => ({ echoes }) },
  'erupting-decoy': {
    themes: EVERYWHERE,
    ranks: [9, 7, 5],
    tuning: (decoyEvery) => ({ decoyErupts: true, decoyFor: 2, decoyEvery }),
  },
  'spare-shield': {
    themes: EVERYWHERE,
    ranks: [1, 1, 1],
    tuning: (count, { shields = 0 }) => ({ shields: Number(shields) + count }),
  },
  'long-dash': {
    themes: EVERYWHERE,
    ranks: [4, 5, 6],
    tuning: (metres) => ({ dashSpeed: 4 * metres, dashFor: 0.25 }),
  },
  'silent-feet': {
    themes: ['courts', 'heist'],
    ranks: [20, 35, 50],
    tuning: (percent) => ({ silent: true, noticeRange: (100 - percent) / 100 }),
  },
  decoy: { themes: EVERYWHERE, ranks: [2, 3, 4], tuning: (decoyFor) => ({ decoyFor }) },
  'chain-bolt': { themes: EVERYWHERE, ranks: [1, 2, 4], tuning: (boltJumps) => ({ boltJumps }) },
  'frost-bolt': { themes: EVERYWHERE, ranks: [2, 3.5, 5], tuning: (slowFor) => ({ slowFor }) },
  shield: { themes: EVERYWHERE, ranks: [1, 2, 3], tuning: (shields) => ({ shields }) },
  'long-reach': { themes: ['courts', 'heist'], ranks: [3, 4.5, 6], tuning: (reach) => ({ reach }) },
  'crystal-rush': { themes: EVERYWHERE, ranks: [8, 14, 20], tuning: (crystalBuff) => ({ crystalBuff }) },
  'healing-crystals': { themes: EVERYWHERE, ranks: [2, 4, 6], tuning: (crystalHeal) => ({ crystalHeal }) },
} as const satisfies Record<string, Boon>;

export type BoonName = keyof typeof BOONS;

export const BOON_NAMES = Object.keys(BOONS) as BoonName[];

/** How often a boon can be offered in one Climb. */
export const RANKS = 3;

/** Each pair of doors has one of each. The best change the fangs. */
export const OFFERED = {
  best: ['three-lines', 'echo', 'erupting-decoy'],
  others: ['long-dash', 'silent-feet', 'frost-bolt', 'healing-crystals', 'spare-shield'],
} as const satisfies Record<string, BoonName[]>;

/** A Climb that began under 0.2.0 is dealt these, from this order. */
export const OFFERED_BY_0_2: readonly BoonName[] = [
  'long-dash',
  'silent-feet',
  'decoy',
  'chain-bolt',
  'frost-bolt',
  'shield',
  'long-reach',
  'crystal-rush',
  'healing-crystals',
];

/** How often it has been taken. */
export const rankOf = (name: string, taken: readonly string[]): number => taken.filter((each) => each === name).length;

export function figureOf(name: BoonName, rank: number): number {
  const { ranks } = BOONS[name];
  return ranks[rank - 1] ?? ranks[2];
}
