/** The Daily from the title to its result, by keyboard alone, on castles that take a second each. */
import { AxeBuilder } from '@axe-core/playwright';
import type { Page, Route } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { version } from '../../package.json';
import { AT_REST } from '../../src/sim/index.ts';
import { CORRIDOR, newClimb, withCastles } from '../climb/play-climb.ts';
import { button, heading, visitStrictly } from './strict.ts';
import { figure, hold, openSite, settled, tickOf } from './visit.ts';

let site;
beforeAll(async () => void (site = await openSite({ draws: false })));
afterAll(() => site.close());

it('plays a stored Daily under its own date, through a reload, to a result to copy, and then starts today’s', async () => {
  const climb = { ...withCastles(newClimb(1), CORRIDOR), date: '2020-02-29', versions: [version], health: 6 };
  const prepare = (page: Page) =>
    page.addInitScript(
      (text) => localStorage.length === 0 && localStorage.setItem('fangfall:climb:daily', text),
      JSON.stringify({ format: 1, ...climb }),
    );
  const { page, complaints } = await visitStrictly(site, '', { prepare, viewport: { width: 390, height: 700 } });
  async function pressOn(name: RegExp) {
    await expect
      .poll(() => page.evaluate(() => document.activeElement?.textContent), { timeout: 30_000 })
      .toMatch(name);
    await settled(page);
    await page.keyboard.press('Enter');
  }
  async function checkScreen() {
    const { violations } = await new AxeBuilder({ page }).include('.climb').setLegacyMode().analyze();
    expect(violations.map(({ id }) => id)).toEqual([]);
    expect(await page.locator('.climb').evaluate((screen) => screen.scrollWidth - screen.clientWidth)).toBe(0);
  }
  const playing = page.locator('.hud:not([inert])');

  for (let tab = 0; tab < 3; tab++) await page.keyboard.press('Tab');
  await pressOn(/^Daily Castle 1 of 10/);
  await pressOn(/^Continue/);
  await playing.waitFor();
  // The next castle must show its number as it starts, however long this one took.
  await page.evaluate((rest) => Array.from({ length: 6000 }, () => fangfall.game.tick(rest)), AT_REST);
  await hold(page, 'KeyD', 200);
  await heading(page, 'Castle won');
  await checkScreen();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await page.getByText('Castle 2 of 10').waitFor();
  expect(await figure(page, 'Health')).toBe('11');

  await hold(page, 'KeyA', 10);
  const [tick, score] = [await tickOf(page), await figure(page, 'Score')];
  // A key that comes before the Daily's screen has arrived starts no other level.
  const screenAsked = new Promise<Route>((resolve) => void page.route(/assets\/climb-.*\.css/, resolve, { times: 1 }));
  await page.reload({ waitUntil: 'commit' });
  const download = await screenAsked;
  await pressOn(/^Play/);
  await download.continue();
  await pressOn(/^Continue/);
  await heading(page, 'Paused');
  expect(await tickOf(page)).toBeGreaterThanOrEqual(tick);
  await pressOn(/^Resume/);
  await hold(page, 'KeyA', 600);
  await page.getByText('That cost 10 health. You have 1 left.').waitFor();
  await pressOn(/^Try again/);
  await hold(page, 'KeyA', 600);
  await pressOn(/^See your score/);
  const result = await page.getByRole('textbox', { name: 'Result' }).inputValue();
  expect(result).toContain(`Fangfall ${version} · Daily 2020-02-29 · Score ${score} · 🟩❌`);
  await checkScreen();

  for (const key of ['Enter', 'Tab', 'Tab']) await page.keyboard.press(key);
  await pressOn(/^Start today’s Daily/);
  await page.getByText('Castle 1 of 10').waitFor();
  expect(await figure(page, 'Health')).toBe('50');

  // Today's counted try survives double presses, and yesterday's result can still be copied.
  await page.keyboard.press('KeyX');
  await page.locator('.time-bar').waitFor();
  await page.keyboard.press('KeyM');
  await heading(page, 'Go back in time?');
  for (const key of ['KeyM', 'Enter', 'Escape']) await page.keyboard.press(key);
  await button(page, 'Score and boons').click();
  expect(await page.getByRole('textbox', { name: 'Result' }).inputValue()).toBe(result);
  await button(page, 'Give up').focus();
  await settled(page);
  for (const key of ['Enter', 'Enter']) await page.keyboard.press(key);
  await page.getByText('No other try of it will count').waitFor();
  const stored = await page.evaluate(() => JSON.parse(localStorage.getItem('fangfall:climb:daily')));
  expect([stored.stage, stored.unranked]).toEqual(['castle', undefined]);
  expect(complaints).toEqual([]);
});
