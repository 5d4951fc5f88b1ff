/** Where the fangs of one spell go: a pattern on the floor, then a ray down each fang's column. */
import type { Vec2, Vec3 } from '../../ai/index.ts';
import { along, distance, toward, turn } from '../../ai/low-level.ts';
import { blockAt, Grid } from './grid.ts';

/** A target nearer than this gets the two rings; any other gets the line. */
export const RING_RANGE = 3;

/** In a line, in metres. */
export const FANGS_APART = 1.25;

/** What the ray down one column found. */
export interface FangRay {
  /** `held`: a fang stands here. `no-ground`: no sturdy top was met. `buried`: the place found is inside a block. */
  outcome: 'held' | 'no-ground' | 'buried';
  /** Where the fang stands or would have stood; with no ground, the bottom of the last cell visited. */
  at: Vec3;
  /** The y of the first and last cells visited. */
  firstCell: number;
  lastCell: number;
}

export interface PlannedFang extends FangRay {
  /** Seconds from the cast until it rises. */
  delay: number;
  /** Away from the caster. */
  facing: Vec2;
  /** Where the next fang of its line or ring is; its own place at the end of a line. */
  next: Vec2;
}

/** Every fang of the evoker's pattern, whether or not it found ground. `caster` and `target` are feet. */
export function planFangs(grid: Grid, caster: Vec3, target: Vec3, casterFacing: Vec2): PlannedFang[] {
  const aim = toward(caster, target, casterFacing);
  if (distance(caster, target) >= RING_RANGE)
    return planLine(grid, caster, aim, { count: 16, first: FANGS_APART }, target.y);
  const ring = (count: number, radius: number, degrees: number, delay: number): PlannedFang[] =>
    Array.from({ length: count }, (_, n) => {
      const [facing, onward] = [turn(aim, degrees + (n * 360) / count), turn(aim, degrees + ((n + 1) * 360) / count)];
      const ray = findFangGround(grid, along(caster, facing, radius), caster.y, target.y);
      return { ...ray, delay, facing, next: along(caster, onward, radius) };
    });
  return [...ring(5, 1.5, 0, 0), ...ring(8, 2.5, 72, 0.15)];
}

/** Fangs that rise round a place and in its middle. */
export function planEruption(grid: Grid, middle: Vec3, facing: Vec2): PlannedFang[] {
  const centre = { ...findFangGround(grid, middle, middle.y, middle.y), delay: 0, facing, next: middle };
  return [centre, ...planFangs(grid, middle, middle, facing)];
}

/** Degrees between the lines of a fan. */
const FAN = 25;

/** The directions of `count` lines, the middle one first. */
export const fanOf = (direction: Vec2, count: number): Vec2[] =>
  Array.from({ length: Math.floor(count) }, (_, n) => turn(direction, FAN * Math.ceil(n / 2) * (n % 2 ? 1 : -1)));

/** A line of `count` fangs in a direction, of which the first is `first` metres from the caster. */
export function planLine(
  grid: Grid,
  caster: Vec3,
  direction: Vec2,
  { count, first }: { count: number; first: number },
  targetY = caster.y,
): PlannedFang[] {
  const facing = turn(direction, 0);
  const placeOf = (n: number): Vec3 => along(caster, facing, first + FANGS_APART * Math.min(n, count - 1));
  return Array.from({ length: count }, (_, n) => ({
    ...findFangGround(grid, placeOf(n), caster.y, targetY),
    delay: n / 20,
    facing,
    next: placeOf(n + 1),
  }));
}

/**
 * Casts a ray down the column under `place`, from just over the higher pair of feet to just under the lower.
 * A height map would be wrong indoors: it would put the fangs on the roof.
 */
export function findFangGround(grid: Grid, place: Vec2, casterY: number, targetY: number): FangRay {
  const x = Math.floor(place.x);
  const z = Math.floor(place.z);
  const firstCell = Math.floor(toSixteenth(Math.max(casterY, targetY)) + 1);
  const lowest = Math.floor(toSixteenth(Math.min(casterY, targetY))) - 1;

  for (let cell = firstCell; cell >= lowest; cell--) {
    if (!blockAt(grid, x, cell - 1, z).sturdy) continue;
    const y = cell + blockAt(grid, x, cell, z).top;
    const outcome = isBuried(grid, x, y, z) ? 'buried' : 'held';
    return { outcome, at: { x: place.x, y, z: place.z }, firstCell, lastCell: cell };
  }
  return { outcome: 'no-ground', at: { x: place.x, y: lowest, z: place.z }, firstCell, lastCell: lowest };
}

/** Feet just under a floor's height are on that floor. */
const toSixteenth = (height: number): number => Math.round(height * 16) / 16;

function isBuried(grid: Grid, x: number, y: number, z: number): boolean {
  const cell = Math.floor(y);
  const { bottom, top } = blockAt(grid, x, cell, z);
  return cell + bottom <= y && y < cell + top;
}
