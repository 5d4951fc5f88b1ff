import type { Texts } from './dialog-texts.ts';

export const CHINESE: Texts = {
  share: {
    title: '分享',
    link: '链接',
    linkHolds: '用相同的种子和参数，从头开始本关。',
    copyLink: '复制链接',
    copied: '已复制。',
    notCopied: '浏览器不允许复制。请选中文字，手动复制。',
    export: '导出',
    exportLevel: '导出关卡及其参数',
    exportReplay: '导出回放',
    replayHolds: '回放把整局存成一个文件。把它拖进游戏即可观看，也可以用下面的命令重放。',
    command: '命令',
    copyCommand: '复制命令',
    hashAfter: (ticks) => `${ticks} 刻后的哈希值：`,
    firstHours: (hours) => `回放只包含本局的前 ${hours} 小时。`,
  },
  castle: {
    title: '随机城堡',
    theme: '主题',
    difficulty: '难度',
    play: '开始',
    generate: '生成一座城堡',
    themes: { courts: '庭院', heist: '潜入', keep: '要塞' },
    about: {
      courts: '绕过士兵和唤魔者，拿走所有水晶。',
      heist: '趁夜溜过卫兵，拿走所有水晶，再从出口脱身。',
      keep: '打败所有怪物，拿走所有水晶。',
    },
  },
  ending: {
    title: '全剧终',
    story: '唤魔者都被击败，水晶安全了。感谢游玩！',
    almost: '就快通关了',
    left: (count) => `你通过了最后一关。还有 ${count} 关没有通关纪录。`,
    medals: (earned, all) => `已获得 ${earned} 枚奖章，共 ${all} 枚`,
    bonus: (level) => `奖励关卡：${level}`,
    more: '“攀登”和“每日挑战”里，每次都有新的城堡。',
  },
};
