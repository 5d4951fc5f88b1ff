import { Box3, BufferAttribute, BufferGeometry, DynamicDrawUsage, Frustum, InterleavedBuffer } from 'three';
import { InterleavedBufferAttribute, Matrix4, Mesh, Sphere, Vector3, type Camera, type Material } from 'three';
import type { Steps, Vec3 } from '../../ai/index.ts';
import { dot } from '../../ai/low-level.ts';
import { SIDES } from './cells.ts';
import { DETAIL_BYTES, type Quads } from './quads.ts';

/** Metres along a chunk's side. Small, because leaving a chunk out costs no draw call. */
const CHUNK = 4;
/** Metres added to a chunk's bounds for what the vertex shader moves: halos, fireflies and swaying plants. */
const PADDING = { still: 0.1, moving: 1.5, falling: 3 };
const QUAD_BYTES = 4 * DETAIL_BYTES;
const TWO_TRIANGLES = [0, 1, 2, 0, 2, 3];

/** The quads of one patch of the level that face one way, or all those that fall with one piece of cracked stone. */
export interface Chunk {
  bounds: Box3;
  /** Its place in `SIDES` if they are all upright and face that way, or else −1. */
  side: number;
  /** An index into `level.pieces`. */
  piece?: number;
  /** Its first vertex, and the one after its last. */
  first: number;
  end: number;
}

const [a, b, c] = [new Vector3(), new Vector3(), new Vector3()];

function sideOf(positions: Float32Array, first: number): number {
  a.fromArray(positions, first * 3);
  b.fromArray(positions, first * 3 + 3).sub(a);
  const normal = b.cross(c.fromArray(positions, first * 3 + 6).sub(a)).normalize();
  return SIDES.findIndex((side) => dot(side, normal) > 0.9999);
}

/**
 * Sorts the quads, so that each chunk's are together. `isMoving` is for halos, which the vertex shader spreads and
 * carries far from their vertices. `pieceOf` is asked about each quad's owner.
 */
export function* groupIntoChunks(
  quads: Quads,
  isMoving = false,
  pieceOf?: (owner: Vec3) => number | undefined,
): Steps<Chunk[]> {
  const { positions, details, colours, vertices } = quads;
  const chunks = new Map<number, Chunk>();
  const chunkOfQuad: Chunk[] = [];
  for (let first = 0; first < vertices; first += 4) {
    const owner = first * DETAIL_BYTES + 8;
    const piece = details[owner + 3] ? pieceOf?.(a.fromArray(details, owner)) : undefined;
    const side = piece === undefined ? sideOf(positions, first) : -1;
    const { x, z } = a.fromArray(positions, first * 3);
    const key = piece === undefined ? (Math.floor(z / CHUNK) * 1024 + Math.floor(x / CHUNK)) * 8 + side : piece * 8 + 4;
    let chunk = chunks.get(key);
    if (!chunk) chunks.set(key, (chunk = { bounds: new Box3(), side, piece, first: 0, end: 0 }));
    chunk.end += 4;
    chunkOfQuad.push(chunk);
    for (let corner = 0; corner < 4; corner++) chunk.bounds.expandByPoint(a.fromArray(positions, (first + corner) * 3));
    if (first % 4096 === 0) yield (0.7 * first) / vertices;
  }
  let placed = 0;
  for (const chunk of chunks.values()) {
    [chunk.first, chunk.end, placed] = [placed, placed, placed + chunk.end];
    chunk.bounds.expandByScalar(PADDING[chunk.piece !== undefined ? 'falling' : isMoving ? 'moving' : 'still']);
    // The cut-away also moves vertices down.
    chunk.bounds.min.y -= 1;
  }

  // Never empty, so that there is always a quad with which to warm up its shader.
  const size = Math.max(4, vertices);
  quads.positions = new Float32Array(size * 3);
  quads.details = new Uint8ClampedArray(size * DETAIL_BYTES);
  quads.colours = new Uint8ClampedArray((size / 4) * 3);
  for (const [quad, chunk] of chunkOfQuad.entries()) {
    const to = chunk.end / 4;
    chunk.end += 4;
    for (let n = 0; n < 12; n++) quads.positions[to * 12 + n] = positions[quad * 12 + n]!;
    for (let n = 0; n < QUAD_BYTES; n++) quads.details[to * QUAD_BYTES + n] = details[quad * QUAD_BYTES + n]!;
    for (let n = 0; n < 3; n++) quads.colours[to * 3 + n] = colours[quad * 3 + n]!;
    if (quad % 4096 === 0) yield 0.7 + (0.3 * quad * 4) / vertices;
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
  readonly quads: Quads;
  readonly chunks: readonly Chunk[];
  readonly #details: InterleavedBuffer;
  readonly #index: BufferAttribute;
  readonly #frustum = new Frustum();
  readonly #viewProjection = new Matrix4();
  #listed: Chunk[] = [];

  constructor(quads: Quads, chunks: Chunk[], material: Material, renderOrder: number) {
    const details = new InterleavedBuffer(new Uint8Array(quads.details.buffer), DETAIL_BYTES);
    [this.quads, this.chunks, this.#details] = [quads, chunks, details];
    this.#index = new BufferAttribute(new Uint32Array(details.count * 1.5), 1).setUsage(DynamicDrawUsage);
    const geometry = new BufferGeometry()
      .setIndex(this.#index)
      .setAttribute('position', new BufferAttribute(quads.positions, 3))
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
    const inView = this.chunks.filter(
      (chunk) => !isBackFacing(eye, chunk) && this.#frustum.intersectsBox(chunk.bounds),
    );
    this.object.visible = inView.length > 0;
    const isAsListed = inView.length === this.#listed.length && inView.every((chunk, n) => chunk === this.#listed[n]);
    if (isAsListed || inView.length === 0) return;
    this.#listed = inView;

    // Near to far, so that the depth test skips hidden pixels.
    const sorted = inView.map(({ bounds, first, end }) => ({ first, end, away: bounds.distanceToPoint(eye) }));
    const index = this.#index.array;
    let count = 0;
    for (const { first, end } of sorted.sort((near, far) => near.away - far.away)) {
      for (let quad = first; quad < end; quad += 4) for (const corner of TWO_TRIANGLES) index[count++] = quad + corner;
    }
    this.#index.clearUpdateRanges();
    this.#index.addUpdateRange(0, count);
    this.#index.needsUpdate = true;
    this.object.geometry.setDrawRange(0, count);
  }

  /** Call it after changing the details of a chunk's quads. Only those are sent to the GPU. */
  refresh({ first, end }: Chunk): void {
    this.#details.addUpdateRange(first * DETAIL_BYTES, (end - first) * DETAIL_BYTES);
    this.#details.needsUpdate = true;
  }

  dispose(): void {
    this.object.removeFromParent();
    this.object.geometry.dispose();
  }
}
