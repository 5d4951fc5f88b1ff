import { describe, expect, it } from 'vitest';
import { createSettings } from '../../src/app/storage/settings.ts';
import { createStore } from '../../src/app/storage/store.ts';
import { AT_REST } from '../../src/sim/index.ts';
import { NORTH } from '../scene.ts';
import { gameAt } from './session.ts';

const KEY = 'fangfall:settings';

function browser(entry?: string, isFull = false) {
  const stored = { [KEY]: entry };
  const setItem = (key: string, value: string) => {
    if (isFull) throw new DOMException('Full', 'QuotaExceededError');
    stored[key] = value;
  };
  return {
    stored,
    openTab: () => createSettings(createStore(() => ({ getItem: (key) => stored[key] ?? null, setItem }))),
  };
}

const USUAL = browser().openTab().chosen.value;

describe('settings', () => {
  it('are stored as format 1, and only those that were chosen', () => {
    const { stored, openTab } = browser();
    openTab().choose({ music: 0, keys: { jump: 'KeyG' } });
    expect(stored[KEY]).toBe('{"format":1,"music":0,"keys":{"jump":"KeyG"}}');
    expect(openTab().chosen.value).toEqual({ ...USUAL, music: 0, keys: { jump: 'KeyG' } });
  });

  it.each(['{', 'null', '7', '[]', '{"format":2,"easier":true}'])('are the usual ones after %s', (entry) => {
    expect(browser(entry).openTab().chosen.value).toEqual(USUAL);
  });

  it('lose only the values that are damaged', () => {
    const entry = '{"format":1,"easier":true,"speed":0,"brightness":"high","language":"xx","keys":{"up":3}}';
    expect(browser(entry).openTab().chosen.value).toEqual({ ...USUAL, easier: true });
  });

  it('of two tabs are both kept', () => {
    const { openTab } = browser();
    const [first, second] = [openTab(), openTab()];
    first.choose({ textSize: 1.5 });
    second.choose({ music: 0 });
    expect(openTab().chosen.value).toMatchObject({ textSize: 1.5, music: 0 });
  });

  it.each([
    ['a newer version stored its own', '{"format":2,"music":"soft"}', false],
    ['storage is full', '{"format":1}', true],
  ])('hold for the visit, and change nothing stored, where %s', (_name, entry, isFull) => {
    const { stored, openTab } = browser(entry, isFull);
    const settings = openTab();
    settings.choose({ music: 0 });
    expect([settings.chosen.value.music, stored[KEY]]).toEqual([0, entry]);
  });
});

describe('the pace', () => {
  const lose = (game) => {
    for (let tick = 0; game.phase.value === 'playing'; tick++) game.tick({ ...AT_REST, ...(tick < 45 && NORTH) });
  };

  it('follows the game speed, and one slower tick puts the record with the easier setting’s', async () => {
    const game = await gameAt('?level=pasture&seed=1');
    game.settings.choose({ speed: 0.5 });
    expect(game.timeScale()).toBe(0.5);
    game.tick(AT_REST);
    game.settings.choose({ speed: 1 });
    lose(game);
    expect([game.records.of('pasture', true), game.records.of('pasture', false)]).toEqual([{ score: 0 }, undefined]);
  });

  it('is slow for a real second after the end, which a restart cuts short', async () => {
    const game = await gameAt('?level=pasture&seed=1');
    lose(game);
    let realTicks = 0;
    for (; game.timeScale() < 1; game.tick(AT_REST)) realTicks += 1 / game.timeScale();
    expect(realTicks).toBe(60);
    game.restart();
    lose(game);
    game.restart();
    expect([game.timeScale(), game.slowMotionTicks.value]).toEqual([1, 0]);
  });
});
