/** What a theme adds to the bare castle. */
import type { Triple } from '../../ai/low-level.ts';
import type { Cue, LevelFile } from '../../sim/index.ts';
import { MAX_DIFFICULTY, type Twist } from '../castle-id.ts';
import type { Dice } from '../dice.ts';
import type { Door } from '../doors.ts';
import type { Layout } from '../layout.ts';
import type { Words } from '../names.ts';
import { cellsTo, terrainAt, type Room } from '../rooms/room.ts';

export interface Theme {
  goal: Words;
  hints: Partial<Record<Cue, Words>>;
  /** How many rooms it has at the lowest and the highest difficulty. */
  rooms: [easiest: number, hardest: number];
  hasExit: boolean;
  populate(castle: BareCastle): Population;
}

export interface BareCastle {
  layout: Layout;
  difficulty: number;
  twist?: Twist;
  scale: Scale;
  dice: Dice;
}

/** From this difficulty, a castle has a cracked wall, and an evoker among enemies that its fangs can bite. */
export const MIXED_FROM = 2;

/** Every theme gives this hint as well as its own. */
export const SHORTCUT_HINT: Words = [
  'Press {cast} to break the cracked wall. It hides a shortcut.',
  '按 {cast} 打破开裂的墙。墙后是一条近路。',
];

export type Population = Pick<LevelFile, 'par' | 'dark' | 'radius' | 'tuning' | 'actors' | 'items' | 'spawns'>;
export type ActorEntry = NonNullable<LevelFile['actors']>[number];
export type Route = NonNullable<ActorEntry['route']>;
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

/** The rooms that have places for crystals, in the order in which the hero comes to them. */
export const mainRooms = ({ rooms }: Layout): Room[] => rooms.filter(({ role }) => role === 'room');

/** Cells from the start within which an evoker with no zone could notice the hero. */
const NEAR_THE_START = 14;

/** A place on the open edge of a terrace, from which fangs reach the room below as well. Only a cliff has them. */
export function ledgeOf(room: Room, { rooms, doors }: Layout): Triple | undefined {
  const [start, , startZ] = rooms[0]!.honour;
  const z = room.z + room.depth - 1;
  const places = Array.from({ length: room.width - 4 }, (_, index): Triple => [
    room.x + 2 + index,
    room.floor,
    z,
  ]).filter(
    ([x]) =>
      terrainAt(room, { x, z }) === '.' &&
      rooms.some((below) => below.apron > 0 && cellsTo(below, { x, z: z + 1 }) === 0) &&
      doors.every(({ middle }) => middle.z !== z + 1 || Math.abs(middle.x - x) > 3) &&
      Math.max(Math.abs(x - start), Math.abs(z - startZ)) >= NEAR_THE_START,
  );
  return nearestFirst(places, room.honour)[0];
}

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

/** Walks to and fro through a door, and looks back at it from the nearest corner on each side, so not at a crystal. */
export function doorkeeperOf({ rooms, middle }: Door, dice: Dice): Route {
  const door: Triple = [middle.x, 0, middle.z];
  const ends = rooms.map(({ patrol }) => nearestFirst(patrol, door)[0]!);
  return dice.shuffled(ends).map((at) => ({ at, wait: dice.whole(1, 3), facing: facing(at, door) }));
}

/** Routes share corners, so each walker starts at the first point of its route where no other starts. */
export function spreadOut(walkers: (Omit<ActorEntry, 'at'> & { route: Route })[]): ActorEntry[] {
  const taken = new Set<string>();
  return walkers.flatMap(({ route, ...walker }) => {
    const first = route.findIndex(({ at }) => !taken.has(at.join()));
    const at = route[first]?.at;
    if (!at) return [];
    taken.add(at.join());
    return { ...walker, at, route: startingAt(route, first) };
  });
}
