/** What a run keeps so that it can be rewound and exported: every command, and the last minute in more detail. */
import {
  hashState,
  isSameCommand,
  ticks,
  TICKS_PER_SECOND,
  type Command,
  type GameEvent,
  type Script,
  type State,
} from '../sim/index.ts';
import { botNotesBefore, type BotNotes } from './bot-notes.ts';
import type { OpenedReplay } from './opened-replay.ts';
import type { RunTuning } from './tuning.ts';

/** All that decides a run, given its level and seed, and what is needed to check it. */
export interface History extends BotNotes {
  script: Script;
  /** The tuning at the start. */
  tuning: RunTuning;
  /** Each takes effect just before its tick. */
  retunes: { tick: number; tuning: RunTuning }[];
  /** `fingerprintOf` the state at each whole second, from 0, before that tick's retunes. */
  fingerprints: string[];
  /** How many ticks are recorded. */
  end: number;
}

export interface Recording extends History {
  /** Copies of the state, oldest first. The ticks between two are played again from the script. */
  keyframes: [State, ...State[]];
  /** Every event since the oldest keyframe. */
  events: GameEvent[];
  /** Set if it came from a replay file. Its keyframes and events then lie round the tick on show, not at its end. */
  opened?: OpenedReplay;
}

const REWIND_REACH = ticks(60);

/** A rewind always plays this many ticks, since a keyframe holds neither the last command nor its events. */
export const RUN_UP = 1;

export const MAX_HOURS = 4;

/** A replay holds this much of a run, from its start. */
export const MAX_TICKS = ticks(MAX_HOURS * 3600);

/**
 * A short hash of what a player sees happen. Unlike the hash of the whole state, it stays the same in a release that
 * only stores things differently. Replay files hold these, so what goes into it must never change.
 */
export const fingerprintOf = ({ tick, score, ending, actors }: State): string =>
  hashState([tick, score, ending?.outcome, actors.map(({ id, at, health }) => [id, at.x, at.y, at.z, health])]).slice(
    8,
  );

/** A state with many actors is slow to copy and large to keep, so it gets fewer keyframes and slower rewinds. */
const keyframeGap = ({ actors }: State): number => Math.min(Math.max(actors.length, ticks(1)), ticks(5));

export const createHistory = (start: State, tuning: RunTuning): History => ({
  script: [],
  tuning,
  retunes: [],
  notes: [],
  drawings: [],
  fingerprints: [fingerprintOf(start)],
  end: 0,
});

export const createRecording = (start: State, tuning: RunTuning, events: GameEvent[]): Recording => ({
  ...createHistory(start, tuning),
  keyframes: [structuredClone(start)],
  events,
});

/** `state` is the result of `command`. */
export function addTick(history: History, command: Command, state: State): void {
  const previous = history.script.at(-1)?.command;
  if (!previous || !isSameCommand(previous, command)) history.script.push({ tick: history.end, command });
  history.end = state.tick;
  if (state.tick % TICKS_PER_SECOND === 0 && state.tick <= MAX_TICKS) history.fingerprints.push(fingerprintOf(state));
}

/** As `addTick`, with the keyframes too. */
export function record(recording: Recording, command: Command, state: State): void {
  addTick(recording, command, state);

  keepKeyframe(recording, state);
  const [script, oldest] = [recording.script, recording.keyframes[0]];
  if (oldest.tick <= MAX_TICKS) return;
  // Neither a replay nor a rewind can reach the commands in between.
  const first = script.findLastIndex(({ tick }) => tick < MAX_TICKS) + 1;
  script.splice(first, script.findLastIndex(({ tick }) => tick <= oldest.tick) - first);
}

/** Adds a copy of `state` if one is due, and drops what is then over a minute old. */
export function keepKeyframe(kept: Pick<Recording, 'keyframes' | 'events'>, state: State): void {
  const { keyframes } = kept;
  if (state.tick - (keyframes.at(-1)?.tick ?? 0) < keyframeGap(state)) return;
  keyframes.push(structuredClone(state));
  while ((keyframes[1]?.tick ?? state.tick) + RUN_UP + REWIND_REACH <= state.tick) keyframes.shift();
  kept.events = kept.events.filter(({ tick }) => tick >= keyframes[0].tick);
}

/** A copy without anything that happened from `tick` on. */
export function truncated(recording: Recording, tick: number): Recording {
  const { script, tuning, retunes, fingerprints, keyframes, events } = recording;
  const [oldest, ...later] = keyframes;
  return {
    script: script.filter((entry) => entry.tick < tick),
    tuning,
    retunes: retunes.filter((retune) => retune.tick <= tick),
    ...botNotesBefore(recording, tick),
    fingerprints: fingerprints.slice(0, tick / TICKS_PER_SECOND + 1),
    keyframes: [oldest, ...later.filter((keyframe) => keyframe.tick <= tick)],
    events: events.filter((event) => event.tick < tick),
    end: tick,
  };
}

/** The furthest back that a rewind can go. */
export const earliestOf = ({ keyframes: [oldest], opened }: Recording): number =>
  opened || oldest.tick === 0 ? 0 : oldest.tick + RUN_UP;

/** The state to play on from to reach `tick`. */
export const keyframeFor = ({ keyframes }: Recording, tick: number): State =>
  keyframes.findLast((keyframe) => keyframe.tick + RUN_UP <= tick) ?? keyframes[0];

export const tuningAt = ({ tuning, retunes }: History, tick: number): RunTuning =>
  retunes.findLast((retune) => retune.tick <= tick)?.tuning ?? tuning;
