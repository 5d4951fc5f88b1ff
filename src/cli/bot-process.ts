/** One run's bot. It has a process of its own, so that nothing it does can reach the game or another run. */
import { spawn } from 'node:child_process';
import type { Readable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { BotFailure, type AskedBot } from '../replay/headless-run.ts';
import { BadInput, describe, quote, readAnswer, type Decision } from '../sim/index.ts';
import { groupOf, IS_WINDOWS, stopOnInterrupt } from './children.ts';
import { jsonLine } from './output.ts';

export interface BotOptions {
  /** A module's path, or else a shell command. */
  target: string;
  isModule: boolean;
  /** In ticks. */
  every: number;
  /** For one answer, in seconds. */
  timeout: number;
}

/** In characters. */
const LONGEST_LINE = 1_000_000;
/** How long a bot has to end by itself, in milliseconds. */
const TIME_TO_END = 500;

const PRINT_ADVICE = 'Print anything else to standard error. In Python: print(…, file=sys.stderr)';
const JSON_ADVICE = 'An answer is one line, with no NaN. In Python: print(json.dumps(answer), flush=True)';

/** How the failure of a bot that is too slow begins. */
export const NO_ANSWER = 'gave no answer';

/** `start` is the first message. */
export function startBot({ target, isModule, timeout }: BotOptions, start: object): AskedBot {
  const startedAt = Date.now();
  // A detached child leads a process group, which can be ended as a whole.
  const detached = !IS_WINDOWS;
  const child = isModule
    ? spawn(process.execPath, [process.argv[1]!, '--as-bot', target], { detached, stdio: ['pipe', 2, 2, 'pipe'] })
    : spawn(target, { detached, shell: true, stdio: ['pipe', 'pipe', 2] });
  const [input, output] = [child.stdin!, child.stdio[isModule ? 3 : 1] as Readable];

  let unread = '';
  let ending: string | undefined;
  let isHealthy = true;
  let wake = (): void => {};

  const signalGroup = groupOf(child, startedAt);
  const kill = (): void => signalGroup('SIGKILL');
  const closed = new Promise<void>((resolve) => {
    const end = (how: string): void => {
      ending ??= how;
      wake();
      resolve();
    };
    child.on('error', (error) => end(`could not be started: ${error.message}`));
    child.on('close', (status, signal) => end(signal ? `was ended by ${signal}` : exitOf(status, target)));
  });
  // What a shell leaves running would keep the pipe open.
  // On Windows it takes a while to find, so it is looked for only if it does.
  child.on('exit', IS_WINDOWS ? () => setTimeout(() => ending ?? kill(), 100).unref() : kill);
  process.on('exit', kill);
  const forget = stopOnInterrupt(() => stop(false));

  // A broken pipe means that the bot has gone or doesn't read, and both are reported when it fails to answer.
  input.on('error', () => {});
  output.on('error', () => {});
  output.setEncoding('utf8').on('data', (text: string) => {
    if (unread.length <= LONGEST_LINE) unread += text;
    wake();
  });
  const firstLine = jsonLine(start);
  input.write(firstLine);

  function silence(): string {
    const late = `${NO_ANSWER} within ${timeout} s`;
    if (isModule) return late;
    const advice = 'It must read each line, end each answer with a newline, and flush its output';
    return `${late}. ${advice}. In Python: print(json.dumps(answer), flush=True)`;
  }

  async function nextLine(seconds: number): Promise<string> {
    let isLate = false;
    // If this process was the one held up, the answer is already in the pipe, and is read before an immediate runs.
    const timer = setTimeout(() => setImmediate(() => ((isLate = true), wake())), seconds * 1000);
    try {
      for (;;) {
        const end = unread.indexOf('\n');
        if (end >= 0) {
          const line = unread.slice(0, end).trim();
          unread = unread.slice(end + 1);
          return line;
        }
        if (unread.length > LONGEST_LINE) throw new BotFailure(`wrote a line of over ${LONGEST_LINE} characters`);
        if (ending) throw new BotFailure(ending);
        if (isLate) throw new BotFailure(silence());
        await new Promise<void>((resolve) => (wake = resolve));
      }
    } finally {
      clearTimeout(timer);
    }
  }

  let isFirst = true;
  async function ask(observation: object): Promise<Decision> {
    isHealthy = false;
    // The time that Node takes to start is not the module's.
    if (isFirst && isModule) await nextLine(60);
    if (!isFirst && !isModule && unread.includes('\n')) throw notAskedFor(unread);
    if (input.writableLength > firstLine.length + LONGEST_LINE)
      throw new BotFailure('does not read its standard input');
    isFirst = false;
    input.write(jsonLine(observation));
    const line = await nextLine(timeout);
    if (isModule && line.startsWith('!')) throw new BotFailure(JSON.parse(line.slice(1)) as string);
    const decision = readLine(line, isModule);
    isHealthy = true;
    return decision;
  }

  /** The end of its input tells a bot that the run is over. SIGTERM lets a container's client stop the container. */
  async function stop(mayFinish: boolean): Promise<void> {
    const wait = (): Promise<void> => Promise.race([closed, delay(TIME_TO_END, undefined, { ref: false })]);
    input.end();
    if (mayFinish) await wait();
    if (!ending) {
      signalGroup('SIGTERM');
      await wait();
    }
    if (!ending) kill();
    input.destroy();
    output.destroy();
    await closed;
    process.off('exit', kill);
    forget();
  }

  /** A bot that answers "start" is one answer behind for the whole run, and that may show only now. */
  async function finish(): Promise<void> {
    await stop(true);
    if (!isModule && isAnswer(firstLineOf(unread))) throw notAskedFor(unread);
  }

  return { ask, finish, stop: () => stop(isHealthy) };
}

/** A shell gives 127 for a program that it can't find. Windows gives 9009 for a Python that is not installed. */
function exitOf(status: number | null, command: string): string {
  const [, python, three] = /^\s*(python(3)?)\s/.exec(command) ?? [];
  const isMissing = python && (status === 127 || status === 9009);
  return `exited with status ${status}${isMissing ? `. Try ${three ? 'python' : 'python3'} in place of ${python}` : ''}`;
}

const firstLineOf = (text: string): string => text.split('\n', 1)[0]!.trim();

function isAnswer(line: string): boolean {
  try {
    return !!readLine(line);
  } catch {
    return false;
  }
}

function notAskedFor(unread: string): BotFailure {
  const line = quote(firstLineOf(unread));
  const advice = 'Read each observation, answer it with one line, and don’t answer "start"';
  return new BotFailure(`wrote a line that was not asked for: ${line}. ${advice}. ${PRINT_ADVICE}`);
}

function readLine(line: string, isModule = false): Decision {
  try {
    return readAnswer(JSON.parse(line));
  } catch (error) {
    const advice = line.startsWith('{') ? JSON_ADVICE : PRINT_ADVICE;
    if (error instanceof SyntaxError) throw new BotFailure(`wrote ${quote(line)}, which is not JSON. ${advice}`);
    if (!(error instanceof BadInput)) throw error;
    // A number or a list that is printed while debugging is JSON too.
    const ending = isModule || line.startsWith('{') ? '' : `. ${PRINT_ADVICE}`;
    throw new BotFailure(`gave a bad answer: ${error.mistakes.slice(0, 3).map(describe).join('; ')}${ending}`);
  }
}
