/** What a theme adds to the bare castle. */
import type { Triple } from '../../ai/spatial/vector.ts';
import type { Cue, LevelFile } from '../../sim/index.ts';
import { MAX_DIFFICULTY } from '../castle-id.ts';
import type { Dice } from '../dice.ts';
import type { Layout } from '../layout.ts';
import type { Words } from '../names.ts';

export interface Theme {
  /** The last word of a castle's name. */
  endings: Words[];
  goal: Words;
  hints: Partial<Record<Cue, Words>>;
  /** How many rooms it has at the lowest and the highest difficulty. */
  rooms: [easiest: number, hardest: number];
  hasExit: boolean;
  populate(layout: Layout, scale: Scale, dice: Dice): Population;
}

export type Population = Pick<LevelFile, 'par' | 'dark' | 'radius' | 'tuning' | 'actors' | 'items' | 'spawns'>;
export type ActorEntry = NonNullable<LevelFile['actors']>[number];
export type ItemEntry = NonNullable<LevelFile['items']>[number];

/** The value for this castle's difficulty, on a straight line between those for the lowest and the highest. */
export type Scale = (easiest: number, hardest: number) => number;

export const scaleFor =
  (difficulty: number): Scale =>
  (easiest, hardest) =>
    Math.round(100 * (easiest + ((hardest - easiest) * (difficulty - 1)) / (MAX_DIFFICULTY - 1))) / 100;

/** The rooms that have places for crystals, from the nearest to the furthest. */
export const mainRooms = ({ rooms }: Layout): Layout['rooms'] => rooms.filter(({ role }) => role === 'room');

/** In cells, along the axes. */
export const cellsBetween = (a: Triple, b: Triple): number => Math.abs(a[0] - b[0]) + Math.abs(a[2] - b[2]);

/** The same loop, begun at another of its points. */
export const startingAt = <T>(loop: T[], index: number): T[] => [...loop.slice(index), ...loop.slice(0, index)];

export function facing(from: Triple, to: Triple): NonNullable<ActorEntry['facing']> {
  const [east, south] = [to[0] - from[0], to[2] - from[2]];
  if (Math.abs(east) > Math.abs(south)) return east > 0 ? 'east' : 'west';
  return south > 0 ? 'south' : 'north';
}
