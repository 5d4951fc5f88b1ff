/** What the command writes is whole, or else it says so and leaves what was there. */
import { spawnSync } from 'node:child_process';
import { lstatSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { levelFile } from '../scene.ts';
import { COMMAND, fangfall, folder, refusal, save } from './fangfall.ts';

const HALL = levelFile({ plan: ['P..C'] });
save('hall.json', HALL);
const read = (name: string) => readFileSync(join(folder, name), 'utf8');

/** A limit on the size of files cuts a write short, as a full disk does. */
const onSmallDisk = (args: string) =>
  spawnSync('sh', ['-c', `ulimit -f 1; "${process.execPath}" "${COMMAND}" ${args}`], { cwd: folder, encoding: 'utf8' });

it.each(['generate', '--help', 'sim hall.json --every 1', 'sim hall.json --seconds 0 --seeds 1-9 --jobs 1'])(
  'says when the output of %s is cut short',
  (args) => {
    expect(onSmallDisk(`${args} > cut.txt`)).toMatchObject({
      status: 2,
      stderr: 'The output can’t be written: it would pass the limit on the size of a file\n',
    });
  },
);

it('keeps the old replay, and prints the summary, when the new one can’t be written', () => {
  fangfall('sim hall.json --seconds 1 --record kept/run.json');
  const old = read('kept/run.json');
  const { status, stdout, stderr } = onSmallDisk('sim hall.json --seconds 2 --record kept/run.json');
  expect([status, stdout, stderr]).toEqual([2, expect.stringContaining('"summary"'), expect.stringMatching(/^kept/)]);
  expect(fangfall('sim hall.json --record kept/run.json --bot-command exit').status).toBe(1);
  expect([read('kept/run.json'), readdirSync(join(folder, 'kept'))]).toEqual([old, ['run.json']]);
});

it('writes a replay through a link', () => {
  save('real.json', '');
  symlinkSync('real.json', join(folder, 'link.json'));
  fangfall('sim hall.json --seconds 1 --record link.json');
  expect([lstatSync(join(folder, 'link.json')).isSymbolicLink(), JSON.parse(read('real.json')).ticks]).toEqual([
    true,
    60,
  ]);
});

it('refuses a bad place for a replay before it runs', () => {
  mkdirSync(join(folder, 'mixed'));
  save('mixed/3.replay.json', 'My notes');
  expect(refusal('sim hall.json --record hall.json/run.json')).toContain('a file is in the place of its folder');
  expect(refusal(`sim hall.json --record ${'x'.repeat(300)}`)).toContain('can’t be written');
  expect(refusal('sim hall.json --record new/')).toContain('this is a folder');
  expect(refusal('sim hall.json --seeds 1-3 --record mixed')).toContain('3.replay.json: this file exists and is not');
});

it('keeps a folder of replays to one level', () => {
  const batch = (level: string, seeds: string) => `sim ${level} --seconds 0.1 --jobs 1 --seeds ${seeds} --record runs`;
  save('draft.json', HALL);
  save('other.json', levelFile({ plan: ['P...C'] }));
  expect(fangfall(batch('draft.json', '1-2')).status).toBe(0);
  expect(fangfall(batch('hall.json', '3')).status).toBe(0);
  expect(refusal(batch('other.json', '1-2'))).toContain(
    'runs: 1.replay.json in this folder is a replay of another level',
  );
  expect(fangfall(batch('draft.json', '1-3')).status).toBe(0);
  save('draft.json', read('other.json'));
  expect(refusal(batch('draft.json', '1-2'))).toContain('3.replay.json');
  expect(fangfall(batch('draft.json', '1-3')).status).toBe(0);
});
