/** Opens a file that was dropped or chosen, which may be a level or a replay. Loaded when it is first needed. */
import { translated } from '../../i18n/language.ts';
import { openRecording } from '../../replay/opened-replay.ts';
import {
  isReplay,
  readReplay,
  refuseIfReplayTooLarge,
  REPLAY_MISTAKES,
  MAX_REPLAY_BYTES,
  type Replay,
} from '../../replay/replay-file.ts';
import { BadInput } from '../../sim/index.ts';
import { asFault, type AppState } from '../app-state.ts';
import { catalog } from './catalog.ts';
import { BadFile, CUSTOM } from './open-level.ts';
import { CHINESE } from './open-replay.zh.ts';
import { openFile } from './read-file.ts';
import type { RunMode, Start } from '../run/mode.ts';
import type { Run } from '../run/run.ts';

const MISTAKES = translated(REPLAY_MISTAKES, { zh: CHINESE });

export async function startOfFile(file: File, state: AppState): Promise<Start> {
  // Of an oversized file, only the start is read. If nothing can be read, `openFile` says so.
  const text = await (file.size > MAX_REPLAY_BYTES ? file.slice(0, 1024) : file).text().catch(() => '');
  if (!isReplay(text)) return { opened: await openFile(file), mode: state.campaign };
  try {
    refuseIfReplayTooLarge(file.size, MISTAKES);
    const replay = readReplay(text, catalog.peek(), MISTAKES);
    const { level, source, fileName, seed, tuning } = replay;
    const mode: RunMode = {
      unranked: 'replay',
      opensXray: true,
      begin: (run) => show(replay, run, state),
      restart: (_run, isRerun) => ({ mode: state.campaign, seed: isRerun ? seed : undefined }),
      place: () => ({ search: '', file: { name: file.name, text } }),
    };
    const opened = { id: CUSTOM, level, source, fileName };
    return { opened, mode, seed, easier: false, tuning: tuning.kinds, goals: tuning.goals };
  } catch (error) {
    throw error instanceof BadInput ? new BadFile(file.name, error) : error;
  }
}

function show(replay: Replay, run: Run, state: AppState): void {
  const { playback, phase } = state;

  /** Playing, stepping, taking over, a menu or another level all cancel a long seek. */
  function start(): () => boolean {
    const from = run.world.state.tick;
    playback.paused.value = true;
    return () =>
      state.run.value === run &&
      run.recording === recording &&
      run.world.state.tick === from &&
      playback.paused.value &&
      phase.value === 'playing';
  }

  const recording = openRecording(replay, run.recording, {
    start,
    fail: (error) => (state.failure.value = asFault(error)),
  });
  run.open(recording);
  playback.paused.value = true;
}
