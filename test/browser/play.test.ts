import { gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { field, levelFile } from '../scene.ts';
import { linkTo } from './share.ts';
import { steer } from './steer.ts';
import { figure, hold, openSite, playerAt, tickOf, waitTicks } from './visit.ts';

let site;
beforeAll(async () => void (site = await openSite({ draws: false })));
afterEach(() => site.closePages());
afterAll(() => site.close());

describe('Nine Courts, by keyboard', () => {
  it('is chased, escapes, sees the score rise, is caught and restarts, with nothing in the console', async () => {
    const { page, complaints } = await site.visit('?level=nine-courts&seed=1');
    const soldier = () => fangfall.game.run.value.world.living.get('south').at;
    const porch = () => fangfall.game.run.value.level.player.at;
    expect(await figure(page, 'Score')).toBe('0');

    await steer(page, soldier, () => fangfall.game.run.value.world.living.get('south').mind.goal === 'chase');
    await steer(page, porch, () => fangfall.game.run.value.world.state.score > 0);
    await expect.poll(() => figure(page, 'Score')).toBe('1');

    await steer(page, soldier, () => fangfall.game.run.value.world.state.ending !== null);
    await page.getByText('Caught by the soldier of the south court.').waitFor();

    await page.keyboard.press('KeyR');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect([await figure(page, 'Score'), await playerAt(page)]).toEqual(['0', await page.evaluate(porch)]);
    expect(complaints).toEqual([]);
  });

  it('has the bot play behind the title, starts on one key, and loads no more than 350 kB gzipped', async () => {
    // By address: a level's script is asked for twice, and its body comes from the cache the second time.
    const sizes = new Map<string, Promise<number>>();
    const prepare = (page) =>
      page.on('response', (reply) =>
        sizes.set(
          reply.url(),
          reply.body().then((body) => gzipSync(body).length),
        ),
      );
    const { page } = await site.visit('', { prepare });
    const start = await page.evaluate(() => fangfall.game.run.value.level.player.at);
    expect((await Promise.all(sizes.values())).reduce((sum, size) => sum + size)).toBeLessThanOrEqual(350_000);
    await expect.poll(() => playerAt(page)).not.toEqual(start);

    await hold(page, 'KeyD', 10);
    await page.getByText('Crystals', { exact: true }).waitFor();
    await hold(page, 'KeyD', 10);
    expect(await playerAt(page)).toMatchObject({ z: start.z, x: expect.toSatisfy((x) => x > start.x) });
  });
});

describe('a small level', () => {
  const yard = (more = {}) => linkTo(levelFile({ plan: field(30, 30, { P: [15, 15], C: [29, 15] }), ...more }));

  it('is won by jumping a wall, shooting a monster and taking the crystal', async () => {
    const monster = { kind: 'sentry', id: 'guard', set: { speed: 0, damage: 0 } };
    const level = levelFile({ plan: ['P..1....C...'], spawns: [{ at: [11, 3, 0], monsters: [monster] }] });
    const { page, complaints } = await site.visit(linkTo(level));
    for (const key of ['KeyD', 'Space', 'KeyJ']) await page.keyboard.down(key);
    await page.getByRole('heading', { name: 'Victory' }).waitFor();
    expect([await figure(page, 'Crystals'), await figure(page, 'Monsters'), complaints]).toEqual(['1/1', '0', []]);
  });

  it('pauses, moves relative to the turned camera, and restarts only when R is held', async () => {
    const { page } = await site.visit(yard());
    await page.keyboard.press('KeyP');
    await page.getByRole('heading', { name: 'Paused' }).waitFor();
    const paused = await tickOf(page);
    await page.keyboard.press('KeyE');
    await page.keyboard.press('KeyR');
    const restarting = page.getByRole('button', { name: 'Keep holding to restart' });
    await restarting.waitFor({ state: 'detached' });
    // A frame runs the ticks that are due, so a game that went on would have moved by now.
    await page.evaluate(async () => {
      for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    });
    expect(await page.evaluate(() => fangfall.game.phase.value)).toBe('paused');
    expect(await tickOf(page)).toBe(paused);

    await page.keyboard.press('Escape');
    await hold(page, 'KeyW', 10);
    await waitTicks(page, 2);
    const moved = await playerAt(page);
    expect(moved.x).not.toBe(15.5);

    await page.keyboard.down('KeyR');
    await expect.poll(() => playerAt(page)).toEqual({ x: 15.5, y: 3, z: 15.5 });
  });

  it('starts paused if the window was left while it loaded', async () => {
    const { page } = await site.visit(yard());
    await page.evaluate(() => {
      void fangfall.game.play('pasture');
      dispatchEvent(new Event('blur'));
    });
    await page.getByRole('heading', { name: 'Paused' }).waitFor();
    expect(await page.evaluate(() => fangfall.game.run.value.id)).toBe('pasture');
    expect(await tickOf(page)).toBe(0);
  });

  it('hands the hero to auto-fight on Tab, and takes it back on Tab or any movement key', async () => {
    const { page } = await site.visit(linkTo(levelFile({ plan: field(200, 3, { P: [2, 1], C: [199, 1] }) })));
    const status = page.getByText('Heading for a crystal');
    for (const key of ['Tab', 'KeyS']) {
      const before = await playerAt(page);
      await page.keyboard.press('Tab');
      await status.waitFor();
      await waitTicks(page, 10);
      await page.keyboard.press(key);
      await status.waitFor({ state: 'detached' });
      await waitTicks(page, 3);
      const stopped = await playerAt(page);
      await waitTicks(page, 10);
      expect(stopped.x).toBeGreaterThan(before.x);
      expect(await playerAt(page)).toEqual(stopped);
    }
  });

  it('shows a hint when it is needed, with the level’s text as text', async () => {
    const hints = [
      { when: 'start', text: 'Press {dash} <b>now</b>' },
      { when: 'hurt', text: 'Mind the trap' },
    ];
    // The opening hint stays for a while, so the crystal is out of the way.
    const plan = field(30, 30, { P: [15, 15], C: [15, 29] });
    const { page } = await site.visit(yard({ plan, hints, items: [{ kind: 'trap', at: [17, 3, 15] }] }));
    await page.getByText('Press K <b>now</b>').waitFor();
    await page.keyboard.down('KeyD');
    await page.getByText('Mind the trap').waitFor();
  });
});
