import { DataTexture, FloatType, Group, Mesh, RedFormat, SRGBColorSpace } from 'three';
import type { Color, PerspectiveCamera, Texture } from 'three';
import type { Level } from '../sim/index.ts';
import { cellOf, copy, distance, type Vec3 } from '../ai/spatial/vector.ts';
import type { LightUniforms } from './dynamic-light.ts';
import { meshCaps } from './cutaway/caps.ts';
import { sliceOf, type Cut } from './cutaway/cut.ts';
import { createCutaway, isCutAway, mayBeHidden, updateCutaway, type Cutaway } from './cutaway/cutaway.ts';
import { planCut } from './cutaway/plan-cut.ts';
import { decorateLevel, type DecoratedLevel } from './decoration/decorate-level.ts';
import type { Atlas } from './terrain/atlas.ts';
import { ChunkedMesh, groupIntoChunks, type Chunk } from './terrain/chunks.ts';
import { createLake } from './terrain/lake.ts';
import { sampleLight, type Light } from './terrain/light.ts';
import { createMaterials } from './terrain/materials.ts';
import type { Palette } from './terrain/palette.ts';
import { asPart, finish, type Steps } from '../ai/navigation/steps.ts';

/** Solid ground is drawn before other layers, and glass, water and halos after them. */
const ORDER = { solid: -2, lake: -1, clear: 20, halos: 21 };
/** Metres that the player or the camera must move before the cut is planned again. */
const REPLAN_AFTER = 0.1;

type Pass = 'solid' | 'clear' | 'halos';

/** Uses the GPU only in its last step, so it can be cancelled at any earlier one without a leak. A dark level has a `lightMap`. */
export function* buildScenery(
  { grid, look, player, dark }: Level,
  atlas: Atlas,
  lighting: LightUniforms,
  lightMap?: Texture,
): Steps<Scenery> {
  const decorated = yield* asPart(decorateLevel(grid, look ?? {}, cellOf(player.at), dark), 0, 0.88);
  const chunks = {
    solid: yield* asPart(groupIntoChunks(decorated.solid), 0.88, 0.98),
    clear: yield* asPart(groupIntoChunks(decorated.clear), 0.98, 0.99),
    halos: yield* asPart(groupIntoChunks(decorated.halos, true), 0.99, 1),
  };
  return new Scenery(decorated, chunks, atlas, lighting, lightMap);
}

/** All of a level that stands still, in five draw calls: blocks and props, caps, the lake, glass and water, halos. */
export class Scenery {
  readonly object = new Group();
  readonly #palette: Palette;
  readonly #light: Light;
  readonly #lighting: LightUniforms;
  readonly #cutaway: Cutaway;
  readonly #cutTexture: DataTexture;
  readonly #materials: ReturnType<typeof createMaterials>;
  readonly #lake: ReturnType<typeof createLake>;
  readonly #meshes: Record<Pass, ChunkedMesh> & { caps?: ChunkedMesh };
  /** A hidden mesh with the solid material that is not in use, so that a change of quality compiles no shader. */
  readonly #spareMesh: Mesh;
  #plan?: { cut: Cut; feet: Vec3; eye: Vec3 };
  #slice?: number;

  constructor(
    decorated: DecoratedLevel,
    chunks: Record<Pass, Chunk[]>,
    { smooth, packed }: Atlas,
    lighting: LightUniforms,
    lightMap: Texture | undefined,
  ) {
    const { grid, palette, blockTops, propTops } = decorated;
    this.#light = decorated.solid.light;
    this.#palette = palette;
    this.#lighting = lighting;
    this.#cutaway = createCutaway({ grid, propTops, blockTops });
    this.#cutTexture = new DataTexture(this.#cutaway.heights, grid.width, grid.depth, RedFormat, FloatType);
    this.#cutTexture.needsUpdate = true;
    const textures = { tiles: { value: smooth }, packedTiles: { value: packed }, cutaway: { value: this.#cutTexture } };
    this.#materials = createMaterials({ ...lighting, ...textures, lightMap: { value: lightMap } });
    const mesh = (pass: Pass): ChunkedMesh =>
      new ChunkedMesh(decorated[pass], chunks[pass], this.#materials[pass], ORDER[pass]);
    this.#meshes = { solid: mesh('solid'), clear: mesh('clear'), halos: mesh('halos') };
    this.#spareMesh = new Mesh(this.#meshes.solid.object.geometry, this.#materials.unfiltered);
    Object.assign(this.#spareMesh, { visible: false, frustumCulled: false });
    this.#lake = Object.assign(createLake(grid, palette, lighting), { renderOrder: ORDER.lake, frustumCulled: false });
    this.object.add(this.#lake, this.#spareMesh, ...Object.values(this.#meshes).map(({ object }) => object));
  }

  /** `seconds` is real time, for the cut-away: infinite when the camera has jumped. */
  update(feet: Vec3, camera: PerspectiveCamera, seconds: number, isFiltered: boolean, slice?: number): void {
    if (slice === undefined) this.#cutAway(feet, camera.position, seconds);
    else this.#sliceAt(slice);
    const { solid, unfiltered } = this.#materials;
    this.#spareMesh.material = isFiltered ? unfiltered : solid;
    for (const mesh of [this.#meshes.solid, this.#meshes.caps]) {
      if (mesh) mesh.object.material = isFiltered ? solid : unfiltered;
    }
    for (const mesh of Object.values(this.#meshes)) mesh.cull(camera);
  }

  readonly lightAt = ({ x, y, z }: Vec3, out: Color): Color => {
    const { red, green, blue } = sampleLight(this.#light, x, y + 0.5, z);
    const brightness = this.#lighting.brightness.value;
    return out.setRGB(red * brightness, green * brightness, blue * brightness, SRGBColorSpace);
  };

  readonly isCutAway = (point: Vec3): boolean => isCutAway(this.#cutaway, point);

  readonly mayBeHidden = (feet: Vec3, eye: Vec3): boolean => mayBeHidden(this.#cutaway, feet, eye);

  dispose(): void {
    for (const mesh of Object.values(this.#meshes)) mesh.dispose();
    this.#lake.geometry.dispose();
    for (const material of [this.#lake.material, ...Object.values(this.#materials)]) material.dispose();
    this.#cutTexture.dispose();
  }

  #cutAway(feet: Vec3, eye: Vec3, seconds: number): void {
    // On the first frame, such as after an edit, walls are cut at once instead of sinking slowly.
    const isFirst = !this.#plan;
    if (!this.#plan || Math.max(distance(feet, this.#plan.feet), distance(eye, this.#plan.eye) / 8) > REPLAN_AFTER) {
      this.#plan = { cut: planCut(this.#cutaway.obstacles, feet, eye), feet: copy(feet), eye: copy(eye) };
    }
    this.#slice = undefined;
    this.#updateCutaway(this.#plan.cut, isFirst ? Infinity : seconds);
  }

  #sliceAt(slice: number): void {
    if (slice !== this.#slice) this.#updateCutaway(sliceOf(this.#cutaway.obstacles, slice), Infinity);
    this.#slice = slice;
  }

  #updateCutaway(cut: Cut, seconds: number): void {
    if (!updateCutaway(this.#cutaway, cut, seconds)) return;
    this.#cutTexture.needsUpdate = true;
    const caps = meshCaps(this.#cutaway, this.#palette, this.#light);
    this.#meshes.caps?.dispose();
    this.#meshes.caps = new ChunkedMesh(caps, finish(groupIntoChunks(caps)), this.#materials.solid, ORDER.solid);
    this.object.add(this.#meshes.caps.object);
  }
}
