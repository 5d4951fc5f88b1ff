import fc from 'fast-check';
import { expect, it } from 'vitest';
import { editLevelText } from '../../src/app/levels/edit-level-text.ts';
import { parseJson } from '../../src/sim/index.ts';

const SOURCE = `// My level
{
  "Format": 1, /* fixed */
  "player": { "at": [1, 1, 1] },
  "actors": [ // the enemies
    // at the gate
    { "kind": "soldier", "at": [2, 1, 1] }, // slow
    { "kind": "sentry", "at": [3, 1, 1] } // sees far
  ],
  // from the bottom up
  "layers": [
    [
      "####", // north
      "#gg#", // south
    ],
  ]
} // the end
`;

const read = (text: string) => JSON.parse(JSON.stringify(parseJson(text, [])));
const { Format: format, ...rest } = read(SOURCE);
const file = { format, ...rest };
const [soldier, sentry] = file.actors;
const edited = (changes: object, source = SOURCE) => editLevelText(source, { ...file, ...changes });

it('gives the text back as it is when nothing differs', () => {
  expect(edited({})).toBe(SOURCE);
});

it('changes a value and adds a key where they stand', () => {
  expect(edited({ player: { at: [1, 1, 0], set: { speed: 2 } } })).toBe(
    SOURCE.replace('[1, 1, 1] }', '[1, 1, 0], "set": { "speed": 2 } }'),
  );
});

it('removes an entry with the comment on its line, and leaves the others with theirs', () => {
  expect(edited({ actors: [sentry] })).toBe(SOURCE.replace(/.*slow\n/, ''));
  expect(edited({ actors: [soldier] })).toBe(SOURCE.replace(/.*far\n/, '').replace(', // slow', ' // slow'));
});

it('adds an entry after the comment of the one before', () => {
  expect(edited({ actors: [soldier, sentry, { kind: 'vex' }] })).toBe(
    SOURCE.replace(' // sees far', ', // sees far\n    { "kind": "vex" }'),
  );
});

it('keeps a list for its comments when its last entry goes', () => {
  expect(edited({ actors: undefined })).toBe(SOURCE.replace(/.*slow\n.*far\n/, ''));
});

it('keeps each comment on its row when the level grows to the north and west', () => {
  expect(edited({ layers: [['.....', '.####', '.#gg#']] })).toContain(
    '      ".....",\n      ".####", // north\n      ".#gg#", // south\n',
  );
});

it('keeps a byte-order mark and Windows line ends', () => {
  const windows = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  expect(edited({ goal: 'Run' }, windows(SOURCE))).toBe(windows(edited({ goal: 'Run' })));
});

it('edits a text that has no-break spaces between its values', () => {
  expect(edited({ goal: 'Run' }, SOURCE.replaceAll('": ', '":\u00a0'))).toBe(edited({ goal: 'Run' }));
});

it('always gives the wanted data, however the text is laid out', () => {
  const { list } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, fc.constantFrom(1, 2, 'a', '// b', '"/*'), tie('list')),
    list: fc.array(tie('value'), { maxLength: 4 }),
  }));
  const level = fc.dictionary(fc.constantFrom('a', 'b', 'c'), fc.oneof(fc.nat(2), fc.record({ list })), { minKeys: 3 });
  const spaces = fc.array(fc.constantFrom('', ' ', '\n  ', ' // x, "\n', '/* , */', '/* y\n */'), { minLength: 1 });
  fc.assert(
    fc.property(level, level, spaces, (before, after, between) => {
      const tokens = JSON.stringify(before).match(/"(?:[^"\\]|\\.)*"|./g)!;
      const source = tokens.map((token, index) => token + between[index % between.length]).join('');
      expect(read(editLevelText(source, { ...after, d: 1 }))).toEqual({ ...after, d: 1 });
    }),
    { numRuns: 1000 },
  );
});
