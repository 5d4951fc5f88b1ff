/** The built game in Chromium, with time under a script's control, so that every take comes out the same. */
import type { Page } from 'playwright-core';
import { preview } from 'vite';
import { AT_REST } from '../../../src/sim/index.ts';
import { launchChromium } from '../../../test/browser/chromium.ts';
import type { Scene } from './scenes.ts';

declare global {
  /** Draws one frame, that many milliseconds after the last. */
  var drawFrame: (milliseconds?: number) => void;
}

export const FOLDER = 'docs/pictures';

/** A scene whose moment has not come in this many ticks never will. */
const PATIENCE = 20_000;

/** Gives the page frames, time and dice that depend on nothing but this script. */
const STAND_INS = `{
  let [now, waiting, dice] = [0, [], 1];
  performance.now = () => now;
  Math.random = () => (dice = (dice * 48271) % 2147483647) / 2147483647;
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
  globalThis.drawFrame = (gap = 250) => { now += gap; waiting.splice(0).forEach((callback) => callback(now)); };
}`;

/** Plays up to the scene's moment without drawing, holds it, and says whom it is about. */
export async function playUpTo(page: Page, { name, subject }: Scene): Promise<string> {
  await page.locator('.hud').waitFor();
  await page.evaluate(() => fangfall.game.settings.choose({ quality: 'high' }));
  const id = await page.evaluate<string | undefined>(`{
    const { game } = fangfall;
    const { world } = game.run.value;
    const subject = ${String(subject)};
    game.playback.paused.value = true;
    while (!subject(world) && !world.state.ending && world.state.tick < ${PATIENCE}) game.tick(${JSON.stringify(AT_REST)});
    subject(world);
  }`);
  if (!id) throw new Error(`The moment for "${name}" never came. Give it another seed in scenes.ts.`);
  return id;
}

/** Opens a page of the built site. Stills have reduced motion, so that no shake or flash spoils them. */
export async function visit(link: string, use: (page: Page) => Promise<void>, isStill = true): Promise<void> {
  const server = await preview({ preview: { port: 0 }, logLevel: 'silent' });
  const browser = await launchChromium();
  try {
    const reducedMotion = isStill ? 'reduce' : 'no-preference';
    const page = await browser.newPage({
      viewport: { width: 1280, height: 720 },
      reducedMotion,
      serviceWorkers: 'block',
    });
    await page.addInitScript(STAND_INS);
    await page.goto((server.resolvedUrls?.local[0] ?? '') + link);
    await use(page);
  } finally {
    await browser.close();
    await server.close();
  }
}

/** The camera and the cut-away need a few frames to come to rest. */
export async function settle(page: Page): Promise<void> {
  for (let frame = 0; frame < 6; frame++) await page.evaluate(() => drawFrame());
}

export async function openXray(page: Page, id: string, isHeld: boolean): Promise<void> {
  await page.keyboard.press('KeyX');
  if (isHeld) await page.keyboard.press('KeyP');
  await page.locator('.xray').waitFor({ state: 'attached' });
  for (const gap of [0, 100]) await page.evaluate((each) => drawFrame(each), gap);
  await page.getByRole('combobox', { name: 'Actor' }).selectOption(id);
}
