/** Keys go by `code`, their place on the keyboard, so WASD stays a diamond on AZERTY and under Caps Lock. */
export const BINDINGS = {
  up: ['KeyW', 'ArrowUp'],
  left: ['KeyA', 'ArrowLeft'],
  down: ['KeyS', 'ArrowDown'],
  right: ['KeyD', 'ArrowRight'],
  jump: ['Space'],
  // K comes first, and so is the one taught: tapping Shift opens Sticky Keys on Windows.
  dash: ['KeyK', 'ShiftLeft', 'ShiftRight'],
  bolt: ['KeyJ', 'KeyF'],
  turnLeft: ['KeyQ'],
  turnRight: ['KeyE'],
  auto: ['Tab'],
  xray: ['KeyX'],
  // The two differ only in X-ray, where Pause holds the game with no menu in the way.
  pause: ['KeyP'],
  menu: ['Escape'],
  restart: ['KeyR'],
} as const satisfies Record<string, readonly [string, ...string[]]>;

export type Action = keyof typeof BINDINGS;

export const ACTIONS = Object.keys(BINDINGS) as Action[];

export const MOVEMENT: readonly Action[] = ['up', 'left', 'down', 'right'];

export const actionOf = (code: string): Action | undefined =>
  ACTIONS.find((action) => BINDINGS[action].some((bound) => bound === code));

export const keyLabel = (action: Action): string => BINDINGS[action][0].replace('Key', '');
