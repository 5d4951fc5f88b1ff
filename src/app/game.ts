/** The game as the rest of the page uses it: its state, what a player can ask for, and what one tick does. */
import { batch, type ReadonlySignal } from '@preact/signals';
import { resultOf, type Run } from './run/run.ts';
import { AT_REST, isSameCommand, ticks, type Bus, type Command, type State } from '../sim/index.ts';
import { asFault, createAppState, type AppState } from './app-state.ts';
import { BUILT_IN, CAMPAIGN } from './levels/built-in-levels.ts';
import type { Checkpoint } from './run/checkpoints.ts';
import { createLevelLoader, type LevelLoader, type Prepare } from './levels/level-loader.ts';
import { createRecords, recordIdOf, type Records } from './storage/records.ts';
import type { Store } from './storage/store.ts';

/** What only this folder may change. */
type ReadOnlyKey = 'progress' | 'run' | 'link' | 'autoPrompt' | 'xray' | 'slowMotionTicks';
type PublicState = Omit<AppState, ReadOnlyKey | 'send'> & {
  readonly [Key in ReadOnlyKey]: ReadonlySignal<AppState[Key]['value']>;
};

export interface GameApp extends PublicState, LevelLoader {
  readonly records: Records;
  readonly store: Store;
  /** Whether this run has won the campaign's last level, or the only one that had not been won. */
  readonly hasEndedCampaign: () => boolean;
  /** The first later level of the campaign that has not been won, or else simply the next one. */
  readonly nextLevel: () => string | undefined;
  /** After a loss, plays on from one of the run's checkpoints. */
  readonly retry: (from: Checkpoint) => void;
  readonly pause: () => void;
  readonly resume: () => void;
  /** Auto-fight costs a run its record, so in the middle of a ranked run it takes two calls to switch it on. */
  readonly toggleAuto: () => void;
  /** After a game is over, this shows its last moments again. Closing X-ray comes back to the present, or takes over an opened replay. */
  readonly toggleXray: () => void;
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

const AUTO_PROMPT = ticks(3);

export function createGameApp(bus: Bus, store: Store, prepare: Prepare): GameApp {
  const state = createAppState(bus, store);
  const { send, ...publicState } = state;
  const { phase, dialog, run, gameOver, auto, autoPrompt, xray, slowMotionTicks, failure, settings, playback } = state;
  const { climb } = state;
  const loader = createLevelLoader(state, bus, prepare);
  const records = createRecords(store);

  let completingRun: Run | undefined;
  /** A tick that an error broke off can't be finished. A restart or a rewind makes a new state. */
  const faults = new WeakMap<State, Error>();

  function enterRecord(current: Run, won: boolean): void {
    if (current.unranked || climb.value) return;
    const wasComplete = CAMPAIGN.every(records.isWon);
    records.enter(recordIdOf(current), current.countsAsEasier, resultOf(current), won);
    if (!wasComplete && CAMPAIGN.every(records.isWon)) completingRun = current;
  }

  function playTick(current: Run, command: Command): void {
    const wasInPast = current.isInPast;
    if (!wasInPast && settings.chosen.value.speed < 1) current.countsAsEasier = true;
    const { score } = current.world.state;
    if (autoPrompt.value > 0) autoPrompt.value--;
    if (state.bot.value && !wasInPast) state.bot.value.play(command);
    else playback.advance(command);
    // A point counts at once, so that it is kept however the run is left.
    if (!wasInPast && current.world.state.score > score) enterRecord(current, false);
    // The end of a replay stays on screen, to be studied.
    if (!gameOver.value || (wasInPast && playback.paused.value)) return;
    enterRecord(current, gameOver.value.outcome === 'won');
    slowMotionTicks.value = SLOW_MOTION.ticks;
    send('gameOver');
  }

  function playDemoTick(): void {
    if (gameOver.value) loader.showTitle();
    run.value?.step({ ...AT_REST, auto: true });
  }

  function fail(error: unknown): void {
    send('pause');
    dialog.value = null;
    failure.value = error;
  }

  function review(current: Run): void {
    playback.seek(current.recording.end - REVIEW.ticks);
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

  function closeXray(current: Run): void {
    if (current.isInPast && current.recording.opened) current.takeOver();
    else if (current.isInPast) playback.seek(current.recording.end);
    if (gameOver.value) send('gameOver');
    else if (playback.paused.value) send('pause');
    playback.speed.value = 1;
    playback.paused.value = xray.value = false;
  }

  return {
    ...publicState,
    ...loader,
    records,
    store,
    fail,
    hasEndedCampaign: () =>
      gameOver.value?.outcome === 'won' && (run.value?.id === CAMPAIGN.at(-1) || run.value === completingRun),
    // A castle of a Climb can't be started again for nothing, and is never the demo behind the title.
    restart: () => (climb.value ? climb.value.tryAgain() : loader.restart()),
    restartWithSameSeed: () => (climb.value ? climb.value.restart() : loader.restartWithSameSeed()),
    showTitle: () => (climb.value ? void loader.start({ search: '', hash: '' }) : loader.showTitle()),
    pause: () => send('pause'),
    resume: () => send('resume'),
    openLab: () => send('openLab'),

    nextLevel() {
      const place = BUILT_IN.findIndex((id) => id === run.value?.id);
      return place < 0
        ? undefined
        : (CAMPAIGN.slice(place + 1).find((id) => !records.isWon(id)) ?? BUILT_IN[place + 1]);
    },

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
      const isAtStake = climb.value ? !current.unranked : hasRecordToLose(current);
      const mustAsk = phase.value === 'playing' && !auto.value && autoPrompt.value === 0 && isAtStake;
      autoPrompt.value = mustAsk ? AUTO_PROMPT : 0;
      if (!mustAsk) auto.value = !auto.value;
    },

    toggleXray() {
      if (!run.value) return;
      if (phase.value === 'over') review(run.value);
      else if (xray.value) closeXray(run.value);
      else openXray();
    },

    timeScale() {
      if (state.bot.value?.isThinking()) return 0;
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

/** Until the player has pressed something, a restart costs nothing. */
const hasRecordToLose = ({ unranked, recording }: Run): boolean =>
  !unranked && recording.script.some(({ command }) => !isSameCommand(command, AT_REST));
