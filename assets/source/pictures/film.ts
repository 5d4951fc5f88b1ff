/** Films the animation at the top of the README: auto-fight plays Nine Courts, and X-ray comes on for the last part. */
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import type { Scene } from './scenes.ts';
import { FOLDER, settle, shoot } from './studio.ts';

/** Milliseconds from one frame to the next, and how many frames there are of each part. */
const FRAME = 80;
const FRAMES = { play: 64, xray: 26 };

const CHASE_AND_FANGS: Scene = {
  name: 'play',
  link: '?level=nine-courts&seed=31&autoplay=1',
  subject: ({ living }) =>
    living.get('evoker')?.mind.goal === 'fangs' && living.get('centre')?.mind.goal === 'chase' ? 'centre' : undefined,
};

async function roll(page: Page, count: number): Promise<Buffer[]> {
  const frames: Buffer[] = [];
  while (frames.length < count) {
    await page.evaluate((gap) => drawFrame(gap), FRAME);
    frames.push(
      await sharp(await page.screenshot())
        .resize(800)
        .toBuffer(),
    );
  }
  return frames;
}

await shoot([CHASE_AND_FANGS], async (page, { name }, id) => {
  await settle(page);
  await page.evaluate(() => void (fangfall.game.playback.paused.value = false));
  const frames = await roll(page, FRAMES.play);

  await page.keyboard.press('KeyX');
  await page.locator('.xray').waitFor({ state: 'attached' });
  await page.evaluate(() => drawFrame(0));
  await page.evaluate(() => drawFrame(100));
  await page.getByRole('combobox', { name: 'Actor' }).selectOption(id);
  frames.push(...(await roll(page, FRAMES.xray)));

  const film = sharp(frames, { join: { animated: true } }).webp({ quality: 50, delay: frames.map(() => FRAME) });
  console.log(`${name}.webp: ${(await film.toFile(`${FOLDER}/${name}.webp`)).size} bytes`);
});
