import type { Frame } from '../view/layer.ts';
import type { Actions } from './actions.ts';
import type { Lens } from './lens.ts';
import type { Pixel } from './picture/screen-space.ts';
import { actorAt, cellAt } from './pointing.ts';

/** A notch of a mouse's wheel. A trackpad sends many smaller steps, which are added up. */
const NOTCH = 100;

/** Listens until `signal` is aborted. Returns what to call each frame, since the world moves under a still pointer. */
export function listenToMouse(
  canvas: HTMLElement,
  actions: Actions,
  lens: Lens,
  signal: AbortSignal,
): (frame: Frame) => void {
  let pixel: Pixel | undefined;
  let latest: Frame | undefined;
  let wheeled = 0;

  function onClick(event: MouseEvent): void {
    const actor = latest && actorAt(event, latest);
    if (actor) lens.picked.value = actor.id;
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
    if (lens.pointsByKeys.value) return;
    const cell = pixel && !isOnActor ? cellAt(pixel, frame) : null;
    if (JSON.stringify(cell) !== JSON.stringify(lens.cell.value)) lens.cell.value = cell;
  };
}
