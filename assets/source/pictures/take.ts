/** Retakes the pictures in docs/ from the built game: all of them, or those named as arguments. */
import { writeFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { SCENES, type Scene } from './scenes.ts';
import { FOLDER, openXray, playUpTo, settle, visit } from './studio.ts';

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

async function take(page: Page, scene: Scene): Promise<void> {
  const id = await playUpTo(page, scene);
  await press(page, scene.keys);
  await save(page, scene.name);

  await openXray(page, id, true);
  await press(page, scene.xrayKeys);
  await save(page, `${scene.name}-x-ray`);
}

/** The guards search after an alarm. */
async function takePlayground(page: Page): Promise<void> {
  await page.waitForFunction('drawFrame(0), globalThis.playground?.world.value', null, { polling: 100 });
  await page.keyboard.press('KeyX');
  await page.keyboard.down('KeyA');
  await page.evaluate('for (let n = 0; n < 6; n++) drawFrame(100)');
  await page.keyboard.up('KeyA');
  await page.getByRole('button', { name: 'Alarm' }).dispatchEvent('click');
  await save(page, 'playground');
}

const isAsked = (name: string): boolean => process.argv.length === 2 || process.argv.includes(name);
for (const scene of SCENES) if (isAsked(scene.name)) await visit(scene.link, (page) => take(page, scene));
if (isAsked('playground')) await visit('playground/', takePlayground);
