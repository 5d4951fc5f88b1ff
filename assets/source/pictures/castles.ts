/** Photographs two dozen generated castles from above, for docs/castles.md: eight of each theme. */
import sharp, { type OverlayOptions } from 'sharp';
import { preview } from 'vite';
import { THEMES } from '../../../src/generate/castle-id.ts';
import { generateCastle } from '../../../src/generate/generate.ts';
import { launchChromium } from '../../../test/browser/chromium.ts';

const DIFFICULTIES = [1, 2, 3, 5, 6, 7, 9, 10];
const [COLUMNS, WIDTH, HEIGHT] = [4, 480, 340];

/** Runs in the page, and returns a PNG in base 64. */
async function photograph(source: string): Promise<string> {
  const { game, view } = fangfall;
  await game.playFile(new File([source], 'castle.json'));
  if (game.failure.value) throw game.failure.value;
  const { world } = game.run.value!;
  const { width, depth, height } = world.grid;
  view.configure({ quality: 'high', reducedMotion: true });
  view.aim({ at: { x: width / 2, y: 3, z: depth / 2 + 2 }, slice: 2 * height }, Math.max(width / 24, depth / 21));
  for (let frame = 0; frame < 4; frame++) view.draw(world, 1, 0.25);
  return document.querySelector('canvas')!.toDataURL().split(',')[1]!;
}

const [firstSeed = '1', file = 'docs/pictures/castles.webp'] = process.argv.slice(2);
const server = await preview({ preview: { port: 0 }, logLevel: 'silent' });
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 2 * WIDTH, height: 2 * HEIGHT } });
  await page.addInitScript('requestAnimationFrame = () => 0');
  await page.goto(server.resolvedUrls!.local[0]!);
  await page.waitForFunction('globalThis.fangfall?.game.run.value', null, { polling: 50 });
  const tiles: OverlayOptions[] = [];
  for (const castle of THEMES.flatMap((theme) => DIFFICULTIES.map((difficulty) => ({ theme, difficulty })))) {
    const picture = await page.evaluate(photograph, generateCastle(castle, Number(firstSeed) + tiles.length));
    const input = await sharp(Buffer.from(picture, 'base64')).resize(WIDTH, HEIGHT).toBuffer();
    tiles.push({ input, left: (tiles.length % COLUMNS) * WIDTH, top: Math.floor(tiles.length / COLUMNS) * HEIGHT });
  }
  const size = { width: COLUMNS * WIDTH, height: (tiles.length / COLUMNS) * HEIGHT };
  await sharp({ create: { ...size, channels: 3, background: 'black' } })
    .composite(tiles)
    .webp({ quality: 65 })
    .toFile(file);
} finally {
  await browser.close();
  await server.close();
}
