import {
  DataTexture,
  FloatType,
  Group,
  RedFormat,
  SRGBColorSpace,
  type Color,
  type PerspectiveCamera,
  type Texture,
} from 'three';
import type { Look } from '../sim/level/look.ts';
import type { Grid } from '../sim/terrain/grid.ts';
import { copy, distance, type Vec3 } from '../sim/vector.ts';
import { meshCaps } from './cutaway/caps.ts';
import { createLids, isCutAway, moveLids, type Lids } from './cutaway/lids.ts';
import type { Cut } from './cutaway/cut.ts';
import { planCut } from './cutaway/plan-cut.ts';
import { dressLevel } from './dressing/dress-level.ts';
import { ChunkedMesh } from './terrain/chunks.ts';
import { createLake } from './terrain/lake.ts';
import { sampleLight, type Light } from './terrain/light.ts';
import { createMaterials } from './terrain/materials.ts';
import type { Palette } from './terrain/palette.ts';

/** Solid ground is drawn before other layers, and glass, water and halos after them. */
const ORDER = { solid: -2, lake: -1, clear: 20, halos: 21 };
/** Metres that the player or the camera must move before the cut is planned again. */
const REPLAN_AFTER = 0.1;

/** All of a level that stands still, in five draw calls: blocks and props, caps, the lake, glass and water, halos. */
export class Scenery {
  readonly object = new Group();
  readonly #palette: Palette;
  readonly #light: Light;
  readonly #lids: Lids;
  readonly #lidTexture: DataTexture;
  readonly #clock = { value: 0 };
  readonly #materials: ReturnType<typeof createMaterials>;
  readonly #lake: ReturnType<typeof createLake>;
  readonly #meshes: ChunkedMesh[];
  #caps?: ChunkedMesh;
  #plan?: { cut: Cut; feet: Vec3; eye: Vec3 };

  constructor(grid: Grid, look: Look, start: Vec3, atlas: Texture) {
    const dressed = dressLevel(grid, look, start);
    const { palette, blockTops, propTops } = dressed;
    this.#light = dressed.solid.light;
    this.#palette = palette;
    this.#lids = createLids({ grid, propTops, blockTops });
    this.#lidTexture = new DataTexture(this.#lids.heights, grid.width, grid.depth, RedFormat, FloatType);
    this.#lidTexture.needsUpdate = true;
    this.#materials = createMaterials({
      atlas: { value: atlas },
      lids: { value: this.#lidTexture },
      clock: this.#clock,
    });
    this.#meshes = (['solid', 'clear', 'halos'] as const).map(
      (pass) => new ChunkedMesh(dressed[pass], this.#materials[pass], ORDER[pass]),
    );
    this.#lake = Object.assign(createLake(grid, palette, this.#clock), { renderOrder: ORDER.lake });
    this.object.add(this.#lake, ...this.#meshes.map((mesh) => mesh.object));
  }

  /** `seconds` is real time, for the cut-away: infinite when the camera has jumped. `clock` is game time. */
  update(feet: Vec3, camera: PerspectiveCamera, seconds: number, clock: number): void {
    this.#clock.value = clock;
    const eye = camera.position;
    if (!this.#plan || Math.max(distance(feet, this.#plan.feet), distance(eye, this.#plan.eye) / 8) > REPLAN_AFTER) {
      this.#plan = { cut: planCut(this.#lids.obstacles, feet, eye), feet: copy(feet), eye: copy(eye) };
    }
    if (moveLids(this.#lids, this.#plan.cut, seconds)) {
      this.#lidTexture.needsUpdate = true;
      this.#caps?.dispose();
      this.#caps = new ChunkedMesh(
        meshCaps(this.#lids, this.#palette, this.#light),
        this.#materials.solid,
        ORDER.solid,
      );
      this.object.add(this.#caps.object);
    }
    for (const mesh of this.#meshes) mesh.cull(camera);
    this.#caps?.cull(camera);
  }

  readonly lightAt = ({ x, y, z }: Vec3, out: Color): Color => {
    const { red, green, blue } = sampleLight(this.#light, x, y + 0.5, z);
    return out.setRGB(red, green, blue, SRGBColorSpace);
  };

  readonly isCutAway = (point: Vec3): boolean => isCutAway(this.#lids, point);

  dispose(): void {
    for (const mesh of this.#meshes) mesh.dispose();
    this.#caps?.dispose();
    this.#lake.geometry.dispose();
    for (const material of [this.#lake.material, ...Object.values(this.#materials)]) material.dispose();
    this.#lidTexture.dispose();
  }
}
