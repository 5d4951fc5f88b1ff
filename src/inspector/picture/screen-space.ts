/** Between the world's metres and the page's pixels, which are those of a pointer event's `x` and `y`. */
import { Vector3, type Camera } from 'three';
import type { Vec3 } from '../../ai/index.ts';
import { minBy, raised } from '../../ai/low-level.ts';

export interface Pixel {
  x: number;
  y: number;
}

const scratch = new Vector3();

/** Nothing for a point that is out of the picture. */
export function pixelOf(point: Vec3, camera: Camera, canvas: DOMRect): Pixel | undefined {
  const { x, y, z } = scratch.copy(point).project(camera);
  if (!(Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) <= 1)) return undefined;
  return { x: canvas.left + ((1 + x) / 2) * canvas.width, y: canvas.top + ((1 - y) / 2) * canvas.height };
}

/** In metres over its feet. */
const MIDDLE = 0.9;

/** A click may miss a body's middle by this fraction of the picture's height, or by half the body's if that is more. */
const CLICK_TOLERANCE = 0.05;

/** The body that a click means. */
export const nearestToPixel = <Body extends { at: Vec3 }>(
  bodies: readonly Body[],
  pixel: Pixel,
  camera: Camera,
  canvas: DOMRect,
): Body | undefined =>
  minBy(bodies, ({ at }) => {
    const middle = pixelOf(raised(at, MIDDLE), camera, canvas);
    if (!middle) return Infinity;
    const feet = pixelOf(at, camera, canvas) ?? middle;
    const miss = Math.hypot(middle.x - pixel.x, middle.y - pixel.y);
    return miss <= Math.max(CLICK_TOLERANCE * canvas.height, feet.y - middle.y) ? miss : Infinity;
  });
