/** The packed package, installed in a folder of its own and used as its docs say. */
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { Group } from 'three';
import { build, preview } from 'vite';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { codeFor } from '../../src/playground/code.ts';
import { launchChromium } from '../browser/chromium.ts';

const folder = mkdtempSync(join(tmpdir(), 'fangfall-install-'));
afterAll(() => rmSync(folder, { recursive: true }));

// npm 10 builds the package again even when told not to, and must then build it as users get it.
const env = { ...process.env, NODE_ENV: 'production' };
const run = (command: string, cwd = folder) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
const linesOf = (command: string) =>
  run(command)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const save = (name: string, text: string) => writeFileSync(join(folder, name), text);

const tsc = resolve('node_modules/.bin/tsc');

let paths: string[];
beforeAll(() => {
  const [packed] = JSON.parse(run(`npm pack --json --silent --ignore-scripts --pack-destination "${folder}"`, '.'));
  paths = packed.files.map(({ path }) => path);
  save('package.json', '{ "type": "module" }');
  run(`npm install --offline --no-audit ./${packed.filename}`);
  cpSync(join(folder, 'node_modules/fangfall/docs/examples'), folder, { recursive: true });
  mkdirSync(join(folder, 'node_modules/@types'));
  for (const name of ['node_modules/three', 'node_modules/@types/three']) {
    symlinkSync(resolve(name), join(folder, name), 'junction');
  }
});

/** The minified code of a browser bundle of that module. */
async function bundle(source: string, external: string[] = []): Promise<string> {
  save('entry.js', source);
  const rolldownOptions = { input: join(folder, 'entry.js'), external, preserveEntrySignatures: 'strict' };
  const { output } = await build({
    root: folder,
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions },
  });
  return output.map(({ code }) => code).join('');
}

it('holds only what users need', () => {
  const strays = paths.filter((path) => !/^(dist(-cli|-lib)?|assets\/levels|docs)\//.test(path));
  expect(strays.sort()).toEqual([
    'CHANGELOG.md',
    'LICENSE',
    'README.md',
    'assets/assignment.json',
    'assets/level.schema.json',
    'package.json',
  ]);
});

it('serves and plays the game', async () => {
  const lines = linesOf('npx --no fangfall sim nine-courts --autoplay --seconds 30');
  expect(lines.map(({ type }) => type)).toContain('crystal:collected');

  const server = spawn(process.execPath, [join(folder, 'node_modules/fangfall/dist-cli/fangfall.js'), '--port', '0']);
  onTestFinished(() => void server.kill());
  const [greeting] = await once(server.stdout, 'data');
  expect(await (await fetch(/http:\S+/.exec(String(greeting))[0])).text()).toContain('<title>Fangfall</title>');
});

it('gives a program the same lines as the command', () => {
  save(
    'same.js',
    `import { createGame } from 'fangfall';
     import { readFileSync } from 'node:fs';
     const level = readFileSync(new URL(import.meta.resolve('fangfall/assets/levels/pasture.json')), 'utf8');
     const game = createGame({ level, seed: 7, tuning: { evoker: { damage: 1 } } });
     for (let tick = 0; tick < 600; tick++) game.step({ auto: true }).forEach((event) => console.log(JSON.stringify(event)));
     console.log(JSON.stringify(game.summary()));`,
  );
  expect(linesOf('node same.js')).toEqual(
    linesOf('npx --no fangfall sim pasture --seed 7 --autoplay --seconds 10 --set evoker.damage=1'),
  );
});

it('has types that stand alone, with no DOM, and catch a mistake', () => {
  save(
    'typed.ts',
    `import { createGame, type Mod } from 'fangfall';
     import { createNavGrid, findPath } from 'fangfall/ai';
     const nav = createNavGrid({ width: 1, height: 1, depth: 1, isSolid: () => true });
     export const cost: number = findPath(nav, { x: 0, y: 1, z: 0 }, { x: 0, y: 1, z: 0 }).cost;
     const mod: Mod = (api) => ({ kinds: [{ name: 'rock', side: 'neutral', body: 'walker', tunables: { speed: api.speed(0) }, goals: [{ name: 'rest' }] }] });
     // @ts-expect-error
     createGame({ level: '', mods: [mod] }).step({ move: 'east' });`,
  );
  save('typed-mod.js', /## Types[^]*?```js\n([^]*?)```/.exec(readFileSync('docs/adding-an-enemy.md', 'utf8'))[1]);
  expect(run(`"${tsc}" typed.ts typed-mod.js --checkJs --strict --noEmit --module nodenext --lib es2023`)).toBe('');
});

it('has types for three.js that need nothing else, and catch a mistake', () => {
  save(
    'typed-three.ts',
    `import { Mesh, PerspectiveCamera, Scene } from 'three';
     import { createGuards } from 'fangfall/ai';
     import { worldFromScene } from 'fangfall/three';
     import { createXray } from 'fangfall/xray';
     const [scene, door] = [new Scene(), new Mesh()];
     const world = await worldFromScene(scene, { doors: [door] });
     const guards = createGuards(world);
     guards.add({ position: door.position });
     createXray({ scene, camera: new PerspectiveCamera() }).watch(guards);
     // @ts-expect-error
     world.setDoor('door', true);`,
  );
  expect(run(`"${tsc}" typed-three.ts --strict --noEmit --module nodenext --lib es2023,dom`)).toBe('');
});

it('keeps fangfall/ai under 80 kB, and bundles only the part that is imported', async () => {
  const whole = await bundle(`export * from 'fangfall/ai';`);
  expect(whole.length).toBeLessThan(80_000);
  expect((await bundle(`export { hasLineOfSight } from 'fangfall/ai';`)).length).toBeLessThan(3000);
  expect((await bundle(`export { createSelector } from 'fangfall/ai';`)).length).toBeLessThan(3000);
});

it('takes the page of docs/guards.md in strict TypeScript, and keeps the guards under 80 kB gzipped', async () => {
  const [, example] = /```ts\n([^]*?)\n```/.exec(readFileSync('docs/guards.md', 'utf8'));
  expect(example.split('// The guards.')[1].split('\n').length).toBeLessThanOrEqual(30);
  save('main.ts', example);
  const options = '--strict --noEmit --target es2023 --module esnext --moduleResolution bundler';
  expect(run(`"${resolve('node_modules/.bin/tsc')}" main.ts ${options}`)).toBe('');
  const code = await bundle(`export * from 'fangfall/ai'; export * from 'fangfall/three';`, ['three']);
  expect(gzipSync(code).length).toBeLessThan(80_000);
});

it('needs nothing of Node or the DOM in either entry point', async () => {
  const code = await bundle(`export * from 'fangfall'; export * from 'fangfall/ai';`);
  expect(code).not.toMatch(/["`]node:|\bdocument\.|\bwindow\./);
});

it.each(['library', 'decisions', 'behaviour-trees', 'guards'])(
  'runs the code in docs/%s.md, which prints what its comments say',
  (page) => {
    const blocks = [
      ...readFileSync(`docs/${page}.md`, 'utf8').matchAll(/```js\n(import [^]*?console\.log.*; \/\/ (.*))\n```/g),
    ];
    expect(blocks.length).toBeGreaterThan(0);
    for (const [, code, printed] of blocks) {
      save('snippet.js', code);
      expect(run('node snippet.js').trim()).toBe(printed);
    }
  },
);

it('runs the headless example, whose bot wins some seeds', () => {
  const outcomes = linesOf('node headless.js').map(({ outcome }) => outcome);
  expect(outcomes).toHaveLength(20);
  expect(outcomes).toContain('won');
});

it('marks the assignment, with a row for each student', () => {
  for (const path of ['Ann Lee/unpacked', '=李', 'none'])
    mkdirSync(join(folder, 'submissions', path), { recursive: true });
  save(
    'submissions/Ann Lee/unpacked/task1.mjs',
    `export { default } from '${pathToFileURL('test/bots/assignment/1-search.mjs').href}';`,
  );
  cpSync('test/bots/assignment/6-tree.mjs', join(folder, 'submissions/Ann Lee/unpacked/task6.mjs'));
  save('submissions/=李/Task1.mjs', 'export default (');
  cpSync('docs/examples/task6.mjs', join(folder, 'submissions/=李/task6.mjs'));
  save('seeds.txt', '1-2');
  run('node mark.mjs');
  expect(readFileSync(join(folder, 'gradebook.csv'), 'utf8').split('\r\n')).toEqual([
    expect.stringMatching(/^\uFEFFstudent,task1,.*,task6,passed,task1 wins,/),
    `"'=李",fail,missing,missing,missing,missing,fail,0,0,,,,,0`,
    'Ann Lee,pass,missing,missing,missing,missing,pass,2,2,,,,,2',
    'none,missing,missing,missing,missing,missing,missing,0,,,,,,',
    '',
  ]);
  expect(readFileSync(join(folder, 'marks.csv'), 'utf8')).toContain('"marks/Ann Lee/task1.jsonl",2,2,');
});

it('builds as npm prepares it, but not for each npx fangfall in a checkout', () => {
  const { prepare } = JSON.parse(readFileSync('package.json', 'utf8')).scripts;
  const prepareFor = (npm_command: string) =>
    String(execSync(prepare.replace('npm run build', 'echo built'), { env: { ...env, npm_command } })).trim();
  expect(['pack', 'install', 'exec'].map(prepareFor)).toEqual(['built', 'built', '']);
});

it('runs the puffball example from a copy of its two files, in a folder made by npm init', () => {
  mkdirSync(join(folder, 'fresh'));
  save('fresh/package.json', '{ "type": "commonjs" }');
  cpSync(join(folder, 'puffball.js'), join(folder, 'fresh/puffball.js'));
  const options = 'puffball.level.json --mod fresh/puffball.js';
  expect(run(`npx --no fangfall check ${options}`)).toContain('ok');
  expect(linesOf(`npx --no fangfall sim ${options}`)).toContainEqual(
    expect.objectContaining({ type: 'actor:hurt', id: 'player', by: 'puffball-1' }),
  );
});

it('runs the code that the playground gives, whose guard walks its route', async () => {
  const scene = new Group().add(Object.assign(new Group(), { name: 'Door001' }));
  const layout = {
    scale: 1,
    hero: [-4, 0, -5],
    routes: [
      [
        [-3, 0, 1],
        [3, 0, 1],
      ],
    ],
    doors: [[0]],
    ignored: [],
  };
  const code = codeFor({ fileName: 'my level.glb', scene, decoders: ['draco', 'ktx2'] }, layout);
  save('main.js', `${code}globalThis.game = { guards, hero };`);
  save('index.html', '<script type="module" src="main.js"></script>');
  cpSync('test/playground/draco-ktx2.glb', join(folder, 'public/my level.glb'));
  const config = { root: folder, configFile: false, logLevel: 'error' } as const;
  await build(config);
  const server = await preview({ ...config, preview: { port: 0 } });
  onTestFinished(() => server.close());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());

  const page = await browser.newPage({ viewport: { width: 320, height: 200 } });
  await page.goto(server.resolvedUrls.local[0]);
  await page.waitForFunction(() => globalThis.game?.guards.all[0].position.x > -2);
  await page.keyboard.down('ArrowRight');
  await page.waitForFunction(() => game.hero.x > -3);
});
