/** What the player has chosen. Each choice is read on its own, so that one damaged value doesn't reset the others. */
import { signal, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { LANGUAGES } from '../../sim/index.ts';
import { BRIGHTNESS, DEFAULT_VIEW_SETTINGS, QUALITIES } from '../../view/settings.ts';
import type { Store } from './store.ts';

export const TEXT_SIZES = [1, 1.25, 1.5] as const;
export const GAME_SPEEDS = [0.5, 0.75, 1] as const;
export const SNEAK_MODES = ['hold', 'toggle'] as const;
export const MOTIONS = ['auto', 'reduced', 'full'] as const;

const within = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));

/** `auto` follows the browser. */
export const settingsSchema = v.object({
  easier: v.optional(v.boolean(), false),
  speed: v.optional(v.picklist(GAME_SPEEDS), 1),
  hints: v.optional(v.boolean(), true),
  language: v.optional(v.picklist(['auto', ...LANGUAGES]), 'auto'),
  textSize: v.optional(v.picklist(TEXT_SIZES), 1),
  brightness: v.optional(within(BRIGHTNESS.least, BRIGHTNESS.most), DEFAULT_VIEW_SETTINGS.brightness),
  quality: v.optional(v.picklist(QUALITIES), DEFAULT_VIEW_SETTINGS.quality),
  motion: v.optional(v.picklist(MOTIONS), 'auto'),
  effects: v.optional(within(0, 1), 0.8),
  music: v.optional(within(0, 1), 0.6),
  sneak: v.optional(v.picklist(SNEAK_MODES), 'hold'),
  /** Action → key code. */
  keys: v.optional(v.record(v.string(), v.string()), {}),
});

export type SettingValues = v.InferOutput<typeof settingsSchema>;

export interface Settings {
  readonly chosen: ReadonlySignal<SettingValues>;
  /** With what another tab has chosen since this one opened. */
  stored(): SettingValues;
  /** Returns whether it could be stored. */
  choose(changes: Partial<SettingValues>): boolean;
}

/** Each change is merged into what is stored at that moment, since another tab may have changed other settings. */
export function createSettings(store: Store): Settings {
  const entries = (): object => store.read('settings', v.looseObject({})) ?? {};
  const isSound = (entry: [string, unknown]): boolean => v.is(settingsSchema, Object.fromEntries([entry]));
  const stored = (): SettingValues =>
    v.parse(settingsSchema, Object.fromEntries(Object.entries(entries()).filter(isSound)));
  const chosen = signal(stored());
  return {
    chosen,
    stored,
    choose(changes) {
      chosen.value = { ...chosen.value, ...changes };
      return store.write('settings', { ...entries(), ...changes });
    },
  };
}

/** A slower game shares Easier's records. */
export const countsAsEasier = ({ easier, speed }: SettingValues): boolean => easier || speed < 1;
