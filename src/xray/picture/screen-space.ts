/** Between the world's metres and the page's pixels, which are those of a pointer event's `x` and `y`. */
import { Vector3, type PerspectiveCamera } from 'three';
import { clamp, copy, type Vec3 } from '../../ai/spatial/vector.ts';

export interface Pixel {
  x: number;
  y: number;
}

/** Something nearer than this to a panel or an edge counts as out of view. A fraction of the viewport's size. */
const MARGIN = 0.1;

const scratch = new Vector3();

/** The canvas fills the body. Don't use `innerWidth`: Safari makes it smaller when the page is zoomed in. */
export const canvasRect = (): DOMRect => document.body.getBoundingClientRect();

/** The part of the picture that the panels leave free. */
const viewportIn = (panels: ParentNode): DOMRect | undefined =>
  panels.querySelector('.xray .viewport')?.getBoundingClientRect();

/** Nothing for a point that is out of the picture. */
export function pixelOf(point: Vec3, camera: PerspectiveCamera, canvas = canvasRect()): Pixel | undefined {
  const { x, y, z } = scratch.copy(point).project(camera);
  if (Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) > 1) return undefined;
  return { x: canvas.left + ((1 + x) / 2) * canvas.width, y: canvas.top + ((1 - y) / 2) * canvas.height };
}

/** The furthest point that is seen through a pixel. */
export function pointBehind({ x, y }: Pixel, camera: PerspectiveCamera): Vec3 {
  const { left, top, width, height } = canvasRect();
  return copy(scratch.set((2 * (x - left)) / width - 1, 1 - (2 * (y - top)) / height, 1).unproject(camera));
}

/** Whether a point is in the picture and clear of the panels. */
export function isInViewport(point: Vec3, camera: PerspectiveCamera): boolean {
  const pixel = pixelOf(point, camera);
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
