/** Lets the page ask a bot for answers. The bot runs here, as it does for `sim`, and none of its code is served. */
import { statSync } from 'node:fs';
import type { IncomingMessage, RequestListener } from 'node:http';
import { basename } from 'node:path';
import { json } from 'node:stream/consumers';
import type { BotInfo, BotQuestion, BotReply } from '../app/live/bot.ts';
import { BotFailure, type AskedBot } from '../replay/headless-run.ts';
import { startBot, type BotOptions } from './bot-process.ts';
import { readModFiles } from './mod-files.ts';

/** From the site's root. It holds `BotInfo`, and each run has an address below it. */
export const BOT_FOLDER = 'bot/';

/** Each tab has a process. A tab that crashes never ends its own, so the oldest makes way. */
const MAX_RUNS = 8;

/** Answers all that is under `BOT_FOLDER`. */
export function serveBot(options: BotOptions): RequestListener {
  const name = options.isModule ? basename(options.target) : options.target;
  const runs = new Map<string, AskedBot>();

  function stop(run: string): void {
    void runs.get(run)?.stop();
    runs.delete(run);
  }

  async function ask(run: string, { start, observation }: BotQuestion): Promise<BotReply> {
    if (start) {
      stop(run);
      if (runs.size >= MAX_RUNS) stop([...runs.keys()][0]!);
      runs.set(run, startBot(options, start));
    }
    try {
      return (await runs.get(run)?.ask(observation)) ?? { failure: 'was no longer running' };
    } catch (error) {
      stop(run);
      if (error instanceof BotFailure) return { failure: error.message };
      throw error;
    }
  }

  async function answer(request: IncomingMessage): Promise<BotInfo | BotReply | number> {
    const { url = '', method, headers } = request;
    const run = url.slice(BOT_FOLDER.length + 1);
    if (method === 'GET') return run === '' ? { name, every: options.every, version: versionOf(options) } : 404;
    // Any site can make a browser send a request here, but only the game may start the bot.
    if (headers.origin !== `http://${headers.host}`) return 403;
    if (method === 'POST') return ask(run, (await json(request)) as BotQuestion);
    stop(run);
    return 204;
  }

  return (request, response) =>
    void answer(request)
      .catch(() => 400)
      .then((reply) => {
        if (typeof reply === 'number') return response.writeHead(reply).end();
        const headers = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' };
        return response.writeHead(200, headers).end(JSON.stringify(reply));
      });
}

/** Changes when a module or a file that it imports is saved, or a program that a command names. */
function versionOf({ target, isModule }: BotOptions): string {
  if (isModule) return readModFiles([target], true).list.version;
  // The bot's own output is left out, or writing it would start the run again and again.
  const words = target.replace(/>+\s*\S+/g, '').match(/"[^"]*"|'[^']*'|\S+/g) ?? [];
  const paths = words.map((word) => word.replace(/^["']|["']$/g, ''));
  return paths.flatMap((path) => (/\.(log|txt|out|csv|jsonl?)$/i.test(path) ? [] : savedAt(path))).join();
}

function savedAt(path: string): number {
  try {
    const stats = statSync(path);
    return stats.isFile() ? stats.mtimeMs : 0;
  } catch {
    return 0;
  }
}
