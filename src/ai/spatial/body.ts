/** The size of a person, which is what a body is unless the caller says otherwise. */
import type { Vec2 } from './vector.ts';

/** The radius of a walker, in metres. */
export const BODY_RADIUS = 0.35;
/** The height of a walker, in metres. */
export const BODY_HEIGHT = 1.8;

/** The highest rise that is walked up without slowing. */
export const STEP = 0.5;

/** The highest rise that is jumped onto: one block, with a carpet on it. */
export const CLIMB = 1.125;

/** Whether a circle overlaps the column x, z. */
export function overlapsColumn(centre: Vec2, radius: number, x: number, z: number): boolean {
  const across = Math.max(x - centre.x, centre.x - x - 1, 0);
  const down = Math.max(z - centre.z, centre.z - z - 1, 0);
  return across * across + down * down < radius * radius;
}
