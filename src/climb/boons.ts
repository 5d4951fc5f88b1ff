/** The boons of a Climb. Each is only a change to the hero's tunables, so it works in any level, link or replay. */
import type { ThemeName } from '../generate/castle-id.ts';
import type { TuningRow } from '../sim/index.ts';

interface Boon {
  /** Where it is worth having. */
  themes: readonly ThemeName[];
  /** One figure for each time that it can be taken. */
  ranks: readonly [number, number, number];
  tuning: (figure: number) => TuningRow;
}

const EVERYWHERE = ['courts', 'heist', 'keep'] as const;

/** A stored Climb holds these names, so they stay. */
export const BOONS = {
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

export const isBoon = (name: string): name is BoonName => Object.hasOwn(BOONS, name);

/** How often it has been taken. */
export const rankOf = (name: string, taken: readonly string[]): number => taken.filter((each) => each === name).length;

export function figureOf(name: BoonName, rank: number): number {
  const { ranks } = BOONS[name];
  return ranks[rank - 1] ?? ranks[2];
}
