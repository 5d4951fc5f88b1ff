import { Box3, BufferAttribute, BufferGeometry, DynamicDrawUsage, Frustum, InterleavedBuffer } from 'three';
import { InterleavedBufferAttribute, Matrix4, Mesh, Sphere, Vector3, type Camera, type Material } from 'three';
import { dot } from '../../ai/spatial/vector.ts';
import type { Steps } from '../../ai/navigation/steps.ts';
import { SIDES } from './cells.ts';
import { DETAIL_BYTES, type Quads } from './quads.ts';

/** Metres along a chunk's side. Small, because leaving a chunk out costs no draw call. */
const CHUNK = 4;
/** Metres added to a chunk's bounds for what the vertex shader moves: halos, fireflies and swaying plants. */
const PADDING = { still: 0.1, moving: 1.5 };
const TWO_TRIANGLES = [0, 1, 2, 0, 2, 3];

/** The quads of one patch of the level that face one way. */
export interface Chunk {
  bounds: Box3;
  /** Its place in `SIDES` if they are all upright and face that way, or else −1. */
  side: number;
  /** The first vertex of each. */
  quads: number[];
}

const [a, b, c] = [new Vector3(), new Vector3(), new Vector3()];

function sideOf(positions: Float32Array, first: number): number {
  a.fromArray(positions, first * 3);
  b.fromArray(positions, first * 3 + 3).sub(a);
  const normal = b.cross(c.fromArray(positions, first * 3 + 6).sub(a)).normalize();
  return SIDES.findIndex((side) => dot(side, normal) > 0.9999);
}

/** `isMoving` is for halos, which the vertex shader spreads and carries far from their vertices. */
export function* groupIntoChunks({ positions, vertices }: Quads, isMoving = false): Steps<Chunk[]> {
  const chunks = new Map<number, Chunk>();
  for (let first = 0; first < vertices; first += 4) {
    const side = sideOf(positions, first);
    const { x, z } = a.fromArray(positions, first * 3);
    const key = (Math.floor(z / CHUNK) * 1024 + Math.floor(x / CHUNK)) * 8 + side;
    let chunk = chunks.get(key);
    if (!chunk) chunks.set(key, (chunk = { bounds: new Box3(), side, quads: [] }));
    chunk.quads.push(first);
    for (let corner = 0; corner < 4; corner++) chunk.bounds.expandByPoint(a.fromArray(positions, (first + corner) * 3));
    if (first % 4096 === 0) yield first / vertices;
  }
  for (const { bounds } of chunks.values()) {
    bounds.expandByScalar(isMoving ? PADDING.moving : PADDING.still);
    // The cut-away also moves vertices down.
    bounds.min.y -= 1;
  }
  return [...chunks.values()];
}

function isBackFacing(eye: Vector3, { side, bounds: { min, max } }: Chunk): boolean {
  const facing = SIDES[side];
  return facing !== undefined && dot(facing, eye) < Math.min(dot(facing, min), dot(facing, max));
}

/** Any number of quads in one draw call. The vertices stay on the GPU, and the index lists only the chunks in view. */
export class ChunkedMesh {
  readonly object: Mesh;
  readonly #chunks: Chunk[];
  readonly #index: BufferAttribute;
  readonly #frustum = new Frustum();
  readonly #viewProjection = new Matrix4();
  #listed: Chunk[] = [];

  constructor(quads: Quads, chunks: Chunk[], material: Material, renderOrder: number) {
    // Never empty, so that there is always a quad with which to warm up its shader.
    const vertices = Math.max(4, quads.vertices);
    const details = new InterleavedBuffer(
      new Uint8Array(quads.details.subarray(0, vertices * DETAIL_BYTES)),
      DETAIL_BYTES,
    );
    this.#chunks = chunks;
    this.#index = new BufferAttribute(new Uint32Array(vertices * 1.5), 1).setUsage(DynamicDrawUsage);
    const geometry = new BufferGeometry()
      .setIndex(this.#index)
      .setAttribute('position', new BufferAttribute(quads.positions.slice(0, vertices * 3), 3))
      .setAttribute('surface', new InterleavedBufferAttribute(details, 4, 0))
      .setAttribute('light', new InterleavedBufferAttribute(details, 4, 4))
      .setAttribute('owner', new InterleavedBufferAttribute(details, 4, 8));
    // Stops three from computing a bounding sphere. It is used only to sort meshes, which `renderOrder` does here.
    geometry.boundingSphere = new Sphere();
    geometry.setDrawRange(0, TWO_TRIANGLES.length);
    this.object = Object.assign(new Mesh(geometry, material), { frustumCulled: false, renderOrder });
  }

  cull({ position: eye, projectionMatrix, matrixWorldInverse }: Camera): void {
    this.#frustum.setFromProjectionMatrix(this.#viewProjection.multiplyMatrices(projectionMatrix, matrixWorldInverse));
    const inView = this.#chunks.filter(
      (chunk) => !isBackFacing(eye, chunk) && this.#frustum.intersectsBox(chunk.bounds),
    );
    this.object.visible = inView.length > 0;
    const isAsListed = inView.length === this.#listed.length && inView.every((chunk, n) => chunk === this.#listed[n]);
    if (isAsListed || inView.length === 0) return;
    this.#listed = inView;

    // Near to far, so that the depth test skips hidden pixels.
    const sorted = inView.map(({ bounds, quads }) => ({ quads, away: bounds.distanceToPoint(eye) }));
    const index = this.#index.array;
    let count = 0;
    for (const { quads } of sorted.sort((near, far) => near.away - far.away)) {
      for (const first of quads) for (const corner of TWO_TRIANGLES) index[count++] = first + corner;
    }
    this.#index.clearUpdateRanges();
    this.#index.addUpdateRange(0, count);
    this.#index.needsUpdate = true;
    this.object.geometry.setDrawRange(0, count);
  }

  dispose(): void {
    this.object.removeFromParent();
    this.object.geometry.dispose();
  }
}
