/** Prints the measurements in docs/assignment.md. It takes another range of seeds as its argument, and needs Python. */
import { execFileSync } from 'node:child_process';
import { basename, join } from 'node:path';
import manifest from '../../../package.json';
import { CONTEST, TASKS } from './tasks.ts';

/** The solutions were developed on seeds 1 to 20. */
const seeds = process.argv[2] ?? '3000000001-3000000100';

const python = ['--bot-command', `python3 "${join(import.meta.dirname, '1-search.py')}"`];
const rows = [
  ...TASKS.map(({ options, solution, before }, index) => ({
    options,
    players: [solution, before, ...(index === 0 ? [python] : [])],
  })),
  { options: CONTEST, players: [TASKS[1]!.solution, ['--autoplay']] },
];

console.log('| Castle | Player | Wins | Median time to win | Slowest win | Real time |\n| - | - | - | - | - | - |');
for (const { options, players } of rows) {
  for (const player of players) {
    const startedAt = performance.now();
    const args = [manifest.bin.fangfall, 'sim', ...options.split(' '), '--seeds', seeds, ...player];
    const lines = execFileSync(process.execPath, args, { encoding: 'utf8', stdio: 'pipe' }).trim().split('\n');
    const wins = lines.map((line) => JSON.parse(line)).filter(({ outcome }) => outcome === 'won');
    const seconds = wins.map(({ ticks }) => ticks / 60).sort((a, b) => a - b);
    const times = [seconds[wins.length >> 1], seconds.at(-1), (performance.now() - startedAt) / 1000];
    const name = basename(player.at(-1)!).replace('"', '');
    const cells = [
      options.split(' ')[0],
      name,
      wins.length,
      ...times.map((time) => (time ? `${Math.round(time)} s` : '')),
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
}
