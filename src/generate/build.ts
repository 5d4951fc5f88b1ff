/** Builds a layout out of blocks: floors, cover, doors, walls, towers and the land round them. */
import type { Dice } from './dice.ts';
import { ACROSS_DOOR, cellAtDoor, cellInside, type Door } from './doors.ts';
import type { Layout } from './layout.ts';
import { cellsTo, columnsOf, groundOf, OUTSIDE, terrainAt, type Area, type Column, type Room } from './rooms/room.ts';

export interface Building {
  /** The block symbols of each column, lowest first; by row, then by cell. */
  columns: string[][];
  towers: Area[];
  /** The columns outside the walls. */
  land: Column[];
}

/** A jump is 1.28 m high. Even with a dash, it crosses fewer than this many cells. */
const JUMP = { height: 1.3, length: 7 };

const FENCE_HEIGHT = 1.5;

/** The planks at the head of a stair, in cells: how far they stand out, and how far to each side of its middle. */
const LANDING = { depth: 2, aside: [-3, -2, -1, 0, 1, 2, 3] };

export const stackAt = ({ columns }: Building, { x, z }: Column): string => columns[z]?.[x] ?? '';

const around = (column: Column): Column[] => columnsOf({ ...column, width: 1, depth: 1 }, 1);

export function build(layout: Layout, wall: string, dice: Dice): Building {
  const { site, rooms, doors, width, depth } = layout;
  const building: Building = {
    columns: Array.from({ length: depth }, () => Array<string>(width).fill('')),
    towers: [],
    land: [],
  };
  const put = ({ x, z }: Column, stack: string): void => void (building.columns[z]![x] = stack);
  // Old stone is mossy in places.
  const masonry = (height: number): string =>
    Array.from({ length: Math.ceil(height) }, () => (wall === '#' && dice.chance(0.08) ? 'm' : wall)).join('');

  const ways = doors.flatMap((door) => groundOfDoor(door, wall));
  const reachAt = jumpReach(layout, ways);
  // A room's cover and walls are all of one height, but where higher ground outside it is within a jump.
  const usual = new Map(rooms.map((room) => [room, room.floor + highestIn(room) + JUMP.height]));
  const outOfReach = (column: Column, beside: Room[]): number =>
    Math.max(reachAt(column), ...beside.map((room) => usual.get(room)!));
  const railing = (column: Column, beside: Room[]): string => `${masonry(outOfReach(column, beside) - FENCE_HEIGHT)}|`;

  for (const room of rooms) {
    const base = columnsOf(room).filter((column) => terrainAt(room, column) === 'L');
    const baseTop = Math.max(...base.map((column) => outOfReach(column, [room])));
    for (const column of columnsOf(room)) {
      const top = terrainAt(room, column) === 'L' ? baseTop : outOfReach(column, [room]);
      put(column, stackInRoom(room, column, wall, Math.ceil(top)));
    }
  }
  for (const column of rooms.flatMap((room) => columnsOf(room, 1))) {
    if (stackAt(building, column)) continue;
    const beside = rooms.filter((room) => around(column).some((each) => terrainAt(room, each) !== OUTSIDE));
    if (beside.length === 0) continue;
    const isOpen = beside.length === 1 && (site.isOpen || beside[0]!.style.isOpen);
    put(column, isOpen ? railing(column, beside) : masonry(outOfReach(column, beside)));
  }

  for (const { column, stack } of ways) put(column, stack);
  for (const door of doors) {
    for (const room of door.rooms) {
      for (const step of ACROSS_DOOR.map((aside) => cellInside(door, room, 1, aside)))
        if (terrainAt(room, step) === '.') put(step, wall.repeat(room.floor - 1) + room.style.blocks[1]!);
    }
    // The camera looks from the south, so a full wall on that side would hide the gate.
    if (door.form === 'gate' && door.through.x && door.state === 'open') {
      for (const column of [2, 3].map((aside) => cellAtDoor(door, 0, aside)))
        if (door.rooms.every((room) => column.z < room.z + room.depth)) put(column, railing(column, door.rooms));
    }
    for (let step = 1; door.form === 'bridge' && step < door.length - 1; step++) {
      const beam = `${'.'.repeat(stackAt(building, cellAtDoor(door, step)).length - 1)}r`;
      for (const column of [-2, 2].map((aside) => cellAtDoor(door, step, aside)))
        put(column, beam + '|'.repeat(Math.ceil(reachAt(column) - FENCE_HEIGHT) + 1 - beam.length));
    }
    for (const column of door.state === 'cracked' ? ACROSS_DOOR.map((aside) => cellAtDoor(door, 0, aside)) : []) {
      const top = Math.ceil(outOfReach(column, door.form === 'gate' ? door.rooms : [door.rooms[0]]));
      put(column, stackAt(building, column).padEnd(top, '%'));
    }
  }

  // A carpet at the top of a stair would make its last step too high to walk up.
  for (const { x, z } of rooms.flatMap((room) => columnsOf(room))) {
    const stack = stackAt(building, { x, z });
    if (!stack.endsWith('=')) continue;
    const beside = [-1, 1].flatMap((by) => [stackAt(building, { x: x + by, z }), stackAt(building, { x, z: z + by })]);
    const isAboveStair = beside.some((other) => other.endsWith('_') && other.length === stack.length - 1);
    if (isAboveStair) put({ x, z }, stack.slice(0, -1));
  }

  for (const { tower, room } of towerSites(layout)) {
    if (dice.chance(0.15)) continue;
    // Towers in the south stand between the camera and the hero, so they are lower.
    const least = Math.max(...columnsOf(tower).map((column) => outOfReach(column, [room])));
    const height = least + dice.whole(1, tower.z <= room.z ? 3 : 1);
    for (const column of columnsOf(tower)) put(column, masonry(height));
    building.towers.push(tower);
  }

  for (const column of columnsOf({ x: 0, z: 0, width, depth })) {
    if (stackAt(building, column)) continue;
    const nearest = rooms.reduce((a, b) => (cellsTo(b, column) < cellsTo(a, column) ? b : a));
    put(column, site.land(column, nearest, cellsTo(nearest, column), dice));
    if (stackAt(building, column)) building.land.push(column);
  }
  return building;
}

const highestIn = ({ terrain }: Room): number => Math.max(...terrain.flat().map((each) => groundOf(each) ?? 0));

interface Ground {
  column: Column;
  height: number;
  stack: string;
}

/** It rises by half blocks. Planks with nothing sturdy under them hold no fang: a bridge's, and a stair's landing. */
function groundOfDoor(door: Door, wall: string): Ground[] {
  const { rooms, form, state, length } = door;
  const [low, high] = rooms.map(({ floor }) => floor).sort((a, b) => a - b) as [number, number];
  const levelCells = form === 'bridge' ? Math.floor((length + 1) / 2 - (high - low)) : 0;

  function heightAt(step: number): number {
    if (state === 'drop') return low - 0.5;
    if (state === 'cracked' && step === 0) return rooms[0].floor;
    const fromLow = rooms[0].floor === low ? step : length - 1 - step;
    return high === low ? low : Math.min(high - 0.5, low + 0.5 * Math.max(1, fromLow + 1 - levelCells));
  }

  return Array.from({ length }, (_, step) => {
    const height = heightAt(step);
    const isLanding = form === 'stair' && step < LANDING.depth;
    const hangs = form === 'bridge' && step > 0 && step < length - 1;
    const top = height % 1 ? '_' : hangs ? 'w' : 'p';
    const under = hangs ? '' : wall.repeat(isLanding ? low : Math.ceil(height) - 1);
    const stack = under.padEnd(Math.ceil(height) - 1, isLanding ? '|' : '.') + top;
    return (isLanding ? LANDING.aside : ACROSS_DOOR)
      .map((aside) => ({ column: cellAtDoor(door, step, aside), height, stack }))
      .filter(({ column }) => !isLanding || cellsTo(rooms[1], column) === 0);
  }).flat();
}

/** How high a jump can get at each column. Whatever is built higher can't be climbed, so the hero stays inside the walls. */
function jumpReach({ rooms, width, depth }: Layout, ways: Ground[]): (column: Column) => number {
  const indexOf = ({ x, z }: Column): number => z * width + x;
  // It is 0 where nobody can stand.
  let heights = new Float32Array(width * depth);
  for (const room of rooms) {
    for (const column of columnsOf(room)) {
      const ground = groundOf(terrainAt(room, column));
      if (ground !== undefined) heights[indexOf(column)] = room.floor + ground;
    }
  }
  for (const { column, height } of ways) heights[indexOf(column)] = height;
  for (let step = 1; step < JUMP.length; step++) {
    heights = heights.map(
      (own, at, all) => own && Math.max(own, all[at - 1]!, all[at + 1]!, all[at - width]!, all[at + width]!),
    );
  }
  return (column) => JUMP.height + Math.max(...around(column).map((each) => heights[indexOf(each)] ?? 0));
}

function stackInRoom(room: Room, column: Column, wall: string, tall: number): string {
  const [floor = '', path = '', cover = '', low = ''] = room.style.blocks;
  const upTo = (height: number, top: string): string => wall.repeat(room.floor + height - 1) + top;
  const tallOf = (block: string): string => upTo(0, floor) + block.repeat(tall - room.floor);
  const terrain = terrainAt(room, column);
  switch (terrain) {
    case OUTSIDE:
      return '';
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

/** The outer corners of rooms; where there are railings, only those in the north. A tower takes a square room's corner cell too. */
function towerSites({ site, rooms }: Layout): { tower: Area; room: Room }[] {
  return rooms
    .filter(({ role, apron }) => role === 'room' && apron === 0)
    .flatMap((room) => {
      const { x, z, width, depth, rim } = room;
      return (site.isOpen ? [z + rim - 2] : [z - 2, z + depth - 1]).flatMap((north) =>
        [x + rim - 2, x + width - rim - 1].map((west) => ({ room, tower: { x: west, z: north, width: 3, depth: 3 } })),
      );
    })
    .filter(({ room, tower }) =>
      rooms.every((other) => other === room || columnsOf(tower).every((column) => cellsTo(other, column) > 1)),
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
