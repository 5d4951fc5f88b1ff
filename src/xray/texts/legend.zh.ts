import type { Legend, Titles } from './legend.ts';

export const CHINESE_TITLES: Titles = {
  light: '光照',
  sensors: '感知',
  fangs: '尖牙与钉住',
  falls: '裂石',
  hate: '仇恨',
  autoFight: '自动战斗',
  drawings: '它自己画的图',
  paths: '寻路',
  physics: '物理',
};

export const CHINESE_LEGEND: Legend = {
  cell: '指向的格子',

  zone: '它的辖区',
  lastSeen: '最后目击点与计时',

  ray: '射线及其经过的格子',
  ground: '托住尖牙的方块',
  gap: '没有尖牙',
  ringRange: '圈内成环，圈外成线',
  vexBox: '计入数量的恼鬼',

  willBite: '即将咬合的尖牙',
  lingers: '仍会咬到英雄以外的角色',
  pin: '被钉住：圈退完即挣脱',
  aim: '英雄施放尖牙的方向',

  cracked: '会一起坠落的方块',
  wouldFall: '它施法会击碎这里',
  falling: '已被击碎，即将坠落',
  fallen: '方块坠落后留下的空缺',

  seen: '它看得见的格子',
  onRay: '可见，在 8 条射线上',
  inField: '可见，在射线之间',
  blindSpot: '射线的盲区',
  step: '可走的一步',
  chosenStep: '选定的一步',

  mostHate: '它的目标',
  hate: '其他人：越粗仇恨越高',

  radius: '在此范围内战斗',
  anchor: '野外的挂机点',
  dodge: '闪避方向',
  chosen: '当前目标',
  skipped: '暂时跳过',

  lightEdge: '亮处的边界',
  lampOut: '熄灭的灯',

  drawn: '机器人或模组画的线条与文字',
  drawnCell: '它标出的格子',
  flow: '流场：通往目标的方向',
  opened: '已搜索：代价由低到高',

  wall: '刚体旁的墙体碰撞盒',
  velocity: '速度',
};
