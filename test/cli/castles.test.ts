import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { expect, it } from 'vitest';
import { fangfall, folder, refusal, save } from './fangfall.ts';

const linesOf = (text: string) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
const read = (name: string) => readFileSync(join(folder, name), 'utf8');

const SEED = 3141592;
const printed = fangfall(`generate --theme heist --difficulty 3 --seed ${SEED}`);
save('castle.json', printed.stdout);

it('prints an ordinary level file, which is the castle that the id and the seed name', () => {
  expect(printed).toMatchObject({ status: 0, stderr: '' });
  const checked = fangfall(`check castle.json castle:heist:3 --seed ${SEED}`);
  expect(checked).toMatchObject({ status: 0, stdout: expect.stringMatching(/: (ok .*)\n.*: \1\n$/), stderr: '' });

  const options = `--autoplay --seconds 2 --set guard.speed=2`;
  const [ofFile] = linesOf(fangfall(`sim castle.json --seeds ${SEED} ${options}`).stdout);
  const batch = fangfall(`sim castle:heist:3 --seeds ${SEED - 2}-${SEED} ${options} --jobs 2 --record runs`).stdout;
  expect(linesOf(batch).at(-1)).toEqual({ ...ofFile, castle: 'castle:heist:3' });
  expect(fangfall(`sim castle:heist:3 --seeds ${SEED - 2}-${SEED} ${options} --jobs 1`).stdout).toBe(batch);
  expect(JSON.parse(JSON.parse(read(`runs/${SEED}.replay.json`)).level)).toEqual(JSON.parse(printed.stdout));
});

it('tells a bot the castle, and not its seed', () => {
  save('tell.mjs', 'export default (start) => (console.log(JSON.stringify(start)), () => ({}));');
  const { status, stderr } = fangfall(`sim castle:heist:3 --seed ${SEED} --seconds 0.1 --bot tell.mjs`);
  expect([status, JSON.parse(stderr).level.player]).toEqual([0, JSON.parse(printed.stdout).player]);
  expect(stderr).not.toContain(String(SEED));
});

it('compares the same castles only, and gives each lost one its own map', () => {
  const batch = fangfall('sim castle:keep:2 --seeds 1-3 --seconds 0.1 --jobs 1').stdout;
  save('a.jsonl', batch);
  save('b.jsonl', batch);
  save('newer.jsonl', batch.replaceAll('castle:keep:2', 'castle:moat:2'));
  const { stdout } = fangfall('compare a.jsonl b.jsonl newer.jsonl --html page.html');
  expect(stdout).toMatch(/a.jsonl and b.jsonl could be chance .* Shared seeds: 3/);
  expect(stdout).toContain('a.jsonl and newer.jsonl share no seed');
  const maps = [...parseHTML(read('page.html')).document.querySelectorAll('section > figure')];
  const drawn = maps.map((map) => [map.querySelectorAll('circle').length, !map.textContent.includes('No walls')]);
  expect(drawn).toEqual([...Array(3).fill([2, true]), ...Array(3).fill([1, false])]);
});

it.each([
  ['generate --theme hiest', '--theme: "hiest" is not a theme. Did you mean "heist"?'],
  ['generate --difficulty 11', '--difficulty: expected a difficulty from 1 to 10'],
  ['generate heist', 'For example: fangfall generate --theme heist'],
  ['sim castle:heist', 'castle:heist: expected castle:THEME:DIFFICULTY'],
])('refuses fangfall %s', (args, message) => {
  expect(refusal(args)).toContain(message);
});
