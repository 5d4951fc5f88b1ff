/** Plays Climbs in the page: starts each castle's run, notes how it ends, and stores every change. Loaded on demand. */
import { signal, type ReadonlySignal } from '@preact/signals';
import { version } from '../../../package.json';
import type { BoonName } from '../../climb/boons.ts';
import {
  castleOf,
  endAttempt,
  giveUp,
  seedOfDate,
  setupOf,
  sourceOf,
  startClimb,
  takeBoon,
  tallyOf,
} from '../../climb/climb.ts';
import {
  daysOf,
  modeOf,
  outlineOf,
  pointsOf,
  storeClimb,
  storedClimb,
  type Castle,
  type Climb,
} from '../../climb/saved.ts';
import { fingerprintOf, type Recording } from '../../replay/recording.ts';
import { commandAt, createBus, MAX_SEED, readScript, ticks, writeScript } from '../../sim/index.ts';
import type { ClimbMode } from '../app-state.ts';
import type { GameApp } from '../game.ts';
import { openCustom, type OpenLevel } from '../levels/open-level.ts';
import type { RunMode, Series, Start } from './mode.ts';
import { startRun, type Run, type Setup, type Unranked } from './run.ts';

type Trouble = 'otherTab' | 'notStored' | undefined;

export interface ClimbSession {
  /** The last Climb of each mode, as this page knows it. */
  readonly climbs: ReadonlySignal<Partial<Record<ClimbMode, Climb>>>;
  /** What went wrong with the last write of each. */
  readonly trouble: Record<ClimbMode, ReadonlySignal<Trouble>>;
  /** Reads what is stored, which another tab or a save file may have changed. */
  refresh(mode: ClimbMode): void;
  /** Starts a Climb, or today's Daily, unless that is under way. It ends the Daily of another date. */
  start(mode: ClimbMode): Promise<void>;
  /** Goes into the current castle, at the place where it was left. */
  play(mode: ClimbMode): Promise<void>;
  choose(mode: ClimbMode, boon: BoonName): Promise<void>;
  giveUp(mode: ClimbMode): void;
}

function localDate(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, '0')).join('-');
}

let dateTimer: ReturnType<typeof setInterval> | undefined;
const shownDate = signal(localDate(), {
  watched: () => void (dateTimer = setInterval(today, 1000)),
  unwatched: () => clearInterval(dateTimer),
});

/** The player's own calendar date, such as `2027-01-31`. A screen that asks is drawn again when it changes. */
export function today(): string {
  shownDate.value = localDate();
  return shownDate.value;
}

/** One run of a castle. */
interface Attempt extends Series {
  /** As it was last stored for this run. */
  climb: Climb;
  /** Once it has ended, nothing that X-ray does to the run changes the Climb. */
  hasEnded: boolean;
}

const isSame = (a: Climb | undefined, b: Climb | undefined): boolean => a?.id === b?.id && a?.revision === b?.revision;

export function createClimbSession(game: GameApp): ClimbSession {
  const { store } = game;
  const climbs = signal<Partial<Record<ClimbMode, Climb>>>({});
  const trouble = { climb: signal<Trouble>(), daily: signal<Trouble>() };
  let attempt: Attempt | undefined;

  const refresh = (mode: ClimbMode): void =>
    void (climbs.value = { ...climbs.peek(), [mode]: storedClimb(store, mode) });

  /** If another tab has gone on from `old`, that tab is right, and this one shows where it has got to. */
  function isCurrent(mode: ClimbMode, old: Climb | undefined): boolean {
    const stored = storedClimb(store, mode);
    if (!stored || isSame(stored, old)) return true;
    refresh(mode);
    trouble[mode].value = 'otherTab';
    leaveCastle(mode);
    return false;
  }

  const attemptOnShow = (mode: ClimbMode): Attempt | undefined =>
    attempt?.screen === mode && attempt === game.run.peek()?.mode.series ? attempt : undefined;

  /** If one of its castles is on show, goes to that Climb's screen over the title. */
  function leaveCastle(mode: ClimbMode): void {
    const left = attemptOnShow(mode);
    if (left) left.hasEnded = true;
    if (left && ['playing', 'paused', 'over'].includes(game.phase.peek())) void game.showTitle(mode);
  }

  function replace(old: Climb | undefined, changed: Climb): Climb | undefined {
    const mode = modeOf(changed);
    if (!isCurrent(mode, old)) return undefined;
    const climb = { ...changed, revision: changed.revision + 1 };
    trouble[mode].value = storeClimb(store, climb) ? undefined : 'notStored';
    climbs.value = { ...climbs.peek(), [mode]: climb };
    return climb;
  }

  /** Stores how the run stands, so that leaving it or reloading neither loses anything nor undoes anything. */
  function keep(current: Attempt, run: Run): void {
    const { climb, hasEnded } = current;
    const { recording, world } = run;
    const { state } = world;
    if (hasEnded) return;
    const isUnranked = run.unranked && !climb.unranked;
    if (state.tick === (climb.attempt?.end ?? 0) && !isUnranked && !state.ending) {
      if (game.phase.peek() === 'playing' && run === game.run.peek()) isCurrent(current.screen, climb);
      return;
    }
    const played: Climb = {
      ...climb,
      versions: [...new Set([...climb.versions, version])],
      countsAsEasier: climb.countsAsEasier || run.countsAsEasier,
      unranked:
        climb.unranked ?? (run.unranked ? { reason: run.unranked, castle: climb.results.length + 1 } : undefined),
      attempt: {
        script: writeScript(recording.script),
        end: state.tick,
        fingerprint: fingerprintOf(state),
        health: Math.ceil(world.player.health ?? 0),
        tally: tallyOf(climb, world),
      },
    };
    current.hasEnded = !!state.ending;
    current.climb = replace(climb, current.hasEnded ? endAttempt(played, world) : played) ?? climb;
  }

  /** A new attempt at the current castle. `played` is one that was left midway. */
  function attemptAt(climb: Climb, played?: Recording): Omit<Start, 'opened'> {
    const setup = setupOf(climb);
    const screen = modeOf(climb);
    const current: Attempt = {
      climb,
      hasEnded: false,
      screen,
      number: climb.results.length + 1,
      count: climb.castles.length,
      score: ({ world }) => outlineOf(climb).score + pointsOf(tallyOf(climb, world)),
    };
    const mode: RunMode = {
      unranked: climb.unranked?.reason as Unranked | undefined,
      tuning: setup.tuning,
      isForBots: true,
      series: current,
      place: () => ({ search: `?${screen}=1` }),
      rank: (run) => keep(current, run),
      begin(run) {
        attempt = current;
        if (!played) return;
        run.continueFrom(played);
        game.pause();
      },
      restart(run, isRerun) {
        keep(current, run);
        if (!isCurrent(screen, current.climb)) return undefined;
        if (current.hasEnded && current.climb.stage === 'castle') return attemptAt(current.climb);
        if (!isRerun) return undefined;
        if (current.hasEnded) game.toggleXray();
        else if (!run.unranked) run.takeHelp('rewound', game.restartWithSameSeed);
        else return { ...attemptAt(current.climb), ...run.setup };
        return undefined;
      },
    };
    return { ...setup, goals: undefined, mode };
  }

  async function startOf(climb: Climb, castle: Castle): Promise<Start> {
    const opened = openCustom(sourceOf(castle), `${modeOf(climb)}-castle-${climb.results.length + 1}`);
    // A damaged script costs only that attempt.
    const played = climb.attempt && (await playAgain(opened, setupOf(climb), climb.attempt).catch(() => undefined));
    return { opened, ...attemptAt(climb, played) };
  }

  async function play(mode: ClimbMode): Promise<void> {
    const climb = climbs.peek()[mode];
    const castle = climb && castleOf(climb);
    if (!castle || climb.stage !== 'castle' || !isCurrent(mode, climb)) return;
    const onShow = attemptOnShow(mode);
    if (!onShow || !isSame(onShow.climb, climb)) return game.load(startOf(climb, castle));
    game.dialog.value = null;
    (onShow.hasEnded ? game.restart : game.resume)();
  }

  return {
    climbs,
    trouble,
    refresh,
    play,

    async start(mode) {
      const date = mode === 'daily' ? today() : undefined;
      let old = climbs.peek()[mode];
      if (old && old.stage !== 'over') {
        if (old.date === date) return play(mode);
        old = replace(old, giveUp(old));
        if (!old) return;
      }
      const climb = startClimb({
        id: Math.random().toString(36).slice(2),
        seed: date ? seedOfDate(date) : Math.floor(Math.random() * MAX_SEED),
        date,
        isPractice: !!date && date in daysOf(store),
        easier: game.settings.chosen.peek().easier,
        version,
      });
      if (replace(old, climb)) await play(mode);
    },

    async choose(mode, boon) {
      const climb = climbs.peek()[mode];
      if (climb?.stage === 'boon' && replace(climb, takeBoon(climb, boon))) await play(mode);
    },

    giveUp(mode) {
      const climb = climbs.peek()[mode];
      if (climb && climb.stage !== 'over' && replace(climb, giveUp(climb))) leaveCastle(mode);
    },
  };
}

/** Plays the stored commands unseen. Nothing if they lead somewhere else now, as they may after an update. */
async function playAgain(
  opened: OpenLevel,
  setup: Setup,
  { script, end, fingerprint }: NonNullable<Climb['attempt']>,
): Promise<Recording | undefined> {
  const commands = readScript(script);
  const run = startRun(opened, setup, createBus(console.error));
  const { state } = run.world;
  while (state.tick < end && !state.ending) {
    run.step(commandAt(commands, state.tick));
    // Let the page draw.
    if (state.tick % ticks(10) === 0) await new Promise((resume) => setTimeout(resume));
  }
  return fingerprintOf(state) === fingerprint && !state.ending ? run.recording : undefined;
}
