/** Finds the appearance of each of a level's kinds, and the models that the level can come to need. */
import { BUILT_IN_CATALOG, type Level } from '../../sim/index.ts';
import type { Appearance } from './appearance.ts';
import { lookOfItem } from './items.ts';
import type { ModelUse } from './models/batch-set.ts';
import { CROWD } from './models/model-batch.ts';

export type Appearances = Readonly<Record<string, Appearance>>;

const BUILT_IN: Appearances = Object.assign({}, ...Object.values(import.meta.glob('./kinds/*.ts', { eager: true })));

/** The code for a mod's look is a separate download. */
export async function loadAppearances({ catalog }: Level): Promise<Appearances> {
  const appearances = { ...BUILT_IN };
  for (const [name, kind] of catalog.kinds) {
    if (Object.hasOwn(BUILT_IN, name)) continue;
    appearances[name] = (await import('./mod-appearance.ts')).modAppearance(kind, BUILT_IN);
  }
  return appearances;
}

/** A mod may have a vision cone, or spawn a guard. */
export const needsStealth = ({ hasNoise, catalog }: Level): boolean => hasNoise || catalog !== BUILT_IN_CATALOG;

export function modelsOf(level: Level, appearances: Appearances): ModelUse[] {
  const { kinds, items } = level.catalog;
  const placed = [level.player, ...level.actors, ...level.spawns.flatMap((spawn) => spawn.monsters)];
  // A mod may drop any kind of item.
  const itemNames = level.catalog === BUILT_IN_CATALOG ? level.items.map(({ kind }) => kind) : [...items.keys()];
  const uses = itemNames.map((name): ModelUse => [lookOfItem(items.get(name)!).model, 'solid']);
  // The loop also visits the names that are added during it.
  const names = new Set(placed.map(({ kind }) => kind));
  for (const name of names) {
    const { summons = [], tunables } = kinds.get(name) ?? {};
    const { model = name, silhouette, extraModels = [] } = appearances[name] ?? {};
    // A mod may spawn any kind without listing it.
    for (const summoned of Object.hasOwn(BUILT_IN, name) ? summons : kinds.keys()) names.add(summoned);
    uses.push([model, 'solid'], ...extraModels);
    if (tunables?.loot) uses.push(['loot', 'solid']);
    if (silhouette) uses.push([model, 'silhouette']);
    if (placed.filter(({ kind }) => kind === name).length > CROWD) uses.push([model, 'impostor']);
  }
  return uses;
}
