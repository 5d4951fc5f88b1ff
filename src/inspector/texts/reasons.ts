/** A selector's verdicts in words. */
import type { Figures, Verdict } from '../../ai/index.ts';
import { inMetres, inMetresBeside, inSeconds, rounded } from './numbers.ts';
import { TEXTS, type Texts } from './texts.ts';

/** A code with no words of its own is shown as it is written. */
export const reasonText = (code: string): string =>
  Object.hasOwn(TEXTS.reasons, code)
    ? TEXTS.reasons[code as keyof Texts['reasons']]
    : String(code).replaceAll('-', ' ');

function figuresText(code: string, { seconds, metres, count = 0, limit }: Figures): string {
  const { phrases } = TEXTS;
  if (code === 'on-the-trail' || code === 'hunt-is-on') return phrases.givesUpIn(inSeconds(seconds ?? 0));
  if (seconds !== undefined) return inSeconds(seconds);
  if (metres === undefined) return limit === undefined ? `${count}` : phrases.outOf(count, limit);
  return limit === undefined ? inMetres(metres) : phrases.limited(inMetresBeside(metres, limit), rounded(limit));
}

/** Such as "too far, 12.0 m (limit 10)". A game can give its own words for the reason, and for its numbers. */
export const explain = ({ code, figures }: Verdict, reason = reasonText(code), numbers?: string): string =>
  figures ? reason + TEXTS.phrases.comma + (numbers ?? figuresText(code, figures)) : reason;
