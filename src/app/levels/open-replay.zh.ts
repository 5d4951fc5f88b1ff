import type { REPLAY_MISTAKES } from '../../replay/replay-file.ts';

export const CHINESE: typeof REPLAY_MISTAKES = {
  tooLarge: (megabytes) => `回放文件超过了 ${megabytes} MB 的上限。`,
  tooLong: (hours) => `回放超过了 ${hours} 小时的上限。`,
  tooManyChanges: (limit) => `回放中的参数改动超过了 ${limit} 次的上限。`,
  notJson: '回放文件已损坏或不完整。请重新索取文件。',
  damaged: (place) => `回放文件在 ${place} 处已损坏。`,
  newer: '这个回放来自更新版本的 Fangfall。请更新游戏后再打开。',
  needsKind: (kind) => `这个回放需要 ${kind} 这种角色。请用添加它的模组启动 Fangfall：--mod FILE`,
};
