/** A panel ignores presses that were meant for what was there before it: the second of a double press, or a late one of play. */
import { signal, type ReadonlySignal } from '@preact/signals';

/** In milliseconds. A double click is over by then, and nobody reads a new panel sooner. */
const SETTLE = 500;

const settling = signal(false);
const pressedAt = new Map<string, number>();
let timer: ReturnType<typeof setTimeout> | undefined;

/** Meanwhile the style sheet keeps pointers off a panel's controls. */
export const isSettling: ReadonlySignal<boolean> = settling;

/** Call it when a panel's controls have changed. */
export function settle(): void {
  settling.value = true;
  clearTimeout(timer);
  timer = setTimeout(() => (settling.value = false), SETTLE);
}

/**
 * Call it at each press of a key or pad button that can press a control. A first press always counts. Someone who keeps
 * jumping is ignored until they stop. Enter is no key of play, so it gets through once the panel has settled.
 */
export function isStale(button: string): boolean {
  const isRepeat = performance.now() - (pressedAt.get(button) ?? -Infinity) < SETTLE;
  pressedAt.set(button, performance.now());
  if (!isRepeat || !settling.value) return false;
  if (!button.endsWith('Enter')) settle();
  return true;
}
