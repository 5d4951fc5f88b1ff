/** All that the command writes, to standard output and to files. What is cut short is never taken for whole. */
import { once } from 'node:events';
import { fstatSync, writeFileSync } from 'node:fs';
import { access, constants, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { escapeControls, refuse } from '../sim/index.ts';
import { readText } from './files.ts';

/** JSON with `\u` escapes survives Windows, where a pipe is read in the local code page. It can't steer a terminal either. */
export const inAscii = (json: string): string =>
  json.replace(/[\x7f-\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const jsonLine = (value: object): string => `${inAscii(JSON.stringify(value))}\n`;

const TROUBLE: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'it would pass the limit on the size of a file',
  EACCES: 'there is no permission',
  EPERM: 'there is no permission, or another program has it open',
  EROFS: 'the disk is read-only',
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'a file is in the place of its folder',
  EEXIST: 'a file is in the place of its folder',
};
const cantBeWritten = ({ code = '' }: NodeJS.ErrnoException): string => `can’t be written: ${TROUBLE[code] ?? code}`;

/** A reader that has seen enough, as `head` does, is no fault. Windows calls that `EOF`. */
function endOnOutputError(error: NodeJS.ErrnoException): never {
  if (error.code === 'EPIPE' || error.code === 'EOF') process.exit();
  console.error(`The output ${cantBeWritten(error)}`);
  process.exit(2);
}

let isToFile: boolean | undefined;

/** Writes to standard output. It waits for a slow reader, or a long run would fill the memory with its output. */
export async function print(text: string): Promise<void> {
  if (isToFile === undefined) {
    isToFile = fstatSync(process.stdout.fd).isFile();
    process.stdout.on('error', endOnOutputError);
  }
  try {
    // `process.stdout` doesn't notice when a file takes only part of a write.
    if (isToFile) writeFileSync(process.stdout.fd, text);
    else if (!process.stdout.write(text)) await once(process.stdout, 'drain');
  } catch (error) {
    endOnOutputError(error as NodeJS.ErrnoException);
  }
  await setImmediate();
}

/** Awaits work on a file that is being written, and turns its failure into a message. */
export const writing = (name: string, work: Promise<unknown>): Promise<unknown> =>
  work.catch((error: NodeJS.ErrnoException) => refuse(escapeControls(name), `it ${cantBeWritten(error)}`));

/** Gives `use` the file's real path, and a new file beside it that holds `text`. That file is gone afterwards. */
async function withDraft(name: string, text: string, use: (draft: string, path: string) => unknown): Promise<void> {
  const path = await realpath(name).catch(() => name);
  const draft = join(dirname(path), `.fangfall-${process.pid}.tmp`);
  try {
    await writeFile(draft, text, { mode: (await stat(path).catch(() => undefined))?.mode });
    await use(draft, path);
  } finally {
    await rm(draft, { force: true }).catch(() => {});
  }
}

/** The old file stays until the new one is whole. A pipe or a device is written to directly. */
export async function replaceFile(name: string, text: string): Promise<void> {
  const old = await stat(name).catch(() => undefined);
  await writing(name, old && !old.isFile() ? writeFile(name, text) : withDraft(name, text, rename));
}

/**
 * Refuses, before any work is done, a file that can't be written. A slip in an option must not destroy a level or a
 * bot, so only a file of the same sort may be written over.
 */
export async function checkReplaceable(
  name: string,
  sort: string,
  isOfSort: (start: string) => boolean,
): Promise<void> {
  const old = await stat(name).catch((error: NodeJS.ErrnoException) =>
    error.code === 'ENOENT' ? undefined : refuse(escapeControls(name), `it ${cantBeWritten(error)}`),
  );
  if (old?.isDirectory() || /[/\\]$/.test(name)) refuse(escapeControls(name), 'this is a folder, not a file');
  if (old) await writing(name, access(name, constants.W_OK));
  if (old && !old.isFile()) return;
  if (old?.size && !isOfSort((await readText(name, 1024).catch(() => ({ text: '' }))).text)) {
    refuse(escapeControls(name), `this file exists and is not ${sort}. Choose another name`);
  }
  await writing(
    name,
    withDraft(name, '', () => {}),
  );
}
