import { DataTexture, FloatType, Group, Mesh, RedFormat, SRGBColorSpace, Vector2 } from 'three';
import type { Color, PerspectiveCamera, Texture } from 'three';
import type { Grid, Level, State, World } from '../sim/index.ts';
import type { Steps, Vec3 } from '../ai/index.ts';
import { asPart, cellOf, copy, distance, finish } from '../ai/low-level.ts';
import type { LightUniforms } from './dynamic-light.ts';
import { meshCaps } from './cutaway/caps.ts';
import { sliceOf, type Cut } from './cutaway/cut.ts';
import { createCutaway, isCutAway, mayBeHidden, updateCutaway, type Cutaway } from './cutaway/cutaway.ts';
import { planCut } from './cutaway/plan-cut.ts';
import { decorateLevel, type DecoratedLevel } from './decoration/decorate-level.ts';
import type { Atlas } from './terrain/atlas.ts';
import { createHeightMap } from './terrain/cells.ts';
import { ChunkedMesh, groupIntoChunks, type Chunk } from './terrain/chunks.ts';
import { Falls, findPieceOf, type Warning } from './terrain/falls.ts';
import { createLake } from './terrain/lake.ts';
import { sampleLight, type Light } from './terrain/light.ts';
import { createMaterials } from './terrain/materials.ts';
import type { Palette } from './terrain/palette.ts';
import { BREAK_PERIOD } from './terrain/quads.ts';

/** Solid ground is drawn before other layers, and glass, water and halos after them. */
const ORDER = { solid: -2, lake: -1, clear: 20, halos: 21 };
/** Metres that the player or the camera must move before the cut is planned again. */
const REPLAN_AFTER = 0.1;
/** Milliseconds of each frame that may go on the light round a fall. Dust hides that it takes a few frames. */
const RELIGHT_MS = 1.5;

type Pass = 'solid' | 'clear' | 'halos';

/** Uses the GPU only in its last step, so it can be cancelled at any earlier one without a leak. A dark level has a `lightMap`. */
export function* buildScenery(level: Level, atlas: Atlas, lighting: LightUniforms, lightMap?: Texture): Steps<Scenery> {
  const { grid, look, player, dark, pieces } = level;
  const pieceOf = findPieceOf(level);
  const decorated = yield* asPart(decorateLevel(grid, look ?? {}, cellOf(player.at), dark, pieces), 0, 0.88);
  const chunks = {
    solid: yield* asPart(groupIntoChunks(decorated.solid, false, pieceOf), 0.88, 0.98),
    clear: yield* asPart(groupIntoChunks(decorated.clear, false, pieceOf), 0.98, 0.99),
    halos: yield* asPart(groupIntoChunks(decorated.halos, true, pieceOf), 0.99, 1),
  };
  return new Scenery(level, decorated, chunks, atlas, lighting, lightMap);
}

/** All of a level that stands still, in five draw calls: blocks and props, caps, the lake, glass and water, halos. */
export class Scenery {
  readonly object = new Group();
  readonly #palette: Palette;
  readonly #fixed: Grid;
  readonly #light: Light;
  readonly #lighting: LightUniforms;
  readonly #cutaway: Cutaway;
  readonly #cutTexture: DataTexture;
  readonly #materials: ReturnType<typeof createMaterials>;
  readonly #lake: ReturnType<typeof createLake>;
  readonly #meshes: Record<Pass, ChunkedMesh> & { caps?: ChunkedMesh };
  /** A hidden mesh with the solid material that is not in use, so that a change of quality compiles no shader. */
  readonly #spareMesh: Mesh;
  readonly #falls: Falls;
  readonly #breaks = new Vector2();
  #plan?: { cut: Cut; feet: Vec3; eye: Vec3 };
  #isPlanStale = false;
  #slice?: number;

  constructor(
    level: Level,
    decorated: DecoratedLevel,
    chunks: Record<Pass, Chunk[]>,
    { smooth, packed }: Atlas,
    lighting: LightUniforms,
    lightMap: Texture | undefined,
  ) {
    const { grid, palette, blockTops, propTops } = decorated;
    this.#fixed = grid;
    this.#light = decorated.solid.light;
    this.#palette = palette;
    this.#lighting = lighting;
    const ceilings = level.pieces.some(({ hangsOn }) => hangsOn) ? level.grid : undefined;
    this.#cutaway = createCutaway({ grid: level.grid, ceilings, propTops, blockTops });
    this.#cutTexture = new DataTexture(this.#cutaway.heights, grid.width, grid.depth, RedFormat, FloatType);
    this.#cutTexture.needsUpdate = true;
    const textures = { tiles: { value: smooth }, packedTiles: { value: packed }, cutaway: { value: this.#cutTexture } };
    const uniforms = { ...lighting, ...textures, lightMap: { value: lightMap }, breaks: { value: this.#breaks } };
    this.#materials = createMaterials(uniforms, level.pieces.length > 0);
    const mesh = (pass: Pass): ChunkedMesh =>
      new ChunkedMesh(decorated[pass], chunks[pass], this.#materials[pass], ORDER[pass]);
    this.#meshes = { solid: mesh('solid'), clear: mesh('clear'), halos: mesh('halos') };
    this.#falls = new Falls(level, this.#light, Object.values(this.#meshes));
    this.#spareMesh = new Mesh(this.#meshes.solid.object.geometry, this.#materials.unfiltered);
    Object.assign(this.#spareMesh, { visible: false, frustumCulled: false });
    this.#lake = Object.assign(createLake(grid, palette, lighting), { renderOrder: ORDER.lake, frustumCulled: false });
    this.object.add(this.#lake, this.#spareMesh, ...Object.values(this.#meshes).map(({ object }) => object));
  }

  /** Takes note of the blocks that have fallen or, after a rewind, are back. Call it first in each frame. */
  follow({ state, grid }: World): void {
    // A run with cracked stone has a grid of its own, and a rewind makes another.
    if (this.#falls.follow(state) || grid !== this.#cutaway.obstacles.grid) {
      Object.assign(this.#cutaway.obstacles, { grid, blockTops: createHeightMap(grid) });
      this.#isPlanStale = true;
      // This frame has the most to do already, so the light waits for the next.
    } else this.#falls.relight(RELIGHT_MS);
  }

  /** `now` is in ticks. */
  animate(state: State, now: number, warnings: ReadonlyMap<number, Warning>, reducedMotion: boolean): void {
    this.#breaks.set(now % BREAK_PERIOD, Number(!reducedMotion));
    this.#falls.animate(state, now, warnings);
  }

  /** `seconds` is real time, for the cut-away: infinite when the camera has jumped. */
  update(feet: Vec3, camera: PerspectiveCamera, seconds: number, isFiltered: boolean, slice?: number): void {
    if (slice === undefined) this.#cutAway(feet, camera.position, seconds);
    else this.#sliceAt(slice);
    this.#isPlanStale = false;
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
    if (
      !this.#plan ||
      this.#isPlanStale ||
      Math.max(distance(feet, this.#plan.feet), distance(eye, this.#plan.eye) / 8) > REPLAN_AFTER
    ) {
      this.#plan = { cut: planCut(this.#cutaway.obstacles, feet, eye), feet: copy(feet), eye: copy(eye) };
    }
    this.#slice = undefined;
    this.#updateCutaway(this.#plan.cut, isFirst ? Infinity : seconds);
  }

  #sliceAt(slice: number): void {
    if (slice !== this.#slice || this.#isPlanStale)
      this.#updateCutaway(sliceOf(this.#cutaway.obstacles, slice), Infinity);
    this.#slice = slice;
  }

  #updateCutaway(cut: Cut, seconds: number): void {
    if (!updateCutaway(this.#cutaway, cut, seconds)) return;
    this.#cutTexture.needsUpdate = true;
    const caps = meshCaps(this.#cutaway, this.#palette, this.#light, this.#fixed);
    this.#meshes.caps?.dispose();
    const chunks = finish(groupIntoChunks(caps));
    this.#meshes.caps = new ChunkedMesh(caps, chunks, this.#materials.solid, ORDER.solid);
    this.object.add(this.#meshes.caps.object);
  }
}
