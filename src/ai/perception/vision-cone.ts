/** A vision cone: sight that is limited to the way a guard faces, and that crouching and darkness can fool. */
import { no, yes, type Verdict } from '../decision/verdict.ts';
import { check, checkMap, checkPoint, isAtLeast, isObject } from '../arguments.ts';
import { EPSILON } from '../spatial/ground-probe.ts';
import { COMPASS, distance, dot, length, offset, raised, turn, type Vec2, type Vec3 } from '../spatial/vector.ts';
import type { VoxelMap } from '../spatial/voxel-map.ts';
import {
  checkExposure,
  checkHeight,
  EYE_HEIGHT,
  hasLineOfSight,
  headHeightOf,
  type Exposure,
} from './line-of-sight.ts';

/** Where a viewer stands, which way it faces, and how far and how wide it sees. */
export interface VisionCone {
  /** The viewer's feet. */
  at: Vec3;
  /** Along the floor, of any length above 0. */
  facing: Vec2;
  /** In metres, from feet to feet. */
  range: number;
  /** The cone's whole width, in degrees. It is measured along the floor, so the cone has no top or bottom. */
  fov: number;
  /** How far it sees someone who is not lit. The same as `range` unless given. */
  darkRange?: number;
  /** In metres above its feet. 1.6 unless given. */
  eyeHeight?: number;
}

/** Whether there is a clear line, inside the cone, from the viewer's eyes to the head of someone who stands at `feet`. */
export function seesInCone(map: VoxelMap, cone: VisionCone, feet: Vec3, exposure: Exposure = {}): Verdict {
  checkMap(map);
  checkCone(cone);
  checkPoint('feet', feet);
  checkExposure(exposure);
  return coneVerdict((from, to) => hasLineOfSight(map, from, to), cone, feet, exposure);
}

/** Whether a cone sees someone at `feet`, and why, in any world. `isClear` is that world's line of sight. */
export function coneVerdict(
  isClear: (from: Vec3, to: Vec3) => boolean,
  cone: VisionCone,
  feet: Vec3,
  exposure: Exposure = {},
): Verdict {
  const { at, range, darkRange = range, eyeHeight = EYE_HEIGHT } = cone;
  const { lit = true } = exposure;
  const metres = distance(at, feet);
  if (metres > range) return no('out-of-range', { metres, limit: range });
  if (!isWithinAngle(cone, feet)) return no('outside-cone');
  if (!lit && metres > darkRange) return no('in-the-dark', { metres, limit: darkRange });
  const head = raised(feet, headHeightOf(exposure));
  return isClear(raised(at, eyeHeight), head) ? yes('noticed') : no('behind-cover');
}

/** Most cones have the same width, so the last cosine is kept. */
let last = { fov: 0, cosine: 1 };

/** Whether a point is between the cone's two sides, at any distance. A point straight above or below is. */
export function isWithinAngle({ at, facing, fov }: VisionCone, point: Vec2): boolean {
  if (fov !== last.fov) last = { fov, cosine: turn(COMPASS.east, Math.min(fov, 360) / 2).x };
  const gap = offset(at, point);
  return dot(facing, gap) / length(facing) >= last.cosine * length(gap) - EPSILON;
}

function checkCone(cone: VisionCone): void {
  check(isObject(cone), 'cone', 'an object with at, facing, range and fov');
  const { at, facing, range, fov, darkRange = 0 } = cone;
  checkPoint('cone.at', at);
  check(isObject(facing) && length(facing) > 0, 'cone.facing', 'a direction { x, z } that is longer than 0');
  check(isAtLeast(0, range), 'cone.range', 'a number of 0 or more');
  check(isAtLeast(0, fov), 'cone.fov', 'a number of degrees, 0 or more');
  checkHeight('cone.eyeHeight', cone.eyeHeight);
  check(isAtLeast(0, darkRange), 'cone.darkRange', 'a number of 0 or more');
}
