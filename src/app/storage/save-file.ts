/** All that the browser stores for a player, as one file: records, Climbs, finished lessons, settings and the editor's draft. */
import * as v from 'valibot';
import { climbSaveOf, climbSaveSchema, mergeClimbSave } from '../../climb/saved.ts';
import { isRecord, parseJson, quote, refuse } from '../../sim/index.ts';
import type { GameApp } from '../game.ts';
import { draftSchema, finishedLessons, finishLessons, lessonsSchema, readDraft, writeDraft } from './lab-storage.ts';
import { bothRecordsSchema } from './records.ts';
import { settingsSchema } from './settings.ts';
import type { Store } from './store.ts';
import { TEXTS } from '../texts.ts';

const FORMAT = 1;

const saveSchema = v.object({
  /** By level id. */
  records: v.record(v.string(), bothRecordsSchema),
  climbs: v.optional(climbSaveSchema),
  lessons: lessonsSchema,
  settings: v.record(v.string(), v.unknown()),
  draft: v.optional(draftSchema),
});

export type Save = v.InferOutput<typeof saveSchema>;

/** The parts that can't be merged, so that loading them would replace the player's own. */
export type Conflict = 'settings' | 'draft';

type PlayerData = Pick<GameApp, 'store' | 'records' | 'settings'>;

/** A level that was only opened in the editor, and never changed, is not the player's work. */
function draftIn(store: Store): Save['draft'] {
  const draft = readDraft(store);
  return draft?.isTemplate ? undefined : draft;
}

export function writeSave(game: PlayerData): string {
  const { store, records, settings } = game;
  const save: Save = {
    records: records.all(),
    climbs: climbSaveOf(store),
    lessons: { finished: finishedLessons(store) },
    settings: settings.chosen.value,
    draft: draftIn(store),
  };
  return `${JSON.stringify({ fangfall: 'save', format: FORMAT, ...save }, null, 2)}\n`;
}

/** Checks the whole file, so that loading can't stop halfway. Throws `BadInput`. */
export function readSave(text: string): Save {
  const file = parseJson(text, []);
  if (!isRecord(file) || file.fangfall !== 'save') return refuse('', TEXTS.notSaveFile);
  if (typeof file.format === 'number' && file.format > FORMAT) refuse('', TEXTS.newerSaveFile);
  const damaged = (place: string): never => refuse('', TEXTS.damagedSaveFile(quote(place)));
  if (file.format !== FORMAT) damaged('format');

  const result = v.safeParse(saveSchema, file);
  if (!result.success) return damaged(v.getDotPath(result.issues[0]) ?? '');
  const { settings, draft } = result.output;
  // The schema puts a default in place of a bad setting.
  for (const [key, value] of Object.entries(v.parse(settingsSchema, settings))) {
    if (key in settings && !isSame(settings[key], value)) damaged(`settings.${key}`);
  }
  if (draft && !holdsAnObject(draft.source)) damaged('draft.source');
  return result.output;
}

export function conflictsOf(save: Save, { store, settings }: PlayerData): Conflict[] {
  const draft = draftIn(store);
  return [
    ...(isSame(v.parse(settingsSchema, save.settings), settings.chosen.value) ? [] : (['settings'] as const)),
    ...(draft && save.draft && draft.source !== save.draft.source ? (['draft'] as const) : []),
  ];
}

/** Merges records, Climbs and lessons, and replaces only what the player has `agreed` to. Returns whether all was stored. */
export function loadSave(save: Save, game: PlayerData, agreed: readonly Conflict[]): boolean {
  const { store, records, settings } = game;
  const stored = [records.merge(save.records), finishLessons(store, save.lessons.finished)];
  if (save.climbs) stored.push(mergeClimbSave(store, save.climbs));
  const mayReplaceDraft = agreed.includes('draft') || !draftIn(store);
  if (save.draft && mayReplaceDraft) stored.push(writeDraft(store, save.draft));
  if (agreed.includes('settings')) settings.choose(v.parse(settingsSchema, save.settings));
  return stored.every(Boolean);
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function holdsAnObject(source: string): boolean {
  try {
    return isRecord(parseJson(source, []));
  } catch {
    return false;
  }
}
