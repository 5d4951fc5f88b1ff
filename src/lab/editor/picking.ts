/** Finds the block and the entity at a pixel, or in a column. Layers above the slice are ignored. */
import type { PerspectiveCamera } from 'three';
import { AIR, blockAt, hasColumn, raycast, topBelow, WATER, type Grid, type LevelFile } from '../../sim/index.ts';
import type { Vec2, Vec3 } from '../../ai/index.ts';
import { approach, cellOf, centreOf, hasVolume, lerp, minBy, raised } from '../../ai/low-level.ts';
import { canvasRect, pointBehind } from '../../xray/viewport.ts';
import { pixelOf, type Pixel } from '../../inspector/picture/screen-space.ts';
import { boxOf, feetOf, entitiesOf, isUnderOwner, type EntityRef } from '../level/entities.ts';

export interface Hit {
  /** The block that is pointed at. Over a hole or beyond the edge there is none. */
  block: Vec3 | null;
  /** The free cell in front of it, or else the cell that would extend the player's floor. */
  free: Vec3;
  /** The height of the point that was hit, which a drag stays at. */
  height: number;
  entity?: EntityRef;
}

/** What there is to point at. `slice` is the lowest layer that is hidden. */
export interface PickScene {
  file: LevelFile;
  grid: Grid;
  slice: number;
}

/** Metres to either side of a face, to find the cell on each side. */
const EPSILON = 0.01;

/** A click may miss an entity by this many metres. */
const PICK_RADIUS = 0.6;

/** Where the line through a pixel meets a height. */
export function pointAtHeight(pixel: Pixel, camera: PerspectiveCamera, y: number): Vec3 {
  const [eye, far] = [camera.position, pointBehind(pixel, camera)];
  return { ...lerp(eye, far, Math.max(0, (y - eye.y) / (far.y - eye.y))), y };
}

export function pickAtPixel(pixel: Pixel, camera: PerspectiveCamera, scene: PickScene): Hit {
  const { grid, file } = scene;
  const from = pointAtHeight(pixel, camera, Math.min(scene.slice, grid.height + 1, camera.position.y) - EPSILON / 10);
  const to = pointAtHeight(pixel, camera, 0);
  const fraction = raycast(grid, from, to, (block) => hasVolume(block) || block === WATER);
  const hit =
    fraction === null
      ? hitNothing(pointAtHeight(pixel, camera, file.player.at[1]), scene)
      : hitFace(grid, lerp(from, to, fraction), camera.position);
  return {
    ...hit,
    entity: entityAtPixel(pixel, camera, scene) ?? propOn(file, hit.block) ?? zoneEdgeAt(file, hit.free),
  };
}

/** The top of a column, for pointing by keys. */
export function pickColumn(column: Vec2, scene: PickScene): Hit {
  const { grid, file, slice } = scene;
  let y = Math.min(slice, grid.height) - 1;
  while (y >= 0 && blockAt(grid, column.x, y, column.z) === AIR) y--;
  const block = { x: column.x, y, z: column.z };
  const hit = y < 0 ? hitNothing(block, scene) : { block, free: raised(block, 1), height: y + 1 };
  const entity = visibleEntities(scene).findLast((each) => {
    const { x, z } = cellOf(feetOf(file, each));
    return x === column.x && z === column.z;
  });
  return { ...hit, entity: entity ?? propOn(file, hit.block) ?? zoneEdgeAt(file, hit.free) };
}

function hitNothing(place: Vec2, { file }: PickScene): Hit {
  const height = Math.max(1, file.player.at[1]);
  return { block: null, free: cellOf({ ...place, y: height - 1 }), height };
}

function hitFace(grid: Grid, point: Vec3, eye: Vec3): Hit {
  const before = cellOf(approach(point, eye, EPSILON));
  const behind = cellOf(lerp(point, approach(point, eye, EPSILON), -1));
  const holds = ({ x, y, z }: Vec3): unknown => blockAt(grid, x, y, z);
  // Water has no box to hit, and a fence's reaches into the air above it.
  const block = holds(before) === WATER ? before : holds(behind) === AIR ? raised(behind, -1) : behind;
  const isWithin = before.x === block.x && before.y === block.y && before.z === block.z;
  return { block, free: isWithin ? raised(block, 1) : before, height: point.y };
}

/** The cell in which something would stand if it were dropped at the hit. */
export function standingCell(grid: Grid, { free }: Hit): Vec3 | undefined {
  const ground = hasColumn(grid, free.x, free.z) ? topBelow(grid, free.x, free.z, free.y + 0.5) : -Infinity;
  return ground === -Infinity ? undefined : cellOf({ ...free, y: ground });
}

const visibleEntities = ({ file, slice }: PickScene): EntityRef[] =>
  entitiesOf(file).filter(
    (entity) =>
      entity.list !== 'zones' &&
      entity.list !== 'props' &&
      feetOf(file, entity).y <= slice &&
      !isUnderOwner(file, entity),
  );

/** Entities are picked through walls, so that one that has been walled in can be pulled out. */
function entityAtPixel(pixel: Pixel, camera: PerspectiveCamera, scene: PickScene): EntityRef | undefined {
  return minBy(visibleEntities(scene), (entity) => {
    const feet = feetOf(scene.file, entity);
    if (!pixelOf(feet, camera, canvasRect())) return Infinity;
    const misses = (entity.point !== undefined ? [0] : entity.list === 'items' ? [0.1, 0.7] : [0.1, 0.8, 1.5]).map(
      (height) => {
        const point = pointAtHeight(pixel, camera, feet.y + height);
        return Math.hypot(point.x - feet.x, point.z - feet.z);
      },
    );
    return Math.min(...misses) <= PICK_RADIUS ? Math.min(...misses) : Infinity;
  });
}

/** A prop is picked by any block that carries it. */
function propOn({ look }: LevelFile, block: Vec3 | null): EntityRef | undefined {
  if (!block || !look?.props) return undefined;
  const index = look.props.findLastIndex(
    ({ at: [x, y, z], size = 1 }) =>
      block.y === y && block.x >= x && block.x < x + size && block.z >= z && block.z < z + size,
  );
  return index < 0 ? undefined : { list: 'props', index };
}

/** A zone is picked by its edge, which leaves its inside free for dragging the view. */
function zoneEdgeAt({ zones = [] }: LevelFile, cell: Vec3): EntityRef | undefined {
  const { x, z } = centreOf(cell);
  const index = zones.map(boxOf).findLastIndex(({ from, to }) => {
    const inset = Math.min(x - from.x, to.x + 1 - x, z - from.z, to.z + 1 - z);
    return inset > 0 && inset < 1;
  });
  return index < 0 ? undefined : { list: 'zones', index };
}
