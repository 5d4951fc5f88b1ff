/** Films the animation at the top of the README: auto-fight baits a line and drops a bridge, and X-ray comes on for the last part. */
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import type { Scene } from './scenes.ts';
import { FOLDER, openXray, playUpTo, settle, visit } from './studio.ts';

/** Milliseconds from one frame to the next, and how many frames there are of each part. */
const FRAME = 80;
const FRAMES = { play: 82, xray: 22 };

const BAIT_AND_BRIDGE: Scene = {
  name: 'play',
  link: '?level=first-bite&seed=1&autoplay=1',
  subject: ({ state }) => state.actors.find(({ mind }) => mind.goal === 'fangs' && state.tick > mind.since + 50)?.id,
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

async function film(page: Page): Promise<void> {
  await playUpTo(page, BAIT_AND_BRIDGE);
  await settle(page);
  await page.evaluate(() => void (fangfall.game.playback.paused.value = false));
  const frames = await roll(page, FRAMES.play);
  // The brute that is furthest back, which now needs another way across.
  const [stranded] = await page.evaluate(() =>
    fangfall.game.run
      .value!.world.state.actors.filter(({ kind }) => kind === 'brute')
      .sort((a, b) => a.at.x - b.at.x)
      .map(({ id }) => id),
  );
  await openXray(page, stranded!, false);
  frames.push(...(await roll(page, FRAMES.xray)));

  const joined = sharp(frames, { join: { animated: true } }).webp({ quality: 50, delay: frames.map(() => FRAME) });
  console.log(`play.webp: ${(await joined.toFile(`${FOLDER}/play.webp`)).size} bytes`);
}

await visit(BAIT_AND_BRIDGE.link, film, false);
