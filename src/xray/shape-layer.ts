/** Shapes and their labels over the game's picture. X-ray, its recap, the editor and the lessons each show some. */
import { effect } from '@preact/signals';
import type { Vec3 } from '../ai/index.ts';
import { createLabelHolder, placeLabels } from '../inspector/picture/labels.ts';
import { ShapeRenderer } from '../inspector/picture/shape-renderer.ts';
import type { Frame } from '../view/layer.ts';
import type { View } from '../view/view.ts';
import { STYLES, type Shape } from './styles.ts';
import { canvasRect } from './viewport.ts';

/** Where something is shown, and listens, until `signal` is aborted. */
export interface Surface {
  view: View;
  canvas: HTMLElement;
  signal: AbortSignal;
}

/** `draw` is called each frame. It gives the same list for as long as nothing changes. No label covers a body at `keptClear`. */
export function showShapes(
  { view, canvas, signal }: Surface,
  draw: (frame: Frame) => { shapes: Shape[]; keptClear?: Vec3[] },
  dims = false,
): void {
  const renderer = Object.assign(new ShapeRenderer(STYLES), { dims });
  const holder = createLabelHolder();
  let shown: Shape[] | undefined;
  let labels: Shape[] = [];

  function update(frame: Frame): void {
    const { shapes, keptClear } = draw(frame);
    if (shapes !== shown) {
      renderer.show((shown = shapes));
      labels = shapes.filter(({ type }) => type === 'label');
    }
    placeLabels(holder, { shapes: labels, styles: STYLES, keptClear }, frame.camera, canvasRect());
  }

  canvas.after(holder);
  view.add({ object: renderer.object, update }, signal);
  signal.addEventListener('abort', () => {
    renderer.dispose();
    holder.remove();
  });
}

/** Runs `show` as `effect` does. What it has shown ends when it runs again. */
export const shownEffect = (view: View, canvas: HTMLElement, show: (surface: Surface) => void): unknown =>
  effect(() => {
    const ending = new AbortController();
    show({ view, canvas, signal: ending.signal });
    return () => ending.abort();
  });
