/** `?level=nine-courts&seed=7&autoplay=1` */
import { quote, refuse } from '../sim/level/mistakes.ts';
import { MAX_SEED } from '../sim/random.ts';

export interface Link {
  level: string | undefined;
  seed: number | undefined;
  autoplay: boolean;
}

/** Throws `BadInput`. Keys that it doesn't know are left alone, since sites add their own to links. */
export function readLink(search: string): Link {
  const query = new URLSearchParams(search);
  const read = (key: string): string | undefined => query.get(key)?.trim() || undefined;
  const seed = read('seed');
  if (seed !== undefined && !(/^\d+$/.test(seed) && Number(seed) <= MAX_SEED)) {
    refuse('seed', `expected a whole number from 0 to ${MAX_SEED}, but found ${quote(seed)}`);
  }
  return {
    level: read('level'),
    seed: seed === undefined ? undefined : Number(seed),
    autoplay: ['1', 'true'].includes(read('autoplay') ?? ''),
  };
}
