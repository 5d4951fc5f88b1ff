/** Visits for tests of the interface: under a strict Content-Security-Policy. */
import type { Page } from 'playwright-core';
import { field, levelFile } from '../scene.ts';
import { linkTo } from './share.ts';

const POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'";

export const yard = (more = {}, query = '') =>
  linkTo(levelFile({ plan: field(15, 15, { P: [7, 7], C: [14, 14] }), ...more }), query);

export async function visitStrictly(
  site,
  query: string,
  { prepare = (_page: Page): unknown => undefined, ...options } = {},
) {
  return site.visit(query, {
    ...options,
    async prepare(page: Page) {
      await page.route(
        (url) => url.pathname === '/',
        async (route) => {
          const response = await route.fetch();
          await route.fulfill({ response, headers: { ...response.headers(), 'content-security-policy': POLICY } });
        },
      );
      await prepare(page);
    },
  });
}

/** What the hero is being asked to do, a moment from now. */
export const commandOf = (page: Page) =>
  page.evaluate(async () => {
    const { world } = fangfall.game.run.value;
    const until = world.state.tick + 2;
    while (world.state.tick < until) await new Promise(requestAnimationFrame);
    return world.command;
  });

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
export const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true }).waitFor();
export const focused = (page: Page) => page.evaluate(() => document.activeElement.textContent.trim());

export const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
