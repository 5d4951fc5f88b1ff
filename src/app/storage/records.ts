/** Best results, and the medals that they earn. Each level has one record for each setting. A custom level is known by its contents. */
import * as v from 'valibot';
import { levelHashOf, type Par } from '../../sim/index.ts';
import { BUILT_IN } from '../levels/built-in-levels.ts';
import { CUSTOM, type OpenLevel } from '../levels/open-level.ts';
import type { Store } from './store.ts';

const figure = v.pipe(v.number(), v.finite(), v.minValue(0));

/** `health` is per cent of full health. A win after a retry has no `seconds`. `unseen` is left out unless it is earned. */
const resultSchema = v.object({
  seconds: v.optional(figure),
  health: figure,
  score: figure,
  unseen: v.optional(v.boolean()),
});

/** `score` is the best of any run; `wins` holds the best of each figure among the runs that were won. */
const recordSchema = v.object({ score: figure, wins: v.optional(resultSchema) });

export const bothRecordsSchema = v.object({ normal: v.optional(recordSchema), easier: v.optional(recordSchema) });

/** By id, with the latest first. A damaged entry costs only its own records. */
const customSchema = v.object({ levels: v.record(v.string(), v.fallback(bothRecordsSchema, {})) });

export type Result = v.InferOutput<typeof resultSchema>;
export type LevelRecord = v.InferOutput<typeof recordSchema>;
export type BothRecords = v.InferOutput<typeof bothRecordsSchema>;
export type Medal = keyof Result;

const MEDALS: readonly Medal[] = ['seconds', 'health', 'score', 'unseen'];

/** How many custom levels keep their records. They take about 70 kB, so they never crowd out a draft. */
export const MAX_CUSTOM_LEVELS = 500;

/** Each `levelId` is one that `recordIdOf` gives. */
export interface Records {
  of(levelId: string, easier: boolean): LevelRecord | undefined;
  enter(levelId: string, easier: boolean, result: Result, won: boolean): void;
  /** By id: the built-in levels', and then the custom levels', with the latest first. */
  all(): Record<string, BothRecords>;
  /**
   * Keeps the best of each figure, from these records and the stored ones. No stored level is dropped to make room.
   * Returns whether they could be stored.
   */
  merge(others: Record<string, BothRecords>): boolean;
  /** On either setting. */
  readonly isWon: (levelId: string) => boolean;
}

const isCustom = (levelId: string): boolean => levelId.startsWith(`${CUSTOM}:`);

/**
 * Each record of a built-in level has a key of its own, and the custom levels share one. A key is read again before it
 * is written, so two tabs never erase each other's records.
 */
export function createRecords(store: Store): Records {
  const settingOf = (easier: boolean): keyof BothRecords => (easier ? 'easier' : 'normal');
  const keyOf = (levelId: string, easier: boolean): string => `record:${levelId}:${settingOf(easier)}`;
  const custom = (): Record<string, BothRecords> => store.read('custom-records', customSchema)?.levels ?? {};
  const of: Records['of'] = (levelId, easier) =>
    isCustom(levelId) ? custom()[levelId]?.[settingOf(easier)] : store.read(keyOf(levelId, easier), recordSchema);

  function mergeBuiltIn(levelId: string, easier: boolean, record?: LevelRecord): boolean {
    return !record || store.write(keyOf(levelId, easier), bestRecord(record, of(levelId, easier)));
  }

  /** If there are too many levels, those at the end of `later` are dropped. */
  function mergeCustom(first: Record<string, BothRecords>, later: Record<string, BothRecords>): boolean {
    const ids = Object.keys({ ...first, ...later }).filter(isCustom);
    const levels = ids.slice(0, MAX_CUSTOM_LEVELS).map((id) => {
      const best = (setting: keyof BothRecords): LevelRecord | undefined => {
        const [a, b] = [first[id]?.[setting], later[id]?.[setting]];
        return a ? bestRecord(a, b) : b;
      };
      return [id, { normal: best('normal'), easier: best('easier') }] as const;
    });
    return store.write('custom-records', { levels: Object.fromEntries(levels) });
  }

  return {
    of,
    enter(levelId, easier, result, won) {
      const record = { score: result.score, wins: won ? result : undefined };
      if (!isCustom(levelId)) mergeBuiltIn(levelId, easier, record);
      else if (won || record.score > 0) mergeCustom({ [levelId]: { [settingOf(easier)]: record } }, custom());
    },
    all: () => ({
      ...Object.fromEntries(BUILT_IN.map((id) => [id, { normal: of(id, false), easier: of(id, true) }])),
      ...custom(),
    }),
    merge: (others) =>
      [
        ...BUILT_IN.flatMap((id) =>
          [false, true].map((easier) => mergeBuiltIn(id, easier, others[id]?.[settingOf(easier)])),
        ),
        mergeCustom(custom(), others),
      ].every(Boolean),
    isWon: (levelId) => [false, true].some((easier) => of(levelId, easier)?.wins),
  };
}

/** A built-in level's id, or else a hash of what the level file says. */
export const recordIdOf = ({ id, level, source }: OpenLevel): string =>
  id === CUSTOM ? `${CUSTOM}:${levelHashOf(level, source)}` : id;

const bestRecord = ({ score, wins }: LevelRecord, old?: LevelRecord): LevelRecord => ({
  score: Math.max(score, old?.score ?? 0),
  wins: wins ? bestOf(wins, old?.wins ?? wins) : old?.wins,
});

const bestOf = (a: Result, b: Result): Result => ({
  seconds: a.seconds === undefined ? b.seconds : Math.min(a.seconds, b.seconds ?? Infinity),
  health: Math.max(a.health, b.health),
  score: Math.max(a.score, b.score),
  unseen: a.unseen || b.unseen || undefined,
});

/** The medals that a level offers, each with what it asks and whether `win` has earned it. */
export function medalsFor(
  par: Par | undefined,
  win: Result | undefined,
): { medal: Medal; par: number; earned: boolean }[] {
  return MEDALS.flatMap((medal) => {
    if (par?.[medal] === undefined || par[medal] === false) return [];
    const [asked, reached] = [Number(par[medal]), Number(win?.[medal])];
    // Time is shown in whole seconds, so that is how it is judged. A figure that is missing is NaN, and earns nothing.
    const earned = medal === 'seconds' ? Math.floor(reached) <= asked : reached >= asked;
    return [{ medal, par: asked, earned }];
  });
}
