import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { hashState } from '../../src/sim/index.ts';
import { FLOOR, levelFile, scene } from '../scene.ts';
import { COMMAND, fangfall, folder, refusal, save } from './fangfall.ts';

const COURT = {
  plan: ['.......#.....', '.S...P.......', '.......#.....'],
  zones: [{ id: 'west', from: [0, FLOOR, 0], to: [6, FLOOR + 2, 2] }],
  cast: { S: { id: 'guard', zone: 'west' } },
};
save('court.json', levelFile(COURT));
save('crystal.json', levelFile({ plan: ['P....C'] }));
save('cast.json', levelFile({ plan: ['T#B..P#S'], cast: { B: { set: { health: 7 } } } }));
save('escape.json', [{ tick: 15, move: [1, 0] }, { tick: 70 }]);
save('bad-script.json', [{ tick: 1, mov: [1, 0] }]);

function sim(args) {
  const { status, stdout, stderr } = fangfall(`sim ${args}`);
  expect({ status, stderr }).toEqual({ status: 0, stderr: args.includes('--seeds') ? expect.any(String) : '' });
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

it('prints the events of the very same simulation, then a summary, and ends well though the game is lost', () => {
  const { log, state } = scene(COURT).run(60);
  const hero = {
    level: expect.any(String),
    levelHash: expect.stringMatching(/^\w{16}$/),
    by: 'guard',
    cause: 'touch',
    health: 20,
    left: 0,
    at: expect.any(Array),
  };
  const summary = { tick: state.tick - 1, type: 'summary', seed: 1, ticks: state.tick, score: 0, outcome: 'caught' };
  expect(sim('court.json')).toEqual([
    ...JSON.parse(JSON.stringify(log)),
    { ...summary, ...hero, hash: hashState(state) },
  ]);
});

it('runs 60 s unless told otherwise', () => {
  expect(sim('crystal.json').at(-1)).toMatchObject({ tick: 3599, ticks: 3600, outcome: null });
  expect(sim('crystal.json --seconds=0.5').at(-1)).toMatchObject({ ticks: 30 });
});

it('plays an input script', () => {
  expect(sim('court.json --input escape.json --seconds 5').at(-1)).toMatchObject({
    ticks: 300,
    score: 1,
    outcome: null,
  });
});

it('runs an input script until 60 s after its last entry', () => {
  save('late.json', [{ tick: 4000, move: [1, 0] }]);
  save('still.json', [{ tick: 4000 }]);
  expect(sim('crystal.json --input late.json').at(-1)).toMatchObject({ outcome: 'won' });
  expect(sim('crystal.json --input still.json').at(-1)).toMatchObject({ ticks: 7600 });
});

it('gives the same level the same levelHash, however it is written', () => {
  save('spaced.json', `// A comment\n${JSON.stringify(levelFile(COURT), null, 4)}`);
  const [plain, spaced, other] = ['court', 'spaced', 'crystal'].map(
    (name) => sim(`${name}.json --seconds 0`).at(-1).levelHash,
  );
  expect([spaced === plain, other === plain]).toEqual([true, false]);
});

it('lets auto-fight play', () => {
  expect(sim('crystal.json --autoplay').at(-1)).toMatchObject({ outcome: 'won' });
});

it('gives auto-fight 600 s unless told otherwise', () => {
  save('walled.json', levelFile({ plan: ['P#C'] }));
  expect(sim('walled.json --autoplay').at(-1)).toMatchObject({ ticks: 36_000, outcome: null });
});

it.each([
  ['crystal.json --autoplay', '3 won, 0 lost, 0 cut off at 600 s'],
  ['court.json', '0 won, 3 lost, 0 cut off at 60 s'],
  ['crystal.json --autoplay --seconds 0.1', '0 won, 0 lost, 3 cut off at 0.1 s'],
])('counts the outcomes of a batch of %s on standard error', (args, count) => {
  expect(fangfall(`sim ${args} --seeds 1-3`).stderr).toBe(`${count}\n`);
});

it('prints each event as it happens, however few there are', async () => {
  const child = spawn(process.execPath, [COMMAND, 'sim', 'crystal.json', '--seconds', '1e9'], { cwd: folder });
  onTestFinished(() => void child.kill());
  expect(String(await once(child.stdout, 'data'))).toContain('run:reset');
});

it('prints the state after tick 0 and every so many ticks', () => {
  const states = sim('cast.json --seconds 1 --every 25').filter(({ type }) => type === 'state');
  expect(states.map(({ tick }) => tick)).toEqual([0, 25, 50]);
  expect(states[0].actors).toEqual([
    { id: 'player', kind: 'player', at: [5.5, FLOOR, 0.5], health: 20 },
    { id: 'sentry-1', kind: 'sentry', at: [0.5, FLOOR, 0.5], health: 1, sees: [[0, FLOOR, 0]] },
    { id: 'brute-1', kind: 'brute', at: [expect.closeTo(2.57), FLOOR, 0.5], health: 7, hate: { player: 0 } },
    { id: 'soldier-1', kind: 'soldier', at: [7.5, FLOOR, 0.5] },
  ]);
});

it('lays --set over the level’s tuning, and names the actors whose own set keeps it out', () => {
  const { stdout, stderr } = fangfall(
    'sim cast.json --seconds 0.02 --every 1 --set brute.health=50 --set player.health=9',
  );
  const { actors } = JSON.parse(stdout.split('\n').at(-3));
  expect(actors.map(({ health }) => health)).toEqual([9, 1, 7, undefined]);
  expect(stderr).toMatch(/^--set brute.health: warning: it doesn’t reach "brute-1", .*\n$/);
});

it('prints only a summary for each of --seeds, the same as each run alone', () => {
  const summaries = sim('nine-courts --seconds 2 --seeds 6-8 --every 10');
  expect(summaries.map(({ type, seed }) => `${type} ${seed}`)).toEqual(['summary 6', 'summary 7', 'summary 8']);
  expect(new Set(summaries.map(({ hash }) => hash)).size).toBe(3);
  expect(summaries[1]).toEqual(sim('nine-courts --seconds 2 --seed 7').at(-1));
});

it.each([
  ['', 'name a level'],
  [' court.json crystal.json', 'takes one level'],
  [' court.json --sed 1', 'Did you mean "--seed"?'],
  [' court.json --seed', '--seed: needs a value'],
  [' court.json --seed -1', '--seed: expected a whole number'],
  [' court.json --seconds 5s', '--seconds: expected a number'],
  [' court.json --every 0', '--every: expected a whole number from 1'],
  [' court.json --seeds 5-1', '--seeds: expected'],
  [' court.json --seeds 1-2 --seed 1', 'can’t be used with --seeds'],
  [' court.json --autoplay --input escape.json', 'can’t be used with --autoplay'],
  [' court.json --autoplay=no', '--autoplay: takes no value'],
  [' court.json --set soldier.rang=7', 'Did you mean "range"?'],
  [' court.json --input bad-script.json', 'bad-script.json: [0].mov: "mov" is not a key here. Did you mean "move"?'],
  [' escape.json', 'escape.json: this is an input script. Name it after --input'],
])('refuses fangfall sim%s', (args, message) => {
  expect(refusal(`sim${args}`)).toContain(message);
});

it('ends quietly when its reader has seen enough, as head does', async () => {
  const child = spawn(process.execPath, [COMMAND, 'sim', 'crystal.json', '--seconds', '1e6', '--every', '1'], {
    cwd: folder,
  });
  const ended = Promise.all([text(child.stderr), once(child, 'exit')]);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await ended).toEqual(['', [0, null]]);
});
