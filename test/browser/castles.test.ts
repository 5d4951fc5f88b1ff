import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, expect, it } from 'vitest';
import { levelFile } from '../scene.ts';
import { openSite, settled } from './visit.ts';

const folder = mkdtempSync(join(tmpdir(), 'fangfall-'));
const file = join(folder, 'my yard.json');
const saveYard = (name: string) =>
  writeFileSync(file, JSON.stringify({ ...levelFile({ plan: ['P.C'] }), name, par: { seconds: 600 } }));
saveYard('Yard');

const site = await openSite({ args: [file], draws: false });
afterAll(async () => {
  await site.close();
  rmSync(folder, { recursive: true });
});

const button = (page: Page, name: string) => page.getByRole('button', { name });
const played = (page: Page) => page.evaluate(() => fangfall.game.run.value?.source);

it('plays the level that the command names, keeps its record, follows a save, and goes on to a castle', async () => {
  const { page, complaints } = await site.visit();
  await page.keyboard.down('KeyD');
  await page.keyboard.down('KeyS');
  await page.locator('.result [data-figure="Best time"]').waitFor();
  expect(await page.locator('.result .medal.earned').count()).toBe(1);
  await page.keyboard.up('KeyD');
  await page.keyboard.up('KeyS');

  saveYard('Saved again');
  await expect.poll(() => played(page)).toContain('Saved again');
  expect(page.url()).toBe(site.address);

  for (const name of ['Levels', 'Random castle', 'Heist']) {
    await button(page, name).waitFor();
    await settled(page);
    await button(page, name).press('Enter');
  }
  await page.getByRole('slider').press('Home');
  await page.keyboard.press('Enter');
  await expect.poll(() => page.url()).toMatch(/level=custom&seed=\d+&from=castle:heist:1#file=/);
  await page.keyboard.press('Escape');
  await button(page, 'Another castle').waitFor();
  expect(complaints).toEqual([]);
});
