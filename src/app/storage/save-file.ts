/** All that the browser stores for a player, as one file. To store something new, add a row to `STORES`. */
import * as v from 'valibot';
import { climbSaveOf, climbSaveSchema, mergeClimbSave } from '../../climb/saved.ts';
import { isRecord, mapValues, parseJson, quote, refuse } from '../../sim/index.ts';
import type { GameApp } from '../game.ts';
import { TEXTS } from '../texts.ts';
import {
  botSchema,
  readBot,
  writeBot,
  draftSchema,
  finishedLessons,
  finishLessons,
  lessonsSchema,
  readDraft,
  writeDraft,
} from './lab-storage.ts';
import { bothRecordsSchema } from './records.ts';
import { settingsSchema } from './settings.ts';

const FORMAT = 1;

type PlayerData = Pick<GameApp, 'store' | 'records' | 'settings'>;

interface Row<Value> {
  schema: v.GenericSchema<unknown, Value>;
  read(data: PlayerData): Value | undefined;
  /** Merges the file's value into the stored one, or replaces that. Returns whether all could be stored. */
  load(value: Value, data: PlayerData): boolean;
  /** For what can't be merged. If this differs between the two, the player is asked. */
  essence?(value: Value): unknown;
}

const row = <Value>(fields: Row<Value>): Row<unknown> => fields;

/** By their keys in the file. */
const STORES = {
  records: row({
    schema: v.record(v.string(), bothRecordsSchema),
    read: ({ records }) => records.all(),
    load: (others, { records }) => records.merge(others),
  }),
  climbs: row({
    schema: climbSaveSchema,
    read: ({ store }) => climbSaveOf(store),
    load: (climbs, { store }) => mergeClimbSave(store, climbs),
  }),
  lessons: row({
    schema: lessonsSchema,
    read: ({ store }) => ({ finished: finishedLessons(store) }),
    load: ({ finished }, { store }) => finishLessons(store, finished),
  }),
  settings: row({
    schema: settingsSchema,
    read: ({ settings }) => settings.stored(),
    load: (values, { settings }) => settings.choose(values),
    essence: (values) => JSON.stringify(values),
  }),
  draft: row({
    schema: v.object({ ...draftSchema.entries, source: v.pipe(v.string(), v.check(holdsAnObject)) }),
    // A level that was only opened in the editor, and never changed, is not the player's work.
    read({ store }) {
      const draft = readDraft(store);
      return draft?.isTemplate ? undefined : draft;
    },
    load: (draft, { store }) => writeDraft(store, draft),
    essence: ({ source }) => source,
  }),
  bot: row({
    schema: botSchema,
    read({ store }) {
      const bot = readBot(store);
      return bot?.isStarter ? undefined : bot;
    },
    load: (bot, { store }) => writeBot(store, bot),
    essence: ({ code }) => code,
  }),
};

export type StoreName = keyof typeof STORES;
export type Save = Partial<Record<StoreName, unknown>>;

const namesIn = (save: Save): StoreName[] => (Object.keys(STORES) as StoreName[]).filter((name) => save[name]);

export const writeSave = (data: PlayerData): string =>
  `${JSON.stringify({ fangfall: 'save', format: FORMAT, ...mapValues(STORES, (each) => each.read(data)) }, null, 2)}\n`;

/** Checks the whole file, so that loading can't stop halfway. Throws `BadInput`. */
export function readSave(text: string): Save {
  const file = parseJson(text, []);
  if (!isRecord(file) || file.fangfall !== 'save') return refuse('', TEXTS.notSaveFile);
  if (typeof file.format === 'number' && file.format > FORMAT) refuse('', TEXTS.newerSaveFile);
  const damaged = (place: string): never => refuse('', TEXTS.damagedSaveFile(quote(place)));
  if (file.format !== FORMAT) damaged('format');
  const { success, output, issues } = v.safeParse(
    v.object(mapValues(STORES, ({ schema }) => v.optional(schema))),
    file,
  );
  return success ? output : damaged(v.getDotPath(issues[0]) ?? '');
}

/** The stores in which loading would replace something of the player's own. */
export const conflictsOf = (save: Save, data: PlayerData): StoreName[] =>
  namesIn(save).filter((name) => {
    const own = STORES[name].read(data);
    return own && STORES[name].essence?.(own) !== STORES[name].essence?.(save[name]);
  });

/** Replaces only what the player has `agreed` to. Returns whether all was stored. */
export function loadSave(save: Save, data: PlayerData, agreed: readonly StoreName[]): boolean {
  const kept = conflictsOf(save, data).filter((name) => !agreed.includes(name));
  return namesIn(save)
    .map((name) => kept.includes(name) || STORES[name].load(save[name], data))
    .every(Boolean);
}

function holdsAnObject(source: string): boolean {
  try {
    return isRecord(parseJson(source, []));
  } catch {
    return false;
  }
}
