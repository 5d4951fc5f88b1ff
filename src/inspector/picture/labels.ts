import type { Camera } from 'three';
import type { Vec3 } from '../../ai/index.ts';
import { clamp, raised } from '../../ai/low-level.ts';
import type { Shape } from '../shapes.ts';
import type { Styles } from '../styles.ts';
import { pixelOf } from './screen-space.ts';

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The places to try below a label's point, in label heights. */
const OFFSETS_DOWN = [0.6, 1.7, -1.6, 2.8, -2.7];

/** The places to try to either side, in label widths. */
const OFFSETS_ACROSS = [0, -0.55, 0.55];

/** In metres, with ears and hats. */
const ACTOR_HEIGHT = 2.3;

const overlap = (a: Box, b: Box): boolean =>
  a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;

function boxOfActor(feet: Vec3, camera: Camera, canvas: DOMRect): Box[] {
  const [bottom, top] = [pixelOf(feet, camera, canvas), pixelOf(raised(feet, ACTOR_HEIGHT), camera, canvas)];
  if (!bottom || !top) return [];
  const height = bottom.y - top.y;
  return [{ left: bottom.x - height / 3, top: top.y, width: height / 1.5, height }];
}

export const createLabelHolder = (): HTMLElement =>
  Object.assign(document.createElement('div'), { className: 'xray-labels', ariaHidden: 'true' });

/**
 * Labels are text in the page, so they are crisp in any script. They never run off the side, or cover one another or the
 * bodies at `keptClear`. A label with no free place is hidden.
 */
export function placeLabels<Lines extends string, Tiles extends string>(
  holder: HTMLElement,
  {
    shapes,
    styles,
    keptClear = [],
  }: { shapes: readonly Shape<Lines, Tiles>[]; styles: Styles<Lines, Tiles>; keptClear?: Vec3[] },
  camera: Camera,
  canvas: DOMRect,
): void {
  const inView = shapes.flatMap((shape) => {
    const pixel = shape.type === 'label' && pixelOf(shape.at, camera, canvas);
    return pixel ? [{ ...shape, pixel }] : [];
  });
  while (holder.children.length > inView.length) holder.lastChild?.remove();

  // Writing all, then measuring all, then moving all lays the page out once rather than once for each.
  const written = inView.map(({ style, text, colour, pixel }, index) => {
    const child = holder.children[index];
    const element = child instanceof HTMLElement ? child : holder.appendChild(document.createElement('span'));
    if (element.textContent !== text) element.textContent = text;
    // Not the style's own name, which the page may use as a class for something else.
    element.className = style === null ? 'aside' : style === 'picked' ? 'picked' : '';
    element.style.color = style ? styles.lines[style].colour : '';
    // As a stripe, since text in a dark colour could not be read.
    element.style.borderLeft = '';
    if (colour) element.style.borderLeft = `0.4em solid ${colour}`;
    return { element, pixel, offsets: style ? OFFSETS_DOWN : OFFSETS_DOWN.slice(0, 1) };
  });
  const measured = written.map((each) => ({
    ...each,
    width: each.element.offsetWidth,
    height: each.element.offsetHeight,
  }));

  const taken = keptClear.flatMap((feet) => boxOfActor(feet, camera, canvas));
  for (const { element, pixel, offsets, width, height } of measured) {
    const box = offsets
      .flatMap((offset) =>
        OFFSETS_ACROSS.map((shift) => ({
          left: clamp(pixel.x + (shift - 0.5) * width, canvas.left, canvas.right - width),
          top: pixel.y + offset * height,
          width,
          height,
        })),
      )
      .find((place) => !taken.some((other) => overlap(place, other)));
    element.style.visibility = box ? '' : 'hidden';
    if (!box) continue;
    element.style.translate = `${Math.round(box.left - canvas.left)}px ${Math.round(box.top - canvas.top)}px`;
    taken.push(box);
  }
}
