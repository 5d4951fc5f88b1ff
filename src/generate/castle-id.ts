/** The names of generated castles, such as `castle:heist:3`. This file is small, so that it can be loaded without the generator. */
import { notOneOf, quote, refuse } from '../sim/index.ts';

export const THEMES = ['courts', 'heist', 'keep'] as const;
export const MAX_DIFFICULTY = 10;

export type ThemeName = (typeof THEMES)[number];

/** What a door of the Climb can add to a castle: darkness, a roaming brute or one more evoker. */
export const TWIST_NAMES = ['dark', 'brute', 'evoker'] as const;
export type Twist = (typeof TWIST_NAMES)[number];

/** Those that each theme can have. A heist is dark already. */
export const TWISTS: Record<ThemeName, readonly Twist[]> = {
  courts: TWIST_NAMES,
  heist: ['brute', 'evoker'],
  keep: TWIST_NAMES,
};

/** With a seed, this fixes one castle. */
export interface CastleId {
  theme: ThemeName;
  difficulty: number;
  twist?: Twist;
}

export const writeCastleId = ({ theme, difficulty }: CastleId): string => `castle:${theme}:${difficulty}`;

/** Nothing if the id doesn't begin with `castle:`. Throws `BadInput` if it does, and the rest is wrong. */
export function readCastleId(id: string, place = ''): CastleId | undefined {
  if (!/^castle:/i.test(id)) return undefined;
  const [, theme = '', difficulty, extra] = id.split(':');
  if (difficulty === undefined || extra !== undefined) {
    refuse(place, `expected castle:THEME:DIFFICULTY, such as castle:heist:3, but found ${quote(id)}`);
  }
  return { theme: readTheme(theme, place), difficulty: readDifficulty(difficulty, place) };
}

export const readTheme = (text: string, place: string): ThemeName =>
  THEMES.find((theme) => theme === text.toLowerCase()) ?? refuse(place, notOneOf(text, 'a theme', THEMES));

export function readDifficulty(text: string, place: string): number {
  const difficulty = /^\d+$/.test(text) ? Number(text) : 0;
  if (difficulty >= 1 && difficulty <= MAX_DIFFICULTY) return difficulty;
  return refuse(place, `expected a difficulty from 1 to ${MAX_DIFFICULTY}, but found ${quote(text)}`);
}
