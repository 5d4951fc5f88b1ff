/** The screens that follow a won castle, where a hand may still be pressing the keys of play. */
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { version } from '../../package.json';
import { CORRIDOR, newClimb, withCastles } from '../climb/play-climb.ts';
import { button, heading } from './strict.ts';
import { hold, openSite, settled } from './visit.ts';

let site;
beforeAll(async () => void (site = await openSite({ draws: false })));
afterAll(() => site.close());

it('shows both doors in any low window, and lets no late jump skip them or the final score', async () => {
  const whole = withCastles(newClimb(1), CORRIDOR);
  const climb = { ...whole, castles: whole.castles.slice(0, 2), versions: [version] };
  const prepare = (page: Page) =>
    page.addInitScript(
      (text) => localStorage.setItem('fangfall:climb:climb', text),
      JSON.stringify({ format: 1, ...climb }),
    );
  const viewport = { width: 740, height: 340 };
  const { page, complaints } = await site.visit('?climb=1', { prepare, viewport, hasTouch: true, settles: true });
  async function win() {
    await page.locator('.hud:not([inert])').waitFor();
    await hold(page, 'KeyD', 200);
  }

  await button(page, 'Continue').click();
  await win();
  await heading(page, 'Castle won');
  const offers = page.locator('.offers button');
  for (const height of [450, 500, 540, 580, 620, viewport.height]) {
    await page.setViewportSize({ width: Math.max(viewport.width, (height * 16) / 9) | 0, height });
    const bottoms = await offers.evaluateAll((all) => all.map((offer) => offer.getBoundingClientRect().bottom));
    expect(Math.max(...bottoms)).toBeLessThanOrEqual(height);
  }
  const first = await offers.first().locator('.boon b').innerText();
  for (const key of ['Space', 'Enter']) await page.keyboard.press(key);
  await offers.first().tap();
  await offers.first().tap();
  await button(page, /^Take /).waitFor();
  for (const key of ['Digit3', 'Digit1']) await page.keyboard.press(key);

  await win();
  await button(page, 'See your score').waitFor();
  await page.keyboard.press('Space');
  // Read in the frame in which it appears, so that a slow machine can't make this late.
  const pointerEvents = await page.waitForFunction(() => {
    const again = document.querySelector('.climb.summary .panel > button');
    return again && getComputedStyle(again).pointerEvents;
  });
  expect(await pointerEvents.jsonValue()).toBe('none');
  await settled(page);
  await page.keyboard.press('Enter');
  await button(page, 'Climb again').waitFor();
  expect(await page.locator('.taken b').allInnerTexts()).toEqual([first]);
  expect(complaints).toEqual([]);
});
