/** Gamepads in the browser's standard layout. They send no events, so they are read once a frame. */
import type { Action } from './bindings.ts';
import { device, applyDeadZone, type InputState } from './input-state.ts';
import { moveFocus, pressFocused, topMenu, type Direction } from './menu-focus.ts';
import { isStale } from './stale-presses.ts';

/** Sent to the window when a button goes down, since browsers have no such event. */
export const PAD_PRESS = 'fangfall:padpress';

/** By their index in that layout, with the names that an Xbox pad gives them. */
const BUTTONS: readonly (readonly [label: string, action?: Action, inStealth?: Action])[] = [
  ['A', 'jump'],
  ['B', 'dash'],
  ['X', 'bolt'],
  ['Y', 'cast'],
  ['LB', 'turnLeft'],
  ['RB', 'turnRight'],
  ['LT', 'dash', 'sneak'],
  ['RT', 'bolt', 'throw'],
  ['View', 'xray'],
  ['Start', 'menu'],
  ['LS', 'auto'],
  ['RS', 'skip'],
  ['↑', 'up'],
  ['↓', 'down'],
  ['←', 'left'],
  ['→', 'right'],
];

export const padLabelOf = (action: Action): string | undefined =>
  BUTTONS.find(([, ...does]) => does.includes(action))?.[0];

const DIRECTIONS: Readonly<Record<string, Direction>> = { '↑': [0, -1], '↓': [0, 1], '←': [-1, 0], '→': [1, 0] };

/** How far a stick must go to count as a press, in a menu or for turning the view. */
const PRESS_THRESHOLD = 0.6;

/** The labels of all that is down on any pad, and the left stick that is pushed furthest. */
function readPads(isInMenu: boolean): { down: Set<string>; stick: [number, number]; pads: number } {
  const down = new Set<string>();
  let stick: [number, number] = [0, 0];
  // Any other layout may be a wheel or pedals, whose axes rest far from 0.
  const pads = navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');
  for (const pad of pads) {
    BUTTONS.forEach(([label], index) => pad.buttons[index]?.pressed && down.add(label));
    const [x = 0, y = 0, turn = 0] = pad.axes;
    if (Math.hypot(x, y) > Math.hypot(...stick)) stick = [x, y];
    if (Math.abs(turn) > PRESS_THRESHOLD) down.add(turn < 0 ? 'LB' : 'RB');
  }
  const [x, y] = stick;
  if (isInMenu && Math.hypot(x, y) > PRESS_THRESHOLD)
    down.add(Math.abs(x) > Math.abs(y) ? (x < 0 ? '←' : '→') : y < 0 ? '↑' : '↓');
  return { down, stick: applyDeadZone(x, y), pads: pads.length };
}

/** Returns what to call once a frame. `onUnplugged` hears of a pad that goes away while it is the device in use. */
export function listenToGamepads(input: InputState, onUnplugged: () => void, canSneak: () => boolean): () => void {
  // `getGamepads` throws in a frame that isn't allowed them, and such a frame never hears this event.
  let isConnected = false;
  let hadPads = 0;
  let wasDown = new Set<string>();
  addEventListener('gamepadconnected', () => (isConnected = true));
  addEventListener('gamepaddisconnected', () => device.value === 'pad' && onUnplugged());

  function pressInMenu(label: string): void {
    const direction = DIRECTIONS[label];
    if (direction) moveFocus(direction);
    else if (label === 'A' || (label === 'Start' && topMenu()?.closest('.title'))) pressFocused();
    else if (label === 'B' || label === 'Start') input.press(label, 'menu');
    else if (label === 'View') input.press(label, 'xray');
  }

  return () => {
    if (!isConnected) return;
    const isInMenu = !!topMenu();
    const { down, stick, pads } = readPads(isInMenu);
    const [x, y] = stick;
    const pressed = BUTTONS.filter(([label]) => down.has(label) && !wasDown.has(label));
    if (pressed.length > 0) dispatchEvent(new Event(PAD_PRESS));
    if (pressed.length > 0 || x !== 0 || y !== 0) device.value = 'pad';
    if (device.value === 'pad') input.tilt(isInMenu ? 0 : x, isInMenu ? 0 : -y);
    // A pad can be gone before its event comes, and that must not count as letting go of Throw.
    if (wasDown.has('RT') && pads < hadPads) input.cancelAim();
    hadPads = pads;
    for (const label of wasDown) if (!down.has(label)) input.release(label);
    for (const [label, action, inStealth] of pressed) {
      if (label === 'A' && isStale(label) && isInMenu) continue;
      if (isInMenu) pressInMenu(label);
      else if (action) input.press(label, inStealth && canSneak() ? inStealth : action);
    }
    wasDown = down;
  };
}
