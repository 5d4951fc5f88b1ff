import { signal } from '@preact/signals';
import { BUILT_IN_CATALOG, ModError } from '../../sim/index.ts';

/** The kinds that the page reads levels with: the built-in ones, and those of the site's mods once they have loaded. */
export const catalog = signal(BUILT_IN_CATALOG);

let reported = new Set<string>();
catalog.subscribe(() => (reported = new Set()));

/** For code that only shows a run, and so runs again on every frame. A mod's fault is reported once, and gives nothing. */
export function unlessModFails<Shown>(show: () => Shown): Shown | undefined {
  try {
    return show();
  } catch (error) {
    if (!(error instanceof ModError)) throw error;
    if (!reported.has(error.message)) queueMicrotask(() => reportError(error));
    reported.add(error.message);
    return undefined;
  }
}
