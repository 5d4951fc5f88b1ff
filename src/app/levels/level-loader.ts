/** Loads a level and starts a run of it: from a link, the menu, a file or the lab. */
import { batch, computed } from '@preact/signals';
import type { Start } from '../run/mode.ts';
import { startRun, type Ask, type Run, type Setup } from '../run/run.ts';
import { readCastleId } from '../../generate/castle-id.ts';
import type { Bus, Level } from '../../sim/index.ts';
import type { AppState, Dialog } from '../app-state.ts';
import { BUILT_IN, CAMPAIGN } from './built-in-levels.ts';
import { checkLink, readLink, withoutKeys, type Address, type Link } from '../links/link.ts';
import { openBuiltIn, openCastle, openPacked, type OpenLevel } from './open-level.ts';
import type { ScreenEvent } from '../screens.ts';

/** Prepares a level's pathfinding and its picture. Its run starts only after that. */
export type Prepare = (level: Level, onProgress: (share: number) => void, isWanted: () => boolean) => Promise<void>;

export interface LevelLoader {
  /** Opens what the page's address asks for, or else the title screen. */
  readonly start: (address: Address) => Promise<void>;
  /** Takes the id of a built-in level, or of a castle, which is a new one each time. */
  readonly play: (levelId: string) => Promise<void>;
  /** Starts any level in any mode. */
  readonly load: (starting: Promise<Start>) => Promise<void>;
  /** The same, at once, for a level that is already in the picture. */
  readonly begin: (start: Start) => void;
  /** Opens a level or a replay. A file with mistakes leaves the current run as it is, paused. */
  readonly playFile: (file: File, setup?: Partial<Setup>) => Promise<void>;
  /** Starts a newer version of the level, with the same seed and tuning. */
  readonly reload: (opening: Promise<OpenLevel>) => Promise<void>;
  /** Starts the same level again, with the same tuning, if the run's mode allows it. */
  readonly restart: () => void;
  /** Restarts with the same seed too, so that two runs can be compared. */
  readonly restartWithSameSeed: () => void;
  /** The demo behind the title is the level that its main button starts: the first that has not been won. */
  readonly showTitle: (dialog?: Dialog) => Promise<void>;
  readonly restartDemo: () => void;
}

/** Short enough to read off the screen and type into a link. */
export const randomSeed = (): number => 1 + Math.floor(Math.random() * 99_999);

/** The level of a link that sets up a run, but names none. People keep links, so it never changes. */
const DEFAULT_LEVEL = 'nine-courts';

export function createLevelLoader(state: AppState, bus: Bus, prepare: Prepare, ask: Ask): LevelLoader {
  const { phase, send, progress, run, auto, xray, linkKeys, failure, settings, playback, campaign } = state;
  const easier = computed(() => settings.chosen.value.easier);
  const report = (error: unknown): undefined => void (failure.value = error);

  /** A seed or a setting that was asked for holds through restarts, until the player chooses another. */
  let pinned: Partial<Setup> = {};
  easier.subscribe(() => {
    pinned = { ...pinned, easier: undefined };
    linkKeys.value = withoutKeys(linkKeys.peek(), 'easier');
  });
  /** Loads are numbered in the order that they were asked for. */
  const loads = { latest: 0, inPicture: 0 };

  function show({ opened, mode, seed, tuning = {}, goals, ...start }: Start, event: ScreenEvent): void {
    const setup = { seed: seed ?? randomSeed(), easier: start.easier ?? easier.value, tuning, goals };
    // Together, so that nothing sees the old run on the new screen.
    batch(() => {
      auto.value = playback.paused.value = false;
      playback.speed.value = 1;
      state.slowMotionTicks.value = state.autoPrompt.value = 0;
      send(event);
      run.value = startRun(opened, setup, bus, mode, ask);
      mode.begin?.(run.value);
    });
  }

  function begin(start: Start, event: ScreenEvent = 'play', keys = ''): void {
    pinned = { seed: start.seed, easier: start.easier };
    linkKeys.value = keys;
    if (start.mode.opensXray) xray.value = true;
    show(start, event);
  }

  function restartOf(current: Run, isRerun: boolean): Start | undefined {
    const { mode, setup } = current;
    const changes = mode.restart ? mode.restart(current, isRerun) : {};
    return changes && { opened: current, mode, ...setup, ...pinned, ...(isRerun && { seed: setup.seed }), ...changes };
  }

  function restart(event: ScreenEvent, isRerun = false): void {
    const start = run.value && restartOf(run.value, isRerun);
    if (start) show(start, event);
  }

  /** Returns whether the run began. When two loads overlap, the later one wins. */
  async function load(starting: Promise<Start>, event: ScreenEvent = 'play', keys = ''): Promise<boolean> {
    const own = ++loads.latest;
    send('load');
    progress.value = 0;
    try {
      const start = await starting;
      if (own < loads.inPicture) return false;
      loads.inPicture = own;
      const isWanted = (): boolean => own === loads.inPicture;
      await prepare(start.opened.level, (share) => (progress.value = share), isWanted);
      if (!isWanted()) return false;
      failure.value = null;
      begin(start, event, keys);
      return true;
    } catch (error) {
      batch(() => {
        send('back');
        send('pause');
      });
      throw error;
    }
  }

  const play = (starting: Promise<Start>): Promise<void> => load(starting).then(() => {}, report);

  /** The run's seed chooses a castle, so it holds through restarts. */
  async function startOf(id: string, seed?: number): Promise<Start> {
    const castle = readCastleId(id, 'level');
    if (!castle) return { opened: await openBuiltIn(id), mode: campaign, seed };
    seed ??= randomSeed();
    return { opened: await openCastle(castle, seed), mode: campaign, seed };
  }

  const titleLevel = (): string => BUILT_IN.find((id) => !state.records.isWon(id)) ?? CAMPAIGN[0];

  async function startOfLink(link: Link): Promise<Start> {
    const { file, castle, tuning, goals } = link;
    const isSetUp = link.autoplay || link.seed !== undefined || goals.size > 0 || Object.keys(tuning).length > 0;
    const start =
      file === undefined
        ? await startOf(link.level ?? (isSetUp ? DEFAULT_LEVEL : titleLevel()), link.seed)
        : { opened: { ...(await openPacked(file)), castle }, mode: campaign, seed: link.seed };
    checkLink(link, start.opened.level);
    return { ...start, easier: link.easier, tuning, goals };
  }

  async function followLink({ search, hash }: Address): Promise<void> {
    const link = readLink({ search, hash });
    if (link.lesson) return void (state.lab.value = { to: 'lessons', lesson: link.lesson });
    const event = link.level === undefined && !link.autoplay ? 'showTitle' : 'play';
    if (!(await load(startOfLink(link), event, withoutKeys(search, 'climb', 'daily')))) return;
    auto.value = link.autoplay;
    xray.value = link.xray;
    if (link.climb && event === 'showTitle') state.dialog.value = link.climb;
  }

  async function showTitle(dialog?: Dialog): Promise<void> {
    if (!(await load(startOf(titleLevel()), 'showTitle').catch(report))) return;
    xray.value = false;
    state.dialog.value = dialog ?? null;
  }

  return {
    start: (address) =>
      followLink(address).catch(async (error: unknown) => {
        if (!run.value) await showTitle();
        send('pause');
        report(error);
      }),

    showTitle,
    load: play,
    begin: (start) => begin(start),
    play: (levelId) => play(startOf(levelId)),
    playFile: (file, setup) =>
      play(
        import('./open-replay.ts').then(async ({ startOfFile }) => ({ ...setup, ...(await startOfFile(file, state)) })),
      ),

    async reload(opening) {
      const wasHeld = playback.paused.value;
      const waitsForPlayer = phase.value === 'over' || phase.value === 'loading';
      const again = (run.value && restartOf(run.value, true)) ?? { mode: campaign };
      const starting = opening.then((opened) => ({ ...again, opened }));
      await load(starting, waitsForPlayer ? 'play' : 'back', linkKeys.value).catch(report);
      if (waitsForPlayer) send('pause');
      playback.paused.value = wasHeld;
    },

    restart: () => restart('play'),
    restartWithSameSeed: () => restart('play', true),
    restartDemo: () => restart('showTitle'),
  };
}
