import { actionOf } from './bindings.ts';
import { device, type InputState } from './input-state.ts';
import { topMenu } from './menu-focus.ts';
import { isStale } from './stale-presses.ts';

const FIELDS = 'input:not([type=checkbox], [type=radio], [type=range]), textarea, select';
const PAGE_KEYS = /^(Tab|Space|Arrow|Shift|(Numpad)?Enter)/;

/** While `isPlaying` is false, Tab, Space and the arrows do what they do on any page. */
export function listenToKeyboard(input: InputState, isPlaying: () => boolean): void {
  addEventListener('keydown', (event) => {
    if (isSpokenFor(event)) return;
    const { code, repeat } = event;
    // A key that was held from play into a menu must not press the menu's button, and nor must a stale press.
    if (/Space|Enter/.test(code) && (repeat || isStale(code)) && topMenu()) event.preventDefault();
    const action = actionOf(code);
    // Not for any key: a phone's volume buttons are keys too.
    if (action) device.value = 'keys';
    if (!action || isForAControl(event)) return;
    const wasPlaying = isPlaying();
    if (repeat) input.hold(code, action);
    else input.press(code, action);
    if (wasPlaying || isPlaying()) event.preventDefault();
  });

  addEventListener('keyup', ({ code, key }) => {
    input.release(code);
    // macOS sends no keyup for a key that is released while Meta is down.
    if (key === 'Meta') input.releaseAll();
  });
}

/** Whether a key is a shortcut of the browser's, or is being typed into a field. */
export function isSpokenFor({ ctrlKey, metaKey, altKey, code, target }: KeyboardEvent): boolean {
  const isTyped = target instanceof Element && target.matches(FIELDS) && code !== 'Escape';
  return ctrlKey || metaKey || altKey || isTyped;
}

/**
 * Menus, and X-ray's panels once tabbed into, are worked with the usual keys, whatever those are bound to.
 * The title leaves the arrows to the hero, so that one press starts the game.
 */
function isForAControl({ code, target }: KeyboardEvent): boolean {
  const holders = code.startsWith('Arrow') ? 'aside, [aria-modal=true]' : 'aside, [role=dialog]';
  return PAGE_KEYS.test(code) && target instanceof Element && !!target.closest(holders);
}
