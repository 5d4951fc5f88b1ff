/** Chooses where rooms that touch are joined. */
import type { Dice } from './dice.ts';
import { groundOf, terrainAt, type Column, type Room } from './rooms/room.ts';

/** A gap of three cells in a wall. */
export interface Door {
  /** The western or northern room first. */
  rooms: [Room, Room];
  middle: Column;
  /** One step from the first room to the second. */
  through: Column;
}

/** The share of the doors that are walled up, where that leaves every room on a loop. */
const WALLED_UP = 0.4;

/** Nothing, if the rooms can't be joined so that each has two ways out. A quay has one door. */
export function chooseDoors(rooms: Room[], dice: Dice): Door[] | undefined {
  const all = dice.shuffled(
    rooms.flatMap((first) => rooms.flatMap((second) => doorBetween(first, second, dice) ?? [])),
  );
  const inner = rooms.filter(({ role }) => role !== 'quay');
  let doors = all.filter((door) => door.rooms.every((room) => inner.includes(room)));
  if (!isAllOnLoops(inner, doors)) return undefined;
  for (const door of doors) {
    const without = doors.filter((other) => other !== door);
    if (dice.chance(WALLED_UP) && isAllOnLoops(inner, without)) doors = without;
  }
  for (const quay of rooms.filter(({ role }) => role === 'quay')) {
    const gates = all.filter((door) => door.rooms.includes(quay) && door.rooms.some(({ role }) => role === 'room'));
    // A gate that faces the camera is easier to find.
    const gate = gates.find(({ through }) => through.z) ?? gates[0];
    if (!gate) return undefined;
    doors.push(gate);
  }
  return doors;
}

/** A breadth-first search, so the rooms come by the number of doors on the way to them. */
export function roomsFrom(start: Room, doors: Door[]): Room[] {
  const found = new Set([start]);
  for (const room of found) {
    for (const { rooms } of doors) if (rooms.includes(room)) rooms.forEach((each) => found.add(each));
  }
  return [...found];
}

/** Whether all rooms stay connected, whichever one door is shut. */
const isAllOnLoops = (rooms: Room[], doors: Door[]): boolean =>
  doors.length > 0 && doors.every((_, shut) => roomsFrom(rooms[0]!, doors.toSpliced(shut, 1)).length === rooms.length);

/** The cell that lies `steps` through the door from its middle, and `aside` along its wall. */
export const cellAtDoor = ({ middle, through }: Door, steps: number, aside = 0): Column => ({
  x: middle.x + through.x * steps + through.z * aside,
  z: middle.z + through.z * steps + through.x * aside,
});

/** The cell that lies `steps` from the door, inside one of its rooms. */
export const cellInside = (door: Door, room: Room, steps: number, aside = 0): Column =>
  cellAtDoor(door, room === door.rooms[0] ? -steps : steps, aside);

export const ACROSS_DOOR = [-1, 0, 1];

/** It needs level floor on both sides, and is best where a path or a carpet leads to it. */
function doorBetween(first: Room, second: Room, dice: Dice): Door | undefined {
  const isEast = second.x === first.x + first.width + 1;
  if (!isEast && second.z !== first.z + first.depth + 1) return undefined;
  const [start, size] = isEast ? (['z', 'depth'] as const) : (['x', 'width'] as const);
  // A cell at each end is left for corners and towers.
  const from = Math.max(first[start], second[start]) + 2;
  const to = Math.min(first[start] + first[size], second[start] + second[size]) - 3;

  let best: { door: Door; worth: number } | undefined;
  for (let place = from; place <= to; place++) {
    const door: Door = {
      rooms: [first, second],
      middle: isEast ? { x: second.x - 1, z: place } : { x: place, z: second.z - 1 },
      through: { x: Number(isEast), z: Number(!isEast) },
    };
    const before = (steps: number) =>
      door.rooms.flatMap((room) => ACROSS_DOOR.map((aside) => terrainAt(room, cellInside(door, room, steps, aside))));
    if (before(1).some((terrain) => groundOf(terrain) !== 0)) continue;
    // A hero who runs through the middle must not meet a wall.
    const lane = [2, 3].flatMap((steps) => door.rooms.map((room) => terrainAt(room, cellInside(door, room, steps))));
    const blocked = lane.filter((terrain) => Math.abs(groundOf(terrain) ?? Infinity) > 0.5).length;
    const paved = before(1).filter((terrain) => terrain === ',' || terrain === '=').length;
    const open = [...before(2), ...before(3)].filter((terrain) => groundOf(terrain) === 0).length;
    const worth = paved + open / 2 - 4 * blocked - Math.abs(place - (from + to) / 2) / 4 + dice.between(0, 1);
    if (!best || worth > best.worth) best = { door, worth };
  }
  return best?.door;
}
