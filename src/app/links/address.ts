/** Opens what the page's address asks for, and then keeps the address such that a reload comes back to the same place. */
import { effect } from '@preact/signals';
import * as v from 'valibot';
import { writeCastleId } from '../../generate/castle-id.ts';
import type { GameApp } from '../game.ts';
import { readLink, type Address } from './link.ts';
import { CUSTOM } from '../levels/open-level.ts';
import type { Run } from '../run/run.ts';

/** The editor has no link, since its draft is in this browser alone. So the history entry holds where the user was. */
const labPlaceSchema = v.object({ to: v.picklist(['draft', 'lessons']), lesson: v.optional(v.string()) });

const HOME: Address = { search: '', hash: '' };

export async function followAddress(game: GameApp): Promise<void> {
  addEventListener('hashchange', () => void game.start(location));
  const labPlace: unknown = history.state;
  const served = document.querySelector<HTMLMetaElement>('meta[name=fangfall-level]')?.content;
  let isServed = (_run: Run | null): boolean => false;
  if (v.is(labPlaceSchema, labPlace)) game.lab.value = labPlace;
  else if (served && !location.search && !location.hash) {
    isServed = await (await import('../live/served-level.ts')).playServedLevel(game, served);
  } else await game.start(location);

  effect(() => {
    // A link that could not be opened stays in the address bar, to be corrected or reloaded.
    if (game.failure.value || game.phase.value === 'loading') return undefined;
    const place = game.labPlace.value;
    let isCurrent = true;
    // The bare address opens the latest version of a served file.
    void (isServed(game.run.value) ? Promise.resolve(HOME) : addressOf(game)).then(({ search, hash }) =>
      // One change of screen is several changes of state. Only the last is written.
      setTimeout(() => isCurrent && history.replaceState(place, '', location.pathname + search + hash)),
    );
    return () => void (isCurrent = false);
  });
}

/** A link's seed, tuning and other keys stay for as long as its level is played. */
export async function addressOf({ run, link, phase, labPlace, climb, dialog }: GameApp): Promise<Address> {
  const [current, from, place] = [run.value, link.value, labPlace.value];
  if (place?.lesson) return { ...HOME, search: `?${new URLSearchParams({ lesson: place.lesson }).toString()}` };
  if (place || !current || phase.value === 'lab') return HOME;
  const isOverTitle = phase.value === 'title' && (dialog.value === 'climb' || dialog.value === 'daily');
  const mode = isOverTitle ? dialog.value : climb.value?.mode;
  if (mode) return { ...HOME, search: `?${mode}=1` };
  const asked = from && readLink(from);
  const startsPlaying = asked && (asked.level !== undefined || asked.autoplay);
  if (phase.value === 'title') return from && !startsPlaying && !asked?.climb ? from : HOME;
  // A castle's id is replaced by the castle itself, since a later version may build another from the same seed.
  if (from && startsPlaying && (current.id !== CUSTOM || asked.file !== undefined)) return from;

  const query = new URLSearchParams(from?.search);
  if (asked?.climb) query.delete(asked.climb);
  query.set('level', current.id);
  if (current.castle) {
    query.set('seed', String(current.seed));
    query.set('from', writeCastleId(current.castle));
  }
  const search = `?${query.toString().replaceAll('%3A', ':')}`;
  if (current.id !== CUSTOM) return { search, hash: '' };
  try {
    const { packLevel } = await import('./packed-level.ts');
    return { search, hash: `#file=${await packLevel(current.source)}` };
  } catch {
    // Too large for a link, or offline. The file is still on the user's disk.
    return HOME;
  }
}
