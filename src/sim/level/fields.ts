/** The building blocks of every file format. Each schema's message says what it expects, such as "a list". */
import * as v from 'valibot';
import type { Triple } from '../../ai/low-level.ts';

export const text = v.string('text in double quotes');
export const flag = v.boolean('true or false');

export function amount(min: number, max: number): v.GenericSchema<number> {
  const expected = max === Number.MAX_SAFE_INTEGER ? `a number, ${min} or more` : `a number from ${min} to ${max}`;
  return v.pipe(v.number(expected), v.minValue(min, expected), v.maxValue(max, expected));
}

export function whole(min: number, max: number): v.GenericSchema<number> {
  const expected =
    max === Number.MAX_SAFE_INTEGER ? `a whole number, ${min} or more` : `a whole number from ${min} to ${max}`;
  return v.pipe(v.number(expected), v.integer(expected), v.minValue(min, expected), v.maxValue(max, expected));
}

/** One of a few fixed words, in any letter case. `noun` says what they are, such as "a kind". */
export const word = <const Word extends string>(words: readonly Word[], noun: string): v.GenericSchema<string, Word> =>
  v.pipe(v.string(noun), v.trim(), v.toLowerCase(), v.picklist(words, noun));

export const list = <Entry>(entry: v.GenericSchema<unknown, Entry>): v.GenericSchema<unknown, Entry[]> =>
  v.array(entry, 'a list');

const CELL = 'a cell of three whole numbers, such as [2, 1, 3]';
const coordinate = v.pipe(v.number(CELL), v.integer(CELL));
export const cell: v.GenericSchema<unknown, Triple> = v.strictTuple([coordinate, coordinate, coordinate], CELL);

/** An object with these keys and no others. */
export const record = <const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, string> => v.strictObject(entries, 'an object in { }');
