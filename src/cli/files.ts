/** Opens the files that a command names. Every mistake in one is reported under its name. */
import { createReadStream, existsSync, statSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { BUILT_IN, builtInSource } from '../app/levels/built-in-levels.ts';
import { decodeText, sortOfFile, TEXT_MISTAKES, type FileSort } from '../app/levels/file-text.ts';
import { readCastleId, type CastleId } from '../generate/castle-id.ts';
import {
  MAX_REPLAY_BYTES,
  readReplay,
  refuseIfReplayTooLarge,
  REPLAY_MISTAKES,
  type Replay,
} from '../replay/replay-file.ts';
import {
  BadInput,
  catalogWith,
  ModError,
  type Catalog,
  type Kind,
  describe,
  escapeControls,
  MAX_BYTES,
  notOneOf,
  readLevel,
  readScript,
  refuse,
  refuseIfTooLarge,
  UNTITLED,
  type Level,
  type Script,
} from '../sim/index.ts';
import { importFile } from './import-file.ts';

const TROUBLE: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'there is no permission to read it',
};

export interface Opened {
  level: Level;
  /** The level file's text. */
  source: string;
  replay?: Replay;
  /** If the level was generated. */
  castle?: CastleId;
}

/**
 * `name` is a level file, a replay, or else the id of a built-in level or of a castle, which `seed` chooses.
 * A level's warnings go to standard error.
 */
export function openLevel(name: string, catalog: Catalog<Kind>, seed = 1): Promise<Opened> {
  return underName(name, async () => {
    const opened = await (isLevelId(name) ? openById(name, catalog, seed) : openFile(name, catalog));
    for (const warning of opened.replay ? [] : opened.level.warnings) {
      console.error(`${escapeControls(name)}: warning: ${describe(warning)}`);
    }
    return opened;
  });
}

/** A file of that name comes first. */
export const isLevelId = (name: string): boolean =>
  /^([\w-]+$|castle:)/i.test(name) && !(existsSync(name) && statSync(name).isFile());

/** `origin` is a level file's text, or else a castle's id. */
export async function levelFrom(origin: string | CastleId, catalog: Catalog<Kind>, seed = 1): Promise<Opened> {
  if (typeof origin === 'string') return { level: readLevel(origin, UNTITLED, catalog), source: origin };
  const { generateCastle } = await import('../generate/generate.ts');
  return { ...(await levelFrom(generateCastle(origin, seed), catalog)), castle: origin };
}

async function openById(id: string, catalog: Catalog<Kind>, seed: number): Promise<Opened> {
  const origin = readCastleId(id) ?? (await builtInSource(id));
  return levelFrom(origin ?? refuse('', notOneOf(id, 'a file or a built-in level', BUILT_IN)), catalog, seed);
}

/** What a file is, and where it belongs. */
const MISPLACED: Record<Exclude<FileSort, 'level'>, string> = {
  replay: 'this is a replay. Play it with: fangfall sim FILE',
  cutReplay: REPLAY_MISTAKES.notJson,
  save: 'this is a save file. Load it in the game’s Settings',
  script: 'this is an input script. Name it after --input',
  output: 'this is the output of fangfall sim. Give it to fangfall compare. To get a replay, run sim with --record',
  code: 'this is a program. Name it after --mod or --bot, or in --bot-command',
};

/** Refuses a file that is known to be of another sort, and says where that belongs. */
export function refuseUnless(wanted: FileSort, sort: FileSort): void {
  if (sort !== wanted && sort !== 'level') refuse('', MISPLACED[sort]);
}

async function openFile(path: string, catalog: Catalog<Kind>): Promise<Opened> {
  const { text, size } = await readText(path, MAX_REPLAY_BYTES);
  const sort = sortOfFile(text);
  if (sort !== 'replay') {
    refuseUnless('level', sort);
    refuseIfTooLarge(size);
    return levelFrom(text, catalog);
  }
  refuseIfReplayTooLarge(size);
  const replay = readReplay(text, catalog);
  return { ...(await levelFrom(replay.source, catalog)), replay };
}

/** For code that is about to be imported. Node reads only UTF-8, and would call anything else a syntax error. */
export const checkReadable = (name: string): Promise<void> =>
  underName(name, async () => {
    if ((await readBytes(name, 1024)).includes(0)) refuse('', TEXT_MISTAKES.notText);
  });

export const MOD_OPTION = { mod: { type: 'string', multiple: true } } as const;

/** The built-in kinds, and those of the mods that `--mod` names. */
export async function openMods(names: string[] = []): Promise<Catalog<Kind>> {
  const mods: [name: string, mod: unknown][] = [];
  for (const name of names) {
    await checkReadable(name);
    const module = await importFile(name).catch((error: unknown) => {
      throw new ModError(name, error);
    });
    mods.push([name, module.default]);
  }
  return catalogWith(mods);
}

export const openScript = (name: string): Promise<Script> =>
  underName(name, async () => {
    const { text, size } = await readText(name, MAX_BYTES);
    refuseUnless('script', sortOfFile(text));
    refuseIfTooLarge(size);
    return readScript(text);
  });

/** A `size` over `limit` means that the text is cut short. */
export async function readText(path: string, limit: number): Promise<{ text: string; size: number }> {
  const bytes = await readBytes(path, limit);
  return { text: decodeText(bytes, { isCut: bytes.length > limit }), size: bytes.length };
}

/** One byte past the limit is enough to refuse a file by, however large it is. */
const readBytes = (path: string, limit: number): Promise<Buffer> =>
  buffer(createReadStream(path, { end: limit })).catch(({ code = '' }: NodeJS.ErrnoException) =>
    refuse('', TROUBLE[code] ?? `it can’t be read (${code})`),
  );

export async function underName<T>(name: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    throw new BadInput(error.mistakes.map((mistake) => ({ place: escapeControls(name), cause: describe(mistake) })));
  }
}
