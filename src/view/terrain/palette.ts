import { cellIndex, hasColumn, type Grid, type Look } from '../../sim/index.ts';
import type { Vec3 } from '../../ai/index.ts';
import { fromTriple } from '../../ai/low-level.ts';

/** A colour as the screen shows it, with 1 for full. Terrain is lit in this space, which spares each pixel a `pow`. */
export type Rgb = readonly [red: number, green: number, blue: number];

export const WHITE: Rgb = [1, 1, 1];

export function rgb(hex: string): Rgb {
  const bits = Number.parseInt(hex.slice(1), 16);
  return [(bits >> 16) / 255, ((bits >> 8) & 255) / 255, (bits & 255) / 255];
}

export const dimmed = ([red, green, blue]: Rgb, by: number): Rgb => [red * by, green * by, blue * by];

export const mixed = (a: Rgb, b: Rgb, share: number): Rgb => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
  a[2] + (b[2] - a[2]) * share,
];

export interface Palette {
  sky: Rgb;
  moon: Rgb;
  lamp: Rgb;
  /** In a dark level, props give no light and the moon casts no shadows, since what looks lit must be lit. */
  isDark: boolean;
  /** The colour of the last tint that holds a cell. */
  tintAt: (cell: Vec3) => Rgb | undefined;
}

/** All the light that there is away from the lamps of a dark level. */
const DARKNESS: Rgb = [0.27, 0.38, 0.76];

export function createPalette(grid: Grid, look: Look, isDark = false): Palette {
  const tints = look.tints ?? [];
  const colours = [undefined, ...tints.map((tint) => rgb(tint.colour))];
  const chosen = new Uint16Array(tints.length > 0 ? grid.cells.length : 0);
  tints.forEach((tint, index) => {
    const [from, to] = [fromTriple(tint.from), fromTriple(tint.to)];
    const span = (axis: keyof Vec3, size: number): [first: number, end: number] => [
      Math.max(0, Math.min(from[axis], to[axis])),
      Math.max(0, Math.min(size, Math.max(from[axis], to[axis]) + 1)),
    ];
    const [[west, east], [low, high], [north, south]] = [
      span('x', grid.width),
      span('y', grid.height),
      span('z', grid.depth),
    ];
    for (let y = low; y < high; y++) {
      for (let z = north; z < south; z++)
        chosen.fill(index + 1, cellIndex(grid, west, y, z), cellIndex(grid, east, y, z));
    }
  });
  const moon = rgb(look.moon ?? '#b0c8fc');
  return {
    sky: rgb(look.sky ?? '#172a5e'),
    moon: isDark ? mixed(DARKNESS, moon, 0.08) : moon,
    lamp: rgb(look.lamp ?? '#ffa040'),
    isDark,
    tintAt: ({ x, y, z }) => (hasColumn(grid, x, z) ? colours[chosen[cellIndex(grid, x, y, z)] ?? 0] : undefined),
  };
}
