/** The atlas has a row for each of these, in this order, and a column for each variant. */
export const TILES = [
  'plain',
  'cut',
  'flagstone',
  'masonry',
  'coping',
  'brick',
  'moss',
  'mossy-masonry',
  'cobbles',
  'tile',
  'grass',
  'turf',
  'dirt',
  'sand',
  'planks',
  'bark',
  'rings',
  'crate',
  'hay',
  'books',
  'lantern',
  'leaves',
  'glass',
  'water',
  'carpet',
  'rock',
  'shingles',
  'banner',
  'window',
  'cracked',
] as const;
export type Tile = (typeof TILES)[number];

/** In a level with cracked stone, texels of this colour glow. No other tile has so much more red than blue. */
export const CRACK_GLOW = 0xffb400;

export const VARIANTS = 4;
/** Texels along a tile's side, which is one metre. */
export const TILE_SIZE = 16;

const ROWS = new Map(TILES.map((tile, row) => [tile, row]));

/** Which layer of the array texture holds a tile. Any whole number picks a variant. */
export const layerOf = (tile: Tile, variant: number): number => (ROWS.get(tile) ?? 0) * VARIANTS + (variant % VARIANTS);
