/** The flow of a visit: title, level menu, play, pause and result, over one run at a time. */
import { signal, type ReadonlySignal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import { AT_REST, type Command } from '../sim/command.ts';
import type { Bus } from '../sim/events.ts';
import type { Level } from '../sim/level/level.ts';
import { ticks } from '../sim/time.ts';
import { CAMPAIGN } from './built-in-levels.ts';
import { readLink, type Address } from './link.ts';
import { openBuiltIn, openFile, openPacked, type OpenLevel } from './open-level.ts';
import { createRecords, type Records } from './records.ts';
import { resultOf, startRun, type Run, type Setup } from './run.ts';
import type { Store } from './storage.ts';
import { createTime, type Time } from './time.ts';

export type Phase = 'loading' | 'title' | 'levels' | 'playing' | 'paused' | 'over';

export interface Game {
  readonly phase: ReadonlySignal<Phase>;
  /** How much of the level has loaded, from 0 to 1. */
  readonly progress: ReadonlySignal<number>;
  readonly run: ReadonlySignal<Run | null>;
  /** Whether auto-fight has the hero. */
  readonly auto: Signal<boolean>;
  /** Applies from the next run on. */
  readonly easier: Signal<boolean>;
  readonly xray: ReadonlySignal<boolean>;
  /** Why a link or a level could not be opened. */
  readonly trouble: Signal<unknown>;
  readonly records: Records;
  readonly time: Time;
  /** Opens what the page's address asks for, or else the title screen. */
  readonly start: (address: Address) => Promise<void>;
  readonly play: (levelId: string) => Promise<void>;
  /** A file with mistakes leaves the current run as it is, paused. */
  readonly playFile: (file: File) => Promise<void>;
  /** Starts a newer version of the level, with the same seed and tuning. */
  readonly reload: (opening: Promise<OpenLevel>) => Promise<void>;
  readonly restart: () => void;
  readonly pause: () => void;
  readonly resume: () => void;
  /** After a game is over, this shows its last moments again. Closing X-ray comes back to the present. */
  readonly toggleXray: () => void;
  readonly showTitle: () => void;
  readonly showLevels: () => void;
  /** Game seconds to each real one, just now. */
  readonly pace: () => number;
  readonly tick: (command: Command) => void;
}

const settingsSchema = v.object({ easier: v.boolean() });

/** How much of a finished game is shown again, and how fast. */
const REVIEW = { ticks: ticks(3), speed: 0.5 };

/** Short enough to read off the screen and type into a link. */
const drawSeed = (): number => 1 + Math.floor(Math.random() * 99_999);

/** Readies the picture of a level. Its run starts only after that. */
type Prepare = (level: Level, onProgress: (share: number) => void) => Promise<void>;

export function createGame(bus: Bus, store: Store, prepare: Prepare): Game {
  const phase = signal<Phase>('loading');
  const progress = signal(0);
  const run = signal<Run | null>(null);
  const auto = signal(false);
  const easier = signal(store.read('settings', settingsSchema)?.easier ?? false);
  const xray = signal(false);
  const trouble = signal<unknown>(null);
  const records = createRecords(store);
  const time = createTime(run, auto);
  /** What a link asks for holds through restarts, until another level is chosen. */
  let linked: Partial<Setup> = {};

  const isBehindMenus = (): boolean => phase.value === 'title' || phase.value === 'levels';
  const report = (error: unknown): void => void (trouble.value = error);

  function begin(opened: OpenLevel | null, next: Phase, tuning = run.value?.tuning ?? {}): void {
    if (!opened) return;
    auto.value = time.held.value = false;
    time.speed.value = 1;
    phase.value = next;
    run.value = startRun(
      opened,
      { seed: linked.seed ?? drawSeed(), easier: linked.easier ?? easier.value, tuning },
      bus,
    );
  }

  async function open(opening: Promise<OpenLevel>, next: Phase, setup: Partial<Setup> = {}): Promise<void> {
    const before = phase.value;
    phase.value = 'loading';
    progress.value = 0;
    try {
      const opened = await opening;
      await prepare(opened.level, (share) => (progress.value = share));
      linked = { seed: setup.seed, easier: setup.easier };
      trouble.value = null;
      begin(opened, next, setup.tuning ?? {});
    } catch (error) {
      phase.value = before === 'playing' ? 'paused' : before;
      throw error;
    }
  }

  async function followLink(address: Address): Promise<void> {
    const link = readLink(address);
    const opening = link.file === undefined ? openBuiltIn(link.level ?? CAMPAIGN[0]) : openPacked(link.file);
    await open(opening, link.level === undefined && !link.autoplay ? 'title' : 'playing', link);
    auto.value = link.autoplay;
    xray.value = link.xray;
  }

  function showMenu(menu: Phase): void {
    if (isBehindMenus()) phase.value = menu;
    else begin(run.value, menu);
  }

  function playTick(current: Run, command: Command): void {
    const wasInPast = current.isInPast;
    time.advance(command);
    const { ending } = current.world.state;
    // The end of a replay stays on screen, to be looked into.
    if (!ending || (wasInPast && time.held.value)) return;
    if (!current.unranked) records.enter(current.id, current.easier, resultOf(current), ending.outcome === 'won');
    phase.value = 'over';
  }

  function toggleXray(): void {
    const current = run.value;
    if (!current) return;
    if (phase.value === 'over') {
      time.seek(current.tape.end - REVIEW.ticks);
      [time.speed.value, time.held.value, xray.value, phase.value] = [REVIEW.speed, false, true, 'playing'];
    } else if (!xray.value) {
      [time.held.value, xray.value, phase.value] = [phase.value === 'paused', true, 'playing'];
    } else {
      if (current.isInPast) time.seek(current.tape.end);
      if (current.world.state.ending) phase.value = 'over';
      else if (time.held.value) phase.value = 'paused';
      [time.speed.value, time.held.value, xray.value] = [1, false, false];
    }
  }

  easier.subscribe((value) => {
    linked = { ...linked, easier: undefined };
    if (phase.peek() !== 'loading') store.write('settings', { easier: value });
  });

  return {
    phase,
    progress,
    run,
    auto,
    easier,
    xray,
    trouble,
    records,
    time,
    toggleXray,

    start: (address) =>
      followLink(address).catch(async (error: unknown) => {
        if (!run.value) await open(openBuiltIn(CAMPAIGN[0]), 'title').catch(report);
        if (phase.value === 'playing') phase.value = 'paused';
        report(error);
      }),

    play: (levelId) => open(openBuiltIn(levelId), 'playing').catch(report),
    playFile: (file) => open(openFile(file), 'playing').catch(report),

    async reload(opening) {
      const wasHeld = time.held.value;
      await open(
        opening,
        phase.value === 'over' || phase.value === 'loading' ? 'paused' : phase.value,
        run.value ?? {},
      ).catch(report);
      time.held.value = wasHeld;
    },

    restart: () => begin(run.value, 'playing'),
    pause() {
      if (phase.value === 'playing') phase.value = 'paused';
    },
    resume() {
      if (phase.value === 'paused') phase.value = 'playing';
    },
    showTitle: () => showMenu('title'),
    showLevels: () => showMenu('levels'),

    pace() {
      if (phase.value === 'playing') return time.held.value ? 0 : time.speed.value;
      return phase.value === 'paused' || phase.value === 'loading' ? 0 : 1;
    },

    tick(command) {
      if (phase.value === 'playing' && run.value) playTick(run.value, command);
      if (!isBehindMenus()) return;
      // Behind the menus the bot plays, over and over.
      if (run.value?.world.state.ending) begin(run.value, phase.value);
      run.value?.step({ ...AT_REST, auto: true });
    },
  };
}
