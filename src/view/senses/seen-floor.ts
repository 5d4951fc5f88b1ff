/**
 * The floor that a cone or a radius sensor sees, as convex polygons. Each block's shadow is cut out of the floor
 * exactly, so even a thin ray of sight through a doorway is found.
 */
import { blockAt, CROUCH_HEIGHT, EYE_HEIGHT, isLit, isWading } from '../../sim/index.ts';
import type { ConeSensor, RadiusSensor, World } from '../../sim/index.ts';
import type { Vec2, Vec3 } from '../../ai/index.ts';
import { dot, flatDistance, turn, zoneHolds } from '../../ai/low-level.ts';
import { floorsAround, type Extent } from './floors.ts';

export interface SeenFloor {
  /** Measured from the viewer, as is every point in this file. */
  corners: Polygon;
  y: number;
  /** Only what is this near the viewer, along the floor, is seen. */
  radius: number;
  isWet: boolean;
  /** Whether crouching hides a hero there. */
  isCovered?: boolean;
}

type Polygon = Vec2[];
/** Holds each point p for which p · (x, z) ≤ offset. */
type HalfPlane = Vec2 & { offset: number };
/** What lies in all of its half-planes. */
type Region = HalfPlane[];

export interface Rectangle {
  west: number;
  north: number;
  east: number;
  south: number;
}

type Blocker = Rectangle & { bottom: number; top: number };

const TINY = 1e-7;
/** From a cell's centre to its corners. */
const CELL_RADIUS = Math.SQRT1_2;

/** `shows` is asked about the centre of each cell of floor that is `within` the extent. */
export function traceSight(
  world: World,
  sensor: ConeSensor | RadiusSensor,
  shows: (centre: Vec3) => boolean,
  within?: Extent,
): SeenFloor[] {
  const { at, range } = sensor;
  const isCone = sensor.type === 'cone';
  const reachAt = (centre: Vec3): number => {
    if (!isCone) return zoneHolds(sensor.zone ?? null, centre) ? range : 0;
    return isLit(world, centre) ? range : Math.min(range, sensor.darkRange ?? range);
  };
  const seen: SeenFloor[] = [];
  for (const wedge of isCone ? wedgesOf(sensor) : [[]]) {
    const isAhead = (x: number, z: number): boolean => mayTouch(wedge, cellAt(x, z, at));
    const cells = floorsAround(world.grid, at, range, range, within, isAhead).flatMap((centre) => {
      const cell = cellAt(centre.x - 0.5, centre.z - 0.5, at);
      const radius = Math.sqrt(reachAt(centre) ** 2 - (centre.y - at.y) ** 2);
      const isReached = radius > 0 && flatDistance(at, centre) < radius + CELL_RADIUS && shows(centre);
      return isReached ? Object.assign(cell, { y: centre.y, radius, isWet: isWading(world.grid, centre) }) : [];
    });
    const floors = merge(cells, (a, b) => a.y === b.y && a.radius === b.radius && a.isWet === b.isWet);
    const blockers = findBlockers(world, at, wedge, floors);
    for (const y of new Set(floors.map((floor) => floor.y))) {
      const shadowsAt = (head: number): Region[] =>
        blockers.flatMap((blocker) => shadowOf(blocker, at.y + EYE_HEIGHT, y + head));
      // Only a cone is fooled by crouching.
      const high = shadowsAt(EYE_HEIGHT);
      const low = isCone ? shadowsAt(CROUCH_HEIGHT) : high;
      for (const floor of floors.filter((each) => each.y === y)) {
        const { radius, isWet } = floor;
        const [open, covered] = subtract(subtract([cornersOf(floor)], [wedge])[1], low);
        for (const corners of open) seen.push({ corners, y, radius, isWet });
        if (!isCone) continue;
        for (const corners of subtract(covered, high)[0]) seen.push({ corners, y, radius, isWet, isCovered: true });
      }
    }
  }
  return seen;
}

/** A cone that is wider than a half turn is not convex, so it is traced in two halves. */
function wedgesOf({ facing, fov }: ConeSensor): Region[] {
  const side = (degrees: number): HalfPlane => ({ ...turn(facing, degrees), offset: 0 });
  const wedge = (from: number, to: number): Region => [side(from - 90), side(to + 90)];
  const half = Math.min(fov, 360) / 2;
  return half === 0 ? [] : half <= 90 ? [wedge(-half, half)] : [wedge(-half, 0), wedge(0, half)];
}

const mayTouch = (wedge: Region, { west, north }: Rectangle): boolean =>
  wedge.every(({ x, z }) => x * (west + 0.5) + z * (north + 0.5) <= CELL_RADIUS);

export function cellAt(x: number, z: number, viewer: Vec2): Rectangle {
  return { west: x - viewer.x, north: z - viewer.z, east: x + 1 - viewer.x, south: z + 1 - viewer.z };
}

/** The opaque blocks that could be between the viewer and these floors, nearest first. */
function findBlockers({ grid }: World, at: Vec3, wedge: Region, floors: (Rectangle & { y: number })[]): Blocker[] {
  const box = { west: 0, north: 0, east: 0, south: 0, bottom: at.y + EYE_HEIGHT, top: at.y + EYE_HEIGHT };
  for (const { west, north, east, south, y } of floors) {
    box.west = Math.min(box.west, west);
    box.north = Math.min(box.north, north);
    box.east = Math.max(box.east, east);
    box.south = Math.max(box.south, south);
    box.bottom = Math.min(box.bottom, y + CROUCH_HEIGHT);
    box.top = Math.max(box.top, y + EYE_HEIGHT);
  }
  const blockers: Blocker[] = [];
  for (let z = Math.floor(at.z + box.north); z < at.z + box.south; z++) {
    for (let x = Math.floor(at.x + box.west); x < at.x + box.east; x++) {
      if (!mayTouch(wedge, cellAt(x, z, at))) continue;
      let below: Blocker | undefined;
      for (let y = Math.floor(box.bottom); y <= box.top; y++) {
        const { opaque, bottom, top } = blockAt(grid, x, y, z);
        if (!opaque) continue;
        if (below?.top === y + bottom) below.top = y + top;
        else blockers.push((below = Object.assign(cellAt(x, z, at), { bottom: y + bottom, top: y + top })));
      }
    }
  }
  const away = ({ west, north, east, south }: Rectangle): number =>
    Math.max(0, west, -east) + Math.max(0, north, -south);
  return merge(blockers, (a, b) => a.bottom === b.bottom && a.top === b.top).sort((a, b) => away(a) - away(b));
}

/** Joins cells that are alike into rows, and rows into rectangles. The cells come from north to south, west to east. */
export function merge<T extends Rectangle>(cells: T[], isAlike: (a: T, b: T) => boolean): T[] {
  const join = (parts: T[], isNext: (a: T, b: T) => boolean): T[] => {
    const joined: T[] = [];
    for (const part of parts) {
      const before = joined.findLast((other) => isNext(other, part) && isAlike(other, part));
      if (before) [before.east, before.south] = [part.east, part.south];
      else joined.push(part);
    }
    return joined;
  };
  const rows = join(cells, (a, b) => a.north === b.north && a.east === b.west);
  return join(rows, (a, b) => a.south === b.north && a.west === b.west && a.east === b.east);
}

export const cornersOf = ({ west, north, east, south }: Rectangle): Polygon => [
  { x: west, z: north },
  { x: east, z: north },
  { x: east, z: south },
  { x: west, z: south },
];

/** Where a block hides a head at the height `head` from an eye at the height `eye`, if it does anywhere. */
function shadowOf(blocker: Blocker, eye: number, head: number): Region[] {
  const { west, north, east, south, bottom, top } = blocker;
  // Every line of sight is at the block's height for the same share of its length: from `enters` to `leaves`.
  const shares = [bottom, top].map((y) => (y - eye) / (head - eye || TINY));
  const [enters, leaves] = [Math.max(TINY, Math.min(...shares)), Math.min(1, Math.max(...shares))];
  if (enters >= leaves) return [];

  // So the shadow runs from the block scaled by 1 / `leaves` to the block scaled by 1 / `enters`.
  const limit = (x: number, z: number, side: number): HalfPlane => ({
    x,
    z,
    offset: Math.max(side / enters, side / leaves),
  });
  const shadow = [limit(-1, 0, -west), limit(0, -1, -north), limit(1, 0, east), limit(0, 1, south)];
  const corners = cornersOf(blocker);
  for (const { x, z } of corners) {
    for (const side of [
      { x: z, z: -x, offset: 0 },
      { x: -z, z: x, offset: 0 },
    ]) {
      if (corners.every((corner) => dot(side, corner) <= 0)) shadow.push(side);
    }
  }
  return [shadow];
}

/** Cuts convex polygons into the convex parts that are in none of the regions, and those that are in one. */
function subtract(polygons: Polygon[], regions: Region[]): [outside: Polygon[], inside: Polygon[]] {
  const inside: Polygon[] = [];
  for (const region of regions) {
    const outside: Polygon[] = [];
    for (const polygon of polygons) {
      if (region.some((plane) => isBeyond(polygon, plane))) {
        outside.push(polygon);
        continue;
      }
      let rest = polygon;
      for (const plane of region) {
        const beyond = clip(rest, plane, -1);
        if (beyond.length === 0) continue;
        outside.push(beyond);
        rest = clip(rest, plane, 1);
      }
      if (rest.length > 0) inside.push(rest);
    }
    polygons = outside;
  }
  return [polygons, inside];
}

function isBeyond(polygon: Polygon, { x, z, offset }: HalfPlane): boolean {
  for (const corner of polygon) if (corner.x * x + corner.z * z < offset - TINY) return false;
  return true;
}

/** The part in a half-plane, or with a `sign` of −1, the part beyond it. Empty if that has no area. */
function clip(polygon: Polygon, { x, z, offset }: HalfPlane, sign: 1 | -1): Polygon {
  const depthOf = (corner: Vec2): number => sign * (offset - corner.x * x - corner.z * z);
  if (!polygon.some((corner) => depthOf(corner) > TINY)) return [];
  const part: Polygon = [];
  polygon.forEach((from, n) => {
    const to = polygon[(n + 1) % polygon.length] ?? from;
    const [a, b] = [depthOf(from), depthOf(to)];
    if (a >= 0) part.push(from);
    const share = a / (a - b);
    if (a * b < 0) part.push({ x: from.x + (to.x - from.x) * share, z: from.z + (to.z - from.z) * share });
  });
  return part;
}
