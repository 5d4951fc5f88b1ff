import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createGame } from '../../src/library.ts';
import { addBotNotes, drawingAt } from '../../src/replay/bot-notes.ts';
import { readReplay } from '../../src/replay/replay-file.ts';
import { playReplay } from '../../src/replay/replay.ts';
import {
  BadInput,
  BUILT_IN_CATALOG,
  catalogWith,
  createBus,
  drawingOf,
  hashState,
  readAnswer,
  readLevel,
} from '../../src/sim/index.ts';
import { field, levelFile, play } from '../scene.ts';

const level = levelFile({ plan: field(9, 9, { P: [1, 1], B: [7, 7] }) });
const DRAW = [
  { cells: [[1, 3, 1]], colour: 'tomato' },
  {
    line: [
      [1.5, 3, 1.5],
      [4.25, 3, 2],
    ],
  },
  { text: 'here', at: [1, 3, 1] },
];

it('gives a game’s start, and a replay of a copy that has its notes and drawings and ends on its hash', () => {
  const [game, plain] = [1, 2].map(() => createGame({ level, seed: 3, tuning: { brute: { speed: 2 } } }));
  expect(game.start).toMatchObject({
    type: 'start',
    level: { player: { at: [1, 3, 1] } },
    tuning: { brute: { speed: 2 } },
  });
  for (let tick = 0; tick < 70; tick++)
    game.step({ move: [1, 0], ...(tick === 10 && { draw: DRAW as never, note: 'east' }) });
  const copy = game.clone();
  game.step({ jump: true });
  for (let tick = 0; tick < 70; tick++) copy.step({ auto: true, ...(tick === 0 && { draw: [] }) });
  for (let tick = 0; tick < 140; tick++) plain.step(tick < 70 ? { move: [1, 0] } : { auto: true });
  expect(copy.summary().hash).toBe(plain.summary().hash);

  const replay = readReplay(copy.replay(), BUILT_IN_CATALOG);
  expect([9, 10, 69, 70].map((tick) => drawingAt(replay, tick))).toEqual([[], DRAW, DRAW, []]);
  expect(replay.notes).toEqual([
    [10, 'east'],
    [11, ''],
  ]);
  const player = playReplay(replay, createBus(console.error));
  while (!player.isOver) player.step();
  expect(hashState(player.world.state)).toBe(copy.summary().hash);
});

it('takes the library’s positions as points, and cuts a drawing that is too large', () => {
  const cells = Array.from({ length: 6000 }, () => ({ x: 1.999, y: 3, z: 2 }));
  const [{ cells: kept }] = readAnswer({ draw: [{ cells, colour: null }] }).draw as never[];
  expect([kept.length, kept[0]]).toEqual([5000, [1.99, 3, 2]]);
});

it.each([
  [{ cells: [] }, /draw: expected a list of shapes/],
  [[{ cells: [[1, 2]] }], /draw\[0\]\.cells\[0\]: expected a point/],
  [[{ text: 'no place' }], /draw\[0\]: expected one of/],
  [[{ line: [], colour: '<b>' }], /draw\[0\]\.colour/],
])('names the mistake in %j', (draw, message) => expect(() => readAnswer({ draw })).toThrow(message));

it('gives a drawing or a message for anything', () => {
  const shape = fc.dictionary(
    fc.constantFrom('cells', 'line', 'text', 'at', 'colour'),
    fc.oneof(fc.jsonValue(), fc.array(fc.array(fc.double(), { minLength: 3, maxLength: 3 }))),
  );
  const isHandled = (draw) => {
    try {
      return !JSON.stringify(readAnswer({ draw }).draw).includes('[null');
    } catch (error) {
      return error instanceof BadInput;
    }
  };
  fc.assert(fc.property(fc.array(shape, { maxLength: 2 }), isHandled), { seed: 1, numRuns: 500 });
  expect(drawingAt({ notes: [], drawings: [[0, '[{"cells"']] }, 0)).toEqual([]);
});

it('keeps the latest 8 MB of drawings', () => {
  const history = { notes: [], drawings: [] };
  const drawOf = (tick) => [{ cells: Array(5000).fill([tick, 10, 100]) }];
  for (let tick = 0; tick < 160; tick++) addBotNotes(history, tick, { draw: drawOf(tick) });
  expect(JSON.stringify(history.drawings).length / 2 ** 20).toSatisfy((size: number) => size > 6.5 && size <= 8);
  expect([drawingAt(history, 0), drawingAt(history, 159)]).toEqual([[], drawOf(159)]);
});

it('gives a mod’s own shapes, and names the mod if they are wrong', () => {
  const drawn = (draw) => {
    const mod = (api) => ({
      kinds: [
        {
          name: 'post',
          side: 'neutral',
          body: 'pillar',
          tunables: { speed: api.speed(0) },
          goals: [{ name: 'stand' }],
          draw,
        },
      ],
    });
    const file = levelFile({ plan: ['P.W'], cast: { W: { kind: 'post' } } });
    const game = play(readLevel(JSON.stringify(file), 'x', catalogWith([['post.js', mod]])));
    return drawingOf(game.actor('post'), game.world);
  };
  expect(drawn(({ id, at }) => [{ text: id, at }])).toEqual([{ text: 'post-1', at: [2.5, 3, 0.5] }]);
  expect(() => drawn(() => [{ circle: 3 }])).toThrow(/post\.js failed at tick 0, in post\.draw/);
});
