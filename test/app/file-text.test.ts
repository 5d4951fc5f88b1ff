import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { decodeText, sortOfFile } from '../../src/app/levels/file-text.ts';
import { recordRun } from '../../src/replay/replay.ts';
import { levelFile, scene } from '../scene.ts';

const TEXT = '{"name": "café 城堡 🦊"}';
const marked = (encoding) => Buffer.from(`\uFEFF${TEXT}`, encoding);

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte-order mark', marked('utf8')],
  ['UTF-16, as Windows PowerShell writes it', marked('utf16le')],
  ['big-endian UTF-16', marked('utf16le').swap16()],
])('reads %s', (_what, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
  expect(decodeText(bytes.subarray(0, -5), { isCut: true })).toContain('城堡');
});

it.each([
  ['UTF-16 with no byte-order mark', Buffer.from('{"format": 1}', 'utf16le')],
  ['Latin-1', Buffer.from('{"name": "café"}', 'latin1')],
  ['a picture', readFileSync('assets/textures/atlas.png')],
  ['a model', readFileSync('assets/models/vex.glb')],
])('refuses %s', (_what, bytes) => {
  expect(() => decodeText(bytes)).toThrow('not UTF-8 text');
});

it.each([
  ['assets/levels', /json$/, 'level'],
  ['test/assets/scripts', /json$/, 'script'],
  ['docs/examples', /\.(m?js|py)$/, 'code'],
])('knows the files in %s', (folder, pattern, sort) => {
  const names = readdirSync(folder).filter((name) => pattern.test(name));
  expect(new Set(names.map((name) => sortOfFile(readFileSync(`${folder}/${name}`, 'utf8'))))).toEqual(new Set([sort]));
});

it.each([
  ['{"tick":0,"type":"run:reset"}\n{"tick":0,"type":"summary"}\n', 'output'],
  ['level.json: warning\n{"tick":9,"type":"summary"}\n1 won', 'output'],
  ['{\n  "fangfall": "save"}', 'save'],
  ['/*\nimport this\n*/ {"format": 1}', 'level'],
  ['{format: 1,\nfrom: 2}', 'level'],
  ['[{"tick": 9, "type": "summary"}]', 'level'],
  ['', 'level'],
])('takes %j for a %s', (text, sort) => {
  expect(sortOfFile(text)).toBe(sort);
});

it('knows a replay, wherever it is cut', () => {
  const court = { plan: ['P..S'] };
  const text = recordRun(scene(court).world, {
    source: JSON.stringify(levelFile(court)),
    fileName: '',
    seed: 1,
  }).text();
  expect(sortOfFile(text)).toBe('replay');
  for (let at = 5; at < text.length - 12; at++) {
    for (const part of [text.slice(0, at), text.slice(at)]) expect(sortOfFile(part), part).toMatch(/replay/i);
  }
});
