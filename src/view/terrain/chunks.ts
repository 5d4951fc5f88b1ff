import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  Frustum,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Matrix4,
  Mesh,
  Sphere,
  Vector3,
  type Camera,
  type Material,
} from 'three';
import { DETAIL_BYTES, type Quads } from './quads.ts';

/** Metres along a chunk's side. Small, because leaving a chunk out costs no draw call. */
const CHUNK = 6;
/** Room for what the vertex shader moves: halos, fireflies and whatever sways. */
const SLACK = 1.5;

interface Chunk {
  bounds: Box3;
  /** The first vertex of each of its quads. */
  quads: number[];
}

function groupIntoChunks({ positions, vertices }: Quads): Chunk[] {
  const chunks = new Map<number, Chunk>();
  const point = new Vector3();
  for (let first = 0; first < vertices; first += 4) {
    point.fromArray(positions, first * 3);
    const key = Math.floor(point.z / CHUNK) * 1024 + Math.floor(point.x / CHUNK);
    const chunk = chunks.get(key) ?? { bounds: new Box3(), quads: [] };
    chunks.set(key, chunk);
    chunk.quads.push(first);
    for (let corner = 0; corner < 4; corner++)
      chunk.bounds.expandByPoint(point.fromArray(positions, (first + corner) * 3));
  }
  for (const { bounds } of chunks.values()) bounds.expandByScalar(SLACK);
  return [...chunks.values()];
}

/** Any number of quads in one draw call. The vertices stay on the GPU, and the index lists only the chunks in view. */
export class ChunkedMesh {
  readonly object: Mesh;
  readonly #chunks: Chunk[];
  readonly #index: BufferAttribute;
  readonly #frustum = new Frustum();
  readonly #viewProjection = new Matrix4();
  #listed: Chunk[] = [];

  constructor(quads: Quads, material: Material, renderOrder: number) {
    const details = new InterleavedBuffer(
      new Uint8Array(quads.details.subarray(0, quads.vertices * DETAIL_BYTES)),
      DETAIL_BYTES,
    );
    this.#chunks = groupIntoChunks(quads);
    this.#index = new BufferAttribute(new Uint32Array(quads.vertices * 1.5), 1).setUsage(DynamicDrawUsage);
    const geometry = new BufferGeometry()
      .setIndex(this.#index)
      .setAttribute('position', new BufferAttribute(quads.positions.slice(0, quads.vertices * 3), 3))
      .setAttribute('surface', new InterleavedBufferAttribute(details, 4, 0))
      .setAttribute('light', new InterleavedBufferAttribute(details, 4, 4))
      .setAttribute('owner', new InterleavedBufferAttribute(details, 4, 8));
    // Spares three a pass over every vertex for a sphere that only sorts meshes, which `renderOrder` does here.
    geometry.boundingSphere = new Sphere();
    geometry.setDrawRange(0, 0);
    this.object = Object.assign(new Mesh(geometry, material), { frustumCulled: false, renderOrder });
  }

  cull(camera: Camera): void {
    this.#frustum.setFromProjectionMatrix(
      this.#viewProjection.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
    const inView = this.#chunks.filter((chunk) => this.#frustum.intersectsBox(chunk.bounds));
    this.object.visible = inView.length > 0;
    if (inView.length === this.#listed.length && inView.every((chunk, place) => chunk === this.#listed[place])) return;
    this.#listed = inView;

    // Near to far, so that the depth test spares what is hidden.
    const away = (chunk: Chunk): number => chunk.bounds.distanceToPoint(camera.position);
    const index = this.#index.array;
    let count = 0;
    for (const chunk of inView.toSorted((a, b) => away(a) - away(b))) {
      for (const first of chunk.quads) for (const corner of TWO_TRIANGLES) index[count++] = first + corner;
    }
    this.#index.clearUpdateRanges();
    this.#index.addUpdateRange(0, count);
    this.#index.needsUpdate = count > 0;
    this.object.geometry.setDrawRange(0, count);
  }

  dispose(): void {
    this.object.removeFromParent();
    this.object.geometry.dispose();
  }
}

const TWO_TRIANGLES = [0, 1, 2, 0, 2, 3];
