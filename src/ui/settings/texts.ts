import { translated } from '../../i18n/language.ts';
import type { StoreName } from '../../app/storage/save-file.ts';
import type { SettingValues } from '../../app/storage/settings.ts';
import { CHINESE } from './texts.zh.ts';

const ENGLISH = {
  game: 'Game',
  language: 'Language',
  auto: 'Auto',
  speed: 'Game speed',
  slowerCounts: 'A slower game counts as Easier in the records.',
  easierLater: 'Easier applies from the next run.',
  hints: 'Show hints',

  picture: 'Picture',
  textSize: 'Text size',
  brightness: 'Brightness',
  quality: 'Quality',
  qualities: { auto: 'Auto', low: 'Low', medium: 'Medium', high: 'High' } satisfies Record<
    SettingValues['quality'],
    string
  >,
  motion: 'Shake and flashes',
  motions: { auto: 'Auto', reduced: 'Off', full: 'On' } satisfies Record<SettingValues['motion'], string>,

  sound: 'Sound',
  effects: 'Effects',
  music: 'Music',

  data: 'Your data',
  saveHelp:
    'A browser can erase what a site stores. Keep your records, Climbs, lessons, settings and draft in one file.',
  save: 'Save to a file',
  load: 'Load from a file',
  conflicts: {
    settings: ['The file has other settings. Replace yours?', 'Replace settings'],
    draft: ['The file has another editor draft. Replace yours? This can’t be undone.', 'Replace draft'],
    bot: ['The file has another bot. Replace your code? This can’t be undone.', 'Replace code'],
  } as Partial<Record<StoreName, [question: string, button: string]>>,
  keepMine: 'Keep mine',
  cancel: 'Cancel',
  loaded: 'Loaded. Each level keeps its best results.',
  loadedForNow: 'Loaded, but this browser could not store it all. Keep the file.',
  notLoaded: (name: string, why: string) => `${name} can’t be loaded, and nothing was changed. ${why}`,

  keys: 'Keys',
  sneak: 'Sneaking',
  sneakModes: { hold: 'Hold', toggle: 'Toggle' },
  ways: { up: 'Up', left: 'Left', down: 'Down', right: 'Right' },
  resetKeys: 'Reset keys',
  keysAreLost: 'The keys that you chose will be forgotten.',
  keysHelp: 'Choose an action, then press its new key.',
  listening: (action: string) => `Press the new key for ${action}, or Esc to keep the old one.`,
  bound: (action: string, key: string) => `${action} is now ${key}.`,
  refusals: {
    xray: (key: string) => `X-ray uses ${key}. Press another key.`,
    reserved: (key: string) => `The menus or the browser use ${key}. Press another key.`,
  },
};

export type Texts = typeof ENGLISH;

export const TEXTS = translated(ENGLISH, { zh: CHINESE });
