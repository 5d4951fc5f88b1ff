/** The shape of a level file. The reader checks against it, and the published JSON Schema is made from it. */
import * as v from 'valibot';
import { hintSchema, parSchema, translationsSchema } from './campaign.ts';
import { actorKindsOf, itemKindsOf, mapValues, monsterKindsOf, type Catalog } from './catalog.ts';
import { amount, cell, flag, list, record, text, whole, word } from './fields.ts';
import { MODES } from './level.ts';
import { lookSchema } from './look.ts';
import type { Tunable } from './tunables.ts';

export const FORMAT = 1;

export const LIMITS = {
  width: 256,
  height: 64,
  depth: 256,
  actors: 5000,
  items: 5000,
  spawns: 5000,
  routePoints: 20_000,
  crackedBlocks: 20_000,
  hangingBoxes: 500,
  hangingCells: 20_000,
};

export function tunableSchema(tunable: Tunable, key: string): v.GenericSchema {
  switch (tunable.type) {
    case 'number':
      return amount(tunable.min, tunable.max);
    case 'flag':
      return flag;
    case 'choice':
      return word(tunable.options, `a ${key}`);
    case 'list':
      return list(word(tunable.options, `one of the ${key}`));
  }
}

const id = v.pipe(text, v.nonEmpty('an id that is not empty'));

const facing = v.optional(word(['north', 'south', 'east', 'west'], 'a direction'));

/** What it may hold depends on the kind beside it, so it is read in a second step. */
const set = v.optional(v.unknown());

const levelSchemaOf = (catalog: Catalog, tuningSchema: v.GenericSchema<unknown, object>) =>
  record({
    $schema: v.optional(text),
    format: whole(1, Number.MAX_SAFE_INTEGER),
    name: v.optional(text),
    layers: list(list(text)),
    player: record({ at: cell, set }),
    zones: v.optional(list(record({ id, from: cell, to: cell, name: v.optional(text) }))),
    actors: v.optional(
      list(
        record({
          kind: word(actorKindsOf(catalog), 'a kind'),
          at: cell,
          id: v.optional(id),
          zone: v.optional(id),
          facing,
          route: v.optional(list(record({ at: cell, wait: v.optional(amount(0, 600)), facing }))),
          set,
        }),
      ),
    ),
    items: v.optional(
      list(record({ kind: word(itemKindsOf(catalog), 'a kind of item'), at: cell, id: v.optional(id) })),
    ),
    spawns: v.optional(
      list(
        record({
          at: cell,
          monsters: list(record({ kind: word(monsterKindsOf(catalog), 'a kind of monster'), id: v.optional(id), set })),
          stage: v.optional(whole(1, 1_000_000)),
        }),
      ),
    ),
    hanging: v.optional(list(record({ from: cell, to: cell }))),
    mode: v.optional(word(MODES, 'a mode')),
    radius: v.optional(amount(0, 512)),
    griefing: v.optional(flag),
    dark: v.optional(flag),
    tuning: v.optional(tuningSchema),
    goal: v.optional(text),
    hints: v.optional(list(hintSchema)),
    translations: v.optional(translationsSchema),
    par: v.optional(parSchema),
    look: v.optional(lookSchema),
  });

export type LevelFile = v.InferOutput<ReturnType<typeof levelSchemaOf>>;

interface Schemas {
  /** What `set` may hold, for each kind. */
  rows: Record<string, v.GenericSchema>;
  tuning: v.GenericSchema<unknown, object>;
  level: ReturnType<typeof levelSchemaOf>;
}

const made = new WeakMap<Catalog, Schemas>();

/** The schemas for levels with these kinds. */
export function schemasOf(catalog: Catalog): Schemas {
  let schemas = made.get(catalog);
  if (schemas) return schemas;
  const rows = mapValues(catalog.tunables, (row) =>
    record(mapValues(row, (tunable, key) => v.optional(tunableSchema(tunable, key)))),
  );
  const tuning = record(mapValues(rows, (row) => v.optional(row)));
  made.set(catalog, (schemas = { rows, tuning, level: levelSchemaOf(catalog, tuning) }));
  return schemas;
}
