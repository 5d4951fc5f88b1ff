import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { expect, it, onTestFinished } from 'vitest';
import { linkTo } from './share.ts';
import { openSite } from './visit.ts';

const PUFFBALL = readFileSync('docs/examples/puffball.js', 'utf8');
const LEVEL = JSON.parse(readFileSync('docs/examples/puffball.level.json', 'utf8'));

it('plays a mod, names its faults, and takes each save with the same level and seed', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'fangfall-'));
  const save = (text: string) => writeFileSync(join(folder, 'puffball.mjs'), text);
  save(PUFFBALL.replace('api.travel(', 'api.trvel('));
  const site = await openSite({ args: ['--mod', join(folder, 'puffball.mjs')], draws: false });
  onTestFinished(async () => {
    await site.close();
    rmSync(folder, { recursive: true });
  });

  const { page } = await site.visit(linkTo(LEVEL).replace('&seed=1', ''));
  await page.getByText(/puffball\.mjs failed at tick 0, in puffball’s goal pursue.* \(line 32\)/).waitFor();
  const seed = () => page.evaluate(() => fangfall.game.run.value.seed);
  const before = await seed();

  save('\nexport default );');
  await page.getByText(/^puffball\.mjs: Unexpected.* \(line 2\)/).waitFor();

  save(PUFFBALL.replace('points(10,', 'points(100,').replace('speed(4)', 'speed(20)').replace('tion(1,', 'tion(0.1,'));
  await page.getByRole('button', { name: 'Resume' }).click();
  await page.getByText('Blown up by a puffball.').waitFor();
  expect(await seed()).toBe(before);
});

it('exports a site that opens at its level with a TypeScript mod, offline too', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'fangfall-'));
  const [mod, level, out] = ['puffball.ts', '毛球 #1.json', 'site/game'].map((name) => join(folder, name));
  writeFileSync(mod, PUFFBALL.replace('(api) =>', `(api: import('fangfall').ModApi) =>`));
  writeFileSync(level, JSON.stringify(LEVEL));
  execFileSync(process.execPath, ['dist-cli/fangfall.js', 'export', level, '--mod', mod, '--out', out]);
  const server = createServer(sirv(join(folder, 'site'), { dev: true }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const site = await openSite({ draws: false });
  onTestFinished(async () => {
    await site.close();
    server.close();
    rmSync(folder, { recursive: true });
  });

  const { page } = await site.visit(`http://127.0.0.1:${server.address().port}/game/`, { serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  server.close().closeAllConnections();
  await page.reload();
  await page.waitForFunction(() => globalThis.fangfall?.game.run.value?.world.living.has('puffball-1'));
});
