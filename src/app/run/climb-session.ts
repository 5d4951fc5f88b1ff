/** Plays Climbs in the page: starts each castle's run, notes how it ends, and stores every change. Loaded on demand. */
import { effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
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
import { daysOf, modeOf, outlineOf, pointsOf, storeClimb, storedClimb, type Climb } from '../../climb/saved.ts';
import { fingerprintOf, type Recording } from '../../replay/recording.ts';
import { commandAt, createBus, MAX_SEED, readScript, ticks, writeScript } from '../../sim/index.ts';
import type { ClimbMode } from '../app-state.ts';
import type { GameApp } from '../game.ts';
import { openCustom, type OpenLevel } from '../levels/open-level.ts';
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

/** A run of a castle, and the Climb as it was last stored for that run. */
interface Attempt {
  run: Run;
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
    if (attempt && modeOf(attempt.climb) === mode) attempt = undefined;
    if (game.climb.peek()?.mode === mode && ['playing', 'paused', 'over'].includes(game.phase.peek()))
      void game.start({ search: `?${mode}=1`, hash: '' });
    return false;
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
  function keep(current: Attempt): void {
    const { run, climb, hasEnded } = current;
    const { recording, world } = run;
    const { state } = world;
    if (hasEnded) return;
    const isUnranked = run.unranked && !climb.unranked;
    if (state.tick === (climb.attempt?.end ?? 0) && !isUnranked && !state.ending) return;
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

  /** Makes the run that has just begun a castle of this Climb. */
  function follow(climb: Climb): Run | undefined {
    const run = game.run.peek();
    if (!run) return undefined;
    const mode = modeOf(climb);
    const current = (attempt = { run, climb, hasEnded: false });
    // Boons are changes of tuning, but not the player's.
    if (run.unranked === 'tuned') run.unranked = null;
    run.unranked ??= (climb.unranked?.reason as Unranked | undefined) ?? null;
    game.climb.value = {
      mode,
      number: climb.results.length + 1,
      count: climb.castles.length,
      score: () => outlineOf(climb).score + pointsOf(tallyOf(climb, run.world)),
      tryAgain() {
        if (current.hasEnded) void play(mode);
      },
      restart() {
        if (current.hasEnded) return void (current.climb.stage === 'castle' ? play(mode) : game.toggleXray());
        run.unranked ??= 'rewound';
        keep(current);
        if (attempt !== current) return;
        game.playtest(run, run.setup, game.xray.peek());
        follow(current.climb);
      },
    };
    return run;
  }

  async function play(mode: ClimbMode): Promise<void> {
    const climb = climbs.peek()[mode];
    const castle = climb && castleOf(climb);
    if (!castle || climb.stage !== 'castle' || !isCurrent(mode, climb)) return;
    const setup = setupOf(climb);
    if (attempt?.run === game.run.peek() && isSame(attempt.climb, climb)) {
      game.dialog.value = null;
      if (!attempt.hasEnded) return game.resume();
      game.playtest(attempt.run, setup, game.xray.peek());
      return void follow(climb);
    }

    let played: Recording | undefined;
    const open = async (): Promise<OpenLevel> => {
      const opened = openCustom(sourceOf(castle), `${mode}-castle-${climb.results.length + 1}`);
      // A damaged script costs only that attempt.
      played = climb.attempt && (await playAgain(opened, setup, climb.attempt).catch(() => undefined));
      return opened;
    };
    if (!(await game.playOpened(open(), setup))) return;
    const run = follow(climb);
    if (!played) return;
    run?.continueFrom(played);
    game.pause();
  }

  effect(() => {
    const isInPlay = game.phase.value === 'playing' && !game.playback.paused.value;
    const run = game.run.value;
    untracked(() => {
      if (!attempt) return;
      if (!isInPlay || attempt.run !== run) keep(attempt);
      else if (!attempt.hasEnded) isCurrent(modeOf(attempt.climb), attempt.climb);
      if (attempt?.run !== run) attempt = undefined;
    });
  });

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
      if (!climb || climb.stage === 'over' || !replace(climb, giveUp(climb))) return;
      if (game.climb.peek()?.mode !== mode) return;
      attempt = undefined;
      void game.start({ search: `?${mode}=1`, hash: '' });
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
