import type { Vec2, Vec3 } from '../../ai/index.ts';
import type { Triple } from '../../ai/low-level.ts';
import { cellNoise, SIDES } from './cells.ts';
import { sampleLight, type Light, type LightSample } from './light.ts';
import type { Rgb } from './palette.ts';
import { layerOf, TILE_SIZE, type Tile } from './tiles.ts';

/** How the vertex shader moves a quad. Those from `aimed` on are set in play, on pieces of cracked stone. */
export const MOTIONS = {
  still: 0,
  sway: 1,
  flow: 2,
  flicker: 3,
  drift: 4,
  aimed: 5,
  doomed: 6,
  gone: 7,
  breaking: 16,
} as const;

/** A piece that is breaking has the motion `breaking`, plus the tick of its fall modulo this. */
export const BREAK_PERIOD = 240;

export interface Paint {
  tile: Tile;
  colour: Rgb;
  /** The cell that decides whether the cut-away hides it. It also picks the tile's variant. */
  owner: Vec3;
  /** If set, baked light doesn't affect it. */
  isEmissive?: boolean;
  /** Stretches one tile over the quad, instead of one over each metre. */
  fitted?: boolean;
  motion?: keyof typeof MOTIONS;
}

/** Seen from the front. */
export type Corners = readonly [bottomLeft: Triple, bottomRight: Triple, topRight: Triple, topLeft: Triple];

/** Upright, and narrower at the top if it has a `taper`: the share of its width that is left there. */
export interface Box {
  from: Triple;
  to: Triple;
  taper?: number;
}

/** A growing list of lit quads, laid out as the GPU reads them. */
export interface Quads {
  light: Light;
  vertices: number;
  positions: Float32Array;
  /** `DETAIL_BYTES` a vertex: u, v, layer, motion; red, green, blue, warmth; the owner's x, y, z; and 0 without
   * an owner, 1 for a face that takes no light, or else `frontOf`. */
  details: Uint8ClampedArray;
  /** Three bytes a quad: its colour before any light, for `relightQuad`. */
  colours: Uint8ClampedArray;
}

export const DETAIL_BYTES = 12;
/** The byte that stands for full brightness. The rest is room for lamplight. */
export const FULL_BRIGHT = 128;
const UNLIT: LightSample = { red: 1, green: 1, blue: 1, warmth: 0.6, open: 1 };

export const createQuads = (light: Light): Quads => ({
  light,
  vertices: 0,
  positions: new Float32Array(256 * 3),
  details: new Uint8ClampedArray(256 * DETAIL_BYTES),
  colours: new Uint8ClampedArray(64 * 3),
});

function grow(quads: Quads): void {
  const { positions, details, colours } = quads;
  (quads.positions = new Float32Array(positions.length * 2)).set(positions);
  (quads.details = new Uint8ClampedArray(details.length * 2)).set(details);
  (quads.colours = new Uint8ClampedArray(colours.length * 2)).set(colours);
}

/** Which of the owner's neighbours a face looks at: 2 to 10, row by row from the north-west. The middle is the one above. */
const frontOf = ({ x, z }: Vec3): number => 6 + Math.round(x) + 3 * Math.round(z);

/** `u` and `v` are in texels, from the tile's top left. */
function addVertex(
  quads: Quads,
  at: Triple,
  u: number,
  v: number,
  paint: Paint,
  lit = UNLIT,
  shade = 1,
  front = 1,
): void {
  if (quads.vertices * 3 === quads.positions.length) grow(quads);
  const { owner, colour } = paint;
  const { width, depth } = quads.light.grid;
  const bright = shade * FULL_BRIGHT;
  // Water always uses one variant, or its pattern would break at every cell as it flows.
  const variant = paint.motion === 'flow' ? 0 : Math.floor(cellNoise(owner) * 256);
  const isOwned = owner.x >= 0 && owner.z >= 0 && owner.x < width && owner.z < depth && owner.y >= 0;
  quads.positions.set(at, quads.vertices * 3);
  // prettier-ignore
  quads.details.set([
    u, v, layerOf(paint.tile, variant), MOTIONS[paint.motion ?? 'still'],
    colour[0] * lit.red * bright, colour[1] * lit.green * bright, colour[2] * lit.blue * bright, lit.warmth * 255,
    owner.x, owner.y, owner.z, isOwned ? front : 0,
  ], quads.vertices++ * DETAIL_BYTES);
}

const span = (a: Triple, b: Triple): number => Math.sqrt((b[0] - a[0]) ** 2 + (b[1] - a[1]) ** 2 + (b[2] - a[2]) ** 2);

/** `normal` says which way to look for light. */
export function addQuad(quads: Quads, corners: Corners, normal: Vec3, paint: Paint): void {
  const [a, b, c, d] = corners;
  const width = TILE_SIZE * (paint.fitted ? 1 : span(a, b));
  const height = TILE_SIZE * (paint.fitted ? 1 : span(a, d));
  const inset = paint.fitted ? 0 : Math.max(0, width - TILE_SIZE * span(d, c)) / 2;
  const us = [0, width, width - inset, inset];
  const samples = corners.map(([x, y, z]) =>
    paint.isEmissive ? UNLIT : sampleLight(quads.light, x + normal.x / 2, y + normal.y / 2, z + normal.z / 2),
  );
  // Splitting along the brighter diagonal keeps a dark corner from streaking across the quad.
  const open = (corner: number): number => samples[corner]?.open ?? 1;
  const first = open(0) + open(2) < open(1) + open(3) ? 1 : 0;
  const front = paint.isEmissive ? 1 : frontOf(normal);
  for (let step = 0; step < 4; step++) {
    const corner = (first + step) % 4;
    const shade = paint.isEmissive ? 1 : shadeOf(normal, open(corner));
    addVertex(
      quads,
      corners[corner] ?? a,
      us[corner] ?? 0,
      corner < 2 ? height : 0,
      paint,
      samples[corner],
      shade,
      front,
    );
  }
  for (let channel = 0; channel < 3; channel++)
    quads.colours[(quads.vertices / 4 - 1) * 3 + channel] = paint.colour[channel]! * FULL_BRIGHT;
}

/** Each way that a face can look has its own brightness, so that edges show even in flat light. */
const shadeOf = ({ x, y, z }: Vec3, open: number): number =>
  (0.78 + 0.22 * y - 0.08 * x + 0.04 * z) * (0.42 + 0.58 * open);

/** Gives the quad that starts at a vertex the light that now falls on it. */
export function relightQuad({ light, positions, details, colours }: Quads, first: number): void {
  const front = details[first * DETAIL_BYTES + 11]! - 2;
  if (front < 0) return;
  const normal = { x: (front % 3) - 1, y: Number(front === 4), z: Math.floor(front / 3) - 1 };
  const colour = (first / 4) * 3;
  for (let vertex = first; vertex < first + 4; vertex++) {
    const [at, to] = [vertex * 3, vertex * DETAIL_BYTES + 4];
    const lit = sampleLight(
      light,
      positions[at]! + normal.x / 2,
      positions[at + 1]! + normal.y / 2,
      positions[at + 2]! + normal.z / 2,
    );
    const shade = shadeOf(normal, lit.open);
    details[to] = colours[colour]! * lit.red * shade;
    details[to + 1] = colours[colour + 1]! * lit.green * shade;
    details[to + 2] = colours[colour + 2]! * lit.blue * shade;
    details[to + 3] = lit.warmth * 255;
  }
}

export const UP: Vec3 = { x: 0, y: 1, z: 0 };

/** The corner of a box toward (`east`, `south`), each 1 or −1. */
function cornerOf({ from, to, taper = 1 }: Box, east: number, south: number, isTop: boolean): Triple {
  const half = isTop ? taper / 2 : 0.5;
  return [
    (from[0] + to[0]) / 2 + east * half * (to[0] - from[0]),
    isTop ? to[1] : from[1],
    (from[2] + to[2]) / 2 + south * half * (to[2] - from[2]),
  ];
}

export function addTop(quads: Quads, box: Box, paint: Paint): void {
  const corner = (east: number, south: number): Triple => cornerOf(box, east, south, true);
  addQuad(quads, [corner(-1, 1), corner(1, 1), corner(1, -1), corner(-1, -1)], UP, paint);
}

/** It is seen only while its block tumbles, so it is lit as the top is. */
export function addUnderside(quads: Quads, box: Box, paint: Paint): void {
  const corner = (east: number, south: number): Triple => cornerOf(box, east, south, false);
  addQuad(quads, [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)], UP, paint);
}

export function addSide(quads: Quads, box: Box, { x, z }: Vec2, paint: Paint): void {
  const corner = (right: number, isTop: boolean): Triple => cornerOf(box, x + z * right, z - x * right, isTop);
  addQuad(quads, [corner(-1, false), corner(1, false), corner(1, true), corner(-1, true)], { x, y: 0, z }, paint);
}

/** The camera is always above, so a box has no underside. */
export function addBox(quads: Quads, box: Box, paint: Paint, topPaint = paint): void {
  for (const side of SIDES) addSide(quads, box, side, paint);
  if (box.taper !== 0) addTop(quads, box, topPaint);
}

/** A box within a cell, or leaning out of it, measured from the cell's lowest corner. */
export const boxIn = ({ x, y, z }: Vec3, from: Triple, to: Triple): Box => ({
  from: [x + from[0], y + from[1], z + from[2]],
  to: [x + to[0], y + to[1], z + to[2]],
});

/** A soft disc of light that faces the camera. Its four vertices share a place, and the shader spreads them. */
export function addHalo(quads: Quads, at: Triple, radius: number, paint: Paint): void {
  const reach = Math.min(127, radius * TILE_SIZE);
  // prettier-ignore
  for (const [right, up] of [[-1, -1], [1, -1], [1, 1], [-1, 1]] as const) {
    addVertex(quads, at, 128 + right * Math.round(reach), 128 + up * Math.round(reach), paint);
  }
}
