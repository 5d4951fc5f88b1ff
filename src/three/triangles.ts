/** Reads a three.js scene as triangles in world space. */
import {
  Box3,
  Matrix4,
  Vector3,
  type BatchedMesh,
  type InstancedMesh,
  type LOD,
  type Material,
  type Mesh,
  type Object3D,
} from 'three';
import { LevelError } from '../ai/index.ts';

/** Triangles with no shared corners. */
export interface Triangles {
  /** Nine numbers for each, in metres. */
  corners: Float64Array;
  /** For each, the index of the part that it came from. */
  partOf: Uint32Array;
  parts: Part[];
}

/** The triangles of one mesh that have one material. */
export interface Part {
  mesh: Mesh;
  /** The index of its door, or `NO_DOOR`. */
  door: number;
  isSeeThrough: boolean;
  box: Box3;
}

export const NO_DOOR = -1;

export interface Reading {
  doors: readonly Object3D[];
  scale: number;
  /** Triangles that are wholly outside it are left out. */
  bounds: Box3 | undefined;
  isIgnored(object: Object3D): boolean;
  isSeeThrough(mesh: Mesh, material: Material): boolean;
}

const MOST_TRIANGLES = 3_000_000;

/** Exporters mark many opaque materials as `transparent`, so that alone means nothing. */
export const isGlass = (material: Material): boolean =>
  !material.visible ||
  (material.transparent && material.opacity < 0.7) ||
  ('transmission' in material && Number(material.transmission) > 0.5);

/** A run of a mesh's index, drawn once with each matrix. */
interface Draw {
  part: Part;
  start: number;
  end: number;
  matrices: Matrix4[];
}

export function readTriangles(level: Object3D, reading: Reading): Triangles {
  const draws: Draw[] = [];
  function visit(object: Object3D, door: number): void {
    if (isRigidMesh(object)) for (const draw of drawsOf(object, door, reading)) draws.push(draw);
    const children =
      'isLOD' in object ? (object as LOD).levels.slice(0, 1).map((each) => each.object) : object.children;
    for (const child of children) {
      const isShown = child.visible || 'isLOD' in object;
      if (isShown && !reading.doors.includes(child) && !reading.isIgnored(child)) visit(child, door);
    }
  }
  [level, ...reading.doors].forEach((root, index) => {
    root.updateWorldMatrix(true, true);
    visit(root, index === 0 ? NO_DOOR : index - 1);
  });

  const most = draws.reduce(
    (sum, { start, end, matrices }) => sum + Math.floor((end - start) / 3) * matrices.length,
    0,
  );
  if (most > MOST_TRIANGLES)
    throw new LevelError(
      'too-detailed',
      `The level has ${most} triangles, and the limit is ${MOST_TRIANGLES}. Leave out its small details with the option "ignore", or give it a simpler mesh for collisions.`,
    );
  const [corners, partOf] = [new Float64Array(9 * most), new Uint32Array(most)];
  const [point, box] = [new Vector3(), new Box3()];
  let count = 0;
  draws.forEach(({ part, start, end, matrices }, partIndex) => {
    const { index } = part.mesh.geometry;
    for (const matrix of matrices) {
      for (let first = start; first + 3 <= end; first += 3) {
        box.makeEmpty();
        for (let corner = 0; corner < 3; corner++) {
          // Unlike `geometry.applyMatrix4`, this is right for quantised attributes and for morph targets.
          part.mesh.getVertexPosition(index ? index.getX(first + corner) : first + corner, point);
          point
            .applyMatrix4(matrix)
            .multiplyScalar(reading.scale)
            .toArray(corners, 9 * count + 3 * corner);
          box.expandByPoint(point);
        }
        const isFinite = Number.isFinite(box.min.lengthSq() + box.max.lengthSq());
        if (!isFinite || reading.bounds?.intersectsBox(box) === false) continue;
        part.box.union(box);
        partOf[count++] = partIndex;
      }
    }
  });
  return {
    corners: corners.subarray(0, 9 * count),
    partOf: partOf.subarray(0, count),
    parts: draws.map(({ part }) => part),
  };
}

/** A skinned mesh is a character. One with no positions or an instanced geometry is shaped by a shader, as wide lines are. */
const isRigidMesh = (object: Object3D): object is Mesh =>
  'isMesh' in object &&
  !('isSkinnedMesh' in object) &&
  !('isInstancedBufferGeometry' in (object as Mesh).geometry) &&
  (object as Mesh).geometry.hasAttribute('position');

function drawsOf(mesh: Mesh, door: number, reading: Reading): Draw[] {
  const { geometry, material, matrixWorld } = mesh;
  const size = (geometry.index ?? geometry.getAttribute('position')).count;
  const drawOf = (own: Material, { start, count }: { start: number; count: number }, matrices: Matrix4[]): Draw => ({
    part: { mesh, door, isSeeThrough: reading.isSeeThrough(mesh, own), box: new Box3() },
    start: Math.max(start, geometry.drawRange.start),
    end: Math.max(
      start,
      geometry.drawRange.start,
      Math.min(size, start + count, geometry.drawRange.start + geometry.drawRange.count),
    ),
    matrices,
  });
  const matrixAt = (instance: number): Matrix4 => {
    const matrix = new Matrix4();
    (mesh as InstancedMesh).getMatrixAt(instance, matrix);
    return matrix.premultiply(matrixWorld);
  };

  if ('isBatchedMesh' in mesh) {
    const batch = mesh as BatchedMesh;
    return shownInstancesOf(batch).map((id) =>
      drawOf(batch.material, batch.getGeometryRangeAt(batch.getGeometryIdAt(id))!, [matrixAt(id)]),
    );
  }
  const matrices =
    'isInstancedMesh' in mesh
      ? Array.from({ length: (mesh as InstancedMesh).count }, (_, instance) => matrixAt(instance))
      : [matrixWorld];
  if (!Array.isArray(material)) return [drawOf(material, { start: 0, count: size }, matrices)];
  return geometry.groups.flatMap((group) => {
    const own = material[group.materialIndex ?? 0];
    return own ? drawOf(own, group, matrices) : [];
  });
}

function shownInstancesOf(batch: BatchedMesh): number[] {
  const shown: number[] = [];
  for (let id = 0, left = batch.instanceCount; left > 0 && id < batch.maxInstanceCount; id++) {
    try {
      if (batch.getVisibleAt(id)) shown.push(id);
      left--;
    } catch {
      // three.js can tell that an instance has been deleted only by throwing.
    }
  }
  return shown;
}
