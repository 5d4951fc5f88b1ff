/**
 * Gives mods to the page, for `fangfall --mod`, `npm start` and a build. Only the named files and what they import are
 * ever read, and a request is looked up among those: it never names a path on the disk.
 */
import { createHash } from 'node:crypto';
import { readFileSync, realpathSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { isIP } from 'node:net';
import { basename } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { initSync, parse } from 'es-module-lexer';
import type { ModList } from '../app/live/mods.ts';

export const LIST_FILE = 'list.json';

/** Where a server has them, from the site's root. */
export const LIVE_FOLDER = 'mods/';

/** The tag that tells the page where its list of mods is. */
export const withModsTag = (page: string, folder: string): string =>
  page.replace('</head>', `  <meta name="fangfall-mods" content="./${folder}${LIST_FILE}" />\n  </head>`);

/**
 * The list and the modules, by their addresses within one folder. The addresses change with every save, because a
 * browser never imports the same address twice.
 */
export function readModFiles(
  paths: readonly string[],
  areLive: boolean,
): { list: ModList; files: Map<string, string> } {
  /** By real path. */
  const modules = new Map<string, { name: string; text: string }>();

  /** Returns the file's new name. All go into one folder, so each import is changed to match. */
  function add(path: string): string {
    const real = realpathSync(path);
    const known = modules.get(real);
    if (known) return known.name;
    const isJson = real.endsWith('.json');
    const stem = basename(real)
      .replace(/\.[^.]*$/, '')
      .replace(/[^\w-]/g, '_');
    const module = { name: `${modules.size}-${stem}.${isJson ? 'json' : 'js'}`, text: readFileSync(real, 'utf8') };
    modules.set(real, module);
    for (const { specifier, from, to } of isJson ? [] : syntaxOf(module.text).relativeImports.reverse()) {
      const imported = add(fileURLToPath(new URL(specifier, pathToFileURL(real))));
      module.text = `${module.text.slice(0, from)}"./${imported}"${module.text.slice(to)}`;
    }
    return module.name;
  }

  const entries = paths.map((path) => {
    try {
      return { name: basename(path), file: add(path) };
    } catch (error) {
      const { path: missing = path, code } = error as NodeJS.ErrnoException;
      return { name: basename(path), file: '', problem: `${basename(missing)} can’t be read (${code})` };
    }
  });
  const contents = JSON.stringify([entries, [...modules.values()]]);
  const version = createHash('sha256').update(contents).digest('hex').slice(0, 16);
  const mods = entries.map(({ file, ...entry }) => ({ ...entry, address: `${version}/${file}` }));
  const list = { version, areLive, mods };
  const files = new Map([...modules.values()].map(({ name, text }) => [`${version}/${name}`, text]));
  return { list, files: files.set(LIST_FILE, JSON.stringify(list)) };
}

interface Syntax {
  /** Whether it uses `import` or `export`. */
  isModule: boolean;
  /** `from` and `to` include the quotes. */
  relativeImports: { specifier: string; from: number; to: number }[];
}

export function syntaxOf(text: string): Syntax {
  initSync();
  try {
    // The lexer would take a byte-order mark for part of the first word.
    const [imports, , , isModule] = parse(text.replace(/^\uFEFF/, ' '));
    const relativeImports = imports.flatMap(({ n: specifier, s: start, e: end, d: dynamicStart }) => {
      const quote = dynamicStart === -1 ? 1 : 0;
      return specifier && /^\.\.?\//.test(specifier) ? { specifier, from: start - quote, to: end + quote } : [];
    });
    return { isModule, relativeImports };
  } catch {
    // Whatever runs it says more clearly what is wrong with the syntax.
    return { isModule: true, relativeImports: [] };
  }
}

/** Another site can point its own name at this machine, and would then be allowed to read what is served. */
export function hasOwnHost({ headers: { host = '' } }: IncomingMessage): boolean {
  const name = /^(?:\[(.*)\]|([^:]*))(?::\d+)?$/.exec(host.toLowerCase());
  return !!name && (name[2] === 'localhost' || isIP(name[1] ?? name[2] ?? '') > 0);
}

/** Middleware for all that is under `LIVE_FOLDER`. Each request for the list reads the files again. */
export function serveMods(
  paths: readonly string[],
): (request: IncomingMessage, response: ServerResponse, next: () => void) => void {
  let files = new Map<string, string>();
  return (request, response, next) => {
    const [path = ''] = (request.url ?? '').split('?');
    if (!path.startsWith(`/${LIVE_FOLDER}`)) return next();
    if (!hasOwnHost(request)) return void response.writeHead(403).end();
    const address = path.slice(LIVE_FOLDER.length + 1);
    if (address === LIST_FILE) ({ files } = readModFiles(paths, true));
    const text = files.get(address);
    if (text === undefined) return void response.writeHead(404).end();
    response.writeHead(200, {
      'Content-Type': `${address.endsWith('.json') ? 'application/json' : 'text/javascript'}; charset=utf-8`,
      'Cache-Control': 'no-store',
      'Cross-Origin-Resource-Policy': 'same-origin',
    });
    response.end(text);
  };
}
