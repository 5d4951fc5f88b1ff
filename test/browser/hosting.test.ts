/** The built site on a plain static host, under a sub-path and a strict Content-Security-Policy. */
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { openSite } from './visit.ts';

const PATH = '/some/where/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
const POLICY = ['script', 'style', 'img', 'font', 'connect', 'worker'].map((what) => `${what}-src 'self'`);

const host = { isUp: true, edit: (_name: string, body: Buffer) => body };
const server = createServer(async (request, response) => {
  if (!host.isUp) return void request.socket.destroy();
  const { pathname } = new URL(request.url, 'http://localhost');
  const name = pathname.slice(PATH.length) || 'index.html';
  const body = pathname.startsWith(PATH) && (await readFile(`dist/${name}`).catch(() => null));
  response.writeHead(body ? 200 : 404, {
    'content-type': TYPES[extname(name)] ?? 'application/octet-stream',
    'content-security-policy': ["default-src 'none'", ...POLICY].join('; '),
    'cache-control': 'no-store',
  });
  response.end(body ? host.edit(name, body) : '');
});

let site, address;
beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  address = `http://127.0.0.1:${server.address().port}${PATH}`;
  site = await openSite();
});
afterAll(async () => {
  await site.close();
  server.close();
});

it('plays, asks no other host, works offline after one visit, and takes a new version at once', async () => {
  const asked = [];
  const prepare = async (page) => page.context().on('request', (request) => asked.push(request.url()));
  const { page, complaints } = await site.visit(`${address}?level=arena`, { prepare, serviceWorkers: 'allow' });
  await page.keyboard.press('KeyP');
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));

  // None of these was opened while the host was up.
  host.isUp = false;
  await page.goto(`${address}?level=pasture&xray=1`);
  await page.getByRole('button', { name: /Inspect/ }).waitFor();
  expect(complaints).toEqual([]);
  expect(asked.filter((url) => !url.startsWith(address))).toEqual([]);

  host.isUp = true;
  host.edit = (name, body) => {
    if (name === 'index.html') return String(body).replace('<head>', '<head><meta name="version" content="2">');
    return name === 'service-worker.js' ? String(body).replace(/"version":"\w+"/, '"version":"2"') : body;
  };
  await page.goto(`${address}?level=arena`);
  expect(await page.locator('meta[name=version]').count()).toBe(1);
  await page.locator('.hud').waitFor();
  await page.keyboard.press('KeyP');
  await expect.poll(() => page.evaluate(() => caches.keys()), { timeout: 60_000 }).toEqual([`fangfall ${address} 2`]);
});
