import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { hashState } from '../../src/sim/index.ts';
import { field, levelFile, scene } from '../scene.ts';
import { linkTo } from './share.ts';
import { figure, openSite, playerAt, tickOf, waitTicks } from './visit.ts';

let site;
beforeAll(async () => void (site = await openSite({ draws: false })));
afterEach(() => site.closePages());
afterAll(() => site.close());

/** One of each thinker, none of whom can end the game. */
const ZOO = {
  plan: field(13, 9, { P: [6, 6], S: [1, 1], E: [6, 1], T: [11, 2], B: [10, 6], '#': [[3, 5]] }),
  tuning: {
    soldier: { touch: 0, range: 1 },
    evoker: { damage: 0, speed: 0, spells: ['fangs'] },
    sentry: { damage: 0, speed: 0 },
    brute: { damage: 0, speed: 0 },
  },
};

/** The panels need the room. A third of the pixels each way makes up for it. */
const WINDOW = { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 0.3 };

const dock = (page: Page) => page.getByRole('complementary', { name: 'X-ray' });
const slider = (page: Page) => page.getByRole('slider', { name: 'Rewind' });
const shown = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
const stateOf = (page: Page) => page.evaluate(() => JSON.stringify(fangfall.game.run.value.world.state));

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Plays past `tick`, pauses, and scrubs back to it. */
async function visitAt(tick: number) {
  const visit = await site.visit(linkTo(levelFile(ZOO), '&xray=1'), WINDOW);
  const { page } = visit;
  await dock(page).waitFor();
  await press(page, 'Equal', 'Equal');
  await waitTicks(page, tick + 1);
  await press(page, 'KeyP', 'Minus', 'Minus');
  await shown(page, `tick ${await tickOf(page)}`);
  await slider(page).fill(String(tick));
  await slider(page).blur();
  await page.getByText(`tick ${tick}`, { exact: true }).waitFor();
  return visit;
}

/** Where the middle of an actor, or the floor of a cell, is in the window. */
const pixelAt = (page: Page, x: number, y: number, z: number) =>
  page.evaluate(
    (point) => {
      const { camera } = fangfall.view;
      const seen = camera.position.clone().copy(point).project(camera);
      return [((1 + seen.x) / 2) * innerWidth, ((1 - seen.y) / 2) * innerHeight] as const;
    },
    { x, y, z },
  );

describe('X-ray', () => {
  it('answers why, for an actor picked by mouse or by key, and changes no hash', async () => {
    const { page, complaints } = await visitAt(163);

    await page.mouse.click(...(await pixelAt(page, 6.5, 4, 1.5)));
    await shown(page, 'fangs: cooling down, 2.3 s');
    expect(await page.locator('.goals [aria-current=true]').innerText()).toContain('watch: in range, on a clear line');
    expect(await page.locator('.goals li', { hasText: 'fangs:' }).locator('.span, .cast').count()).toBe(2);
    expect(await dock(page).getByRole('meter', { name: 'player' }).count()).toBe(1);
    await shown(page, 'fang:placed ×');
    await shown(page, 'Block that holds a fang');

    await shown(page, 'rings within 3 m');
    await page.getByRole('checkbox', { name: 'Evoker' }).click();
    await page.getByText('rings within 3 m').waitFor({ state: 'detached' });
    await page.getByRole('checkbox', { name: 'Physics' }).click();
    await shown(page, 'Wall box beside a body');

    await press(page, 'KeyN');
    await shown(page, /Rays leave \d+ blind spots/);

    await page.mouse.move(...(await pixelAt(page, 9.5, 3, 4.5)));
    await shown(page, 'A hero at [9, 3, 4]');
    await shown(page, 'sentry-1 would notice');
    await press(page, 'KeyC', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowUp');
    await shown(page, 'A hero at [2, 3, 5]');
    await shown(page, 'brute-1 behind cover');

    await press(page, 'KeyC', 'Digit3');
    await page.getByRole('searchbox').fill('spell -goal');
    await expect.poll(() => page.locator('.entries b').allInnerTexts()).toEqual(['spell:cast', 'spell:started']);
    await page.getByRole('searchbox').blur();

    await page.getByRole('button', { name: 'Play on from here' }).click();
    await waitTicks(page, 30);
    await press(page, 'KeyP');
    const state = JSON.parse(await stateOf(page));
    expect(hashState(state)).toBe(hashState(scene(ZOO).run(state.tick / 60).state));
    expect(complaints).toEqual([]);
  });

  it('steps, rewinds and replays to the same state, and tunes at once, by keyboard alone', async () => {
    const { page } = await visitAt(30);
    await press(page, 'KeyY', 'KeyP');
    const [start, from] = [await playerAt(page), await tickOf(page)];
    await page.keyboard.down('KeyD');
    await press(page, 'Period', 'Period', 'Period');
    await page.keyboard.up('KeyD');
    expect([await tickOf(page), (await playerAt(page)).x > start.x]).toEqual([from + 3, true]);

    const before = await stateOf(page);
    await press(page, 'Comma');
    expect(await tickOf(page)).toBe(from + 2);
    await press(page, 'KeyM', 'KeyP');
    await page.waitForFunction(() => !fangfall.game.run.value.isInPast && fangfall.game.timeScale() === 0);
    expect(await stateOf(page)).toBe(before);

    await press(page, 'Minus', 'Minus', 'Minus', 'Minus', 'KeyP');
    expect(await page.evaluate(() => fangfall.game.timeScale())).toBe(0.1);
    await press(page, 'KeyP', 'Digit2', 'KeyN');
    const health = page.getByRole('spinbutton', { name: 'health, exactly' });
    await shown(page, 'The range of a bolt.');
    for (let tabs = 0; tabs < 60 && !(await health.evaluate((input) => input.matches(':focus'))); tabs++)
      await press(page, 'Tab');
    await page.keyboard.type('33');
    await press(page, 'Enter');
    await expect.poll(() => page.getByRole('slider', { name: 'health' }).inputValue()).toBe('33');
    await press(page, 'Shift+Tab', 'ArrowRight');
    await expect.poll(() => figure(page, 'Health')).toBe('34');
    await expect.poll(() => health.inputValue()).toBe('34');
    await press(page, 'Tab', 'Tab', 'Enter');
    await expect.poll(() => health.inputValue()).toBe('20');
  });

  it('keeps the card of a cell up to date while the pointer stays on it', async () => {
    const { page } = await site.visit('?level=nine-courts&seed=7&xray=1', WINDOW);
    await dock(page).waitFor();
    await press(page, 'KeyP', 'KeyC');
    const card = page.locator('.cell-card');
    await card.getByText('A hero at').waitFor();
    expect(await card.innerText()).not.toContain('(limit\u00a00.25)');
    await page.evaluate(() => {
      const run = fangfall.game.run.value;
      // Zones would be the reason given otherwise.
      for (const actor of run.world.state.actors) actor.zone = null;
      run.retune({ soldier: { range: 0.25 } });
    });
    await expect.poll(() => card.innerText()).toContain('(limit\u00a00.25)');
  });

  it('is downloaded only when the game-over screen is asked what happened, and then picks the culprit', async () => {
    const asked: string[] = [];
    const prepare = (page: Page) => Promise.resolve(page.on('request', (request) => asked.push(request.url())));
    const { page } = await site.visit(linkTo(levelFile({ plan: ['H.P..S'] })), { ...WINDOW, prepare });
    const offer = page.getByRole('button', { name: 'See what happened' });
    await offer.waitFor();
    expect(asked.join()).not.toMatch(/assets\/(xray|share)/);

    await offer.click();
    await page.getByRole('dialog', { name: 'What happened' }).getByText('Caught by a soldier.').waitFor();
    expect(await dock(page).count()).toBe(0);
    await press(page, 'KeyX');
    await shown(page, 'Caught (soldier-1). Rewind to see why');
    await shown(page, 'soldier-1 · chase');
    await press(page, 'KeyM', 'KeyX');
    await shown(page, 'Caught by a soldier.');
    expect(await page.evaluate(() => fangfall.game.run.value.lap)).toBeUndefined();
  });

  it('shows a distant culprit, and keeps the replay and the tuning through stray keys and a takeover', async () => {
    const tuning = { player: { health: 1 }, evoker: { speed: 0, range: 20, spells: ['fangs'] } };
    const { page } = await site.visit(
      linkTo(levelFile({ plan: field(20, 5, { P: [2, 2], E: [17, 2] }), tuning })),
      WINDOW,
    );
    const runNow = () =>
      page.evaluate(() => {
        const { recording, tuning: changes, canUndo } = fangfall.game.run.value;
        return { end: recording.end, changes, canUndo };
      });
    await page.getByRole('button', { name: 'See what happened' }).click();
    await page.getByRole('button', { name: 'X-ray' }).click();
    const { x: dockStart } = await dock(page).boundingBox();
    await expect.poll(async () => (await pixelAt(page, 17.5, 4, 2.5))[0]).toBeLessThan(dockStart);

    const tabs = dock(page).getByRole('navigation');
    expect(await tabs.evaluate((nav) => nav.scrollWidth - nav.clientWidth)).toBe(0);

    const { end } = await runNow();
    await press(
      page,
      'KeyM',
      'KeyM',
      'ArrowLeft',
      'Period',
      'Space',
      'Period',
      'Shift+Equal',
      'KeyP',
      'Tab',
      'KeyD',
      'KeyM',
    );
    await press(page, 'Digit2');
    await page.getByRole('spinbutton', { name: 'damage, exactly' }).selectText();
    await page.keyboard.type('0');
    await shown(page, 'In this replay: 6.');
    const changes = { evoker: { damage: 0 } };
    expect(await runNow()).toEqual({ end, changes, canUndo: false });

    await press(page, 'KeyY');
    expect(await runNow()).toMatchObject({ changes, canUndo: true });
    await press(page, 'KeyU');
    expect(await runNow()).toEqual({ end, changes, canUndo: false });
  });

  it('fits a finger and the eye on a phone', async () => {
    const phone = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
    const { page } = await site.visit(linkTo(levelFile(ZOO), '&xray=1'), phone);
    await page.getByRole('button', { name: 'One tick back' }).tap();
    for (const tab of ['Inspect', 'Tune', 'Log']) {
      await page.getByRole('button', { name: tab, exact: true }).tap();
      const tooSmall = await page.locator('.xray *, .xray-labels *').evaluateAll((all) =>
        all.flatMap((element) => {
          const { width, height } = (element.closest('label') ?? element).getBoundingClientRect();
          const leastText = element.matches('input, select') ? 16 : 12;
          const isHardToHit = element.matches('button, input, select') && Math.min(width, height) < 44;
          const isHardToRead = parseFloat(getComputedStyle(element).fontSize) < leastText;
          return element.checkVisibility() && (isHardToHit || isHardToRead) ? [element.outerHTML.slice(0, 80)] : [];
        }),
      );
      expect(tooSmall).toEqual([]);
    }
  });
});
