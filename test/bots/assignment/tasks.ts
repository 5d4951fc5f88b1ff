/** The tasks of docs/assignment.md. Each is played by its solution, and by the best shortcut that avoids its technique. */
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import assignment from '../../../assets/assignment.json' with { type: 'json' };
import manifest from '../../../package.json' with { type: 'json' };

const PLAYERS = {
  task1: ['1-search.mjs', '1-shortcut.mjs'],
  task2: ['2-cost-map.mjs', '2-shortcut.mjs'],
  task3: ['3-utility.mjs', '3-shortcut.mjs'],
  task4: ['4-space-time.mjs', '4-shortcut.mjs'],
  task5: ['5-contest.mjs', '2-shortcut.mjs'],
  task6: ['6-tree.mjs', '6-shortcut.mjs'],
};

export const TASKS = Object.entries(PLAYERS).map(([task, [solution, shortcut]]) => ({
  task,
  options: assignment[task] as string,
  mark: assignment.passMarks[task] as number,
  solution,
  shortcut,
}));

/** The seconds that each win took. `player` is a file in this folder, or `auto-fight`. */
export function winsOf(options: string, player: string, seeds: string): number[] {
  const file = join(import.meta.dirname, player);
  const isEnemy = options.includes('--mod');
  const cwd = mkdtempSync(join(tmpdir(), 'fangfall-'));
  cpSync('docs/examples', cwd, { recursive: true });
  if (isEnemy) cpSync(file, join(cwd, 'task6.mjs'));
  const bot = player.endsWith('.py') ? ['--bot-command', `python3 "${file}"`] : ['--bot', file];
  const playing = isEnemy ? [] : player === 'auto-fight' ? ['--autoplay'] : bot;
  const args = [resolve(manifest.bin.fangfall), 'sim', ...options.split(' '), '--seeds', seeds, ...playing];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  rmSync(cwd, { recursive: true });
  if (status !== 0) throw new Error(stderr);
  const summaries = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return summaries.filter(({ outcome }) => outcome === (isEnemy ? 'slain' : 'won')).map(({ ticks }) => ticks / 60);
}
