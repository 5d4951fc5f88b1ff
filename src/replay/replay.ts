/** Records a run as a replay, and plays one, without a picture. */
import {
  commandAsPlayed,
  commandAt,
  hashState,
  resumeSimulation,
  startSimulation,
  TICKS_PER_SECOND,
  type Bus,
  type Decision,
  type State,
  type World,
} from '../sim/index.ts';
import { addBotNotes, botNotesBefore } from './bot-notes.ts';
import { addTick, createHistory, fingerprintOf, MAX_TICKS, tuningAt, type History } from './recording.ts';
import { writeReplay, type Replay } from './replay-file.ts';
import { createTuner } from './tuning.ts';

type Origin = Pick<Replay, 'level' | 'source' | 'fileName' | 'seed'>;

/** `state` is the one at the end of `history`. What lies beyond the limit of length is left out. */
export function replayOf({ level, source, fileName, seed }: Origin, history: History, state: State): Replay {
  const { tuning, script, retunes, fingerprints } = history;
  const isCut = history.end > MAX_TICKS;
  const end = Math.min(history.end, MAX_TICKS);
  return {
    level,
    source,
    fileName,
    seed,
    tuning,
    script: script.filter(({ tick }) => tick < end),
    retunes: retunes.filter(({ tick }) => !isCut || tick < end),
    ...botNotesBefore(history, end),
    fingerprints,
    end,
    last: isCut
      ? { fingerprint: fingerprints.at(-1) ?? '' }
      : { fingerprint: fingerprintOf(state), hash: hashState(state) },
  };
}

export interface Recorder {
  /** Call it after each tick. Give it the bot's answer for that tick, if there was one. */
  add(answer?: Partial<Decision>): void;
  /** The replay file of the run so far. */
  text(): string;
}

/** Call it before the first tick of `world`. */
export function recordRun(world: World, origin: Omit<Origin, 'level'>): Recorder {
  const { level, state } = world;
  const history = createHistory(state, { kinds: state.tuning, goals: new Map() });
  return {
    add(answer) {
      const tick = history.end;
      if (tick === state.tick || tick >= MAX_TICKS) return void (history.end = state.tick);
      addTick(history, commandAsPlayed(world), state);
      if (answer) addBotNotes(history, tick, answer);
    },
    text: () => writeReplay(replayOf({ ...origin, level }, history, state)),
  };
}

export interface ReplayPlayer {
  readonly world: World;
  /** Whether the commands have run out or the game has ended. */
  readonly isOver: boolean;
  /** Plays the next tick. `beforeRetunes` sees the state as a keyframe holds it. */
  step(beforeRetunes?: (state: State) => void): void;
  /** From when it has gone another way than was recorded, as a sentence. The hash of the whole state doesn't count. */
  difference(): string | undefined;
}

/** Starts at the beginning, or at a keyframe of the same run. The first events are published before this returns. */
export function playReplay(replay: Replay, bus: Bus, keyframe?: State): ReplayPlayer {
  const { level, seed, script, retunes, end } = replay;
  const tuner = createTuner(level);
  const simulation = keyframe
    ? resumeSimulation(level, keyframe, bus)
    : startSimulation(level, seed, bus, replay.tuning.kinds);
  const { state } = simulation.world;
  let tuning = tuningAt(replay, state.tick - 1);
  let next = retunes.filter(({ tick }) => tick < state.tick).length;
  let differsFrom: number | undefined;
  const isOver = (): boolean => state.tick >= end || state.ending !== null;

  function finishTick(beforeRetunes?: (state: State) => void): void {
    // A monster of a later stage may have just appeared.
    tuner.goals(simulation, tuning);
    differsFrom ??= differenceAt(replay, state);
    beforeRetunes?.(state);
    for (let retune = retunes[next]; retune?.tick === state.tick; retune = retunes[++next]) {
      tuner.all(simulation, (tuning = retune.tuning));
    }
  }

  finishTick();
  return {
    world: simulation.world,
    get isOver() {
      return isOver();
    },
    step(beforeRetunes) {
      if (isOver()) return;
      simulation.step(commandAt(script, state.tick));
      finishTick(beforeRetunes);
    },
    difference: () =>
      differsFrom === undefined
        ? undefined
        : `The run differs from its recording from second ${differsFrom} on. It was recorded with another version or other mods, or it was edited.`,
  };
}

/** The start of the second that led up to `tick`. */
const secondBefore = (tick: number): number => Math.max(0, Math.ceil(tick / TICKS_PER_SECOND) - 1);

/** The second that has just been played, if `state` shows that it went another way than was recorded. */
export function differenceAt({ fingerprints, retunes, last, end }: Replay, state: State): number | undefined {
  // The last fingerprint is from after the retunes of its tick, which `state` has yet to get.
  const isLast = state.tick === end && retunes.at(-1)?.tick !== end;
  const recorded = isLast ? last.fingerprint : fingerprints[state.tick / TICKS_PER_SECOND];
  const differs = (state.ending !== null && state.tick < end) || (recorded && recorded !== fingerprintOf(state));
  return differs ? secondBefore(state.tick) : undefined;
}
