/** A simulation that records itself, so that it can be rewound, replayed, and played on differently from any tick. */
import {
  commandAsPlayed,
  commandAt,
  createBus,
  resetEventOf,
  resumeSimulation,
  startSimulation,
  type Bus,
  type Command,
  type GameEvent,
  type Level,
  type PhaseTimer,
  type World,
} from '../sim/index.ts';
import { createRecording, earliestOf, keyframeFor, record, truncated, tuningAt, type Recording } from './recording.ts';
import { createTuner, isSameTuning, type RunTuning } from './tuning.ts';

export interface Timeline {
  /** A rewind replaces it, so don't keep it. */
  readonly world: World;
  /** A takeover replaces it, so don't keep it. */
  readonly recording: Readonly<Recording>;
  /** The latest tuning. No rewind, takeover or undo changes it; the world has the tuning of the tick on show. */
  readonly tuning: RunTuning;
  /** Whether the world is at a tick before the end of the recording. */
  readonly isInPast: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Plays and records a new tick. In the past, it takes over first. */
  step(command: Command, lap?: PhaseTimer): void;
  /** Plays the next recorded tick. */
  replay(lap?: PhaseTimer): void;
  /** Goes to any tick that is still recorded. Listeners get `run:reset`, not the events in between. */
  seek(tick: number): void;
  /** In the past, the replay stays as it was: the tuning takes effect at its end, or at a takeover. */
  retune(tuning: RunTuning): void;
  /** Makes this tick the present, with the latest tuning. An opened replay is put aside even at its end. */
  takeOver(): void;
  /** Brings back the recording that the last takeover replaced, at the tick of that takeover. */
  undo(): void;
  redo(): void;
  /** Makes the end of an earlier copy of the recording the present, with the latest tuning. It can't be undone. */
  continueFrom(earlier: Recording): void;
  /** Shows the start of another recording of the same level. */
  open(other: Recording): void;
}

/** A recording that was put aside, and the tick that was on show. */
interface Branch {
  recording: Recording;
  tick: number;
}

/** Each branch holds a minute of keyframes. */
const MAX_UNDO = 10;

export function startTimeline(level: Level, seed: number, tuning: RunTuning, bus: Bus): Timeline {
  const tuner = createTuner(level);
  const pending: GameEvent[] = [];
  const inner = createBus(console.error);
  inner.onAny((event) => pending.push(event));
  let simulation = startSimulation(level, seed, inner, tuning.kinds);
  tuner.goals(simulation, tuning);
  let recording = createRecording(simulation.world.state, tuning, [...pending]);
  const undoStack: Branch[] = [];
  const redoStack: Branch[] = [];

  const now = (): number => simulation.world.state.tick;
  const publish = (): void => pending.splice(0).forEach((event) => bus.publish(event));

  function applyRecordedRetunes(): void {
    for (const retune of recording.retunes) if (retune.tick === now()) tuner.all(simulation, retune.tuning);
  }

  function playTick(command: Command, lap?: PhaseTimer): void {
    const current = tuningAt(recording, now());
    simulation.step(command, lap);
    // A monster of a later stage may have just appeared.
    tuner.goals(simulation, current);
  }

  function replayTick(lap?: PhaseTimer): void {
    playTick(commandAt(recording.script, now()), lap);
    recording.opened?.follow(simulation.world.state, pending);
    applyRecordedRetunes();
  }

  function restoreKeyframe(tick: number): void {
    simulation = resumeSimulation(level, keyframeFor(recording, tick), inner);
    applyRecordedRetunes();
  }

  function skipTo(tick: number): void {
    for (let left = tick - now(); left > 0; left--) replayTick();
    const ending = pending.splice(0).filter(({ type }) => type === 'game:over');
    pending.push(resetEventOf(simulation.world), ...ending);
    publish();
  }

  function keepTuning(latest: RunTuning): void {
    if (!isSameTuning(latest, timeline.tuning)) timeline.retune(latest);
  }

  function switchBranch(from: Branch[], to: Branch[]): void {
    const branch = from.pop();
    if (!branch) return;
    const latest = timeline.tuning;
    to.push({ recording, tick: now() });
    recording = branch.recording;
    restoreKeyframe(branch.tick);
    skipTo(branch.tick);
    keepTuning(latest);
  }

  const timeline: Timeline = {
    get world() {
      return simulation.world;
    },
    get recording() {
      return recording;
    },
    get tuning() {
      return tuningAt(recording, recording.end);
    },
    get isInPast() {
      return now() < recording.end;
    },
    get canUndo() {
      return undoStack.length > 0;
    },
    get canRedo() {
      return redoStack.length > 0;
    },

    step(command, lap) {
      if (simulation.world.state.ending) return;
      timeline.takeOver();
      playTick(command, lap);
      recording.events.push(...pending);
      record(recording, commandAsPlayed(simulation.world), simulation.world.state);
      publish();
    },

    replay(lap) {
      if (timeline.isInPast) replayTick(lap);
      publish();
    },

    seek(wanted) {
      const tick = Math.min(Math.max(Math.round(wanted), Math.min(earliestOf(recording), now())), recording.end);
      if (tick === now()) return;
      if (tick < now() || keyframeFor(recording, tick).tick > now()) restoreKeyframe(tick);
      skipTo(tick);
    },

    retune(next) {
      recording.retunes.push({ tick: recording.end, tuning: next });
      if (timeline.isInPast) return;
      const { health } = simulation.world.player;
      tuner.all(simulation, next);
      // The hero's health is scaled with its tuning, and the HUD learns of it only from the bus.
      if (simulation.world.player.health !== health) bus.publish(resetEventOf(simulation.world));
    },

    takeOver() {
      if (!timeline.isInPast && !recording.opened) return;
      const latest = timeline.tuning;
      undoStack.push({ recording, tick: now() });
      // The first one stays, so that undo always leads back to the run as it was first played.
      if (undoStack.length > MAX_UNDO) undoStack.splice(1, 1);
      redoStack.length = 0;
      recording = truncated(recording, now());
      keepTuning(latest);
    },

    undo: () => switchBranch(undoStack, redoStack),
    redo: () => switchBranch(redoStack, undoStack),

    open(other) {
      recording = other;
      restoreKeyframe(0);
      skipTo(0);
    },

    continueFrom(earlier) {
      switchBranch([{ recording: truncated(earlier, earlier.end), tick: earlier.end }], []);
      undoStack.length = redoStack.length = 0;
    },
  };
  publish();
  return timeline;
}
