/** The faults that 3D games ship, and the picture's budgets that are counts. */
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { CAMPAIGN } from '../../src/app/levels/built-in-levels.ts';
import { levelFile } from '../scene.ts';
import { attachProbe, holdings } from './picture-probe.ts';
import { openSite, tickOf } from './visit.ts';

let site;
beforeAll(async () => void (site = await openSite()));
afterEach(() => site.closePages());
afterAll(() => site.close());

async function visit(level: string, options = {}, prepare = async (_page) => {}) {
  const visited = await site.visit(`?level=${level}&seed=1&autoplay=1`, {
    deviceScaleFactor: 0.25,
    ...options,
    prepare: (page) => attachProbe(page).then(() => prepare(page)),
  });
  await visited.page.evaluate(() => fangfall.view.configure({ quality: 'low' }));
  return visited;
}

it('says what to do without WebGL', async () => {
  const { page } = await site.visit('', {
    prepare: (blank) => blank.addInitScript('HTMLCanvasElement.prototype.getContext = () => null'),
  });
  expect(await page.locator('main').innerText()).toMatch(/needs WebGL 2[^]*hardware acceleration/);
});

it.each([
  ['a model is missing', '**/soldier.model*', { status: 404 }],
  ['the atlas is damaged', '**/atlas*.png', { body: 'not a picture' }],
])('gives a message, not a hang, if %s', async (_case, file, answer) => {
  const { page } = await visit('nine-courts', { draws: false }, (blank) =>
    blank.route(file, (route) => route.fulfill(answer)),
  );
  expect(await page.locator('main').innerText()).toMatch(/did not arrive[^]*reload/);
});

it('pauses when the context is lost, and comes back with the same run, picture and provoking vertex', async () => {
  // As on Metal and Direct3D.
  const offerProvokingVertex = () => {
    const original = WebGL2RenderingContext.prototype['getExtension'];
    globalThis.conventions = [];
    const extension = { FIRST_VERTEX_CONVENTION_WEBGL: 0x8e4d, provokingVertexWEBGL: (mode) => conventions.push(mode) };
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return name === 'WEBGL_provoking_vertex' ? extension : original.call(this, name);
    };
  };
  const { page, complaints } = await visit('evokers-hall', {}, (blank) => blank.addInitScript(offerProvokingVertex));
  await page.evaluate(() => {
    probe.skip(300);
    globalThis.before = probe.snap();
  });
  const tick = await tickOf(page);
  await page.evaluate(async () => {
    const gl = probe.gl();
    const power = gl.getExtension('WEBGL_lose_context');
    const event = (name) => new Promise((heard) => gl.canvas.addEventListener(name, () => setTimeout(heard)));
    await Promise.all([event('webglcontextlost'), power.loseContext()]);
    probe.play(3);
    await Promise.all([event('webglcontextrestored'), power.restoreContext()]);
  });
  expect([await page.evaluate(() => fangfall.game.phase.value), await tickOf(page)]).toEqual(['paused', tick]);
  const changed = await page.evaluate(() => {
    const after = probe.snap();
    return after.filter((value, n) => Math.abs(value - before[n]) > 24).length / after.length;
  });
  expect(changed).toBeLessThan(0.02);
  expect(await page.evaluate(() => conventions)).toEqual([0x8e4d, 0x8e4d]);

  // Whatever was made for the dead context is disposed of here.
  await page.evaluate(async () => {
    await fangfall.game.play('arena');
    probe.play(2);
  });
  expect(await page.evaluate(() => probe.gl().getError())).toBe(0);
  expect(complaints.filter((text) => !/context.(lost|restored)/i.test(text))).toEqual([]);
});

it('leaks no GPU object or listener through restarts and changes of level', async () => {
  const { page, complaints } = await visit('arena', { draws: false });
  const tour = async () => {
    await page.evaluate(async (levels) => {
      for (const level of levels) {
        await fangfall.game.play(level);
        for (let restart = 0; restart < 2; restart++) {
          fangfall.game.restart();
          probe.play(1);
        }
      }
    }, CAMPAIGN);
    const { gpuObjects, listeners } = await holdings(page);
    return { gpuObjects, listeners };
  };
  const [first, second] = [await tour(), await tour()];
  expect(second.gpuObjects).toBe(first.gpuObjects);
  // The count can catch one listener in passing. A leak would add at least one for every level.
  expect(second.listeners - first.listeners).toBeLessThan(CAMPAIGN.length);
  expect(complaints).toEqual([]);
});

it('compiles no shader during play, at a change of quality or after an edit, under a strict policy', async () => {
  const policy = { 'content-security-policy': "default-src 'self'" };
  const { page, complaints } = await visit('evokers-hall', {}, (blank) =>
    blank.route(/\?level=/, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, headers: { ...response.headers(), ...policy } });
    }),
  );
  const requests = [];
  page.on('request', (request) => /\.(model|png)/.test(request.url()) && requests.push(request.url()));
  const { atStart, atEnd, spells, turnKept } = await page.evaluate(async () => {
    const { game, view } = fangfall;
    const { world } = game.run.value;
    const start = probe.compiled;
    const goals = new Set();
    for (let look = 0; look < 40; look++) {
      view.configure({ quality: ['low', 'medium', 'high'][look % 3] });
      probe.skip(20);
      probe.play(1);
      for (const { mind } of world.state.actors) goals.add(mind.goal);
    }
    view.turn(1);
    const { x } = view.forward;
    await view.show({ ...world.level }, { keepCamera: true });
    return { atStart: start, atEnd: probe.compiled, spells: [...goals], turnKept: view.forward.x === x };
  });
  expect(spells).toEqual(expect.arrayContaining(['summon', 'fangs']));
  expect([atEnd, requests, turnKept, complaints]).toEqual([atStart, [], true, []]);
});

it('compiles no shader through a hunt in the dark, and downloads the stealth drawing only then', async () => {
  const requests = [];
  const { page, complaints } = await visit('pasture', {}, async (blank) => {
    blank.on('request', (request) => /stealth-drawing/.test(request.url()) && requests.push(request.url()));
  });
  expect(requests).toEqual([]);
  const file = levelFile({
    plan: ['G.~.MP.', 'C.1...Q'],
    dark: true,
    cast: { G: { facing: 'east', set: { touch: 0 } } },
  });
  const { compiled, hunts } = await page.evaluate(async (text) => {
    const { game, view } = fangfall;
    await game.playFile(new File([text], 'dark.json'));
    const start = probe.compiled;
    for (let look = 0; look < 9; look++) {
      view.configure({ quality: ['low', 'medium', 'high'][look % 3] });
      view.pebbleAim = { x: -3, z: 0 };
      probe.skip(15);
      probe.snap();
    }
    return { compiled: probe.compiled - start, hunts: game.run.value.world.state.shared.guard.hunts.length };
  }, JSON.stringify(file));
  expect([compiled, hunts, new Set(requests).size, complaints]).toEqual([0, 1, 1, []]);
});

it('stays sharp and in proportion after a resize and a zoom', async () => {
  const { page } = await visit('arena', { draws: false });
  const session = await page.context().newCDPSession(page);
  for (const [width, height, deviceScaleFactor] of [
    [400, 300, 1],
    [200, 440, 2],
    [320, 180, 1.5],
  ]) {
    await session.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor, mobile: false });
    const drawn = await page.evaluate(() => {
      probe.play(1);
      return [probe.gl().drawingBufferWidth, probe.gl().drawingBufferHeight, fangfall.view.camera.aspect];
    });
    expect(drawn).toEqual([width * deviceScaleFactor, height * deviceScaleFactor, width / height]);
  }
});

it('draws all thousand of the horde in 40 calls, and loses nobody at the edge of a closer view', async () => {
  const { page, complaints } = await visit('horde', { viewport: { width: 1280, height: 720 } });
  const look = (zoom: number) =>
    page.evaluate((times) => {
      const { game, view } = fangfall;
      const gl = probe.gl();
      view.configure({ quality: 'medium' });
      let drawn = 0;
      gl.drawElementsInstanced = (_mode, corners, _type, _first, copies) => {
        if (corners > 6) drawn = Math.max(drawn, copies);
      };
      view.aim(null, times);
      probe.play(1);
      const onScreen = game.run.value.world.state.actors.filter(({ kind, at }) => {
        const seen = view.camera.position.clone().copy(at).project(view.camera);
        return kind === 'soldier' && Math.max(Math.abs(seen.x), Math.abs(seen.y)) < 1;
      });
      return { drawn, onScreen: onScreen.length, calls: view.drawCalls };
    }, zoom);

  const whole = await look(1);
  expect([whole.drawn, whole.onScreen]).toEqual([1000, 1000]);
  expect(whole.calls).toBeLessThanOrEqual(40);
  const near = await look(0.4);
  expect(near.drawn).toBeGreaterThanOrEqual(near.onScreen);
  expect(near.drawn).toBeLessThan(1000);
  expect(complaints).toEqual([]);
});

it('draws the horde at low quality with a fifth of the triangles and the same look, even after a lost context', async () => {
  const { page, complaints } = await visit('horde', { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 0.5 });
  const { models, impostors, restored } = await page.evaluate(async () => {
    const gl = probe.gl();
    const original = gl.drawElementsInstanced.bind(gl);
    let triangles = 0;
    gl.drawElementsInstanced = (mode, corners, type, first, copies) => {
      triangles += (corners / 3) * copies;
      original(mode, corners, type, first, copies);
    };
    /** The mean of each colour in each square of 16 pixels. */
    const look = (quality: string) => {
      fangfall.view.configure({ quality });
      triangles = 0;
      const means = Array(40 * 23 * 4).fill(0);
      probe.snap().forEach((value, n) => {
        const [x, y] = [(n >> 2) % 640, Math.floor(n / 4 / 640)];
        means[((y >> 4) * 40 + (x >> 4)) * 4 + (n % 4)] += value / 256;
      });
      return { means, triangles };
    };
    probe.skip(60);
    const whole = look('medium');
    look('low');
    const flat = look('low');
    const power = gl.getExtension('WEBGL_lose_context');
    const event = (name) => new Promise((heard) => gl.canvas.addEventListener(name, () => setTimeout(heard)));
    await Promise.all([event('webglcontextlost'), power.loseContext()]);
    probe.play(1);
    await Promise.all([event('webglcontextrestored'), power.restoreContext()]);
    return { models: whole, impostors: flat, restored: look('low') };
  });
  expect(impostors.triangles).toBeLessThan(models.triangles / 5);
  for (const { means } of [impostors, restored]) {
    const differing = means.filter((mean, n) => Math.abs(mean - models.means[n]) > 20);
    expect(differing.length / means.length).toBeLessThan(0.02);
  }
  expect(complaints.filter((text) => !/context.(lost|restored)/i.test(text))).toEqual([]);
});
