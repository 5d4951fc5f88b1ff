import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { CONTEST, TASKS } from '../bots/assignment/tasks.ts';
import { fangfall } from './fangfall.ts';

const page = readFileSync('docs/assignment.md', 'utf8');
const allIn = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, found]) => found);

it('gives the student and the teacher the commands that were measured', () => {
  const measured = [...TASKS.map(({ options }) => options), CONTEST];
  expect(allIn(page, /^npx fangfall sim (.*) --seeds /gm)).toEqual(measured);
  expect(Object.values(JSON.parse(readFileSync('assets/assignment.json', 'utf8')))).toEqual(measured);
});

const RUNS = 5;
const marks = allIn(page, /^\| \[\d\..*\| +(\d+) \|$/gm).map(Number);

// `npm run bench:assignment` measures the same on a hundred seeds.
it.each(TASKS.map((task, index) => ({ ...task, mark: marks[index] })))(
  'sets a pass mark for $options that its solution reaches, and the bot without its technique does not',
  ({ options, solution, before, mark }) => {
    const winsIn100 = (bot: string[]): number => {
      const { status, stderr } = fangfall(`sim ${options} --seeds 3000000001-${3_000_000_000 + RUNS}`, ...bot);
      expect(status, stderr).toBe(0);
      return (100 * Number(/(\d+) won/.exec(stderr)[1])) / RUNS;
    };
    expect(winsIn100(solution)).toBeGreaterThanOrEqual(mark);
    expect(winsIn100(before)).toBeLessThan(mark);
  },
);
