/** The one tuning table. Level files, `--set`, the JSON Schema, X-ray's controls and the docs all come from it. */
import { PLAYER_ID, type BodyType, type Item, type Side } from './level.ts';
import { choice, goalOrder, type Tunables, type Tuning } from './tunables.ts';

/** What the level format needs to know of a kind. */
export interface KindOutline {
  readonly name: string;
  readonly side: Side;
  readonly body: BodyType;
  readonly usesStealth?: boolean;
  readonly followsRoutes?: boolean;
  readonly mod?: string;
  readonly hearing?: unknown;
  readonly tunables: Tunables;
  readonly goals: readonly { name: string }[];
}

/** What the level format needs to know of a kind of item. */
export interface ItemOutline {
  /** As level files and `--set` name it: lower-case letters, digits and hyphens. */
  readonly name: string;
  readonly tunables?: Tunables;
  /** Whether a level may place it. True unless given. */
  readonly isPlaceable?: boolean;
  /** Whether a level is won by it, as by crystals and the exit. The player must be able to get to it. */
  readonly isGoal?: boolean;
  /** More fields for each item of this kind to start with, as plain data. */
  readonly startsWith?: Partial<Item>;
}

/** The kinds of actors and of items that a level may use, and what follows from those lists. */
export interface Catalog<Entry extends KindOutline = KindOutline, ItemEntry extends ItemOutline = ItemOutline> {
  /** By name, in the order of the list. */
  readonly kinds: ReadonlyMap<string, Entry>;
  readonly items: ReadonlyMap<string, ItemEntry>;
  /** Kind or item → key → tunable. */
  readonly tunables: Readonly<Record<string, Tunables>>;
  readonly defaults: Tuning;
}

/** Every kind that walks has this one. */
const pathfinding = choice(['fast', 'a-star', 'dijkstra'], 'How it searches for a path. All three find the shortest.');

export function createCatalog<Entry extends KindOutline, ItemEntry extends ItemOutline>(
  list: readonly Entry[],
  items: readonly ItemEntry[],
): Catalog<Entry, ItemEntry> {
  const rows = list.map(
    ({ name, body, tunables, goals }) =>
      [name, { ...tunables, ...(body === 'walker' && { pathfinding }), goals: goalOrder(goals) }] as const,
  );
  const itemRows = items.flatMap(({ name, tunables }) => (tunables ? [[name, tunables] as const] : []));
  const tunables = Object.fromEntries<Tunables>([...rows, ...itemRows]);
  return {
    kinds: new Map(list.map((kind) => [kind.name, kind])),
    items: new Map(items.map((item) => [item.name, item])),
    tunables,
    defaults: mapValues(tunables, (row) => mapValues(row, ({ value }) => value)),
  };
}

/** The names that a level's `actors` may have. */
export const actorKindsOf = ({ kinds }: Catalog): string[] => [...kinds.keys()].filter((name) => name !== PLAYER_ID);

/** The names that a level's `items` may have. */
export const itemKindsOf = ({ items }: Catalog): string[] =>
  [...items.values()].filter(({ isPlaceable }) => isPlaceable !== false).map(({ name }) => name);

/** The names that a spawn's `monsters` may have. */
export const monsterKindsOf = ({ kinds }: Catalog): string[] =>
  [...kinds.values()].filter(({ side }) => side === 'monster').map(({ name }) => name);

export function mapValues<From, To>(
  table: Readonly<Record<string, From>>,
  convert: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, convert(value, key)]));
}
