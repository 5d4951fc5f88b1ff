import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';

it('installs from its tarball, with nothing else, and there serves and plays the game', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'fangfall-install-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  // npm 10 builds the package again even when told not to, and must then build it as users get it.
  const env = { ...process.env, NODE_ENV: 'production' };
  const run = (command: string, cwd = folder) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

  const [packed] = JSON.parse(run(`npm pack --json --silent --ignore-scripts --pack-destination "${folder}"`, '.'));
  const strays = packed.files.map(({ path }) => path).filter((path) => !/^dist(-cli)?\//.test(path));
  expect(strays.sort()).toEqual(['LICENSE', 'README.md', 'assets/level.schema.json', 'package.json']);

  writeFileSync(join(folder, 'package.json'), '{}');
  run(`npm install --offline --no-audit ./${packed.filename}`);
  const lines = run('npx --no fangfall sim nine-courts --autoplay --seconds 30').trim().split('\n').map(JSON.parse);
  expect(lines.map(({ type }) => type)).toContain('crystal:collected');

  const server = spawn(process.execPath, [join(folder, 'node_modules/fangfall/dist-cli/fangfall.js'), '--port', '0']);
  onTestFinished(() => void server.kill());
  const [greeting] = await once(server.stdout, 'data');
  expect(await (await fetch(/http:\S+/.exec(String(greeting))[0])).text()).toContain('<title>Fangfall</title>');
});
