/** Each built-in kind and item in Chinese. A test checks that nothing is missing. */
import { guard, isA, isFurious, soldier, type Actor } from '../sim/index.ts';
import type { KindTranslations } from './kinds.ts';

const anyone = {
  goals: '它可以执行的行为，越靠前越优先。没有列出的即为关闭。',
  pathfinding: '它用哪种算法寻路。三种算法找到的路径一样短。',
};
const body = { ...anyone, speed: '奔跑速度，其他步态随之缩放。0 表示原地不动。', health: '初始生命值。' };
const monster = { ...body, loot: '死亡时是否掉落战利品。' };
const hater = {
  ...monster,
  range: '能在多远处发现英雄。',
  retaliates: '被别的怪物打中时，是否产生与伤害相等的仇恨。',
  forgetAfter: '英雄既未被发现、也未击中它时，在仇恨表里还能留多久。',
};
const pinnedFor = '被尖牙咬中后钉住多久。0 表示不受影响。';
const caster = {
  lingers: '尖牙咬合后还停留多久，期间会咬住踩上来的敌人，但不咬英雄。',
  breaksBlocks: '它的尖牙是否会击碎裂石。',
};
const hero = { ...body, range: '飞弹的射程。', damage: '每发飞弹的伤害。', hate: '每发飞弹带来的仇恨。' };
const companion = {
  ...hero,
  attackEvery: '两次攻击的间隔。',
  alert: '看见多远的怪物会主动出击。',
  follow: '与玩家保持多近。',
};

const companionWords = {
  goals: { 'make-way': '让路', follow: '跟随', wait: '等待' },
  meanings: companion,
  reasons: { 'in-the-way': '挡了玩家的路', 'fallen-behind': '掉队了', 'near-player': '就在玩家身边' },
};

function soldierAdvice(culprit: Actor | undefined): string {
  if (culprit && isA(soldier, culprit)) {
    if (culprit.tuning.hunter) return '它永远知道你在哪里，也不会放弃。别停下，用冲刺拉开距离。';
    if (isFurious(culprit)) return '它被甩掉太多次，已经暴怒：门再也拦不住它。';
  }
  return '碰一下就输。离开它的视线一秒，它就会放弃。';
}

const GIVEAWAYS: Partial<Record<string, string>> = {
  sight: '它看见了你。别走进它的视野，或者在视野变红之前离开。',
  bump: '你撞到了它。从哪一面碰到，卫兵都会察觉，留出点距离。',
  search: '它在搜索时找到了你。躲开视线后要继续转移：卫兵会搜索你待过的地方。',
  shout: '另一名卫兵的喊声把它叫来了。一旦被看见，就要避开所有卫兵。',
  step: '它听到了你的脚步声。靠近卫兵时要潜行，或者走地毯。',
  landing: '它听到了你落地的声音。别在卫兵附近跳跃或跳下。',
  dash: '它听到了你冲刺的声音。被发现之后再用冲刺。',
  wading: '它听到了水声。即使潜行，涉水也有声音。',
  pebble: '你的石子把它引到了你这边。要让它背对着你去查看。',
  bolt: '它听到了飞弹命中的声音。别待在飞弹的落点附近。',
  fangs: '它听到了尖牙咬合的声音。施法之后要马上转移。',
};

export const CHINESE_KINDS: KindTranslations = {
  player: {
    name: '玩家',
    goals: {
      obey: '听从操控',
      evade: '闪避',
      'break-sight': '甩开视线',
      lure: '引开',
      sneak: '潜行',
      fight: '战斗',
      'find-way': '寻路',
      'stand-by': '待命',
    },
    meanings: {
      ...hero,
      boltEvery: '两发飞弹的间隔。',
      boltDrag: '发射飞弹后的半秒内，速度还剩几成。',
      dashSpeed: '冲刺的速度。',
      dashFor: '冲刺持续多久。',
      dashEvery: '两次冲刺的最短间隔。',
      ...caster,
      startCharges: '开局时有几次充能。每次充能可以放出一排尖牙。',
      charges: '最多能存几次充能。每颗水晶给一次。0 表示不能施放。',
      chargeEvery: '用掉的充能多久恢复。0 表示不恢复。',
      fangDamage: '它的尖牙造成的伤害，以及带来的仇恨。',
      grabFor: '被搜捕时，拿起一颗水晶要多久。',
      lockout: '被搜捕时，水晶和出口是否关闭。',
      pebbles: '在有卫兵的关卡里，身上有几颗石子。',
      wounds: '开局时缺少的生命值。',
      shields: '能挡下几次攻击或抓捕。',
      silent: '移动时是否完全没有声音。',
      noticeRange: '士兵发现它的距离的倍率。',
      decoyFor: '冲刺留下的替身持续多久。0 表示不留替身。',
      decoyEvery: '两个替身的最短间隔。',
      boltJumps: '飞弹命中后还能再弹向几个目标。',
      slowFor: '飞弹让敌人减速多久。大于 0 时，飞弹也会瞄准正在追击的士兵和卫兵。',
      reach: '没有遮挡时，能隔多远拿到水晶和战利品。',
      crystalBuff: '每颗水晶带来多久的增益。',
      crystalHeal: '每颗水晶恢复的生命值。',
      alert: '自动战斗的半径；关卡自带半径时以关卡为准。',
      roam: '在野外，自动战斗是否全图找怪。',
      stance: '在野外，自动战斗是否连绵羊也打，并且留在原地。',
    },
    reasons: {
      'to-exit': '只剩出口了',
      sneaking: '有一条卫兵看不见也听不见的路',
      'waiting-for-gap': '等卫兵走过或转身',
      'no-unseen-way': '每条路都有卫兵盯着',
      luring: '一颗石子就能把卫兵引开',
      'breaking-sight': '被卫兵看见了',
      hiding: '卫兵正在搜索',
      'not-hunted': '没有卫兵在追它',
      'no-lure-needed': '用不着石子',
      'no-need-to-sneak': '潜行没有用处',
    },
  },
  soldier: {
    name: '士兵',
    goals: { roar: '怒吼', chase: '追击', 'walk-back': '回岗', patrol: '巡逻' },
    meanings: {
      ...anyone,
      hunter: '是否始终知道玩家在哪里，因而一开始就追，永不放弃。',
      headStart: '猎手出发前先等待，时长等于它跑完这段距离的时间。',
      speed: '未被甩掉过时的追击速度，巡逻速度随之缩放。0 表示原地不动。',
      range: '未被甩掉过时，能在多远处发现玩家。',
      touch: '抓捕距离，按中心到中心计。0 表示永远抓不到。',
      startle: '发现玩家后愣住多久。',
      giveUpAfter: '连续多久没发现玩家就放弃。',
      pinnedFor,
      speedPerEscape: '每被甩掉一次增加的追击速度。',
      rangePerEscape: '每被甩掉一次增加的警戒范围。',
      furiousAfter: '被甩掉几次后不再受辖区限制。',
      relentlessAfter: '被甩掉几次后不再愣住，看不见也照追。',
    },
    reasons: {
      'keeping-temper': '被甩掉的次数还不够',
      'lost-temper': '被甩掉太多次了',
      'already-furious': '已经暴怒',
      'left-zone': '离开了辖区',
      'left-floor': '离开了所在的楼层',
    },
    defeat: (culprit, zone) => [zone ? `抓住你的是${zone}的士兵。` : '抓住你的是一名士兵。', soldierAdvice(culprit)],
  },
  guard: {
    name: '卫兵',
    goals: { search: '搜索', investigate: '查看', relight: '点灯' },
    meanings: {
      ...anyone,
      speed: body.speed,
      range: '英雄在亮处时，它能看多远。',
      darkRange: '英雄在暗处时，它能看多远。',
      fov: '视野的张角。',
      turnRate: '转身的速度。',
      noticeAfter: '英雄紧挨着它时，警觉度多久涨满。',
      noticePerMetre: '与英雄每远一米，这个时间增加多少。',
      calmAfter: '涨满的警觉度多久退完。',
      hearing: '声音半径的倍率。0 表示听不见。',
      touch: '抓捕距离，按中心到中心计。0 表示永远抓不到。',
      startle: '发现玩家后愣住多久。',
      giveUpAfter: '连续多久没发现玩家就放弃。',
      search: '它如何选择搜索的地点。',
      pinnedFor,
      searchFor: '搜捕中最后一次有人看见玩家后，它还搜索多久。',
    },
    reasons: {
      'lamp-is-out': '看见一盏灯灭了',
      'no-lamp-out': '没看见熄灭的灯',
    },
    defeat: (culprit, zone) => [
      zone ? `抓住你的是${zone}的卫兵。` : '抓住你的是一名卫兵。',
      GIVEAWAYS[culprit && isA(guard, culprit) ? culprit.blackboard.alertedBy : 'sight'] ?? '它听到了动静，过来查看。',
    ],
  },
  evoker: {
    name: '唤魔者',
    goals: {
      summon: '召唤',
      fangs: '尖牙',
      wololo: '染羊',
      'change-storey': '换层',
      'keep-away': '拉开距离',
      watch: '注视',
      wander: '闲逛',
      rest: '休息',
    },
    meanings: {
      ...hater,
      damage: '一颗尖牙的咬合伤害。',
      spells: '它会的法术。',
      ...caster,
      friendlyFire: '它的尖牙是否不只咬英雄，而是咬唤魔者和恼鬼以外的一切。',
      hate: '被它的尖牙咬中的怪物对它产生多少仇恨。',
      answersPebbles: '卫兵走到石子旁时，它是否朝那里施放尖牙。',
      answersShouts: '是否朝卫兵喊出的位置施放尖牙。',
      keepAway: '它想与英雄保持的距离。',
      summonLands: '从举手到恼鬼出现的时间。',
      summonStands: '施放召唤时站定多久。',
      summonCooldown: '两次召唤起手之间的间隔。',
      fangsLands: '从举手到布下尖牙的时间。',
      fangsStands: '施放尖牙时站定多久。',
      fangsCooldown: '两次尖牙起手之间的间隔。',
      fangsLead: '对奔跑目标的提前量。为 1 时，瞄准咬合那一刻目标将到的位置。',
      wololoLands: '从举手到绵羊变红的时间。',
      wololoStands: '施放染羊时站定多久。',
      wololoCooldown: '两次染羊起手之间的间隔。',
    },
    reasons: {
      'unknown-spell': '不会这个法术',
      'was-hit': '刚被目标击中',
      'pebble-found': '一名卫兵走到了石子旁',
      'heard-shout': '卫兵喊出了一个位置',
      'roll-passed': '掷骰成功',
      'roll-failed': '掷骰失败',
      'no-griefing': '本关禁止生物破坏',
      'no-blue-sheep': '附近没有蓝羊',
      'blue-sheep': '附近有蓝羊',
      'fangs-reach': '尖牙够得着目标',
      'same-storey': '目标与它同层',
      'other-storey': '尖牙够不着目标所在的楼层',
      'too-close': '有英雄靠得太近',
    },
    defeat: () => ['你被唤魔者的尖牙咬中了。', '尖牙会先在地上留下标记，及时走开就好。'],
  },
  vex: {
    name: '恼鬼',
    goals: { charge: '冲撞', 'close-in': '逼近', drift: '飘荡' },
    meanings: {
      ...monster,
      range: '失去主人后，能在多远处发现英雄。',
      damage: '一次冲撞的伤害。',
      windUp: '冲撞前在空中悬停多久。',
      rest: '两次冲撞的最短间隔。',
    },
    defeat: () => ['你被恼鬼刺穿了。', '它冲过来之前会悬停不动。'],
  },
  sheep: {
    name: '绵羊',
    goals: { graze: '吃草' },
    meanings: { ...body, colour: '羊毛的颜色。闲着的唤魔者会把蓝羊染红。' },
  },
  sentry: {
    name: '哨兵',
    goals: { shoot: '射击', stare: '盯视', step: '迈步' },
    meanings: {
      ...monster,
      range: '沿每个轴向能看多远。',
      sight: '看见所有视线通畅的格子，还是只看八条直线上的格子。',
      damage: '一次射击的伤害。',
      stepEvery: '两步之间的间隔。',
      aim: '射击前瞄准多久。',
      reload: '射击后多久才能再次瞄准。',
      shotSpeed: '弹丸的飞行速度。',
    },
    defeat: () => ['你被哨兵射倒了。', '它只看得见被它照亮的格子。'],
  },
  brute: {
    name: '蛮兵',
    goals: { strike: '重击', pursue: '追赶', 'walk-home': '返回原位', guard: '守卫' },
    meanings: {
      ...hater,
      damage: '一次重击的伤害。',
      reach: '重击能打多远。',
      windUp: '重击前边跑边举棒多久。',
      strikeEvery: '两次蓄力的间隔。',
    },
    defeat: () => ['你被蛮兵打倒了。', '它举起棒子时，冲刺躲开。'],
  },
  knight: { name: '骑士', ...companionWords },
  archer: { name: '弓箭手', ...companionWords },
  decoy: { name: '替身', goals: { wait: '等待' }, meanings: { ...body, lasts: '持续多久。' } },
  loot: {
    name: '战利品',
    meanings: {
      heal: '为玩家恢复的生命值。',
      lasts: '在没有终点的关卡里，或地上超过 100 件时，掉落的战利品保留多久。',
    },
  },
  buff: { name: '增益', meanings: { lasts: '持续多久。', speed: '玩家速度的倍率。', damage: '玩家伤害的倍率。' } },
  trap: { name: '陷阱', meanings: { damage: '对踩中的英雄造成的伤害。' } },
};
