import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { dig, fill, extendNorthWest, paint } from '../../src/lab/level/blocks.ts';
import { emptyFloor, readLevelFile, withText } from '../../src/lab/level/level-file.ts';
import { addZone, change, move, place, remove } from '../../src/lab/level/entities.ts';
import { previewOf, warningsOf } from '../../src/lab/level/preview.ts';
import { formatLevel } from '../../src/app/levels/edit-level-text.ts';
import { readLevel } from '../../src/sim/index.ts';
import { fromTriple } from '../../src/ai/spatial/vector.ts';
import { levelFile, type Sketch } from '../scene.ts';

const box = (from, to = from) => ({ from: fromTriple(from), to: fromTriple(to) });
const sketched = (sketch: Sketch) => readLevelFile(JSON.stringify(levelFile(sketch)));
const saved = (file) => JSON.parse(formatLevel(file));

describe('opening and saving', () => {
  const levels = readdirSync('assets/levels').map((name) => `assets/levels/${name}`);

  it.each(levels)('gives back %s, key for key and in order', (path) => {
    const source = readFileSync(path, 'utf8');
    expect(JSON.stringify(saved(readLevelFile(source)))).toBe(JSON.stringify(JSON.parse(source)));
  });

  it('writes a built-in level back byte for byte', () => {
    const source = readFileSync('assets/levels/nine-courts.json', 'utf8');
    expect(formatLevel(readLevelFile(source))).toBe(source);
  });

  it('keeps the keys of a handwritten file that the editor has no field for', () => {
    const source = `\uFEFF{ // mine
      "$schema": "x.json", "Format": 1, "layers": [["##", "# "], []], "radius": 3, "zones": [], "tuning": {},
      "player": { "at": [0, 1, 0], "set": { "Speed": 2, "stance": "HOSTILE" } }, "par": { "score": 1 }, }`;
    expect(saved(readLevelFile(source))).toEqual({
      $schema: 'x.json',
      format: 1,
      layers: [['##', '# '], []],
      radius: 3,
      zones: [],
      tuning: {},
      player: { at: [0, 1, 0], set: { speed: 2, stance: 'hostile' } },
      par: { score: 1 },
    });
  });

  it('refuses a file with a key that it could not keep', () => {
    const source = JSON.stringify({ ...emptyFloor('x'), player: { at: [0, 3, 0], set: { sped: 1 } } });
    expect(() => readLevelFile(source)).toThrow('player.set.sped: "sped" is not a key here. Did you mean "speed"?');
  });

  it('changes one line for one block, and one for one moved actor', () => {
    const file = readLevelFile(readFileSync('assets/levels/nine-courts.json', 'utf8'));
    const before = formatLevel(file).split('\n');
    const changedLines = (edited) =>
      formatLevel(edited)
        .split('\n')
        .filter((line, index) => line !== before[index]);
    expect(changedLines(fill(file, box([20, 1, 20]), 'k'))).toHaveLength(1);
    expect(changedLines(move(file, { list: 'actors', index: 0 }, { x: 1, y: 0, z: 0 }))).toHaveLength(1);
  });
});

describe('blocks', () => {
  const file = { ...emptyFloor('x'), layers: [['##', '# ']] };

  it('grows the grid up, east and south to hold a box', () => {
    expect(fill(file, box([1, 1, 1], [2, 1, 2]), 'b').layers).toEqual([
      ['##', '# '],
      ['..', '.bb', '.bb'],
    ]);
  });

  it('paints and digs only what is there, and knows when nothing was', () => {
    expect(paint(file, box([0, 0, 0], [5, 5, 5]), 'g').layers).toEqual([['gg', 'g ']]);
    expect(dig(file, box([0, 0, 0], [0, 5, 5])).layers).toEqual([['.#', '. ']]);
    expect(dig(file, box([3, 0, 0], [9, 9, 9]))).toBe(file);
  });

  it('doesn’t turn blanks at the end of a row or layer into cells', () => {
    const padded = { ...file, player: { at: [0, 1, 0] }, layers: [['##  ', '#\u00a0', ' ']] };
    const sizeOf = (edited) => ['width', 'depth'].map((side) => previewOf(edited).world.grid[side]);
    expect(sizeOf(fill(padded, box([1, 1, 0]), 'b'))).toEqual([2, 2]);
    expect(sizeOf(extendNorthWest(padded, { x: 1, z: 1 }))).toEqual([3, 3]);
  });

  it('stops at the limits of a level', () => {
    const { width, height } = previewOf(fill(emptyFloor('x'), box([250, 60, 0], [300, 90, 0]), '#')).world.grid;
    expect([width, height]).toEqual([256, 64]);
  });

  it('moves everything along when the level grows to the west and north', () => {
    const look = { props: [{ kind: 'torch', at: [0, 0, 0] }] };
    const zones = [{ id: 'z', from: [0, 0, 0], to: [1, 1, 1] }];
    expect(extendNorthWest({ ...file, player: { at: [0, 1, 0] }, zones, look }, { x: 2, z: 1 })).toMatchObject({
      layers: [['....', '..##', '..# ']],
      player: { at: [2, 1, 1] },
      zones: [{ from: [2, 0, 1], to: [3, 1, 2] }],
      look: { props: [{ at: [2, 0, 1] }] },
    });
  });
});

describe('zones', () => {
  const zoned = addZone(sketched({ plan: ['PKS..S'] }), box([0, 2, 0], [3, 6, 0]));
  const zonesOf = (file) => saved(file).actors.map(({ zone }) => zone);

  it('takes in the enemies that it is drawn round, and those placed in it later', () => {
    const { file } = place(zoned.file, 'sentry', { x: 3, y: 3, z: 0 });
    expect(zonesOf(file)).toEqual([undefined, 'zone-1', undefined, 'zone-1']);
  });

  it('keeps its actors under a new id, and frees them when it is deleted', () => {
    expect(zonesOf(change(zoned.file, zoned.entity, { id: 'yard' }))).toEqual([undefined, 'yard', undefined]);
    expect(saved(remove(zoned.file, zoned.entity))).toEqual(saved(sketched({ plan: ['PKS..S'] })));
  });
});

describe('a remix', () => {
  const file = readLevelFile(readFileSync('assets/levels/nine-courts.json', 'utf8'));
  const south = { list: 'zones', index: file.zones.findIndex(({ id }) => id === 'south') };
  const chinese = (edited) => readLevel(formatLevel(edited), '').translations.zh;
  const zonesNamed = (edited) => chinese(edited).zones.map(({ id }) => id);

  it('drops the translation of a text that is changed, and keeps the others', () => {
    const { name, goal, ...rest } = chinese(file);
    expect(chinese(withText(file, 'name', 'Mine'))).toEqual({ goal, ...rest });
    expect(chinese(withText(file, 'goal', undefined))).toEqual({ name, ...rest });
    expect(zonesNamed(change(file, south, { name: 'Yard' }))).not.toContain('south');
  });

  it('keeps a zone’s translation and armour colour under its new id, and drops them with the zone', () => {
    const renamed = change(file, south, { id: 'yard' });
    expect(formatLevel(renamed)).toBe(
      formatLevel(file).replace(/(?<="(id|zone)": )"south"(?!, "kind|, "at)/g, '"yard"'),
    );
    expect(formatLevel(remove(file, south))).not.toContain('"zone": "south"');
    expect(zonesNamed(remove(file, south))).not.toContain('south');
  });
});

describe('the preview', () => {
  it('has the validator’s mistakes, each with its entity, and shows the rest of the level', () => {
    const file = fill(sketched({ plan: ['PS.C', '.T..'] }), box([0, 3, 0], [3, 3, 0]), '#');
    const { mistakes, world } = previewOf(file);
    expect(mistakes.map(({ entity }) => entity.list)).toEqual(['player', 'actors', 'items']);
    expect(() => readLevel(formatLevel(file), '')).toThrow(
      mistakes.map(({ place, cause }) => `${place}: ${cause}`).join('\n'),
    );
    expect(world.state.actors.map(({ kind }) => kind)).toEqual(['player', 'sentry']);
  });

  it('still shows an actor that is outside its zone', () => {
    const { file } = addZone(sketched({ plan: ['P.S..'] }), box([2, 2, 0], [2, 6, 0]));
    const { mistakes, world } = previewOf({ ...file, actors: [{ ...file.actors[0], at: [4, 3, 0] }] });
    expect(mistakes[0].cause).toContain('outside its zone');
    expect(world.living.get('soldier-1').at.x).toBe(4.5);
  });

  it('has the validator’s warnings, each with its entity', () => {
    const withLoot = place(place(emptyFloor('x'), 'buff', { x: 1, y: 3, z: 1 }).file, 'loot', { x: 1, y: 3, z: 1 });
    const file = dig(withLoot.file, box([8, 0, 13], [8, 2, 13]));
    expect(warningsOf(previewOf(file))).toMatchObject([
      { entity: { list: 'player' }, cause: expect.stringContaining('no floor') },
      { entity: { list: 'items', index: 1 } },
    ]);
  });

  it('warns of a crystal behind a wall, and not of one up a step, down a pit or a jump overhead', () => {
    const items = [{ kind: 'crystal', at: [0, 5, 0] }];
    const file = sketched({
      plan: ['P.A.B.#C', '......##', '#######4'],
      cast: { A: { kind: 'crystal', on: '1' }, B: { kind: 'crystal', on: 'v' } },
      items,
    });
    expect(previewOf(file).unreachable).toEqual([{ list: 'items', index: 2 }]);
    expect(previewOf(dig(file, box([6, 3, 0], [6, 5, 0]))).unreachable).toEqual([]);
  });
});
