/** A designed room: a drawing from above, and what it is built of. One design serves every theme. */
import type { Triple } from '../../ai/low-level.ts';
import type { PropKind } from '../../sim/index.ts';
import type { Dice } from '../dice.ts';
import type { Words } from '../names.ts';

export interface RoomStyle {
  name: Words;
  /** The blocks of its floor, its paths and platforms, its tall cover and its low cover. */
  blocks: string;
  /** What stands on its `L`. */
  landmark?: PropKind;
  /** What stands on its low cover. */
  ornament?: PropKind;
  /** Whether its sides towards the lake have railings in place of walls. */
  isOpen?: boolean;
}

export interface RoomDesign {
  /** One is chosen, so the same drawing can be a library in one castle and a storehouse in the next. */
  styles: RoomStyle[];
  /**
   * Rows of the symbols in `GROUND`, `Tall` and `MARKS`. Doors go wherever there is level floor at the edge. From every place
   * that a walker can get to, there must be a way back to that floor.
   */
  drawing: string;
}

/** How high each symbol's ground lies above the room's floor. */
const GROUND = {
  '.': 0, // floor
  ',': 0, // path
  '=': 0, // carpet
  f: 0, // flowers
  _: 0.5,
  H: 0.5, // a bridge over a deep pit, which holds no fang
  n: 1, // a platform
  x: 1, // low cover, which hides a crouching hero
  '/': 1.5,
  '|': 1.5, // a fence
  N: 2, // a gallery
  v: -0.5,
  u: -1,
  '~': -1, // water
  y: -1.5,
  O: -2, // a flooded pit, too deep for fangs
} as const;

/**
 * What is built too high to climb: cover, cover that is only there in some castles, a pillar with a fire, a tree, glass
 * and the base of the landmark.
 */
type Tall = '#' | '?' | 'P' | 'T' | 'o' | 'L';

/** A corner of a round room's area, which is outside it. */
export const OUTSIDE = ' ';

export type Terrain = keyof typeof GROUND | Tall | typeof OUTSIDE;

/**
 * Places for the themes to use: `*` a crystal, `!` a lamp, `e` the place of honour, and digits for the corners of a
 * patrol. A mark stands on the same ground as the nearest to its left.
 */
const MARKS = '*!e1234';

export const groundOf = (terrain: Terrain): number | undefined => (GROUND as Partial<Record<Terrain, number>>)[terrain];

export const rowsOf = (drawing: string): string[] => drawing.trim().split(/\s+/);

/** One of the eight ways to turn and mirror a drawing, by the three bits of `way`. */
export function turned<Cell>(rows: readonly (readonly Cell[])[], way: number): Cell[][] {
  const swapped = way & 1 ? rows[0]!.map((_, x) => rows.map((row) => row[x]!)) : rows;
  const mirrored = swapped.map((row) => (way & 2 ? row.toReversed() : [...row]));
  return way & 4 ? mirrored.reverse() : mirrored;
}

export interface Column {
  x: number;
  z: number;
}

/** The cells inside a room's walls, from the north-west corner. */
export interface Area extends Column {
  width: number;
  depth: number;
}

/** The place for a room. What its drawing doesn't fill is plain floor. */
export interface Plot extends Area {
  /** The height of its floor. */
  floor: number;
  /** Rows of floor to the north of the drawing. */
  apron: number;
  /** Cells of floor on each side of the drawing. With any, the room is round. */
  rim: number;
}

export const drawnPartOf = ({ x, z, width, depth, apron, rim }: Plot): Area => ({
  x: x + rim,
  z: z + rim + apron,
  width: width - 2 * rim,
  depth: depth - 2 * rim - apron,
});

/** A design in its place in a castle. */
export interface Room extends Plot {
  /** Its zone's id. */
  id: string;
  role: 'room' | 'passage' | 'quay';
  style: RoomStyle;
  /** By row, then by cell. */
  terrain: Terrain[][];
  crystals: Triple[];
  lamps: Triple[];
  patrol: Triple[];
  honour: Triple;
}

/** Turns the design one of the ways that fit the plot, and decides whether it has its optional cover. */
export function placeRoom(design: RoomDesign, style: RoomStyle, plot: Plot, dice: Dice): Room {
  const area = drawnPartOf(plot);
  const optional = dice.chance(0.5) ? '#' : '.';
  const drawn = rowsOf(design.drawing).map((row) => {
    let ground: Terrain = '.';
    return Array.from(row, (symbol) => {
      const terrain = MARKS.includes(symbol) ? ground : symbol === '?' ? optional : (symbol as Terrain);
      if (groundOf(terrain) !== undefined) ground = terrain;
      return { symbol, terrain };
    });
  });
  const isSwapped = area.width === area.depth ? dice.chance(0.5) : area.width < area.depth;
  const cells = turned(drawn, 2 * dice.whole(0, 3) + Number(isSwapped));
  const marked = (mark: string): Triple[] =>
    cells.flatMap((row, z) =>
      row.flatMap(({ symbol, terrain }, x): Triple[] =>
        symbol === mark ? [[area.x + x, plot.floor + Math.floor(groundOf(terrain)!), area.z + z]] : [],
      ),
    );
  const crystals = dice.shuffled(marked('*'));
  const patrol = ['1', '2', '3', '4'].flatMap(marked);
  const radius = (plot.width - 1) / 2;
  const terrainOf = (x: number, z: number): Terrain =>
    plot.rim > 0 && (x - radius) * (x - radius) + (z - radius) * (z - radius) > radius * (radius + 0.7)
      ? OUTSIDE
      : (cells[z + plot.z - area.z]?.[x - plot.rim]?.terrain ?? '.');
  return {
    ...plot,
    id: style.name[0].toLowerCase().replace('the ', '').replaceAll('’', '').replaceAll(' ', '-'),
    role: crystals.length > 0 ? 'room' : patrol.length > 0 ? 'passage' : 'quay',
    style,
    terrain: Array.from({ length: plot.depth }, (_, z) =>
      Array.from({ length: plot.width }, (__, x) => terrainOf(x, z)),
    ),
    crystals,
    lamps: marked('!'),
    patrol,
    honour: marked('e')[0] ?? patrol[0]!,
  };
}

export const terrainAt = (room: Room, { x, z }: Column): Terrain => room.terrain[z - room.z]?.[x - room.x] ?? OUTSIDE;

/** Every column of an area, and of `border` more cells on each side. */
export function columnsOf({ x, z, width, depth }: Area, border = 0): Column[] {
  const columns: Column[] = [];
  for (let row = z - border; row < z + depth + border; row++) {
    for (let cell = x - border; cell < x + width + border; cell++) columns.push({ x: cell, z: row });
  }
  return columns;
}

/** How many cells lie from an area to a column, along the longer axis: 0 inside it. */
export const cellsTo = ({ x, z, width, depth }: Area, column: Column): number =>
  Math.max(0, x - column.x, column.x - x - width + 1, z - column.z, column.z - z - depth + 1);
