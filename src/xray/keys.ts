/** What X-ray's own keys do. Which they are is listed beside the game's, so that rebinding keeps clear of them. */
import { XRAY_KEYS } from '../input/bindings.ts';
import { isSpokenFor } from '../input/keyboard.ts';
import type { Actions } from './actions.ts';
import type { Lens } from './lens.ts';

type Act = (actions: Actions) => void;

export type Shortcut = keyof typeof XRAY_KEYS;

const SHORTCUTS: Record<Shortcut, Act> = {
  previous: ({ pickNext }) => pickNext(-1),
  next: ({ pickNext }) => pickNext(1),
  follow: ({ toggleFollow }) => toggleFollow(),
  zoom: ({ cycleZoom }) => cycleZoom(),
  point: ({ togglePointing }) => togglePointing(),
  inspect: ({ showTab }) => showTab('inspect'),
  tune: ({ showTab }) => showTab('tune'),
  log: ({ showTab }) => showTab('log'),
  cost: ({ showTab }) => showTab('cost'),
  rewind: ({ rewind }) => rewind(),
  back: ({ stepBack }) => stepBack(),
  forward: ({ stepOn }) => stepOn(),
  slower: ({ changeSpeed }) => changeSpeed(-1),
  faster: ({ changeSpeed }) => changeSpeed(1),
};

/** Taken from the hero, and only while pointing by keys. */
const POINTING: Record<string, Act> = {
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
    const shortcut = (Object.keys(SHORTCUTS) as Shortcut[]).find((name) => XRAY_KEYS[name] === event.code);
    const act = shortcut ? SHORTCUTS[shortcut] : isPointing && POINTING[event.code];
    if (!act || isSpokenFor(event)) return;
    event.preventDefault();
    event.stopPropagation();
    act(actions);
  }
  addEventListener('keydown', onKey, { capture: true, signal });
}
