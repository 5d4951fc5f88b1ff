/** Loads the site's mods into the page, and again whenever the server says that one was saved. */
import { catalogWith, ModError } from '../../sim/index.ts';
import { catalog } from '../levels/catalog.ts';
import type { GameApp } from '../game.ts';
import { CUSTOM, openBuiltIn, openCustom, type OpenLevel } from '../levels/open-level.ts';
import { poll } from './poll.ts';

/** What cli/mod-files.ts tells the page. */
export interface ModList {
  /** Changes when any of the files does. */
  version: string;
  /** Whether they come from the user's disk, and so may be saved at any time. */
  areLive: boolean;
  /** `address` is relative to the list's. `problem` says why the mod's files could not be read. */
  mods: { name: string; address: string; problem?: string }[];
}

export interface Mods {
  readonly areLive: boolean;
  /** Call this once the page has opened its address. It shows any fault so far, and takes each save from then on. */
  watch(): void;
}

export async function loadMods(game: GameApp, listAddress: string): Promise<Mods> {
  const listUrl = new URL(listAddress, location.href);
  const asked = { search: location.search, hash: location.hash };
  let list = await fetchList(listUrl);
  let loadFault = await importMods(list, listUrl);
  let hasLoaded = !loadFault;

  // A mod's code also runs while the page draws, and while it answers a click.
  function show(error: unknown): void {
    if (error instanceof ModError) game.fail(error);
  }
  addEventListener('error', ({ error }) => show(error));
  addEventListener('unhandledrejection', ({ reason }) => show(reason));

  async function takeSave(latest: ModList): Promise<void> {
    if (latest.version === list.version) return;
    list = latest;
    game.failure.value = null;
    loadFault = await importMods(list, listUrl);
    if (loadFault) return game.fail(loadFault);
    const missedItsLink = !hasLoaded && game.phase.value === 'title';
    hasLoaded = true;
    const run = game.run.value;
    if (missedItsLink) await game.start(asked);
    // The lab follows the catalog by itself.
    else if (run && !game.labPlace.value) await game.reload(reopen(run));
  }

  return {
    areLive: list.areLive,
    watch() {
      if (loadFault) game.fail(loadFault);
      if (list.areLive) void poll(() => fetchList(listUrl), takeSave);
    },
  };
}

const fetchList = async (url: URL): Promise<ModList> => (await fetch(url)).json() as Promise<ModList>;

/** Returns what went wrong, if anything did. The page then keeps the kinds that it had. */
async function importMods({ mods }: ModList, listUrl: URL): Promise<unknown> {
  const loaded: [name: string, mod: unknown, address: string][] = [];
  for (const { name, address, problem } of mods) {
    if (problem) return new ModError(name, problem);
    try {
      const module: { default?: unknown } = await import(/* @vite-ignore */ new URL(address, listUrl).href);
      loaded.push([name, module.default, address]);
    } catch (error) {
      if (error instanceof SyntaxError) error.message += placeOf(error, address);
      return new ModError(name, error, address);
    }
  }
  try {
    catalog.value = catalogWith(loaded);
    return undefined;
  } catch (error) {
    return error;
  }
}

/** A syntax error has no stack. The browser tells its line only to the listeners of `error`. */
function placeOf(error: SyntaxError, address: string): string {
  let place = '';
  function note(event: ErrorEvent): void {
    event.preventDefault();
    // The server numbers the files: `2-goals.js`.
    const file = /\/\d+-([^/]+)$/.exec(event.filename)?.[1];
    if (file) place = ` (line ${event.lineno}${event.filename.endsWith(address) ? '' : ` of ${file}`})`;
  }
  addEventListener('error', note, { once: true });
  reportError(error);
  return place;
}

const reopen = async ({ id, source, fileName, castle }: OpenLevel): Promise<OpenLevel> =>
  id === CUSTOM ? { ...openCustom(source, fileName), castle } : openBuiltIn(id);
