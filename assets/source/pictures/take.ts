/** Retakes the pictures in docs/ from the built game: all of them, or those named as arguments. */
import { mkdirSync, writeFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { preview } from 'vite';
import { AT_REST } from '../../../src/sim/command.ts';
import { launchChromium } from '../../../test/browser/chromium.ts';
import { SCENES, type Scene } from './scenes.ts';

declare global {
  /** Draws one frame, a quarter of a second after the last. */
  var drawFrame: () => void;
}

const FOLDER = 'docs/pictures';
const MOST_BYTES = 100_000;

/** A scene whose moment has not come in this many ticks never will. */
const PATIENCE = 20_000;

/** Gives the page frames, time and dice that depend on nothing but this script. */
const STAND_INS = `{
  let [now, waiting, dice] = [0, [], 1];
  performance.now = () => now;
  Math.random = () => (dice = (dice * 48271) % 2147483647) / 2147483647;
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
  globalThis.drawFrame = () => { now += 250; waiting.splice(0).forEach((callback) => callback(now)); };
}`;

/** Plays up to the scene's moment without drawing, and says whom it is about. */
async function playUpTo(page: Page, { name, subject }: Scene): Promise<string> {
  const id = await page.evaluate<string | undefined>(`{
    const { game } = fangfall;
    const { world } = game.run.value;
    const subject = ${String(subject)};
    game.time.held.value = true;
    while (!subject(world) && !world.state.ending && world.state.tick < ${PATIENCE}) game.tick(${JSON.stringify(AT_REST)});
    subject(world);
  }`);
  if (!id) throw new Error(`The moment for "${name}" never came. Give it another seed in scenes.ts.`);
  return id;
}

async function press(page: Page, keys: string[] = []): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

async function save(page: Page, name: string): Promise<void> {
  // The camera and the cut-away need a few frames to settle.
  for (let frame = 0; frame < 6; frame++) await page.evaluate(() => drawFrame());
  const devtools = await page.context().newCDPSession(page);
  for (let quality = 80; quality > 0; quality -= 8) {
    const { data } = await devtools.send('Page.captureScreenshot', { format: 'webp', quality });
    const bytes = Buffer.from(data, 'base64');
    if (bytes.length > MOST_BYTES) continue;
    writeFileSync(`${FOLDER}/${name}.webp`, bytes);
    return console.log(`${name}.webp: ${bytes.length} bytes`);
  }
  throw new Error(`"${name}" does not fit in ${MOST_BYTES} bytes.`);
}

async function take(page: Page, address: string, scene: Scene): Promise<void> {
  await page.addInitScript(STAND_INS);
  await page.goto(address + scene.link);
  await page.locator('.hud').waitFor();
  const id = await playUpTo(page, scene);
  await press(page, scene.keys);
  await save(page, scene.name);

  await press(page, ['KeyX', 'KeyP']);
  await page.locator('.xray').waitFor({ state: 'attached' });
  await page.evaluate(() => drawFrame());
  await page.getByRole('combobox', { name: 'Actor' }).selectOption(id);
  await press(page, scene.xrayKeys);
  await save(page, `${scene.name}-x-ray`);
}

const wanted = process.argv.slice(2);
const server = await preview({ preview: { port: 0 }, logLevel: 'silent' });
const browser = await launchChromium();
try {
  mkdirSync(FOLDER, { recursive: true });
  for (const scene of SCENES.filter(({ name }) => wanted.length === 0 || wanted.includes(name))) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });
    await take(page, server.resolvedUrls?.local[0] ?? '', scene);
    await page.close();
  }
} finally {
  await browser.close();
  await server.close();
}
