import { BufferAttribute, DynamicDrawUsage, InstancedBufferGeometry, InstancedInterleavedBuffer } from 'three';
import { InterleavedBuffer, InterleavedBufferAttribute, Mesh, Sphere } from 'three';
import type { BufferGeometry, Material } from 'three';

const FIRST_CAPACITY = 16;
const QUAD = { corners: [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0], index: [0, 1, 2, 0, 2, 3] };

/**
 * Any number of copies of one shape in one draw call. Each frame, call `clear`, then `put` four numbers for each
 * attribute of each copy, then `flush`.
 *
 * A geometry is instanced. A `quad` runs from −1 to 1 in x and y, and is not: its numbers are repeated for each corner,
 * because a software renderer spends far longer on starting an instance than on drawing two triangles.
 */
export class Batch {
  readonly mesh: Mesh<InstancedBufferGeometry, Material>;
  readonly #attributes: readonly string[];
  /** How many times each copy's numbers are stored. */
  readonly #repeats: 1 | 4;
  #buffer: InterleavedBuffer;
  #filled = 0;
  #isCold = true;

  /** The batch owns the material and disposes of it. The shape is copied. */
  constructor(shape: BufferGeometry | 'quad', material: Material, attributes: readonly string[], renderOrder: number) {
    const geometry = new InstancedBufferGeometry();
    if (shape !== 'quad') {
      geometry.setIndex(shape.index?.clone() ?? null);
      for (const [name, attribute] of Object.entries(shape.attributes)) geometry.setAttribute(name, attribute.clone());
    }
    // The shape's bounds say nothing about where its copies are. Callers leave out what is off screen.
    geometry.boundingSphere = new Sphere();
    this.mesh = Object.assign(new Mesh(geometry, material), { renderOrder, frustumCulled: false });
    // Drivers finish compiling a shader only when it is first used, so the first render draws a copy of no size.
    this.mesh.onBeforeRender = () => {
      if (this.#isCold) this.#draw(Math.max(1, this.count));
      this.#isCold = false;
    };
    this.#attributes = attributes;
    this.#repeats = shape === 'quad' ? 4 : 1;
    this.#buffer = this.#allocate(FIRST_CAPACITY);
    this.#draw(0);
  }

  get count(): number {
    return this.#filled / this.#buffer.stride / this.#repeats;
  }

  clear(): void {
    this.#filled = 0;
  }

  put(x: number, y: number, z: number, w: number): void {
    if (this.#filled === this.#buffer.array.length) this.#grow();
    const { array, stride } = this.#buffer;
    for (let n = 0, at = this.#filled; n < this.#repeats; n++, at += stride) {
      array[at] = x;
      array[at + 1] = y;
      array[at + 2] = z;
      array[at + 3] = w;
    }
    this.#filled += 4;
    if (this.#filled % stride === 0) this.#filled += stride * (this.#repeats - 1);
  }

  /** An empty batch costs no draw call. */
  flush(): void {
    this.#draw(this.count);
    if (this.#filled === 0) return;
    this.#buffer.clearUpdateRanges();
    this.#buffer.addUpdateRange(0, this.#filled);
    this.#buffer.needsUpdate = true;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }

  #draw(count: number): void {
    const { geometry } = this.mesh;
    geometry.instanceCount = this.#repeats === 1 ? count : Math.min(1, count);
    if (this.#repeats === 4) geometry.setDrawRange(0, count * QUAD.index.length);
  }

  #grow(): void {
    const { array } = this.#buffer;
    // This frees the old buffer, and makes three forget the capacity that it noted on the first draw.
    this.mesh.geometry.dispose();
    this.#buffer = this.#allocate(this.count * 2);
    this.#buffer.array.set(array);
  }

  #allocate(capacity: number): InterleavedBuffer {
    const { geometry } = this.mesh;
    const stride = this.#attributes.length * 4;
    const array = new Float32Array(capacity * stride * this.#repeats);
    const buffer = new (this.#repeats === 1 ? InstancedInterleavedBuffer : InterleavedBuffer)(array, stride);
    this.#attributes.forEach((name, n) =>
      geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, 4, n * 4)),
    );
    if (this.#repeats === 4) {
      const firsts = Array.from({ length: capacity }, (_, n) => n * 4);
      geometry.setIndex(firsts.flatMap((first) => QUAD.index.map((corner) => first + corner)));
      geometry.setAttribute('position', new BufferAttribute(new Float32Array(firsts.flatMap(() => QUAD.corners)), 3));
    }
    return buffer.setUsage(DynamicDrawUsage);
  }
}

/** Solid terrain is drawn before all these. A silhouette comes before its own model, which would otherwise hide it. */
export const DRAW_ORDER = {
  hiddenSight: 0.5,
  silhouettes: 1,
  models: 2,
  impostors: 2.5,
  /** The player is last, so that their silhouette shows through other models too. */
  playerSilhouette: 3,
  player: 4,
  sight: 5,
  shadows: 5.5,
  decals: 6,
  ghosts: 7,
  /** After glass, water and halos. */
  sightOnWater: 22,
  ripples: 23,
  billboards: 30,
  screenMarkers: 31,
} as const;
