/** The flow of a visit: title, level menu, play, pause and result, over one run at a time. */
import { signal, type ReadonlySignal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import { AT_REST, type Command } from '../sim/command.ts';
import type { Bus } from '../sim/events.ts';
import type { Level } from '../sim/level/level.ts';
import { CAMPAIGN } from './built-in-levels.ts';
import { readLink } from './link.ts';
import { CUSTOM, openBuiltIn, openFile, openPacked, type OpenLevel } from './open-level.ts';
import { createRecords, type Records } from './records.ts';
import { resultOf, startRun, type Run } from './run.ts';
import type { Store } from './storage.ts';

export type Phase = 'loading' | 'title' | 'levels' | 'playing' | 'paused' | 'over';

export interface Game {
  readonly phase: ReadonlySignal<Phase>;
  readonly run: ReadonlySignal<Run | null>;
  /** Whether auto-fight has the hero. */
  readonly auto: Signal<boolean>;
  /** Applies from the next run on. */
  readonly easier: Signal<boolean>;
  /** Why a link or a level could not be opened. */
  readonly trouble: Signal<unknown>;
  readonly records: Records;
  /** Opens what the page's address asks for, or else the title screen. */
  readonly start: (address: Pick<URL, 'search' | 'hash'>) => Promise<void>;
  readonly play: (levelId: string) => Promise<void>;
  /** A file with mistakes leaves the current run as it is, paused. */
  readonly playFile: (file: File) => Promise<void>;
  readonly restart: () => void;
  readonly pause: () => void;
  readonly resume: () => void;
  readonly showTitle: () => void;
  readonly showLevels: () => void;
  readonly tick: (command: Command) => void;
}

const settingsSchema = v.object({ easier: v.boolean() });

/** Short enough to read off the screen and type into a link. */
const drawSeed = (): number => 1 + Math.floor(Math.random() * 99_999);

/** `prepare` readies the picture of a level; its run starts only after that. */
export function createGame(bus: Bus, store: Store, prepare: (level: Level) => Promise<void>): Game {
  const phase = signal<Phase>('loading');
  const run = signal<Run | null>(null);
  const auto = signal(false);
  const easier = signal(store.read('settings', settingsSchema)?.easier ?? false);
  const trouble = signal<unknown>(null);
  const records = createRecords(store);
  /** A link's seed holds through restarts, until another level is chosen. */
  let linkedSeed: number | undefined;

  const isBehindMenus = (): boolean => phase.value === 'title' || phase.value === 'levels';

  function begin(opened: OpenLevel | null, next: Phase): void {
    if (!opened) return;
    auto.value = false;
    phase.value = next;
    run.value = startRun(opened, linkedSeed ?? drawSeed(), easier.value, bus);
  }

  async function open(opening: Promise<OpenLevel>, next: Phase, seed?: number): Promise<void> {
    const before = phase.value;
    phase.value = 'loading';
    try {
      const opened = await opening;
      await prepare(opened.level);
      linkedSeed = seed;
      trouble.value = null;
      begin(opened, next);
    } catch (error) {
      phase.value = before === 'playing' ? 'paused' : before;
      throw error;
    }
  }

  async function followLink(address: Pick<URL, 'search' | 'hash'>): Promise<void> {
    const { level, file, seed, autoplay } = readLink(address);
    const opening = file === undefined ? openBuiltIn(level ?? CAMPAIGN[0]) : openPacked(file);
    await open(opening, level === undefined && !autoplay ? 'title' : 'playing', seed);
    auto.value = autoplay;
  }

  function showMenu(menu: Phase): void {
    if (isBehindMenus()) phase.value = menu;
    else begin(run.value, menu);
  }

  const report = (error: unknown): void => void (trouble.value = error);

  bus.on('game:over', ({ outcome }) => {
    const ended = run.value;
    if (!ended || isBehindMenus()) return;
    if (!ended.assisted && ended.id !== CUSTOM)
      records.enter(ended.id, ended.easier, resultOf(ended), outcome === 'won');
    phase.value = 'over';
  });

  easier.subscribe((value) => {
    if (phase.peek() !== 'loading') store.write('settings', { easier: value });
  });

  return {
    phase,
    run,
    auto,
    easier,
    trouble,
    records,

    start: (address) =>
      followLink(address).catch(async (error: unknown) => {
        if (!run.value) await open(openBuiltIn(CAMPAIGN[0]), 'title').catch(report);
        report(error);
      }),

    play: (levelId) => open(openBuiltIn(levelId), 'playing').catch(report),
    playFile: (file) => open(openFile(file), 'playing').catch(report),

    restart: () => begin(run.value, 'playing'),
    pause() {
      if (phase.value === 'playing') phase.value = 'paused';
    },
    resume() {
      if (phase.value === 'paused') phase.value = 'playing';
    },
    showTitle: () => showMenu('title'),
    showLevels: () => showMenu('levels'),

    tick(command) {
      if (phase.value === 'playing') run.value?.step(auto.value ? { ...AT_REST, auto: true } : command);
      if (!isBehindMenus()) return;
      // Behind the menus the bot plays, over and over.
      if (run.value?.world.state.ending) begin(run.value, phase.value);
      run.value?.step({ ...AT_REST, auto: true });
    },
  };
}
