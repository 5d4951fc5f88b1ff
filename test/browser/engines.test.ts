import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { runInThisContext } from 'node:vm';
import { build } from 'vite';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { launchChromium } from './chromium.ts';
import { find, FIREFOX } from './find-browser.ts';

/** The page posts its answer back, so any Firefox will do, with no driver. */
const PAGE = `<script src="/runs.js"></script><script>
  runs.longRuns().catch(String).then((answer) => fetch('/answer', { method: 'POST', body: JSON.stringify(answer) }));
</script>`;

let script, inNode;
const server = createServer(async (request, response) => {
  if (request.url === '/answer') server.emit('answer', await json(request));
  const body = { '/': PAGE, '/runs.js': script }[request.url];
  const type = request.url === '/' ? 'text/html' : 'text/javascript';
  response.writeHead(body ? 200 : 404, { 'content-type': `${type}; charset=utf-8` }).end(body);
});
const address = () => `http://127.0.0.1:${server.address().port}/`;

beforeAll(async () => {
  const lib = { entry: 'test/browser/long-runs.ts', name: 'runs', formats: ['iife'] };
  const [bundle] = await build({ configFile: false, logLevel: 'silent', build: { lib, write: false } });
  script = bundle.output[0].code;
  inNode = await runInThisContext(`${script}; runs.longRuns()`);
  await once(server.listen(0, '127.0.0.1'), 'listening');
});
afterAll(() => void server.close());

it('ends long runs in Chromium on the hashes that they have in Node', async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const answer = once(server, 'answer');
  await (await browser.newPage()).goto(address(), { waitUntil: 'commit' });
  expect(await answer).toEqual([inNode]);
  expect(inNode.reduce((sum, { tick }) => sum + tick, 0)).toBeGreaterThan(10_000);
});

it('ends long runs in Firefox on the hashes that they have in Node', async () => {
  const profile = mkdtempSync(join(tmpdir(), 'fangfall-firefox-'));
  // Whatever Firefox would send home goes to this server instead, and no further.
  const { port } = server.address();
  const preferences = {
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': port,
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
    'network.dns.disabled': true,
    'network.connectivity-service.enabled': false,
    'network.captive-portal-service.enabled': false,
    'dom.max_script_run_time': 0,
  };
  const lines = Object.entries(preferences).map((entry) => `user_pref(${JSON.stringify(entry).slice(1, -1)});`);
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));

  const answer = once(server, 'answer');
  const firefox = spawn(find(FIREFOX), ['--headless', '--no-remote', '--profile', profile, address()], {
    stdio: 'ignore',
    env: { ...process.env, HOME: profile },
  });
  const closed = once(firefox, 'close');
  onTestFinished(async () => {
    firefox.kill();
    await closed;
    rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
  });
  expect(await Promise.race([answer, closed])).toEqual([inNode]);
});
