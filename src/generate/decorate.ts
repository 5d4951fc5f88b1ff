/** A castle's colours and props: the level file's `look`. */
import type { Look, Prop, PropKind } from '../sim/index.ts';
import { stackAt, type Building } from './build.ts';
import type { Dice } from './dice.ts';
import { cellAtDoor } from './doors.ts';
import type { Layout } from './layout.ts';
import { cellsTo, columnsOf, groundOf, terrainAt, type Column, type Room } from './rooms/room.ts';

const NIGHTS = [
  { sky: '#172a5e', moon: '#b0c8fc', lamp: '#ffa040' },
  { sky: '#231a52', moon: '#d0ccff', lamp: '#ffa850' },
  { sky: '#22407c', moon: '#b8d0ff', lamp: '#ffb048' },
  { sky: '#30204c', moon: '#c4ccf8', lamp: '#ffa048' },
  { sky: '#1c3458', moon: '#c8d8ff', lamp: '#ffb860' },
  { sky: '#14404c', moon: '#b8e4ec', lamp: '#ffc058' },
  { sky: '#40245c', moon: '#dcc8f4', lamp: '#ff9848' },
];

const ROOFS = ['#5878c0', '#8858c8', '#c85048', '#485878', '#38a890', '#d08838', '#3890c8'];

/** One of these stands on the corners of a room's railings. */
const CORNER_PROPS: PropKind[] = ['brazier', 'statue', 'candles', 'mushroom', 'bell', 'sword', 'flag'];

/** Each room gets one, for its carpets, tiles and banners. Red, orange and yellow are left for the warnings on the floor. */
const ROOM_COLOURS = ['#4f9cf0', '#38d0b8', '#e088d0', '#8888ff', '#78c850', '#b068f0', '#70d0f0'];

const SIDES = [
  ['south', 0, 1],
  ['north', 0, -1],
  ['east', 1, 0],
  ['west', -1, 0],
] as const;

export function decorate(layout: Layout, building: Building, dice: Dice): Look {
  const [night, roof] = [dice.pick(NIGHTS), dice.pick(ROOFS)];
  const colours = dice.shuffled(ROOM_COLOURS);
  const onTop = (kind: PropKind, column: Column, more?: Partial<Prop>): Prop => ({
    kind,
    at: [column.x, stackAt(building, column).length - 1, column.z],
    ...more,
  });

  const inRooms = layout.rooms.flatMap((room) => {
    const columnsWith = (terrain: string): Column[] =>
      columnsOf(room).filter((column) => terrainAt(room, column) === terrain);
    const { landmark, ornament } = room.style;
    const onCorners = dice.pick(CORNER_PROPS);
    const base = columnsWith('L');
    return [
      ...(landmark && base[0] ? [onTop(landmark, base[0], { size: Math.sqrt(base.length) })] : []),
      ...columnsWith('P').map((column) => onTop('brazier', column)),
      ...columnsWith('f').map((column) => onTop('flowers', column)),
      ...columnsWith('x').flatMap((column) => (ornament && dice.chance(0.5) ? onTop(ornament, column) : [])),
      ...cornersOf(room, building).map((column) => onTop(onCorners, column)),
      ...wallHangings(room, building),
    ];
  });

  const atDoors = layout.doors
    .filter(({ form }) => form !== 'stair')
    .flatMap((door) => [
      onTop('brazier', cellAtDoor(door, 0, -2)),
      ...(door.through.x ? [] : [onTop('flag', cellAtDoor(door, 0, 2))]),
    ]);

  const onTowers = building.towers.flatMap((tower): Prop[] => {
    const top = stackAt(building, tower).length - 1;
    const windows = SIDES.map(([facing, dx, dz]): Prop => ({
      kind: 'window',
      at: [tower.x + 1 + dx, top - 1, tower.z + 1 + dz],
      facing,
    }));
    return [onTop('spire', tower, { size: 3, colour: roof }), ...windows];
  });

  // A round tower has a column of windows on each side of its southern bridge.
  const onShafts = layout.rooms.flatMap(({ x, z, width, depth, floor, rim }) =>
    Array.from({ length: rim && Math.floor(floor / 3) }, (_, storey) =>
      [-1 - rim, 1 + rim].map((aside): Prop => ({
        kind: 'window',
        at: [x + (width - 1) / 2 + aside, floor - 2 - 3 * storey, z + depth - 2 + rim],
      })),
    ).flat(),
  );

  const onLand = building.land.flatMap((column) => (dice.chance(0.06) ? onTop('pine', column) : []));

  return {
    ...night,
    tints: layout.rooms.map(({ x, z, width, depth, floor }, index) => ({
      from: [x - 1, 0, z - 1],
      to: [x + width, floor + 4, z + depth],
      colour: colours[index % colours.length]!,
    })),
    props: [...inRooms, ...atDoors, ...onTowers, ...onShafts, ...onLand],
  };
}

/** The corners of its railings. */
const cornersOf = (room: Room, building: Building): Column[] =>
  [room.z - 1, room.z + room.depth]
    .flatMap((z) => [room.x - 1, room.x + room.width].map((x) => ({ x, z })))
    .filter((column) => stackAt(building, column).endsWith('|'));

/** Torches, banners and shields, at even steps from the middle of each wall. */
function wallHangings(room: Room, building: Building): Prop[] {
  const kinds: Partial<Record<number, PropKind>> = { 0: 'shield', 3: 'banner', 5: 'torch', 8: 'banner' };
  const y = room.floor + 1;
  return columnsOf(room).flatMap((column) =>
    SIDES.flatMap(([facing, dx, dz]): Prop[] => {
      const wall = { x: column.x - dx, z: column.z - dz };
      if (cellsTo(room, wall) === 0 || groundOf(terrainAt(room, column)) !== 0) return [];
      const fromMiddle = dx ? column.z - room.z - (room.depth - 1) / 2 : column.x - room.x - (room.width - 1) / 2;
      const kind = kinds[Math.abs(fromMiddle)];
      // Torches on all four walls would drown the moonlight.
      if (kind === 'torch' && dx) return [];
      return kind && /[#bms]/.test(stackAt(building, wall)[y] ?? '') ? [{ kind, at: [wall.x, y, wall.z], facing }] : [];
    }),
  );
}
