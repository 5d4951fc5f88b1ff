/** Retakes the pictures in docs/ from the built game: all of them, or those named as arguments. */
import { writeFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { SCENES, type Scene } from './scenes.ts';
import { FOLDER, settle, shoot } from './studio.ts';

const MOST_BYTES = 100_000;

async function press(page: Page, keys: string[] = []): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

async function save(page: Page, name: string): Promise<void> {
  await settle(page);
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

async function take(page: Page, scene: Scene, id: string): Promise<void> {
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
await shoot(
  SCENES.filter(({ name }) => wanted.length === 0 || wanted.includes(name)),
  take,
);
