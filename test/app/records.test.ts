import { describe, expect, it } from 'vitest';
import { createRecords, medalsFor } from '../../src/app/storage/records.ts';
import { createStore } from '../../src/app/storage/store.ts';

function browser(stored: Record<string, string> = {}) {
  const storage = { getItem: (key) => stored[key] ?? null, setItem: (key, value) => void (stored[key] = value) };
  return { stored, openTab: () => createRecords(createStore(() => storage)) };
}

const KEY = 'fangfall:record:arena:normal';
const WIN = { seconds: 70, health: 50, score: 2 };

describe('records', () => {
  it('keep the best of each figure among wins, and the best score of any run', () => {
    const records = browser().openTab();
    records.enter('arena', false, WIN, true);
    records.enter('arena', false, { seconds: 90, health: 100, score: 1 }, true);
    records.enter('arena', false, { seconds: 5, health: 100, score: 9 }, false);
    expect(records.of('arena', false)).toEqual({ score: 9, wins: { seconds: 70, health: 100, score: 2 } });
    expect(records.of('arena', true)).toBeUndefined();
  });

  it('open as format 1 stored them', () => {
    const { openTab } = browser({ [KEY]: '{"format":1,"score":3,"wins":{"seconds":70,"health":50,"score":2}}' });
    expect(openTab().of('arena', false)).toEqual({ score: 3, wins: WIN });
  });

  it('are not erased by a second tab', () => {
    const { openTab } = browser();
    const [first, second] = [openTab(), openTab()];
    first.enter('arena', false, WIN, true);
    second.enter('arena', false, { ...WIN, seconds: 99, health: 80 }, true);
    expect(first.of('arena', false)?.wins).toEqual({ ...WIN, health: 80 });
  });

  it('leave what a newer version stored untouched', () => {
    const { stored, openTab } = browser({ [KEY]: '{"format":2,"score":50}' });
    openTab().enter('arena', false, WIN, true);
    expect(stored[KEY]).toBe('{"format":2,"score":50}');
  });

  it.each(['{', 'null', '{"format":1,"score":"many"}'])('start afresh from the damaged entry %s', (damaged) => {
    const records = browser({ [KEY]: damaged }).openTab();
    expect(records.of('arena', false)).toBeUndefined();
    records.enter('arena', false, WIN, true);
    expect(records.of('arena', false)?.wins).toEqual(WIN);
  });

  it('last for the visit where storage is blocked', () => {
    const records = createRecords(
      createStore(() => {
        throw new Error('blocked');
      }),
    );
    records.enter('arena', false, WIN, true);
    expect(records.of('arena', false)?.wins).toEqual(WIN);
  });
});

describe('medals', () => {
  const earned = (par, win) => medalsFor(par, win).flatMap(({ medal, earned }) => (earned ? [medal] : []));

  it('need a win', () => {
    expect(earned({ seconds: 999, health: 0, score: 0 }, undefined)).toEqual([]);
  });

  it('go by time as the clock shows it, by health and by score', () => {
    expect(earned({ seconds: 70, health: 50, score: 2 }, { ...WIN, seconds: 70.9 })).toEqual([
      'seconds',
      'health',
      'score',
    ]);
    expect(earned({ seconds: 69, health: 51, score: 3 }, WIN)).toEqual([]);
  });
});
