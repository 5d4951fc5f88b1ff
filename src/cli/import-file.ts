/** Imports a mod or a bot. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import Module, { type LoadHook } from 'node:module';
import { pathToFileURL } from 'node:url';
import { isTypeScript, readCodeFile, withImportsAt } from './code-files.ts';

/** The text of each module, by its address. */
type Sources = Record<string, string>;

export async function importFile(file: string): Promise<{ default?: unknown }> {
  giveToNode(unreadableFrom(realpathSync(file)));
  try {
    return await import(/* @vite-ignore */ pathToFileURL(file).href);
  } catch (error) {
    if (!(error instanceof SyntaxError) || isTypeScript(file)) throw error;
    // Node's `import()` gives no line for a syntax error, so this asks `node --check` for it.
    const options = { input: readFileSync(file), encoding: 'utf8' } as const;
    const { stderr } = spawnSync(process.execPath, ['--check', '--input-type=module'], options);
    const line = /^\[stdin\]:(\d+)/m.exec(stderr)?.[1];
    if (line) error.message += ` (line ${line})`;
    throw error;
  }
}

/**
 * Of this file and those that it imports, the ones that Node may refuse: TypeScript, and a module that ends in `.js`,
 * since `npm init` writes "type": "commonjs".
 */
function unreadableFrom(path: string, sources: Sources = {}, seen = new Set<string>()): Sources {
  if (seen.has(path) || !/\.m?[jt]s$/.test(path) || !existsSync(path)) return sources;
  seen.add(path);
  const file = readCodeFile(path);
  if (isTypeScript(path) || (file.isModule && path.endsWith('.js'))) {
    sources[pathToFileURL(path).href] = withImportsAt(file, (imported) => pathToFileURL(imported).href);
  }
  for (const imported of file.imports) if (imported.path) unreadableFrom(imported.path, sources, seen);
  return sources;
}

function giveToNode(sources: Sources): void {
  if (Object.keys(sources).length === 0) return;
  const hookFor =
    (own: Sources): LoadHook =>
    (url, context, next) =>
      url in own ? { format: 'module', source: own[url], shortCircuit: true } : next(url, context);
  // Before Node 22.15, a hook must be a module of its own.
  const { registerHooks } = Module as { registerHooks?: (hooks: { load: LoadHook }) => void };
  const hook = `export const load = (${hookFor.toString()})(${JSON.stringify(sources)});`;
  if (registerHooks) registerHooks({ load: hookFor(sources) });
  else Module.register(`data:text/javascript,${encodeURIComponent(hook)}`);
}
