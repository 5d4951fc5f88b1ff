/** Opens a file that was dropped or chosen, which may be a level or a replay. Loaded when it is first needed. */
import { openRecording } from '../../replay/opened-replay.ts';
import { readReplay, type Replay } from '../../replay/replay-file.ts';
import { asFault, type AppState } from '../app-state.ts';
import type { RunMode, Start } from '../run/mode.ts';
import type { Run } from '../run/run.ts';
import { catalog } from './catalog.ts';
import { CUSTOM, openCustom, stemOf } from './open-level.ts';
import { FILE_TEXTS, readFile } from './read-file.ts';

export const startOfFile = (file: File, state: AppState): Promise<Start> =>
  readFile<Start>(file, {
    level: (text) => ({ opened: openCustom(text, stemOf(file.name)), mode: state.campaign }),
    replay: (text) => startOfReplay(file.name, text, state),
  });

function startOfReplay(name: string, text: string, state: AppState): Start {
  const replay = readReplay(text, catalog.peek(), FILE_TEXTS);
  const { level, source, fileName, seed, tuning } = replay;
  const mode: RunMode = {
    unranked: 'replay',
    opensXray: true,
    begin: (run) => show(replay, run, state),
    restart: (_run, isRerun) => ({ mode: state.campaign, seed: isRerun ? seed : undefined }),
    place: () => ({ search: '', file: { name, text } }),
  };
  const opened = { id: CUSTOM, level, source, fileName };
  return { opened, mode, seed, easier: false, tuning: tuning.kinds, goals: tuning.goals };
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
