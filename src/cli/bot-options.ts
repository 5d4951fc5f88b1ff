/** The options that name a bot, for `sim` and for the server. */
import { quote, refuse } from '../sim/index.ts';
import type { BotOptions } from './bot-process.ts';
import { checkReadable } from './files.ts';
import { MAX_TICKS, readWhole } from './options.ts';

export const BOT_OPTIONS = {
  bot: { type: 'string' },
  'bot-command': { type: 'string' },
  'bot-every': { type: 'string' },
  'bot-timeout': { type: 'string' },
} as const;

type Values = { [Key in keyof typeof BOT_OPTIONS]?: string };

/** A day, in seconds. */
const LONGEST_TIMEOUT = 86_400;

export async function readBot(values: Values): Promise<BotOptions | undefined> {
  const { bot: file, 'bot-every': every = '6', 'bot-timeout': timeout = '5' } = values;
  if (file !== undefined && 'bot-command' in values) refuse('--bot', 'can’t be used with --bot-command');
  const target = file ?? values['bot-command'];
  if (target === undefined) {
    const stray = ['bot-every', 'bot-timeout'].find((key) => key in values);
    return stray ? refuse(`--${stray}`, 'needs --bot or --bot-command') : undefined;
  }
  if (target.trim() === '') refuse(file === undefined ? '--bot-command' : '--bot', 'needs a value');
  if (!(Number(timeout) > 0 && Number(timeout) <= LONGEST_TIMEOUT)) {
    refuse('--bot-timeout', `expected a number above 0 and at most ${LONGEST_TIMEOUT}, but found ${quote(timeout)}`);
  }
  const python = process.platform === 'win32' ? 'python' : 'python3';
  if (file?.endsWith('.py')) refuse('--bot', `takes JavaScript. Use --bot-command ${quote(`${python} ${file}`)}`);
  if (file !== undefined) await checkReadable(file);
  return {
    target,
    isModule: file !== undefined,
    every: readWhole('--bot-every', every, 1, MAX_TICKS),
    timeout: Number(timeout),
  };
}
