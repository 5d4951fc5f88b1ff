/** Loads a level and starts a run of it: from a link, the menu, a file or the lab. */
import { batch, computed } from '@preact/signals';
import { startRun, type Setup } from '../run/run.ts';
import { readCastleId } from '../../generate/castle-id.ts';
import type { Bus, Level } from '../../sim/index.ts';
import type { AppState } from '../app-state.ts';
import { CAMPAIGN } from './built-in-levels.ts';
import { checkLink, readLink, type Address } from '../links/link.ts';
import { openBuiltIn, openCastle, openPacked, type OpenLevel } from './open-level.ts';
import type { ScreenEvent } from '../screens.ts';

/** Prepares a level's pathfinding and its picture. Its run starts only after that. */
export type Prepare = (level: Level, onProgress: (share: number) => void, isWanted: () => boolean) => Promise<void>;

export interface LevelLoader {
  /** Opens what the page's address asks for, or else the title screen. */
  readonly start: (address: Address) => Promise<void>;
  /** Takes the id of a built-in level, or of a castle, which is a new one each time. */
  readonly play: (levelId: string) => Promise<void>;
  /** Starts any level, and returns whether its run began. */
  readonly playOpened: (opening: Promise<OpenLevel>, setup?: Partial<Setup>) => Promise<boolean>;
  /** Opens a level or a replay. A file with mistakes leaves the current run as it is, paused. */
  readonly playFile: (file: File) => Promise<void>;
  /** Starts a newer version of the level, with the same seed and tuning. */
  readonly reload: (opening: Promise<OpenLevel>) => Promise<void>;
  /** Plays a level that the lab has already put in the picture. */
  readonly playtest: (opened: OpenLevel, setup: Partial<Setup>, xray: boolean) => void;
  /** Starts the same level again, with the same tuning. */
  readonly restart: () => void;
  /** Restarts with the same seed too, so that two runs can be compared. */
  readonly restartWithSameSeed: () => void;
  /** Starts the same level again as the demo behind the title. */
  readonly showTitle: () => void;
}

/** Short enough to read off the screen and type into a link. */
export const randomSeed = (): number => 1 + Math.floor(Math.random() * 99_999);

/** The run's seed chooses a castle, so it comes back with the level, and holds through restarts. */
function openById(id: string, seed?: number): [opening: Promise<OpenLevel>, seed: number | undefined] {
  const castle = readCastleId(id, 'level');
  if (!castle) return [openBuiltIn(id), seed];
  const chosen = seed ?? randomSeed();
  return [openCastle(castle, chosen), chosen];
}

export function createLevelLoader(state: AppState, bus: Bus, prepare: Prepare): LevelLoader {
  const { phase, send, progress, run, auto, xray, slowMotionTicks, failure, settings, playback } = state;
  const easier = computed(() => settings.chosen.value.easier);
  const report = (error: unknown): undefined => void (failure.value = error);

  /** What a link asks for holds through restarts, until the player chooses another level or setting. */
  let pinned: Partial<Setup> = {};
  easier.subscribe(() => (pinned = { ...pinned, easier: undefined }));
  /** Loads are numbered in the order that they were asked for. */
  const loads = { latest: 0, inPicture: 0 };

  function begin(opened: OpenLevel, event: ScreenEvent, { seed, tuning = {}, goals }: Partial<Setup>): void {
    const setup = { seed: seed ?? pinned.seed ?? randomSeed(), easier: pinned.easier ?? easier.value, tuning, goals };
    auto.value = playback.paused.value = false;
    playback.speed.value = 1;
    slowMotionTicks.value = state.autoPrompt.value = 0;
    const started = batch(() => {
      // Together, so that nothing sees the old run on the new screen.
      send(event);
      return (run.value = startRun(opened, opened.fromReplay?.setup ?? setup, bus));
    });
    opened.fromReplay?.show(started);
  }

  function beginAgain(event: ScreenEvent, seed?: number): void {
    if (run.value) begin(run.value, event, { ...run.value.setup, seed });
  }

  /** Returns whether the run began. When two loads overlap, the later one wins. */
  async function load(opening: Promise<OpenLevel>, event: ScreenEvent, setup: Partial<Setup> = {}): Promise<boolean> {
    const own = ++loads.latest;
    send('load');
    progress.value = 0;
    try {
      const opened = await opening;
      if (own < loads.inPicture) return false;
      loads.inPicture = own;
      const isWanted = (): boolean => own === loads.inPicture;
      await prepare(opened.level, (share) => (progress.value = share), isWanted);
      if (!isWanted()) return false;
      pinned = { seed: setup.seed, easier: setup.easier };
      failure.value = null;
      begin(opened, event, setup);
      return true;
    } catch (error) {
      batch(() => {
        send('back');
        send('pause');
      });
      throw error;
    }
  }

  async function playOpened(opening: Promise<OpenLevel>, setup?: Partial<Setup>): Promise<boolean> {
    const began = await load(opening, 'play', setup).catch(report);
    if (began) state.link.value = null;
    return !!began;
  }

  async function followLink({ search, hash }: Address): Promise<void> {
    const link = readLink({ search, hash });
    if (link.lesson) return void (state.lab.value = { to: 'lessons', lesson: link.lesson });
    const [opening, seed] =
      link.file === undefined
        ? openById(link.level ?? CAMPAIGN[0], link.seed)
        : [openPacked(link.file).then((opened) => ({ ...opened, castle: link.castle })), link.seed];
    const checked = opening.then((opened) => (checkLink(link, opened.level), opened));
    const event = link.level === undefined && !link.autoplay ? 'showTitle' : 'play';
    if (!(await load(checked, event, { ...link, seed }))) return;
    state.link.value = { search, hash };
    auto.value = link.autoplay;
    xray.value = link.xray;
    if (link.climb && event === 'showTitle') state.dialog.value = link.climb;
  }

  return {
    start: (address) =>
      followLink(address).catch(async (error: unknown) => {
        if (!run.value) await load(openBuiltIn(CAMPAIGN[0]), 'showTitle').catch(report);
        send('pause');
        report(error);
      }),

    playOpened,
    async play(levelId) {
      const [opening, seed] = openById(levelId);
      await playOpened(opening, { seed });
    },
    async playFile(file) {
      await playOpened(import('./open-replay.ts').then(({ openLevelOrReplay }) => openLevelOrReplay(file, state)));
    },

    async reload(opening) {
      const wasHeld = playback.paused.value;
      const waitsForPlayer = phase.value === 'over' || phase.value === 'loading';
      await load(opening, waitsForPlayer ? 'play' : 'back', run.value?.setup).catch(report);
      if (waitsForPlayer) send('pause');
      playback.paused.value = wasHeld;
    },

    playtest(opened, setup, withXray) {
      pinned = setup;
      state.link.value = null;
      xray.value = withXray;
      begin(opened, 'play', setup);
    },

    restart: () => beginAgain('play'),
    restartWithSameSeed: () => beginAgain('play', run.value?.seed),
    showTitle: () => beginAgain('showTitle'),
  };
}
