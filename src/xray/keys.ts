/** X-ray's own keys. They go by `code`, as the game's do, and keep clear of those. */
import { isSpokenFor } from '../input/keyboard.ts';
import type { Actions } from './actions.ts';
import type { Lens } from './lens.ts';

interface Shortcut {
  code: string;
  label: string;
  act: (actions: Actions) => void;
}

export const SHORTCUTS = {
  previous: { code: 'KeyB', label: 'B', act: ({ pickNext }) => pickNext(-1) },
  next: { code: 'KeyN', label: 'N', act: ({ pickNext }) => pickNext(1) },
  follow: { code: 'KeyV', label: 'V', act: ({ toggleFollow }) => toggleFollow() },
  zoom: { code: 'KeyZ', label: 'Z', act: ({ cycleZoom }) => cycleZoom() },
  point: { code: 'KeyC', label: 'C', act: ({ togglePointing }) => togglePointing() },
  inspect: { code: 'Digit1', label: '1', act: ({ showTab }) => showTab('inspect') },
  tune: { code: 'Digit2', label: '2', act: ({ showTab }) => showTab('tune') },
  log: { code: 'Digit3', label: '3', act: ({ showTab }) => showTab('log') },
  rewind: { code: 'KeyM', label: 'M', act: ({ rewind }) => rewind() },
  back: { code: 'Comma', label: ',', act: ({ stepBack }) => stepBack() },
  forward: { code: 'Period', label: '.', act: ({ stepOn }) => stepOn() },
  slower: { code: 'Minus', label: '−', act: ({ changeSpeed }) => changeSpeed(-1) },
  faster: { code: 'Equal', label: '+', act: ({ changeSpeed }) => changeSpeed(1) },
} satisfies Record<string, Shortcut>;

/** Taken from the hero, and only while pointing by keys. */
const POINTING: Record<string, Shortcut['act']> = {
  ArrowUp: ({ moveCell }) => moveCell(0),
  ArrowRight: ({ moveCell }) => moveCell(90),
  ArrowDown: ({ moveCell }) => moveCell(180),
  ArrowLeft: ({ moveCell }) => moveCell(270),
  PageUp: ({ changeStorey }) => changeStorey(1),
  PageDown: ({ changeStorey }) => changeStorey(-1),
};

/** Listens ahead of the game, until `signal` is aborted. */
export function listenToKeys(actions: Actions, lens: Lens, signal: AbortSignal): void {
  function onKey(event: KeyboardEvent): void {
    const isPointing = lens.pointsByKeys.value && !(event.target instanceof HTMLInputElement);
    const shortcut = Object.values<Shortcut>(SHORTCUTS).find(({ code }) => code === event.code);
    const act = shortcut?.act ?? (isPointing ? POINTING[event.code] : undefined);
    if (!act || isSpokenFor(event)) return;
    event.preventDefault();
    event.stopPropagation();
    act(actions);
  }
  addEventListener('keydown', onKey, { capture: true, signal });
}
