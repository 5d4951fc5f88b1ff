import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { packLevel } from '../../src/app/links/packed-level.ts';
import { fangfall as command, folder } from '../cli/fangfall.ts';
import { clickAt, drag, pixelOf } from './point.ts';
import { figure, openSite } from './visit.ts';

let site: Awaited<ReturnType<typeof openSite>>;
beforeAll(async () => {
  site = await openSite({ draws: false });
});
afterEach(() => site.closePages());
afterAll(() => site.close());

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();

async function saveFile(page: Page) {
  await press(page, 'File');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save file')]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return readFileSync(path, 'utf8');
}

it('builds a level with the mouse, plays it, saves it for the command, and keeps it as the draft', async () => {
  const { page, complaints } = await site.visit('?level=sentry-maze');
  await page.keyboard.press('Escape');
  await press(page, 'Edit this level');
  expect(await saveFile(page)).toBe(readFileSync('assets/levels/sentry-maze.json', 'utf8'));
  await press(page, 'Empty floor');

  await press(page, 'Build');
  await drag(page, [0.5, 3, 8.5], [15.5, 3, 8.5]);
  await press(page, 'Place');
  await press(page, 'crystal');
  await clickAt(page, [8.5, 3, 3.5]);
  await page.getByRole('button', { name: /can’t walk to/ }).waitFor();
  await press(page, 'sheep');
  await clickAt(page, [3.5, 3, 11.5]);
  await press(page, 'red');
  await press(page, 'Select');
  await drag(page, [3.5, 3, 11.5], [5.5, 3, 12.5]);
  await press(page, 'Dig');
  await clickAt(page, [8.5, 5, 8.5]);
  await page.getByRole('button', { name: /can’t walk to/ }).waitFor({ state: 'detached' });

  await page.keyboard.press('KeyT');
  expect(await figure(page, 'Crystals')).toBe('0/1');
  expect(await page.locator('.hud .key-list').isVisible()).toBe(true);
  await page.keyboard.press('Tab');
  await page.locator('.screen.result').waitFor();
  expect(await figure(page, 'Crystals')).toBe('1/1');
  await page.keyboard.press('KeyT');

  const saved = await saveFile(page);
  expect(JSON.parse(saved)).toMatchObject({
    actors: [{ kind: 'sheep', at: [5, 3, 12], set: { colour: 'red' } }],
    layers: { 3: { 8: 'bbbbbbbbbbbbbbbb' }, 4: { 8: 'bbbbbbbb.bbbbbbb' } },
  });
  const { status, stdout } = command('sim my-level.json --autoplay --seeds 1-1');
  expect([status, JSON.parse(stdout).outcome]).toEqual([0, 'won']);

  // Another level, in a freshly loaded page, takes the draft's place only if asked to.
  await page.goto(`${site.address}?level=arena`);
  await page.locator('.hud').waitFor();
  await page.keyboard.press('Escape');
  await press(page, 'Edit this level');
  await page.getByRole('dialog', { name: 'Replace your draft?' }).waitFor();
  await page.keyboard.press('Enter');
  expect(await saveFile(page)).toBe(saved);

  await page.waitForFunction(() => document.querySelector<HTMLInputElement>('.copyable input')?.value);
  await page.goto(await page.getByLabel('Link to this level').inputValue());
  expect(await figure(page, 'Crystals')).toBe('0/1');
  expect(complaints).toEqual([]);
});

it('opens a lesson from its link, and notices an edit made by keys and a goal that is switched off', async () => {
  const { page, complaints } = await site.visit('?lesson=sight');
  const step = (text: string) => page.locator('.lesson header', { hasText: text }).waitFor();
  await page.getByLabel('Use shoot').uncheck();
  await page.getByText('shoot: switched off').waitFor();

  await press(page, 'Skip');
  await step('Step 2 of 4');
  expect(await page.locator('.lesson .answer').count()).toBe(0);
  await page.keyboard.press('KeyT');
  await page.getByRole('button', { name: 'Build' }).waitFor();
  // The first arrow points at the middle of the room, which is the marked cell.
  for (const key of ['Digit2', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await step('Step 3 of 4');

  await press(page, 'Lessons');
  await press(page, /Hate tables/);
  await page.locator('.bars li.target', { hasText: 'knight-1' }).waitFor();
  await page.keyboard.down('KeyJ');
  await page.locator('.bars li.target', { hasText: 'player' }).waitFor();
  await page.getByText('the brute turned on you').waitFor();
  expect(complaints).toEqual([]);
});

it('starts a lesson with its guards clear of the panels', async () => {
  const { page } = await site.visit('?lesson=searching', { viewport: { width: 1000, height: 600 } });
  const free = await page.locator('.xray .viewport').boundingBox();
  for (const at of [
    [7.5, 2, 8.5],
    [16.5, 2, 8.5],
    [18.5, 2, 5.5],
  ]) {
    const { x } = await pixelOf(page, at);
    expect(Math.abs(x - free.x - free.width / 2)).toBeLessThan(0.45 * free.width);
  }
});

it('keeps a remix’s comments and tuning through a reload, and lets no list take the keys that move the view', async () => {
  const source = `// By me
{
  "format": 1,
  "player": { "at": [0, 1, 0] },
  "actors": [
    { "kind": "sheep", "at": [3, 1, 0] } // harmless
  ],
  "layers": [["gggg"]]
}
`;
  const { page, complaints } = await site.visit(`?level=custom#file=${await packLevel(source)}`);
  await page.keyboard.press('Escape');
  await press(page, 'Edit this level');
  await page.getByLabel('Selection').selectOption({ index: 2 });
  await page.getByLabel('facing').focus();
  await page.keyboard.press('ArrowDown');
  const facing = await page.getByLabel('facing').inputValue();
  await page.keyboard.press('KeyW');

  await page.keyboard.press('KeyT');
  await page.locator('.hud').waitFor();
  await page.keyboard.press('KeyX');
  await press(page, 'Tune');
  await page.getByLabel('speed, exactly').fill('3');
  await page.reload();
  await page.getByRole('dialog', { name: 'Keep your tuning?' }).waitFor();
  await page.keyboard.press('Enter');
  expect(await saveFile(page)).toBe(
    source
      .replace('[3, 1, 0]', `$&, "facing": "${facing}"`)
      .replace('"]]', '$&,\n  "tuning": { "sheep": { "speed": 3 } }'),
  );
  expect([facing === 'west', complaints]).toEqual([false, []]);
});

it('leads through a lesson by touch, with no key named and nothing too small for a finger', async () => {
  const phone = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
  const { page } = await site.visit('?lesson=auto-fight', phone);
  for (const name of ['Turn on auto-fight', 'Open the editor', 'Build', 'Level']) {
    await page.getByRole('button', { name, exact: true }).tap();
  }
  await page.getByLabel('goal').waitFor();
  const tooSmall = await page.locator('.lab :is(button, select, [type=text], p, small)').evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { width, height } = element.getBoundingClientRect();
        if (parseFloat(getComputedStyle(element).fontSize) < (element.matches('input, select') ? 16 : 12)) return true;
        return !element.matches('p, small') && Math.round(Math.min(width, height)) < 44;
      })
      .map(({ outerHTML }) => outerHTML),
  );
  expect([tooSmall, await page.locator('.lab kbd').count()]).toEqual([[], 0]);
});
