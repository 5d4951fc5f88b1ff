/** The mouse, a pen or a finger on the picture. */
import { cellOf, offset, scaled } from '../../ai/low-level.ts';
import type { Pixel } from '../../inspector/picture/screen-space.ts';
import type { Surface } from '../../xray/shape-layer.ts';
import { pickAtPixel, pointAtHeight } from './picking.ts';
import { pan, pickSceneOf, zoomBy, type Editor } from './editor.ts';
import type { Cursor } from './cursor.ts';

/** Pixels of the wheel that double the zoom. */
const WHEEL_DOUBLING = 600;

/** A press that has moved fewer pixels than this is still a click. */
const DRAG_THRESHOLD = 4;

const pixelsBetween = (a: Pixel, b: Pixel): number => Math.hypot(a.x - b.x, a.y - b.y);

export interface Pointer {
  /** Call it each frame, since the level moves under a still pointer. */
  update(): void;
  /** Lets the arrow keys move the cursor, until the pointer next moves. */
  hide(): void;
}

export function listenToPointer(
  { view: { camera }, canvas, signal }: Surface,
  editor: Editor,
  cursor: Cursor,
): Pointer {
  let pixel: Pixel | undefined;
  let pressedAt: Pixel | undefined;
  let isPanning = false;
  const fingers = new Map<number, Pixel>();

  function update(): void {
    if (!pixel || pressedAt) return;
    const here = pixel;
    const hit = isPanning ? null : pickAtPixel(here, camera, pickSceneOf(editor));
    cursor.pointAt(hit, (height) => cellOf(pointAtHeight(here, camera, height)));
    const isSelecting = editor.toolbox.tool.value === 'select';
    canvas.style.cursor = isPanning ? 'grabbing' : !isSelecting ? 'crosshair' : hit?.entity ? 'move' : 'grab';
  }

  function onDown(event: PointerEvent): void {
    canvas.setPointerCapture(event.pointerId);
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, { x: event.x, y: event.y });
    if (!event.isPrimary) return startPinch();
    // A field that is being typed in must apply its text before the selection changes.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    pixel = { x: event.x, y: event.y };
    update();
    isPanning = event.button !== 0 || !cursor.press();
    pressedAt = pixel;
  }

  /** A second finger cancels the stroke of the first. Together they move the view and zoom, with any tool. */
  function startPinch(): void {
    cursor.cancel();
    hide();
    [isPanning, pressedAt] = [false, undefined];
  }

  function dragView(from: Pixel, to: Pixel, share: number): void {
    const height = editor.focus.value.y;
    pan(editor, scaled(offset(pointAtHeight(to, camera, height), pointAtHeight(from, camera, height)), share));
  }

  function pinch(id: number, to: Pixel): void {
    const from = fingers.get(id);
    const other = [...fingers].find(([each]) => each !== id)?.[1];
    if (!from || !other) return;
    fingers.set(id, to);
    dragView(from, to, 1 / fingers.size);
    zoomBy(editor, Math.max(1, pixelsBetween(from, other)) / Math.max(1, pixelsBetween(to, other)));
  }

  function onMove({ x, y, isPrimary, pointerId }: PointerEvent): void {
    const to = { x, y };
    if (fingers.size > 1) return pinch(pointerId, to);
    if (fingers.has(pointerId)) fingers.set(pointerId, to);
    if (!isPrimary || (pressedAt && pixelsBetween(to, pressedAt) < DRAG_THRESHOLD)) return;
    if (isPanning && pixel) dragView(pixel, to, 1);
    [pixel, pressedAt] = [to, undefined];
  }

  function onUp({ type, isPrimary, pointerId }: PointerEvent): void {
    fingers.delete(pointerId);
    if (!isPrimary) return;
    update();
    if (type === 'pointerup') cursor.release();
    else cursor.cancel();
    [isPanning, pressedAt] = [false, undefined];
  }

  function hide(): void {
    pixel = undefined;
    cursor.pointAt(null);
  }

  function onWheel(event: WheelEvent): void {
    // A pinch on a trackpad comes as a wheel, and would zoom the page.
    event.preventDefault();
    zoomBy(editor, 2 ** (event.deltaY / WHEEL_DOUBLING));
  }

  canvas.addEventListener('pointerdown', onDown, { signal });
  canvas.addEventListener('pointermove', onMove, { signal });
  canvas.addEventListener('pointerup', onUp, { signal });
  canvas.addEventListener('pointercancel', onUp, { signal });
  canvas.addEventListener('pointerleave', hide, { signal });
  canvas.addEventListener('wheel', onWheel, { signal, passive: false });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  signal.addEventListener('abort', () => (canvas.style.cursor = ''));
  return { update, hide };
}
