/** What is wrong with a file, each with its place and cause. */
import { closest, distance } from 'fastest-levenshtein';

export interface Mistake {
  /** Such as `actors[2].kind` or `line 4, column 9`; empty for the file as a whole. */
  place: string;
  cause: string;
}

/** Thrown by every reader of files, links and options. Anything else that is thrown is a fault of ours. */
export class BadInput extends Error {
  override readonly name = 'BadInput';
  readonly mistakes: readonly Mistake[];

  constructor(mistakes: readonly Mistake[]) {
    const listed = mistakes.slice(0, MOST_LISTED);
    if (mistakes.length > MOST_LISTED) listed.push({ place: '', cause: 'there are more mistakes than these' });
    super(listed.map(describe).join('\n'));
    this.mistakes = listed;
  }
}

const MOST_LISTED = 1000;
const LONGEST_QUOTE = 60;

export const describe = ({ place, cause }: Mistake): string => (place ? `${place}: ${cause}` : cause);

export function refuse(place: string, cause: string): never {
  throw new BadInput([{ place, cause }]);
}

/** A file can hold millions of mistakes, and wording them all would take many seconds. */
export function refuseIfTooMany(mistakes: readonly Mistake[]): void {
  if (mistakes.length > MOST_LISTED) throw new BadInput(mistakes);
}

/** Spells out control and direction characters, so that a user's text can't steer a terminal or reorder a line. */
export const escapeControls = (text: string): string =>
  text.replace(
    /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** A user's value, short and safe to show. */
export function quote(value: unknown): string {
  const text =
    typeof value === 'function'
      ? 'a function'
      : typeof value === 'string' || typeof value === 'object'
        ? startOfJson(value)
        : `${value as number}`;
  return escapeControls(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

/** It stops going deeper once there is enough to quote, since a value may be nested without end. */
function startOfJson(value: unknown): string {
  let count = 0;
  return JSON.stringify(value, (_key, part: unknown) => (count++ > LONGEST_QUOTE ? null : part));
}

/** `"solider" is not a kind. Did you mean "soldier"?` With nothing near, it lists the choices. */
export function notOneOf(given: string, noun: string, choices: readonly string[]): string {
  const opening = `${quote(given)} is not ${noun}.`;
  if (choices.length === 0) return opening;
  const typed = given.slice(0, LONGEST_QUOTE);
  const nearest = closest(typed, choices.slice(0, 100));
  if (distance(typed.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, nearest.length / 3)) {
    return `${opening} Did you mean ${quote(nearest)}?`;
  }
  return `${opening} Choose from ${choices.slice(0, 24).map(quote).join(', ')}${choices.length > 24 ? ' …' : '.'}`;
}

/** The place of `key` within `place`. */
export function within(place: string, key: string | number): string {
  if (typeof key === 'number') return `${place}[${key}]`;
  if (!/^[\w$-]{1,60}$/.test(key)) return `${place}[${quote(key)}]`;
  return place ? `${place}.${key}` : key;
}
