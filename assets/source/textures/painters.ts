import { CRACK_GLOW, type Tile } from '../../../src/view/terrain/tiles.ts';
import type { Brush } from './brush.ts';

type Rect = readonly [x: number, y: number, width: number, height: number];
type Painter = (brush: Brush) => void;

const WHOLE: Rect = [0, 0, 16, 16];
const oneOf = (brush: Brush, colours: number[]): number => colours[brush.roll(0, colours.length - 1)] ?? 0;

/** Soft blotches. Floors stay quiet, so that what is drawn on them stands out. */
function weather(brush: Brush, count: number): void {
  brush.scatter(count, (x, y) => brush.shade(x, y, brush.roll(1, 3), brush.roll(1, 2), brush.roll(0, 1) ? 1.04 : 0.95));
}

/** Stones with a lit upper edge, and a joint below and to the right. */
function lay(brush: Brush, stones: readonly Rect[], colours: number[], joint: number): void {
  for (const [x, y, width, height] of stones) {
    brush.fill(x, y, width, height, oneOf(brush, colours));
    brush.shade(x, y, width - 1, 1, 1.09);
    brush.shade(x, y + height - 1, width, 1, joint);
    brush.shade(x + width - 1, y, 1, height - 1, joint);
  }
  weather(brush, 12);
}

/** Rows of equal stones, every other one shifted by half. */
function courses(width: number, height: number): Rect[] {
  const stones: Rect[] = [];
  for (let y = 0; y < 16; y += height) {
    for (let x = 0; x < 16; x += width) stones.push([x + (((y / height) % 2) * width) / 2, y, width, height]);
  }
  return stones;
}

function frame(brush: Brush, inset: number, width: number, colour: number): void {
  const side = 16 - 2 * inset;
  for (const edge of [inset, 16 - inset - width]) {
    brush.fill(inset, edge, side, width, colour);
    brush.fill(edge, inset, width, side, colour);
  }
}

/** A ground colour, flecked with marks of one size. */
const flecked =
  (ground: number, marks: number[], count: number, width: number, height: number): Painter =>
  (brush) => {
    brush.fill(...WHOLE, ground);
    weather(brush, 10);
    brush.scatter(count, (x, y) => brush.fill(x, y, width, height, oneOf(brush, marks)));
  };

/** Green that hangs down from the top edge. */
function fringe(brush: Brush, least: number, most: number): void {
  for (let x = 0; x < 16; x += 2) {
    const length = brush.roll(least, most);
    brush.fill(x, 0, 2, length, oneOf(brush, GREENS));
    brush.shade(x, length, 2, 1, 0.75);
  }
}

// prettier-ignore
const FLAGSTONES: readonly (readonly Rect[])[] = [
  [WHOLE],
  [[0, 0, 16, 9], [0, 9, 7, 7], [7, 9, 9, 7]],
  [[0, 0, 9, 16], [9, 0, 7, 8], [9, 8, 7, 8]],
  [[0, 0, 10, 7], [10, 0, 6, 7], [0, 7, 16, 9]],
];
// prettier-ignore
const COBBLES: readonly Rect[] = [
  [0, 0, 6, 5], [6, 0, 5, 5], [11, 0, 5, 5], [3, 5, 5, 6], [8, 5, 6, 6], [14, 5, 5, 6], [1, 11, 5, 5], [6, 11, 6, 5], [12, 11, 5, 5],
];
/** For each variant, where its cracks meet and where they reach the edges. */
// prettier-ignore
const CRACKS: readonly (readonly [x: number, y: number][])[] = [
  [[7, 8], [3, 0], [15, 5], [10, 15], [0, 12]],
  [[9, 6], [12, 0], [15, 12], [4, 15], [0, 4]],
  [[6, 6], [10, 0], [15, 11], [5, 15], [0, 8]],
  [[9, 9], [4, 0], [15, 4], [12, 15], [0, 11]],
];
const GREYS = [0xa6a3a4, 0xaeaaa8, 0x9e9ca1];
const GREENS = [0x5f9a48, 0x6ba650, 0x558e46];
const WOODS = [0xb0814f, 0xa67647, 0xb98a56];

const flagstone: Painter = (brush) => lay(brush, FLAGSTONES[brush.variant] ?? [], GREYS, 0.82);
const masonry: Painter = (brush) => lay(brush, courses(8, 4), [0xa9a4a6, 0x98959e, 0xb5aeaa, 0x8e8c98], 0.68);
const dirt = flecked(0x94714f, [0x836244, 0xa3805b, 0x9d8d78], 14, 2, 1);
const planks: Painter = (brush) => {
  lay(brush, courses(16, 4), WOODS, 0.72);
  brush.scatter(6, (x, y) => brush.shade(x, y, 4, 1, 0.92));
};

/** Tiles that take a level's tint are painted in greys. */
export const PAINTERS: Record<Tile, Painter> = {
  plain(brush) {
    brush.fill(...WHOLE, 0xeeeeee);
    weather(brush, 22);
  },
  cut(brush) {
    brush.fill(...WHOLE, 0x34364e);
    for (let y = 0; y < 16; y++) for (const x of [0, 8]) brush.fill(x + 15 - y, y, 2, 1, 0x474b68);
  },
  flagstone,
  masonry,
  coping: (brush) => lay(brush, [WHOLE], [0x8a8a9c, 0x848498], 0.84),
  brick: (brush) => lay(brush, courses(8, 4), [0xae6e5a, 0xa26456, 0xb87c64, 0x986058], 0.7),
  moss(brush) {
    flagstone(brush);
    brush.scatter(3 + brush.variant, (x, y) => {
      brush.fill(x, y, 4, 2, 0x74995c);
      brush.fill(x + 1, y - 1, 2, 4, 0x7fa562);
    });
  },
  'mossy-masonry'(brush) {
    masonry(brush);
    brush.scatter(7, (x, y) => brush.fill(x, y, brush.roll(2, 4), brush.roll(2, 4), oneOf(brush, GREENS)));
  },
  cobbles: (brush) => lay(brush, COBBLES, [0xbcae98, 0xb3a692, 0xc3b59e], 0.83),
  tile(brush) {
    lay(brush, [WHOLE], [0xe2e2e2, 0xd8d8d8], 0.78);
    for (let step = 0; step < 5; step++) {
      for (const y of new Set([3 + step, 11 - step])) brush.shade(7 - step, y, 1 + 2 * step, 1, 1.12);
    }
  },
  grass: flecked(0x649c4c, [0x588e46, 0x74ab54], 16, 1, 2),
  turf(brush) {
    dirt(brush);
    fringe(brush, 3, 6);
  },
  dirt,
  sand: flecked(0xd4b985, [0xc6aa78, 0xdfc795], 12, 2, 1),
  planks,
  bark: flecked(0x7a5638, [0x5f422d, 0x8d6742], 20, 1, 5),
  rings(brush) {
    brush.fill(...WHOLE, 0xc09a62);
    frame(brush, 0, 2, 0x6d4c32);
    for (const inset of [4, 6]) frame(brush, inset, 1, 0xa47e4c);
  },
  crate(brush) {
    planks(brush);
    brush.shade(...WHOLE, 0.85);
    for (let step = 1; step < 14; step++) brush.fill(brush.variant % 2 ? step : 13 - step, step, 3, 1, 0xcb9c62);
    frame(brush, 0, 2, 0xcb9c62);
    frame(brush, 0, 1, 0x80583a);
    for (const x of [0, 13]) for (const y of [0, 13]) brush.fill(x, y, 3, 3, 0x62626e);
  },
  hay(brush) {
    flecked(0xd9b04c, [0xc39636, 0xedcb6a], 26, 4, 1)(brush);
    for (const x of [3, 12]) brush.fill(x, 0, 1, 16, 0x91562c);
  },
  books(brush) {
    brush.fill(...WHOLE, 0x33231f);
    for (const shelf of [7, 15]) {
      for (let x = 1; x < 15; x += 2) {
        const height = brush.roll(4, 6);
        brush.fill(x, shelf - height, 2, height, oneOf(brush, [0xc0504a, 0x4f7fc0, 0x5fa268, 0xd8b456, 0x9668b8]));
        brush.shade(x + 1, shelf - height, 1, height, 0.8);
      }
      brush.fill(0, shelf, 16, 2, 0x96693f);
    }
    frame(brush, 0, 1, 0x80583a);
  },
  lantern(brush) {
    brush.fill(...WHOLE, 0xffb347);
    brush.fill(3, 3, 10, 10, 0xffd47a);
    brush.fill(5, 5, 6, 6, 0xfff3c4);
    frame(brush, 0, 2, 0x4a3630);
    for (const x of [2, 13]) for (const y of [2, 13]) brush.fill(x, y, 1, 1, 0x4a3630);
  },
  leaves(brush) {
    brush.fill(...WHOLE, 0x3c7c4e);
    brush.scatter(24, (x, y) => {
      brush.fill(x, y + 1, 3, 2, 0x326a48);
      brush.fill(x, y, 3, 2, oneOf(brush, [0x4a9054, 0x58a058]));
      brush.shade(x, y, 2, 1, 1.1);
    });
  },
  glass(brush) {
    brush.fill(...WHOLE, 0xa8dcf0, 70);
    for (let step = 0; step < 5; step++) brush.fill(3 + brush.variant + step, 8 - step, 2, 1, 0xffffff, 150);
    frame(brush, 0, 1, 0xd4ecf6);
  },
  water(brush) {
    brush.fill(...WHOLE, 0x3f96d8, 165);
    brush.scatter(6, (x, y) => brush.fill(x, y, 5, 2, 0x52aae4, 175));
    brush.scatter(4, (x, y) => brush.fill(x, y, 3, 1, 0xb4e6ff, 205));
  },
  carpet(brush) {
    brush.fill(...WHOLE, 0xd0d0d0);
    for (let y = 0; y < 16; y += 4) for (let x = y % 8; x < 16; x += 8) brush.fill(x + 1, y + 1, 2, 2, 0xe8e8e8);
    weather(brush, 8);
  },
  rock: (brush) => lay(brush, COBBLES, [0x74728a, 0x686880, 0x7e7a8c], 0.75),
  shingles: (brush) => lay(brush, courses(4, 4), [0xdcdcdc, 0xc8c8c8, 0xeeeeee], 0.7),
  banner(brush) {
    brush.fill(...WHOLE, 0xdddddd);
    for (const x of [4, 10]) brush.shade(x, 0, 2, 16, 0.88);
    brush.shade(0, 0, 16, 2, 0.8);
  },
  cracked(brush) {
    brush.fill(...WHOLE, oneOf(brush, [0xd9c3a2, 0xd0b896]));
    weather(brush, 16);
    frame(brush, 0, 1, 0x7a6654);
    const [[midX, midY] = [0, 0], ...ends] = CRACKS[brush.variant] ?? [];
    const texels = ends.flatMap(([endX, endY]) =>
      Array.from({ length: 13 }, (_, step): [number, number] => {
        // A kink half way along.
        const kink = step > 4 && step < 9 ? 1 : 0;
        const at = (from: number, to: number): number => Math.round(from + ((to - from) * step) / 12) + kink;
        return [at(midX, endX), at(midY, endY)];
      }),
    );
    for (const [x, y] of texels) brush.fill(x, y, x < 15 ? 2 : 1, y < 15 ? 2 : 1, 0x2a1c22);
    for (const [x, y] of texels) brush.fill(x, y, 1, 1, CRACK_GLOW);
  },
  window(brush) {
    brush.fill(...WHOLE, 0x3c3446);
    for (const x of [2, 9]) {
      for (const y of [2, 6, 11]) brush.fill(x, y, 5, y === 2 ? 3 : 4, oneOf(brush, [0xffffff, 0xe4e4e4, 0xf2f2f2]));
    }
  },
};
