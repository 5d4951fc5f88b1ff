/** Chooses where rooms are joined, by gates, stairs and bridges. */
import type { Dice } from './dice.ts';
import { groundOf, terrainAt, type Column, type Room } from './rooms/room.ts';

/** A way of three cells across. */
export interface Door {
  /** The western or northern room first. */
  rooms: [Room, Room];
  /** A gate is a gap in a wall. A stair stands on the second room's apron. */
  form: 'gate' | 'stair' | 'bridge';
  /** `cracked`: a cracked wall shuts it. `drop`: it is a bridge that starts with a drop, and so leads only down. */
  state: 'open' | 'cracked' | 'drop';
  /** The middle of its first row of cells. */
  middle: Column;
  /** One step from the first room to the second. */
  through: Column;
  length: number;
}

/** The share of the gates and stairs that are left out, where that leaves every room on a loop. */
const LEFT_OUT = 0.3;

/** In cells. A wider gap has a tower in it. */
const LONGEST_BRIDGE = 17;

/** Nothing, if the rooms can't be joined so that each has two ways out. A quay has one gate. */
export function chooseDoors(rooms: Room[], hasCrack: boolean, dice: Dice): Door[] | undefined {
  const all = dice.shuffled(
    rooms.flatMap((first) => rooms.flatMap((second) => doorBetween(first, second, dice) ?? [])),
  );
  const inner = rooms.filter(({ role }) => role !== 'quay');
  let doors = all.filter((door) => door.rooms.every((room) => inner.includes(room)));
  if (!isAllOnLoops(inner, doors)) return undefined;

  const spare: Door[] = [];
  for (const door of doors) {
    const without = doors.filter((other) => other !== door);
    if (!(door.form === 'bridge' || dice.chance(LEFT_OUT)) || !isAllOnLoops(inner, without)) continue;
    doors = without;
    spare.push(door);
  }

  const gates = rooms
    .filter(({ role }) => role === 'quay')
    .map((quay) => all.find((door) => door.form === 'gate' && isBetween(door, quay, 'room')));
  if (!gates.every((gate) => gate !== undefined)) return undefined;

  if (hasCrack) {
    // In the first room, the player sees it early, and it leads to the far end of the long way round.
    const walls = [...spare.filter(({ form }) => form === 'gate'), ...doors.filter(({ form }) => form !== 'stair')];
    const wall = walls.find((door) => door.rooms.some((room) => gates[0]!.rooms.includes(room))) ?? walls[0];
    if (!wall) return undefined;
    doors = [...doors.filter((door) => door !== wall), { ...wall, state: 'cracked' }];
  }
  const drops = spare.filter(({ form }) => form === 'bridge').map((door): Door => ({ ...door, state: 'drop' }));
  return [...doors, ...drops, ...gates];
}

const isBetween = ({ rooms }: Door, room: Room, role: Room['role']): boolean =>
  rooms.includes(room) && rooms.some((other) => other.role === role);

/** A breadth-first search, so the rooms come by the number of doors on the way to them. */
function roomsFrom(start: Room, doors: Door[]): Room[] {
  const found = new Set([start]);
  for (const room of found) {
    for (const { rooms } of doors) if (rooms.includes(room)) rooms.forEach((each) => found.add(each));
  }
  return [...found];
}

/** Every room, in an order that needs little walking back. It uses only the doors that are open both ways. */
export function tourOf(start: Room, doors: Door[]): Room[] {
  const open = doors.filter(({ state }) => state === 'open');
  const tour = new Set([start]);
  for (const room of tour) tour.add(roomsFrom(room, open).find((next) => !tour.has(next)) ?? room);
  return [...tour];
}

/** Whether all rooms stay connected, whichever one door is shut. */
const isAllOnLoops = (rooms: Room[], doors: Door[]): boolean =>
  doors.length > 0 && doors.every((_, shut) => roomsFrom(rooms[0]!, doors.toSpliced(shut, 1)).length === rooms.length);

/** The cell that lies `steps` through the door from its first row, and `aside` from its middle. */
export const cellAtDoor = ({ middle, through }: Door, steps: number, aside = 0): Column => ({
  x: middle.x + through.x * steps + through.z * aside,
  z: middle.z + through.z * steps + through.x * aside,
});

/** The cell that lies `steps` from an end of the door, inside one of its rooms. */
export const cellInside = (door: Door, room: Room, steps: number, aside = 0): Column =>
  cellAtDoor(door, room === door.rooms[0] ? -steps : door.length - 1 + steps, aside);

export const ACROSS_DOOR = [-1, 0, 1];

/** It needs level floor on both sides, and is best where a path or a carpet leads to it. */
function doorBetween(first: Room, second: Room, dice: Dice): Door | undefined {
  const isEast = second.x >= first.x + first.width;
  const gap = isEast ? second.x - first.x - first.width : second.z - first.z - first.depth;
  const rise = Math.abs(first.floor - second.floor);
  const isBridge = first.rim > 0 && second.rim > 0 && gap > 0 && gap <= LONGEST_BRIDGE;
  const form = isBridge ? 'bridge' : gap === 0 ? 'stair' : gap === 1 && rise <= 1 ? 'gate' : undefined;
  if (!form) return undefined;
  const [start, size] = isEast ? (['z', 'depth'] as const) : (['x', 'width'] as const);
  // A cell at each end is left for corners and towers. On a cliff, the stairs need the aprons.
  const from = Math.max(...[first, second].map((room) => room[start] + (isEast ? room.apron : 0))) + 2;
  const to = Math.min(first[start] + first[size], second[start] + second[size]) - 3;

  let best: { door: Door; worth: number } | undefined;
  for (let place = from; place <= to; place++) {
    const door: Door = {
      rooms: [first, second],
      form,
      state: 'open',
      middle: isEast ? { x: first.x + first.width, z: place } : { x: place, z: first.z + first.depth },
      through: { x: Number(isEast), z: Number(!isEast) },
      length: gap || second.apron,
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
