import { inMetresBeside, inSeconds, rounded } from '../../inspector/texts/numbers.ts';
import type { Texts } from './texts.ts';

const few = (ids: string[]): string => (ids.length > 2 ? `${ids[0]} 等 ${ids.length} 个敌人` : `${ids.join(' 和 ')} `);

export const CHINESE: Texts = {
  close: '关闭',
  showsOthers: '显示所有角色',
  recap: { title: '刚才发生了什么', back: '返回', again: '再看一遍' },
  tabs: { inspect: '检视', tune: '调参', log: '日志', cost: '开销' },

  titles: {
    light: '光照',
    sensors: '感知',
    fangs: '尖牙与钉住',
    falls: '裂石',
    hate: '仇恨',
    autoFight: '自动战斗',
    drawings: '它自己画的图',
    paths: '寻路',
    physics: '物理',
  },

  legend: {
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
  },

  marks: {
    corner: (side, sides) => `拐角 ${side} / ${sides}`,
    turnsHere: '提前转向',
    lastSeen: (left) => `最后目击 · ${inSeconds(left)}`,
    ringRange: (metres) => `${metres} 米内成环`,
    vexes: (count) => `计入的恼鬼：${count}`,
    hate: (hate) => `仇恨 ${rounded(hate)}`,
    anchor: '挂机点',
    afterTheFight: '打完再去',
    noWay: (left) => `无路可达 · ${inSeconds(left)}后重试`,
    noticedBy: (count) => (count === 0 ? '这里很隐蔽' : `这里会被 ${count} 个敌人发现`),
    crouchHere: '蹲在这里就不会被看见',
    heardBy: (count) => `脚步声会被 ${count} 个敌人听见`,
    lit: '在亮处',
    unlit: '在暗处',
    lampOut: '已熄灭',
    bitesIn: (left) => `${inSeconds(left)}后咬合`,
    lingers: (left) => `还会停留 ${inSeconds(left)}`,
    pinned: (left) => `被钉住 · ${inSeconds(left)}`,
    wouldFall: (count) => `${count} 个方块会坠落`,
    hangsOn: (count) => `悬在 ${count} 根柱子上`,
    fallsIn: (left, by) => `${inSeconds(left)}后坠落 · ${by}`,
    fell: (ago, by) => `${inSeconds(ago)}前坠落 · ${by}`,
  },

  cell: {
    title: (cell) => `假如英雄站在 ${cell}`,
    invite: '指向一个格子，看看谁会发现站在那里的英雄。',
    byKeys: '用键盘指向',
    keysHelp: '方向键移动，PgUp、PgDn 换层。',
    noticed: '会发现',
    unseenCell: '看不见这一格',
    nobody: '这里没有谁在搜寻英雄。',
    more: (count) => `另有 ${count} 个也会发现`,
    standing: '站着：',
    crouching: '蹲着：',
    exposure: (seenBy, heardBy) =>
      `${seenBy.length > 0 ? `会被 ${few(seenBy)}看见` : '没人看见'}；${heardBy.length > 0 ? `脚步声会被 ${few(heardBy)}听见` : '没人听见'}`,
  },

  inspect: {
    follow: '跟随',
    zoom: '缩放',
    health: (left, full) => `生命 ${rounded(left) || (left > 0 ? 0.01 : 0)} / ${rounded(full)}`,
    target: (id) => `目标：${id}`,
    landed: '法术生效',
  },

  rewire: {
    earlier: (name) => `上移“${name}”`,
    later: (name) => `下移“${name}”`,
    use: (name) => `启用“${name}”`,
    pending: (goals) => `继续或重开之后：${goals.join('、') || '没有行为'}。`,
    summoned: '它是被召唤出来的，所以重开、链接和导出都不会保留这项改动。',
  },

  soldier: {
    title: '脾气',
    escapes: '被甩掉',
    reach: '警戒',
    chaseSpeed: '追击',
    metresPerSecond: (speed) => `${speed.toFixed(1)} 米/秒`,
    giveUp: '放弃进度',
  },

  pin: {
    title: '被钉住',
    left: '距挣脱',
    by: (id) => `被 ${id} 的尖牙咬中。`,
    means: '钉住是一种状态，不是行为。在此期间它不执行任何行为，不能动，看不见，听不见，也抓不到人。',
  },

  cast: {
    title: '它的尖牙',
    charges: '可用次数',
    nextCharge: '下一次',
    crackedStone: '裂石',
    aim: (target) => (target === null ? '朝正前方施放' : `瞄准：${target}`),
    rule: '施放时先瞄准 6 米内最近的追击者，其次是前方的敌人或裂石。',
    noCharge: '它没有可用次数。每颗水晶补充一次。',
    grab: '在搜捕中拿取水晶',
  },

  fangs: {
    cast: '它布下的尖牙',
    planned: '假如现在施放尖牙',
    pattern: (metres, limit) =>
      metres < limit
        ? `${inMetresBeside(metres, limit)}，不足 ${limit} 米：两个环。`
        : `${inMetresBeside(metres, limit)}，不小于 ${limit} 米：一条线。`,
    held: (held, all) => `${all} 颗中有 ${held} 颗找到了地面。`,
    cooldowns: '冷却',
    readyIn: (left) => (left > 0 ? inSeconds(left) : '就绪'),
    noTarget: '它没有可瞄准的目标。',
    chart: '每颗尖牙所在方块柱的侧视图。虚线方块的顶面不稳固。',
    outcomes: { held: '已托住', 'no-ground': '范围内没有稳固的顶面', buried: '埋在方块里' },
    vexes: (count) => `掷出的点数须大于恼鬼数量（${count}）才能召唤。`,
  },

  sight: {
    title: '两种视野',
    kinds: { field: '全视野', rays: '射线' },
    cells: (count) => `${count} 格`,
    inUse: '使用中',
    blind: (count, all) => `射线留下 ${count} 格盲区，占全视野的 ${Math.round((100 * count) / Math.max(1, all))}%。`,
  },

  hate: { title: '仇恨表', empty: '空：它还不知道任何英雄。', target: '目标' },

  tune: {
    kind: '种类',
    reset: '重置',
    resetOne: (key) => `重置 ${key}`,
    resetAll: '全部重置',
    restart: '按此重开',
    restartHelp: '用这套参数和相同的种子重开',
    noRecord: '改动立即生效。调过参数的一局不计入纪录。',
    inReplay: '回放保持原样。改动在“从这里继续”或重开后生效。',
    afterEnd: '本局已结束。改动在重开后生效，或回溯后“从这里继续”时生效。',
    valueInReplay: (value) => `回放中的值：${value}。`,
    ownGoals: (ids) =>
      `你已在“检视”中单独改过 ${ids.length > 2 ? `${ids.length} 个角色` : `${ids.join(' 和 ')} `}的行为。`,
    exactly: (key) => `${key} 的精确值`,
    ownValue: (ids) => `关卡已为 ${ids.length > 2 ? `${ids.length} 个角色` : `${ids.join(' 和 ')} `}固定了此值。`,
    units: { m: '米', 'm/s': '米/秒', s: '秒', cells: '格', points: '点', '×': '×', '°': '°', '°/s': '°/秒' },
  },

  roll: {
    against: (roll, vexes) => `掷出 ${roll}，恼鬼 ${vexes} 只`,
    againIn: (time) => `${time}后重掷`,
  },

  log: {
    filter: '筛选',
    example: '筛选，例如：soldier-1 -patrol',
    empty: '没有匹配的事件。',
    help: '最新的在前。选择一条即可跳到那一刻。',
  },

  cost: {
    frame: '每帧',
    tick: '每刻',
    phases: { thinking: '感知、目标与寻路', physics: '物理', rules: '射击、尖牙、物品与得分' },
    drawCalls: '绘制调用',
    actors: '角色数',
    milliseconds: (time) => `${time} 毫秒`,
    note: '最近半秒的平均值。每帧耗时与绘制调用包含透视自身的开销。',
  },

  paths: {
    algorithms: { dijkstra: 'Dijkstra', 'a-star': 'A*', fast: '快速搜索' },
    straightWalk: '直线可达，无需搜索',
    followsFlow: '沿流场前进，无需搜索',
    searched: (count) => `搜索了 ${count} 格`,
    cost: (metres) => `代价 ${metres.toFixed(1)}`,
    status: { found: '已找到', unreachable: '无法到达' },
    comparison: '为这条路径搜索的格数',
    inUse: '使用中',
  },

  replay: {
    note: '机器人的备注',
    command: '指令',
    seeking: (second) => `正在跳到 ${second} 秒`,
    cancel: '取消',
    differs: (second) =>
      `从 ${second} 秒起，本局与录制时不同。文件来自其他版本或被修改过，也可能是模组有隐藏状态（可用 fangfall check --mod 查出）。`,
  },

  time: {
    steps: { back: '后退一刻', forward: '前进一刻' },
    speed: '速度',
    seconds: (seconds) => `${seconds.toFixed(2)} 秒`,
    tick: (tick) => `第 ${tick} 刻`,
    past: (seconds) => `已回溯 ${inSeconds(seconds)}。这是回放，暂时无法操控英雄。`,
    takeOver: '从这里继续',
    undo: '撤销',
    undoHelp: '回到“从这里继续”之前的那一局',
    redo: '重做',
    redoHelp: '回到撤销之前的那一局',
    ended: (outcome, by = '') => `${outcome}${by && `（${by}）`}。回溯可以查看原因，或从那里重试。`,
    held: '已暂停。按 Tab 在面板间切换。',
    running: '选择一个角色，看看它在想什么。',
    menu: '菜单与分享',
  },
};
