import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { TASKS, winsOf } from '../bots/assignment/tasks.ts';
import { fangfall, folder, save } from './fangfall.ts';

const page = readFileSync('docs/assignment.md', 'utf8');
const allIn = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, found]) => found);

it('gives the student the commands and the pass marks that the teacher marks with', () => {
  expect(allIn(page, /^npx fangfall sim (.*) --seeds /gm)).toEqual(TASKS.map(({ options }) => options));
  expect(allIn(page, /^\| \[\d\..*\| +(\d+) \|$/gm).map(Number)).toEqual(TASKS.map(({ mark }) => mark));
});

it('gives the speed at which task 4’s guards patrol', () => {
  const { stdout } = fangfall(`sim ${TASKS[3].options} --seconds 10 --every 30`);
  const places = allIn(stdout, /"type":"state".*?"id":"guard-1".*?"at":(\[.*?\])/g).map((at) => JSON.parse(at));
  const speeds = places.slice(1).map(([x, , z], index) => 2 * Math.hypot(x - places[index][0], z - places[index][2]));
  expect(page).toContain(`patrols at ${Math.max(...speeds).toFixed(1)} m/s`);
});

it('starts the student with a bot that runs and draws', () => {
  save('castle.mjs', readFileSync('docs/examples/castle.mjs'));
  save('task1.mjs', allIn(page, /```js\n(.*?)```/gs)[0]);
  const { status, stderr } = fangfall(`sim ${TASKS[0].options} --seconds 2 --bot task1.mjs --record start.replay.json`);
  expect(status, stderr).toBe(0);
  expect(JSON.parse(readFileSync(join(folder, 'start.replay.json'), 'utf8')).drawings[0][1]).toContain('"cells"');
});

// One run can't tell whether a pass mark is fair. `npm run bench:assignment` checks that, on a hundred seeds.
const SEEDS = { task1: 2, task2: 5, task3: 4, task4: 3, task5: 2, task6: 1 };

it.each(TASKS)('has a run of $task that its solution wins, and its shortcut loses', (task) => {
  const seeds = `${SEEDS[task.task]}-${SEEDS[task.task]}`;
  expect(winsOf(task.options, task.solution, seeds)).toHaveLength(1);
  expect(winsOf(task.options, task.shortcut, seeds)).toEqual([]);
});
