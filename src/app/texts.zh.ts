import type { Texts } from './texts.ts';

export const CHINESE: Texts = {
  badSeed: (most, found) => `应为 0 到 ${most} 之间的整数，实际是 ${found}`,
  linkDamaged: '链接里的关卡已损坏或不完整。请重新索取链接，并完整复制。',
  linkTooLong: (most) => `链接超过了 ${most.toLocaleString('zh')} 个字符的上限。`,
  linkedLevelTooLarge: '链接里的关卡超过了 8 MB 的上限。',
  tooLargeToLink: '关卡太大，放不进链接。请导出后发送文件。',
  notSaveFile: '这不是 Fangfall 的存档文件。',
  newerSaveFile: '这个存档来自更新版本的 Fangfall。请刷新页面以更新游戏。',
  damagedSaveFile: (place) => `存档文件在 ${place} 处已损坏。`,
  unnamed: '自制关卡',

  recordAtStake: '这样做后，本局不计入纪录。',
  seriesAtStake: '这样做后，这座及之后的城堡都不计入成绩。',
  helps: { tuned: '修改参数', assisted: '开启自动战斗', slowed: '放慢时间', rewound: '回溯时间' },
};
