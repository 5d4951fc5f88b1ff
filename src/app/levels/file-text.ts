/** A user's file as text, and what sort of file it is. The page and the command both read files through this. */
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { stripComments } from 'jsonc-parser';
import { isReplay } from '../../replay/replay-file.ts';
import { refuse } from '../../sim/index.ts';

export const TEXT_MISTAKES = {
  notText: 'this is not UTF-8 text. If it is a text file, save it again with the encoding set to UTF-8',
};

/** UTF-8, or what a byte-order mark says. With `isCut`, the bytes may end within a character. Throws `BadInput`. */
export function decodeText(bytes: Uint8Array, { isCut = false, wording = TEXT_MISTAKES } = {}): string {
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes, { stream: isCut });
    if (!text.includes('\0')) return text;
  } catch {
    // Refused below.
  }
  return refuse('', wording.notText);
}

/** `code` is a bot or a mod, `output` is what `fangfall sim` prints, and `script` is an input script. */
export type FileSort = 'level' | 'replay' | 'cutReplay' | 'save' | 'script' | 'output' | 'code';

const REPLAY_START = '{"fangfall":"replay"';

/** What is nothing else counts as a level, so that the level's reader says what is wrong with it. */
export function sortOfFile(text: string): FileSort {
  const start = stripComments(text.slice(0, 65_536)).trim();
  if (start.startsWith('{') && isReplay(text)) return 'replay';
  if (/^\s*\{\s*"fangfall":\s*"save"/.test(text)) return 'save';
  const tight = start.replace(/\s/g, '');
  if (tight.length > 3 && REPLAY_START.startsWith(tight)) return 'cutReplay';
  // A replay ends with its hashes.
  const hasReplayEnd = /[\da-f]{8}"\s*\}\s*$/.test(text.slice(-100));
  if (hasReplayEnd && (!start.startsWith('{') || text.includes('"hashes":'))) return 'cutReplay';
  if (/^\{"tick":\d+,"type":"/m.test(start)) return 'output';
  if (/^\[\{[^}]*"tick":/.test(tight) && !tight.includes('"type":')) return 'script';
  const isCode = /^(export|import|from|def|class|const|let|function|module\.exports)\b/m.test(start);
  return isCode && !/^[[{]/.test(start) ? 'code' : 'level';
}
