/** Reads a level: built in, generated, from text, and from a link. Each throws `BadInput`. */
import { type CastleId } from '../../generate/castle-id.ts';
import { BadInput, notOneOf, readLevel, refuse, type Level } from '../../sim/index.ts';
import { BUILT_IN, builtInSource } from './built-in-levels.ts';
import { catalog } from './catalog.ts';
import { TEXTS } from '../texts.ts';

/** The id of every level that is not built in. */
export const CUSTOM = 'custom';

export interface OpenLevel {
  id: string;
  level: Level;
  /** The level file's text. */
  source: string;
  /** Without `.json`. */
  fileName: string;
  /** If the level was generated: what another one like it would be made from. */
  castle?: CastleId;
}

export async function openBuiltIn(id: string): Promise<OpenLevel> {
  const source = await (builtInSource(id) ?? refuse('level', notOneOf(id, 'a built-in level', BUILT_IN)));
  return { id: id.toLowerCase(), level: readLevel(source, id, catalog.peek()), source, fileName: id.toLowerCase() };
}

export const openCustom = (source: string, fileName: string): OpenLevel => ({
  id: CUSTOM,
  level: readLevel(source, fileName, catalog.peek()),
  source,
  fileName,
});

/**
 * It is a custom level from here on, so that links and records hold the level itself: a later version may build another
 * from the same seed. Its file name has no seed in it, since a bot may be told that name.
 */
export async function openCastle(castle: CastleId, seed: number): Promise<OpenLevel> {
  const { generateCastle } = await import('../../generate/generate.ts');
  return { ...openCustom(generateCastle(castle, seed), `castle-${castle.theme}-${castle.difficulty}`), castle };
}

export const stemOf = (name: string): string => name.replace(/\.jsonc?$/i, '');

/** The mistakes of a file, with its name. */
export class BadFile extends BadInput {
  readonly fileName: string;

  constructor(fileName: string, { mistakes }: BadInput) {
    super(mistakes);
    this.fileName = fileName;
  }
}

export async function openPacked(packed: string): Promise<OpenLevel> {
  const { unpackLevel } = await import('../links/packed-level.ts');
  return openCustom(await unpackLevel(packed), TEXTS.unnamed);
}
