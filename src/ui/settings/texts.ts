import { translated } from '../../i18n/language.ts';
import type { SettingValues } from '../../app/storage/settings.ts';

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
    settings: 'The file has other settings. Replace yours?',
    draft: 'The file has another editor draft. Replace yours? This can’t be undone.',
  },
  replace: { settings: 'Replace settings', draft: 'Replace draft' },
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
  keysHelp: 'Choose an action, then press its new key.',
  listening: (action: string) => `Press the new key for ${action}, or Esc to keep the old one.`,
  bound: (action: string, key: string) => `${action} is now ${key}.`,
  refusals: {
    xray: (key: string) => `X-ray uses ${key}. Press another key.`,
    reserved: (key: string) => `The menus or the browser use ${key}. Press another key.`,
  },
};

const CHINESE: typeof ENGLISH = {
  game: '游戏',
  language: '语言',
  auto: '自动',
  speed: '游戏速度',
  slowerCounts: '放慢速度后，纪录按简单模式计算。',
  easierLater: '简单模式从下一局起生效。',
  hints: '显示提示',

  picture: '画面',
  textSize: '文字大小',
  brightness: '亮度',
  quality: '画质',
  qualities: { auto: '自动', low: '低', medium: '中', high: '高' },
  motion: '震动与闪光',
  motions: { auto: '自动', reduced: '关', full: '开' },

  sound: '声音',
  effects: '音效',
  music: '音乐',

  data: '你的数据',
  saveHelp: '浏览器可能会清除网站的数据。可以把纪录、攀登进度、课程进度、设置和草稿存成一个文件。',
  save: '保存到文件',
  load: '从文件读取',
  conflicts: {
    settings: '文件里的设置与现在的不同。要替换吗？',
    draft: '文件里有另一份编辑器草稿。要替换你的草稿吗？此操作无法撤销。',
  },
  replace: { settings: '替换设置', draft: '替换草稿' },
  keepMine: '保留我的',
  cancel: '取消',
  loaded: '已读取。每一关都保留了最好的成绩。',
  loadedForNow: '已读取，但浏览器无法全部保存。请留好这个文件。',
  notLoaded: (name, why) => `无法读取 ${name}，没有改动任何数据。${why}`,

  keys: '按键',
  sneak: '潜行方式',
  sneakModes: { hold: '按住', toggle: '切换' },
  ways: { up: '向上', left: '向左', down: '向下', right: '向右' },
  resetKeys: '恢复默认按键',
  keysHelp: '选择一个动作，再按下新的按键。',
  listening: (action) => `请按下“${action}”的新按键，按 Esc 取消。`,
  bound: (action, key) => `“${action}”已改为 ${key}。`,
  refusals: {
    xray: (key) => `${key} 已被透视占用，请换一个键。`,
    reserved: (key) => `${key} 已被菜单或浏览器占用，请换一个键。`,
  },
};

export const TEXTS = translated(ENGLISH, { zh: CHINESE });
