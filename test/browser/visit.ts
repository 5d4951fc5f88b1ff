/** Opens the built site in Chromium, served by the built command, as a player would meet it. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { launchChromium } from './chromium.ts';

/** All but the last step of each frame still runs, and shaders are still compiled. Only the pixels are left out, until a test sets `isDrawn`. */
const SKIP_DRAWING = `for (const name of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
  const draw = WebGL2RenderingContext.prototype[name];
  WebGL2RenderingContext.prototype[name] = function (...args) { if (globalThis.isDrawn) draw.apply(this, args); };
}`;

/** A new panel takes no pointer for half a second. Playwright would wait that out at each click. */
const SKIP_SETTLING = `document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync('.settling .screen :is(button, label, input) { pointer-events: auto !important }');`;

/** Caused by the tests' own set-up. Without a GPU, Chromium reads the canvas back to put it on the page. */
const BROWSER_NOISE = /blocked by Playwright|GPU stall due to ReadPixels/;

type VisitOptions = BrowserContextOptions & {
  draws?: boolean;
  settles?: boolean;
  prepare?: (page: Page) => Promise<unknown>;
};

/**
 * `args` are the command's, such as `--mod`. Drawing in software is most of a test's time, so those that are about
 * menus, input or storage turn `draws` off, for the site or for one visit.
 */
export async function openSite({ args = [] as string[], draws = true } = {}) {
  const server = spawn(process.execPath, ['dist-cli/fangfall.js', '--port', '0', ...args]);
  const [greeting] = await once(server.stdout, 'data');
  const address = /http:\S+/.exec(String(greeting))![0];
  const browser = await launchChromium();

  return {
    address,

    /** `prepare` runs before the page loads. `complaints` collects all that reaches the console. */
    async visit(query = '', options: VisitOptions = {}) {
      const { prepare, settles, draws: isDrawn = draws, ...context } = options;
      const page = await browser.newPage({
        viewport: { width: 1024, height: 576 },
        deviceScaleFactor: 0.5,
        // Its copy of the site would answer the requests that a test counts or breaks.
        serviceWorkers: 'block',
        ...context,
      });
      page.setDefaultTimeout(60_000);
      const complaints: string[] = [];
      page.on('console', (message) => BROWSER_NOISE.test(message.text()) || complaints.push(message.text()));
      page.on('pageerror', (error) => complaints.push(error.message));
      if (!isDrawn) await page.addInitScript(SKIP_DRAWING);
      if (!settles) await page.addInitScript(SKIP_SETTLING);
      await prepare?.(page);
      await page.goto(new URL(query, address).href);
      await page.locator('.hud, .screen, #interface > header').last().waitFor();
      return { page, complaints };
    },

    closePages: () => Promise.all(browser.contexts().map((context) => context.close())),

    async close() {
      await browser.close();
      server.kill();
    },
  };
}

/** What the HUD shows for Score, Crystals, Health, Monsters or Time. */
export const figure = (page: Page, name: string) => page.locator(`.hud [data-figure=${name}]`).innerText();

export const playerAt = (page: Page) => page.evaluate(() => fangfall.game.run.value!.world.player.at);

export const tickOf = (page: Page) => page.evaluate(() => fangfall.game.run.value!.world.state.tick);

/** Waits in game time, which on a slow machine is not the clock's. */
export async function waitTicks(page: Page, count: number) {
  const until = (await tickOf(page)) + count;
  await page.waitForFunction((tick) => {
    const { state } = fangfall.game.run.value!.world;
    return state.tick >= tick || state.ending;
  }, until);
}

/** Until then, a panel ignores a second press of the same key. */
export const settled = (page: Page) => page.locator('html:not(.settling)').waitFor({ state: 'attached' });

export async function hold(page: Page, key: string, tickCount: number) {
  await page.keyboard.down(key);
  await waitTicks(page, tickCount);
  await page.keyboard.up(key);
}
