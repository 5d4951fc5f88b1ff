import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readLevel } from '../../../../src/sim/built-in-kinds.ts';
import { farmer, FARMERS } from '../../../bots/farmers.ts';
import { FLOOR, levelOf, play, seeds } from '../../../scene.ts';

const COURT = levelOf({
  plan: [
    '..............#..............',
    '..............#..............',
    '...###........#......###.....',
    '...###........#......###.....',
    '...###...S....#......###.....',
    '.............................',
    '.......................P.....',
    '.............................',
    '..............#..............',
    '...##....##...#..............',
    '...##....##...#....####......',
    '..............#..............',
    '..............#..............',
  ],
  zones: [{ id: 'court', from: [0, FLOOR, 0], to: [13, FLOOR + 3, 12] }],
  cast: { S: { id: 'south', zone: 'court' } },
});

const WINDOW = levelOf({
  plan: [
    '..............',
    '..............',
    '.......S......',
    '..............',
    '..............',
    'oooooo##oooooo',
    '.....P##......',
    '..............',
  ],
  cast: { S: { id: 'south' } },
});

const NINE_COURTS = readLevel(readFileSync('assets/levels/nine-courts.json', 'utf8'), 'nine-courts');

const escapes = (game, seconds, style, skill = {}) =>
  game.run(seconds, farmer(style, 'south', skill)).events('chase:lost', { id: 'south' }).length;

describe.each(Object.entries(FARMERS))('a bot that %s', (_name, style) => {
  // This shows that the bot can farm, so that the next test passes because of the soldier.
  it.each(seeds(3))('gets 12 points within five minutes from a soldier that never gets any worse: seed %s', (seed) => {
    const game = play(COURT, seed);
    game.simulation.retune({
      soldier: { speedPerEscape: 0, rangePerEscape: 0, furiousAfter: 999, relentlessAfter: 999 },
    });
    game.until(({ state }) => state.score === 12, farmer(style, 'south'), 300);
    expect(game.state.ending).toBeNull();
  });

  it.each([
    ['in a court', COURT],
    ['in Nine Courts', NINE_COURTS],
  ])('gets its first points %s, but never 12 in five minutes', (_where, level) => {
    const scores = seeds(2).map((seed) => escapes(play(level, seed), 300, style));
    expect(Math.min(...scores)).toBeGreaterThanOrEqual(2);
    expect(Math.max(...scores)).toBeLessThan(12);
  });
});

it('gives a bot behind a window three points, and no more', () => {
  expect(escapes(play(WINDOW), 300, FARMERS['stands out of reach'])).toBe(3);
});

it('leaves three escapes within reach of a bot that is slow to react and goes too near', () => {
  const clumsy = { reaction: 21, sloppiness: 1 };
  const scores = seeds(16).map((seed) => escapes(play(NINE_COURTS, seed), 60, FARMERS['dips through a gate'], clumsy));
  expect(scores.filter((score) => score >= 3).length).toBeGreaterThanOrEqual(5);
});
