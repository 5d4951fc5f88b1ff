// Marks the assignment. Put each student's folder in `submissions`, and run: node mark.mjs
// It runs their code with your rights. Change `playerOf` to start each bot in a container.
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PACKAGE = dirname(fileURLToPath(import.meta.resolve('fangfall/package.json')));
const { passMarks, ...TASKS } = JSON.parse(readFileSync(join(PACKAGE, 'assets/assignment.json'), 'utf8'));

/** The task whose answer is an enemy, the files that it is given, and how long its code may take in all. */
const ENEMY = { task: 'task6', given: ['warden.mjs', 'warden.level.json'], timeout: 10 * 60_000 };

const PYTHON = process.platform === 'win32' ? 'python' : 'python3';

const playerOf = (file) => (/\.py$/i.test(file) ? ['--bot-command', `${PYTHON} ${file}`] : ['--bot', file]);

const fangfall = (args, options) =>
  spawnSync(process.execPath, [join(PACKAGE, 'dist-cli/fangfall.js'), ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    ...options,
  });

function stop(message) {
  console.error(message);
  process.exit(2);
}

const isClutter = (name) => /^(\..*|__MACOSX|__pycache__|node_modules)$/.test(name);
const namesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => !isClutter(name))
    .sort();
const foldersIn = (folder) =>
  namesIn(folder).filter((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory());

/** An unpacked archive often has a folder of its own, so it looks a little deeper too. */
function answerIn(folder, task, depth = 3) {
  const endings = task === ENEMY.task ? ['mjs'] : ['mjs', 'py'];
  const [name] = endings.flatMap((ending) =>
    namesIn(folder).filter((each) => each.toLowerCase() === `${task}.${ending}`),
  );
  if (name) return join(folder, name);
  return depth > 0
    ? foldersIn(folder)
        .map((each) => answerIn(join(folder, each), task, depth - 1))
        .find(Boolean)
    : undefined;
}

/** The enemy gets the package's own body and level, whatever the student has done to theirs. */
function playEnemy(file, args, copy) {
  rmSync(copy, { recursive: true, force: true });
  cpSync(dirname(file), copy, { recursive: true, dereference: true, filter: (path) => !isClutter(basename(path)) });
  cpSync(file, join(copy, `${ENEMY.task}.mjs`));
  for (const name of ENEMY.given) cpSync(join(PACKAGE, 'docs/examples', name), join(copy, name));
  return fangfall(args, { cwd: copy, timeout: ENEMY.timeout });
}

if (!existsSync('submissions')) stop('There is no folder "submissions" here. Make it, with a folder for each student.');
const students = foldersIn('submissions');
for (const name of namesIn('submissions').filter((each) => !students.includes(each)))
  stop(`submissions/${name} is not a folder. Unpack it, or move it away.`);
const answers = students.map((student) =>
  Object.keys(TASKS).map((task) => answerIn(join('submissions', student), task)),
);
if (answers.flat().some((file) => /\.py$/i.test(file)) && spawnSync(PYTHON, ['--version']).status !== 0)
  stop(`Some bots need ${PYTHON}, which is not installed.`);

const first = randomInt(1e9, 4e9);
if (!existsSync('seeds.txt')) writeFileSync('seeds.txt', `${first}-${first + 99}\n`);
const seeds = readFileSync('seeds.txt', 'utf8').trim();
const [, from, to] = /^(\d+)-(\d+)$/.exec(seeds) ?? [];
const runs = to - from + 1;
if (!(runs > 0 && to < 2 ** 32))
  stop('seeds.txt must hold a range of seeds, such as 1-100. Delete it to get new ones.');

const results = [];

/** Gives the mark and the wins. A run in which the student's code fails is not won. */
function mark(student, task, file) {
  const result = `marks/${student}/${task}`;
  if (!file) return ['missing', ''];
  mkdirSync(dirname(result), { recursive: true });
  const args = ['sim', ...TASKS[task].split(' '), '--seeds', seeds];
  const isEnemy = task === ENEMY.task;
  const { stdout, stderr } = isEnemy
    ? playEnemy(file, args, result)
    : fangfall([...args, ...playerOf(basename(file))], { cwd: dirname(file) });
  writeFileSync(`${result}.jsonl`, stdout);
  writeFileSync(`${result}.log`, stderr);
  const summaries = stdout.split('\n').filter((line) => /^\{"tick":\d+,"type":"summary"/.test(line));
  if (!isEnemy && summaries.length > 0) results.push(`${result}.jsonl`);
  const wins = summaries.filter((line) => line.includes(`"outcome":"${isEnemy ? 'slain' : 'won'}"`)).length;
  return [100 * wins >= passMarks[task] * runs ? 'pass' : 'fail', wins];
}

const rows = students.map((student, row) => {
  const marks = Object.keys(TASKS).map((task, column) => {
    const [grade, wins] = mark(student, task, answers[row][column]);
    console.log(`${student}, ${task}: ${grade}${grade === 'missing' ? '' : `, with ${wins} wins of ${runs}`}`);
    return [grade, wins];
  });
  const grades = marks.map(([grade]) => grade);
  return [student, ...grades, grades.filter((grade) => grade === 'pass').length, ...marks.map(([, wins]) => wins)];
});

// A spreadsheet needs the byte order mark to read names as UTF-8, and would run one that starts as a formula does.
const cell = (value) => (/^[\w ]*$/.test(value) ? value : `"${value.replace(/^[=+@-]/, "'$&").replaceAll('"', '""')}"`);
const header = ['student', ...Object.keys(TASKS), 'passed', ...Object.keys(TASKS).map((task) => `${task} wins`)];
writeFileSync('gradebook.csv', `\uFEFF${[header, ...rows].map((row) => `${row.map(cell).join()}\r\n`).join('')}`);
if (results.length > 0) writeFileSync('marks.csv', fangfall(['compare', '--csv', ...results]).stdout);
console.log(`gradebook.csv has ${students.length} students.`);
