import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Page } from 'playwright-core';
import { createLogger, createServer } from 'vite';
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { field, levelFile } from '../scene.ts';
import { dropLevel, linkTo } from './share.ts';
import { hold, openSite, tickOf } from './visit.ts';

let site;
let folder: string;
beforeAll(async () => {
  site = await openSite({ draws: false });
  folder = realpathSync(mkdtempSync(join(tmpdir(), 'fangfall-')));
});
afterEach(() => site.closePages());
afterAll(async () => {
  await site.close();
  rmSync(folder, { recursive: true });
});

const yard = (goal: string) =>
  levelFile({ goal, plan: field(9, 7, { P: [1, 1], S: [7, 5] }), cast: { S: { set: { touch: 0 } } } });

const button = (page: Page, name: string) => page.getByRole('button', { name });
const goal = (page: Page, text: string) =>
  page.locator('.hud .goal, .pause .tagline', { hasText: text }).waitFor({ state: 'attached' });
const setupOf = (page: Page) =>
  page.evaluate(() => {
    const { seed, tuning, level } = fangfall.game.run.value;
    return { seed, tuning, goal: level.goal };
  });

describe('a level of one’s own', () => {
  it('is dropped or opened, and with mistakes leaves the game as it was', async () => {
    const { page } = await site.visit(linkTo(yard('First')));
    await hold(page, 'KeyD', 10);
    await dropLevel(page, { ...yard('Second'), actors: [{ kind: 'solider', at: [2, 3, 2] }], mode: '<i>' });
    await page.getByText('actors[0].kind: "solider" is not a kind. Did you mean "soldier"?').waitFor();
    await page.getByText('mode: "<i>" is not a mode.').waitFor();
    await page.keyboard.press('Enter');
    await goal(page, 'First');
    expect(await tickOf(page)).toBeGreaterThanOrEqual(10);

    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      button(page, 'Open a level or replay').click(),
    ]);
    await chooser.setFiles({
      name: 'a.json',
      mimeType: 'text/plain',
      buffer: Buffer.from(JSON.stringify(yard('Third'))),
    });
    await goal(page, 'Third');
    await dropLevel(page, yard('Fourth'));
    await goal(page, 'Fourth');
  });

  it('is exported for `fangfall sim` to replay, and copied as a link that says when it is damaged', async () => {
    const permissions = ['clipboard-read', 'clipboard-write'];
    const { page } = await site.visit(linkTo(yard('Shared'), '&set=soldier.range=9'), { permissions });
    await hold(page, 'KeyD', 20);
    await hold(page, 'Space', 20);
    await page.keyboard.press('Escape');
    await button(page, 'Share').click();

    for (const name of ['Export level', 'Export replay']) {
      const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
      await download.saveAs(join(folder, download.suggestedFilename()));
    }
    const args = (await page.getByRole('textbox', { name: 'Command' }).inputValue()).split(' ').slice(1);
    const printed = execFileSync(process.execPath, [resolve('dist-cli/fangfall.js'), ...args], { cwd: folder });
    expect(JSON.parse(String(printed).trim().split('\n').at(-1)).hash).toBe(await page.locator('.hash').innerText());

    await button(page, 'Copy link').click();
    await page.getByText('Copied.').waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());

    const replay = JSON.parse(readFileSync(join(folder, args[1]), 'utf8'));
    await dropLevel(page, { ...replay, notes: [[0, '<b>east</b>']] });
    await page.getByText('<b>east</b>').waitFor();
    await page.waitForFunction(() => history.state);
    await page.reload();
    await page.getByText('<b>east</b>').waitFor();
    await page.getByRole('button', { name: 'Play on from here' }).click();
    await page.getByText('<b>east</b>').waitFor({ state: 'detached' });

    await page.goto(link);
    await goal(page, 'Shared');
    expect(await setupOf(page)).toEqual({ seed: 1, tuning: { soldier: { range: 9 } }, goal: 'Shared' });

    await page.goto(link.slice(0, -9));
    await page.getByText('The level in this link is damaged or cut short.').waitFor();
    await page.evaluate(() => void (location.hash = `file=${'A'.repeat(1_000_001)}`));
    await page.getByText('This link is longer than the limit').waitFor();
  });

  it('shows a replay’s commands, and at its end picks the enemy that ended it', async () => {
    const cast = { S: { id: 'near', set: { touch: 0, range: 0 } }, A: { id: 'far', kind: 'soldier' } };
    const level = levelFile({ plan: field(22, 5, { P: [1, 1], S: [3, 4], A: [18, 1] }), cast });
    writeFileSync(join(folder, 'two.json'), JSON.stringify(level));
    writeFileSync(join(folder, 'east.json'), '[{ "tick": 0, "move": [1, 0], "sneak": true }]');
    const args = 'sim two.json --input east.json --record lost.json'.split(' ');
    execFileSync(process.execPath, [resolve('dist-cli/fangfall.js'), ...args], { cwd: folder });

    const { page } = await site.visit();
    await dropLevel(page, readFileSync(join(folder, 'lost.json'), 'utf8'));
    await page.getByText('move [1, 0], sneak').waitFor();
    const picked = page.locator('.xray select').first();
    expect(await picked.inputValue()).toBe('near');
    await page.getByRole('slider', { name: 'Rewind' }).press('End');
    await page.getByText('Caught (far).').waitFor();
    expect(await picked.inputValue()).toBe('far');
  });

  it('starts again when it is saved, under `npm start`', async () => {
    const root = join(folder, 'project');
    for (const part of [
      'src',
      'assets',
      'docs/examples',
      'index.html',
      'package.json',
      'tsconfig.json',
      'vite.config.ts',
    ]) {
      cpSync(part, join(root, part), { recursive: true });
    }
    symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
    const save = (path: string, level: object) => writeFileSync(join(root, path), JSON.stringify(level));
    save('assets/levels/draft.json', yard('First'));
    save('mine.json', yard('Mine'));
    const cacheDir = join(root, '.vite');
    const errors: string[] = [];
    const customLogger = { ...createLogger('silent'), error: (text: string) => void errors.push(text) };
    const server = await createServer({ root, cacheDir, customLogger, server: { port: 0 } });
    onTestFinished(() => server.close());
    await server.listen();

    const { page } = await site.visit(`${server.resolvedUrls.local[0]}?level=draft&set=soldier.range=9`);
    const setup = await setupOf(page);
    save('assets/levels/draft.json', { ...yard('Second'), format: 'one' });
    await page.getByText('format: expected a whole number').waitFor();
    save('assets/levels/draft.json', yard('Second'));
    await goal(page, 'Second');
    expect(await setupOf(page)).toEqual({ ...setup, goal: 'Second' });

    await dropLevel(page, readFileSync(join(root, 'mine.json'), 'utf8'), 'mine.json');
    await goal(page, 'Mine');
    save('mine.json', yard('Mine, half saved'));
    // Not a wait: an editor's two writes come this close together.
    await new Promise((done) => setTimeout(done, 20));
    save('mine.json', yard('Mine again'));
    await goal(page, 'Mine again');
    expect(errors).toEqual([]);
  });
});
