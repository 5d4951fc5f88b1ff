import type { Texts } from './texts.ts';

export const CHINESE: Texts = {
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
    settings: ['文件里的设置与现在的不同。要替换吗？', '替换设置'],
    draft: ['文件里有另一份编辑器草稿。要替换你的草稿吗？此操作无法撤销。', '替换草稿'],
    bot: ['文件里有另一个机器人。要替换你的代码吗？此操作无法撤销。', '替换代码'],
  },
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
  keysAreLost: '你自己设置的按键会被清除。',
  keysHelp: '选择一个动作，再按下新的按键。',
  listening: (action) => `请按下“${action}”的新按键，按 Esc 取消。`,
  bound: (action, key) => `“${action}”已改为 ${key}。`,
  refusals: {
    xray: (key) => `${key} 已被透视占用，请换一个键。`,
    reserved: (key) => `${key} 已被菜单或浏览器占用，请换一个键。`,
  },
};
