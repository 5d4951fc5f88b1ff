import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { isStale, settle } from '../../src/input/stale-presses.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.runAllTimers().useRealTimers());

/** Presses a key, shows a panel, and presses it again after each gap. Returns which of those presses count. */
function counted(key: string, gaps: number[]) {
  isStale(key);
  settle();
  return gaps.map((gap) => (vi.advanceTimersByTime(gap), !isStale(key)));
}

it('ignores the second of a double press, and lets Enter through once the panel has settled', () => {
  expect(counted('Enter', [200, 200, 200])).toEqual([false, false, true]);
});

it('ignores jumps for as long as they keep coming', () => {
  expect(counted('Space', [300, 300, 300, 300, 600])).toEqual([false, false, false, false, true]);
});

it('takes a first press at once', () => {
  isStale('KeyP');
  settle();
  expect(isStale('NumpadEnter')).toBe(false);
});
