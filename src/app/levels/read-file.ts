/** Reads a file that the user dropped or chose. It is not part of the first load. */
import { translated } from '../../i18n/language.ts';
import { MAX_REPLAY_BYTES, refuseIfReplayTooLarge, REPLAY_MISTAKES } from '../../replay/replay-file.ts';
import { BadInput, refuse, refuseIfTooLarge } from '../../sim/index.ts';
import { decodeText, sortOfFile, TEXT_MISTAKES, type FileSort } from './file-text.ts';
import { BadFile, openCustom, stemOf, type OpenLevel } from './open-level.ts';
import { CHINESE } from './read-file.zh.ts';

const ENGLISH = {
  ...TEXT_MISTAKES,
  ...REPLAY_MISTAKES,
  unreadable: 'The file could not be read. Is it a folder?',
  /** What to do with a file that was opened in the wrong place. */
  misplaced: {
    replay: 'This is a replay. To watch it, drop it on the game.',
    cutReplay: 'This is only part of a replay. Ask for the file again.',
    save: 'This is a save file. Load it in Settings.',
    script: 'This is an input script. The fangfall command plays it: fangfall sim LEVEL --input FILE',
    output: 'This is what “fangfall sim” prints. To get a replay of that run, add --record FILE.',
    code: 'This is a program, such as a bot or a mod. The page runs no dropped file. Start the fangfall command with --bot FILE or --mod FILE.',
  } satisfies Record<Exclude<FileSort, 'level'>, string>,
};

export type Texts = typeof ENGLISH;

export const FILE_TEXTS = translated(ENGLISH, { zh: CHINESE });

type Reader<Content> = (text: string) => Content;

/** Gives the file's text to the reader for its sort. What is of no known sort goes to `level`. Any `BadInput` is thrown as a `BadFile`. */
export async function readFile<Content>(
  file: File,
  readers: Record<'level', Reader<Content>> & Partial<Record<FileSort, Reader<Content>>>,
): Promise<Content> {
  try {
    // Of a file that is too large for any sort, the start is enough to name its limit.
    const isCut = file.size > MAX_REPLAY_BYTES;
    const bytes = await (isCut ? file.slice(0, 1024) : file)
      .arrayBuffer()
      .catch(() => refuse('', FILE_TEXTS.unreadable));
    const text = decodeText(new Uint8Array(bytes), { isCut, wording: FILE_TEXTS });
    const sort = sortOfFile(text);
    const read = sort === 'level' ? readers.level : (readers[sort] ?? refuse('', FILE_TEXTS.misplaced[sort]));
    if (sort === 'replay') refuseIfReplayTooLarge(file.size, FILE_TEXTS);
    else refuseIfTooLarge(file.size);
    return read(text);
  } catch (error) {
    throw error instanceof BadInput ? new BadFile(file.name, error) : error;
  }
}

export const openFile = (file: File): Promise<OpenLevel> =>
  readFile(file, { level: (text) => openCustom(text, stemOf(file.name)) });
