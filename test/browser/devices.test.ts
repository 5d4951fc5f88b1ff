import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { AT_REST } from '../../src/sim/index.ts';
import { EAST, NORTH, WEST } from '../scene.ts';
import { button, commandOf, focused, heading, setHidden, visitStrictly, yard } from './strict.ts';
import { openSite, tickOf, settled } from './visit.ts';

let site;
beforeAll(async () => void (site = await openSite({ draws: false })));
afterEach(() => site.closePages());
afterAll(() => site.close());

const HINT = { hints: [{ when: 'start', text: 'Go with {move} and {dash}' }] };

/** Whether the hero has been asked to at any tick of the run. */
const hasEver = (page: Page, what: string) =>
  page.evaluate((name) => fangfall.game.run.value.recording.script.some(({ command }) => command[name]), what);

describe('the keyboard', () => {
  /** As a browser sends it, where Playwright's keyboard knows only the US layout. True if the game took the key. */
  const send = (page: Page, type: string, init: KeyboardEventInit) =>
    page.evaluate(
      (key) =>
        !document.body.dispatchEvent(new KeyboardEvent(key.type, { ...key.init, bubbles: true, cancelable: true })),
      { type, init },
    );

  it('goes by a key’s place, leaves the browser its own, and never sticks', async () => {
    const prepare = (page: Page) => page.addInitScript(() => delete Object.getPrototypeOf(navigator).keyboard);
    const { page, complaints } = await visitStrictly(site, yard(HINT), { prepare });

    // An input method, Caps Lock, and then AZERTY, whose print it learns.
    for (const key of ['Process', 'W', 'z']) {
      await send(page, 'keydown', { code: 'KeyW', key });
      expect(await commandOf(page)).toMatchObject(NORTH);
      await send(page, 'keyup', { code: 'KeyW', key });
    }
    await page.getByText('Go with ZASD and K').waitFor();

    const taken = [];
    for (const init of [
      { code: 'Space' },
      { code: 'ArrowDown' },
      { code: 'KeyR', ctrlKey: true },
      { code: 'KeyF', metaKey: true },
    ]) {
      taken.push(await send(page, 'keydown', init));
      await send(page, 'keyup', init);
    }
    expect(taken).toEqual([true, true, false, false]);

    await send(page, 'keydown', { code: 'KeyA', key: 'q' });
    await send(page, 'keyup', { code: 'MetaLeft', key: 'Meta' });
    expect(await commandOf(page)).toEqual(AT_REST);

    const stepsAway = [() => page.evaluate(() => dispatchEvent(new Event('blur'))), () => setHidden(page, true)];
    for (const stepAway of stepsAway) {
      await send(page, 'keydown', { code: 'KeyA', key: 'q' });
      expect(await commandOf(page)).toMatchObject(WEST);
      await stepAway();
      const tick = await tickOf(page);
      await heading(page, 'Paused');
      await setHidden(page, false);
      expect(await tickOf(page)).toBe(tick);
      await page.keyboard.press('KeyP');
      expect(await commandOf(page)).toEqual(AT_REST);
    }

    await page.keyboard.press('Enter');
    await page.getByText('Go with').waitFor({ state: 'detached' });

    await page.keyboard.press('KeyX');
    await button(page, /^Log/).click();
    await page.getByRole('searchbox').pressSequentially('jk');
    await commandOf(page);
    expect([await page.getByRole('searchbox').inputValue(), await hasEver(page, 'bolt')]).toEqual(['jk', false]);
    expect(complaints).toEqual([]);
  });

  it('works the menus alone, and rebinds a key for good, clear of X-ray’s', async () => {
    const { page, complaints } = await visitStrictly(site, yard(HINT));
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press('Escape');
    await heading(page, 'Paused');
    await press('Shift+Tab', 'Tab');
    expect(await focused(page)).toMatch(/^Resume/);
    await press('ArrowDown', 'ArrowRight', 'Enter');
    await heading(page, 'Settings');

    await settled(page);
    await button(page, /^Right/).focus();
    await press('Enter');
    await page.getByText('Press the new key for Right').waitFor();
    await press('KeyN');
    await page.getByText('X-ray uses N.').waitFor();
    await press('KeyK');
    await page.getByText('Right is now K. Dash is now D.').waitFor();
    await press('Escape');
    await heading(page, 'Paused');
    await expect.poll(() => focused(page)).toBe('Settings');

    await page.reload();
    await page.getByText('Go with WASK and D').waitFor();
    await page.keyboard.down('KeyK');
    expect(await commandOf(page)).toEqual({ ...AT_REST, ...EAST });
    expect(complaints).toEqual([]);
  });
});

it('is played and heard with a gamepad alone, ignores pedals, and pauses when the pad is unplugged', async () => {
  const { page, complaints } = await visitStrictly(site, yard(HINT));
  await page.evaluate(() => {
    globalThis.pad = { mapping: 'standard', axes: [0, 0, 0, 0], buttons: [] };
    const pedals = { mapping: '', axes: [-1, -1, -1], buttons: [{ pressed: true }] };
    navigator.getGamepads = () => [null, pedals, pad];
    // As in Chromium, where a pad is no gesture when it connects.
    Object.defineProperty(navigator, 'userActivation', { value: { hasBeenActive: false } });
    globalThis.AudioContext = class extends AudioContext {
      constructor() {
        super();
        globalThis.audio = this;
      }
    };
    dispatchEvent(new Event('gamepadconnected'));
  });
  const BUTTONS = { A: 0, B: 1, X: 2, Y: 3, Start: 9, up: 12, down: 13, left: 14, right: 15 };
  const set = (change: object) =>
    page.evaluate((parts) => {
      Object.assign(pad, parts);
      return new Promise((seen) => requestAnimationFrame(() => requestAnimationFrame(seen)));
    }, change);
  const press = async (...names: string[]) => {
    for (const name of names) {
      await set({ buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: index === BUTTONS[name] })) });
      await set({ buttons: [] });
    }
  };

  await set({ axes: [0.1, -0.1, 0, 0] });
  expect(await commandOf(page)).toEqual(AT_REST);
  await set({ axes: [0.475, 0, 0, 0] });
  expect((await commandOf(page)).move).toEqual({ x: 0.5, z: 0 });
  await set({ axes: [0, 0, 0, 0] });
  await page.getByText('Go with Left stick and B').waitFor();

  await press('Start', 'down', 'right', 'A');
  await heading(page, 'Settings');
  await expect.poll(() => page.evaluate(() => globalThis.audio?.state)).toBe('running');
  await page.getByRole('slider', { name: 'Brightness' }).focus();
  await press('right');
  expect(await page.getByRole('slider', { name: 'Brightness' }).getAttribute('aria-valuetext')).toBe('110%');
  await press('B', 'up', 'left', 'A');
  await commandOf(page);
  expect([await hasEver(page, 'jump'), await hasEver(page, 'dash')]).toEqual([false, false]);

  await press('A', 'B', 'X');
  await commandOf(page);
  for (const what of ['jump', 'dash', 'bolt']) expect(await hasEver(page, what), what).toBe(true);

  await page.evaluate(() => dispatchEvent(new Event('gamepaddisconnected')));
  await heading(page, 'Paused');
  expect(complaints).toEqual([]);
});

it('is played with two thumbs on a phone, clear of the notch, upright and sideways', async () => {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  const { page, complaints } = await visitStrictly(site, yard(HINT), phone);
  const screen = await page.context().newCDPSession(page);
  const touch = (type: string, ...touchPoints: object[]) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  const dash = await button(page, 'Dash').boundingBox();
  const [left, right] = [
    { id: 0, x: 150, y: 500 },
    { id: 1, x: dash.x + 30, y: dash.y + 30 },
  ];

  await touch('touchStart', { ...left, x: 80 });
  await touch('touchMove', left);
  await touch('touchStart', left, right);
  await expect.poll(() => commandOf(page)).toEqual({ ...AT_REST, ...EAST, dash: true });

  // A menu takes the controls from under the thumbs.
  await page.evaluate(() => fangfall.game.pause());
  await heading(page, 'Paused');
  await touch('touchEnd');
  await button(page, 'Resume').tap();
  expect(await commandOf(page)).toEqual(AT_REST);

  await page.touchscreen.tap(200, 300);
  await page.waitForFunction(() => fangfall.game.run.value.recording.script.some(({ command }) => command.jump));

  for (const [width, height, insets] of [
    [390, 844, { top: 47, left: 0, right: 0, bottom: 34 }],
    [844, 390, { top: 0, left: 47, right: 47, bottom: 21 }],
  ] as const) {
    await page.setViewportSize({ width, height });
    await screen.send('Emulation.setSafeAreaInsetsOverride', { insets });
    const outside = () =>
      page.locator('.touch-buttons button, .stick, .hud .plate').evaluateAll(
        (parts, safe) =>
          parts
            .filter((part) => {
              const { top, left, right, bottom } = part.getBoundingClientRect();
              return (
                top < safe.top ||
                left < safe.left ||
                right > innerWidth - safe.right ||
                bottom > innerHeight - safe.bottom
              );
            })
            .map(({ className }) => className),
        insets,
      );
    await expect.poll(outside).toEqual([]);
  }
  expect(complaints).toEqual([]);
});
