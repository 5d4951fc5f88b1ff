/** The tasks of docs/assignment.md. Each is played by its solution, and by a bot that has only the earlier techniques. */
import { resolve } from 'node:path';

const bot = (file: string): string[] => ['--bot', resolve(import.meta.dirname, file)];

export const TASKS = [
  {
    options: 'castle:courts:5 --seconds 60 --set soldier.range=0 --set soldier.touch=0 --set evoker.range=0',
    solution: bot('1-search.mjs'),
    before: bot('../../../docs/examples/starter-bot.mjs'),
  },
  {
    options: 'castle:courts:3 --seconds 90 --set evoker.range=0',
    solution: bot('2-cost-map.mjs'),
    before: bot('2-before.mjs'),
  },
  { options: 'castle:keep:3 --seconds 150', solution: bot('3-utility.mjs'), before: bot('3-before.mjs') },
  { options: 'castle:heist:4 --seconds 240', solution: bot('4-space-time.mjs'), before: bot('4-before.mjs') },
];

export const CONTEST = 'castle:courts:6 --seconds 120';
