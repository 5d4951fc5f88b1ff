/** What the lab stores: the editor's draft and the finished lessons. The save file carries both. */
import * as v from 'valibot';
import type { Store } from './store.ts';

const words = v.pipe(v.array(v.string()), v.readonly());

const tuningSchema = v.object({
  tuning: v.record(v.string(), v.record(v.string(), v.union([v.number(), v.boolean(), v.string(), words]))),
  /** Each actor's id, with its goals. */
  goals: v.array(v.tuple([v.string(), words])),
});

/** What the user changed in X-ray during a playtest. */
export type PlaytestTuning = v.InferOutput<typeof tuningSchema>;

export const draftSchema = v.object({
  fileName: v.string(),
  /** The level file's text, which has its own `format`. */
  source: v.string(),
  /** An unedited built-in level or empty floor. Nothing is lost when it is replaced. */
  isTemplate: v.optional(v.boolean()),
  offeredTuning: v.optional(tuningSchema),
});

export type StoredDraft = v.InferOutput<typeof draftSchema>;

export const readDraft = (store: Store): StoredDraft | undefined => store.read('draft', draftSchema);

export const writeDraft = (store: Store, draft: StoredDraft): boolean => store.write('draft', draft);

export const lessonsSchema = v.object({ finished: v.array(v.string()) });

export const finishedLessons = (store: Store): string[] => store.read('lessons', lessonsSchema)?.finished ?? [];

export const finishLessons = (store: Store, ids: string[]): boolean =>
  store.write('lessons', { finished: [...new Set([...finishedLessons(store), ...ids])] });
