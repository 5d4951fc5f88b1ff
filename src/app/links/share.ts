/** What leaves the page: a link to a run's start, the run's replay, and its level. */
import { keyframeFor, MAX_TICKS } from '../../replay/recording.ts';
import { writeReplay, type Replay } from '../../replay/replay-file.ts';
import { playReplay, replayOf } from '../../replay/replay.ts';
import { changesTo } from '../../replay/tuning.ts';
import { createBus, hashState, mergeTuning } from '../../sim/index.ts';
import { CUSTOM } from '../levels/open-level.ts';
import { placeOfRun, writeLink } from './link.ts';
import type { Run } from '../run/run.ts';
import { writeSets, writeTuning } from '../levels/write-tuning.ts';

export interface TextFile {
  name: string;
  text: string;
}

export interface Export {
  /** Each is written only when it is asked for, since a replay may be large. */
  replay: () => TextFile;
  level: () => TextFile;
  /** Plays the replay in a terminal. */
  command: string;
  ticks: number;
  /** None if the run is longer than a replay can be, or is an opened replay that is not at its end. */
  hash: string | undefined;
}

/** What follows the site's address. Throws `BadInput` for a custom level that is too large. */
export const linkTo = (run: Run, xray: boolean): Promise<string> =>
  writeLink(placeOfRun(run, `level&seed=${run.seed}&easier=${Number(run.easier)}${xray ? '&xray=1' : ''}`));

export function exportOf(run: Run): Export {
  const { opened } = run.recording;
  const replay = opened?.replay ?? wholeRun(run);
  // The name goes into a shell command, so it holds only letters, digits and inner hyphens.
  const stem = `${run.fileName.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || CUSTOM}-${run.seed}`;
  return {
    replay: () => ({ name: `${stem}.replay.json`, text: writeReplay(replay) }),
    level: () => ({ name: `${stem}.level.json`, text: writeLevel(run) }),
    command: `fangfall sim ${stem}.replay.json`,
    ticks: opened ? run.recording.end : replay.end,
    // The file's own hash may be from other rules.
    hash: opened ? hashAtEnd(run) : replay.last.hash,
  };
}

/** A change of tuning is part of the state, but not of the opened file. */
function hashAtEnd({ isInPast, recording, world }: Run): string | undefined {
  const isRetuned = recording.retunes.some((retune) => !recording.opened?.replay.retunes.includes(retune));
  return isInPast || isRetuned ? undefined : hashState(world.state);
}

/** To the end of the recording, whichever tick is on show. */
function wholeRun(run: Run): Replay {
  const { recording } = run;
  const origin = { ...run, level: run.world.level, source: sourceAsPlayed(run) };
  const replay = replayOf(origin, recording, run.world.state);
  if (!run.isInPast || recording.end > MAX_TICKS) return replay;
  const player = playReplay(replay, createBus(console.error), keyframeFor(recording, recording.end));
  while (!player.isOver) player.step();
  return replayOf(origin, recording, player.world.state);
}

/** The easier setting changes the `set` of single actors too. */
const sourceAsPlayed = ({ source, easier, world }: Run): string => (easier ? writeSets(source, world.level) : source);

/** The level's own file with the run's latest tuning, which includes that of the easier setting. */
function writeLevel(run: Run): string {
  const { level, baseTuning, setup } = run;
  const changes = changesTo(mergeTuning(level.catalog.defaults, level.tuning), mergeTuning(baseTuning, setup.tuning));
  // A level without a name is called after its file, and the exported file has another name.
  return writeTuning(sourceAsPlayed(run), changes, setup.goals, level.name);
}
