/** X-ray's control of time: pause, single steps, speed, rewind, and taking over a replay. */
import { signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { AT_REST, commandAt, type Command } from '../../sim/index.ts';
import type { Run } from './run.ts';

export interface Playback {
  /** Game seconds to each real one. */
  readonly speed: Signal<number>;
  /** Paused, without the pause menu. */
  readonly paused: Signal<boolean>;
  /** Pauses the game at that tick. In an opened replay, a far tick is reached later. */
  seek(tick: number): void;
  /** Plays one tick. In the past that is the next recorded one, and `command` is ignored. */
  advance(command: Command): void;
  /** Ends the replay at this tick, and lets the player go on from there. */
  takeOver(): void;
  /** Brings back the run that the last takeover replaced, paused. */
  undo(): void;
  redo(): void;
}

/** `auto` is whether auto-fight controls the hero. In the past it follows the recording. */
export function createPlayback(run: ReadonlySignal<Run | null>, auto: Signal<boolean>): Playback {
  const speed = signal(1);
  const paused = signal(false);

  function followRecording({ recording, world }: Run): void {
    auto.value = commandAt(recording.script, world.state.tick - 1).auto;
  }

  function pauseAndMove(move: (current: Run) => void): void {
    paused.value = true;
    if (!run.value) return;
    move(run.value);
    followRecording(run.value);
  }

  return {
    speed,
    paused,
    seek(tick) {
      const go = (): void => pauseAndMove((current) => current.seek(tick));
      const opened = run.value?.recording.opened;
      if (opened) opened.reach(tick, go);
      else go();
    },
    undo() {
      if (run.value?.canUndo) pauseAndMove((current) => current.undo());
    },
    redo() {
      if (run.value?.canRedo) pauseAndMove((current) => current.redo());
    },

    takeOver() {
      if (!run.value?.isInPast) return;
      run.value.takeOver();
      paused.value = false;
    },

    advance(command) {
      const current = run.value;
      if (!current) return;
      if (current.isInPast) {
        current.replay();
        followRecording(current);
        // Pause at the present, so that someone who was only watching has time to reach the keys.
        if (!current.isInPast) paused.value = true;
        return;
      }
      const step = (): void => current.step(auto.value ? { ...AT_REST, auto: true } : command);
      const wanted = speed.value;
      if (current.unranked || (!paused.value && wanted >= 1)) return step();
      // The speed stays normal unless the player agrees.
      speed.value = Math.max(wanted, 1);
      current.takeHelp('slowed', () => {
        speed.value = wanted;
        step();
      });
    },
  };
}
