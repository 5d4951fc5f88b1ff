/** A hazard is an attack that has been announced. It tells auto-fight what each way of running would cost. */
import type { Vec3 } from '../../ai/index.ts';
import { distance, lerp } from '../../ai/low-level.ts';
import { seconds, ticks } from './time.ts';

/** Ticks from one sample of a trajectory to the next. */
export const SAMPLE_TICKS = 3;
/** How many samples a trajectory has after the present. */
export const SAMPLES = 22;
/** A safety margin in metres, since a forecast is never exact. */
export const MARGIN = 0.15;

/** Whoever is further off than this will have moved before the hero gets there, so is not worth a detour. */
export const DETOUR_HORIZON = 16;

/** The hero's feet at each sample, the present first. */
export type Trajectory = Vec3[];

/** An attack that can be seen coming. */
export interface Hazard {
  /** The reason that auto-fight gives for dodging it, such as `strike-coming`. */
  reason: string;
  damage: number;
  /** The share of that damage that a hero who followed the trajectory would take. */
  risk(trajectory: Trajectory): number;
}

export const expectedDamage = (hazard: Hazard, trajectory: Trajectory): number =>
  hazard.damage * hazard.risk(trajectory);

/** Where a trajectory has the hero in `tickCount` ticks' time, unless that is beyond its end. */
export function feetIn(trajectory: Trajectory, tickCount: number): Vec3 | undefined {
  const sample = Math.max(0, tickCount) / SAMPLE_TICKS;
  const [before, after] = [trajectory[Math.floor(sample)], trajectory[Math.ceil(sample)]];
  return before && after && lerp(before, after, sample % 1);
}

/** Something that sets off `after` so many ticks, and flies straight. */
export interface Flight {
  from: Vec3;
  to: Vec3;
  speed: number;
  after: number;
}

/** The risk of being within `reach` of it on the way. */
export function crosses(trajectory: Trajectory, { from, to, speed, after }: Flight, reach: number): number {
  const start = Math.max(0, after);
  const last = Math.min(SAMPLES * SAMPLE_TICKS, start + ticks(distance(from, to) / speed));
  const metres = distance(from, to) || 1;
  let stride = 0;
  for (let sample = 1; sample < trajectory.length; sample++)
    stride = Math.max(stride, distance(trajectory[sample - 1]!, trajectory[sample]!));
  const closingPerTick = seconds(1) * speed + stride / SAMPLE_TICKS;
  let nearest = Infinity;
  for (let tick = start; tick <= last; tick++) {
    const feet = feetIn(trajectory, tick);
    if (!feet) break;
    const gap = distance(feet, lerp(from, to, Math.min(1, (speed * seconds(tick - start)) / metres)));
    nearest = Math.min(nearest, gap);
    // Far apart, they can't meet for a while, so those ticks need no look.
    tick += Math.max(0, Math.ceil((gap - reach - MARGIN) / closingPerTick) - 1);
  }
  return nearMiss(nearest, reach);
}

/** A near miss counts for a little, so that a wide one is preferred. */
export const nearMiss = (gap: number, reach: number): number => (gap <= reach ? 1 : gap <= reach + MARGIN ? 0.25 : 0);
