/** What the lab and the bot editor store: the draft, the finished lessons and the bot. The save file carries them all. */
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

/** In characters. */
export const MAX_BOT_LENGTH = 500_000;

export const botSchema = v.object({
  /** It is only ever text here. Nothing but the bot editor's own buttons runs it. */
  code: v.pipe(v.string(), v.maxLength(MAX_BOT_LENGTH)),
  /** The level or task that was last chosen. */
  target: v.string(),
  /** The unchanged starter bot. Nothing is lost when it is replaced. */
  isStarter: v.optional(v.boolean()),
});

type StoredBot = v.InferOutput<typeof botSchema>;

export const readBot = (store: Store): StoredBot | undefined => store.read('bot', botSchema);

export const writeBot = (store: Store, bot: StoredBot): boolean => store.write('bot', bot);
