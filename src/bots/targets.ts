/** What a bot can be tried on: the yard of the guide, the assignment's tasks, and the campaign. */
import assignment from '../../assets/assignment.json';
import yard from '../../docs/examples/yard.level.json?raw';
import { builtInSource, CAMPAIGN } from '../app/levels/built-in-levels.ts';
import { language } from '../i18n/language.ts';
import { parseJson } from '../sim/index.ts';
import type { Job } from './runner.ts';
import { TEXTS } from './texts.ts';

export interface Target extends Pick<Job, 'id' | 'source' | 'seconds' | 'sets'> {
  /** Stored with the code. */
  key: string;
  group: 'first' | 'tasks' | 'campaign';
  name: () => string;
  /** A task's goal and pass mark. */
  about?: () => string;
  /** What follows `fangfall sim` for the same runs. */
  options: string;
}

/** As the command's `--seconds` is for a bot. */
const SECONDS = 600;

const levelTarget = (id: string, source: string) => ({ key: id, id, source, seconds: SECONDS, sets: [], options: id });

export const YARD: Target = {
  ...levelTarget('yard', yard),
  group: 'first',
  name: () => TEXTS.yard,
  options: 'yard.level.json',
};

const { passMarks, ...tasks } = assignment;

/** Task 6 is left out, since its answer is a mod. */
export const TASKS = (['task1', 'task2', 'task3', 'task4', 'task5'] as const).map((key, index): Target => {
  const words = tasks[key].split(' ');
  const valuesOf = (option: string): string[] => words.filter((_word, place) => words[place - 1] === option);
  return {
    key,
    group: 'tasks',
    name: () => `${index + 1}. ${TEXTS.tasks[key][0]}`,
    about: () => `${TEXTS.tasks[key][1]} ${TEXTS.passMark(passMarks[key])}`,
    options: tasks[key],
    id: words[0]!,
    source: undefined,
    seconds: Number(valuesOf('--seconds')),
    sets: valuesOf('--set'),
  };
});

export const campaignTargets = (): Promise<Target[]> =>
  Promise.all(
    CAMPAIGN.map(async (id): Promise<Target> => {
      const source = await builtInSource(id)!;
      const file = parseJson(source, []) as { name: string; translations?: Record<string, { name?: string }> };
      return {
        ...levelTarget(id, source),
        group: 'campaign',
        name: () => file.translations?.[language.value]?.name ?? file.name,
      };
    }),
  );
