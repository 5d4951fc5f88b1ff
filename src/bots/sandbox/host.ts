/**
 * The worker that holds one bot for one run, inside the sandbox. It is built into a single script, with the libraries
 * that a bot may import. The bot can reach all that is here, so the runner trusts nothing that comes out.
 */
import * as ai from '../../ai/index.ts';
import * as lowLevel from '../../ai/low-level.ts';
import * as game from '../../library.ts';
import { BOT_FILE, MOST_PRINTED, type FromBot, type Program } from './messages.ts';

const LIBRARIES: Record<string, object> = { fangfall: game, 'fangfall/ai': ai, 'fangfall/ai/low-level': lowLevel };

type Callback = (message: unknown) => unknown;

const addressOf = (code: string): string => `data:text/javascript,${encodeURIComponent(code)}`;

/** With no network, each import becomes a `data:` address. Lines keep their numbers. */
function link({ code, imports, files }: Program): string {
  Object.assign(globalThis, { fangfallLibraries: LIBRARIES });
  const sourceOf = (name: string): string =>
    files[name] ??
    `export const { ${Object.keys(LIBRARIES[name] ?? {}).join()} } = fangfallLibraries[${JSON.stringify(name)}];`;
  const linked = imports.reduceRight((text, { name, from, to }) => {
    const address = addressOf(`${sourceOf(name)}\n//# sourceURL=${name}`);
    return text.slice(0, from) + JSON.stringify(address) + text.slice(to);
  }, code);
  return addressOf(`${linked}\n//# sourceURL=${BOT_FILE}`);
}

function lineOf(error: unknown): number | undefined {
  if (!(error instanceof Error)) return undefined;
  let line = Number(new RegExp(`${BOT_FILE}:(\\d+)`).exec(error.stack ?? '')?.[1]);
  if (!line && error instanceof SyntaxError) {
    // A syntax error has no stack. The browser tells its line only to the listeners of `error`.
    addEventListener('error', ({ lineno }) => (line = lineno), { once: true });
    reportError(error);
  }
  return line || undefined;
}

function show(value: unknown): string {
  try {
    const unpacked = (_key: string, part: unknown): unknown =>
      part instanceof Map || part instanceof Set ? [...part] : part;
    if (typeof value !== 'object' || value instanceof Error)
      return (value as Error | undefined)?.toString() ?? 'undefined';
    return JSON.stringify(value, unpacked);
  } catch {
    return Object.prototype.toString.call(value);
  }
}

function serve(program: Program, port: MessagePort): void {
  const send = (message: FromBot): void => port.postMessage(message);
  let hasFailed = false;
  function crash(error: unknown): void {
    if (hasFailed) return;
    hasFailed = true;
    // The browser names a module that lacks an export by its whole address.
    const threw = show(error).replace(
      /'?data:\S+/g,
      (address) => /sourceURL%3D([\w%.-]+)/.exec(address)?.[1]?.replaceAll('%2F', '/') ?? '',
    );
    send({ threw, line: lineOf(error) });
  }
  addEventListener('error', (event) => {
    event.preventDefault();
    crash(event.error);
  });
  addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    crash(event.reason);
  });

  let printed = 0;
  for (const method of ['log', 'info', 'debug', 'warn', 'error', 'table', 'dir'] as const) {
    console[method] = (...values: unknown[]) =>
      printed++ <= MOST_PRINTED && send({ printed: values.map(show).join(' ') });
  }

  let decide: Callback | undefined;
  async function handle(message: unknown): Promise<void> {
    if (decide) {
      const answer = JSON.stringify(await decide(message)) as string | undefined;
      return send(answer === undefined ? { mistake: 'noAnswer' } : { answer });
    }
    const module = (await import(/* @vite-ignore */ link(program))) as { default?: unknown };
    const made = typeof module.default === 'function' && (await (module.default as Callback)(message));
    if (typeof made === 'function') decide = made as Callback;
    else send({ mistake: 'wrongForm' });
  }

  let handled = Promise.resolve();
  port.onmessage = ({ data }: MessageEvent<string>) => {
    handled = handled.then(() => handle(JSON.parse(data))).catch(crash);
  };
  send({ ready: true });
}

// What a bot posted here would be handled on the page's own thread, and enough of it would freeze the page.
Reflect.deleteProperty(globalThis, 'postMessage');
addEventListener('message', ({ data, ports }: MessageEvent<Program>) => serve(data, ports[0]!), { once: true });
