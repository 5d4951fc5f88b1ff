/**
 * Gives mods to the page, for `fangfall --mod`, `export`, `npm start` and a build. Only the named files and what they import are
 * ever read, and a request is looked up among those: it never names a path on the disk.
 */
import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { isIP } from 'node:net';
import { basename } from 'node:path';
import type { ModList } from '../app/live/mods.ts';
import { readCodeFile, withImportsAt } from './code-files.ts';

const LIST_FILE = 'list.json';

/** Where a server has them, from the site's root. */
export const LIVE_FOLDER = 'mods/';

/** Tells the page where its mods, its bot or its level is. `address` is from the site's root, and safe in an attribute. */
export const withTag = (page: string, name: 'mods' | 'bot' | 'level', address: string): string =>
  page.replace('</head>', () => `  <meta name="fangfall-${name}" content="./${address}" />\n  </head>`);

export const withModsTag = (page: string, folder: string): string => withTag(page, 'mods', folder + LIST_FILE);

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
    const file = readCodeFile(real);
    const module = { name: `${modules.size}-${stem}.${isJson ? 'json' : 'js'}`, text: '' };
    modules.set(real, module);
    module.text = withImportsAt(file, (imported) => `./${add(imported)}`);
    const named = file.imports.find((each) => !each.path && !/^(https?|data):/.test(each.specifier));
    if (named && !areLive) {
      throw new Error(`the page can’t import ${JSON.stringify(named.specifier)} by its name. Bundle it into the mod`);
    }
    return module.name;
  }

  const entries = paths.map((path) => {
    try {
      return { name: basename(path), file: add(path) };
    } catch (error) {
      const { path: missing = path, code, message } = error as NodeJS.ErrnoException;
      return {
        name: basename(path),
        file: '',
        problem: code ? `${basename(missing)} can’t be read (${code})` : message,
      };
    }
  });
  const contents = JSON.stringify([entries, [...modules.values()]]);
  const version = createHash('sha256').update(contents).digest('hex').slice(0, 16);
  const mods = entries.map(({ file, ...entry }) => ({ ...entry, address: `${version}/${file}` }));
  const list = { version, areLive, mods };
  const files = new Map([...modules.values()].map(({ name, text }) => [`${version}/${name}`, text]));
  return { list, files: files.set(LIST_FILE, JSON.stringify(list)) };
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
