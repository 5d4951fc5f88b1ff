/** Imports a mod or a bot. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

/** Node's `import()` gives no line for a syntax error, so this asks `node --check` for it. */
export const importFile = (file: string): Promise<{ default?: unknown }> =>
  import(/* @vite-ignore */ pathToFileURL(file).href).catch((error: unknown) => {
    if (!(error instanceof SyntaxError)) throw error;
    const options = { input: readFileSync(file), encoding: 'utf8' } as const;
    const { stderr } = spawnSync(process.execPath, ['--check', '--input-type=module'], options);
    const line = /^\[stdin\]:(\d+)/m.exec(stderr)?.[1];
    if (line) error.message += ` (line ${line})`;
    // `npm init` writes "type": "commonjs", and Node then refuses a module whose name ends in .js.
    else if (/token 'export'|outside a module/.test(error.message))
      error.message +=
        '. Node read a module as CommonJS: end its name with .mjs, or put "type": "module" in package.json';
    throw error;
  });
