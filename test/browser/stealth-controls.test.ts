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
  // Called off by the system, called off by coming back, a roll of the thumb, a drag, and as far right as there is room.
  for (const [end, ...drags] of [
    ['touchCancel', 35],
    ['touchEnd', 60, 5],
    ['touchEnd', 20],
    ['touchEnd', 35],
    ['touchEnd', 389 - x],
  ]) {
    await touch('touchStart', { x, y });
    await untilAiming(page);
    for (const across of drags) await touch('touchMove', { x: x + across, y });
    await waitTicks(page, 2);
    await touch(end);
    await waitTicks(page, 3);
  }
  const metres = await page.evaluate(() =>
    fangfall.game.run.value!.recording.script.flatMap(({ command: { throw: to } }) =>
      to ? Math.hypot(to.x, to.z) : [],
    ),
  );
  expect([metres, complaints]).toEqual([[7, 5, 10].map((each) => expect.closeTo(each)), []]);
});

it('keeps a hint of any length off the touch buttons, and off the guard that it is about', async () => {
  const hinted = (text: string) => packLevel(JSON.stringify({ ...level, hints: [{ when: 'start', text }] }));
  const phone = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
  const { page } = await site.visit(
    `?level=custom#file=${await hinted('Hold {throw}, and aim with {move}. '.repeat(6))}`,
    phone,
  );
  await page.locator('.hint[data-high]').waitFor();
  const [hint, turn] = [await page.locator('.hint').boundingBox(), await page.locator('.turnLeft').boundingBox()];
  expect(hint.y + hint.height).toBeLessThan(turn.y);

  await page.evaluate(() => fangfall.game.play('bathhouse'));
  await page.locator('.hint:not([data-high])').waitFor();
  await page.evaluate(() => {
    const { x, y } = document.querySelector('.hint').getBoundingClientRect();
    fangfall.view.pixelOf = () => ({ x: x + 50, y: y + 20 });
  });
  await page.locator('.hint[data-high]').waitFor();
});
