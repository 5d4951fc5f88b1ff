/** Finds the outline of the floor that a sensor sees: the parts of its polygons' sides that no neighbour shares. */
import type { Vec2 } from '../../ai/index.ts';
import { dot, flatDistance } from '../../ai/low-level.ts';
import type { SeenFloor } from './seen-floor.ts';

/** Its polygon is on the right, seen from above. */
export interface Side<Floor = SeenFloor> {
  from: Vec2;
  to: Vec2;
  floor: Floor;
}

/** A side, as a stretch of the line that it lies on. It runs backward if `end` is less than `start`. */
interface Stretch<Floor> extends Side<Floor> {
  start: number;
  end: number;
}

/** In metres. Anything shorter is a rounding error. */
const SHORTEST = 0.001;
/** Neighbours go along a shared side in opposite ways. Each line is measured the way that is nearer to this. */
const FORWARD: Vec2 = { x: 1, z: 0.31 };

export function outlineOf<Floor extends SeenFloor>(floors: readonly Floor[]): Side<Floor>[] {
  const lines = new Map<number, Stretch<Floor>[]>();
  for (const floor of floors) {
    floor.corners.forEach((from, n) => {
      const to = floor.corners[(n + 1) % floor.corners.length] ?? from;
      const metres = flatDistance(from, to);
      if (metres < SHORTEST) return;
      const scale = Math.sign(dot(FORWARD, to) - dot(FORWARD, from)) / metres;
      const way = { x: (to.x - from.x) * scale, z: (to.z - from.z) * scale };
      const [angle, offset] = [Math.atan2(way.z, way.x), way.x * from.z - way.z * from.x];
      // The odd factor keeps half metres from rounding either way. A carpet counts as the floor that it lies on.
      const key = (Math.round(angle * 4099) * 1e6 + Math.round(offset * 498.7319)) * 1e3 + Math.round(floor.y * 2);
      const stretch = { from, to, floor, start: dot(way, from), end: dot(way, to) };
      if (!lines.get(key)?.push(stretch)) lines.set(key, [stretch]);
    });
  }
  return [...lines.values()].flatMap((line) => line.flatMap((stretch) => unshared(stretch, line)));
}

function unshared<Floor>({ from, to, floor, start, end }: Stretch<Floor>, line: Stretch<Floor>[]): Side<Floor>[] {
  const shareOf = (place: number): number => (place - start) / (end - start);
  const pointAt = (share: number): Vec2 => ({
    x: from.x + (to.x - from.x) * share,
    z: from.z + (to.z - from.z) * share,
  });
  const shared = line
    .map((other): [number, number] => [shareOf(other.end), shareOf(other.start)])
    .filter(([first, last]) => first < last && first < 1)
    .sort((a, b) => a[0] - b[0]);
  const sides: Side<Floor>[] = [];
  let reached = 0;
  for (const [first, last] of [...shared, [1, 1] as const]) {
    if ((first - reached) * Math.abs(end - start) > SHORTEST)
      sides.push({ from: pointAt(reached), to: pointAt(first), floor });
    reached = Math.max(reached, last);
  }
  return sides;
}
