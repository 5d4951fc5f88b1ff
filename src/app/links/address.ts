/** Opens what the page's address asks for, and then keeps the address such that a reload comes back to the same place. */
import { effect } from '@preact/signals';
import * as v from 'valibot';
import type { GameApp } from '../game.ts';
import type { Run } from '../run/run.ts';
import { withoutKeys, writeLink, type Place } from './link.ts';

/** The history entry holds what has no link: where the user was in the lab, or the replay that was open. */
const entrySchema = v.union([
  v.object({ to: v.picklist(['draft', 'lessons']), lesson: v.optional(v.string()) }),
  v.object({ name: v.string(), text: v.string() }),
]);

/** Characters. Firefox refuses a history entry of twice this. A larger replay is not kept, so a reload shows the title. */
const MAX_KEPT_FILE = 4_000_000;

/** Milliseconds. Safari refuses more than 100 changes of address in 30 s, and a slider makes more. */
const WRITE_GAP = 320;

export async function followAddress(game: GameApp): Promise<void> {
  addEventListener('hashchange', () => void game.start(location));
  // The bot editor shows a replay in a frame of its own. A page of another site has no `frameElement` here.
  const entry: unknown = history.state ?? (frameElement && Reflect.get(frameElement, 'fangfallFile'));
  const served = document.querySelector<HTMLMetaElement>('meta[name=fangfall-level]')?.content;
  let isServed = (_run: Run | null): boolean => false;
  if (v.is(entrySchema, entry) && 'to' in entry) game.lab.value = entry;
  else if (v.is(entrySchema, entry) && 'text' in entry) await game.playFile(new File([entry.text], entry.name));
  else if (served && !withoutKeys(location.search, 'set', 'goals') && !location.hash) {
    isServed = await (await import('../live/served-level.ts')).playServedLevel(game, served);
  } else await game.start(location);

  let writtenAt = -Infinity;
  effect(() => {
    // A link that could not be opened stays in the address bar, to be corrected or reloaded.
    if (game.failure.value || game.phase.value === 'loading') return undefined;
    const [shown, labPlace] = [placeOf(game), game.labPlace.value];
    // An address without a level opens the latest version of a served file.
    const place = isServed(game.run.value) && !labPlace ? { search: withoutKeys(shown.search, 'level') } : shown;
    let isCurrent = true;
    async function write(): Promise<void> {
      // A level may be too large for a link. Its file is still on the user's disk.
      const link = isCurrent ? await writeLink(place).catch(() => '') : '';
      if (!isCurrent) return;
      const file = place.file && place.file.text.length <= MAX_KEPT_FILE ? place.file : null;
      history.replaceState(labPlace ?? file, '', location.pathname + link);
      writtenAt = performance.now();
    }
    // One change of screen is several changes of state. Only the last is written.
    setTimeout(() => void write(), Math.max(0, writtenAt + WRITE_GAP - performance.now()));
    return () => void (isCurrent = false);
  });
}

export function placeOf({ run, linkKeys, phase, labPlace, dialog }: GameApp): Place {
  const [current, lesson] = [run.value, labPlace.value?.lesson];
  if (lesson) return { search: `?${new URLSearchParams({ lesson }).toString()}` };
  if (labPlace.value || !current || phase.value === 'lab') return { search: '' };
  if (phase.value === 'title')
    return { search: dialog.value === 'climb' || dialog.value === 'daily' ? `?${dialog.value}=1` : linkKeys.value };
  return current.mode.place?.(current) ?? { search: '' };
}
