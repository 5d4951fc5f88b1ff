/** Puts designed rooms on a ground plan, adds the quays, and joins them with doors. */
import type { Dice } from './dice.ts';
import { chooseDoors, roomsFrom, type Door } from './doors.ts';
import { plansWith } from './plans.ts';
import { CHAMBERS } from './rooms/chambers.ts';
import { COURTYARDS } from './rooms/courtyards.ts';
import { HALLS } from './rooms/halls.ts';
import { PASSAGES, QUAYS } from './rooms/passages.ts';
import { placeRoom, rowsOf, turned, type Area, type Room, type RoomDesign } from './rooms/room.ts';

export interface Layout {
  /** The hero's quay, and then the others, from the nearest to the furthest. */
  rooms: Room[];
  doors: Door[];
  width: number;
  depth: number;
}

/** One letter of a plan, with one wall. */
const UNIT = 8;

/** Cells round the walls, for towers and the shore. */
const MARGIN = 3;

/** The height of the lowest floor, which leaves room for a pit. */
const LOWEST_FLOOR = 3;

const [START, EXIT] = ['<', '>'];

const DESIGNS = [...COURTYARDS, ...CHAMBERS, ...HALLS, ...PASSAGES, ...QUAYS];

interface Wishes {
  roomCount: number;
  hasExit: boolean;
  hasPits: boolean;
}

export function layOut({ roomCount, hasExit, hasPits }: Wishes, dice: Dice): Layout {
  const designs = DESIGNS.filter(({ drawing }) => hasPits || !drawing.includes('O'));
  // Now and then two rooms have no level floor where they touch. It then starts again.
  for (;;) {
    const plan = dice.pick(plansWith(roomCount));
    const areas = areasOf(
      withQuays(
        turned(
          plan.map((row) => row.split('')),
          dice.whole(0, 7),
        ),
        hasExit,
        dice,
      ),
    );
    const rooms = furnish(areas, designs, dice);
    const doors = chooseDoors(rooms, dice);
    if (!doors) continue;
    const width = Math.max(...rooms.map((room) => room.x + room.width)) + MARGIN + 1;
    const depth = Math.max(...rooms.map((room) => room.z + room.depth)) + MARGIN + 1;
    return { rooms: roomsFrom(rooms[0]!, doors), doors, width, depth };
  }
}

interface Unit {
  letter: string;
  x: number;
  z: number;
}

/** The hero lands in the south, which is nearest the camera. The exit is as far from there as it can be. */
function withQuays(plan: string[][], hasExit: boolean, dice: Dice): Unit[] {
  const units = plan.flatMap((row, z) => row.flatMap((letter, x) => (letter === '.' ? [] : { letter, x, z })));
  const outside = (dx: number, dz: number): Unit[] =>
    units
      .filter(({ letter, x, z }) => /[A-Z]/.test(letter) && !units.some((other) => isBeyond(other, x, z, dx, dz)))
      .map(({ x, z }) => ({ letter: '', x: x + dx, z: z + dz }));
  const start = { ...dice.pick(outside(0, 1)), letter: START };
  if (!hasExit) return [start, ...units];
  const distance = ({ x, z }: Unit): number => Math.abs(x - start.x) + Math.abs(z - start.z);
  const shore = dice.shuffled([...outside(0, -1), ...outside(1, 0), ...outside(-1, 0)]);
  return [start, ...units, { ...shore.sort((a, b) => distance(b) - distance(a))[0]!, letter: EXIT }];
}

const isBeyond = (other: Unit, x: number, z: number, dx: number, dz: number): boolean =>
  Math.sign(other.x - x) === dx && Math.sign(other.z - z) === dz;

function areasOf(units: Unit[]): Area[] {
  const [west, north] = [Math.min(...units.map(({ x }) => x)), Math.min(...units.map(({ z }) => z))];
  return [...new Set(units.map(({ letter }) => letter))].map((letter) => {
    const own = units.filter((unit) => unit.letter === letter);
    const [first, last] = [own[0]!, own.at(-1)!];
    return {
      x: MARGIN + 1 + UNIT * (first.x - west),
      z: MARGIN + 1 + UNIT * (first.z - north),
      width: UNIT * (last.x - first.x + 1) - 1,
      depth: UNIT * (last.z - first.z + 1) - 1,
    };
  });
}

/** No design is used twice, but for the quays. Most castles rise by one block towards the north. */
function furnish(areas: Area[], designs: RoomDesign[], dice: Dice): Room[] {
  const unused = dice.shuffled(designs);
  const middles = areas.map(({ z, depth }) => z + depth / 2);
  const riseAt = dice.chance(0.8) ? dice.between(Math.min(...middles), Math.max(...middles.slice(1))) : 0;
  const rooms: Room[] = [];
  areas.forEach((area, index) => {
    const design = unused.find((each) => fits(each, area))!;
    if (!QUAYS.includes(design)) unused.splice(unused.indexOf(design), 1);
    const style = dice.pick(design.styles.filter((each) => rooms.every((room) => room.style !== each)));
    rooms.push(placeRoom(design, style, area, LOWEST_FLOOR + Number(middles[index]! < riseAt), dice));
  });
  return rooms;
}

function fits({ drawing }: RoomDesign, { width, depth }: Area): boolean {
  const rows = rowsOf(drawing);
  return rows[0]!.length === Math.max(width, depth) && rows.length === Math.min(width, depth);
}
