import { afterAll, beforeAll, expect, it } from 'vitest';
import { CAMPAIGN } from '../../src/app/levels/built-in-levels.ts';
import { hold, openSite, playerAt } from './visit.ts';

let site, tab;
// One page plays the whole campaign, since each new page compiles the shaders again.
beforeAll(async () => {
  site = await openSite({ draws: false });
  const prepare = (page) =>
    page.addInitScript(() => (WebGL2RenderingContext.prototype.readPixels = () => console.error('Stalls the GPU')));
  tab = await site.visit('', { prepare });
});
afterAll(() => site.close());

/** Runs ticks under whatever has the hero, and then really draws one frame, so that WebGL can complain of it. */
const skip = (page, ticks: number) =>
  page.evaluate(async (count) => {
    const rest = { move: { x: 0, z: 0 }, jump: false, dash: false, bolt: false, auto: false };
    for (let tick = 0; tick < count; tick++) fangfall.game.tick(rest);
    globalThis.isDrawn = true;
    await new Promise(requestAnimationFrame);
    globalThis.isDrawn = false;
    await new Promise(requestAnimationFrame);
  }, ticks);

it.each(CAMPAIGN)('plays %s by key, then by auto-fight to a win that sets no record, in 20 draw calls', async (id) => {
  const { page, complaints } = tab;
  await page.evaluate((search) => fangfall.game.start({ search, hash: '' }), `?level=${id}&seed=1`);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  const start = await playerAt(page);
  await hold(page, 'KeyD', 5);
  expect((await playerAt(page)).x).toBeGreaterThan(start.x);

  // A key's timing would make the run differ from one test to the next, so the bot's run starts afresh.
  await page.evaluate(() => {
    fangfall.game.restart();
    fangfall.game.auto.value = true;
  });
  for (let look = 0; look < 20 && !(await page.getByRole('dialog').count()); look++) {
    await skip(page, 900);
    expect(await page.evaluate(() => fangfall.view.drawCalls)).toBeLessThanOrEqual(20);
  }
  await page.getByRole('heading', { name: 'Victory' }).waitFor();
  await page.getByText('sets no record').waitFor();
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('record')))).toEqual([]);
  expect(complaints.splice(0)).toEqual([]);
});

it('keeps a win and its medals through a reload, apart for each setting', async () => {
  await site.closePages();
  const { page } = await site.visit('?level=arena&seed=1');
  // The bot's commands, replayed as a player's own.
  await page.evaluate(() => {
    const { game } = fangfall;
    const commands = [];
    game.restart();
    game.auto.value = true;
    for (const { world } = game.run.value; !world.state.ending; commands.push(world.player.blackboard.command)) {
      game.tick(world.command);
    }
    game.restart();
    for (const command of commands) game.tick(command);
  });
  await page.getByRole('heading', { name: 'Victory' }).waitFor();

  await page.goto(site.address);
  await page.getByRole('button', { name: 'Levels' }).click();
  const card = page.getByRole('button', { name: /The Arena/ });
  expect(await card.innerText()).toMatch(/Best: \d:\d\d/);
  expect(await card.getByRole('img', { name: 'earned', exact: true }).count()).toBeGreaterThan(0);

  await page.getByRole('checkbox', { name: /Easier/ }).check();
  await card.getByText(/without Easier/).waitFor();
  await card.click();
  await expect.poll(() => page.getByRole('meter').getAttribute('aria-valuenow')).toBe('40');
});
