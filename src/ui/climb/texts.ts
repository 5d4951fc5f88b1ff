import type { BoonName } from '../../climb/boons.ts';
import { HEALTH, MAX_ESCAPES, POINTS } from '../../climb/climb.ts';
import { translated } from '../../i18n/language.ts';

type BoonTexts = Record<BoonName, [name: string, effect: (figure: number) => string]>;

/** By the names that a stored Climb has. One from another version may have others. */
type Names = Partial<Record<string, string>>;

const ENGLISH = {
  titles: { climb: 'The Climb', daily: 'The Daily' },
  about: {
    climb: 'Nine new castles, each harder than the last. Choose a boon after each.',
    daily: 'Today’s nine castles, the same for everyone. Your first try counts.',
  },
  healthRule: `Health carries over. Being caught costs ${HEALTH.lossCosts}, a win gives ${HEALTH.winGives} back, and at 0 it is over.`,
  scoreRule: 'Score for crystals, speed, and either staying unseen or escaping soldiers.',
  start: 'Start',
  startToday: 'Start today’s Daily',
  instead: 'End it, and start today’s',
  continue: 'Continue',
  again: 'Climb again',
  practise: 'Practise',
  practice: 'Practice: only the first try of the day counts.',
  tomorrow: 'Nine new castles come tomorrow.',
  easierWaits: 'Your change to Easier applies after these castles.',
  giveUp: 'Give up',
  reallyGiveUp: 'Press again to give up',
  tryAgain: 'Try again',
  seeScore: 'See your score',
  lost: (health: number, left: number) => `That cost ${health} health. You have ${left} left.`,
  noHealth: 'Your health is gone.',
  cleared: 'Castle won',
  next: (theme: string, difficulty: number) => `Next: ${theme}, difficulty ${difficulty}`,
  chooseBoon: 'Choose a boon',
  notNext: (theme: string) => `Little use in the ${theme}`,
  boonsTaken: 'Your boons:',
  top: 'You have won every castle!',
  ended: (won: number, count: number) => `You won ${won} of ${count} castles.`,
  newBest: 'Your best so far!',
  result: 'Result',
  copyResult: 'Copy result',
  history: 'Your Dailies',
  stillCounts: (castle: number) => `What you scored before castle ${castle} still counts.`,
  countsAsEasier: 'It counts as Easier, which keeps its own best.',
  otherTab: 'This went on in another tab. Here is where it stands now.',
  notStored: 'The browser would not store this, so it will be lost when the page closes.',
  marks: { won: 'won', retried: 'won after a loss', lost: 'lost', ahead: 'not played' },

  rows: {
    crystals: 'Crystals',
    escapes: 'Escapes',
    unseen: 'Unseen',
    unhurt: 'Unhurt',
    seconds: 'Speed',
    health: 'Health left',
  } as Names,
  rowRules: {
    crystals: `${POINTS.crystal} each`,
    escapes: `${POINTS.escape} each, up to ${MAX_ESCAPES}`,
    unseen: `${POINTS.clean} on a first try`,
    unhurt: `${POINTS.clean} on a first try`,
    health: `${POINTS.health} each`,
  } as Names,
  underPar: (par: string) => `seconds under ${par}`,

  boons: {
    'long-dash': ['Long dash', (metres) => `Your dash goes ${metres} m, not 2.4 m.`],
    'silent-feet': [
      'Silent feet',
      (percent) => `You move without a sound, and soldiers’ rings are ${percent}% smaller.`,
    ],
    decoy: ['Decoy', (time) => `A dash leaves a copy of you. Enemies go for it for ${time} s.`],
    'chain-bolt': [
      'Chain bolt',
      (count) => `Bolts jump on to ${count} more ${count > 1 ? 'monsters or lamps' : 'monster or lamp'}.`,
    ],
    'frost-bolt': ['Frost bolt', (time) => `Bolts slow enemies for ${time} s, even soldiers and guards who chase you.`],
    shield: [
      'Shield',
      (count) => `Saves you from ${count} ${count > 1 ? 'hits or catches' : 'hit or catch'} in every castle.`,
    ],
    'long-reach': ['Long reach', (metres) => `Take crystals and loot from ${metres} m away.`],
    'crystal-rush': ['Crystal rush', (time) => `Each crystal makes you faster and stronger for ${time} s.`],
    'healing-crystals': ['Healing crystals', (health) => `Each crystal gives back ${health} health.`],
  } satisfies BoonTexts as BoonTexts,
};

const CHINESE: typeof ENGLISH = {
  titles: { climb: '攀登', daily: '每日挑战' },
  about: {
    climb: '九座全新的城堡，一座比一座难。每过一座，选一项祝福。',
    daily: '今天的九座城堡，人人相同。只有第一次挑战计入成绩。',
  },
  healthRule: `生命值一路沿用。被抓一次扣 ${HEALTH.lossCosts}，过一座城堡回 ${HEALTH.winGives}，归零即结束。`,
  scoreRule: '拿水晶、跑得快都能得分；不被发现，或甩掉士兵，也能得分。',
  start: '开始',
  startToday: '开始今天的挑战',
  instead: '结束它，开始今天的',
  continue: '继续',
  again: '再攀一次',
  practise: '练习',
  practice: '练习：每天只有第一次挑战计入成绩。',
  tomorrow: '明天会有九座新城堡。',
  easierWaits: '对简单模式的更改，要到这九座城堡结束后才生效。',
  giveUp: '放弃',
  reallyGiveUp: '再按一次即放弃',
  tryAgain: '再试一次',
  seeScore: '查看得分',
  lost: (health, left) => `损失了 ${health} 点生命值，还剩 ${left} 点。`,
  noHealth: '生命值耗尽了。',
  cleared: '攻下一座城堡',
  next: (theme, difficulty) => `下一座：${theme}，难度 ${difficulty}`,
  chooseBoon: '选一项祝福',
  notNext: (theme) => `在${theme}用处不大`,
  boonsTaken: '已有祝福：',
  top: '你通过了所有城堡！',
  ended: (won, count) => `${count} 座城堡，你通过了 ${won} 座。`,
  newBest: '你的最佳成绩！',
  result: '成绩',
  copyResult: '复制成绩',
  history: '历次每日挑战',
  stillCounts: (castle) => `第 ${castle} 座城堡之前的得分仍然有效。`,
  countsAsEasier: '本次按简单模式计，最佳成绩单独记录。',
  otherTab: '另一个标签页已经接着玩了。这里是最新的进度。',
  notStored: '浏览器不允许保存，关闭页面后进度会丢失。',
  marks: { won: '通过', retried: '重试后通过', lost: '失败', ahead: '还没玩' },

  rows: {
    crystals: '水晶',
    escapes: '甩掉',
    unseen: '未被发现',
    unhurt: '未受伤',
    seconds: '速度',
    health: '剩余生命',
  },
  rowRules: {
    crystals: `每颗 ${POINTS.crystal}`,
    escapes: `每次 ${POINTS.escape}，限 ${MAX_ESCAPES} 次`,
    unseen: `一次过关得 ${POINTS.clean}`,
    unhurt: `一次过关得 ${POINTS.clean}`,
    health: `每点 ${POINTS.health}`,
  },
  underPar: (par) => `比 ${par} 快的秒数`,

  boons: {
    'long-dash': ['远距冲刺', (metres) => `冲刺距离从 2.4 米变为 ${metres} 米。`],
    'silent-feet': ['无声脚步', (percent) => `移动时毫无声响，士兵的警戒圈缩小 ${percent}%。`],
    decoy: ['替身', (time) => `冲刺会留下一个替身，吸引敌人 ${time} 秒。`],
    'chain-bolt': ['连锁飞弹', (count) => `飞弹命中后，再弹向 ${count} 个怪物或灯。`],
    'frost-bolt': ['寒霜飞弹', (time) => `飞弹让敌人减速 ${time} 秒，对追你的士兵和卫兵也有效。`],
    shield: ['护盾', (count) => `每座城堡替你挡下 ${count} 次攻击或抓捕。`],
    'long-reach': ['隔空取物', (metres) => `隔着 ${metres} 米就能拿到水晶和战利品。`],
    'crystal-rush': ['水晶激励', (time) => `每颗水晶让你在 ${time} 秒内更快、更强。`],
    'healing-crystals': ['治愈水晶', (health) => `每颗水晶恢复 ${health} 点生命值。`],
  },
};

export const CLIMB_TEXTS = translated(ENGLISH, { zh: CHINESE });
