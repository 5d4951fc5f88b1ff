/** The game's canvas, and the part of it that the panels leave free. */
import { Vector3, type PerspectiveCamera } from 'three';
import type { Vec3 } from '../ai/index.ts';
import { clamp, copy } from '../ai/low-level.ts';
import { pixelOf, type Pixel } from '../inspector/picture/screen-space.ts';

/** Something nearer than this to a panel or an edge counts as out of view. A fraction of the viewport's size. */
const MARGIN = 0.1;

const scratch = new Vector3();

/** The canvas fills the body. Don't use `innerWidth`: Safari makes it smaller when the page is zoomed in. */
export const canvasRect = (): DOMRect => document.body.getBoundingClientRect();

/** The part of the picture that the panels leave free. */
const viewportIn = (panels: ParentNode): DOMRect | undefined =>
  panels.querySelector('.xray .viewport')?.getBoundingClientRect();

/** The furthest point that is seen through a pixel. */
export function pointBehind({ x, y }: Pixel, camera: PerspectiveCamera): Vec3 {
  const { left, top, width, height } = canvasRect();
  return copy(scratch.set((2 * (x - left)) / width - 1, 1 - (2 * (y - top)) / height, 1).unproject(camera));
}

/** Whether a point is in the picture and clear of the panels. */
export function isInViewport(point: Vec3, camera: PerspectiveCamera): boolean {
  const pixel = pixelOf(point, camera, canvasRect());
  const { left, top, width, height } = viewportIn(document) ?? canvasRect();
  const isInside = (fraction: number): boolean => fraction > MARGIN && fraction < 1 - MARGIN;
  return !!pixel && isInside((pixel.x - left) / width) && isInside((pixel.y - top) / height);
}

/** What the camera follows may be this far from the middle of the viewport, as a fraction of its size. */
const MAX_LEAN = 0.35;

/**
 * Shifts the picture, so that its middle is the middle of what the panels leave free. With a `lean`, it shifts on from
 * the point that the camera follows toward another, as far as keeps the first in view.
 */
export function centreInViewport(panels: HTMLElement, camera: PerspectiveCamera, lean?: [from: Vec3, to: Vec3]): void {
  const viewport = viewportIn(panels);
  if (!viewport) return;
  const { left, right, top, bottom, width, height } = canvasRect();
  const [from, to] = lean?.map((point) => new Vector3().copy(point).project(camera)) ?? [];
  const within = (pixels: number, size: number): number => clamp(pixels, -MAX_LEAN * size, MAX_LEAN * size);
  let across = (left + right - viewport.left - viewport.right) / 2;
  let down = (top + bottom - viewport.top - viewport.bottom) / 2;
  if (from && to) {
    across += within(((to.x - from.x) * width) / 2, viewport.width);
    down += within(((from.y - to.y) * height) / 2, viewport.height / 2);
  }
  camera.setViewOffset(width, height, across, down, width, height);
}
