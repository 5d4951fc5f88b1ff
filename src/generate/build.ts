/** Builds a layout out of blocks: floors, cover, walls, doors, towers and the shore. */
import type { Dice } from './dice.ts';
import { ACROSS_DOOR, cellAtDoor, cellInside, type Door } from './doors.ts';
import type { Layout } from './layout.ts';
import { columnsOf, groundOf, holds, terrainAt, type Area, type Column, type Room } from './rooms/room.ts';

export interface Building {
  /** The block symbols of each column, lowest first; by row, then by cell. */
  columns: string[][];
  towers: Area[];
  shore: Column[];
}

/** A jump is 1.28 m high. Even with a dash, it crosses fewer than this many cells. */
const JUMP = { height: 1.3, length: 6 };

const FENCE_HEIGHT = 1.5;

export const stackAt = ({ columns }: Building, { x, z }: Column): string => columns[z]?.[x] ?? '';

export function build(layout: Layout, wall: string, dice: Dice): Building {
  const { rooms, doors, width, depth } = layout;
  const columns = Array.from({ length: depth }, () => Array<string>(width).fill(''));
  const put = ({ x, z }: Column, stack: string): void => void (columns[z]![x] = stack);
  // Old stone is mossy in places.
  const masonry = (height: number): string =>
    Array.from({ length: height }, () => (wall === '#' && dice.chance(0.08) ? 'm' : wall)).join('');

  // What is higher than a jump from a room's highest ground can't be climbed, so the hero stays inside the walls.
  const outOfReach = new Map(rooms.map((room) => [room, highestGround(room, doors) + JUMP.height]));
  const wallHeight = (room: Room): number => Math.ceil(outOfReach.get(room)!);
  const railing = (beside: Room[]): string =>
    `${masonry(Math.ceil(Math.max(...beside.map((room) => outOfReach.get(room)!)) - FENCE_HEIGHT))}|`;
  const roomsBeside = (column: Column): Room[] => rooms.filter((room) => holds(room, column, 1));

  for (const room of rooms) {
    for (const column of columnsOf(room, 1)) {
      if (holds(room, column)) {
        put(column, stackInRoom(room, column, wall, wallHeight(room)));
        continue;
      }
      const beside = roomsBeside(column);
      const isOpen = beside.length === 1 && room.style.isOpen;
      put(column, isOpen ? railing(beside) : masonry(Math.max(...beside.map(wallHeight))));
    }
  }

  for (const door of doors) {
    const [low, high] = door.rooms.map(({ floor }) => floor).sort((a, b) => a - b) as [number, number];
    // The camera looks from the south, so a full wall on that side would hide the door.
    for (const column of door.through.x ? [2, 3].map((aside) => cellAtDoor(door, 0, aside)) : []) {
      if (door.rooms.every((room) => column.z < room.z + room.depth)) put(column, railing(door.rooms));
    }
    for (const aside of ACROSS_DOOR) {
      put(cellAtDoor(door, 0, aside), `${wall.repeat(low - 1)}p${high > low ? '_' : ''}`);
      for (const room of door.rooms) {
        const step = cellInside(door, room, 1, aside);
        if (terrainAt(room, step) === '.') put(step, wall.repeat(room.floor - 1) + room.style.blocks[1]!);
      }
    }
  }

  const building: Building = { columns, towers: [], shore: [] };
  // A carpet at the top of a stair would make its last step too high to walk up.
  for (const { x, z } of rooms.flatMap((room) => columnsOf(room))) {
    const stack = stackAt(building, { x, z });
    if (!stack.endsWith('=')) continue;
    const beside = [-1, 1].flatMap((by) => [stackAt(building, { x: x + by, z }), stackAt(building, { x, z: z + by })]);
    const isAboveStair = beside.some((other) => other.endsWith('_') && other.length === stack.length - 1);
    if (isAboveStair) put({ x, z }, stack.slice(0, -1));
  }

  for (const { tower, room } of towerSites(rooms)) {
    if (dice.chance(0.15)) continue;
    // Towers in the south stand between the camera and the hero, so they are lower.
    const height = wallHeight(room) + dice.whole(1, tower.z < room.z ? 3 : 1);
    for (const column of columnsOf(tower)) put(column, masonry(height));
    building.towers.push(tower);
  }

  const walled = rooms.filter(({ style }) => !style.isOpen);
  for (const column of columnsOf({ x: 0, z: 0, width, depth })) {
    if (stackAt(building, column) || !walled.some((room) => holds(room, column, 3))) continue;
    const isAtWall = walled.some((room) => holds(room, column, 2));
    if (!isAtWall && dice.chance(0.35)) continue;
    put(column, isAtWall ? 'dg' : 'g');
    building.shore.push(column);
  }
  return building;
}

/** The highest that a hero can stand in this room, or within a jump of it beyond a door. */
function highestGround(room: Room, doors: Door[]): number {
  const heightsIn = (owner: Room, isNear: (column: Column) => boolean): number[] =>
    columnsOf(owner)
      .filter(isNear)
      .map((column) => owner.floor + (groundOf(terrainAt(owner, column)) ?? 0));
  const beyond = doors.flatMap(({ rooms, middle }) => {
    const isNear = ({ x, z }: Column): boolean => Math.abs(x - middle.x) + Math.abs(z - middle.z) <= JUMP.length;
    return rooms.includes(room) ? rooms.flatMap((other) => heightsIn(other, isNear)) : [];
  });
  return Math.max(...heightsIn(room, () => true), ...beyond);
}

function stackInRoom(room: Room, column: Column, wall: string, tall: number): string {
  const [floor = '', path = '', cover = '', low = ''] = room.style.blocks;
  const upTo = (height: number, top: string): string => wall.repeat(room.floor + height - 1) + top;
  const tallOf = (block: string): string => upTo(0, floor) + block.repeat(tall - room.floor);
  const terrain = terrainAt(room, column);
  switch (terrain) {
    case '.':
      return upTo(0, floor);
    case 'f':
      return upTo(0, 'g');
    case ',':
      return upTo(0, path);
    case '=':
    case '|':
    case '_':
      return upTo(0, floor) + terrain;
    case 'x':
      return upTo(0, floor) + low;
    case 'n':
      return upTo(1, path);
    case '/':
      return `${upTo(1, wall)}_`;
    case 'N':
      return upTo(2, path);
    case 'v':
      return `${upTo(-1, wall)}_`;
    case 'u':
      return upTo(-1, path);
    case '~':
      return `${upTo(-1, 't')}~`;
    case 'y':
      return `${upTo(-2, wall)}_`;
    case 'O':
      return `${upTo(-2, 'm')}~`;
    case 'H':
      return `${upTo(-2, 'm')}~._`;
    case '#':
    case '?':
      return tallOf(cover);
    case 'T':
      return tallOf('*');
    case 'o':
      return tallOf('o');
    case 'P':
    case 'L':
      return tallOf(wall);
  }
}

/** The outer corners of walled rooms. A tower takes the room's corner cell too. */
function towerSites(rooms: Room[]): { tower: Area; room: Room }[] {
  return rooms
    .filter(({ role }) => role === 'room')
    .flatMap((room) =>
      [room.z - 2, room.z + room.depth - 1].flatMap((z) =>
        [room.x - 2, room.x + room.width - 1].map((x) => ({ room, tower: { x, z, width: 3, depth: 3 } })),
      ),
    )
    .filter(({ room, tower }) =>
      rooms.every((other) => other === room || !columnsOf(tower).some((column) => holds(other, column, 1))),
    );
}

/** The level file's `layers`. */
export function layersOf({ columns }: Building): string[][] {
  const height = Math.max(...columns.flat().map((stack) => stack.length));
  return Array.from({ length: height }, (_, y) =>
    columns.map((row) =>
      row
        .map((stack) => stack[y] ?? '.')
        .join('')
        .replace(/\.+$/, ''),
    ),
  );
}
