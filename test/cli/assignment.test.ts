import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { CONTEST, TASKS } from '../bots/assignment/tasks.ts';
import { fangfall } from './fangfall.ts';

it('gives the student and the teacher the commands that were measured', () => {
  const page = readFileSync('docs/assignment.md', 'utf8');
  const optionsIn = (pattern: RegExp) => [...page.matchAll(pattern)].map(([, options]) => options);
  const measured = [...TASKS.map(({ options }) => options), CONTEST];
  expect(optionsIn(/^npx fangfall sim (.*) \\$/gm)).toEqual(measured);
  expect(optionsIn(/^mark task\d (.*)$/gm)).toEqual(measured);
});

// Each solution wins about three castles in four or more, so eight losses in a row mean that it is broken.
it.each(TASKS)('has a solution that wins $options', { timeout: 120_000 }, ({ options, solution }) => {
  const wins = (seed: number): boolean => {
    const { status, stdout, stderr } = fangfall(`sim ${options} --seeds ${seed}`, ...solution);
    expect(status, stderr).toBe(0);
    return JSON.parse(stdout).outcome === 'won';
  };
  expect([1, 2, 3, 4, 5, 6, 7, 8].some(wins)).toBe(true);
});
