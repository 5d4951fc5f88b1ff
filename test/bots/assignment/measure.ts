/**
 * `npm run bench:assignment -- [SEEDS] [TASK...]` prints the assignment's table in docs/performance.md, and fails
 * if a solution misses its pass mark or a shortcut reaches it. It needs Python.
 */
import { header, median, row } from '../../bench/report.ts';
import { TASKS, winsOf } from './tasks.ts';

/** The solutions and the shortcuts were developed on seeds 1 to 30. */
const [seeds = '3000000001-3000000100', ...asked] = process.argv.slice(2);
const [first, last] = seeds.split('-').map(Number);
const runs = last - first + 1;

const ALSO = { task1: ['1-search.py'], task5: ['auto-fight'] };

header('Task', 'Pass mark', 'Player', 'Wins', 'Median win', 'Slowest win');
for (const { task, options, mark, solution, shortcut } of TASKS) {
  if (asked.length > 0 && !asked.includes(task)) continue;
  for (const player of [solution, shortcut, ...(ALSO[task] ?? [])]) {
    const wins = winsOf(options, player, seeds);
    const times = wins.length > 0 ? [median(wins), Math.max(...wins)].map((time) => `${Math.round(time)} s`) : ['', ''];
    row(task, String(mark), player, String(wins.length), ...times);
    const passes = (100 * wins.length) / runs >= mark;
    if (player === solution ? !passes : player === shortcut && passes) {
      console.error(`${player} is on the wrong side of ${task}'s pass mark.`);
      process.exitCode = 1;
    }
  }
}
