import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { expect, it } from 'vitest';
import { rowOf, verdictOf } from '../../src/cli/compare/statistics.ts';
import { rollBetween, seedRandom } from '../../src/sim/index.ts';
import { fangfall, folder, refusal, save } from './fangfall.ts';

/** The first `wins` seeds are won, and seed N takes N seconds. */
const runs = (wins: number, count: number, loss: object = {}) =>
  Array.from({ length: count }, (_, index) => ({
    type: 'summary',
    level: 'Yard',
    seed: index + 1,
    ticks: 60 * (index + 1),
    score: 2,
    at: [index, 1, 3],
    ...(index < wins ? { outcome: 'won' } : { outcome: 'caught', cause: 'touch', ...loss }),
  }));
const jsonl = (lines: object[]) => lines.map((line) => `${JSON.stringify(line)}\r\n`).join('');
save('a.jsonl', jsonl([{ type: 'run:reset' }, ...runs(15, 20)]));
save('b.jsonl', Buffer.from(`\ufeff${jsonl(runs(5, 20, { outcome: null, cause: undefined }))}`, 'utf16le'));

it('prints wins with their interval, medians and causes, and tests the difference', () => {
  const { status, stdout } = fangfall('compare a.jsonl b.jsonl');
  expect(status).toBe(0);
  expect(stdout).toMatch(/a.jsonl +15\/20 +75.0% +53.1% to 88.8% +8.0 s +2 +touch 5\n/);
  expect(stdout).toMatch(/b.jsonl +5\/20 +25.0% +11.2% to 46.9% +3.0 s +2 +out of time 15\n/);
  expect(stdout).toContain('a.jsonl wins more often than b.jsonl, by more than chance (p = 0.002)');
  expect(stdout).toContain('The worst runs of a.jsonl: seed 16 (touch at 16.0 s), seed 17');
});

it('tests the time to win on the seeds that both won', () => {
  const slower = runs(8, 10).map((run) => ({ ...run, ticks: run.ticks + 1 }));
  const [wins, time] = verdictOf({ name: 'a', runs: slower }, { name: 'b', runs: runs(10, 10) }).split('\n');
  expect(wins).toContain('The difference in wins between a and b could be chance');
  expect(time).toBe('b wins sooner than a, by more than chance (p = 0.008). Won by both: 8. Sooner by a: 0. By b: 8.');
});

it('compares only the same seeds of the same level, however many there are', () => {
  const verdict = (a, b) => verdictOf({ name: 'a', runs: a }, { name: 'b', runs: b });
  expect(verdict(runs(90, 100), runs(5, 10))).toContain('could be chance (p = 0.06');
  expect(verdict(runs(5, 5), runs(5, 5))).toContain('could be chance (p = 1.000)');
  expect(verdict(runs(0, 5), runs(0, 5, { level: 'Other' }))).toContain('share no seed');
  const opposite = runs(2550, 5000).map((run) => ({ ...run, outcome: run.outcome === 'won' ? null : 'won' }));
  expect(verdict(runs(2550, 5000), opposite)).toContain('could be chance (p = 0.16');
});

it('finds no difference between equal bots when one file repeats its seeds', () => {
  const random = seedRandom(1);
  const batch = () => runs(0, 100).map((run) => ({ ...run, outcome: rollBetween(random, 0, 1) < 0.8 ? 'won' : null }));
  const verdicts = Array.from({ length: 100 }, () =>
    verdictOf({ name: 'a', runs: batch() }, { name: 'b', runs: [...batch(), ...batch(), ...batch()] }),
  );
  expect(verdicts.filter((verdict) => verdict.includes('more than chance')).length).toBeLessThanOrEqual(5);
  const once = rowOf({ name: '', runs: runs(5, 10) });
  expect(rowOf({ name: '', runs: [...runs(5, 10), ...runs(5, 10)] })).toMatchObject({ low: once.low, high: once.high });
});

it('tells levels apart by their hashes, and by their names in summaries that have none', () => {
  const file = (levelHash?: string) => ({ name: 'a', runs: runs(0, 5, { level: 'Untitled', levelHash }) });
  expect(verdictOf(file('1'), file('2'))).toContain('share no seed');
  expect(verdictOf(file('1'), file('1'))).toMatch(/Shared seeds: 5.* 0\.$/);
  expect(verdictOf(file('1'), file())).toMatch(/Shared seeds: 5.*check that it is the same/);
});

it('passes over what 2>&1 adds', () => {
  save(
    'all.jsonl',
    `yard.json: warning\n{'at': 1}\n{"at": NaN}\n${jsonl(runs(15, 20))}15 won, 5 lost, 0 cut off at 60 s\n`,
  );
  expect(fangfall('compare all.jsonl').stdout).toMatch(/all.jsonl +15\/20/);
});

it('keeps names, causes and errors as text in the CSV and the page', () => {
  const markup = '<img src=x onerror=alert(1)>\u001b[2J';
  const failed = runs(0, 1, { outcome: null, error: markup });
  save('=1+1.jsonl', jsonl([...runs(1, 4, { level: markup, cause: `@${markup}` }), ...failed]));
  const { stdout } = fangfall('compare =1+1.jsonl a.jsonl --csv --html page.html');
  expect(stdout).toMatch(/^\uFEFFfile,runs,/);
  expect(stdout.split('\n')[1]).toMatch(/^'=1\+1.jsonl,5,1,0.2,.*,"'@<img.*\\u001b\[2J 3, bot error 1"$/);

  const { document } = parseHTML(readFileSync(join(folder, 'page.html'), 'utf8'));
  expect(document.querySelectorAll('img, script, link, [src], [href]')).toHaveLength(0);
  expect(document.body.textContent).toContain('Where runs were lost: <img src=x');
  expect(document.querySelectorAll('circle > title')).toHaveLength(3 + 1 + 5);
  expect(fangfall('compare a.jsonl --html page.html').status).toBe(0);
});

it('refuses what is not a file of summaries, and never writes over one', () => {
  save('cut.jsonl', `${jsonl(runs(1, 1))}{"type":"sum`);
  save('empty.jsonl', '');
  expect(refusal('compare cut.jsonl')).toContain('cut.jsonl: line 2: this is not one whole line of JSON');
  expect(refusal('compare empty.jsonl')).toContain('there is no summary in it');
  expect(refusal('compare --html a.jsonl b.jsonl')).toContain('a.jsonl: this file exists and is not a page');
});
