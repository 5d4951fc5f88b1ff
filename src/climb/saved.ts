/** What is stored of Climbs: the last one of each mode, the best scores, and each day's result. */
import * as v from 'valibot';
import { THEMES } from '../generate/castle-id.ts';
import type { TuningRow } from '../sim/index.ts';

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const dateSchema = v.pipe(v.string(), v.isoDate());

/** The points are stored with their counts, since a later version may score differently. `par` is in seconds. */
const tallySchema = v.array(v.object({ name: v.string(), count: whole, points: whole, par: v.optional(v.number()) }));
const resultSchema = v.object({ isWon: v.boolean(), losses: whole, tally: tallySchema });
const tuningSchema: v.GenericSchema<TuningRow> = v.record(v.string(), v.union([v.number(), v.boolean()]));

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
  /** True on Easier, and once any of it was played at a slower speed. */
  countsAsEasier: v.boolean(),
  /** Why it stopped counting, and in which castle, from 1. */
  unranked: v.optional(v.object({ reason: v.string(), castle: whole })),
  /** `source` is the level file's text. */
  castles: v.array(v.object({ theme: v.picklist(THEMES), difficulty: whole, seed: whole, source: v.string() })),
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
  /** A run of the current castle that was left midway: its input script, its length in ticks, and how it stood then. */
  attempt: v.optional(v.object({ script: v.string(), end: whole, fingerprint: v.string() })),
});

/** How a Climb went, in short. */
const outlineSchema = v.object({
  ...v.pick(climbSchema, ['id', 'revision', 'versions', 'countsAsEasier']).entries,
  score: whole,
  /** For each castle: won at the first try, won after a loss, lost, or not reached. */
  marks: v.array(v.picklist(['won', 'retried', 'lost', 'ahead'])),
});

const bestSchema = v.object({ normal: v.optional(outlineSchema), easier: v.optional(outlineSchema) });

/** The part of a save file that is about Climbs. */
export const climbSaveSchema = v.object({
  best: bestSchema,
  days: v.record(dateSchema, outlineSchema),
  climb: v.optional(climbSchema),
  daily: v.optional(climbSchema),
});

export type Climb = v.InferOutput<typeof climbSchema>;
export type CastleResult = v.InferOutput<typeof resultSchema>;
export type Tally = v.InferOutput<typeof tallySchema>;
export type Outline = v.InferOutput<typeof outlineSchema>;
export type ClimbSave = v.InferOutput<typeof climbSaveSchema>;

const MODES = ['climb', 'daily'] as const;
type Mode = (typeof MODES)[number];

/** The browser's storage, which gives each value its format number. */
interface Store {
  read<T>(key: string, schema: v.GenericSchema<unknown, T>): T | undefined;
  write(key: string, value: object): boolean;
}

export const modeOf = ({ date }: Climb): Mode => (date === undefined ? 'climb' : 'daily');

export const storedClimb = (store: Store, mode: Mode): Climb | undefined => store.read(`climb:${mode}`, climbSchema);

export const bestOf = (store: Store): ClimbSave['best'] => store.read('climb:best', bestSchema) ?? {};

/** By date. One damaged day doesn't take the others with it. */
export function daysOf(store: Store): ClimbSave['days'] {
  const stored = store.read('climb:days', v.object({ days: v.record(v.string(), v.unknown()) }))?.days ?? {};
  const isDay = (entry: [string, unknown]): entry is [string, Outline] =>
    v.is(v.tuple([dateSchema, outlineSchema]), entry);
  return Object.fromEntries(Object.entries(stored).filter(isDay));
}

export const pointsOf = (tally: Tally): number => tally.reduce((sum, { points }) => sum + points, 0);

export function outlineOf({ id, revision, versions, countsAsEasier, castles, results }: Climb): Outline {
  const score = pointsOf(results.flatMap(({ tally }) => tally));
  const marks = castles.map((_, index) => {
    const result = results[index];
    return !result ? 'ahead' : !result.isWon ? 'lost' : result.losses > 0 ? 'retried' : 'won';
  });
  return { id, revision, versions, countsAsEasier, score, marks };
}

type Revised = Pick<Climb, 'id' | 'revision'>;

/** Whether `next` is `old` after more play, or there is no `old`. */
const continues = (next: Revised, old: Revised | undefined): boolean =>
  !old || (next.id === old.id && next.revision > old.revision);

// Each of these reads again just before it writes, so two tabs never erase each other's.

function enterBest(store: Store, outline: Outline): boolean {
  const [best, setting] = [bestOf(store), outline.countsAsEasier ? 'easier' : 'normal'] as const;
  return outline.score <= (best[setting]?.score ?? 0) || store.write('climb:best', { ...best, [setting]: outline });
}

/** A date keeps the first Climb that was entered for it. */
function enterDays(store: Store, entered: ClimbSave['days']): boolean {
  const days = daysOf(store);
  const newer = Object.entries(entered).filter(([date, outline]) => continues(outline, days[date]));
  return newer.length === 0 || store.write('climb:days', { days: { ...days, ...Object.fromEntries(newer) } });
}

/** A score counts at once, so that it is kept however the Climb is left. Returns whether all could be stored. */
export function storeClimb(store: Store, climb: Climb): boolean {
  const outline = outlineOf(climb);
  const isRanked = !climb.unranked && !climb.isPractice;
  return [
    store.write(`climb:${modeOf(climb)}`, climb),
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
  for (const climb of MODES.flatMap((mode) => save[mode] ?? [])) {
    const own = storedClimb(store, modeOf(climb));
    if (!continues(climb, own) && (own?.stage !== 'over' || own.id === climb.id || climb.stage === 'over')) continue;
    const day = daysOf(store)[climb.date ?? ''];
    const isPractice = climb.isPractice || (!!day && (day.id !== climb.id || day.revision > climb.revision));
    stored.push(store.write(`climb:${modeOf(climb)}`, { ...climb, isPractice }));
  }
  return stored.every(Boolean);
}
