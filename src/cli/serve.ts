import { once } from 'node:events';
import { createReadStream, existsSync, realpathSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import sirv from 'sirv';
import { quote, refuse } from '../sim/index.ts';
import { BOT_OPTIONS, readBot } from './bot-options.ts';
import type { BotOptions } from './bot-process.ts';
import { isLevelId, MOD_OPTION, openLevel, openMods } from './files.ts';
import { hasOwnHost, LIVE_FOLDER, serveMods, withModsTag, withTag } from './mod-files.ts';
import { readOptions, readWhole } from './options.ts';
import { print } from './output.ts';
import { BOT_FOLDER, serveBot } from './serve-bot.ts';

/** From the built command in `dist-cli` to the built site beside it. */
const SITE = '../../dist';

export function builtSite(): string {
  const site = join(realpathSync(process.argv[1]!), SITE);
  return existsSync(site) ? site : refuse(site, 'the built site is missing. Make it with npm run build');
}

/** From the site's root. Every address below it gives the one level file that was named. */
const LEVEL_FOLDER = 'level/';

/** `fangfall`: serves the built site, the named level and mods, a bot’s answers, and nothing else, to this machine alone. */
export async function serve(args: string[]): Promise<void> {
  const { values, positionals } = readOptions(args, { port: { type: 'string' }, ...MOD_OPTION, ...BOT_OPTIONS });
  const [level, extra] = positionals;
  if (extra !== undefined) refuse('', `${quote(extra)} is not expected here. Try fangfall --help`);
  const port = readWhole('--port', values.port ?? '7470', 0, 65_535);
  const bot = await readBot(values);

  const site = builtSite();

  // So that a mistake in a mod or the level is found before the browser is opened.
  const catalog = await openMods(values.mod);
  if (level !== undefined) await openLevel(level, catalog);
  const [id, file] = level !== undefined && isLevelId(level) ? [level] : [undefined, level];

  // With `dev`, each request looks at the disk, so the site may be rebuilt while it is served.
  const sendFile = sirv(site, { dev: true, etag: true });
  const answer = values.mod || bot || file ? withUserFiles(sendFile, site, values.mod, bot, file) : sendFile;
  const server = createServer((request, response) => {
    // The game never asks for part of a file, and sirv throws on a range that ends before it starts.
    delete request.headers.range;
    // A rebuild may delete a file after it is found and before it is read.
    response.on('pipe', (file) => file.on('error', () => response.destroy()));
    // These pages name their files from within their folders.
    if (/^\/(playground|bots)$/.test(request.url!)) response.writeHead(301, { Location: `${request.url}/` }).end();
    else answer(request, response);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    const trouble = code === 'EADDRINUSE' ? 'is already in use' : `can’t be opened (${code})`;
    refuse('--port', `port ${port} ${trouble}. Choose another, or --port 0 for any free one`);
  });
  await print(
    `Fangfall is at http://localhost:${(server.address() as AddressInfo).port}/${id ? `?level=${id}` : ''}\n`,
  );
}

function withUserFiles(
  sendFile: RequestListener,
  site: string,
  mods?: string[],
  bot?: BotOptions,
  level?: string,
): RequestListener {
  const sendMod = serveMods(mods ?? []);
  const askBot = bot && serveBot(bot);
  function withTags(page: string): string {
    if (bot) page = withTag(page, 'bot', BOT_FOLDER);
    if (level) page = withTag(page, 'level', LEVEL_FOLDER + encodeURIComponent(basename(level)));
    return mods ? withModsTag(page, LIVE_FOLDER) : page;
  }
  return (request, response) => {
    const [path = ''] = (request.url ?? '').split('?');
    const refuseWith = (status: number): void => void response.writeHead(status).end();
    if (!hasOwnHost(request)) return refuseWith(403);
    // A service worker from an earlier visit would otherwise update itself, and store the page that asks for this code.
    if (path === '/service-worker.js') return refuseWith(404);
    if (askBot && path.startsWith(`/${BOT_FOLDER}`)) return askBot(request, response);
    if (level && path.startsWith(`/${LEVEL_FOLDER}`)) return sendLevel(level, request, response);
    if (path !== '/' && path !== '/index.html') return sendMod(request, response, () => sendFile(request, response));
    const headers = { 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-store' };
    readFile(join(site, 'index.html'), 'utf8').then(
      (page) => response.writeHead(200, headers).end(withTags(page)),
      () => refuseWith(404),
    );
  };
}

function sendLevel(path: string, { method }: IncomingMessage, response: ServerResponse): void {
  stat(path).then(
    ({ mtimeMs, size }) => {
      response.writeHead(200, {
        'Content-Type': 'application/json',
        'Cache-Control': 'no-store',
        'Cross-Origin-Resource-Policy': 'same-origin',
        ETag: `"${mtimeMs}-${size}"`,
      });
      if (method === 'HEAD') response.end();
      else createReadStream(path).pipe(response);
    },
    () => response.writeHead(404).end(),
  );
}
