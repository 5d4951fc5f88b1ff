/** The game as the rest of the page uses it: its state, what a player can ask for, and what one tick does. */
import { batch, effect, signal, type ReadonlySignal } from '@preact/signals';
import { hasRecordToLose, type Ask, type Run } from './run/run.ts';
import { AT_REST, ticks, type Bus, type Command, type State, type World } from '../sim/index.ts';
import { asFault, createAppState, type AppState } from './app-state.ts';
import type { Checkpoint } from './run/checkpoints.ts';
import { CAMPAIGN } from './levels/built-in-levels.ts';
import { createLevelLoader, type LevelLoader, type Prepare } from './levels/level-loader.ts';
import type { Store } from './storage/store.ts';
import { TEXTS } from './texts.ts';

/** What only this folder may change. */
type ReadOnlyKey = 'progress' | 'run' | 'linkKeys' | 'autoPrompt' | 'xray' | 'slowMotionTicks';
type PublicState = Omit<AppState, ReadOnlyKey | 'send' | 'campaign'> & {
  readonly [Key in ReadOnlyKey]: ReadonlySignal<AppState[Key]['value']>;
};

export interface GameApp extends PublicState, Omit<LevelLoader, 'restartDemo'> {
  /** After a loss, plays on from one of the run's checkpoints. */
  readonly retry: (from: Checkpoint) => void;
  readonly closeDialog: () => void;
  readonly pause: () => void;
  readonly resume: () => void;
  /** For a key. Where auto-fight would cost a record, it takes a second call to switch it on. */
  readonly toggleAuto: () => void;
  /** After a game is over, this shows its last moments again: first as a recap, and from there in X-ray. */
  readonly toggleXray: () => void;
  /** Comes back to the present, or takes over an opened replay. */
  readonly closeXray: () => void;
  /** Shows the last moments of a finished run from their start. */
  readonly review: () => void;
  /** While those are shown without X-ray's panels, the world as the run ended. */
  readonly recap: ReadonlySignal<World | null>;
  /** Stops the game, and leaves the picture and the keys to the lab. */
  readonly openLab: () => void;
  /** Pauses, and tells the player that a download or a mod failed. */
  readonly fail: (error: unknown) => void;
  /** Game seconds per real second, just now. */
  readonly timeScale: () => number;
  readonly tick: (command: Command) => void;
}

/** One real second between the end of a run and its menu, so that a late key press doesn't choose a button. */
const SLOW_MOTION = { ticks: ticks(0.25), speed: 0.25 };

/** How much of a finished game X-ray shows again, and how fast. */
const REVIEW = { ticks: ticks(3), speed: 0.5 };

/** The first level's demo leaves out the walk to the first crystal, so that a new player sees fangs at once. */
const DEMO_STARTS_AT: Partial<Record<string, number>> = { [CAMPAIGN[0]]: ticks(7) };

const AUTO_PROMPT = ticks(3);

export function createGameApp(bus: Bus, store: Store, prepare: Prepare): GameApp {
  const state = createAppState(bus, store);
  const { send, ...publicState } = state;
  const { phase, dialog, run, gameOver, auto, autoPrompt, xray, slowMotionTicks, failure, settings, playback } = state;
  const ask: Ask = (help, yes) => {
    if (!run.value || !hasRecordToLose(run.value)) return yes();
    const cost = run.value.mode.series ? TEXTS.seriesAtStake : TEXTS.recordAtStake;
    state.question.value = { cost, action: TEXTS.helps[help], yes };
  };
  const { restartDemo, ...loader } = createLevelLoader(state, bus, prepare, ask);
  /** A tick that an error broke off can't be finished. A restart or a rewind makes a new state. */
  const faults = new WeakMap<State, Error>();

  const recap = signal<World | null>(null);

  // A recap ends with its run, and leaves no X-ray open in the next.
  run.subscribe(() => {
    if (recap.peek()) xray.value = !!run.peek()?.mode.opensXray;
    recap.value = null;
  });

  // Whenever one of these changes, the run that was on show is ranked.
  effect(() => {
    const [current] = [run.value, phase.value, playback.paused.value];
    return () => current?.mode.rank?.(current);
  });

  function playTick(current: Run, command: Command): void {
    const wasInPast = current.isInPast;
    // Play, at the end of a finished run, shows its last moments again.
    if (current.world.state.ending) return review();
    if (!wasInPast && settings.chosen.value.speed < 1) current.countsAsEasier = true;
    const { score } = current.world.state;
    if (autoPrompt.value > 0) autoPrompt.value--;
    if (state.bot.value && !wasInPast) state.bot.value.play(command);
    else playback.advance(command);
    // A point counts at once, so that it is kept however the run is left.
    if (!wasInPast && current.world.state.score > score) current.mode.rank?.(current);
    if (!gameOver.value) return;
    // The end of a replay stays on screen to be studied, and that of a takeover so that it can be undone.
    if (xray.value && (wasInPast || current.canUndo)) return void (playback.paused.value = true);
    slowMotionTicks.value = SLOW_MOTION.ticks;
    send('gameOver');
  }

  function playDemoTick(): void {
    if (gameOver.value) restartDemo();
    const demo = run.value!;
    do demo.step({ ...AT_REST, auto: true });
    while (demo.world.state.tick < (DEMO_STARTS_AT[demo.id ?? ''] ?? 0) && !gameOver.value);
  }

  function fail(error: unknown): void {
    recap.value = null;
    send('pause');
    dialog.value = null;
    failure.value = error;
  }

  function review(): void {
    playback.seek((run.value?.recording.end ?? 0) - REVIEW.ticks);
    playback.speed.value = REVIEW.speed;
    playback.paused.value = false;
    xray.value = true;
    send('review');
  }

  function openXray(): void {
    playback.paused.value = phase.value === 'paused';
    xray.value = true;
    send('resume');
  }

  function closeXray(): void {
    const current = run.value;
    if (!current) return;
    if (current.isInPast && current.recording.opened) current.takeOver();
    else if (current.isInPast) playback.seek(current.recording.end);
    if (gameOver.value) send('gameOver');
    else if (playback.paused.value) send('pause');
    playback.speed.value = 1;
    playback.paused.value = xray.value = false;
    recap.value = null;
  }

  return {
    ...publicState,
    ...loader,
    fail,
    recap,
    closeXray: () => batch(closeXray),
    review,
    pause: () => (recap.value ? batch(closeXray) : send('pause')),
    resume: () => send('resume'),
    closeDialog: () => void (dialog.value = null),
    openLab: () => send('openLab'),

    retry: (from) =>
      batch(() => {
        run.value?.retry(from);
        auto.value = playback.paused.value = false;
        playback.speed.value = 1;
        slowMotionTicks.value = 0;
        send('play');
      }),

    toggleAuto() {
      const current = run.value;
      if (!current || current.isInPast) return;
      const mustAsk = phase.value === 'playing' && !auto.value && autoPrompt.value === 0 && hasRecordToLose(current);
      autoPrompt.value = mustAsk ? AUTO_PROMPT : 0;
      if (!mustAsk) auto.value = !auto.value;
    },

    toggleXray() {
      if (!run.value) return;
      if (recap.value) return void (recap.value = null);
      if (phase.value === 'over' && !xray.value) recap.value = run.value.world;
      if (phase.value === 'over') review();
      else if (xray.value) closeXray();
      else openXray();
    },

    timeScale() {
      if (state.question.value || state.bot.value?.isThinking()) return 0;
      if (phase.value === 'playing')
        return playback.paused.value ? 0 : playback.speed.value * settings.chosen.value.speed;
      if (phase.value === 'over') return slowMotionTicks.value > 0 ? SLOW_MOTION.speed : 1;
      return phase.value === 'title' ? 1 : 0;
    },

    tick(command) {
      const current = run.value;
      if (!current) return;
      const fault = faults.get(current.world.state);
      try {
        if (phase.value === 'playing' && fault) fail(fault);
        else if (phase.value === 'playing') playTick(current, command);
        else if (phase.value === 'title' && !fault) playDemoTick();
        else if (slowMotionTicks.value > 0) slowMotionTicks.value--;
      } catch (error) {
        const cause = asFault(error);
        faults.set(current.world.state, cause);
        fail(cause);
      }
    },
  };
}
