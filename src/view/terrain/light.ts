import { Box3, Vector3 } from 'three';
import { blockAt, cellIndex, hasColumn, type Grid } from '../../sim/index.ts';
import type { Steps, Vec3 } from '../../ai/index.ts';
import { asPart, clamp, forEachInSteps } from '../../ai/low-level.ts';
import { forEachCell, isCube } from './cells.ts';
import type { Palette, Rgb } from './palette.ts';

export interface Lamp {
  at: Vec3;
  colour: Rgb;
  /** Metres to where its light has faded out. */
  reach: number;
  /** The cell of the block that holds it. If that falls, it goes out. */
  support?: Vec3;
}

/** The light of every cell, worked out as a level loads, and again round blocks that fall. */
export interface Light {
  grid: Grid;
  moon: Rgb;
  /** The height of the level's main floor. Moonlight fades below it, so that pits look as deep as they are. */
  floor: number;
  /** In a dark level the moon casts no shadows. */
  hasShadows: boolean;
  lamps: readonly Lamp[];
  /** Per cell: 1 inside a cube that is still there. */
  solid: Uint8Array;
  /** Per cell, from 0 to 255: how much of the moon it sees, and how much of the sky. */
  moonlight: Uint8ClampedArray;
  skylight: Uint8ClampedArray;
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

const LAMP_STEPS = 160;
/** Layers of air above the grid that lamps still light, for whatever stands on the topmost blocks. */
const HEADROOM = 3;
/** How far a moon shadow moves for each metre that it falls: east and a little south, where the camera sees it. */
const SHADOW = { x: 0.75, z: 0.3 };
/** What is left of the moon's colour where no sky is seen: bluer, and still bright enough to play by. */
const SHADE: Rgb = [0.58, 0.59, 0.7];

export function* bakeLight(grid: Grid, palette: Palette, lamps: readonly Lamp[], floor: number): Steps<Light> {
  const cells = grid.width * grid.depth * (grid.height + HEADROOM);
  const light: Light = {
    grid,
    moon: palette.moon,
    floor,
    hasShadows: !palette.isDark,
    lamps,
    solid: new Uint8Array(cells),
    moonlight: new Uint8ClampedArray(cells).fill(255),
    skylight: new Uint8ClampedArray(cells).fill(255),
    lamplight: new Uint8ClampedArray(cells * 3),
  };
  const noteCube = (x: number, y: number, z: number): void => {
    light.solid[cellIndex(grid, x, y, z)] = Number(isCube(grid.shapeAt(x, y, z)));
  };
  yield* asPart(forEachCell(grid, noteCube), 0, 0.1);
  yield* asPart(relight(light, wholeOf(grid)), 0.1, 1);
  return light;
}

const wholeOf = ({ width, height, depth }: Grid): Box3 =>
  new Box3(new Vector3(), new Vector3(width - 1, height + HEADROOM - 1, depth - 1));

const reachOf = ({ at, reach }: Lamp): Box3 =>
  new Box3().expandByPoint(new Vector3().copy(at).floor()).expandByScalar(Math.ceil(reach));

/** Call it after `solid` has changed in a box of cells. It returns a box round every cell whose light has changed. */
export function* relight(light: Light, edited: Box3): Steps<Box3> {
  const { grid, lamps, lamplight } = light;
  const changed = light.hasShadows ? yield* asPart(expose(light, edited), 0, 0.35) : edited.clone();

  // Clear all that the nearby lamps reach, then let every lamp shine into that again.
  const lit = new Box3();
  const reaching = (box: Box3): Lamp[] =>
    lamps.filter(({ at, reach }) => box.distanceToPoint(point.copy(at)) < reach + 2);
  for (const lamp of reaching(edited)) lit.union(reachOf(lamp));
  if (lit.isEmpty()) return changed;
  const { min, max } = lit.intersect(wholeOf(grid));
  for (let y = min.y; y <= max.y; y++) {
    for (let z = min.z; z <= max.z; z++)
      lamplight.fill(0, cellIndex(grid, min.x, y, z) * 3, cellIndex(grid, max.x + 1, y, z) * 3);
  }
  const shining = reaching(lit);
  yield* asPart(
    forEachInSteps(shining.length, (n) => shine(light, shining[n]!, lit), 1),
    0.35,
    1,
  );
  return changed.union(lit);
}

const point = new Vector3();

/**
 * Spreads moonlight down at a slant, and skylight down in a widening cone, one layer at a time. Below the edited box it
 * goes on only under the cells that have changed.
 */
function* expose({ grid, solid, moonlight, skylight }: Light, edited: Box3): Steps<Box3> {
  const changed = edited.clone();
  let stale = new Box3();
  for (let y = Math.min(edited.max.y, grid.height - 1); y >= 0; y--) {
    const { min, max } = (y >= edited.min.y ? stale.union(edited) : stale).intersect(wholeOf(grid));
    const above = (layer: Uint8ClampedArray, x: number, z: number): number =>
      hasColumn(grid, x, z) ? layer[cellIndex(grid, x, y + 1, z)]! : 255;
    stale = new Box3();
    for (let z = min.z; z <= max.z; z++) {
      for (let x = min.x, cell = cellIndex(grid, x, y, z); x <= max.x; x++, cell++) {
        const before = moonlight[cell]! * 256 + skylight[cell]!;
        if (solid[cell]) moonlight[cell] = skylight[cell] = 0;
        else {
          const near = above(moonlight, x, z) * (1 - SHADOW.x) + above(moonlight, x - 1, z) * SHADOW.x;
          const far = above(moonlight, x, z - 1) * (1 - SHADOW.x) + above(moonlight, x - 1, z - 1) * SHADOW.x;
          const around =
            above(skylight, x - 1, z) +
            above(skylight, x + 1, z) +
            above(skylight, x, z - 1) +
            above(skylight, x, z + 1);
          moonlight[cell] = near * (1 - SHADOW.z) + far * SHADOW.z;
          skylight[cell] = above(skylight, x, z) * 0.4 + around * 0.15;
        }
        if (before !== moonlight[cell]! * 256 + skylight[cell]!) stale.expandByPoint(point.set(x, y, z));
      }
      if (z % 16 === 15) yield 1 - (y + 1 - z / grid.depth) / grid.height;
    }
    changed.union(stale);
    stale.expandByScalar(1);
  }
  return changed;
}

function shine({ grid, solid, lamplight }: Light, lamp: Lamp, within: Box3): void {
  const { at, colour, reach, support } = lamp;
  if (
    support &&
    isCube(blockAt(grid, support.x, support.y, support.z)) &&
    !solid[cellIndex(grid, support.x, support.y, support.z)]
  )
    return;
  const { min, max } = reachOf(lamp).intersect(within);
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
      if (solid[index]) return true;
    }
    return false;
  };
  for (let y = min.y; y <= max.y; y++) {
    for (let z = min.z; z <= max.z; z++) {
      for (let x = min.x; x <= max.x; x++) {
        const index = cellIndex(grid, x, y, z);
        const dx = x + 0.5 - at.x;
        const dy = y + 0.5 - at.y;
        const dz = z + 0.5 - at.z;
        const metres = Math.sqrt(dx * dx + dy * dy + dz * dz);
        if (metres >= reach || solid[index] || isShadowed(dx, dy, dz, metres)) continue;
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
  { grid, moon, floor, solid, moonlight, skylight, lamplight }: Light,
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
    const index = hasColumn(grid, cx, cz) && cy >= 0 ? cellIndex(grid, cx, cy, cz) : solid.length;
    if (solid[index]) continue;
    open += weight;
    seen += (weight * ((moonlight[index] ?? 255) * 0.75 + (skylight[index] ?? 255) * 0.25)) / 255;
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
  const moonlit = (channel: 0 | 1 | 2): number =>
    moon[channel] * (SHADE[channel] + (1 - SHADE[channel]) * seen * share) * left;
  return {
    red: moonlit(0) + red * lampScale,
    green: moonlit(1) + green * lampScale,
    blue: moonlit(2) + blue * lampScale,
    warmth,
    open,
  };
}
