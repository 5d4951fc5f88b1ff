/** Numbers as X-ray writes them. Those that keep changing have a fixed number of decimals, so that a line doesn't change its length. */
import { translated } from '../../i18n/language.ts';
import { CHINESE_UNITS } from './numbers.zh.ts';

const UNITS = translated({ seconds: 's', metres: 'm' }, { zh: CHINESE_UNITS });

/** A time that has not run out is never shown as 0. */
export const inSeconds = (seconds: number): string =>
  `${(seconds > 0 ? Math.max(0.1, seconds) : 0).toFixed(1)} ${UNITS.seconds}`;

export const inMetres = (metres: number, decimals = 1): string => `${metres.toFixed(decimals)} ${UNITS.metres}`;

/** A distance that is shown beside `rounded(limit)`. Rounding never moves it onto the limit, or across it. */
export function inMetresBeside(metres: number, limit: number): string {
  const side = Math.sign(metres - limit);
  const decimals = [1, 2].find((count) => Math.sign(Number(metres.toFixed(count)) - rounded(limit)) === side);
  return decimals ? inMetres(metres, decimals) : inMetres(Math.max(0, rounded(limit) + side * 0.01), 2);
}

export const rounded = (value: number): number => Math.round(value * 100) / 100;

/** Only all is 100%, and only none is 0%. */
export const percent = (share: number): string => `${share > 0 ? Math.max(1, Math.floor(share * 100)) : 0}%`;

const MAX_CHARACTERS = 200;

/** Any value, in a line. It looks only `depth` objects deep, so a mesh or a cycle does no harm. */
export function written(value: unknown, depth = 2): string {
  if (typeof value === 'number') return String(rounded(value));
  if (typeof value === 'function') return 'function';
  if (typeof value !== 'object' || value === null) return String(value).slice(0, MAX_CHARACTERS);
  if (depth === 0) return '…';
  const list =
    Array.isArray(value) || value instanceof Set || value instanceof Map
      ? [...(value as Iterable<unknown>)]
      : undefined;
  const parts = (list ?? Object.keys(value))
    .slice(0, 20)
    .map((each) =>
      list ? written(each, depth - 1) : `${String(each)}: ${written(Reflect.get(value, String(each)), depth - 1)}`,
    );
  const text = list ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`;
  return text.length > MAX_CHARACTERS ? `${text.slice(0, MAX_CHARACTERS)}…` : text;
}
