/** What a theme adds to the bare castle. */
import type { Triple } from '../../ai/low-level.ts';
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

/**
 * The value for this castle's difficulty. Two values are those for difficulties 1 and 10, and four are those for 1, 4, 7
 * and 10. In between it follows straight lines.
 */
export type Scale = (...values: number[]) => number;

export const scaleFor =
  (difficulty: number): Scale =>
  (...values) => {
    const place = ((difficulty - 1) * (values.length - 1)) / (MAX_DIFFICULTY - 1);
    const [below, above] = [values[Math.floor(place)]!, values[Math.ceil(place)]!];
    return Math.round(100 * (below + (above - below) * (place % 1))) / 100;
  };

/** The rooms that have places for crystals, from the nearest to the furthest. */
export const mainRooms = ({ rooms }: Layout): Layout['rooms'] => rooms.filter(({ role }) => role === 'room');

/** By the cells between them and `place`, along the axes. */
export function nearestFirst(cells: Triple[], place: Triple): Triple[] {
  const distance = ([x, , z]: Triple): number => Math.abs(x - place[0]) + Math.abs(z - place[2]);
  return cells.toSorted((a, b) => distance(a) - distance(b));
}

/** The same loop, begun at another of its points. */
export const startingAt = <T>(loop: T[], index: number): T[] => [...loop.slice(index), ...loop.slice(0, index)];

/** A room's corners, either way round and from any of them. */
export const randomLoop = (corners: Triple[], dice: Dice): Triple[] =>
  startingAt(dice.chance(0.5) ? corners : corners.toReversed(), dice.whole(0, corners.length - 1));

export function facing(from: Triple, to: Triple): NonNullable<ActorEntry['facing']> {
  const [east, south] = [to[0] - from[0], to[2] - from[2]];
  if (Math.abs(east) > Math.abs(south)) return east > 0 ? 'east' : 'west';
  return south > 0 ? 'south' : 'north';
}
