import { seconds } from '../sim/index.ts';
import { IMPORTABLE } from './program.ts';
import type { Failure } from './runner.ts';
import type { EN } from './texts.ts';

const FAILURES: Record<Failure['cause'], (detail: string) => string> = {
  threw: (error) => `机器人抛出了 ${error}`,
  noAnswer: () => '机器人没有返回应答。要原地不动，请返回 {}。',
  wrongForm: () => '机器人必须是这种形式：export default (start) => (observation) => answer',
  badAnswer: (mistakes) => `机器人的应答有误：${mistakes}`,
  tooSlow: (limit) => `机器人在 ${limit} 秒内没有应答。是不是有死循环？`,
  notStarted: () => '浏览器或本站的安全策略不允许机器人启动。',
  import: (name) => `这里不能导入“${name}”。网页中的机器人可以导入 ${IMPORTABLE.join('、')}。`,
};

export const ZH: typeof EN = {
  title: '编写机器人',
  about:
    '这段程序操控主角。先看它玩，再修改它，然后用多个种子运行，看看有没有进步。Ctrl+Enter 运行 20 个种子。在编辑器里，先按 Esc 再按 Tab 可移出焦点。',
  open: '打开…',
  save: '保存为文件',
  starter: '入门机器人',
  replaceCode: '要替换你的代码吗？它还没有保存为文件。',
  notKept: '浏览器无法保存这段代码，刷新后会丢失。请把它保存为文件。',
  notABot: (file, kilobytes) => `${file} 不是 ${kilobytes} kB 以内、UTF-8 编码的 JavaScript 模块。`,
  noDownload: '本页有一部分没有下载成功，或运行出错。请检查网络，然后刷新。',

  target: '关卡或任务',
  groups: { first: '从这里开始', tasks: '作业', campaign: '战役' },
  yard: '小院',
  tasks: {
    task1: ['寻找路线', '用图搜索，在时限内拿到所有水晶。'],
    task2: ['保持距离', '拿到所有水晶，用代价图避开士兵。'],
    task3: ['战斗', '消灭所有怪物。给每种走法打分，并向前推演。'],
    task4: ['绕过卫兵', '用时空 A* 拿到所有水晶，再离开。'],
    task5: ['竞赛', '拿到所有水晶，方法不限。'],
  },
  passMark: (wins) => `100 局中赢 ${wins} 局即为及格。`,
  watch: '看它玩',
  seed: '种子',
  runSeeds: (count) => `运行 ${count} 个种子`,
  progress: '已运行的种子',
  stop: '停止',
  backToCode: '返回代码',

  thisTry: '本次',
  previousTry: '上次',
  wins: '获胜',
  interval: '95% 置信区间',
  medianWin: '获胜用时中位数',
  seconds: (time) => `${time.toFixed(1)} 秒`,
  lost: '失败',
  outOfTime: '超时',
  errors: '出错',
  finished: '已完成。下一次的结果会与这次并排显示。',
  stopped: (done, total) => `已停止，${total} 个种子中运行了 ${done} 个。`,
  couldBeChance: '胜场的差别可能只是偶然。',
  better: '比上次赢得更多，而且不是偶然。',
  worse: '比上次赢得更少，而且不是偶然。',
  run: ({ seed, outcome, error, ticks }) =>
    `种子 ${seed}：${seconds(ticks).toFixed(1)} 秒后${outcome === 'won' ? '获胜' : outcome ? '失败' : error ? '出错' : '超时'}。`,
  openWorst: (seed) => `在透视中打开最差的一局（种子 ${seed}）`,
  openRun: '在透视中打开',
  when: ({ seed, ticks }) => `种子 ${seed}，第 ${ticks} 刻。`,
  failure: ({ cause, detail = '' }) => FAILURES[cause](detail),
  line: (line) => `第 ${line} 行`,
  printed: (seed) => `种子 ${seed} 的输出（按刻）`,
  noMorePrinted: '其余已省略。',
  asCommand: '对应的命令',
  hashOf: (seed) => `种子 ${seed} 的哈希值：`,

  referenceTitle: '机器人的输入与输出',
  reference: [
    ['start', '每局一次：level（关卡文件）和 tuning（各类角色的参数）。'],
    [
      'self',
      'at、velocity、facing、health、charges、pebbles、lit、target、ready。位置是 [x, y, z]，单位为米，y 朝上。',
    ],
    ['actors', '其他所有角色：id、kind、at、velocity、facing、goal、health、awareness。'],
    ['items, shots, fangs, events', '每个物品有 id、kind 和 at。其余内容可用 console.log 查看。'],
    ['move: [x, z]', '一次应答持续到 6 刻之后的下一次。每秒有 60 刻。'],
    ['jump, dash, bolt, sneak', 'true 表示按下按钮。'],
    ['throw, cast: [x, z]', '石子相对主角的落点，以及尖牙前进的方向。'],
    ['note, draw', '在透视中显示：一段文字，以及由 { cells }、{ line } 或 { text, at } 组成的列表，每项可带 colour。'],
    [
      'import',
      'fangfall/ai 用于寻路，fangfall 提供 mapOf(start.level)。做任务时，./castle.mjs 提供 steer(at, cell)、distance(a, b)，以及带有 cellAt、neighbours 和 canSee 的 readCastle(start.level)。',
    ],
  ],
};
