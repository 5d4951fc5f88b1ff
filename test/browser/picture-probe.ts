/** Watches a page's WebGL from outside the game, and takes over its frame loop so that frames come only on request. */
import type { Page } from 'playwright-core';

function watchPage() {
  const probe = {
    /** GPU objects that have been made and not deleted. */
    objects: new Set(),
    compiled: 0,
    gl: () => document.querySelector('canvas').getContext('webgl2'),

    /** Runs the game's own frames, each `seconds` long. */
    play(frames: number, seconds = 0.2) {
      for (let frame = 0; frame < frames; frame++) {
        now += seconds * 1000;
        for (const callback of waiting.splice(0)) callback(now);
      }
    },

    /** Runs ticks without drawing them. */
    skip(ticks: number) {
      const rest = { move: { x: 0, z: 0 }, jump: false, dash: false, bolt: false, auto: false };
      for (let tick = 0; tick < ticks; tick++) fangfall.game.tick(rest);
    },

    /** Draws the world as it stands, and returns the picture. */
    snap() {
      const gl = probe.gl();
      fangfall.view.draw(fangfall.game.run.value.world, 1, 0);
      const pixels = new Uint8Array(gl.drawingBufferWidth * gl.drawingBufferHeight * 4);
      gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      return pixels;
    },
  };
  const waiting = [];
  let now = 0;
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);

  const after = (method: string, note: (result, argument) => void) => {
    const original = WebGL2RenderingContext.prototype[method];
    WebGL2RenderingContext.prototype[method] = function (...parameters) {
      const result = original.apply(this, parameters);
      note(result, parameters[0]);
      return result;
    };
  };
  for (const kind of ['Buffer', 'Texture', 'VertexArray', 'Program', 'Shader', 'Framebuffer', 'Renderbuffer']) {
    after(`create${kind}`, (object) => probe.objects.add(object));
    after(`delete${kind}`, (_result, object) => probe.objects.delete(object));
  }
  after('linkProgram', () => probe.compiled++);
  Object.assign(globalThis, { probe });
}

/** tsx wraps named functions in a `__name` that doesn't travel to the page with them. */
export const attachProbe = (page: Page) =>
  page.addInitScript(`globalThis.__name = (named) => named; (${watchPage.toString()})()`);

/** What the page holds on to, once all garbage is gone. */
export async function holdings(page: Page) {
  const session = await page.context().newCDPSession(page);
  // The second pass frees what the first one's finalizers let go of.
  for (let pass = 0; pass < 2; pass++) await session.send('HeapProfiler.collectGarbage');
  const { jsEventListeners: listeners } = await session.send('Memory.getDOMCounters');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  const gpuObjects = await page.evaluate(() => probe.objects.size);
  return { megabytes: (usedSize + backingStorageSize) / 1e6, gpuObjects, listeners };
}
