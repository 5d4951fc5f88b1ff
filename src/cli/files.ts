/** Opens the files that a command names. Every mistake in one is reported under its name. */
import { createReadStream, statSync } from 'node:fs';
import { parse } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { BUILT_IN, builtInSource } from '../play/built-in-levels.ts';
import { decodeText, MOST_BYTES } from '../sim/level/json.ts';
import type { Level } from '../sim/level/level.ts';
import { BadInput, defuse, describe, notOneOf, refuse } from '../sim/level/mistakes.ts';
import { readLevel } from '../sim/level/read-level.ts';
import { readScript, type Script } from '../sim/script.ts';

const TROUBLE: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'there is no permission to read it',
};

/** `name` is a file, or else a built-in level's id. */
export function openLevel(name: string): Promise<Level> {
  return underName(name, async () => {
    const isBareWord = /^[\w-]+$/.test(name) && !statSync(name.slice(0, 255), { throwIfNoEntry: false })?.isFile();
    const source = isBareWord
      ? (builtInSource(name) ?? refuse('', notOneOf(name, 'a file or a built-in level', BUILT_IN)))
      : readText(name);
    return readLevel(await source, parse(name).name);
  });
}

export const openScript = (name: string): Promise<Script> =>
  underName(name, async () => readScript(await readText(name)));

async function readText(path: string): Promise<string> {
  // One byte past the limit is enough to refuse it by, however large the file.
  const bytes = await buffer(createReadStream(path, { end: MOST_BYTES })).catch(
    ({ code = '' }: NodeJS.ErrnoException) => refuse('', TROUBLE[code] ?? `it can’t be read (${code})`),
  );
  return decodeText(bytes);
}

async function underName<T>(name: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    throw new BadInput(error.mistakes.map((mistake) => ({ place: defuse(name), cause: describe(mistake) })));
  }
}
