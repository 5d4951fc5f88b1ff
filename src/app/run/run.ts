/** One attempt at one level: its timeline, how it was set up, and whether it may set a record. */
import { signal, type ReadonlySignal } from '@preact/signals';
import {
  AT_REST,
  isSameCommand,
  mergeTuning,
  seconds,
  type Bus,
  type Level,
  type PhaseTimer,
  type Tuning,
  type TuningValue,
} from '../../sim/index.ts';
import { startTimeline, type Timeline } from '../../replay/timeline.ts';
import { changesTo, isSameTuning, listedActors, type ActorGoals, type RunTuning } from '../../replay/tuning.ts';
import { lastSafeCheckpoint, noteCheckpoint, type Checkpoint } from './checkpoints.ts';
import { makeEasier, withEasierSets } from './easier.ts';
import type { RunMode } from './mode.ts';
import type { OpenLevel } from '../levels/open-level.ts';
import type { Result } from '../storage/records.ts';

/** All that is needed, besides the level, to start a run. */
export interface Setup {
  readonly seed: number;
  readonly easier: boolean;
  /** The user's changes to the tuning of the level and of the easier setting. */
  readonly tuning: Tuning;
  /** The user's changes to single actors. */
  readonly goals?: ActorGoals;
}

/** Why a run sets no record. */
export type Unranked = 'playtest' | 'replay' | 'bot' | Help;

/** What a player can do that costs a run its record. */
export type Help = 'tuned' | 'assisted' | 'slowed' | 'rewound';

/** Calls `yes` if the player agrees to that cost, which may be later. */
export type Ask = (help: Help, yes: () => void) => void;

export interface Run extends OpenLevel, Required<Setup>, Omit<Timeline, 'tuning' | 'retune'> {
  mode: RunMode;
  /** Starts this run again, with the latest changes of tuning and goals. */
  readonly setup: Required<Setup>;
  /** The same, for whoever must follow its changes. */
  readonly latestSetup: ReadonlySignal<Required<Setup>>;
  /** The whole tuning table, without the user's changes. */
  readonly baseTuning: Tuning;
  /** The mode's reason, or else the first help that was taken. */
  readonly unranked: Unranked | null;
  /** Does what costs the run its record, once the player has agreed. */
  takeHelp(help: Help, act: () => void): void;
  /** Whose records it is entered among: true on the easier setting, and once any of it was played at a slower speed. */
  countsAsEasier: boolean;
  /** Whether it went on from a checkpoint after a loss. From then on only its win and its health count. */
  isRetried: boolean;
  /** Where a lost run can go on from. It plays a few seconds ahead to find out, so ask once. */
  findCheckpoint(): Checkpoint | undefined;
  retry(from: Checkpoint): void;
  /** Set while something times its ticks. */
  lap?: PhaseTimer;
  retune(changes: Tuning): void;
  /** A living actor's goals, with the latest changes. In a replay, the actor itself still has those of that time. */
  goalsOf(id: string): readonly string[];
  /** Changes one actor's goals. Giving it the goals that it would have anyway removes the change. */
  setGoals(id: string, goals: readonly string[]): void;
  /** Removes every change of the user's, to kinds and to single actors. */
  resetTuning(): void;
}

export function startRun(opened: OpenLevel, setup: Setup, bus: Bus, mode: RunMode = {}, ask?: Ask): Run {
  const { id, level, source, fileName, castle } = opened;
  const { seed, easier } = setup;
  const listed = listedActors(level);
  const levelTuning = mergeTuning(level.catalog.defaults, level.tuning);
  const baseTuning = easier ? makeEasier(levelTuning, level.catalog) : levelTuning;
  const start = { kinds: mergeTuning(baseTuning, setup.tuning), goals: goalsThatFit(level, setup.goals) };
  const timeline = startTimeline(easier ? withEasierSets(level) : level, seed, start, bus);
  const setupNow = (): Required<Setup> => {
    const { kinds, goals } = timeline.tuning;
    return { seed, easier, tuning: changesTo(baseTuning, kinds), goals: goalsThatFit(level, goals) };
  };
  const latestSetup = signal(setupNow());
  const rankedTuning = { kinds: mergeTuning(baseTuning, mode.tuning ?? {}), goals: new Map() };
  const helpByTuning = (): Help | null => (isSameTuning(timeline.tuning, rankedTuning) ? null : 'tuned');
  let help = helpByTuning();
  let helpBeforeTakeover = help;

  /** By recording, so that a takeover and its undo each have their own. */
  const checkpoints = new WeakMap<object, Checkpoint[]>([[timeline.recording, []]]);
  const currentCheckpoints = (): Checkpoint[] => checkpoints.get(timeline.recording) ?? [];

  /** `change` replaces the recording with a shorter one, which keeps the checkpoints that lie within it. */
  function shortenRecording(change: () => void): void {
    const all = currentCheckpoints();
    change();
    const { recording } = timeline;
    checkpoints.set(
      recording,
      all.filter(({ state }) => state.tick <= recording.end),
    );
  }

  /** A finished run has already been entered in the records, so looking back at it changes nothing. */
  function takeHelp(next: Help, act: () => void): void {
    if (run.unranked || timeline.isInPast || timeline.world.state.ending) return act();
    const yes = (): void => {
      help ??= next;
      act();
    };
    return ask ? ask(next, yes) : yes();
  }

  const retune = (next: Partial<RunTuning>): void =>
    takeHelp('tuned', () => {
      timeline.retune({ ...timeline.tuning, ...next });
      latestSetup.value = setupNow();
    });

  function usualGoals(actorId: string): string[] {
    const kind = timeline.world.living.get(actorId)?.kind ?? '';
    return asList(listed.get(actorId)?.set.goals ?? timeline.tuning.kinds[kind]?.goals);
  }

  const run: Run = {
    id,
    level,
    source,
    fileName,
    castle,
    mode,
    seed,
    easier,
    baseTuning,
    countsAsEasier: easier,
    isRetried: false,
    latestSetup,
    takeHelp,
    get unranked() {
      return run.mode.unranked ?? help;
    },
    get tuning() {
      return changesTo(baseTuning, timeline.tuning.kinds);
    },
    get goals() {
      return timeline.tuning.goals;
    },
    get setup() {
      return setupNow();
    },
    get world() {
      return timeline.world;
    },
    get recording() {
      return timeline.recording;
    },
    get isInPast() {
      return timeline.isInPast;
    },
    get canUndo() {
      return timeline.canUndo;
    },
    get canRedo() {
      return timeline.canRedo;
    },

    open: (other) => timeline.open(other),
    step(command) {
      if (timeline.world.state.ending) return;
      run.takeOver();
      if (command.auto) help ??= 'assisted';
      timeline.step(command, run.lap);
      noteCheckpoint(currentCheckpoints(), timeline.world, timeline.recording);
    },
    findCheckpoint: () => lastSafeCheckpoint(currentCheckpoints(), timeline.world.level, timeline.tuning.kinds),
    retry({ recording }) {
      run.isRetried = true;
      help ??= helpByTuning();
      run.continueFrom(recording);
    },
    continueFrom: (recording) => shortenRecording(() => timeline.continueFrom(recording)),
    replay: () => timeline.replay(run.lap),
    seek(tick) {
      if (Math.max(tick, 0) < timeline.world.state.tick) takeHelp('rewound', () => timeline.seek(tick));
      else timeline.seek(tick);
    },

    retune: (changes) => retune({ kinds: mergeTuning(timeline.tuning.kinds, changes) }),
    goalsOf: (actorId) => run.goals.get(actorId) ?? usualGoals(actorId),
    setGoals(actorId, order) {
      const goals = new Map(run.goals).set(actorId, order);
      if (String(order) === String(usualGoals(actorId))) goals.delete(actorId);
      retune({ goals });
    },
    resetTuning: () => retune({ kinds: baseTuning, goals: new Map() }),

    takeOver() {
      if (!timeline.isInPast && !timeline.recording.opened) return;
      if (!timeline.canUndo) helpBeforeTakeover = help;
      help ??= 'rewound';
      shortenRecording(() => timeline.takeOver());
    },
    undo() {
      if (!timeline.canUndo) return;
      timeline.undo();
      if (!timeline.canUndo) help = helpBeforeTakeover;
    },
    redo() {
      if (timeline.canRedo) help ??= 'rewound';
      timeline.redo();
    },
  };
  return run;
}

/** Leaves out summoned actors, and those that a newer version of the level has removed or given another kind. */
function goalsThatFit(level: Level, goals: ActorGoals = new Map()): ActorGoals {
  const listed = listedActors(level);
  return new Map(
    [...goals].filter(([id, order]) => {
      const actor = listed.get(id);
      return actor && order.every((goal) => goalsOfKind(level, actor.kind).includes(goal));
    }),
  );
}

const asList = (value: TuningValue = []): string[] => [value].flat().map(String);

export const goalsOfKind = ({ catalog }: Level, kind: string): string[] => asList(catalog.defaults[kind]?.goals);

/** Until the player has pressed something, a restart of a single run costs nothing. */
export const hasRecordToLose = ({ unranked, mode, recording }: Run): boolean =>
  !unranked && (!!mode.series || recording.script.some(({ command }) => !isSameCommand(command, AT_REST)));

export function resultOf({ world: { level, state, player }, isRetried }: Run): Result {
  const health = (100 * (player.health ?? 0)) / (player.tuning.health ?? 1);
  if (isRetried) return { health, score: 0 };
  const unseen = (level.par?.unseen && state.unseen) || undefined;
  return { seconds: seconds(state.tick), health, score: state.score, unseen };
}
