// Marks the assignment. Put each student's folder in `submissions`, and run: node mark.mjs
// It runs their code with your rights. Change `botIn` to start each bot in a container.
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const TASKS = JSON.parse(readFileSync(new URL(import.meta.resolve('fangfall/assets/assignment.json')), 'utf8'));

const PYTHON = process.platform === 'win32' ? 'python' : 'python3';

function botIn(folder, task) {
  if (existsSync(join(folder, `${task}.mjs`))) return ['--bot', `${task}.mjs`];
  if (existsSync(join(folder, `${task}.py`))) return ['--bot-command', `${PYTHON} ${task}.py`];
}

const COMMAND = fileURLToPath(new URL('dist-cli/fangfall.js', import.meta.resolve('fangfall/package.json')));
const fangfall = (args, cwd) => spawnSync(process.execPath, [COMMAND, ...args], { cwd, maxBuffer: 2 ** 28 });

const first = randomInt(1e9, 4e9);
if (!existsSync('seeds.txt')) writeFileSync('seeds.txt', `${first}-${first + 99}\n`);
const seeds = readFileSync('seeds.txt', 'utf8').trim();

const results = [];
for (const student of readdirSync('submissions')) {
  const folder = join('submissions', student);
  for (const [task, options] of Object.entries(TASKS)) {
    const [bot, result] = [botIn(folder, task), `marks/${student}/${task}`];
    if (!bot) {
      console.log(`${result}: not handed in`);
      continue;
    }
    const { status, stdout, stderr } = fangfall(['sim', ...options.split(' '), '--seeds', seeds, ...bot], folder);
    mkdirSync(`marks/${student}`, { recursive: true });
    writeFileSync(`${result}.jsonl`, stdout);
    writeFileSync(`${result}.log`, stderr);
    // Status 1 is a bot that failed on some seeds. With any other, the batch is not whole.
    const isWhole = status === 0 || status === 1;
    console.log(`${result}: ${isWhole ? String(stderr).trim().split('\n').at(-1) : 'not marked: see its .log'}`);
    if (isWhole) results.push(`${result}.jsonl`);
  }
}

const { status, stdout, stderr } = fangfall(['compare', '--csv', ...results]);
if (status === 0) writeFileSync('marks.csv', stdout);
else console.error(String(stderr));
process.exitCode = status;
