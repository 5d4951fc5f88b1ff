import { translated } from '../i18n/language.ts';
import { seconds, type Summary } from '../sim/index.ts';
import { IMPORTABLE } from './program.ts';
import type { Failure } from './runner.ts';
import { ZH } from './texts.zh.ts';

const FAILURES: Record<Failure['cause'], (detail: string) => string> = {
  threw: (error) => `The bot threw ${error}`,
  noAnswer: () => 'The bot returned no answer. Return {} to stand still.',
  wrongForm: () => 'A bot must have this form: export default (start) => (observation) => answer',
  badAnswer: (mistakes) => `The bot gave a bad answer: ${mistakes}`,
  tooSlow: (limit) => `The bot gave no answer within ${limit} s. Is there a loop that never ends?`,
  notStarted: () => 'The browser, or this site’s security policy, did not let the bot start.',
  import: (name) => `“${name}” can’t be imported here. A bot in the page may import ${IMPORTABLE.join(', ')}.`,
};

export const EN = {
  title: 'Write a bot',
  about:
    'This program plays the hero. Watch it, change it, and run it on many seeds to learn whether it got better. Ctrl+Enter runs 20. In the editor, Esc and then Tab moves on.',
  open: 'Open…',
  save: 'Save as a file',
  starter: 'Starter bot',
  replaceCode: 'Replace your code? It has not been saved as a file.',
  notKept: 'The browser can’t keep this code, so a reload would lose it. Save it as a file.',
  notABot: (file: string, kilobytes: number) =>
    `${file} is not a JavaScript module in UTF-8, of at most ${kilobytes} kB.`,
  noDownload: 'A part of this page did not arrive, or failed. Check your connection, and reload.',

  target: 'Level or task',
  groups: { first: 'To begin with', tasks: 'The assignment', campaign: 'The campaign' },
  yard: 'The yard',
  tasks: {
    task1: ['Find the way', 'Take every crystal in time, by graph search.'],
    task2: ['Keep away', 'Take every crystal, and avoid the soldiers with a cost map.'],
    task3: ['Fight', 'Kill every monster. Score each move, and look ahead.'],
    task4: ['Get past guards', 'Take every crystal and leave, by A* in space and time.'],
    task5: ['The contest', 'Take every crystal, by any technique.'],
  },
  passMark: (wins: number) => `The pass mark is ${wins} wins of 100.`,
  watch: 'Watch it play',
  seed: 'Seed',
  runSeeds: (count: number) => `Run ${count} seeds`,
  progress: 'Seeds played',
  stop: 'Stop',
  backToCode: 'Back to the code',

  thisTry: 'This try',
  previousTry: 'Previous try',
  wins: 'Wins',
  interval: '95% interval',
  medianWin: 'Median time to win',
  seconds: (time: number) => `${time.toFixed(1)} s`,
  lost: 'Lost',
  outOfTime: 'Out of time',
  errors: 'Errors',
  finished: 'Finished. The next try is shown beside this one.',
  stopped: (done: number, total: number) => `Stopped after ${done} of ${total} seeds.`,
  couldBeChance: 'The difference in wins could be chance.',
  better: 'It wins more often than before, by more than chance.',
  worse: 'It wins less often than before, by more than chance.',
  run: ({ seed, outcome, error, ticks }: Summary) =>
    `Seed ${seed}: ${outcome === 'won' ? 'won' : outcome ? 'lost' : error ? 'an error' : 'out of time'} after ${seconds(ticks).toFixed(1)} s.`,
  openWorst: (seed: number) => `Open the worst run in X-ray (seed ${seed})`,
  openRun: 'Open it in X-ray',
  when: ({ seed, ticks }: Summary) => `Seed ${seed}, tick ${ticks}.`,
  failure: ({ cause, detail = '' }: Failure) => FAILURES[cause](detail),
  line: (line: number) => `Line ${line}`,
  printed: (seed: number) => `Printed on seed ${seed}, by tick`,
  noMorePrinted: 'The rest is left out.',
  asCommand: 'The same with the command',
  hashOf: (seed: number) => `Hash of seed ${seed}:`,

  referenceTitle: 'What a bot gets and gives',
  reference: [
    ['start', 'Once a run: level (the level file) and tuning (every kind’s values).'],
    [
      'self',
      'at, velocity, facing, health, charges, pebbles, lit, target, ready. A position is [x, y, z] in metres, with y up.',
    ],
    ['actors', 'Everyone else: id, kind, at, velocity, facing, goal, health, awareness.'],
    ['items, shots, fangs, events', 'Each item has id, kind and at. console.log shows the rest.'],
    ['move: [x, z]', 'An answer holds until the next, 6 ticks later. There are 60 ticks in a second.'],
    ['jump, dash, bolt, sneak', 'true presses the button.'],
    ['throw, cast: [x, z]', 'Where a pebble lands, from the hero, and the way that fangs run.'],
    [
      'note, draw',
      'Shown in X-ray: a text, and a list of { cells }, { line } or { text, at }, each with an optional colour.',
    ],
    [
      'import',
      'fangfall/ai finds paths, and fangfall has mapOf(start.level). For the tasks, ./castle.mjs has steer(at, cell), distance(a, b), and readCastle(start.level) with cellAt, neighbours and canSee.',
    ],
  ] as [term: string, meaning: string][],
};

export const TEXTS = translated(EN, { zh: ZH });
