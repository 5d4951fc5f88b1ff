/** Checks on what the caller passes in. A wrong value gets an error that names it, and never a wrong answer. */
import type { Vec3 } from './spatial/vector.ts';
import type { VoxelMap } from './spatial/voxel-map.ts';

export function check(isValid: boolean, name: string, expected: string): void {
  if (!isValid) throw new TypeError(`${name} must be ${expected}.`);
}

export const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null;
export const isAtLeast = (least: number, value: unknown): boolean => typeof value === 'number' && value >= least;
export const isFunctionOrAbsent = (value: unknown): boolean => value === undefined || typeof value === 'function';

export const isPoint = (point: Vec3): boolean =>
  isObject(point) && Number.isFinite(point.x) && Number.isFinite(point.y) && Number.isFinite(point.z);

export const checkPoint = (name: string, point: Vec3): void =>
  check(isPoint(point), name, 'a position { x, y, z } of finite numbers');

/** Lengths in cells are stored in 16 bits. */
const LONGEST_SIDE = 32_767;

const checkSide = (name: string, side: number): void =>
  check(Number.isInteger(side) && side >= 0 && side <= LONGEST_SIDE, name, 'a whole number from 0 to 32767');

export function checkMap(map: VoxelMap): void {
  check(isObject(map), 'map', 'an object with width, height, depth and isSolid');
  checkSide('map.width', map.width);
  checkSide('map.height', map.height);
  checkSide('map.depth', map.depth);
  if (map.origin !== undefined) checkPoint('map.origin', map.origin);
  const { cellSize = 1 } = map;
  check(Number.isFinite(cellSize) && cellSize > 0, 'map.cellSize', 'a finite number above 0');
  check(typeof map.isSolid === 'function', 'map.isSolid', 'a function');
  check(map.shapeAt === undefined || typeof map.shapeAt === 'function', 'map.shapeAt', 'a function');
  check(map.costAt === undefined || typeof map.costAt === 'function', 'map.costAt', 'a function');
}

/** A level, or a position in it, that guards can't use. `code` is for a page that words the message itself. */
export class LevelError extends RangeError {
  override name = 'LevelError';
  readonly code: 'off-the-floor' | 'no-meshes' | 'no-floor' | 'too-small' | 'too-large' | 'too-detailed' | 'skybox';

  constructor(code: LevelError['code'], message: string) {
    super(message);
    this.code = code;
  }
}
