import { blockAt, cellIndex, hasColumn, type Grid } from '../../sim/index.ts';
import { cellOf, clamp, type Vec3 } from '../../ai/spatial/vector.ts';
import { asPart, forEachInSteps, type Steps } from '../../ai/navigation/steps.ts';
import { isCube } from './cells.ts';
import type { Palette, Rgb } from './palette.ts';

export interface Lamp {
  at: Vec3;
  colour: Rgb;
  /** Metres to where its light has faded out. */
  reach: number;
}

/** The light of every cell, worked out once for a level. */
export interface Light {
  grid: Grid;
  moon: Rgb;
  /** The height of the level's main floor. Moonlight fades below it, so that pits look as deep as they are. */
  floor: number;
  /** Per cell, from 0 to 1: how much of the moon and the sky it sees. `SOLID` inside a block. */
  exposure: Float32Array;
  /** Per cell, red, green and blue from all lamps, in steps of 1 / `LAMP_STEPS`. */
  lamplight: Uint8ClampedArray;
}

export interface LightSample {
  red: number;
  green: number;
  blue: number;
  /** How much of it is lamplight, and so flickers. */
  warmth: number;
  /** How much of the space around the point is free of blocks, for ambient occlusion. */
  open: number;
}

const SOLID = -1;
const LAMP_STEPS = 160;
/** Layers of air above the grid that lamps still light, for whatever stands on the topmost blocks. */
const HEADROOM = 3;
/** How far a moon shadow moves for each metre that it falls: east and a little south, where the camera sees it. */
const SHADOW = { x: 0.75, z: 0.3 };
/** What is left of the moon's colour where no sky is seen: bluer, and still bright enough to play by. */
const SHADE: Rgb = [0.58, 0.59, 0.7];

export function* bakeLight(grid: Grid, palette: Palette, lamps: readonly Lamp[], floor: number): Steps<Light> {
  const cells = grid.width * grid.depth * (grid.height + HEADROOM);
  const exposure = yield* asPart(expose(grid, cells), 0, 0.4);
  const light = {
    grid,
    moon: palette.moon,
    floor,
    exposure: palette.isDark ? exposure.map((seen) => (seen === SOLID ? SOLID : 1)) : exposure,
    lamplight: new Uint8ClampedArray(cells * 3),
  };
  const addLamp = (n: number): void => shine(light, lamps[n]!);
  yield* asPart(forEachInSteps(lamps.length, addLamp, 1), 0.4, 1);
  return light;
}

/** Spreads moonlight down at a slant, and skylight down in a widening cone, one layer at a time. */
function* expose(grid: Grid, cells: number): Steps<Float32Array> {
  const exposure = new Float32Array(cells).fill(1);
  const columns = grid.width * grid.depth;
  const read = (layer: Float32Array, x: number, z: number): number =>
    hasColumn(grid, x, z) ? (layer[z * grid.width + x] ?? 1) : 1;
  let moonAbove = new Float32Array(columns).fill(1);
  let skyAbove = moonAbove;
  for (let y = grid.height - 1; y >= 0; y--) {
    const [moon, sky] = [new Float32Array(columns), new Float32Array(columns)];
    for (let z = 0, column = 0; z < grid.depth; z++) {
      for (let x = 0; x < grid.width; x++, column++) {
        if (isCube(blockAt(grid, x, y, z))) {
          exposure[y * columns + column] = SOLID;
          continue;
        }
        const near = read(moonAbove, x, z) * (1 - SHADOW.x) + read(moonAbove, x - 1, z) * SHADOW.x;
        const far = read(moonAbove, x, z - 1) * (1 - SHADOW.x) + read(moonAbove, x - 1, z - 1) * SHADOW.x;
        const around =
          read(skyAbove, x - 1, z) + read(skyAbove, x + 1, z) + read(skyAbove, x, z - 1) + read(skyAbove, x, z + 1);
        const moonlit = (moon[column] = near * (1 - SHADOW.z) + far * SHADOW.z);
        const skylit = (sky[column] = read(skyAbove, x, z) * 0.4 + around * 0.15);
        exposure[y * columns + column] = moonlit * 0.75 + skylit * 0.25;
      }
    }
    [moonAbove, skyAbove] = [moon, sky];
    yield 1 - y / grid.height;
  }
  return exposure;
}

function shine({ grid, exposure, lamplight }: Light, { at, colour, reach }: Lamp): void {
  const home = cellOf(at);
  const cells = Math.ceil(reach);
  const isShadowed = (dx: number, dy: number, dz: number, metres: number): boolean => {
    // Start a little away from the lamp, so that a lantern block doesn't block its own light.
    for (let along = 0.9; along < metres; along += 0.5) {
      const share = along / metres;
      const index = cellIndex(
        grid,
        Math.floor(at.x + dx * share),
        Math.floor(at.y + dy * share),
        Math.floor(at.z + dz * share),
      );
      if (exposure[index] === SOLID) return true;
    }
    return false;
  };
  for (let y = Math.max(0, home.y - cells); y <= Math.min(grid.height + HEADROOM - 1, home.y + cells); y++) {
    for (let z = Math.max(0, home.z - cells); z <= Math.min(grid.depth - 1, home.z + cells); z++) {
      for (let x = Math.max(0, home.x - cells); x <= Math.min(grid.width - 1, home.x + cells); x++) {
        const index = cellIndex(grid, x, y, z);
        const dx = x + 0.5 - at.x;
        const dy = y + 0.5 - at.y;
        const dz = z + 0.5 - at.z;
        const metres = Math.sqrt(dx * dx + dy * dy + dz * dz);
        if (metres >= reach || exposure[index] === SOLID || isShadowed(dx, dy, dz, metres)) continue;
        const strength = (1 - metres / reach) ** 2 * LAMP_STEPS * 1.6;
        for (let channel = 0; channel < 3; channel++) {
          lamplight[index * 3 + channel] = (lamplight[index * 3 + channel] ?? 0) + (colour[channel] ?? 0) * strength;
        }
      }
    }
  }
}

/** Blends the eight cells around a point, leaving out those inside blocks. Outside the grid is plain moonlight. */
export function sampleLight(
  { grid, moon, floor, exposure, lamplight }: Light,
  x: number,
  y: number,
  z: number,
): LightSample {
  const [west, low, north] = [Math.floor(x - 0.5), Math.floor(y - 0.5), Math.floor(z - 0.5)];
  let [open, seen, red, green, blue] = [0, 0, 0, 0, 0];
  for (let corner = 0; corner < 8; corner++) {
    const cx = west + (corner & 1);
    const cy = low + ((corner >> 1) & 1);
    const cz = north + (corner >> 2);
    const weight = (1 - Math.abs(cx + 0.5 - x)) * (1 - Math.abs(cy + 0.5 - y)) * (1 - Math.abs(cz + 0.5 - z));
    if (weight === 0) continue;
    const index = hasColumn(grid, cx, cz) && cy >= 0 ? cellIndex(grid, cx, cy, cz) : exposure.length;
    const exposed = exposure[index] ?? 1;
    if (exposed === SOLID) continue;
    open += weight;
    seen += weight * exposed;
    red += weight * (lamplight[index * 3] ?? 0);
    green += weight * (lamplight[index * 3 + 1] ?? 0);
    blue += weight * (lamplight[index * 3 + 2] ?? 0);
  }
  const share = 1 / Math.max(open, 1e-6);
  const brightest = (Math.max(red, green, blue) * share) / LAMP_STEPS;
  const warmth = clamp(brightest, 0, 1);
  // Compress bright lamplight and dim the moon under it, so that a pool of light keeps its colour.
  const lampScale = (share / LAMP_STEPS) * (1.55 / (1 + 0.6 * brightest));
  const left = (1 - 0.5 * warmth) * (1 - 0.13 * clamp(floor - y, 0, 2.5));
  const moonlight = (channel: 0 | 1 | 2): number =>
    moon[channel] * (SHADE[channel] + (1 - SHADE[channel]) * seen * share) * left;
  return {
    red: moonlight(0) + red * lampScale,
    green: moonlight(1) + green * lampScale,
    blue: moonlight(2) + blue * lampScale,
    warmth,
    open,
  };
}
