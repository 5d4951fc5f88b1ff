/** `npm run bench:picture [frames] [leaks] [rewind] [loading] [falls] [calls] [castles]`: prints the browser's tables in docs/performance.md. */
import { readdirSync } from 'node:fs';
import { loadavg } from 'node:os';
import { build } from 'vite';
import { THEMES } from '../../src/generate/castle-id.ts';
import { attachProbe, holdings } from '../browser/picture-probe.ts';
import { openSite } from '../browser/visit.ts';
import { town } from './picture-town.ts';

const BUILT_IN = readdirSync('assets/levels').flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []);
const site = await openSite();

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];
const row = (...cells: unknown[]) => console.log(`| ${cells.join(' | ')} |`);
const heading = (...cells: string[]) =>
  console.log(`\n| ${cells.join(' | ')} |\n|---${'|--:'.repeat(cells.length - 1)}|`);

async function open(level: string, deviceScaleFactor: number) {
  await site.closePages();
  const options = { viewport: { width: 1280, height: 720 }, deviceScaleFactor, prepare: attachProbe };
  const { page } = await site.visit(`?level=${level}&seed=1&autoplay=1`, options);
  await page.evaluate(() => fangfall.view.configure({ quality: 'low' }));
  return page;
}

/** In the page. Reading a pixel waits for the drawing to be finished. */
function timeDrawing(what: 'frame' | 'plane') {
  const { game, view } = fangfall;
  const gl = what === 'plane' ? plane.gl : probe.gl();
  const start = performance.now();
  if (what === 'plane') plane.draw();
  else view.draw(game.run.value.world, 1, 1 / 60);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  if (gl.drawingBufferWidth !== 1280 || gl.drawingBufferHeight !== 720) throw new Error(`The ${what} has another size`);
  return performance.now() - start;
}

/** Draws a frame and the plane in turn, at moments `apart` ticks from each other through a run. */
async function sampleFrames(page, count: number, apart: number) {
  const session = await page.context().browser().newBrowserCDPSession();
  // Other programs stretch the clock's time, but hardly the processor time of the process that draws.
  const spent = async () =>
    (await session.send('SystemInfo.getProcessInfo')).processInfo.find(({ type }) => type === 'GPU').cpuTime;
  const samples = { frame: { times: [], processor: 0 }, plane: { times: [], processor: 0 }, calls: 0 };
  // Or the browser would be composing the page, in that same process, while the next drawing is timed.
  await page.evaluate(() => void (document.body.style.opacity = '0'));
  for (const what of ['plane', 'frame']) await page.evaluate(timeDrawing, what);
  for (let moment = 0; moment < count; moment++) {
    await page.evaluate((ticks) => probe.skip(ticks), apart);
    for (const what of ['plane', 'frame']) {
      const before = await spent();
      samples[what].times.push(await page.evaluate(timeDrawing, what));
      samples[what].processor += (await spent()) - before;
    }
    samples.calls = Math.max(samples.calls, await page.evaluate(() => fangfall.view.drawCalls));
  }
  return samples;
}

async function frames() {
  const lib = { entry: 'test/bench/picture-plane.ts', formats: ['iife' as const], name: 'baseline' };
  const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: { write: false, lib } });
  heading(
    'A frame at 1280×720, in software',
    'Frame, ms',
    'Lambert plane, ms',
    'Ratio',
    'By processor time',
    'Most draw calls',
    'Against `nine-courts`',
  );
  const nineCourts = new Map<string, number>();
  for (const [level, quality, count, apart] of [
    ['nine-courts', 'low', 61, 60],
    ['nine-courts', 'high', 15, 240],
    ['night-market', 'low', 61, 60],
    ['night-market', 'high', 15, 240],
    ['horde', 'low', 7, 20],
  ] as const) {
    const page = await open(level, 1);
    await page.evaluate(output[0].code);
    await page.evaluate((chosen) => fangfall.view.configure({ quality: chosen }), quality);
    const { frame, plane, calls } = await sampleFrames(page, count, apart);
    const times = [median(frame.times), median(plane.times)];
    const ratios = [times[0] / times[1], frame.processor / plane.processor].map((ratio) => `${ratio.toFixed(2)}×`);
    const cost = frame.processor / plane.processor;
    if (level === 'nine-courts') nineCourts.set(quality, cost);
    row(
      `\`${level}\`, ${quality}`,
      ...times.map(Math.round),
      ...ratios,
      calls,
      `${(cost / nineCourts.get(quality)).toFixed(2)}×`,
    );
  }
}

async function leaks() {
  const page = await open('nine-courts', 0.125);
  const note = async (when: string) => {
    const { megabytes, gpuObjects, listeners } = await holdings(page);
    row(when, megabytes.toFixed(1), gpuObjects, listeners);
  };
  const change = (levels: string[]) =>
    page.evaluate(async (ids) => {
      for (const id of ids) {
        await fangfall.game.play(id);
        probe.play(1);
        fangfall.game.restart();
        probe.play(1);
      }
    }, levels);
  heading('After', 'Heap and buffers, MB', 'GPU objects', 'Listeners');

  for (let minute = 1; minute <= 10; minute++) {
    await page.evaluate(() => {
      for (let second = 0; second < 60; second++) {
        if (fangfall.game.run.value.world.state.ending) fangfall.game.restart();
        fangfall.game.auto.value = true;
        probe.skip(48);
        probe.play(1);
      }
    });
    if ([2, 6, 10].includes(minute)) await note(`${minute} minutes of auto-fight in \`nine-courts\``);
  }
  await change([...BUILT_IN, 'arena']);
  await note('then a visit to every level');
  await change([...Array.from({ length: 49 }, (_, n) => BUILT_IN[n % BUILT_IN.length]), 'arena']);
  await note('then 50 changes of level, each with a restart');
}

async function rewind() {
  const page = await open('horde', 0.125);
  const ticks = await page.evaluate(() => {
    probe.skip(3600);
    probe.play(1, 0);
    return fangfall.game.run.value.world.state.tick;
  });
  heading('In `horde`', 'Heap and buffers, MB');
  row(`With ${Math.round(ticks / 60)} s to rewind`, (await holdings(page)).megabytes.toFixed(0));
}

/** In the page. Opens a level file as a player would, and then shows it again as an editor would. */
async function timeLoading(text: string) {
  const { game, view } = fangfall;
  const beats = [performance.now()];
  const stop = game.progress.subscribe(() => beats.push(performance.now()));
  await game.playFile(new File([text], 'town.json'));
  stop();
  if (game.failure.value) throw game.failure.value;
  beats.push(performance.now());
  const whole = beats.at(-1) - beats[0];
  const stall = Math.max(...beats.slice(1).map((beat, n) => beat - beats[n]));
  const first = beats.at(-1);
  await view.show(game.run.value.level, { keepCamera: true });
  return { whole, stall, picture: performance.now() - first };
}

async function loading() {
  const sizes = [81, 256].map((side) => ({ side, text: town(side, 64), runs: [] }));
  for (let round = 0; round < 3; round++) {
    for (const { text, runs } of sizes) {
      const page = await open('arena', 0.25);
      const before = await holdings(page);
      const times = await page.evaluate(timeLoading, text);
      // Until it has drawn a frame, three still lists the level before.
      await page.evaluate(() => probe.play(1));
      runs.push({ ...times, megabytes: (await holdings(page)).megabytes - before.megabytes });
    }
  }
  heading('A town of towers', 'Until playable, ms', 'The picture alone, ms', 'Longest pause, ms', 'Memory added, MB');
  const figures = sizes.map(({ runs }) =>
    ['whole', 'picture', 'stall', 'megabytes'].map((key) => median(runs.map((run) => run[key]))),
  );
  sizes.forEach(({ side }, n) => row(`${side}×64×${side}`, ...figures[n].map(Math.round)));
  row('Ratio, for ten times the cells', ...figures[1].map((figure, n) => `${(figure / figures[0][n]).toFixed(1)}×`));
}

/** The page's own processor time for each frame round a fall, with the pixels left out. */
async function falls() {
  heading('A fall in a town of 256×64×256', 'Usual frame, ms', 'Slowest, ms');
  for (const [name, options] of [
    ['A wall of 70 blocks', { crackedUpTo: 17 }],
    ['The same, in the dark', { crackedUpTo: 17, dark: true }],
    ['A tower of 820 blocks', { crackedUpTo: 64 }],
  ] as const) {
    await site.closePages();
    const { page } = await site.visit('?level=arena', { draws: false, prepare: attachProbe });
    await page.evaluate((text) => fangfall.game.playFile(new File([text], 'town.json')), town(256, 64, options));
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const spent = async () =>
      1000 * (await session.send('Performance.getMetrics')).metrics.find((each) => each.name === 'ThreadTime').value;
    await page.evaluate(() => {
      const { game, view } = fangfall;
      view.configure({ quality: 'low' });
      const { state } = game.run.value.world;
      state.falls.push({ piece: 0, shakesAt: state.tick + 160, fallsAt: state.tick + 196, by: 'player' });
      probe.play(50, 1 / 30);
    });
    const [times, calling] = [[], []];
    for (let frame = 0; frame < 150; frame++) {
      await page.evaluate(() => probe.skip(1));
      const before = await spent();
      await page.evaluate(() => fangfall.view.draw(fangfall.game.run.value.world, 1, 1 / 60));
      const after = await spent();
      times.push(after - before);
      if (frame >= 30) continue;
      // What it costs only to call into the page is taken off.
      await page.evaluate(() => fangfall.game.run.value.world.state.tick);
      calling.push((await spent()) - after);
    }
    const figures = [median(times.slice(0, 55)), Math.max(...times.slice(55))].map((time) =>
      (time - median(calling)).toFixed(1),
    );
    row(name, ...figures);
  }
}

/** Every fourth of a second of auto-fight's first minute and a half. */
async function calls() {
  const { page } = await site.visit('?level=arena', {
    draws: false,
    viewport: { width: 1280, height: 720 },
    prepare: attachProbe,
  });
  heading('Level', 'Usual draw calls', 'Most');
  for (const id of [...BUILT_IN, ...THEMES.map((theme) => `castle:${theme}:9`)]) {
    const counts = await page.evaluate(async (level) => {
      const { game, view } = fangfall;
      await game.start({ search: `?level=${level}&seed=1&autoplay=1`, hash: '' });
      const { state } = game.run.value.world;
      const drawn = [];
      while (!state.ending && state.tick < (state.actors.length > 100 ? 300 : 5400) && game.phase.value === 'playing') {
        probe.skip(14);
        probe.play(1, 1 / 60);
        drawn.push(view.drawCalls);
      }
      return drawn;
    }, id);
    row(`\`${id}\``, median(counts), Math.max(...counts));
  }
}

/** In the page. Generates a castle, opens it, and times showing it once more, when its models are already there. */
async function timeCastle({ theme, seed }) {
  const { game, view } = fangfall;
  const start = performance.now();
  const text = generator.generateCastle({ theme, difficulty: 1 + (seed % 10) }, seed);
  const generating = performance.now() - start;
  await game.playFile(new File([text], 'castle.json'));
  game.pause();
  const opened = performance.now();
  await view.show(game.run.value.level, { keepCamera: true });
  return { generating, picture: performance.now() - opened };
}

async function castles() {
  const lib = { entry: 'src/generate/generate.ts', name: 'generator', formats: ['iife'] };
  const [bundle] = await build({ configFile: false, logLevel: 'silent', build: { lib, write: false } });
  const page = await open('arena', 0.25);
  await page.addScriptTag({ content: bundle.output[0].code });
  heading('20 castles', 'Generating, ms', 'Building the picture, ms', 'Highest ratio');
  for (const theme of THEMES) {
    const runs = [];
    for (let seed = 1; seed <= 20; seed++) runs.push(await page.evaluate(timeCastle, { theme, seed }));
    const times = ['generating', 'picture'].map((key) => median(runs.map((run) => run[key])).toFixed(0));
    row(`\`${theme}\``, ...times, Math.max(...runs.map((run) => run.generating / run.picture)).toFixed(2));
  }
}

try {
  const asked = process.argv.slice(2);
  for (const bench of [frames, leaks, rewind, loading, falls, calls, castles])
    if (asked.length === 0 || asked.includes(bench.name)) await bench();
  console.log(`\nLoad average: ${loadavg()[0].toFixed(1)}`);
} finally {
  await site.close();
}
