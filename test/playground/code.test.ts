import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { Group, Mesh } from 'three';
import { expect, it } from 'vitest';
import { codeFor } from '../../src/playground/code.ts';
import { emptyLayout } from '../../src/playground/layout.ts';

const levelOf = (...names: string[]) => new Group().add(...names.map((name) => Object.assign(new Mesh(), { name })));
const codeOf = (scene, fileName: string, doors: number[][]) =>
  codeFor({ fileName, scene, decoders: [] }, { scale: 1, hero: [0, 0, 0], routes: [], ignored: [], doors });
const valueIn = (code: string, pattern: RegExp, level?: Group) => runInNewContext(pattern.exec(code)[1], { level });

it('keeps any name as text, and finds the very mesh again', () => {
  const awkward = ['"', "'", '`', '\\', '${x}', '</script>', '*/', '\n', '\u2028', '\u202e', '#?%', '门', 'http://a/'];
  const name = fc.string({ unit: fc.oneof(fc.constantFrom(...awkward), fc.string({ unit: 'binary', maxLength: 1 })) });
  const plainLines = codeOf(levelOf('a'), 'a', [[0]]).split('\n').length;
  const property = fc.property(name, (text) => {
    const level = levelOf(text, text);
    const code = codeOf(level, text, [[0], [1]]);
    expect(code.split('\n')).toHaveLength(plainLines);
    expect(code).not.toMatch(/<\/|\*\/|[\u2028\u202e]/);
    expect([...valueIn(code, /doors = (.*);/, level)].map(({ id }) => id)).toEqual(level.children.map(({ id }) => id));
    const address = new URL(valueIn(code, /loadAsync\((.*)\);/), 'http://localhost/');
    if (!/^\.*$/.test(text)) expect(decodeURIComponent(address.href)).toBe(`http://localhost/${text}`);
  });
  fc.assert(property, { seed: 1 });
});

it('takes for doors only what is named as one', () => {
  expect(emptyLayout(levelOf('Door', 'door001', 'DoorFrame', 'indoor', 'Door_2')).doors).toEqual([[0], [1], [4]]);
});
