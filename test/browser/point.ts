/** Works the editor with the real mouse, at places given in metres. */
import type { Page } from 'playwright-core';

type Place = [x: number, y: number, z: number];

/** Waits until the camera has come to rest, since a pixel means another cell while it moves. */
export const pixelOf = (page: Page, place: Place) =>
  page.evaluate(async ([x, y, z]) => {
    const { camera } = fangfall.view;
    for (let last = { x: NaN, y: NaN }; ;) {
      await new Promise(requestAnimationFrame);
      const point = camera.position.clone().set(x, y, z).project(camera);
      const pixel = { x: ((1 + point.x) / 2) * innerWidth, y: ((1 - point.y) / 2) * innerHeight };
      if (Math.hypot(pixel.x - last.x, pixel.y - last.y) < 0.1) return pixel;
      last = pixel;
    }
  }, place);

export async function clickAt(page: Page, place: Place) {
  const { x, y } = await pixelOf(page, place);
  await page.mouse.click(x, y);
}

export async function drag(page: Page, from: Place, to: Place) {
  const [start, end] = [await pixelOf(page, from), await pixelOf(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y);
  await page.mouse.up();
}
