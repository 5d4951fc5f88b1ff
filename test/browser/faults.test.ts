/** Time, the bus, storage, downloads and sound, in the states that real browsers put them in. */
import type { Page } from 'playwright-core';
import { build } from 'vite';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { hashState } from '../../src/sim/index.ts';
import { field, levelFile, scene, WEST } from '../scene.ts';
import { linkTo } from './share.ts';
import { button, commandOf, setHidden, visitStrictly, yard } from './strict.ts';
import { figure, openSite } from './visit.ts';

let site;
beforeAll(async () => void (site = await openSite({ draws: false })));
afterEach(() => site.closePages());
afterAll(() => site.close());

it('plays the same run at 30, 60 and 144 frames a second, and counts a point once after those restarts', async () => {
  const chase = { plan: field(30, 5, { P: [25, 2], S: [29, 2] }), tuning: { soldier: { speed: 2 } } };
  const prepare = (page: Page) =>
    page.addInitScript(() => {
      const waiting: FrameRequestCallback[] = [];
      let now = 1e6;
      globalThis.requestAnimationFrame = (frame) => waiting.push(frame);
      globalThis.showFrame = (seconds: number) => {
        now += 1000 * seconds;
        for (const frame of waiting.splice(0)) frame(now);
      };
    });
  const { page } = await visitStrictly(site, linkTo(levelFile(chase)), { prepare });
  await page.keyboard.down('KeyA');

  for (const rate of [30, 60, 144]) {
    const state = await page.evaluate((frames) => {
      fangfall.view.draw = () => {};
      showFrame(0.1);
      fangfall.game.restart();
      for (let frame = 0; frame < 4 * frames; frame++) showFrame(1 / frames);
      return fangfall.game.run.value.world.state;
    }, rate);
    expect(Math.abs(state.tick - 240)).toBeLessThanOrEqual(1);
    expect(hashState(state)).toBe(hashState(scene(chase).run(state.tick / 60, WEST).state));
  }
  await expect.poll(() => figure(page, 'Score')).toBe('1');
});

it('plays on with storage blocked, and can try again when a part of the game does not arrive', async () => {
  const prepare = (page: Page) =>
    page.addInitScript(() => {
      Object.defineProperty(globalThis, 'localStorage', {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    });
  const { page } = await visitStrictly(site, yard(), { prepare });
  await page.keyboard.press('KeyP');
  await button(page, 'Settings').click();
  await page.getByRole('checkbox', { name: /Easier/ }).check();
  await page.keyboard.press('Escape');
  await button(page, /^Restart/).click();
  await expect.poll(() => figure(page, 'Health')).toBe('40');

  async function failsThenWorks(name: string, broken: RegExp, arrived: string) {
    await page.route(broken, (route) => route.abort());
    await page.evaluate(() => fangfall.game.pause());
    await button(page, name).click();
    await page.getByRole('alert').getByText('Check your connection').waitFor();
    await button(page, 'OK').click();
    await page.unroute(broken);
    await button(page, name).click();
    await page.locator(arrived).first().waitFor({ state: 'attached' });
  }
  await failsThenWorks('Share', /assets\/share.*\.css/, '.screen.share');
  await page.keyboard.press('Escape');
  await failsThenWorks('X-ray', /assets\/xray.*\.js/, '.xray');
  await page.keyboard.press('KeyX');
  await failsThenWorks('Levels', /assets\/arena.*\.js/, '.cards');
  await button(page, 'Quit to title').click();
  await failsThenWorks('中文', /assets\/texts\.zh/, 'html[lang=zh-Hans]');
  await button(page, 'English').click();
  await failsThenWorks('Editor', /assets\/lab.*\.js/, '.lab button');
  await page.goto(new URL(yard(), site.address).href);

  await page.route(/\.model-.*\.json$/, (route) => route.fulfill({ status: 404 }));
  await page.reload();
  await page.getByText('Part of the game did not arrive').waitFor();
  await page.unroute(/\.model-.*\.json$/);
  await button(page, 'Reload').click();
  await page.locator('.hud').waitFor();
});

it('makes no sound before a gesture or while the tab is hidden, and never clips', async () => {
  const asked: string[] = [];
  const prepare = (page: Page) =>
    page
      .on('request', (request) => asked.push(request.url()))
      .addInitScript(() => {
        Object.assign(globalThis, { contexts: [], voices: 0 });
        globalThis.AudioContext = class extends AudioContext {
          constructor() {
            super();
            contexts.push(this);
          }
        };
        globalThis.AudioBufferSourceNode = class extends AudioBufferSourceNode {
          start(when: number) {
            voices++;
            super.start(when);
          }
        };
      });
  const { page, complaints } = await visitStrictly(site, yard(), { prepare });
  const states = () => page.evaluate(() => contexts.map(({ state }) => state));
  await commandOf(page);
  expect([await states(), asked.filter((url) => url.includes('sound'))]).toEqual([[], []]);

  await page.keyboard.press('Space');
  await expect.poll(() => page.evaluate(() => voices)).toBeGreaterThan(0);
  await setHidden(page, true);
  await expect.poll(states).toEqual(['suspended']);
  await setHidden(page, false);
  await expect.poll(states).toEqual(['running']);
  expect(complaints).toEqual([]);

  const lib = { entry: 'test/browser/loudest-mix.ts', formats: ['iife' as const], name: 'mix' };
  const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: { lib, write: false } });
  const peakAt = (volume: number) => page.evaluate(`${output[0].code}; mix.peakOfEverythingAtOnce(${volume})`);
  expect([await peakAt(1), await peakAt(0)]).toEqual([expect.toSatisfy((peak) => peak > 0.2 && peak < 1), 0]);
});
