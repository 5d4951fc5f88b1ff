/**
 * Makes a replay file into a recording that a timeline can show at any tick. Nothing is played before it is asked for.
 * Only the minute round the tick on show is kept in detail, and a few states from which to play to any other.
 */
import { signal, type ReadonlySignal } from '@preact/signals';
import { createBus, ticks, TICKS_PER_SECOND, type GameEvent, type State } from '../sim/index.ts';
import { fingerprintOf, keepKeyframe, RUN_UP, type Recording } from './recording.ts';
import type { Replay } from './replay-file.ts';
import { differenceAt, playReplay } from './replay.ts';

interface LongSeek {
  tick: number;
  /** From 0 to 1. */
  progress: number;
}

export interface OpenedReplay {
  readonly replay: Replay;
  /** The second from which the run differs from its recording, if it does in what has been played so far. */
  readonly differsFrom: ReadonlySignal<number | undefined>;
  readonly seeking: ReadonlySignal<LongSeek | undefined>;
  /** Calls `arrive` when the timeline can go to `tick` quickly: at once if it is near, and never if it is cancelled. */
  reach(tick: number, arrive: () => void): void;
  cancel(): void;
  /** The timeline calls it after each tick that it replays. `events` ends with those of that tick. */
  follow(state: State, events: GameEvent[]): void;
}

interface SeekHooks {
  /** Called as a long seek starts. The seek goes on for as long as the function that it returns is true. */
  start(): () => boolean;
  fail(error: unknown): void;
}

/** A seek this far beyond what has been played is done at once. */
const NEAR = ticks(2);

/** A long seek keeps this much from before its tick, for the log and for steps back. */
const LEAD = ticks(20);

const MAX_SNAPSHOTS = 32;

/** Milliseconds of work before the page may draw and handle input. */
const SLICE_MS = 50;

/** `start` is the recording of a run that has just begun with the replay's level, seed and tuning. */
export function openRecording(replay: Replay, start: Recording, hooks: SeekHooks): Recording {
  const differsFrom = signal<number>();
  const seeking = signal<LongSeek>();
  const [first] = start.keyframes;
  /** States from all that has been played, `gap` ticks apart. */
  let snapshots = [first];
  let gap = ticks(15);
  /** The recording's keyframes and events reach up to this tick. */
  let playedTo = 0;
  let seeks = 0;

  function check(state: State): void {
    differsFrom.value ??= differenceAt(replay, state);
    // Whoever takes over plays on from the run as it goes now, even if it was recorded otherwise.
    if (state.tick % TICKS_PER_SECOND === 0)
      recording.fingerprints[state.tick / TICKS_PER_SECOND] = fingerprintOf(state);
    if (state.ending && state.tick < recording.end) {
      recording.end = state.tick;
      recording.retunes = recording.retunes.filter(({ tick }) => tick <= state.tick);
    }
    if (state.tick !== snapshots.length * gap) return;
    if (snapshots.push(structuredClone(state)) <= MAX_SNAPSHOTS) return;
    gap *= 2;
    snapshots = snapshots.filter(({ tick }) => tick % gap === 0);
  }

  async function playTo(tick: number, arrive: () => void): Promise<void> {
    const own = seeks;
    const isWanted = hooks.start();
    const snapshot = snapshots.findLast((each) => each.tick <= tick - LEAD) ?? first;
    const kept: Pick<Recording, 'keyframes' | 'events'> = {
      keyframes: [snapshot],
      events: snapshot === first ? [...start.events] : [],
    };
    const bus = createBus(console.error);
    const player = playReplay(replay, bus, snapshot);
    const { state } = player.world;
    bus.onAny((event) => kept.events.push(event));

    function keep(): void {
      check(state);
      // Far from the tick, one keyframe now and then is enough: it is there in case the game ends early.
      if (state.tick >= tick - LEAD || state.tick % LEAD === 0) keepKeyframe(kept, state);
    }

    const isThere = (): boolean => player.isOver || state.tick >= tick;
    for (;;) {
      const until = performance.now() + SLICE_MS;
      while (!isThere() && performance.now() < until) player.step(keep);
      if (isThere()) break;
      seeking.value = { tick, progress: (state.tick - snapshot.tick) / (tick - snapshot.tick) };
      await new Promise((resume) => setTimeout(resume));
      if (own !== seeks) return;
      if (!isWanted()) return cancel();
    }
    seeking.value = undefined;
    Object.assign(recording, kept);
    playedTo = state.tick;
    arrive();
  }

  function cancel(): void {
    seeks++;
    seeking.value = undefined;
  }

  const opened: OpenedReplay = {
    replay,
    differsFrom,
    seeking,
    cancel,
    reach(wanted, arrive) {
      cancel();
      const tick = Math.min(Math.max(Math.round(wanted), 0), recording.end);
      const oldest = recording.keyframes[0].tick;
      if ((oldest === 0 || tick >= oldest + RUN_UP) && tick <= playedTo + NEAR) return arrive();
      playTo(tick, arrive).catch((error: unknown) => {
        cancel();
        hooks.fail(error);
      });
    },
    follow(state, events) {
      if (state.tick <= playedTo) return;
      recording.events.push(...events.filter(({ tick, type }) => tick === playedTo && type !== 'run:reset'));
      playedTo = state.tick;
      check(state);
      keepKeyframe(recording, state);
    },
  };

  const recording: Recording = {
    script: replay.script,
    tuning: replay.tuning,
    retunes: [...replay.retunes],
    notes: replay.notes,
    drawings: replay.drawings,
    fingerprints: [],
    end: replay.end,
    keyframes: [first],
    events: [...start.events],
    opened,
  };
  check(first);
  return recording;
}
