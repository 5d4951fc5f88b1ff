/** Sensors: plain data that says what an agent can perceive. The same record can be asked, saved and drawn. */
import { check, checkMap, checkPoint, isAtLeast } from '../arguments.ts';
import { no, yes, type Verdict } from '../decision/verdict.ts';
import { boxInCells, zoneHolds, type CellBox } from '../spatial/cell-box.ts';
import { BODY_RADIUS, overlapsColumn } from '../spatial/body.ts';
import { distance, raised, type Vec3 } from '../spatial/vector.ts';
import { cellSizeOf, toCells, type VoxelMap } from '../spatial/voxel-map.ts';
import { checkViewpoint, seesCell, type Viewpoint } from './field-of-view.ts';
import {
  checkExposure,
  checkHeight,
  EYE_HEIGHT,
  hasLineOfSight,
  headHeightOf,
  type Exposure,
} from './line-of-sight.ts';
import { seesInCone, type VisionCone } from './vision-cone.ts';

/** Sees all round: within `range` metres of its feet, on a clear line from eye to eye. */
export interface RadiusSensor {
  type: 'radius';
  at: Vec3;
  range: number;
  /** If given, it sees only those whose feet are in this box. */
  zone?: CellBox | null;
  /** In metres above its feet. 1.6 unless given. */
  eyeHeight?: number;
}

/** Sees whoever overlaps a cell in its field of view, on its own storey. */
export interface GridSensor extends Viewpoint {
  type: 'grid';
}

/** Sees ahead, in a vision cone. It is the only sensor that crouching and darkness fool. */
export interface ConeSensor extends VisionCone {
  type: 'cone';
}

/** Knows of everyone, through any wall. */
export interface EverywhereSensor {
  type: 'everywhere';
}

export type Sensor = RadiusSensor | GridSensor | ConeSensor | EverywhereSensor;

/** Feet that are more cells than this above or below a grid sensor's floor are on another storey. */
export const STOREY = 1.5;

/**
 * Whether a sensor perceives someone who stands at `feet`, and why or why not. Read `.ok` for the answer.
 * `exposure` says how tall they are. Only a cone heeds whether they crouch, and whether they are lit.
 */
export function canSee(map: VoxelMap, sensor: Sensor, feet: Vec3, exposure: Exposure = {}): Verdict {
  checkMap(map);
  checkPoint('feet', feet);
  checkExposure(exposure);
  const { height } = exposure;
  switch (sensor?.type) {
    case 'radius': {
      checkPoint('sensor.at', sensor.at);
      check(isAtLeast(0, sensor.range), 'sensor.range', 'a number of 0 or more');
      checkHeight('sensor.eyeHeight', sensor.eyeHeight);
      if (sensor.zone && !zoneHolds(boxInCells(map, sensor.zone), toCells(map, feet))) return no('other-zone');
      const metres = distance(sensor.at, feet);
      if (metres > sensor.range) return no('out-of-range', { metres, limit: sensor.range });
      const eyes = raised(sensor.at, sensor.eyeHeight ?? EYE_HEIGHT);
      return hasLineOfSight(map, eyes, raised(feet, headHeightOf({ height }))) ? yes('noticed') : no('behind-cover');
    }
    case 'grid':
      checkViewpoint('sensor', sensor);
      return overlapsSeenCell(map, sensor, toCells(map, feet), height && headHeightOf({ height }))
        ? yes('hero-in-sight')
        : no('nobody-in-sight');
    case 'cone':
      return seesInCone(map, sensor, feet, exposure);
    case 'everywhere':
      return yes('knows-everyone');
    default:
      throw new TypeError('sensor.type must be the name of a sensor, such as "radius".');
  }
}

/** Nothing further than this many metres along x or z is perceived, so a spatial hash need look no further. */
export function reachOfSensor(sensor: Sensor): number {
  // A grid sensor's range runs from its cell to any that a body overlaps: up to two metres more than feet to feet.
  return sensor.type === 'everywhere' ? Infinity : sensor.range + (sensor.type === 'grid' ? 2 : 0);
}

/** `feet` are measured in cells. */
function overlapsSeenCell(map: VoxelMap, viewpoint: Viewpoint, feet: Vec3, headHeight?: number): boolean {
  if (Math.abs(feet.y - toCells(map, viewpoint.cell).y) > STOREY) return false;
  const radius = Math.min(0.5, BODY_RADIUS / cellSizeOf(map));
  for (let z = Math.floor(feet.z - radius); z < feet.z + radius; z++) {
    for (let x = Math.floor(feet.x - radius); x < feet.x + radius; x++) {
      // The margin keeps a body that leans on a wall out of the wall's own cell.
      const overlaps = overlapsColumn(feet, Math.max(radius - 0.01, 0.001), x, z);
      if (overlaps && seesCell(map, viewpoint, x, z, headHeight)) return true;
    }
  }
  return false;
}
