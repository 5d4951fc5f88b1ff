/** The built site on a plain static host, under a sub-path and a strict Content-Security-Policy. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { openSite } from './visit.ts';

const PATH = '/some/where/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
const POLICY = ['script', 'style', 'img', 'font', 'connect', 'worker'].map((what) => `${what}-src 'self'`);

/** As docs/developing.md gives them. */
const SIDE_POLICIES = Object.fromEntries(
  [...readFileSync('docs/developing.md', 'utf8').matchAll(/^\| `(\w+)\/` +\| `(default-src .*?)`/gm)].map((row) =>
    row.slice(1),
  ),
);

const host = { state: 'up' as 'up' | 'down' | 'stalled' | 'cut short' | 'failing', version: 1 };

/** Each later version has a page that says so, and X-ray's script under another name. */
async function deployed(name: string) {
  if (host.version === 1) return readFile(`dist/${name}`);
  if (name.startsWith('assets/xray-')) throw new Error('This version has no such file');
  const body = await readFile(`dist/${name.replace('xray2-', 'xray-')}`);
  if (!/\.(html|js)$/.test(name)) return body;
  return String(body)
    .replace('<head>', '<head><meta name="version" content="2">')
    .replace(/"version":"\w+"/, '"version":"2"')
    .replaceAll(/\bxray-(?=[\w-]{8}\.(js|css))/g, 'xray2-');
}

const server = createServer(async (request, response) => {
  if (host.state === 'down') return void request.socket.destroy();
  if (host.state === 'stalled') return;
  if (host.state === 'cut short') return void response.writeHead(200, { 'content-type': 'text/html' }).write('<html>');
  if (host.state === 'failing') return void response.writeHead(503).end();
  const { pathname } = new URL(request.url, 'http://localhost');
  const name = pathname.slice(PATH.length).replace(/(^|\/)$/, '$1index.html');
  const body = pathname.startsWith(PATH) && (await deployed(name).catch(() => null));
  response.writeHead(body ? 200 : 404, {
    'content-type': TYPES[extname(name)] ?? 'application/octet-stream',
    'content-security-policy': SIDE_POLICIES[name.split('/')[0]] ?? ["default-src 'none'", ...POLICY].join('; '),
    'cache-control': 'no-store',
  });
  response.end(body || '');
});

let site, address;
beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  address = `http://127.0.0.1:${server.address().port}${PATH}`;
  site = await openSite({ draws: false });
});
afterAll(async () => {
  await site.close();
  server.close().closeAllConnections();
});

afterEach(async () => {
  await site.closePages();
  Object.assign(host, { state: 'up', version: 1 });
});

/** Returns once the site is stored. */
async function visitAndStore(asked: string[] = []) {
  const prepare = async (page) => page.context().on('request', (request) => asked.push(request.url()));
  const visited = await site.visit(`${address}?level=arena`, { prepare, serviceWorkers: 'allow' });
  await expect.poll(() => visited.page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
  return visited;
}

it('plays, asks no other host, and works after one visit however the network fails', async () => {
  const asked = [];
  const { page, complaints } = await visitAndStore(asked);
  const files = (await readdir('dist/assets')).map((name) => `assets/${name}`);
  const stored = await page.evaluate(
    (all) => Promise.all(all.map(async (file) => !!(await caches.match(file)))),
    files,
  );
  expect(files.filter((_file, n) => !stored[n])).toEqual([]);

  for (const state of ['down', 'failing', 'cut short', 'stalled'] as const) {
    host.state = state;
    await page.goto(`${address}?level=pasture&xray=1`);
    expect(await page.title(), state).toContain('Fangfall');
  }
  // Neither this level nor X-ray was opened while the host was up.
  await page.getByRole('button', { name: /Inspect/ }).waitFor();
  expect(complaints).toEqual([]);
  expect(asked.filter((url) => !url.startsWith(address))).toEqual([]);

  host.state = 'failing';
  const neighbour = await page.goto(`${address}blog/`).catch(() => undefined);
  expect([neighbour?.ok() ?? false, await page.title()]).toEqual([false, expect.not.stringContaining('Fangfall')]);
});

it('stores a side page only once it has been opened', async () => {
  const asked = [];
  const { page } = await visitAndStore(asked);
  expect(asked.filter((url) => /playground|bots/.test(url))).toEqual([]);
  for (const name of ['playground', 'bots']) {
    await page.goto(`${address}${name}/`);
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL)).toContain(name);
  }

  host.state = 'down';
  await page.goto(`${address}playground/`);
  await page.waitForFunction(() => globalThis.playground?.world.value);
  await page.goto(`${address}bots/`);
  await page.getByRole('button', { name: 'Watch it play' }).click();
  await page
    .frameLocator('dialog iframe')
    .getByRole('button', { name: /Inspect/ })
    .waitFor();
});

it.each(['dist/index.html', 'index.html'])('says what to do when %s is opened as a file', async (path) => {
  const { page } = await site.visit(address);
  expect(await page.getByText('as a file?').isVisible()).toBe(false);
  await page.goto(pathToFileURL(path).href);
  expect(await page.innerText('main')).toMatch(/^Fangfall\s+Did you open this page as a file\?/);
});

it('takes a new version at once, and keeps the old one until its last tab has closed', async () => {
  const { page, complaints } = await visitAndStore();
  const stored = () => page.evaluate(() => caches.keys());
  host.version = 2;
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener('statechange', resolve));
  });
  expect(await stored()).toHaveLength(2);
  await page.keyboard.press('KeyX');
  await page.getByRole('button', { name: /Inspect/ }).waitFor();

  for (const state of ['up', 'down'] as const) {
    host.state = state;
    await page.goto(`${address}?level=arena`);
    expect(await page.locator('meta[name=version]').count()).toBe(1);
  }
  expect(complaints).toEqual([]);

  // The same host, but outside the game.
  host.state = 'up';
  await page.route('**/elsewhere', (route) => route.fulfill({ body: '' }));
  await page.goto(new URL('/elsewhere', address).href);
  await expect.poll(stored).toEqual([`fangfall ${address} 2`]);
});
