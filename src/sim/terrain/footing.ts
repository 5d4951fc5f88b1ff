/** Where a walker's body fits among the blocks. Physics, paths and patrols all measure with this. */
import type { CellBox, Vec2, Vec3, VoxelMap } from '../../ai/index.ts';
import {
  along,
  BODY_HEIGHT,
  BODY_RADIUS,
  bottomWithin,
  clamp,
  EPSILON,
  flatDistance,
  isClear,
  overlapsColumn,
  shapeAt,
  STEP,
  topBelow,
  toward,
  zoneHolds,
} from '../../ai/low-level.ts';

/** The feet are a little narrower than the body, so that a wall it leans on is never taken for a floor. */
const SOLE_RADIUS = 0.3;

/** The distance between the points at which a straight walk is checked. */
const STRIDE = 0.2;
const LONG_STRIDE = 6 * STRIDE;

/** Where something placed in a cell stands: at its centre, on the slab, carpet or fence top within it. */
export function standingIn(map: VoxelMap, { x, y, z }: Vec3): Vec3 {
  const { bottom, top } = shapeAt(map, x, y, z);
  const highest = y + (top - bottom <= STEP ? Math.max(top, STEP) : STEP);
  return { x: x + 0.5, y: Math.max(y, topBelow(map, x, z, highest, y)), z: z + 0.5 };
}

/** The highest top under the soles between the two heights, or −Infinity. */
export function groundUnder(map: VoxelMap, at: Vec2, highest: number, lowest = 0): number {
  let ground = -Infinity;
  for (let z = Math.floor(at.z - SOLE_RADIUS); z < at.z + SOLE_RADIUS; z++) {
    for (let x = Math.floor(at.x - SOLE_RADIUS); x < at.x + SOLE_RADIUS; x++) {
      if (overlapsColumn(at, SOLE_RADIUS, x, z)) ground = Math.max(ground, topBelow(map, x, z, highest, lowest));
    }
  }
  return ground;
}

/** The lowest underside over the soles between the two heights, or Infinity. */
export function ceilingOver(map: VoxelMap, at: Vec2, low: number, high: number): number {
  let ceiling = Infinity;
  for (let z = Math.floor(at.z - SOLE_RADIUS); z < at.z + SOLE_RADIUS; z++) {
    for (let x = Math.floor(at.x - SOLE_RADIUS); x < at.x + SOLE_RADIUS; x++) {
      if (overlapsColumn(at, SOLE_RADIUS, x, z)) ceiling = Math.min(ceiling, bottomWithin(map, x, z, low, high));
    }
  }
  return ceiling;
}

/** Whether a walker whose feet are here is clear of every block. */
export const bodyFits = (map: VoxelMap, feet: Vec3): boolean =>
  map.isPlainFloor?.(feet, SOLE_RADIUS) || ceilingOver(map, feet, feet.y, feet.y + BODY_HEIGHT) === Infinity;

/** Whether a walker that can rise by `step` is stopped by the column x, z. */
export function isWallTo(map: VoxelMap, feet: Vec3, step: number, x: number, z: number): boolean {
  const level = Math.max(feet.y, topBelow(map, x, z, feet.y + step, feet.y));
  return !isClear(map, x, z, level, level + BODY_HEIGHT);
}

/** Whether the whole body is within the map's four sides, and within the zone if there is one. */
export function bodyWithin(map: VoxelMap, zone: CellBox | null, feet: Vec3): boolean {
  const reach = BODY_RADIUS - EPSILON;
  return (
    feet.x - reach >= (zone?.from.x ?? 0) &&
    feet.z - reach >= (zone?.from.z ?? 0) &&
    feet.x + reach <= (zone ? zone.to.x + 1 : map.width) &&
    feet.z + reach <= (zone ? zone.to.z + 1 : map.depth) &&
    zoneHolds(zone, feet)
  );
}

/** The nearest place along the floor where the whole body is within the zone's sides, or else the map's. */
export function heldWithin(map: VoxelMap, zone: CellBox | null, { x, y, z }: Vec3): Vec3 {
  return {
    x: clamp(x, (zone?.from.x ?? 0) + BODY_RADIUS, (zone ? zone.to.x + 1 : map.width) - BODY_RADIUS),
    y,
    z: clamp(z, (zone?.from.z ?? 0) + BODY_RADIUS, (zone ? zone.to.z + 1 : map.depth) - BODY_RADIUS),
  };
}

/** How far, up to `metres`, one can walk straight on without meeting a wall, a drop or the zone's edge. */
export function walkAhead(map: VoxelMap, zone: CellBox | null, from: Vec3, direction: Vec2, metres: number): Vec3 {
  let feet = from;
  for (let walked = 0, lookAt = 0; walked < metres;) {
    // In the open, one look covers many strides.
    const far = Math.min(metres, walked + LONG_STRIDE);
    if (walked >= lookAt && feet.y === from.y) {
      const end = along(from, direction, far);
      const isOpen = map.isPlainFloor?.(along(from, direction, (walked + far) / 2), BODY_RADIUS + (far - walked) / 2);
      if (isOpen && bodyWithin(map, zone, feet) && bodyWithin(map, zone, end)) {
        feet = end;
        walked = far;
        continue;
      }
      lookAt = far;
    }
    walked = Math.min(metres, walked + STRIDE);
    const next = along(from, direction, walked);
    next.y = feet.y;
    if (map.isPlainFloor?.(next, BODY_RADIUS) && bodyWithin(map, zone, next)) {
      feet = next;
      continue;
    }
    next.y = groundUnder(map, next, feet.y + STEP, feet.y - STEP);
    if (next.y === -Infinity || !bodyWithin(map, zone, next) || meetsWall(map, feet, next)) break;
    // A step can lift the head into a ceiling, on the way up as well as at the top.
    if (next.y > feet.y && !(bodyFits(map, next) && bodyFits(map, { ...feet, y: next.y }))) break;
    // Whoever starts with their middle over an edge needs the first strides to get off it.
    const overEdge = topBelow(map, Math.floor(next.x), Math.floor(next.z), next.y, next.y - STEP) === -Infinity;
    if (overEdge && walked > BODY_RADIUS) break;
    feet = next;
  }
  return feet;
}

/** Whether one can walk straight from one point to another, with no wall, jump or drop on the way. */
export function canWalkStraight(map: VoxelMap, zone: CellBox | null, from: Vec3, to: Vec3): boolean {
  const end = walkAhead(map, zone, from, toward(from, to, { x: 0, z: 0 }), flatDistance(from, to));
  return flatDistance(end, to) < EPSILON && Math.abs(end.y - to.y) <= STEP;
}

function meetsWall(map: VoxelMap, feet: Vec3, next: Vec2): boolean {
  const radius = BODY_RADIUS - 0.01;
  for (let z = Math.floor(next.z - radius); z < next.z + radius; z++) {
    for (let x = Math.floor(next.x - radius); x < next.x + radius; x++) {
      if (overlapsColumn(next, radius, x, z) && isWallTo(map, feet, STEP, x, z)) return true;
    }
  }
  return false;
}
