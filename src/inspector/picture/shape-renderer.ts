import {
  BufferAttribute,
  Color,
  DynamicDrawUsage,
  Group,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
} from 'three';
import { InterleavedBufferAttribute, LinearSRGBColorSpace, Mesh, Vector2, type Material } from 'three';
import { distance } from '../../ai/low-level.ts';
import type { Line, Shape, Tile } from '../shapes.ts';
import { PATTERNS, type Styles } from '../styles.ts';
import { createDimmerMaterial, createLineMaterial, createTileMaterial } from './materials.ts';

/** After everything that a game draws. */
const ORDER = { dimmer: 10_000, tiles: 10_001, lines: 10_002 };

/** Metres from one dash to the next. */
const DASH = 0.45;

const colours = new Map<string, Color>();

/** Passing three's working colour space stops it from converting the numbers. */
const colourOf = (css: string): Color =>
  colours.get(css) ?? colours.set(css, new Color().setStyle(css, LinearSRGBColorSpace)).get(css)!;

/** A cost map can bring new colours without end. */
const MAX_COLOURS = 4096;
let swatch: OffscreenCanvasRenderingContext2D | undefined;

/** The browser knows more ways to write a colour than three does. One that it doesn't know is `fallback`. */
function ownColourOf(css: string, fallback: string): Color {
  const key = `${css} ${fallback}`;
  if (colours.size > MAX_COLOURS) colours.clear();
  if (!colours.has(key)) {
    swatch ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
    for (const style of [fallback, css]) swatch.fillStyle = style;
    swatch.clearRect(0, 0, 1, 1);
    swatch.fillRect(0, 0, 1, 1);
    colours.set(key, new Color().fromArray(swatch.getImageData(0, 0, 1, 1).data).multiplyScalar(1 / 255));
  }
  return colours.get(key)!;
}

/** Draws any number of lines and tiles in three draw calls, in world space. */
export class ShapeRenderer<Lines extends string, Tiles extends string> {
  readonly object = Object.assign(new Group(), { name: 'X-ray' });
  /** The canvas that they were last drawn on. */
  canvas: HTMLCanvasElement | undefined;
  readonly #styles: Styles<Lines, Tiles>;
  readonly #pageSize = new Vector2();
  readonly #dimmer = new Quads(createDimmerMaterial(), [], ORDER.dimmer);
  readonly #tiles = new Quads(createTileMaterial(), ['place', 'paint'], ORDER.tiles);
  readonly #lines = new Quads(createLineMaterial(this.#pageSize), ['start', 'end', 'stroke'], ORDER.lines);

  constructor(styles: Styles<Lines, Tiles>) {
    this.#styles = styles;
    this.#lines.onBeforeRender = ({ domElement }) => {
      this.canvas = domElement;
      this.#pageSize.set(domElement.clientWidth || domElement.width, domElement.clientHeight || domElement.height);
    };
    // A group's order comes before that of any mesh.
    this.object.renderOrder = ORDER.dimmer;
    this.object.add(this.#dimmer, this.#tiles, this.#lines);
  }

  /** Whether the game is dimmed behind them. */
  set dims(dims: boolean) {
    this.#dimmer.geometry.instanceCount = Number(dims);
  }

  /** The first shape ends up on top. */
  show(shapes: readonly Shape<Lines, Tiles>[]): void {
    const [lines, tiles]: [number[], number[]] = [[], []];
    for (const shape of shapes.toReversed()) {
      if (shape.type === 'line') this.#putLine(shape, lines);
      if (shape.type === 'tile') this.#putTile(shape, tiles);
    }
    this.#lines.fill(lines);
    this.#tiles.fill(tiles);
  }

  dispose(): void {
    for (const { geometry, material } of [this.#dimmer, this.#tiles, this.#lines]) {
      geometry.dispose();
      material.dispose();
    }
  }

  #putLine({ style, points, weight = 1, colour: own }: Line<Lines>, numbers: number[]): void {
    const { colour, width, dashed } = this.#styles.lines[style];
    const { r, g, b } = own ? ownColourOf(own, colour) : colourOf(colour);
    let dashes = 0;
    points.forEach((to, index) => {
      const from = points[index - 1];
      if (!from) return;
      numbers.push(from.x, from.y, from.z, dashes);
      if (dashed) dashes += distance(from, to) / DASH;
      numbers.push(to.x, to.y, to.z, dashes, r, g, b, Math.max(1, width * weight));
    });
  }

  #putTile({ style, at, share = 1, colour: own }: Tile<Tiles>, numbers: number[]): void {
    const { colour, pattern, fadesTo = colour } = this.#styles.tiles[style];
    const { r, g, b } = own ? ownColourOf(own, colour) : colourOf(colour).clone().lerp(colourOf(fadesTo), share);
    numbers.push(at.x, at.y, at.z, 0.4 + 0.5 * share, r, g, b, PATTERNS.indexOf(pattern));
  }
}

/**
 * Copies of a square from −1 to 1, each with four numbers for each attribute. It has no `position`, so that nothing that
 * measures, raycasts or builds a navmesh from the scene takes it for part of the level.
 */
class Quads extends Mesh<InstancedBufferGeometry, Material> {
  #buffer: InstancedInterleavedBuffer | undefined;
  readonly #attributes: readonly string[];

  constructor(material: Material, attributes: readonly string[] = [], renderOrder = 0) {
    super(new InstancedBufferGeometry(), material);
    this.#attributes = attributes;
    Object.assign(this, { renderOrder, frustumCulled: false });
    this.layers.enableAll();
    this.geometry.setAttribute('corner', new BufferAttribute(new Float32Array([-1, -1, 1, -1, 1, 1, -1, 1]), 2));
    this.geometry.setIndex([0, 1, 2, 0, 2, 3]).instanceCount = 0;
  }

  override raycast(): void {}

  fill(numbers: readonly number[]): void {
    const stride = 4 * this.#attributes.length;
    this.geometry.instanceCount = numbers.length / stride;
    if (!this.#buffer || this.#buffer.array.length < numbers.length) {
      // This frees the old buffer, and makes three forget the capacity that it noted on the first draw.
      this.geometry.dispose();
      const buffer = new InstancedInterleavedBuffer(new Float32Array(2 * numbers.length + stride), stride);
      this.#attributes.forEach((name, rank) =>
        this.geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, 4, 4 * rank)),
      );
      this.#buffer = buffer.setUsage(DynamicDrawUsage);
    }
    this.#buffer.set(numbers, 0).needsUpdate = true;
  }
}
