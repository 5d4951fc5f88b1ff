/** Each reader is given a good sample with some of its values or characters changed. It must give a result or a message. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import puffball from '../../docs/examples/puffball.js';
import { checkLink, readLink } from '../../src/app/links/link.ts';
import { loadSave, readSave, writeSave } from '../../src/app/storage/save-file.ts';
import { readCodeFile } from '../../src/cli/code-files.ts';
import { pageOf } from '../../src/cli/compare/page.ts';
import { readRuns } from '../../src/cli/compare/results.ts';
import { verdictOf } from '../../src/cli/compare/statistics.ts';
import { storeClimb } from '../../src/climb/saved.ts';
import { createGame, type Input } from '../../src/library.ts';
import { drawingAt } from '../../src/replay/bot-notes.ts';
import { readReplay } from '../../src/replay/replay-file.ts';
import { playReplay } from '../../src/replay/replay.ts';
import {
  BadInput,
  BUILT_IN_CATALOG,
  catalogWith,
  commandAt,
  createBus,
  escapeControls,
  ModError,
  readAnswer,
  readLevel,
  readScript,
} from '../../src/sim/index.ts';
import { tabWith } from '../app/climb-tab.ts';
import { gameAt, hashOf, playTo, replayedHash, runOf, sketched } from '../app/session.ts';
import { CORRIDOR, newClimb, withCastles } from '../climb/play-climb.ts';
import { EAST, FLOOR, levelFile, play, WEST } from '../scene.ts';

const ODD = [
  [undefined, null, true, [], {}, [[]], [null], [0, 0], [1e9, -1e9], [1e9, 1e9, 1e9], { length: 1e9 }],
  [0, -1, 0.5, 1e-300, 1e300, NaN, '', '7', '__proto__', 'constructor', '\u001b[2J', { toString: 1 }],
].flat();

/** The places of all the values within `value`. */
const pathsIn = (value: unknown): string[][] =>
  value && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, own]) => [[key], ...pathsIn(own).map((path) => [key, ...path])])
    : [];

function withValueAt(whole: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  if (!whole || typeof whole !== 'object') return whole;
  return Object.assign(Array.isArray(whole) ? [] : {}, whole, { [key]: withValueAt(whole[key], rest, value) });
}

/** One or two values are replaced: by an odd one, by any JSON, or by another of the sample's own. */
function spoiltValues(sample: object) {
  const paths = pathsIn(sample);
  const own = paths.map((path) => path.reduce((part, key) => part[key], sample));
  const value = fc.oneof(fc.constantFrom(...ODD), fc.constantFrom(...own), fc.jsonValue({ maxDepth: 2 }));
  return fc
    .array(fc.noBias(fc.tuple(fc.constantFrom(...paths), value)), { minLength: 1, maxLength: 2 })
    .map((swaps) => swaps.reduce((spoilt, [path, other]) => withValueAt(spoilt, path, other), sample));
}

function spoiltCharacters(text: string) {
  const typed = fc.constantFrom(...'"[}-9,:%\\\n\u001b'.split(''), '', 'e999');
  return fc
    .noBias(fc.tuple(fc.nat(text.length), fc.nat(3), typed))
    .map(([place, cut, other]) => text.slice(0, place) + other + text.slice(place + cut));
}

const spoiltText = (sample, write = (value) => JSON.stringify(value)) =>
  fc.oneof(spoiltValues(sample).map(write), spoiltValues(sample).map(write), spoiltCharacters(write(sample)));

/** Some inputs must be taken and some refused, or else the sample itself is wrong. */
function fuzz<Input>(numRuns: number, inputs: fc.Arbitrary<Input>, use: (input: Input) => unknown) {
  const outcomes = new Set<string>();
  const property = fc.property(inputs, (input) => {
    try {
      use(input);
      outcomes.add('taken');
    } catch (error) {
      if (!(error instanceof BadInput || error instanceof ModError)) throw error;
      for (const line of error.message.split('\n')) expect(line).toBe(escapeControls(line));
      outcomes.add('refused');
    }
  });
  fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
  expect(outcomes.size).toBe(2);
}

function expectFinite({ state }) {
  const numbers = [...state.actors, ...state.items, ...state.pebbles, ...state.fangs].flatMap(({ at }) =>
    Object.values(at),
  );
  expect(numbers.filter((each) => !Number.isFinite(each))).toEqual([]);
}

const HEIST = {
  plan: ['P.M.#.C', '...G..Q'],
  cast: {
    P: { set: { pebbles: 2 } },
    G: { id: 'gate', route: [{ at: [5, FLOOR, 1], wait: 0.1, facing: 'north' }, { at: [2, FLOOR, 1] }] },
  },
  dark: true,
  par: { seconds: 9, unseen: true },
};
const heist = sketched(HEIST);

it('a stealth level', () => {
  const { layers, ...rest } = levelFile(HEIST);
  fuzz(
    400,
    spoiltText(rest, (value) => JSON.stringify({ ...value, layers })),
    (text) => expectFinite(play(readLevel(text, '')).run(0.3, { auto: true })),
  );
});

/** A cast to the east takes away a bridge, and with it the floor that hangs beside it. */
const RUIN = {
  plan: ['P.Bkk.C', '..G....'],
  columns: { k: '#.%' },
  cast: { B: { on: 'k' } },
  hanging: [{ from: [2, 0, 1], to: [5, FLOOR - 1, 1] }],
  tuning: { player: { charges: 3, fangLines: 2 }, guard: { pinnedFor: 1 } },
};

it('a level with cracked stone and a hanging floor', () => {
  const run = (text: string) => play(readLevel(text, '')).run(2.2, { cast: { x: 1, z: 0 } });
  const file = levelFile(RUIN);
  expect(run(JSON.stringify(file)).events('blocks:fell')).toHaveLength(2);
  const { hanging, tuning, items } = file;
  const blocks = fc.array(fc.tuple(fc.nat(FLOOR), fc.nat(1), fc.nat(6), fc.constantFrom(...'%%%.#_-|=~l'.split(''))));
  const redrawn = fc.noBias(blocks).map((changes) => {
    const layers = file.layers.map((rows) => rows.map((row) => row.split('')));
    for (const [y, z, x, block] of changes) layers[y][z][x] = block;
    return JSON.stringify({ ...file, layers: layers.map((rows) => rows.map((row) => row.join(''))) });
  });
  const rewritten = spoiltText({ hanging, tuning, items }, (value) => JSON.stringify({ ...file, ...value }));
  fuzz(200, fc.oneof(redrawn, rewritten), (text) => expectFinite(run(text)));
});

const INPUT = { move: [1, 0.5], jump: true, dash: true, bolt: true, sneak: true, throw: [3, -1], cast: [1, -1] };
const DRAW = [{ cells: [[1, 3, 0]], colour: 'red' }, { line: [[0, 3, 0]] }, { text: 'here', at: [1, 3, 0] }];

it('a replay with casts, auto-fight’s commands and drawings', () => {
  const game = createGame({ level: levelFile(RUIN) });
  for (const input of [{ ...INPUT, draw: DRAW, note: 'east' }, { auto: true }, { cast: [1, 0] }, {}])
    game.step(input as Input);
  const file = JSON.parse(game.replay());
  const { commands, drawings, notes, ticks, format } = file;
  const spoilt = fc.oneof(
    spoiltValues({ commands, drawings, notes, ticks, format }),
    spoiltCharacters(commands).map((text) => ({ commands: text })),
    spoiltText(DRAW).map((text) => ({ drawings: [[0, text]] })),
  );
  fuzz(300, spoilt, (changes: object) => {
    const replay = readReplay(JSON.stringify({ ...file, ...changes }), BUILT_IN_CATALOG);
    const player = playReplay(replay, createBus(console.error));
    while (!player.isOver) player.step();
    expectFinite(player.world);
    expect(drawingAt(replay, 1)).toBeInstanceOf(Array);
  });
});

it('an input script', () => {
  fuzz(
    300,
    spoiltText([
      { tick: 0, ...INPUT },
      { tick: 5, throw: [0, 0], cast: [0, 0] },
    ]),
    (text) => {
      const script = readScript(text);
      expectFinite(play(heist.level).run(0.3, ({ state }) => commandAt(script, state.tick)));
    },
  );
});

it('a bot’s answer', () => {
  fuzz(300, spoiltValues({ ...INPUT, note: 'east', draw: DRAW }), (answer) =>
    expectFinite(play(heist.level).run(0.3, readAnswer(answer).command)),
  );
});

it('the goals of a link', () => {
  fuzz(200, spoiltCharacters('gate:search,chase,patrol&goals=player:obey'), (text) => {
    const link = readLink({ search: `?goals=${text}`, hash: '' });
    checkLink(link, heist.level);
    const { run } = runOf(heist, { goals: link.goals });
    playTo(run, 10);
    expect(replayedHash(run)).toBe(hashOf(run));
  });
});

it('a save file', async () => {
  const game = await gameAt('');
  game.records.enter('arena', true, { seconds: 60, health: 50, score: 3, unseen: true }, true);
  game.settings.choose({ keys: { dash: 'KeyG' } });
  game.store.write('draft', { fileName: 'mine', source: '{}' });
  game.store.write('bot', { code: 'export default () => () => ({});', target: 'arena' });
  storeClimb(game.store, withCastles(newClimb(1), CORRIDOR));
  game.store.write('lessons', { finished: ['chase'] });
  fuzz(400, spoiltText(JSON.parse(writeSave(game))), (text) => {
    loadSave(readSave(text), game, ['settings', 'draft', 'bot']);
    const again = writeSave(game);
    expect(() => readSave(again)).not.toThrow();
  });
});

it('a stored Climb and Daily', async () => {
  const first = tabWith(new Map(), 'daily');
  const { castles, ...short } = withCastles(newClimb(1), CORRIDOR);
  storeClimb(first.store, { ...short, castles: castles.slice(0, 3), date: '2031-03-09' });
  first.session.refresh('daily');
  await first.play();
  first.hold(EAST);
  await first.session.choose('daily', 'long-dash');
  // A door's castle is generated, and would be slow to read 300 times.
  storeClimb(first.store, withCastles(first.climb(), CORRIDOR));
  const second = tabWith(first.stored, 'daily');
  await second.play();
  second.hold(WEST, 20);
  second.game.pause();
  const sample = Object.fromEntries([...first.stored].map(([key, text]) => [key, JSON.parse(text)]));

  const outcomes = new Set<boolean>();
  const property = fc.asyncProperty(spoiltValues(sample), async (spoilt) => {
    const stored = new Map(Object.entries(spoilt).map(([key, value]) => [key, JSON.stringify(value)]));
    const { game, session, play, hold, climb } = tabWith(stored, 'daily');
    await play();
    expect(game.failure.value ?? new BadInput([])).toBeInstanceOf(BadInput);
    outcomes.add(!!game.run.value);
    game.resume();
    hold({ ...EAST, dash: true }, 60);
    if (game.run.value) expectFinite(game.run.value.world);
    game.pause();
    // Whatever is left can be ended, and carried in a save file.
    session.giveUp('daily');
    expect(climb()?.stage ?? 'over').toBe('over');
    // What a newer version has stored is never written over.
    if (!Object.values(spoilt).some((value) => value?.format > 1)) expect(session.trouble.daily.value).toBeUndefined();
    readSave(writeSave(game));
  });
  await fc.assert(property, { seed: 1, numRuns: 300, endOnFailure: true });
  expect(outcomes.size).toBe(2);
});

it('a file of summaries', () => {
  const won = { type: 'summary', level: 'Yard', seed: 1, ticks: 60, score: 2, outcome: 'won', at: [1, 1, 3] };
  const lost = { ...won, seed: 2, outcome: 'caught', by: 'gate', cause: 'touch', error: 'none' };
  const files = spoiltText([won, lost], (lines) => lines.map((line) => JSON.stringify(line)).join('\n'));
  fuzz(60, files, (text) => {
    const results = { name: 'a', runs: readRuns(text) };
    expect(pageOf([results], [verdictOf(results, results)], [])).not.toMatch(/NaN|Infinity/);
  });
});

it('a mod’s kind', () => {
  const source = readFileSync('docs/examples/puffball.level.json', 'utf8');
  let sample;
  catalogWith([['puffball.js', (api) => (sample = puffball(api))]]);
  fuzz(400, spoiltValues(sample), (mod) => {
    const level = readLevel(source, '', catalogWith([['puffball.js', () => mod]]));
    const { run } = runOf({ id: 'custom', level, source, fileName: 'puffball' }, { easier: true });
    playTo(run, 10, () => ({ auto: true }));
    expectFinite(run.world);
    expect(replayedHash(run)).toBe(hashOf(run));
  });
});

it('a mod in TypeScript', () => {
  const folder = mkdtempSync(join(tmpdir(), 'fangfall-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'mod.ts');
  const source = `import type { Mod } from 'fangfall';
    import { goals } from './goals.js';
    enum Mood { Calm }
    const first = <T,>(list: readonly T[]): T => list[Mood.Calm]!;
    export default ((api) => ({ kinds: [{ name: 'a', goals: [first(goals)] }] })) satisfies Mod;`;
  const outcomes = new Set<boolean>();
  const property = fc.property(spoiltCharacters(source), (text) => {
    writeFileSync(path, text);
    try {
      readCodeFile(path);
      outcomes.add(true);
    } catch (error) {
      expect(String(error)).toMatch(/^SyntaxError: .*mod\.ts\)$/s);
      outcomes.add(false);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300, endOnFailure: true });
  expect(outcomes.size).toBe(2);
});
