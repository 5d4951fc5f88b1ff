import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import manifest from '../../package.json';
import { levelFile } from '../scene.ts';
import { fangfall, folder, refusal, save } from './fangfall.ts';

const GOOD = levelFile({ plan: ['P..S'] });
save('good.json', GOOD);
save('bad.json', { ...GOOD, actors: [{ kind: 'solider', at: [9, 3, 0] }], mode: 'maze' });
save('save.json', { fangfall: 'save', format: 1 });
save('huge.json', ' '.repeat(9_000_000));
save('utf-16.json', Buffer.from(`\uFEFF${JSON.stringify(GOOD)}`, 'utf16le'));
mkdirSync(join(folder, 'levels'));

it('passes good files and built-in levels', () => {
  expect(fangfall('check good.json utf-16.json nine-courts')).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^good.json: ok .*\nutf-16.json: ok .*\nnine-courts: ok .*\n$/),
    stderr: '',
  });
});

it('tells all the mistakes of every file, each with its file, place and cause', () => {
  const { status, stdout, stderr } = fangfall('check bad.json none.json good.json');
  expect([status, stdout]).toEqual([2, expect.stringContaining('good.json: ok')]);
  expect(stderr.trimEnd().split('\n').toSorted()).toEqual([
    expect.stringContaining('bad.json: actors[0].at: [9, 3, 0] is outside the grid'),
    'bad.json: actors[0].kind: "solider" is not a kind. Did you mean "soldier"?',
    expect.stringContaining('bad.json: mode: "maze" is not a mode'),
    'none.json: there is no such file',
  ]);
});

it.each([
  ['check', 'name at least one level'],
  ['check huge.json', 'huge.json: the file is larger than the limit of 8 MB'],
  ['check save.json', 'this is a save file'],
  ['check ./levels', 'is a folder'],
  ['check nine-court', 'Did you mean "nine-courts"?'],
  ['check --strict good.json', '"--strict" is not an option'],
  ['chek good.json', 'Did you mean "check"?'],
])('refuses fangfall %s', (args, message) => {
  expect(refusal(args)).toContain(message);
});

it('tells its usage and its version', () => {
  expect(fangfall('sim --help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--seeds A-B') });
  expect(fangfall('--version')).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
});

it('checks a mod by itself, and says on which line its syntax is wrong', () => {
  save('empty.mjs', 'export default () => ({ kinds: [] });');
  save('broken.mjs', '\n\nexport default );');
  expect(fangfall('check --mod empty.mjs')).toEqual({ status: 0, stdout: 'empty.mjs: ok\n', stderr: '' });
  expect(fangfall('check --mod broken.mjs').stderr).toMatch(/^broken.mjs: .* \(line 3\)\n$/);
  expect(refusal('check empty.mjs')).toContain('Name it after --mod or --bot');
});

it('refuses a mod with hidden state, and warns of it in an export', () => {
  const goal = `{ name: 'follow', tick: (self, world) => api.travel(self, world, world.player.at, count++ % 7) }`;
  const kind = `{ name: 'counter', side: 'monster', body: 'walker', tunables: { speed: api.speed(2) }, goals: [${goal}] }`;
  save('hidden.ts', `let count: number = 0; export default (api) => ({ kinds: [${kind}] });`);
  expect(refusal('check --mod hidden.ts')).toMatch(/^hidden.ts: counter went another way/);
  expect(fangfall('export nine-courts --mod hidden.ts --out site')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^warning: hidden.ts: counter went another way/),
  });
});
