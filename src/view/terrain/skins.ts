import type { BlockName, KnownBlock } from '../../sim/index.ts';
import type { Vec3 } from '../../ai/index.ts';
import { cellNoise } from './cells.ts';
import { dimmed, mixed, rgb, WHITE, type Palette, type Rgb } from './palette.ts';
import type { Paint } from './quads.ts';
import type { Tile } from './tiles.ts';

interface Skin {
  top: Tile;
  side: Tile;
  /** How much of a tint it takes, from 0 to 1. */
  tintShare?: number;
  /** Its colour where there is no tint. */
  colour?: Rgb;
}

const all = (tile: Tile): Skin => ({ top: tile, side: tile });
const STONE: Skin = { top: 'flagstone', side: 'masonry', tintShare: 0.14 };

export const SKINS: Record<BlockName, Skin> = {
  air: all('plain'),
  stone: STONE,
  glass: { ...all('glass'), tintShare: 0.4 },
  leaves: all('leaves'),
  'bottom-slab': { top: 'planks', side: 'planks' },
  'top-slab': { ...STONE, top: 'coping' },
  fence: all('planks'),
  carpet: { ...all('carpet'), tintShare: 1, colour: rgb('#c8404a') },
  water: all('water'),
  brick: all('brick'),
  'mossy-stone': { top: 'moss', side: 'mossy-masonry', tintShare: 0.1 },
  paving: { ...STONE, top: 'cobbles' },
  tile: { ...all('tile'), tintShare: 0.8, colour: rgb('#8fa8c8') },
  grass: { top: 'grass', side: 'turf' },
  sand: all('sand'),
  wood: all('planks'),
  trunk: { top: 'rings', side: 'bark' },
  crate: all('crate'),
  lantern: { ...all('lantern'), tintShare: 0.3 },
  dirt: all('dirt'),
  hay: all('hay'),
  'cracked-stone': all('cracked'),
  bookshelf: { top: 'planks', side: 'books' },
};

export function paintOf(palette: Palette, block: KnownBlock, cell: Vec3, face: 'top' | 'side'): Paint {
  const skin = SKINS[block.name];
  const tint = palette.tintAt(cell);
  const colour = tint ? mixed(WHITE, tint, skin.tintShare ?? 0) : (skin.colour ?? WHITE);
  if (block.name === 'water') return { tile: skin[face], colour, owner: cell, motion: 'flow' };
  if (block.name === 'lantern') return { tile: skin[face], colour, owner: cell, isEmissive: true };
  // No two blocks are quite alike, and tiles are laid as a chequerboard.
  const wear = block.name === 'tile' ? 1.1 - 0.12 * ((cell.x + cell.z) % 2) : 0.97 + 0.07 * cellNoise(cell, 1);
  return { tile: skin[face], colour: dimmed(colour, wear), owner: cell };
}
