/** What is commonly wrong with a level, found before the slow work starts, and said so that it can be mended. */
import { Box3, Ray, Vector3, type Mesh } from 'three';
import { LevelError } from '../ai/index.ts';
import type { MeshBody } from './interface.ts';
import { NO_DOOR, type Triangles } from './triangles.ts';

/** In metres. A taller level would overflow the navmesh generator's heights. */
const TALLEST = 250;

/** A mesh that is at least this wide, and arches over the rest, is a sky. */
const SKY_WIDTH = 80;

const sizeOf = (box: Box3): Vector3 => box.getSize(new Vector3());
const describe = (box: Box3): string =>
  `${sizeOf(box)
    .toArray()
    .map((side) => Number(side.toPrecision(3)))
    .join(' × ')} m`;
const nameOf = ({ name }: Mesh): string => (name ? JSON.stringify(name.slice(0, 60)) : 'with no name');

const SCALE_ADVICE = 'If the level is not in metres, scale it, or set the option "scale": 0.01 for centimetres.';

export const boxOf = ({ parts }: Triangles): Box3 => parts.reduce((all, { box }) => all.union(box), new Box3());

function widestMesh({ parts }: Triangles): { mesh: Mesh; box: Box3; rest: Box3 } {
  const boxes = new Map<Mesh, Box3>();
  for (const { mesh, box } of parts) boxes.set(mesh, (boxes.get(mesh) ?? new Box3()).union(box));
  const areaOf = (box: Box3): number => sizeOf(box).x * sizeOf(box).z;
  const [mesh, box] = [...boxes].reduce((most, each) => (areaOf(each[1]) > areaOf(most[1]) ? each : most));
  boxes.delete(mesh);
  return { mesh, box, rest: [...boxes.values()].reduce((all, each) => all.union(each), new Box3()) };
}

export function refuseIfUnfit(triangles: Triangles, body: MeshBody, hasBounds: boolean): void {
  if (triangles.partOf.length === 0)
    throw new LevelError(
      'no-meshes',
      hasBounds
        ? 'The level has no floor: none of its meshes is inside the option "bounds".'
        : 'The level has no floor: it has no meshes, apart from hidden, skinned and ignored ones. Has it finished loading?',
    );
  if (hasBounds) return;
  refuseWrongUnits(triangles, body);
  const { mesh, box, rest } = widestMesh(triangles);
  const [size, inner] = [sizeOf(box), sizeOf(rest)];
  const isRound = size.x >= SKY_WIDTH && size.y > 0.3 * Math.max(size.x, size.z);
  const isAround = !rest.isEmpty() && size.x * size.z > 1.5 * inner.x * inner.z && size.y > 3 * inner.y;
  if (isRound && isAround && hasRoofOver(triangles, mesh, rest))
    throw new LevelError(
      'skybox',
      `The mesh ${nameOf(mesh)} looks like a skybox: it is ${describe(box)}, around a level of ${describe(rest)}. Leave it out with the option "ignore". If guards should walk in it, give the option "bounds".`,
    );
  if (sizeOf(boxOf(triangles)).y > TALLEST) throw tooLarge(triangles);
}

/** A level must be larger than a body. Its doors give its units away too: the lowest is not ten bodies high. */
function refuseWrongUnits(triangles: Triangles, { height }: MeshBody): void {
  const longestSide = (box: Box3): number => Math.max(...sizeOf(box));
  const level = boxOf(triangles);
  if (longestSide(level) < 1.6 * height)
    throw new LevelError(
      'too-small',
      `The level is ${describe(level)}, which is too small to walk in. If it is not in metres, scale it, or set the option "scale". For small guards, set "body".`,
    );
  const doors = new Map<number, Box3>();
  for (const { door, box } of triangles.parts)
    if (door !== NO_DOOR) doors.set(door, (doors.get(door) ?? new Box3()).union(box));
  const [lowest] = [...doors.values()].sort((a, b) => sizeOf(a).y - sizeOf(b).y);
  if (lowest && sizeOf(lowest).y > 10 * height)
    throw new LevelError(
      'too-large',
      `The level’s lowest door is ${describe(lowest)}, which is too large. ${SCALE_ADVICE} If it really is so high, give the option "bounds".`,
    );
}

/** A mountain is as large as a sky, but is not over the level. */
function hasRoofOver({ corners, partOf, parts }: Triangles, mesh: Mesh, level: Box3): boolean {
  const up = new Ray(level.getCenter(new Vector3()).setY(level.max.y), new Vector3(1e-3, 1, 2e-3));
  const corner = (index: number): Vector3 => new Vector3().fromArray(corners, 3 * index);
  return partOf.some(
    (part, index) =>
      parts[part]!.mesh === mesh &&
      !!up.intersectTriangle(corner(3 * index), corner(3 * index + 1), corner(3 * index + 2), false, new Vector3()),
  );
}

export function tooLarge(triangles: Triangles): LevelError {
  const { mesh, box } = widestMesh(triangles);
  return new LevelError(
    'too-large',
    `The level is ${describe(boxOf(triangles))}, which is too large. ${SCALE_ADVICE} Its widest mesh, ${nameOf(mesh)}, is ${describe(box)}: if that is a skybox or distant ground, use the option "ignore" or "bounds". A level that really is this wide needs a larger "cellSize".`,
  );
}

export const noFloor = (triangles: Triangles): LevelError =>
  new LevelError(
    'no-floor',
    `The level has no floor that a guard can stand on. It is ${describe(boxOf(triangles))}. A floor must be level enough, wider than a guard, and have room above it. Is y up?`,
  );
