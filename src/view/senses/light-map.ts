/** Tells the terrain's shader which cells of a dark level are lit. */
import { DataArrayTexture, RGFormat } from 'three';
import { cellIndex, cellsOf, EYE_HEIGHT, LIGHT_RANGE, litCells, type Grid, type World } from '../../sim/index.ts';
import { SpatialHash, type Vec3 } from '../../ai/index.ts';
import { centreOf, distance, minBy } from '../../ai/low-level.ts';

/** A lit floor lights this many cells of the air above it, and so the walls beside them. */
const LAYERS = 3;
const FAR_LIGHT = [255, 255];

/**
 * Two bytes for each cell of air: 0 if it is dark. Otherwise they are the x and z of the nearest light, in sixteenths
 * of a metre from the cell's corner, plus 128.
 */
export class LightMap {
  readonly texture: DataArrayTexture;
  readonly lanterns: Vec3[];
  readonly #bytes: Uint8Array;
  #cells: readonly Vec3[] | undefined;

  constructor(grid: Grid) {
    const { width, depth, height } = grid;
    this.#bytes = new Uint8Array(width * depth * (height + LAYERS) * 2);
    this.lanterns = cellsOf(grid, 'l').map(centreOf);
    this.texture = new DataArrayTexture(this.#bytes, width, depth, height + LAYERS);
    Object.assign(this.texture, { format: RGFormat, unpackAlignment: 1, needsUpdate: true });
  }

  update(world: World): void {
    const cells = litCells(world);
    if (cells === this.#cells) return;
    this.#cells = cells;
    const lights = new SpatialHash<Vec3>(LIGHT_RANGE);
    for (const at of this.lanterns) lights.add(at, at);
    for (const { at, lit } of world.state.items) if (lit) lights.add(at, at);

    this.#bytes.fill(0);
    for (const floor of cells) {
      const light = minBy(lights.near(floor, LIGHT_RANGE), (at) => distance(at, floor)) ?? floor;
      const [x, y, z] = [Math.floor(floor.x), Math.floor(floor.y), Math.floor(floor.z)];
      // The top of a wall is lit as if from far away, so that it doesn't draw the eye.
      const bytes = floor.y > light.y + EYE_HEIGHT ? FAR_LIGHT : [128 + (light.x - x) * 16, 128 + (light.z - z) * 16];
      for (let up = 0; up < LAYERS; up++) this.#bytes.set(bytes, cellIndex(world.grid, x, y + up, z) * 2);
    }
    this.texture.needsUpdate = true;
  }
}
