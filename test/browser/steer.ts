import type { Page } from 'playwright-core';
import { playerAt, waitTicks } from './visit.ts';

/** Presses W, A, S and D to go where `aim` says, until `done`. Both are run in the page. The camera must face north. */
export async function steer(page: Page, aim: () => { x: number; z: number }, done: () => boolean) {
  const held = new Set<string>();
  const holdOnly = async (keys: string[]) => {
    for (const key of held) if (!keys.includes(key) && held.delete(key)) await page.keyboard.up(key);
    for (const key of keys) if (!held.has(key) && held.add(key)) await page.keyboard.down(key);
  };

  for (let turns = 0; !(await page.evaluate(done)); turns++) {
    if (turns > 400) throw new Error(`Never got there: the player is at ${JSON.stringify(await playerAt(page))}.`);
    const [at, to] = [await playerAt(page), await page.evaluate(aim)];
    const pulls = { KeyD: to.x - at.x, KeyA: at.x - to.x, KeyS: to.z - at.z, KeyW: at.z - to.z };
    await holdOnly(Object.keys(pulls).filter((key) => pulls[key] > 0.5));
    await waitTicks(page, 2);
  }
  await holdOnly([]);
}
