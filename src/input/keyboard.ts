import type { Command } from '../sim/command.ts';
import { length, type Flat } from '../sim/vector.ts';
import { actionOf, BINDINGS, type Action } from './bindings.ts';

export interface Keyboard {
  isDown(action: Action): boolean;
  /** What the keys ask of the hero this tick. `forward` is the way that "up" leads. */
  takeCommand(forward: Flat): Command;
  /** Drops the taps made since the last command, so that those made in a menu don't reach the game. */
  forgetTaps(): void;
}

interface KeyboardListener {
  /** Whether the game has the keys. When it doesn't, Tab, Space and the arrows do what they do on any page. */
  isPlaying(): boolean;
  onPress(action: Action): void;
}

const FIELDS = 'input:not([type=checkbox], [type=radio], [type=range]), textarea, select';
const PAGE_KEYS = /^(Tab|Space|Arrow|Shift)/;

export function createKeyboard(listener: KeyboardListener): Keyboard {
  const held = new Set<string>();
  /** A tap can be over before the next tick, and must count all the same. */
  const tapped = new Set<Action>();
  const isDown = (action: Action): boolean => BINDINGS[action].some((code) => held.has(code));
  const wants = (action: Action): boolean => isDown(action) || tapped.has(action);

  addEventListener('keydown', (event) => {
    const action = actionOf(event.code);
    if (!action || isSpokenFor(event)) return;
    // A key that was held from play into a menu must not press the menu's button.
    if (event.repeat && action === 'jump') event.preventDefault();
    if (PAGE_KEYS.test(event.code) && isOnAControl(event)) return;
    if (listener.isPlaying()) event.preventDefault();
    held.add(event.code);
    if (event.repeat) return;
    tapped.add(action);
    listener.onPress(action);
  });

  addEventListener('keyup', (event) => {
    held.delete(event.code);
    // macOS sends no keyup for a key that is released while Meta is down.
    if (event.key === 'Meta') held.clear();
  });
  addEventListener('blur', () => held.clear());

  return {
    isDown,
    forgetTaps: () => tapped.clear(),

    takeCommand(forward) {
      const ahead = Number(wants('up')) - Number(wants('down'));
      const aside = Number(wants('right')) - Number(wants('left'));
      const push = { x: forward.x * ahead - forward.z * aside, z: forward.z * ahead + forward.x * aside };
      const size = length(push) || 1;
      // Adding 0 turns −0 into 0, as a script file would.
      const move = { x: push.x / size + 0, z: push.z / size + 0 };
      const command = { move, jump: wants('jump'), dash: wants('dash'), bolt: wants('bolt'), auto: false };
      tapped.clear();
      return command;
    },
  };
}

/** Whether a key is a shortcut of the browser's, or is being typed into a field. */
export function isSpokenFor({ ctrlKey, metaKey, altKey, code, target }: KeyboardEvent): boolean {
  const isTyped = target instanceof Element && target.matches(FIELDS) && code !== 'Escape';
  return ctrlKey || metaKey || altKey || isTyped;
}

/** X-ray's panels stay up during play. Whoever has tabbed into one works it with the usual keys. */
const isOnAControl = ({ target }: KeyboardEvent): boolean => target instanceof Element && !!target.closest('aside');
