import type { BlockShape } from '../../ai/index.ts';

export interface Block extends BlockShape {
  name: string;
  /** Whether a fang can stand on it. */
  sturdy: boolean;
}

const OPEN = { bottom: 0, top: 0, sturdy: false, opaque: false } as const;
const CUBE = { bottom: 0, top: 1, sturdy: true, opaque: true } as const;

/** Every block, by its symbol in a level file. */
export const BLOCKS = {
  '.': { name: 'air', ...OPEN },
  '#': { name: 'stone', ...CUBE },
  o: { name: 'glass', ...CUBE, opaque: false },
  '*': { name: 'leaves', ...CUBE, sturdy: false },
  _: { name: 'bottom-slab', ...CUBE, top: 0.5, sturdy: false },
  '-': { name: 'top-slab', ...CUBE, bottom: 0.5 },
  '|': { name: 'fence', ...OPEN, top: 1.5 },
  '=': { name: 'carpet', ...OPEN, top: 0.0625 },
  '~': { name: 'water', ...OPEN },
  // These follow the same rules as stone, and differ only in looks.
  b: { name: 'brick', ...CUBE },
  m: { name: 'mossy-stone', ...CUBE },
  p: { name: 'paving', ...CUBE },
  t: { name: 'tile', ...CUBE },
  g: { name: 'grass', ...CUBE },
  s: { name: 'sand', ...CUBE },
  w: { name: 'wood', ...CUBE },
  r: { name: 'trunk', ...CUBE },
  c: { name: 'crate', ...CUBE },
  l: { name: 'lantern', ...CUBE },
  d: { name: 'dirt', ...CUBE },
  h: { name: 'hay', ...CUBE },
  k: { name: 'bookshelf', ...CUBE },
  // As stone, until fangs break it.
  '%': { name: 'cracked-stone', ...CUBE },
} as const satisfies Record<string, Block>;

export type BlockSymbol = keyof typeof BLOCKS;
export type KnownBlock = (typeof BLOCKS)[BlockSymbol];
export type BlockName = KnownBlock['name'];

export const AIR = BLOCKS['.'];
export const WATER = BLOCKS['~'];
