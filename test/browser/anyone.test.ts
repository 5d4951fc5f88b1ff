import { AxeBuilder } from '@axe-core/playwright';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { field, levelFile } from '../scene.ts';
import { dropLevel, linkTo } from './share.ts';
import { button, focused, heading, visitStrictly } from './strict.ts';
import { openSite } from './visit.ts';

let site;
beforeAll(async () => void (site = await openSite({ draws: false })));
afterEach(() => site.closePages());
afterAll(() => site.close());

const WINDOW = { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 0.3 };

/** A soldier waits to the east, and catches whoever walks that way. */
const GUARDED = levelFile({
  name: 'Yard',
  goal: 'Stand still.',
  plan: field(9, 5, { P: [1, 2], S: [7, 2], E: [1, 0], C: [8, 4] }),
  tuning: { soldier: { speed: 0, range: 1 }, evoker: { damage: 0, speed: 0, spells: ['fangs'] } },
  hints: [{ when: 'start', text: 'Go with {move}' }],
  zones: [{ id: 'east', name: 'the east', from: [5, 0, 0], to: [8, 5, 4] }],
  cast: { S: { zone: 'east' } },
  translations: { zh: { goal: '站着别动。', zones: [{ id: 'east', name: '东院' }] } },
});

it('gives axe nothing to find on any screen, and tells a screen reader how the game goes', async () => {
  const { page, complaints } = await visitStrictly(site, '', { ...WINDOW, reducedMotion: 'reduce' });
  const found = [];
  async function check(screen: string, sign: string) {
    await page.locator(sign).first().waitFor();
    // Legacy mode only means that axe opens no second page.
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ preload: false, resultTypes: ['violations'] })
      .analyze();
    found.push(...violations.map(({ id, nodes }) => [screen, id, nodes.map(({ html }) => html.slice(0, 120))]));
  }

  await check('title', '.title');
  await button(page, 'Settings').click();
  await check('settings', '.settings');
  await button(page, 'Back').click();
  await button(page, 'Levels').click();
  await check('levels', '.cards');
  await dropLevel(page, { format: 1 });
  await check('trouble', '.mistakes');
  await dropLevel(page, GUARDED);
  await check('play', '.hint');
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  expect(await page.locator('[aria-live=polite]').allTextContents()).toEqual([
    'Charges of fangs: 1',
    '',
    'Score0',
    'Crystals0/1',
  ]);

  await page.keyboard.press('Escape');
  await check('pause', '.screen.pause');
  await button(page, 'Share').click();
  await check('share', '.share');
  await page.keyboard.press('Escape');
  await button(page, 'X-ray').click();
  await check('X-ray', '.goals');
  await page.keyboard.press('Digit2');
  await check('X-ray’s tuning', '.tunables');
  await page.keyboard.press('Digit3');
  await check('X-ray’s log', '[type=search]');

  for (const key of ['KeyX', 'KeyP']) await page.keyboard.press(key);
  await page.keyboard.down('KeyD');
  await page
    .getByRole('dialog', { name: 'Caught. Score 0.' })
    .getByRole('alert')
    .getByText('the soldier of the east')
    .waitFor();
  await check('result', '.summary');
  expect(await focused(page)).toMatch(/^Play again/);

  await button(page, 'Levels').click();
  await button(page, 'Quit to title').click();
  await button(page, 'Lessons').click();
  await check('lessons', '.lessons');
  await page.locator('.lessons li button').first().click();
  await check('lesson', '.lab aside');
  await page.evaluate(() => void (fangfall.game.lab.value = { to: 'draft' }));
  await page.waitForFunction(() => fangfall.game.phase.value === 'lab');
  await check('editor', '.lab aside');
  expect([found, complaints]).toEqual([[], []]);
});

it('speaks the browser’s Chinese, X-ray included, and switches to English at once and for good', async () => {
  const { page, complaints } = await visitStrictly(site, linkTo(GUARDED), { ...WINDOW, locale: 'zh-CN' });
  const lang = () => page.locator('html').getAttribute('lang');
  await page.getByText('站着别动。').waitFor();
  expect(await lang()).toBe('zh-Hans');

  await page.keyboard.down('KeyD');
  await page.getByText('抓住你的是东院的士兵。').waitFor();
  await page.keyboard.up('KeyD');
  await button(page, '看看发生了什么').click();
  await page.locator('.recap').waitFor();
  await page.keyboard.press('KeyX');
  await page.getByText('怒吼: 被甩掉的次数还不够，0 / 3').waitFor();

  await page.keyboard.press('Escape');
  await button(page, '设置').click();
  await button(page, 'English').click();
  await heading(page, 'Settings');
  await page.getByRole('group', { name: 'Text size' }).getByText('150%').click();
  for (const key of ['Escape', 'Escape']) await page.keyboard.press(key);
  await page.getByText('roar: too few escapes, 0 of 3').waitFor();

  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.reload();
  await page.getByText('Go with').waitFor();
  const textSize = await page.evaluate(() => Number.parseFloat(getComputedStyle(document.body).fontSize));
  expect([await lang(), scripts.filter((url) => url.includes('.zh')), textSize > 20, complaints]).toEqual([
    'en',
    [],
    true,
    [],
  ]);
});
