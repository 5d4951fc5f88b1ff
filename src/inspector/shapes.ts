/** What overlays are made of: plain data in metres, which picture/ draws and tests can read. Each names its style. */
import type { Vec3 } from '../ai/index.ts';
import { along, COMPASS, raised, turn } from '../ai/low-level.ts';
import type { LineStyleName, TileStyleName } from './styles.ts';

interface Coloured {
  /** Any CSS colour, in place of its style's. */
  colour?: string;
}

export interface Line<Style = LineStyleName> extends Coloured {
  type: 'line';
  style: Style;
  points: Vec3[];
  /** Multiplies the style's width. */
  weight?: number;
}

/** One cell of floor, centred on `at`. */
export interface Tile<Style = TileStyleName> extends Coloured {
  type: 'tile';
  style: Style;
  at: Vec3;
  /** How far along its style's colour scale, from 0 to 1. */
  share?: number;
}

/** It has the colour of a line style, or with none is faint. Where two would overlap, the earlier one wins. */
export interface Label<Style = LineStyleName | null> extends Coloured {
  type: 'label';
  style: Style;
  at: Vec3;
  text: string;
}

export type Shape<Lines = LineStyleName, Tiles = TileStyleName> = Line<Lines> | Tile<Tiles> | Label<Lines | null>;

export const line = <Style extends string>(style: Style, ...points: Vec3[]): Line<Style> => ({
  type: 'line',
  style,
  points,
});

export const tile = <Style extends string>(style: Style, at: Vec3, share?: number): Tile<Style> => ({
  type: 'tile',
  style,
  at,
  share,
});

export const label = <Style extends string | null>(style: Style, at: Vec3, text: string): Label<Style> => ({
  type: 'label',
  style,
  at,
  text,
});

/** `share` of a circle, clockwise from north. */
export function ring<Style extends string>(style: Style, centre: Vec3, radius: number, share = 1): Line<Style> {
  const pieces = Math.max(1, Math.ceil(share * Math.min(64, 16 + radius * 6)));
  const pointAt = (piece: number): Vec3 => along(centre, turn(COMPASS.north, (360 * share * piece) / pieces), radius);
  return { type: 'line', style, points: Array.from({ length: pieces + 1 }, (_, piece) => pointAt(piece)) };
}

/** A thin ring, over which a thick one closes as `share` goes from 0 to 1. */
export const dial = <Style extends string>(
  style: Style,
  centre: Vec3,
  radius: number,
  share: number,
): Line<Style>[] => [ring(style, centre, radius, share), { ...ring(style, centre, radius), weight: 0.25 }];

/** Horizontal, at the height of `from`. */
export const rectangle = <Style extends string>(style: Style, from: Vec3, to: Vec3): Line<Style> =>
  line(style, from, { ...from, x: to.x }, { ...to, y: from.y }, { ...from, z: to.z }, from);

export const square = <Style extends string>(style: Style, centre: Vec3, side: number): Line<Style> =>
  rectangle(style, along(centre, { x: -1, z: -1 }, side / 2), along(centre, { x: 1, z: 1 }, side / 2));

export const cross = <Style extends string>(style: Style, centre: Vec3, size = 0.25): Line<Style>[] =>
  [1, -1].map((z) => line(style, along(centre, { x: 1, z }, -size), along(centre, { x: 1, z }, size)));

/** An outline, the same again `height` above it, and a vertical line at every `uprightEvery` of its points. */
export function prism<Style extends string>(base: Line<Style>, height: number, uprightEvery = 1): Line<Style>[] {
  const { style, points } = base;
  const uprights = points.slice(1).filter((_, index) => index % uprightEvery === 0);
  return [
    base,
    line(style, ...points.map((point) => raised(point, height))),
    ...uprights.map((point) => line(style, point, raised(point, height))),
  ];
}
