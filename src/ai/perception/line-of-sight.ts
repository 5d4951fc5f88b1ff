/** Line of sight (LOS): whether one point can be seen from another. */
import { check, isObject } from '../arguments.ts';
import { BODY_HEIGHT } from '../spatial/body.ts';
import { isOpaque, raycast } from '../spatial/raycast.ts';
import { raised, type Vec3 } from '../spatial/vector.ts';
import type { VoxelMap } from '../spatial/voxel-map.ts';

/** The height of a standing walker's eyes, in metres. */
export const EYE_HEIGHT = 1.6;

/** The height of a crouching walker's head, in metres. */
export const CROUCH_HEIGHT = 0.8;

/** How easy someone is to see. Unless given, they are a person who stands upright in the light. */
export interface Exposure {
  /** How tall they are upright, in metres. Their eyes are at eight ninths of that. 1.8 unless given. */
  height?: number;
  /** It halves their height. */
  crouching?: boolean;
  lit?: boolean;
}

/** How far above their feet a sensor looks for them. */
export const headHeightOf = ({ height, crouching }: Exposure): number =>
  (crouching ? CROUCH_HEIGHT : EYE_HEIGHT) * (height === undefined ? 1 : height / BODY_HEIGHT);

export const checkHeight = (name: string, metres = 0): void =>
  check(Number.isFinite(metres) && metres >= 0, name, 'a finite number of metres, 0 or more');

export function checkExposure(exposure: Exposure): void {
  check(isObject(exposure), 'exposure', 'an object such as { crouching: true, lit: false }');
  checkHeight('exposure.height', exposure.height);
}

/** Where the eyes are of someone who stands at `feet`. */
export const eyeOf = (feet: Vec3): Vec3 => raised(feet, EYE_HEIGHT);

/**
 * Whether no opaque block lies between two points, such as a guard's eyes and the player's. It is the same both ways,
 * and never slips between two blocks that meet at a corner.
 */
export const hasLineOfSight = (map: VoxelMap, from: Vec3, to: Vec3): boolean =>
  raycast(map, from, to, isOpaque) === null;

/** Line of sight from eye to eye, between two who stand at these points. */
export const clearLine = (map: VoxelMap, from: Vec3, to: Vec3): boolean => hasLineOfSight(map, eyeOf(from), eyeOf(to));

/** Line of fire from eye to eye: like a clear line, but glass and fences are in the way too. */
export const clearShot = (map: VoxelMap, from: Vec3, to: Vec3): boolean =>
  raycast(map, eyeOf(from), eyeOf(to)) === null;
