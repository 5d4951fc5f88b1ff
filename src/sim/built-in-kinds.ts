import { autoPlayer } from './autoplay/auto-fight.ts';
import { brute } from './kinds/brute.ts';
import { archer, knight } from './kinds/companions.ts';
import { decoy } from './kinds/decoy.ts';
import { archevoker } from './kinds/evoker/archevoker.ts';
import { evoker } from './kinds/evoker/evoker.ts';
import { guard } from './kinds/guard/guard.ts';
import { BUILT_IN_ITEMS } from './kinds/items.ts';
import { sentry } from './kinds/sentry.ts';
import { sheep } from './kinds/sheep.ts';
import { soldier } from './kinds/soldier/soldier.ts';
import { vex } from './kinds/vex.ts';
import { createCatalog } from './level/catalog.ts';
import { readLevelWith } from './level/read-level.ts';
import { readSetsWith } from './level/read-sets.ts';
import type { Tuning } from './level/tunables.ts';
import type { Kind, Level } from './world/world.ts';

/** The kinds that ship with the game. A level file, the tuning table and the editor know of a kind once it is listed. */
export const BUILT_IN_KINDS: readonly Kind[] = [
  autoPlayer,
  soldier,
  guard,
  evoker,
  vex,
  sheep,
  sentry,
  brute,
  knight,
  archer,
  decoy,
  archevoker,
];

export const BUILT_IN_CATALOG = createCatalog(BUILT_IN_KINDS, BUILT_IN_ITEMS);

/** The tuning that gives the rules of 0.2.0. A replay or a stored Climb that lacks one of these gets it from here. */
export const RULES_OF_0_2: Tuning = {
  player: { startCharges: 0, charges: 0, lockout: true },
  evoker: { friendlyFire: false, lingers: 0, retaliates: false },
  brute: { retaliates: false },
};

/** Throws `BadInput` with every mistake in the file. A level without a `name` gets `fileName`. */
export const readLevel = (source: string, fileName: string, catalog = BUILT_IN_CATALOG): Level =>
  readLevelWith(catalog, source, fileName);

/** Each of `sets` is `KIND.KEY=VALUE`. Throws `BadInput` with the mistakes of them all. */
export const readSets = (sets: string[], place: string, catalog = BUILT_IN_CATALOG): Tuning =>
  readSetsWith(catalog, sets, place);
