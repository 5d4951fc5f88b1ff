/** Level files as people really type, paste and save them. */
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readLevel } from '../../../src/sim/index.ts';
import { EAST, play } from '../../scene.ts';

const read = (fields) => readLevel(JSON.stringify({ format: 1, player: { at: [0, 1, 0] }, ...fields }), 'test');
const sizeOf = ({ grid }) => [grid.width, grid.depth];

describe('blanks that can’t be seen', () => {
  it('make no pit at the end of a row', () => {
    const game = play(read({ layers: [['### ']] })).run(5, EAST);
    expect([game.state.ending, game.player.at.x]).toEqual([null, 2.65]);
  });

  it('add no rows at the end of a layer, though dots do', () => {
    expect(sizeOf(read({ layers: [['###', '', '  ']] }))).toEqual([3, 1]);
    expect(sizeOf(read({ layers: [['###.', '.']] }))).toEqual([4, 2]);
  });

  it('still hold whatever a stored level places among them', () => {
    expect(sizeOf(read({ layers: [['###    ', '', '']], actors: [{ kind: 'vex', at: [4, 1, 1] }] }))).toEqual([5, 2]);
  });

  it('are spaces, whichever kind they are, except in a name', () => {
    const text = (space) =>
      `{\n${space}"format":${space}1, "name": "a\u00a0b", // "\n"layers": [["#${space}#"]],${space}"player": {"at": [0, 1, 0]}}`;
    for (const space of ['\u00a0', '\u3000', '\u2009'])
      expect(readLevel(text(space), '')).toEqual(readLevel(text(' '), ''));
    expect(readLevel(text(' '), '').name).toBe('a\u00a0b');
  });
});

it.each([
  ['{"a": .5}', 'line 1, column 7: a number needs a digit before its point. Write 0.5'],
  ['{"a": -.5}', 'Write -0.5'],
  ['{"a": +2}', 'no plus sign. Write 2'],
  ['{"a": 007}', 'can’t start with an extra 0'],
  ['{"a": False}', 'False must be in lower case. Write false'],
  ['{"a": None}', 'JSON has no None'],
  ['{"a": (1, 2)}', 'square brackets'],
  ['```json\n{}\n```', 'is not part of the file'],
  ['# mine\n{}', 'a comment starts with //'],
  ['{"a"：1}', 'full-width form. Write :'],
  ["{'a': 1}", 'straight double quotes ("), not \''],
  ['{format: 1}', 'Write "format"'],
  ['{\u200e"a": 1}', 'an invisible character (U+200E)'],
  ['{"format": 1, "layers": [["#\u200b#"]]}', 'the invisible U+200B at x = 1'],
])('names the cause in %j', (text, message) => {
  expect(() => readLevel(text, '')).toThrow(message);
});

describe('a warning', () => {
  const crystal = { kind: 'crystal', at: [1, 1, 0] };
  const guard = { kind: 'guard', at: [1, 1, 0] };
  const tall = [['###..'], ['.'], ['.']];
  const post = { at: [2, 1, 0], facing: 'north' };
  it.each([
    [{ spawns: [{ at: [4, 1, 0], monsters: [{ kind: 'brute' }] }] }, 'spawns[0].at', 'count as beaten'],
    [{ player: { at: [4, 1, 0] } }, 'player.at', 'no floor'],
    [{ actors: [{ kind: 'sheep', at: [4, 1, 0] }] }, 'actors[0].at', 'the sheep falls'],
    [{ items: [crystal, crystal] }, 'items[1].at', 'already holds items[0]'],
    [{ items: [{ kind: 'crystal', at: [4, 1, 0] }] }, 'items[0].at', 'the crystal floats'],
    [{ layers: tall, items: [{ kind: 'lamp', at: [1, 2, 0] }] }, 'items[0].at', 'the lamp floats'],
    [{ actors: [guard, guard] }, 'actors[1].at', 'already holds actors[0]'],
    [{ actors: [{ ...guard, at: [0, 1, 0] }] }, 'actors[0].at', 'already holds the player'],
    [{ actors: [{ ...guard, route: [{ at: [1, 1, 0] }, post] }] }, 'actors[0].route[1].facing', 'no "wait"'],
    [{ zones: [{ id: 'z', from: [0, 1, 0], to: [2, 1, 0] }] }, 'zones[0].to', 'one cell tall'],
    [{ zones: [{ id: 'z', from: [8, 1, 0], to: [9, 3, 0] }] }, 'zones[0].to', 'outside the grid'],
  ])('is given for %j, and the level still opens', (fields, place, cause) => {
    expect(read({ layers: [['###..']], ...fields }).warnings).toEqual([
      { place, cause: expect.stringContaining(cause) },
    ]);
  });

  it('is not given for a flyer over the void, a crystal to jump for, a post, or any level that ships', () => {
    const fields = { items: [{ ...crystal, at: [1, 3, 0] }], actors: [{ ...guard, route: [post] }] };
    expect(read({ layers: tall, ...fields }).warnings).toEqual([]);
    expect(read({ layers: [['###..']], spawns: [{ at: [4, 1, 0], monsters: [{ kind: 'vex' }] }] }).warnings).toEqual(
      [],
    );
    const files = readdirSync('assets', { recursive: true, encoding: 'utf8' }).filter((name) =>
      /^levels.|level\.json$/.test(name),
    );
    expect(files.length).toBeGreaterThan(10);
    expect(files.flatMap((name) => readLevel(readFileSync(`assets/${name}`, 'utf8'), name).warnings)).toEqual([]);
  });
});
