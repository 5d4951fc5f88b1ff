/** What a bot can be tried on: the yard of the guide, the assignment's tasks, and the campaign. */
import tasks from '../../assets/assignment.json';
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

/** A task whose answer is a mod is left out. */
export const TASKS = Object.entries<unknown>(tasks).flatMap(([key, options]): Target[] => {
  if (typeof options !== 'string' || !options.startsWith('castle:') || options.includes('--mod')) return [];
  const words = options.split(' ');
  const valuesOf = (option: string): string[] => words.filter((_word, index) => words[index - 1] === option);
  const [seconds = SECONDS] = valuesOf('--seconds').map(Number);
  const name = (): string => TEXTS.task(key.replace('task', ''));
  return [{ key, group: 'tasks', name, options, id: words[0]!, source: undefined, seconds, sets: valuesOf('--set') }];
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
