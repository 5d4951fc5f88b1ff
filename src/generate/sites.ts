/** The three kinds of place that a castle can be: where its rooms go, how high, and what lies round them. */
import type { Dice } from './dice.ts';
import type { Words } from './names.ts';
import { plansWith } from './plans.ts';
import { cellsTo, turned, type Column, type Plot, type Room } from './rooms/room.ts';

export interface Site {
  /** The last word of a castle's name. */
  endings: Words[];
  /** What its walls may be made of. */
  walls: string[];
  /** Whether its outer sides have railings in place of walls. */
  isOpen: boolean;
  /** Cells round the rooms, for `land`. */
  margin: number;
  /** Nothing, if this try has found no plan that suits it. */
  plots(roomCount: number, dice: Dice): Plot[] | undefined;
  /** The blocks of a column that is `away` cells outside the nearest room. */
  land(column: Column, nearest: Room, away: number, dice: Dice): string;
}

/** One letter of a plan, with one wall. */
const UNIT = 8;

/** The height of the lowest floor, which leaves room for a pit. */
const LOWEST_FLOOR = 3;

/** The height of the lowest terrace, how much higher each next one is, and the depth of the open ground at its foot. */
const TERRACE = { lowest: 6, rise: 3, apron: 6 };

/** The layers of a cliff's rock. */
const STRATA = 'sdss';

/** From the middle of one tower to that of the next, the height of the lowest, and how much higher each next one is. */
const TOWERS = { apart: 26, lowest: 7, rise: 2 };

/** A ground plan, turned or mirrored, as rooms that share walls. */
function plannedPlots(roomCount: number, dice: Dice): Plot[] {
  const plan = dice.pick(plansWith(roomCount)).map((row) => row.split(''));
  const units = turned(plan, dice.whole(0, 7)).flatMap((row, z) =>
    row.flatMap((letter, x) => (letter === '.' ? [] : { letter, x, z })),
  );
  return [...new Set(units.map(({ letter }) => letter))].map((letter) => {
    const own = units.filter((unit) => unit.letter === letter);
    const [first, last] = [own[0]!, own.at(-1)!];
    const [width, depth] = [UNIT * (last.x - first.x + 1) - 1, UNIT * (last.z - first.z + 1) - 1];
    return {
      x: UNIT * first.x,
      z: UNIT * (first.z - units[0]!.z),
      width,
      depth,
      floor: LOWEST_FLOOR,
      apron: 0,
      rim: 0,
    };
  });
}

/** Walled courts, side by side. Most rise by one block towards the north. */
export const lake: Site = {
  endings: [
    ['Manor', '庄园'],
    ['Palace', '王宫'],
    ['Abbey', '修道院'],
  ],
  walls: ['#', '#', 'b', 'b', 'm'],
  isOpen: false,
  margin: 4,

  plots(roomCount, dice) {
    const plots = plannedPlots(roomCount, dice);
    const riseAt = dice.between(0, Math.max(...plots.map(({ z, depth }) => z + depth / 2)));
    return plots.map((plot) => ({ ...plot, floor: plot.floor + Number(plot.z + plot.depth / 2 < riseAt) }));
  },

  land: (_column, { style }, away, dice) =>
    style.isOpen || away > 3 ? '' : away === 2 ? 'dg' : dice.chance(0.65) ? 'g' : '',
};

/** Terraces that climb to the north. The edge of each is open: a hero can jump down, but must take the stairs back. */
export const cliff: Site = {
  endings: [
    ['Terraces', '台地'],
    ['Heights', '高地'],
    ['Crag', '崖堡'],
  ],
  walls: ['#', 's'],
  isOpen: true,
  margin: 8,

  plots(roomCount, dice) {
    const plots = plannedPlots(roomCount, dice);
    const rowOf = ({ z }: Plot): number => z / (2 * UNIT);
    // Only a plan whose rooms lie in rows will do.
    if (plots.some((plot) => plot.depth !== 2 * UNIT - 1 || rowOf(plot) % 1 !== 0)) return undefined;
    const last = Math.max(...plots.map(rowOf));
    return plots.map((plot) => {
      const apron = rowOf(plot) > 0 ? TERRACE.apron : 0;
      const z = rowOf(plot) * (plot.depth + TERRACE.apron) - apron;
      return {
        ...plot,
        z,
        depth: plot.depth + apron,
        apron,
        floor: TERRACE.lowest + (last - rowOf(plot)) * TERRACE.rise,
      };
    });
  },

  // The rock falls away in ledges, but first rises behind the highest rooms, where it hides nothing from the camera.
  land({ x, z }, room, away, dice) {
    const isBehind = room.role === 'room' && room.apron === 0 && z < room.z && cellsTo(room, { x, z: room.z }) < 4;
    const slope = isBehind ? Math.min(2 * away, 26 - 3 * away) : (-away * room.floor) / 9;
    const height = 2 * Math.round((room.floor + slope) / 2 + dice.between(-0.25, 0.25));
    return away < 8 ? STRATA.repeat(height).slice(0, height - 1) + (dice.chance(0.3) ? 'g' : 's') : '';
  },
};

/** Six round towers in two rows, joined by plank bridges. Those that hold no room are turrets. */
export const towers: Site = {
  endings: [
    ['Towers', '群塔'],
    ['Spires', '尖塔'],
    ['Bridges', '桥堡'],
  ],
  walls: ['#', 'b'],
  isOpen: true,
  margin: 2,

  plots(roomCount, dice) {
    const [across, down] = dice.chance(0.65) ? [3, 2] : [2, 3];
    // With three rooms, it would be mostly bridges.
    const isRoom = dice.shuffled([0, 1, 2, 3, 4, 5]).map((turn) => turn < Math.max(4, roomCount));
    const lowest = dice.whole(0, across - 1);
    return isRoom.map((isLarge, index) => {
      const [x, z] = [index % across, Math.floor(index / across)];
      const [radius, rim] = isLarge ? [9, 2] : [4, 1];
      const floor = TOWERS.lowest + TOWERS.rise * (Math.abs(x - lowest) + down - 1 - z);
      const size = { width: 2 * radius + 1, depth: 2 * radius + 1 };
      return { x: TOWERS.apart * x - radius, z: TOWERS.apart * z - radius, ...size, floor, apron: 0, rim };
    });
  },

  land: () => '',
};
