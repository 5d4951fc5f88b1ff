/** `?level=nine-courts&seed=7&autoplay=1`. A custom level goes after the `#`, which no server sees or limits. */
import { quote, refuse } from '../sim/level/mistakes.ts';
import { MAX_SEED } from '../sim/random.ts';
import { CUSTOM } from './open-level.ts';
import { TEXTS } from './texts.ts';

export interface Link {
  level: string | undefined;
  /** A custom level, packed. */
  file: string | undefined;
  seed: number | undefined;
  autoplay: boolean;
}

/** Throws `BadInput`. Keys that it doesn't know are left alone, since sites add their own to links. */
export function readLink({ search, hash }: { search: string; hash: string }): Link {
  const query = new URLSearchParams(search);
  const read = (key: string): string | undefined => query.get(key)?.trim() || undefined;
  const seed = read('seed');
  if (seed !== undefined && !(/^\d+$/.test(seed) && Number(seed) <= MAX_SEED)) {
    refuse('seed', TEXTS.badSeed(MAX_SEED, quote(seed)));
  }
  const file = new URLSearchParams(hash.slice(1)).get('file') ?? undefined;
  if (read('level') === CUSTOM && file === undefined) refuse('', TEXTS.linkDamaged);
  return {
    level: file === undefined ? read('level') : CUSTOM,
    file,
    seed: seed === undefined ? undefined : Number(seed),
    autoplay: ['1', 'true'].includes(read('autoplay') ?? ''),
  };
}
