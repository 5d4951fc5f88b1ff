/** `fangfall/xray` as it is built, in a page that knows nothing of Fangfall. */
import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { launchChromium } from './chromium.ts';

const PAGE = `<!doctype html><link rel="stylesheet" href="page.css"><p class="xray"><button>Menu</button></p>
<canvas></canvas><script type="module" src="own-game.js"></script>`;

/** Styles that would wreck the panel if they reached it. */
const STYLES = `html { font-size: 5px } body { margin: 0 20px; color: red; letter-spacing: 9px; direction: rtl }
* { text-transform: uppercase !important } p { height: 30px; margin: 0 } div, button { font-size: 20px !important }`;

function fileAt(name: string) {
  if (name === '' || name === 'page.css')
    return { body: name ? STYLES : PAGE, contentType: name ? 'text/css' : 'text/html' };
  const folder =
    name === 'own-game.js' ? 'test/browser' : name.startsWith('three.') ? 'node_modules/three/build' : 'dist-lib';
  const body = readFileSync(`${folder}/${name}`, 'utf8').replace(/from ["']three["']/g, 'from "./three.module.js"');
  return { body, contentType: 'text/javascript' };
}

it('shows guards and an agent of the game’s own, scrubs their past, and keeps its styles and clicks to itself', async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1100, height: 700 }, deviceScaleFactor: 0.5 });
  const complaints: string[] = [];
  page.on('console', (message) => /GPU stall/.test(message.text()) || complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.message));
  await page.route('**', (route) => {
    const headers = { 'content-security-policy': "default-src 'self'" };
    return route.fulfill({ headers, ...fileAt(new URL(route.request().url()).pathname.slice(1)) });
  });
  await page.goto('http://localhost/');
  const shown = (text: string | RegExp) => page.getByText(text).first().waitFor();

  await page.evaluate(() => game.play(2));
  await shown('patrol: nothing above it applies');
  //SHOT
  await page.evaluate(() => {
    game.guards.alert({ x: 20, y: 1, z: 5 });
    game.deer.health = 1;
    game.play(3);
    game.guards.makeNoise({ x: 3, y: 1, z: 13 }, 3);
  });
  await shown(/search: the player was seen a moment ago, gives up in 9/);
  //SHOT

  const canvas = await page.locator('canvas').boundingBox();
  const { x, y } = await page.evaluate(() => ({ ...game.deer.position.clone().setY(2).project(game.camera) }));
  await page.mouse.click(canvas.x + (canvas.width * (1 + x)) / 2, canvas.y + (canvas.height * (1 - y)) / 2);
  await shown('<b>deer</b> · flee');
  await page.getByRole('slider', { name: 'Rewind' }).fill('10');
  await page.evaluate(() => game.play(1));
  await shown('flee: still healthy');
  await page.getByRole('button', { name: 'One step forward' }).click();
  expect(await page.locator('.values dd').last().innerText()).toBe('10');
  //SHOT
  await page.getByRole('button', { name: 'Back to now' }).click();
  await shown('flee: its condition is met');

  const styleOf = (element) => {
    const { fontSize, textTransform, letterSpacing, direction, borderRadius } = getComputedStyle(element);
    return [fontSize, textTransform, letterSpacing, direction, borderRadius].join();
  };
  expect(await page.getByLabel('Next actor').evaluate(styleOf)).toBe('12.75px,none,normal,ltr,5.25px');
  expect(await page.getByText('Menu').evaluate(styleOf)).toBe('20px,uppercase,normal,rtl,0px');
  expect(
    await page.evaluate(() => [game.clicks, (game.xray.dispose(), document.querySelector('fangfall-xray'))]),
  ).toEqual([[true], null]);
  expect(complaints).toEqual([]);
});
