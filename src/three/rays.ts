/** Rays against a level's triangles, from either side, through a bounding volume hierarchy (BVH). */
import { Box3, Ray, Vector3 } from 'three';
import { BVH, type BVHOptions } from 'three-mesh-bvh';
import type { Vec3 } from '../ai/index.ts';
import type { Part, Triangles } from './triangles.ts';

export interface Rays {
  /** Whether no part that `stops` it lies between two points. */
  isClear(from: Vec3, to: Vec3, stops: (part: Part) => boolean): boolean;
  /** How many metres from `from` the first such part is; `Infinity` if there is none. */
  firstHit(from: Vec3, to: Vec3, stops: (part: Part) => boolean): number;
}

/** A surface this near either end of a ray is not in its way. In metres. */
const SKIN = 0.001;

/** three-mesh-bvh's tree over bare triangles. Its `MeshBVH` would bring many queries that are not needed, and is slower to ask. */
class TriangleBVH extends BVH {
  /** The triangles' numbers, which building puts in the tree's order. */
  readonly primitiveBuffer: Uint32Array;
  readonly primitiveBufferStride = 1;
  declare init: (options: BVHOptions) => void;
  private readonly positions: Float32Array;

  constructor(positions: Float32Array) {
    super();
    this.positions = positions;
    this.primitiveBuffer = new Uint32Array(positions.length / 9).map((_, index) => index);
    this.init({ targetLeafSize: 4 });
  }

  getRootRanges(): { offset: number; count: number }[] {
    return [{ offset: 0, count: this.primitiveBuffer.length }];
  }

  writePrimitiveBounds(index: number, bounds: Float32Array, offset: number): void {
    const { positions } = this;
    for (let axis = 0, at = 9 * this.primitiveBuffer[index]!; axis < 3; axis++, at++) {
      bounds[offset + axis] = Math.min(positions[at]!, positions[at + 3]!, positions[at + 6]!);
      bounds[offset + 3 + axis] = Math.max(positions[at]!, positions[at + 3]!, positions[at + 6]!);
    }
  }
}

export function createRays({ corners, partOf, parts }: Triangles): Rays {
  // The BVH holds 32-bit numbers, which are too coarse far from the origin. So it measures from the level's centre.
  const centre = parts.reduce((all, { box }) => all.union(box), new Box3()).getCenter(new Vector3());
  const shift = centre.toArray();
  const positions = new Float32Array(corners.length);
  for (let index = 0; index < corners.length; index++) positions[index] = corners[index]! - shift[index % 3]!;
  const bvh = new TriangleBVH(positions);

  const [ray, a, b, c, hit] = [new Ray(), new Vector3(), new Vector3(), new Vector3(), new Vector3()];
  const { origin, direction } = ray;
  const query = { metres: 0, isHit: false, wantsFirst: false, stops: (_part: Part): boolean => true };

  const callbacks = {
    /** The slab test. A division by 0 gives an infinity, or a NaN that every comparison lets pass. */
    intersectsBounds({ min, max }: Box3): boolean {
      const [x0, x1] = [(min.x - origin.x) / direction.x, (max.x - origin.x) / direction.x];
      const [y0, y1] = [(min.y - origin.y) / direction.y, (max.y - origin.y) / direction.y];
      const [z0, z1] = [(min.z - origin.z) / direction.z, (max.z - origin.z) / direction.z];
      const enters = Math.max(0, Math.min(x0, x1), Math.min(y0, y1), Math.min(z0, z1));
      const leaves = Math.min(query.metres, Math.max(x0, x1), Math.max(y0, y1), Math.max(z0, z1));
      return !(enters > leaves + SKIN);
    },
    intersectsRange(first: number, count: number): boolean {
      for (let index = first; index < first + count; index++) {
        const triangle = bvh.primitiveBuffer[index]!;
        if (!query.stops(parts[partOf[triangle]!]!)) continue;
        a.fromArray(positions, 9 * triangle);
        b.fromArray(positions, 9 * triangle + 3);
        c.fromArray(positions, 9 * triangle + 6);
        const metres = ray.intersectTriangle(a, b, c, false, hit) ? hit.distanceTo(origin) : Infinity;
        if (metres < SKIN || metres >= query.metres) continue;
        query.metres = metres;
        query.isHit = true;
        if (!query.wantsFirst) return true;
      }
      return false;
    },
  };

  function cast(from: Vec3, to: Vec3, stops: (part: Part) => boolean, wantsFirst: boolean): number {
    origin.copy(from).sub(centre);
    query.metres = direction.copy(to).sub(from).length() - SKIN;
    if (query.metres <= 0) return Infinity;
    direction.normalize();
    query.isHit = false;
    query.stops = stops;
    query.wantsFirst = wantsFirst;
    bvh.shapecast(callbacks);
    return query.isHit ? query.metres : Infinity;
  }

  return {
    isClear: (from, to, stops) => cast(from, to, stops, false) === Infinity,
    firstHit: (from, to, stops) => cast(from, to, stops, true),
  };
}
