/** What a level says to the player. The simulation carries these for the interface and never reads them. */
import * as v from 'valibot';
import { amount, flag, list, record, text, whole, word } from './fields.ts';

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The moments at which a hint can appear. */
const CUES = [
  'start',
  'chased',
  'escaped',
  'furious',
  'fangs',
  'summon',
  'wololo',
  'aimed-at',
  'targeted',
  'hurt',
  'buffed',
  'next-stage',
  'noticed',
  'heard',
  'hunted',
  'hunt-over',
  'thrown',
  'no-pebbles',
  'hidden',
  'lamp-out',
  'relighting',
  'shut',
  'exit-open',
  'grabbing',
  'charged',
  'no-charges',
  'cast-target',
  'cracked',
  'pinned',
  'bitten',
  'fell',
  'enter',
] as const;

export const hintSchema = record({ when: word(CUES, 'a moment for a hint'), zone: v.optional(text), text });

/** What a win must reach for each medal. */
export const parSchema = record({
  seconds: v.optional(amount(0, 86_400)),
  /** Per cent of full health, so that it means the same on the easier setting. */
  health: v.optional(amount(0, 100)),
  score: v.optional(whole(0, 1_000_000)),
  /** Nobody may have given chase. */
  unseen: v.optional(flag),
});

const translation = v.optional(
  record({
    name: v.optional(text),
    goal: v.optional(text),
    hints: v.optional(list(hintSchema)),
    zones: v.optional(list(record({ id: text, name: text }))),
  }),
);

export const translationsSchema = record({ en: translation, zh: translation } satisfies Record<Language, unknown>);

export type Translations = v.InferOutput<typeof translationsSchema>;
export type Hint = v.InferOutput<typeof hintSchema>;
export type Cue = Hint['when'];
export type Par = v.InferOutput<typeof parSchema>;
