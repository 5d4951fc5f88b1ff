import type { Actor } from './state.ts';
import { BODY_HEIGHT } from './terrain/footing.ts';
import type { Grid } from './terrain/grid.ts';
import { clamp, flatDistance, type Vec3 } from './vector.ts';

/** The side of one bucket, in metres. */
const BUCKET = 2;

/** Finds the bodies near a point without looking at them all. Refilled from the state every tick. */
export interface Crowd {
  add(actor: Actor): void;
  clear(): void;
  /** Those whose centres are within `radius` along the floor, and whose height overlaps a body standing at `feet`. */
  near(feet: Vec3, radius: number): Actor[];
}

export function createCrowd(grid: Grid): Crowd {
  const columns = Math.ceil(grid.width / BUCKET);
  const rows = Math.ceil(grid.depth / BUCKET);
  const buckets = Array.from({ length: columns * rows }, (): Actor[] => []);
  const filled: Actor[][] = [];
  const columnOf = (x: number): number => clamp(Math.floor(x / BUCKET), 0, columns - 1);
  const rowOf = (z: number): number => clamp(Math.floor(z / BUCKET), 0, rows - 1);

  return {
    add(actor) {
      const bucket = buckets[rowOf(actor.at.z) * columns + columnOf(actor.at.x)];
      if (bucket?.push(actor) === 1) filled.push(bucket);
    },
    clear() {
      for (const bucket of filled.splice(0)) bucket.length = 0;
    },
    near(feet, radius) {
      const found: Actor[] = [];
      for (let row = rowOf(feet.z - radius); row <= rowOf(feet.z + radius); row++) {
        for (let column = columnOf(feet.x - radius); column <= columnOf(feet.x + radius); column++) {
          for (const actor of buckets[row * columns + column] ?? []) {
            if (bodiesMeet(feet, actor.at, radius)) found.push(actor);
          }
        }
      }
      return found;
    },
  };
}

/** Whether two bodies' centres are within `radius` along the floor while they overlap in height. */
export const bodiesMeet = (a: Vec3, b: Vec3, radius: number): boolean =>
  Math.abs(a.y - b.y) < BODY_HEIGHT && flatDistance(a, b) <= radius;
