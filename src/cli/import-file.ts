/** Imports a mod or a bot. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import Module, { type LoadHook } from 'node:module';
import { pathToFileURL } from 'node:url';
import { syntaxOf } from './mod-files.ts';

export async function importFile(file: string): Promise<{ default?: unknown }> {
  try {
    loadAsModules(modulesFrom(pathToFileURL(file)).filter((url) => url.endsWith('.js')));
    return await import(/* @vite-ignore */ pathToFileURL(file).href);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    // Node's `import()` gives no line for a syntax error, so this asks `node --check` for it.
    const options = { input: readFileSync(file), encoding: 'utf8' } as const;
    const { stderr } = spawnSync(process.execPath, ['--check', '--input-type=module'], options);
    const line = /^\[stdin\]:(\d+)/m.exec(stderr)?.[1];
    if (line) error.message += ` (line ${line})`;
    throw error;
  }
}

/** The addresses of this file and of the files beside it that it imports, if they use `import` or `export`. */
function modulesFrom(url: URL, found: string[] = []): string[] {
  if (!existsSync(url)) return found;
  const { href } = pathToFileURL(realpathSync(url));
  if (found.includes(href) || !/\.m?js$/.test(href)) return found;
  const { isModule, relativeImports } = syntaxOf(readFileSync(url, 'utf8'));
  if (!isModule) return found;
  found.push(href);
  for (const { specifier } of relativeImports) modulesFrom(new URL(specifier, href), found);
  return found;
}

/** `npm init` writes "type": "commonjs", and Node then refuses a module whose name ends in `.js`. A browser doesn't. */
function loadAsModules(urls: string[]): void {
  if (urls.length === 0) return;
  const hookFor =
    (own: string[]): LoadHook =>
    (url, context, next) =>
      next(url, own.includes(url) ? { ...context, format: 'module' } : context);
  // Before Node 22.15, a hook must be a module of its own.
  const { registerHooks } = Module as { registerHooks?: (hooks: { load: LoadHook }) => void };
  const source = `export const load = (${hookFor.toString()})(${JSON.stringify(urls)});`;
  if (registerHooks) registerHooks({ load: hookFor(urls) });
  else Module.register(`data:text/javascript,${encodeURIComponent(source)}`);
}
