import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { basename, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { build, createServer } from 'vite';
import { afterAll, afterEach, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { readModFiles } from '../../src/cli/mod-files.ts';
import { COMMAND, fangfall, folder, refusal, save } from './fangfall.ts';

const PUFFBALL = readFileSync('docs/examples/puffball.js', 'utf8');

let server;
let port: string;

beforeAll(async () => {
  for (const name of ['mine', 'shared']) mkdirSync(join(folder, name));
  save('package.json', { type: 'module' });
  save('mine/my mod.js', `import mod from '../shared/puffball.js'; // import './secret.js'\nexport default mod;`);
  save('mine/secret.js', 'export const secret = 1;');
  save('shared/puffball.js', PUFFBALL);
  server = spawn(process.execPath, [COMMAND, '--port', '0', '--mod', 'mine/my mod.js'], { cwd: folder });
  ({ port } = new URL(/http:\S+/.exec(String(await once(server.stdout, 'data')))[0]));
});
afterAll(() => void server.kill());
afterEach(() => vi.unstubAllEnvs());

/** Sends the path as it is written, where `fetch` would tidy it first. */
async function ask(path: string, host = `localhost:${port}`) {
  const [response] = await once(get({ host: '127.0.0.1', port, path, headers: { host } }), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

const modList = async () => JSON.parse((await ask('/mods/list.json')).body);

it('serves the named file and what it imports, and nothing that lies beside them', async () => {
  expect((await ask('/?level=arena')).body).toContain('content="./mods/list.json"');
  const { version, mods } = await modList();
  const [, imported] = /from "\.\/(.*?)"/.exec((await ask(`/mods/${mods[0].address}`)).body);
  expect((await ask(`/mods/${version}/${imported}`)).body).toBe(PUFFBALL);

  const beside = ['secret.js', '2-secret.js', '../secret.js', '%2e%2e/mine/secret.js', '', '%', 'package.json'];
  for (const path of ['/', '/mine/', '/mods/', `/mods/${version}/`].flatMap((at) => beside.map((name) => at + name))) {
    if (path !== '/') expect([path, (await ask(path)).status]).toEqual([path, 404]);
  }
});

it('takes TypeScript in the command and for the page, and keeps its line numbers', () => {
  const level = resolve('docs/examples/puffball.level.json');
  const typed = `import { Mod } from 'fangfall';
    import { named } from './names.js';
    import inner from '../shared/puffball.js';
    enum Mood { Calm }
    export default ((api) => (named(Mood.Calm), inner(api))) satisfies Mod;`;
  save('mine/typed.ts', typed);
  save('mine/names.ts', 'export const named = <T>(value: T): string => String(value);');
  const played = (mod: string) => fangfall(`sim --seconds 3 --mod ${mod}`, level);
  expect(played('mine/typed.ts')).toEqual({ ...played('shared/puffball.js'), status: 0, stderr: '' });
  const { list, files } = readModFiles([join(folder, 'mine/typed.ts')], true);
  expect(files.get(list.mods[0].address)).toMatch(/^\n.*"\.\/\d-names.js";\n(?![^]*satisfies)/);

  save('mine/typed.ts', typed.replace('named(Mood', 'missing(Mood'));
  expect(played('mine/typed.ts').stderr).toMatch(/missing is not defined \(line 5\)/);
  save('mine/typed.ts', typed);
  save('mine/names.ts', '\nexport const named = );');
  expect(played('mine/typed.ts').stderr).toContain('(line 2 of names.ts)');
  expect(readModFiles([join(folder, 'mine/typed.ts')], true).list.mods[0].problem).toContain('line 2 of names.ts');
});

it('exports a site with only the level and the mod, and never over other files', () => {
  const level = resolve('docs/examples/puffball.level.json');
  const exported = () => readdirSync(join(folder, 'site/assets')).filter((name) => name.startsWith('exported-'));
  expect(fangfall('export --out site --mod', 'mine/my mod.js', level).status).toBe(0);
  const [first] = exported();
  const names = readdirSync(join(folder, 'site/assets', first), { recursive: true }).map((name) => basename(name));
  expect(names.filter((name) => name.includes('.')).sort()).toEqual([
    '0-my_mod.js',
    '1-puffball.js',
    'list.json',
    'puffball-level.json',
  ]);
  expect(fangfall('export --out site arena').status).toBe(0);
  expect(exported()).toEqual([expect.not.stringContaining(first)]);

  save('named.js', `import 'node:os'; export default () => ({ kinds: [] });`);
  expect(refusal('export arena --out mine')).toContain('this folder has other files in it');
  expect(refusal('export arena --out new --mod named.js')).toContain('can’t import "node:os" by its name');
  expect(refusal('export arena')).toContain('--out FOLDER');
});

it('answers only requests for its own name', async () => {
  const paths = ['/', '/mods/list.json', `/mods/${(await modList()).mods[0].address}`];
  const statuses = (host: string) => Promise.all(paths.map(async (path) => (await ask(path, host)).status));
  expect(await statuses(`127.0.0.1:${port}`)).toEqual([200, 200, 200]);
  for (const host of ['other.test', `localhost.other.test:${port}`, '127.0.0.1.other.test']) {
    expect(await statuses(host)).toEqual([403, 403, 403]);
  }
});

it('lets no cache keep a mod', async () => {
  expect((await ask(`/mods/${(await modList()).mods[0].address}`)).headers['cache-control']).toBe('no-store');
  expect((await ask('/service-worker.js')).status).toBe(404);
});

it('gives a new version when an imported file is saved, and names one that is missing', async () => {
  const before = await modList();
  save('shared/puffball.js', `${PUFFBALL}\n// Saved.`);
  expect((await modList()).version).not.toBe(before.version);
  save('shared/puffball.js', `import './gone.js';\n${PUFFBALL}`);
  expect((await modList()).mods[0].problem).toContain('gone.js');
  save('shared/puffball.js', PUFFBALL);
  expect(await modList()).toEqual(before);
});

it('does not start with a mod that is missing, or a kind’s name that is taken', () => {
  expect(refusal('--port 0 --mod nothing.js')).toContain('nothing.js: there is no such file');
  expect(refusal('--port 0 --mod shared/puffball.js --mod shared/puffball.js')).toContain('already taken');
});

it('has an example that hurts a hero who stands still, and not one on auto-fight', () => {
  save('level.json', readFileSync('docs/examples/puffball.level.json'));
  const hit = /"type":"actor:hurt","id":"player".*"by":"puffball-1"/;
  expect(fangfall('sim level.json --mod shared/puffball.js --seconds 9').stdout).toMatch(hit);
  const { stdout } = fangfall('sim level.json --mod shared/puffball.js --autoplay');
  expect(stdout).toContain('"goal":"evade","reason":"burst-coming"');
  expect(stdout).not.toMatch(hit);
});

it('serves FANGFALL_MODS under npm start, and builds them into a site that keeps them offline', async () => {
  vi.stubEnv('FANGFALL_MODS', join(folder, 'shared/puffball.js'));
  const dev = await createServer({
    logLevel: 'silent',
    server: { port: 0, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  onTestFinished(() => dev.close());
  const [address] = (await dev.listen()).resolvedUrls.local;
  expect(await (await fetch(address)).text()).toContain('content="./mods/list.json"');
  const { mods } = await (await fetch(`${address}mods/list.json`)).json();
  expect(await (await fetch(`${address}mods/${mods[0].address}`)).text()).toBe(PUFFBALL);

  const outDir = mkdtempSync(join(folder, 'site-'));
  await build({ logLevel: 'silent', build: { outDir } });
  const read = (name: string) => readFileSync(join(outDir, name), 'utf8');
  const [, modsFolder] = /"fangfall-mods" content="\.\/(.*)list\.json"/.exec(read('index.html'));
  const file = modsFolder + JSON.parse(read(`${modsFolder}list.json`)).mods[0].address;
  expect(read(file)).toBe(PUFFBALL);
  expect(read('service-worker.js')).toContain(file);
});
