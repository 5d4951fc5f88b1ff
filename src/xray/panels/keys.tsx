/** How the game's keys and X-ray's panels get on. */
import type { JSX, TargetedKeyboardEvent } from 'preact';
import { labelOf } from '../../input/key-labels.ts';
import { keyOfShortcut, type Shortcut } from '../actions.ts';

export function Key({ of }: { of: Shortcut }): JSX.Element | null {
  const code = keyOfShortcut(of);
  return code ? <kbd aria-hidden="true">{labelOf(code)}</kbd> : null;
}

/** Once a value is entered, the next key is meant as a shortcut, not as more of the value. */
export function blurOnEnter(event: TargetedKeyboardEvent<HTMLElement>): void {
  if (event.key === 'Enter' && !event.isComposing) event.currentTarget.blur();
}

/** A letter or Space is no part of a number, so it leaves the field and goes to the game. */
export function onNumberFieldKey(event: TargetedKeyboardEvent<HTMLElement>): void {
  blurOnEnter(event);
  if (!/^(Key|Space)/.test(event.code) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  event.currentTarget.blur();
  document.body.dispatchEvent(new KeyboardEvent('keydown', event));
}
