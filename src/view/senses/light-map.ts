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
  readonly #lanterns = new SpatialHash<Vec3>(LIGHT_RANGE);
  readonly #bytes: Uint8Array;
  #cells: readonly Vec3[] | undefined;

  constructor(grid: Grid) {
    const { width, depth, height } = grid;
    this.#bytes = new Uint8Array(width * depth * (height + LAYERS) * 2);
    for (const at of cellsOf(grid, 'l').map(centreOf)) this.#lanterns.add(at, at);
    this.texture = new DataArrayTexture(this.#bytes, width, depth, height + LAYERS);
    Object.assign(this.texture, { format: RGFormat, unpackAlignment: 1, needsUpdate: true });
  }

  update(world: World): void {
    const cells = litCells(world);
    if (cells === this.#cells) return;
    const before = this.#cells;
    this.#cells = cells;
    // The simulation keeps the same objects, in order, for the cells that it has not looked at again.
    const gone: Vec3[] = [];
    let kept = 0;
    for (const floor of before ?? [])
      if (floor === cells[kept]) kept++;
      else gone.push(floor);

    const fill = ({ x, y, z }: Vec3, bytes: number[]): void => {
      for (let layer = Math.floor(y); layer < Math.floor(y) + LAYERS; layer++) {
        this.#bytes.set(bytes, cellIndex(world.grid, Math.floor(x), layer, Math.floor(z)) * 2);
        if (before) this.texture.addLayerUpdate(layer);
      }
    };
    for (const floor of gone) fill(floor, [0, 0]);
    const lamps = new SpatialHash<Vec3>(LIGHT_RANGE);
    for (const { at, lit } of world.state.items) if (lit) lamps.add(at, at);
    for (const floor of cells.slice(kept)) {
      const near = [...lamps.near(floor, LIGHT_RANGE), ...this.#lanterns.near(floor, LIGHT_RANGE)];
      const light = minBy(near, (at) => distance(at, floor)) ?? floor;
      const offsets = [light.x - Math.floor(floor.x), light.z - Math.floor(floor.z)];
      // The top of a wall is lit as if from far away, so that it doesn't draw the eye.
      fill(floor, floor.y > light.y + EYE_HEIGHT ? FAR_LIGHT : offsets.map((metres) => 128 + metres * 16));
    }
    this.texture.needsUpdate = true;
  }

  lanternsNear(point: Vec3, metres: number): readonly Vec3[] {
    return this.#lanterns.near(point, metres);
  }
}
