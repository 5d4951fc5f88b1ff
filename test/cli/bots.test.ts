import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { progressLine } from '../../src/cli/batch.ts';
import { createGame } from '../../src/library.ts';
import { holdAnswers, readAnswer } from '../../src/sim/index.ts';
import { levelFile, seeds } from '../scene.ts';
import { COMMAND, fangfall, folder, refusal, save } from './fangfall.ts';

const HALL = levelFile({ plan: ['P..C'] });
save('hall.json', HALL);

function sim(args: string, ...whole: string[]) {
  const { status, stdout, stderr } = fangfall(`sim ${args}`, ...whole);
  const lines = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  return { status, stderr, lines, summary: lines.at(-1) };
}

function module(source: string, options = '') {
  save('bot.mjs', source);
  return sim(`hall.json --bot bot.mjs ${options}`.trim());
}

const NODE = `"${process.execPath}"`;
function program(source: string, options = '') {
  save('bot.cjs', source);
  return sim(`hall.json ${options} --bot-command`.replace('  ', ' '), `${NODE} bot.cjs`);
}
const onObservation = (body: string) =>
  `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
     const { type, tick } = JSON.parse(line);
     if (type === 'observation') { ${body} }
   });`;

describe('a module', () => {
  it('gets the start and observations, may be async and print, and ends on the summary of createGame', () => {
    const { status, summary, stderr } = module(
      `export default async (start) => {
         console.log(JSON.stringify(start));
         return async (seen) => (console.log(JSON.stringify(seen)), { move: [1, 0], note: 'east' });
       };`,
      '--bot-every 10 --set soldier.range=7',
    );
    const game = createGame({ level: HALL, tuning: { soldier: { range: 7 } } });
    const expected: object[] = [];
    for (let tick = 0; !game.outcome; tick++) {
      if (tick % 10 === 0) expected.push(game.observe());
      game.step({ move: [1, 0] });
    }
    const [start, ...observations] = stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(start).toMatchObject({ type: 'start', tuning: { soldier: { range: 7, touch: 0.8 } } });
    expect(new Set(start.level.layers.flat().map((row) => row.length))).toEqual(new Set([4]));
    expect(observations).toEqual(JSON.parse(JSON.stringify(expected)));
    expect({ status, summary }).toEqual({ status: 0, summary: { ...game.summary(), outcome: 'won', left: 0 } });
  });

  it('starts each seed with new globals', () => {
    const source = `let runs = 0;
      export default () => {
        const isFresh = runs++ === 0 && !globalThis.seen && !process.env.SEEN;
        globalThis.seen = process.env.SEEN = 'yes';
        return () => ({ move: [isFresh ? 1 : 0, 0] });
      };`;
    expect(module(source, '--seeds 1-2 --jobs 1 --seconds 2').lines).toMatchObject([
      { outcome: 'won' },
      { outcome: 'won' },
    ]);
  });

  const atTick6 = (body: string) => `export default () => ({ tick }) => { if (tick < 6) return {}; ${body} };`;
  it.each([
    ['throws', atTick6('throw new Error("oops");'), 'At tick 6, the bot threw Error: oops'],
    ['exits', atTick6('process.exit(0);'), 'At tick 6, the bot exited with status 0'],
    [
      'fails later, unawaited',
      atTick6('Promise.reject(new Error("late")); return new Promise(() => {});'),
      'threw Error: late',
    ],
    ['returns nothing', atTick6(''), 'At tick 6, the bot returned no answer'],
    ['asks for auto-fight', atTick6('return { Auto: true };'), 'a bot may not use "Auto"'],
    ['has a syntax error', '\nexport default );', "the bot threw SyntaxError: Unexpected token ')' (line 2)"],
    ['has the wrong form', 'export default () => ({});', 'export default (start) => (observation)'],
  ])('that %s ends its run with an error', (_what, source, error) => {
    expect(module(source)).toMatchObject({
      status: 1,
      summary: { outcome: null, error: expect.stringContaining(error) },
    });
  });

  it.each([{ type: 'commonjs' }, {}])('may end in .js, with its imports, where package.json says %j', (manifest) => {
    mkdirSync(join(folder, 'common'), { recursive: true });
    save('common/package.json', manifest);
    save('common/old.js', 'module.exports = 1;');
    save('common/way.js', `\uFEFFimport x from './old.js'; export const move = [x, 0];`);
    save('common/bot.js', `import { move } from './way.js'; export default () => () => ({ move });`);
    expect(sim('hall.json --bot common/bot.js')).toMatchObject({ stderr: '', summary: { outcome: 'won' } });
  });

  it.each([1, 2])('that never answers is waited for on three seeds only, with %i jobs', (jobs) => {
    const options = `--seeds 1-200 --jobs ${jobs} --bot-timeout 0.4`;
    const { status, lines, stderr } = module('export default () => () => new Promise(() => {});', options);
    expect([status, lines.map(({ seed }) => seed)]).toEqual([1, seeds(200)]);
    expect(lines.filter(({ error }) => error.includes('was not started'))).toHaveLength(197);
    expect(stderr).toMatch(/seeds 4-200: .*--bot-timeout\n.* 200 ended by the bot’s error\n$/);
  });

  it('that never leaves a loop ends its own run, and the other seeds still run', () => {
    const { status, lines, stderr } = module(
      'export default () => () => { for (;;); };',
      '--seeds 1-3 --jobs 2 --bot-timeout 0.1',
    );
    const error = 'At tick 0, the bot gave no answer within 0.1 s';
    expect({ status, lines }).toMatchObject({ status: 1, lines: [1, 2, 3].map((seed) => ({ seed, error })) });
    expect(stderr).toContain('3 ended by the bot’s error');
  });
});

describe('a program', () => {
  it('may end its lines in CRLF, and its standard error is passed on', () => {
    const { status, summary, stderr } = program(
      onObservation(`console.error(tick); process.stdout.write('{"move":[1,0]}\\r\\n');`),
    );
    expect({ status, outcome: summary.outcome }).toEqual({ status: 0, outcome: 'won' });
    expect(stderr).toMatch(/^0\n6\n12\n/);
  });

  it.each([
    [
      'exits',
      onObservation('tick ? process.exit(3) : console.log("{}");'),
      '',
      /At tick 6, the bot exited with status 3/,
    ],
    ['never flushes', onObservation('process.stdout.cork(); console.log("{}");'), '--bot-timeout 0.2', /flush/],
    ['never reads', 'setInterval(() => {}, 1000);', '--bot-timeout 0.2', /must read each line/],
    ['answers without reading', 'for (;;) require("fs").writeSync(1, "{}\\n".repeat(9));', '', /not asked for/],
    [
      'prints for debugging',
      onObservation('console.log("here\\n{}");'),
      '',
      /"here", which is not JSON.*standard error/,
    ],
    ['prints a position', onObservation('console.log("[1.5, 1, 2]");'), '', /bad answer.*standard error/],
    ['prints a Python dict', onObservation(`console.log("{'dash': True}");`), '', /not JSON.*json\.dumps/],
    ['nests lists without end', onObservation('console.log("[".repeat(1e5) + "]".repeat(1e5));'), '', /bad answer/],
    [
      'is left with an answer too many, as when it answers the start,',
      `const answer = () => console.log('{"move":[1,0]}');
       let seen = 0;
       require('readline').createInterface({ input: process.stdin }).on('line', () => seen++ && answer()).on('close', answer);`,
      '',
      /not asked for.*don’t answer "start"/,
    ],
    [
      'is killed',
      onObservation('process.kill(process.pid, "SIGKILL");'),
      '',
      /the bot (was ended by SIGKILL|exited with status 137)/,
    ],
    ['never ends its line', 'process.stdout.write("x".repeat(2e6));', '', /a line of over/],
    ['answers nonsense', onObservation(`console.log('{"mov":[1,0]}');`), '', /Did you mean "move"/],
  ])('that %s ends its run with an error', (_what, source, options, error) => {
    expect(program(source, options)).toMatchObject({
      status: 1,
      summary: { outcome: null, error: expect.stringMatching(error) },
    });
  });
});

describe('no process is left', () => {
  /** Starts bots that ignore SIGTERM, under a shell. Each holds a connection to the test for as long as it lives. */
  async function startStubborn(count: number, answer: string, ...options: string[]) {
    const closings: Promise<unknown>[] = [];
    const server = createServer((socket: Socket) => {
      closings.push(
        new Promise((done) =>
          socket
            .on('error', () => {})
            .on('close', done)
            .resume(),
        ),
      );
      if (closings.length === count) server.emit('all');
    });
    onTestFinished(() => void server.close());
    await once(server.listen(0, '127.0.0.1'), 'listening');
    save(
      'stubborn.cjs',
      `process.on('SIGTERM', () => {});
       require('net').connect(${server.address().port}, '127.0.0.1', () => process.stdout.write(${JSON.stringify(answer)}));`,
    );
    const args = [
      'sim',
      'hall.json',
      '--bot-timeout',
      '100',
      '--bot-command',
      `${NODE} stubborn.cjs && echo`,
      ...options,
    ];
    const command = spawn(process.execPath, [COMMAND, ...args], { cwd: folder });
    const ended = Promise.all([text(command.stdout), once(command, 'exit')]);
    await once(server, 'all');
    return { command, ended, allGone: Promise.all(closings) };
  }

  it('by a shell whose bot has failed', async () => {
    const { ended, allGone } = await startStubborn(1, 'nonsense\n');
    expect((await ended)[1]).toEqual([1, null]);
    await allGone;
  });

  it.each([
    ['SIGINT', 1],
    ['SIGINT', 2],
    ['SIGKILL', 2],
  ])('after %s with %i jobs, and no stopped run is printed', async (signal, jobs) => {
    const { command, ended, allGone } = await startStubborn(jobs, '', '--seeds', '1-9', '--jobs', String(jobs));
    command.kill(signal);
    expect(await ended).toEqual(['', [null, signal]]);
    await allGone;
  });
});

describe('an answer', () => {
  it.each([[null], [[1, 0]], [{ tick: 3 }], [{ auto: false }], [{ move: [null, 0] }], [{ note: 7 }]])(
    'can’t be %j',
    (answer) => {
      expect(() => readAnswer(answer)).toThrow(/expected|may not/);
    },
  );

  it('may hold null for what it leaves out, and have keys in any letter case', () => {
    expect(readAnswer({ Move: [1, 0], throw: null, dash: null, Note: 'east' })).toEqual(
      readAnswer({ move: [1, 0], note: 'east' }),
    );
    expect(readAnswer({ note: null })).toEqual(readAnswer({}));
  });

  it.each([1, 6])('presses dash and throw anew each time, when asked every %i ticks', (every) => {
    const game = createGame({ level: { ...levelFile({ plan: [`P${'.'.repeat(60)}C`] }), dark: true } });
    const hold = holdAnswers();
    const noises: string[] = [];
    for (let tick = 0; tick < 150; tick++) {
      const answer = { move: [1, 0], dash: true, ...(tick < 2 * every && { throw: [3, 0] }) };
      const { move, dash, throw: aim } = hold(tick % every === 0 ? readAnswer(answer).command : undefined);
      const events = game.step({ move: [move.x, move.z], dash, throw: aim ? [aim.x, aim.z] : undefined });
      noises.push(...events.filter(({ type }) => type === 'noise:made').map(({ kind }) => kind));
    }
    expect(noises.filter((kind) => kind !== 'step').sort()).toEqual(['dash', 'dash', 'pebble', 'pebble']);
  });
});

describe('--jobs', () => {
  it('prints the same as one job does, even with a mod that keeps a variable of its own', () => {
    const [level, mod] = ['puffball.level.json', 'puffball.js'].map((name) => resolve('docs/examples', name));
    const limping = readFileSync(mod, 'utf8').replace('api.travel(', 'calls++ < 30 && api.travel(');
    save('limping.mjs', `let calls = 0;\n${limping}`);
    const batch = (jobs: number) => fangfall(`sim --seconds 2 --seeds 1-3 --jobs ${jobs} --mod limping.mjs`, level);
    expect(batch(2)).toEqual({ ...batch(1), status: 0 });
  });

  it('shows the time left', () => {
    expect(progressLine(25, 100, 30)).toBe('[#####---------------] 25/100, 1:30 left');
  });
});

it.each([
  ['--bot missing.js', 'missing.js: there is no such file'],
  ['--bot bot.py', 'Use --bot-command "python3 bot.py"'],
  ['--bot a.js --autoplay', 'can’t be used with --bot'],
  ['--bot-command x --bot-timeout 0', '--bot-timeout: expected a number above 0'],
])('refuses %s', (args, message) => {
  expect(refusal(`sim hall.json ${args}`)).toContain(message);
});

it('records each seed with the bot’s notes, and a replay ends on the same summary', () => {
  const source = `export default () => ({ tick }) => ({ move: [1, 0.1], dash: true, note: 'at ' + tick });`;
  const { lines } = module(source, '--seeds 1-2 --jobs 2 --set player.speed=4 --record runs');
  expect(readFileSync(join(folder, 'runs/2.replay.json'), 'utf8')).toContain('"at 6"');
  expect(sim('runs/2.replay.json')).toMatchObject({ status: 0, stderr: '', summary: lines[1] });
  expect(refusal('sim runs/2.replay.json --seed 3')).toContain('can’t be used with a replay');
  expect(refusal('sim hall.json --record hall.json')).toContain('this file exists and is not a replay');
});

it('fails a replay that goes another way, but not one whose last whole state differs', () => {
  sim('hall.json --autoplay --record auto.json');
  const replay = JSON.parse(readFileSync(join(folder, 'auto.json'), 'utf8'));
  save('newer.json', { ...replay, hash: '0'.repeat(16) });
  save('edited.json', { ...replay, tuning: { player: { speed: 1 } } });
  expect(sim('newer.json')).toMatchObject({ status: 0, stderr: '' });
  expect(sim('edited.json')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('differs from its recording'),
  });
});

it('has a starter bot that wins the yard', () => {
  const [level, bot] = ['yard.level.json', 'starter-bot.mjs'].map((name) => resolve('docs/examples', name));
  expect(sim('--seeds 1-2', level, '--bot', bot).lines).toMatchObject([{ outcome: 'won' }, { outcome: 'won' }]);
});
