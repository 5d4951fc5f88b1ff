import type { Texts } from './read-file.ts';

export const CHINESE: Texts = {
  notText: '这不是 UTF-8 文本。如果它是文本文件，请改用 UTF-8 编码重新保存。',
  tooLarge: (megabytes) => `回放文件超过了 ${megabytes} MB 的上限。`,
  tooLong: (hours) => `回放超过了 ${hours} 小时的上限。`,
  tooManyChanges: (limit) => `回放中的参数改动超过了 ${limit} 次的上限。`,
  notJson: '回放文件已损坏或不完整。请重新索取文件。',
  damaged: (place) => `回放文件在 ${place} 处已损坏。`,
  newer: '这个回放来自更新版本的 Fangfall。请更新游戏后再打开。',
  needsKind: (kind) => `这个回放需要 ${kind} 这种角色。请用添加它的模组启动 Fangfall：--mod FILE`,
  unreadable: '无法读取这个文件。它是不是文件夹？',
  misplaced: {
    replay: '这是回放文件。把它拖进游戏即可观看。',
    cutReplay: '这只是回放文件的一部分。请重新索取文件。',
    save: '这是存档文件。请在“设置”里读取。',
    script: '这是输入脚本，要用 fangfall 命令运行：fangfall sim LEVEL --input FILE',
    output: '这是 fangfall sim 的输出。想得到那一局的回放，请加上 --record FILE。',
    code: '这是程序，比如机器人或模组。页面不会运行拖入的文件。请用 fangfall 命令加上 --bot FILE 或 --mod FILE 启动。',
  },
};
