/** Sneak, Throw and the retry, on each device. */
import type { Page } from 'playwright-core';
import { afterAll, afterEach, expect, it } from 'vitest';
import { packLevel } from '../../src/app/links/packed-level.ts';
import { field, levelFile } from '../scene.ts';
import { figure, openSite, playerAt, waitTicks } from './visit.ts';

const site = await openSite({ draws: false });
afterEach(() => site.closePages());
afterAll(() => site.close());

const level = levelFile({
  plan: field(22, 3, {
    C: [
      [3, 1],
      [0, 0],
    ],
    P: [2, 1],
  }),
  actors: [{ kind: 'guard', at: [20, 3, 1], facing: 'west', set: { hearing: 0 } }],
  tuning: { player: { pebbles: 9 } },
});
const LINK = `?level=custom#file=${await packLevel(JSON.stringify(level))}`;

const isCrouching = (page: Page) => page.evaluate(() => !!fangfall.game.run.value!.world.player.crouching);
const untilAiming = (page: Page) => page.getByText('let go to throw').waitFor();

async function pebblesSoon(page: Page) {
  await waitTicks(page, 3);
  return figure(page, 'Pebbles');
}

it('works by keys that an older setting left free, throws nothing through a pause, and retries', async () => {
  const settings = { format: 1, keys: { jump: 'KeyL' }, sneak: 'toggle' };
  const { page, complaints } = await site.visit(LINK, {
    prepare: (each) =>
      each.addInitScript((text) => localStorage.setItem('fangfall:settings', text), JSON.stringify(settings)),
  });
  const { keyboard } = page;
  expect(await page.locator('.hud [data-topic=sneak] kbd').innerText()).toBe('G');
  await keyboard.press('g');
  for (const interrupt of [() => keyboard.press('p'), () => page.evaluate(() => dispatchEvent(new Event('blur')))]) {
    await keyboard.down('h');
    await untilAiming(page);
    await interrupt();
    await keyboard.up('h');
    await keyboard.press('p');
    expect([await pebblesSoon(page), await isCrouching(page)]).toEqual(['9', true]);
  }
  await keyboard.press('g');
  await keyboard.press('h');
  expect([await pebblesSoon(page), await isCrouching(page)]).toEqual(['8', false]);

  await keyboard.down('d');
  await page.getByText('Hunted!').waitFor();
  await keyboard.up('d');
  await page.getByRole('button', { name: 'Retry from crystal 1' }).waitFor();
  await keyboard.press('Enter');
  await page.getByText('Retried').waitFor();
  expect([await figure(page, 'Crystals'), (await playerAt(page)).x < 5, complaints]).toEqual(['1/2', true, []]);
});

it('works by touch, with one thumb', async () => {
  const { page, complaints } = await site.visit(LINK, {
    viewport: { width: 390, height: 700 },
    hasTouch: true,
    isMobile: true,
  });
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const box = await page.locator('button.throw').boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  for (const [end, left] of [
    ['touchCancel', '9'],
    ['touchEnd', '8'],
  ]) {
    await touch('touchStart', { x, y });
    await untilAiming(page);
    await touch('touchMove', { x: x + 35, y });
    await waitTicks(page, 2);
    await touch(end);
    expect(await pebblesSoon(page)).toBe(left);
  }
  const thrown = await page.evaluate(
    () => fangfall.game.run.value!.recording.script.find(({ command }) => command.throw)?.command.throw,
  );
  expect([Math.hypot(thrown.x, thrown.z), complaints]).toEqual([expect.closeTo(5), []]);
});
