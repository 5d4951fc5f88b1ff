/** Where `--record` puts its replays. All that can be wrong with that place is found before the first run. */
import { mkdir, readdir } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import { isReplay, MAX_REPLAY_BYTES, readReplay } from '../replay/replay-file.ts';
import { BadInput, escapeControls, levelHashOf, refuse } from '../sim/index.ts';
import { readText, type Opened } from './files.ts';
import { checkReplaceable, writing } from './output.ts';

export interface RecordTarget {
  path: string;
  isFolder: boolean;
  /** The level's id, or its file's name without `.json`. */
  levelName: string;
}

export const replayPathOf = ({ path, isFolder }: RecordTarget, seed: number): string =>
  isFolder ? join(path, `${seed}.replay.json`) : path;

/** `name` is the level as the command line has it. With `seeds`, `path` is a folder. */
export async function prepareRecord(
  path: string,
  name: string,
  opened: Opened,
  seeds?: [first: number, last: number],
): Promise<RecordTarget> {
  if (path === '') refuse('--record', 'needs a value');
  const target = { path, isFolder: !!seeds, levelName: parse(name).name };
  await writing(path, mkdir(seeds ? path : dirname(path), { recursive: true }));
  await checkReplaceable(replayPathOf(target, seeds?.[0] ?? 0), 'a replay', isReplay);
  if (!seeds) return target;

  for (const file of await readdir(path).catch(() => [])) {
    const seed = Number(/^(\d+)\.replay\.json$/.exec(file)?.[1]);
    if (Number.isNaN(seed)) continue;
    const isReplaced = seed >= seeds[0] && seed <= seeds[1];
    if (isReplaced) await checkReplaceable(join(path, file), 'a replay', isReplay);
    if (await isOfOtherLevel(join(path, file), target.levelName, opened, isReplaced)) {
      refuse(escapeControls(path), `${file} in this folder is a replay of another level. Choose another folder`);
    }
  }
  return target;
}

/** An earlier draft of the same file is another level only if its replay would stay. */
async function isOfOtherLevel(path: string, levelName: string, opened: Opened, isReplaced: boolean): Promise<boolean> {
  try {
    const { level, source, fileName } = readReplay((await readText(path, MAX_REPLAY_BYTES)).text, opened.level.catalog);
    if (fileName === levelName && (isReplaced || opened.castle)) return false;
    return levelHashOf(level, source) !== levelHashOf(opened.level, opened.source);
  } catch (error) {
    // It is damaged, or needs another mod.
    if (error instanceof BadInput) return !isReplaced;
    throw error;
  }
}
