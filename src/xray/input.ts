/** X-ray's keyboard and mouse. */
import type { Vec2 } from '../ai/index.ts';
import { turn } from '../ai/low-level.ts';
import { isSpokenFor } from '../input/keyboard.ts';
import { keyOfShortcut, SHORTCUTS } from './actions.ts';
import type { Surface } from './shape-layer.ts';
import type { PanelContext } from './state.ts';
import type { Frame } from '../view/layer.ts';
import type { Pixel } from '../inspector/picture/screen-space.ts';
import { actorAt, cellAt } from './picking.ts';

const ARROWS: Partial<Record<string, number>> = { ArrowUp: 0, ArrowRight: 90, ArrowDown: 180, ArrowLeft: 270 };

/** The step to the next cell that an arrow key means. `forward` is up in the picture. */
export function stepOfArrow(code: string, forward: Vec2): Vec2 | undefined {
  const degrees = ARROWS[code];
  if (degrees === undefined) return undefined;
  // With the camera on a diagonal, the extra 20° picks one axis. Diagonal steps would miss half the cells.
  const { x, z } = turn(forward, degrees + 20);
  return { x: Math.round(x), z: Math.round(z) };
}

/** Gets each key before the game does. */
export function listenToKeys({ view, signal }: Surface, { actions, xray }: PanelContext): void {
  function actionFor({ code, target }: KeyboardEvent): (() => unknown) | undefined {
    const shortcut = SHORTCUTS.find((name) => keyOfShortcut(name) === code);
    if (shortcut) return actions[shortcut];
    if (!xray.pointsByKeys.value || target instanceof HTMLInputElement) return undefined;
    // While pointing by keys, these move the cell and not the hero.
    if (code === 'PageUp' || code === 'PageDown') return () => actions.changeStorey(code === 'PageUp' ? 1 : -1);
    const step = stepOfArrow(code, view.forward);
    return step && (() => actions.moveCell(step));
  }

  function onKey(event: KeyboardEvent): void {
    const act = actionFor(event);
    if (!act || isSpokenFor(event)) return;
    event.preventDefault();
    event.stopPropagation();
    act();
  }
  addEventListener('keydown', onKey, { capture: true, signal });
}

/** A notch of a mouse's wheel. A trackpad sends many smaller steps, which are added up. */
const NOTCH = 100;

/** Returns what to call each frame, since the world moves under a still pointer. */
export function listenToMouse({ canvas, signal }: Surface, { actions, xray }: PanelContext): (frame: Frame) => void {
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
    actions.zoomBy(wheeled > 0 ? 1 : -1);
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
