/** Command-line options, with mistakes reported as those in files are. */
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { MAX_SEED, notOneOf, quote, refuse } from '../sim/index.ts';

type Options = NonNullable<ParseArgsConfig['options']>;
type Parsed<Known extends Options> = ReturnType<typeof parseArgs<{ options: Known; allowPositionals: true }>>;

/** The most that an option in ticks may be. */
export const MAX_TICKS = 1_000_000_000;

export function readOptions<Known extends Options>(args: string[], options: Known): Parsed<Known> {
  const parsed = parseArgs({ args, options, allowPositionals: true, strict: false, tokens: true });
  const names = Object.keys(options).map((name) => `--${name}`);
  for (const token of parsed.tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value } = token;
    if (!Object.hasOwn(options, name)) refuse('', notOneOf(rawName, 'an option of this command', names));
    const wantsValue = options[name]?.type === 'string';
    if (wantsValue && (value === undefined || value.startsWith('--'))) refuse(rawName, 'needs a value');
    if (!wantsValue && value !== undefined) refuse(rawName, 'takes no value');
  }
  return parsed as Parsed<Known>;
}

export const readSeed = (text = '1'): number => readWhole('--seed', text, 0, MAX_SEED);

export function readWhole(option: string, text: string, min: number, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  return refuse(option, `expected a whole number from ${min} to ${max}, but found ${quote(text)}`);
}
