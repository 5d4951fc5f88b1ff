/** Reads a file that the user dropped or chose. It is not part of the first load. */
import { BadInput, refuse, refuseIfTooLarge } from '../../sim/index.ts';
import { decodeText } from './file-text.ts';
import { BadFile, openCustom, stemOf, type OpenLevel } from './open-level.ts';
import { isSaveFile } from '../storage/store.ts';
import { TEXTS } from '../texts.ts';

/** Gives the file's text to `read`. Any `BadInput` is thrown as a `BadFile`. */
export async function readFile<Content>(file: File, read: (text: string) => Content): Promise<Content> {
  try {
    return read(await textOfFile(file));
  } catch (error) {
    throw error instanceof BadInput ? new BadFile(file.name, error) : error;
  }
}

export const openFile = (file: File): Promise<OpenLevel> =>
  readFile(file, (text) => (isSaveFile(text) ? refuse('', TEXTS.isSaveFile) : openCustom(text, stemOf(file.name))));

async function textOfFile(file: File): Promise<string> {
  refuseIfTooLarge(file.size);
  const bytes = await file.arrayBuffer().catch(() => refuse('', TEXTS.unreadable));
  return decodeText(new Uint8Array(bytes));
}
