import type { Phrases, Reasons } from './reasons.ts';

export const CHINESE_REASONS: Reasons = {
  pinned: '被尖牙钉住了',
  rooted: '它的速度为 0',
  resting: '正在休息',
  restless: '休息够了',
  'under-way': '还在路上',
  arrived: '已经到达',
  'no-way': '无路可达',

  'other-zone': '不在它的辖区内',
  'knows-everyone': '它知道每个英雄的位置',

  'at-post': '正在自己的岗位上',

  'no-target': '没有目标',
  'has-target': '已有目标',
  'in-reach': '目标在攻击范围内',
  'no-clear-shot': '弹道受阻',
  'winding-up': '蓄力中',
  'following-through': '收招中',
  'far-enough': '距离已经够远',
  'hero-in-sight': '可见的格子里有英雄',
  'nobody-in-sight': '可见的格子里没有英雄',

  'player-in-control': '玩家正在操控',
  'auto-fight': '自动战斗已开启',
  'no-danger': '前方没有危险',
  'fang-mark': '会被尖牙咬到',
  'incoming-shot': '会被射中',
  'trap-ahead': '前方有陷阱',
  'soldier-near': '会被士兵抓住',
  'charge-coming': '会被冲撞',
  'strike-coming': '会被击中',
  'nothing-to-fight': '战斗半径内没有敌人',
  'monster-near': '战斗半径内有怪物',
  'trap-near': '拾取范围内有陷阱',
  'holding-fire': '暂停攻击，以免抢走仇恨',
  'to-loot': '战利品优先',
  'to-buff': '附近有增益',
  'to-spawn': '下一个还有怪物的刷怪点',
  'to-crystal': '最近的水晶',
  'to-anchor': '返回挂机点',
  hunting: '地图上最近的怪物',
  'waiting-at-spawn': '剩下的都到不了',
  'nothing-to-do': '无事可做',
};

export const CHINESE_PHRASES: Phrases = {
  roll: (roll, vexes) => `掷出 ${roll}，恼鬼 ${vexes} 只`,
  againIn: (time) => `${time}后重掷`,
};
