/** X-ray's keyboard and mouse. */
import { actionOf, XRAY_KEYS } from '../input/bindings.ts';
import { isSpokenFor } from '../input/keyboard.ts';
import type { Actions } from './actions.ts';
import type { XrayState } from './state.ts';
import type { Frame } from '../view/layer.ts';
import type { Pixel } from '../inspector/picture/screen-space.ts';
import { actorAt, cellAt } from './picking.ts';

type Act = (actions: Actions) => void;

const KEYS = { ...XRAY_KEYS, takeOver: 'KeyY', undo: 'KeyU', redo: 'KeyI' };

export type Shortcut = keyof typeof KEYS;

/** The keys that are not in `XRAY_KEYS` may be bound to an action, which then wins. The button still works. */
export const keyOfShortcut = (name: Shortcut): string | undefined => (actionOf(KEYS[name]) ? undefined : KEYS[name]);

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
  takeOver: ({ takeOver }) => takeOver(),
  undo: ({ undo }) => undo(),
  redo: ({ redo }) => redo(),
};

/** While pointing by keys, these move the cell and not the hero. */
const POINTING: Record<string, Act> = {
  ArrowUp: ({ moveCell }) => moveCell(0),
  ArrowRight: ({ moveCell }) => moveCell(90),
  ArrowDown: ({ moveCell }) => moveCell(180),
  ArrowLeft: ({ moveCell }) => moveCell(270),
  PageUp: ({ changeStorey }) => changeStorey(1),
  PageDown: ({ changeStorey }) => changeStorey(-1),
};

/** Gets each key before the game does, until `signal` is aborted. */
export function listenToKeys(actions: Actions, xray: XrayState, signal: AbortSignal): void {
  function onKey(event: KeyboardEvent): void {
    const isPointing = xray.pointsByKeys.value && !(event.target instanceof HTMLInputElement);
    const shortcut = (Object.keys(SHORTCUTS) as Shortcut[]).find((name) => keyOfShortcut(name) === event.code);
    const act = shortcut ? SHORTCUTS[shortcut] : isPointing && POINTING[event.code];
    if (!act || isSpokenFor(event)) return;
    event.preventDefault();
    event.stopPropagation();
    act(actions);
  }
  addEventListener('keydown', onKey, { capture: true, signal });
}

/** A notch of a mouse's wheel. A trackpad sends many smaller steps, which are added up. */
const NOTCH = 100;

/** Listens until `signal` is aborted. Returns what to call each frame, since the world moves under a still pointer. */
export function listenToMouse(
  canvas: HTMLElement,
  actions: Actions,
  xray: XrayState,
  signal: AbortSignal,
): (frame: Frame) => void {
  let pixel: Pixel | undefined;
  let latest: Frame | undefined;
  let wheeled = 0;

  function onClick(event: MouseEvent): void {
    const actor = latest && actorAt(event, latest);
    if (actor) xray.picked.value = actor.id;
  }

  function onWheel({ deltaY }: WheelEvent): void {
    wheeled += deltaY;
    if (Math.abs(wheeled) < NOTCH) return;
    actions.zoom(wheeled > 0 ? 1 : -1);
    wheeled = 0;
  }

  canvas.addEventListener('pointermove', ({ x, y }) => (pixel = { x, y }), { signal });
  canvas.addEventListener('pointerleave', () => (pixel = undefined), { signal });
  canvas.addEventListener('click', onClick, { signal });
  canvas.addEventListener('wheel', onWheel, { signal, passive: true });
  signal.addEventListener('abort', () => (canvas.style.cursor = ''));

  return (frame) => {
    latest = frame;
    const isOnActor = !!pixel && !!actorAt(pixel, frame);
    canvas.style.cursor = isOnActor ? 'pointer' : 'crosshair';
    if (xray.pointsByKeys.value) return;
    const cell = pixel && !isOnActor ? cellAt(pixel, frame) : null;
    if (JSON.stringify(cell) !== JSON.stringify(xray.cell.value)) xray.cell.value = cell;
  };
}
