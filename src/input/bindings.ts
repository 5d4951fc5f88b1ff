/** Key bindings. Keys go by `code`, their position, so WASD keeps its shape on AZERTY and under Caps Lock. */
import { computed, signal } from '@preact/signals';
import { HERO_ACTION_NAMES, HERO_ACTIONS, perAction, type HeroAction } from '../sim/index.ts';

const keysOf = (action: HeroAction): readonly [string, ...string[]] => HERO_ACTIONS[action].keys;

/**
 * The first key of each is shown in hints and can be rebound. The others work until they are bound to something else.
 */
const DEFAULTS = {
  up: ['KeyW', 'ArrowUp'],
  left: ['KeyA', 'ArrowLeft'],
  down: ['KeyS', 'ArrowDown'],
  right: ['KeyD', 'ArrowRight'],
  ...perAction(keysOf, keysOf),
  turnLeft: ['KeyQ'],
  turnRight: ['KeyE'],
  auto: ['Tab'],
  xray: ['KeyX'],
  // Pause and Menu differ only in X-ray, where Pause holds the game with no menu in the way.
  pause: ['KeyP'],
  restart: ['KeyR'],
  menu: ['Escape'],
  skip: ['Enter', 'NumpadEnter'],
} as const satisfies Record<string, readonly [string, ...string[]]>;

/** X-ray handles these keys before the game does, so no action may use them. */
export const XRAY_KEYS = {
  previous: 'KeyB',
  next: 'KeyN',
  follow: 'KeyV',
  zoom: 'KeyZ',
  point: 'KeyC',
  inspect: 'Digit1',
  tune: 'Digit2',
  log: 'Digit3',
  cost: 'Digit4',
  rewind: 'KeyM',
  back: 'Comma',
  forward: 'Period',
  slower: 'Minus',
  faster: 'Equal',
} as const;

export type Action = keyof typeof DEFAULTS;
export type Rebindable = Exclude<Action, 'menu' | 'skip'>;
export type Keys = Readonly<Record<string, string>>;

export const ACTIONS = Object.keys(DEFAULTS) as Action[];
export const REBINDABLE = ACTIONS.filter((action) => action !== 'menu' && action !== 'skip');
export const MOVEMENT: readonly Action[] = ['up', 'left', 'down', 'right'];

/** Action → the key that the player chose for it, as the settings have it. */
export const chosenKeys = signal<Keys>({});

/** The keys of the menus, the browser and the system. A Mac reports Caps Lock only every other press. */
const RESERVED = /^(Escape|(Numpad)?Enter|(Control|Alt|Meta|OS).*|CapsLock|ContextMenu|F\d+|Unidentified|)$/;

export function refusalOf(code: string): 'xray' | 'reserved' | null {
  if (Object.values<string>(XRAY_KEYS).includes(code)) return 'xray';
  return RESERVED.test(code) ? 'reserved' : null;
}

/** Settings that were stored before these actions existed may have given their keys to others. */
const NEWER: readonly Action[] = HERO_ACTION_NAMES.slice(HERO_ACTION_NAMES.indexOf('sneak'));
const OLDER = REBINDABLE.filter((action) => !NEWER.includes(action));

/** What they take if their own are all taken. Together these outnumber the other actions, so one is always free. */
const SUBSTITUTES = ['KeyG', 'KeyO', ...[...OLDER, ...NEWER].map((action) => DEFAULTS[action][0])];

/** A stored choice that would leave some action without a key is dropped as a whole. */
const activeKeys = computed((): Keys => {
  const chosen = chosenKeys.value;
  const keys = Object.fromEntries(OLDER.map((action) => [action, chosen[action] ?? DEFAULTS[action][0]]));
  const isFree = (code: string): boolean => !REBINDABLE.some((action) => (keys[action] ?? chosen[action]) === code);
  for (const action of NEWER) keys[action] = chosen[action] ?? [...DEFAULTS[action], ...SUBSTITUTES].find(isFree) ?? '';
  const usable = new Set(Object.values(keys).filter((code) => !refusalOf(code)));
  return usable.size === REBINDABLE.length ? keys : {};
});

export const keyOf = (action: Action): string => activeKeys.value[action] ?? DEFAULTS[action][0];

export const actionOf = (code: string): Action | undefined =>
  ACTIONS.find((action) => keyOf(action) === code) ??
  ACTIONS.find((action) => DEFAULTS[action].slice(1).some((spare) => spare === code));

/** The keys after giving `code` to `action`. An action that had it gets the old key in exchange. */
export function rebound(action: Rebindable, code: string): Keys {
  const newKeyOf = (each: Action): string =>
    each === action ? code : keyOf(each) === code ? keyOf(action) : keyOf(each);
  const changed = REBINDABLE.filter((each) => newKeyOf(each) !== DEFAULTS[each][0]);
  return Object.fromEntries(changed.map((each) => [each, newKeyOf(each)]));
}
