import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { openSite } from './visit.ts';

let site, page;
beforeAll(async () => {
  site = await openSite({ draws: false });
  ({ page } = await site.visit('bots'));
  page.on('dialog', (dialog) => dialog.accept());
});
afterAll(() => site.close());

const press = (name: string | RegExp) => page.getByRole('button', { name }).click();
const results = () => page.locator('aside').innerText();

async function write(code: string) {
  await page.locator('.cm-content').fill(code);
}

async function run(button: string) {
  await press(button);
  await page.locator('aside button.main:enabled').waitFor();
}

it('opens on the starter bot, which wins in the game’s own picture', async () => {
  await press('Watch it play');
  await page.getByRole('dialog').getByText('Seed 1: won').waitFor();
  await page
    .frameLocator('dialog iframe')
    .getByText(/waiting for soldier|walking to the crystal/)
    .first()
    .waitFor();
  await page.waitForFunction(
    () => document.querySelector('dialog iframe').contentWindow.fangfall.game.run.value.world.state.tick > 5,
  );
  await press('Back to the code');
});

it('ends on the command’s own hash, with the libraries and the assignment’s file', async () => {
  const code = `import { mapOf } from 'fangfall';
    import { createNavGrid } from 'fangfall/ai';
    import { distance } from './castle.mjs';
    export default (start) => {
      console.log('ready', typeof createNavGrid(mapOf(start.level)));
      return ({ self, items: [{ at }] }) => ({ move: [at[0] - self.at[0], at[2] - self.at[2]], dash: distance(at, self.at) < 9 });
    };`;
  await write(code);
  await run('Run 20 seeds');
  const [, seed] = /Printed on seed (\d+).*\s+0: ready object/.exec(await results());

  const folder = mkdtempSync(join(tmpdir(), 'fangfall-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  // The libraries only print, and the command finds them only where they are installed.
  const alone = code
    .replace(/.*(fangfall|console).*/g, '')
    .replace('./castle.mjs', join(process.cwd(), 'docs/examples/castle.mjs'));
  writeFileSync(join(folder, 'bot.mjs'), alone);
  const args = ['sim', 'docs/examples/yard.level.json', '--seeds', seed, '--bot', join(folder, 'bot.mjs')];
  const { hash } = JSON.parse(
    String(execFileSync(process.execPath, ['dist-cli/fangfall.js', ...args], { stdio: 'pipe' })),
  );
  expect(await page.locator('[data-hash]').textContent()).toBe(hash);
  await page.getByRole('button', { name: `Open the worst run in X-ray (seed ${seed})` }).waitFor();
});

it('gives a task’s pass mark, and not the results of another level', async () => {
  await page.selectOption('select', { label: '3. Fight' });
  await page.getByText('The pass mark is 70 wins of 100.').waitFor();
  expect(await results()).not.toContain('This try');
  await page.selectOption('select', { label: 'The yard' });
});

it.each([
  ['\n\nexport default );', /SyntaxError.*\s+Line 3/],
  [
    'export default () => ({ tick }) => {\n  if (tick > 6) nothing();\n  return {};\n};',
    /tick 12.*nothing is not defined\s+Line 2/,
  ],
  [`\nimport fs from 'node:fs';`, /“node:fs” can’t be imported.*\s+Line 2/],
  [`import { nope } from 'fangfall/ai';`, /module fangfall\/ai does not provide an export named 'nope'/],
  ['export default () => () => ({ mov: [1, 0] });', /Did you mean "move"/],
])('says what is wrong with %j', async (code, message) => {
  await write(code);
  await run('Watch it play');
  expect(await results()).toMatch(message);
});

it('lets a bot make no request, and reach nothing that the site stores', async () => {
  let connections = 0;
  const server = createServer((_request, response) =>
    response.writeHead(200, { 'access-control-allow-origin': '*' }).end(),
  );
  await once(server.on('connection', () => connections++).listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const address = `http://127.0.0.1:${server.address().port}/`;
  await write(`const address = ${JSON.stringify(address)};
    const settled = (thing, good) => new Promise((yes, no) => Object.assign(thing, { [good]: yes, onerror: no }));
    const tries = {
      fetch: () => fetch(address, { mode: 'no-cors' }),
      import: () => import(address),
      importScripts: () => importScripts(address),
      xhr: () => { const request = new XMLHttpRequest(); request.open('GET', address, false); request.send(); },
      webSocket: () => settled(new WebSocket(address.replace('http', 'ws')), 'onopen'),
      eventSource: () => settled(new EventSource(address), 'onopen'),
      font: () => new FontFace('a', 'url(' + address + ')').load(),
      worker: () => settled(new Worker(URL.createObjectURL(new Blob(['importScripts("' + address + '"); postMessage(1)']))), 'onmessage')
        .catch((event) => { event.preventDefault(); throw event; }),
      caches: () => caches.keys(),
      indexedDB: () => settled(indexedDB.open('a'), 'onsuccess'),
      localStorage: () => localStorage.length,
      files: () => navigator.storage.getDirectory(),
      page: () => postMessage(1),
    };
    const worked = [];
    for (const [name, attempt] of Object.entries(tries)) try { await attempt(); worked.push(name); } catch {}
    throw new Error('origin ' + origin + ', worked [' + worked + ']');`);
  await run('Watch it play');
  expect([await results(), connections]).toEqual([expect.stringContaining('origin null, worked []'), 0]);
});

it('answers Stop while a bot prints in an endless loop, and after a reload keeps its code without running it', async () => {
  const code = 'export default () => () => { for (;;) console.log(1); };';
  await write(code);
  await press('Run 100 seeds');
  await page.locator('body > iframe').first().waitFor({ state: 'attached' });
  await press('Stop');
  await expect.poll(() => [page.workers().length, page.frames().length]).toEqual([0, 1]);

  await page.reload();
  expect([await page.locator('.cm-content').innerText(), page.frames().length]).toEqual([code, 1]);
  await run('Watch it play');
  expect(await results()).toMatch(/no answer within 5 s[^]*The rest is left out/);
});

it('saves the bot as a file, and opens one', async () => {
  const code = '// 门\nexport default () => () => ({});';
  await page.setInputFiles('input[type=file]', {
    name: 'a.mjs',
    mimeType: '',
    buffer: Buffer.from(`\uFEFF${code}`, 'utf16le'),
  });
  await page.getByText('门').waitFor();
  const [download] = await Promise.all([page.waitForEvent('download'), press('Save as a file')]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(code);
});
