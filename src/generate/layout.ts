/** Puts designed rooms on a site, adds the quays, and joins them with doors. */
import type { Dice } from './dice.ts';
import { chooseDoors, tourOf, type Door } from './doors.ts';
import { CHAMBERS } from './rooms/chambers.ts';
import { COURTYARDS } from './rooms/courtyards.ts';
import { HALLS } from './rooms/halls.ts';
import { PASSAGES, QUAY, TURRET } from './rooms/passages.ts';
import { drawnPartOf, placeRoom, rowsOf, type Area, type Plot, type Room, type RoomDesign } from './rooms/room.ts';
import type { Site } from './sites.ts';

export interface Layout {
  site: Site;
  /** The hero's quay, and then the others, each the nearest to the one before. */
  rooms: Room[];
  doors: Door[];
  width: number;
  depth: number;
}

const QUAY_SIZE = 7;

const DESIGNS = [...COURTYARDS, ...CHAMBERS, ...HALLS, ...PASSAGES];

interface Wishes {
  site: Site;
  roomCount: number;
  hasExit: boolean;
  hasPits: boolean;
  hasCrack: boolean;
}

export function layOut({ site, roomCount, hasExit, hasPits, hasCrack }: Wishes, dice: Dice): Layout {
  const designs = DESIGNS.filter(({ drawing }) => hasPits || !drawing.includes('O'));
  // Now and then two rooms have no level floor where they touch. It then starts again.
  for (;;) {
    const inner = site.plots(roomCount, dice);
    if (!inner) continue;
    const plots = [...quaysOf(inner, hasExit, dice), ...inner];
    const [west, north] = [Math.min(...plots.map(({ x }) => x)), Math.min(...plots.map(({ z }) => z))];
    const moved = plots.map((plot) => ({ ...plot, x: plot.x - west + site.margin, z: plot.z - north + site.margin }));
    const rooms = furnish(moved, designs, dice);
    const doors = chooseDoors(rooms, hasCrack, dice);
    if (!doors) continue;
    const width = Math.max(...rooms.map((room) => room.x + room.width)) + site.margin;
    const depth = Math.max(...rooms.map((room) => room.z + room.depth)) + site.margin;
    return { site, rooms: tourOf(rooms[0]!, doors), doors, width, depth };
  }
}

const isNear = (a: Area, b: Area): boolean =>
  a.x <= b.x + b.width && b.x <= a.x + a.width && a.z <= b.z + b.depth && b.z <= a.z + a.depth;

/** The hero lands on any outer side of any room, at any height. The exit is as far from there as it can be. */
function quaysOf(plots: Plot[], hasExit: boolean, dice: Dice): Plot[] {
  const places = plots.flatMap((plot) => {
    const drawn = drawnPartOf(plot);
    if (Math.min(drawn.width, drawn.depth) <= QUAY_SIZE) return [];
    // A round tower has straight wall only in the middle of each side.
    const share = plot.rim > 0 ? 0.5 : dice.pick([0, 0.5, 1]);
    const [x, z] = [drawn.x + share * (drawn.width - QUAY_SIZE), drawn.z + share * (drawn.depth - QUAY_SIZE)];
    const sides = [
      { x, z: plot.z + plot.depth + 1, dx: 0, dz: 1 },
      { x: plot.x + plot.width + 1, z, dx: 1, dz: 0 },
      { x: plot.x - QUAY_SIZE - 1, z, dx: -1, dz: 0 },
      ...(plot.apron > 0 ? [] : [{ x, z: plot.z - QUAY_SIZE - 1, dx: 0, dz: -1 }]),
    ];
    return sides.flatMap(({ dx, dz, ...corner }) => {
      const quay = { ...corner, width: QUAY_SIZE, depth: QUAY_SIZE, floor: plot.floor, apron: 0, rim: 0 };
      const outwards = [0, 7, 14].map((cells) => ({ ...quay, x: quay.x + dx * cells, z: quay.z + dz * cells }));
      return outwards.some((area) => plots.some((other) => isNear(area, other))) ? [] : quay;
    });
  });
  const [start, ...others] = dice.shuffled(places) as [Plot, ...Plot[]];
  const distance = ({ x, z }: Plot): number => Math.abs(x - start.x) + Math.abs(z - start.z);
  return hasExit ? [start, others.sort((a, b) => distance(b) - distance(a))[0]!] : [start];
}

/** No design is used twice, but for quays and turrets. */
function furnish(plots: Plot[], designs: RoomDesign[], dice: Dice): Room[] {
  const unused = dice.shuffled(designs);
  const rooms: Room[] = [];
  for (const plot of plots) {
    const index = unused.findIndex((each) => fits(each, drawnPartOf(plot)));
    const design = index >= 0 ? unused.splice(index, 1)[0]! : plot.rim > 0 ? TURRET : QUAY;
    const style = dice.pick(design.styles.filter((each) => rooms.every((room) => room.style !== each)));
    rooms.push(placeRoom(design, style, plot, dice));
  }
  return rooms;
}

function fits({ drawing }: RoomDesign, { width, depth }: Area): boolean {
  const rows = rowsOf(drawing);
  return rows[0]!.length === Math.max(width, depth) && rows.length === Math.min(width, depth);
}
