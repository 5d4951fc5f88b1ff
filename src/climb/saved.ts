/** What is stored of Climbs: the last one of each mode, the best scores, and each day's result. */
import * as v from 'valibot';
import { MAX_DIFFICULTY, THEMES, TWIST_NAMES } from '../generate/castle-id.ts';
import { MAX_TICKS } from '../replay/recording.ts';
import type { TuningRow } from '../sim/index.ts';

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const dateSchema = v.pipe(v.string(), v.isoDate());

/** The points are stored with their counts, since a later version may score differently. `par` is in seconds. */
const tallySchema = v.array(v.object({ name: v.string(), count: whole, points: whole, par: v.optional(v.number()) }));
const resultSchema = v.object({ isWon: v.boolean(), losses: whole, tally: tallySchema });
const tuningSchema: v.GenericSchema<TuningRow> = v.record(v.string(), v.union([v.number(), v.boolean()]));

const castleSchema = v.object({
  theme: v.picklist([...THEMES, 'tower']),
  twist: v.optional(v.picklist(TWIST_NAMES)),
  difficulty: v.pipe(whole, v.minValue(1), v.maxValue(MAX_DIFFICULTY)),
  seed: whole,
  /** The level file's text. Empty if it is not needed yet or any longer, or didn't fit. */
  source: v.string(),
});

/** A run that was left midway: its input script, the tick at which it was left, and how it stood then. */
const attemptSchema = v.object({
  script: v.string(),
  end: v.pipe(whole, v.maxValue(MAX_TICKS)),
  fingerprint: v.string(),
  health: whole,
  tally: tallySchema,
});

const climbSchema = v.object({
  /** Tells this Climb from another with the same seed. */
  id: v.string(),
  /** Rises with each write. */
  revision: whole,
  seed: whole,
  /** Only a Daily has one. */
  date: v.optional(dateSchema),
  /** A Daily whose date had a result already. */
  isPractice: v.boolean(),
  /** Of the game, in the order in which they were played. */
  versions: v.array(v.string()),
  easier: v.boolean(),
  /** A Climb that began under 0.2.0 lacks this, and keeps that release's rules: one door, and no tower. */
  hasFangs: v.optional(v.boolean()),
  /** True on Easier, and once any of it was played at a slower speed. */
  countsAsEasier: v.boolean(),
  /** Why it stopped counting, and in which castle, from 1. */
  unranked: v.optional(v.object({ reason: v.string(), castle: whole })),
  /** Until a door is chosen, the castle behind the first one holds its place. */
  castles: v.array(castleSchema),
  /** One for each castle that has been left. */
  results: v.array(resultSchema),
  stage: v.picklist(['castle', 'boon', 'over']),
  /** In the current castle. */
  losses: whole,
  /** At the start of the current attempt. */
  health: whole,
  fullHealth: v.pipe(whole, v.minValue(1)),
  /** In the order in which they were taken, and what they did to the hero's tunables. */
  boons: v.array(v.string()),
  tuning: tuningSchema,
  /** In the current castle. If it is damaged, only that attempt starts again. */
  attempt: v.fallback(v.optional(attemptSchema), undefined),
});

/** How a Climb went, in short. */
const outlineSchema = v.object({
  ...v.pick(climbSchema, ['id', 'revision', 'versions', 'hasFangs', 'countsAsEasier']).entries,
  score: whole,
  /** For each castle: won at the first try, won after a loss, lost, or not reached. */
  marks: v.array(v.picklist(['won', 'retried', 'lost', 'ahead'])),
});

/** `normal` and `easier` are from 0.2.0, whose scores can't be compared with later ones. */
const bestSchema = v.partial(
  v.object({ normal: outlineSchema, easier: outlineSchema, fangs: outlineSchema, easierFangs: outlineSchema }),
);

/** The part of a save file that is about Climbs. */
export const climbSaveSchema = v.object({
  best: bestSchema,
  days: v.record(dateSchema, outlineSchema),
  climb: v.optional(climbSchema),
  daily: v.optional(climbSchema),
});

export type Climb = v.InferOutput<typeof climbSchema>;
export type Castle = v.InferOutput<typeof castleSchema>;
export type CastleResult = v.InferOutput<typeof resultSchema>;
export type Tally = v.InferOutput<typeof tallySchema>;
export type Outline = v.InferOutput<typeof outlineSchema>;
export type ClimbSave = v.InferOutput<typeof climbSaveSchema>;

const MODES = ['climb', 'daily'] as const;
export type ClimbMode = (typeof MODES)[number];

/** The browser's storage, which gives each value its format number. */
export interface Store {
  read<T>(key: string, schema: v.GenericSchema<unknown, T>): T | undefined;
  write(key: string, value: object): boolean;
}

export const modeOf = ({ date }: Climb): ClimbMode => (date === undefined ? 'climb' : 'daily');

export function storedClimb(store: Store, mode: ClimbMode): Climb | undefined {
  const climb = store.read(`climb:${mode}`, climbSchema);
  return climb && modeOf(climb) === mode ? climb : undefined;
}

/** Leaves out the level files of its first `count` castles, which are nearly all of its size. */
export const withoutSources = (climb: Climb, count: number): Climb => ({
  ...climb,
  castles: climb.castles.map((castle, index) => (index < count ? { ...castle, source: '' } : castle)),
});

/** In storage that is nearly full, the castles' seeds have to do. */
const writeClimb = (store: Store, climb: Climb): boolean =>
  [climb, withoutSources(climb, Infinity)].some((value) => store.write(`climb:${modeOf(climb)}`, value));

export const bestOf = (store: Store): ClimbSave['best'] => store.read('climb:best', bestSchema) ?? {};

type Rules = Pick<Outline, 'hasFangs' | 'countsAsEasier'>;

const bestKeyOf = ({ hasFangs, countsAsEasier }: Rules): keyof ClimbSave['best'] =>
  hasFangs ? (countsAsEasier ? 'easierFangs' : 'fangs') : countsAsEasier ? 'easier' : 'normal';

export const bestUnder = (store: Store, rules: Rules): Outline | undefined => bestOf(store)[bestKeyOf(rules)];

/** By date. One damaged day doesn't take the others with it. */
export function daysOf(store: Store): ClimbSave['days'] {
  const stored = store.read('climb:days', v.object({ days: v.record(v.string(), v.unknown()) }))?.days ?? {};
  const isDay = (entry: [string, unknown]): entry is [string, Outline] =>
    v.is(v.tuple([dateSchema, outlineSchema]), entry);
  return Object.fromEntries(Object.entries(stored).filter(isDay));
}

export const pointsOf = (tally: Tally): number => tally.reduce((sum, { points }) => sum + points, 0);

export function outlineOf({ id, revision, versions, hasFangs, countsAsEasier, castles, results }: Climb): Outline {
  const score = pointsOf(results.flatMap(({ tally }) => tally));
  const marks = castles.map((_, index) => {
    const result = results[index];
    return !result ? 'ahead' : !result.isWon ? 'lost' : result.losses > 0 ? 'retried' : 'won';
  });
  return { id, revision, versions, hasFangs, countsAsEasier, score, marks };
}

/** With what has happened in an attempt that was left midway. */
export const standingOf = (climb: Climb): { health: number; score: number } => ({
  health: climb.attempt?.health ?? climb.health,
  score: outlineOf(climb).score + pointsOf(climb.attempt?.tally ?? []),
});

const playedOf = ({ marks }: Outline): Outline['marks'] => marks.filter((mark) => mark !== 'ahead');

/**
 * Whether `next` is `old`, as it was or after more play. Revisions alone can't tell, since a save file lets one Climb
 * go on in two browsers.
 */
function continues(next: Outline, old: Outline): boolean {
  const [before, after] = [playedOf(old), playedOf(next)];
  if (next.id !== old.id || before.some((mark, index) => mark !== after[index])) return false;
  return after.length > before.length
    ? next.score >= old.score
    : next.score === old.score && next.revision >= old.revision;
}

// Each of these reads again just before it writes, so two tabs never erase each other's.

function enterBest(store: Store, outline: Outline): boolean {
  const [best, setting] = [bestOf(store), bestKeyOf(outline)];
  return outline.score <= (best[setting]?.score ?? 0) || store.write('climb:best', { ...best, [setting]: outline });
}

/** A date keeps the first Climb that was entered for it. */
function enterDays(store: Store, entered: ClimbSave['days']): boolean {
  const days = daysOf(store);
  const newer = Object.entries(entered).filter(([date, outline]) => !days[date] || continues(outline, days[date]));
  return newer.length === 0 || store.write('climb:days', { days: { ...days, ...Object.fromEntries(newer) } });
}

/** A score counts at once, so that it is kept however the Climb is left. Returns whether all could be stored. */
export function storeClimb(store: Store, climb: Climb): boolean {
  const outline = outlineOf(climb);
  const isRanked = !climb.unranked && !climb.isPractice;
  return [
    writeClimb(store, climb),
    !isRanked || enterBest(store, outline),
    !isRanked || climb.date === undefined || enterDays(store, { [climb.date]: outline }),
  ].every(Boolean);
}

export const climbSaveOf = (store: Store): ClimbSave => ({
  best: bestOf(store),
  days: daysOf(store),
  climb: storedClimb(store, 'climb'),
  daily: storedClimb(store, 'daily'),
});

/** It never replaces a Climb that is under way, except by a later state of itself. Returns whether all was stored. */
export function mergeClimbSave(store: Store, save: ClimbSave): boolean {
  const stored = [
    enterDays(store, save.days),
    ...Object.values(save.best).map((best) => !best || enterBest(store, best)),
  ];
  for (const mode of MODES) {
    const [own, given] = [storedClimb(store, mode), save[mode]];
    const climb = given && modeOf(given) === mode && (!own || replaces(given, own)) ? given : own;
    if (!climb) continue;
    const day = daysOf(store)[climb.date ?? ''];
    const isPractice = climb.isPractice || (!!day && !continues(outlineOf(climb), day));
    // A new revision tells a tab that has this Climb open.
    if (isPractice !== climb.isPractice)
      stored.push(writeClimb(store, { ...climb, isPractice, revision: climb.revision + 1 }));
    else if (climb !== own) stored.push(writeClimb(store, climb));
  }
  return stored.every(Boolean);
}

const replaces = (given: Climb, own: Climb): boolean =>
  given.id === own.id ? continues(outlineOf(given), outlineOf(own)) : own.stage === 'over' && given.stage !== 'over';
