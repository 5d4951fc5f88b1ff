/**
 * The Easier setting is this and nothing else: more health, slower enemies and longer warnings. Each factor in a kind's
 * `easier` multiplies the level's own value, in its tuning table and in the `set` of each actor.
 */
import { mapValues, type Catalog, type Kind, type Level, type Tuning } from '../../sim/index.ts';

type Row = Tuning[string];

function easeRow(row: Row, kind: string, { kinds, tunables }: Catalog<Kind>): Row {
  return mapValues(row, (value, key) => {
    const [factor, tunable] = [kinds.get(kind)?.easier?.[key], tunables[kind]?.[key]];
    if (factor === undefined || typeof value !== 'number' || tunable?.type !== 'number') return value;
    // Rounded, so that X-ray and an exported level show 3.8 and not 3.8000000000000003.
    return Math.min(Math.max(Number((value * factor).toPrecision(4)), tunable.min), tunable.max);
  });
}

/** `tuning` is a level's whole table. */
export const makeEasier = (tuning: Tuning, catalog: Catalog<Kind>): Tuning =>
  mapValues(tuning, (row, kind) => easeRow(row, kind, catalog));

/** The same level, with the same grid, in which each actor's own `set` is made easier. */
export function withEasierSets(level: Level): Level {
  const ease = <Spec extends { kind: string; set: Row }>(actor: Spec): Spec => ({
    ...actor,
    set: easeRow(actor.set, actor.kind, level.catalog),
  });
  return {
    ...level,
    player: ease(level.player),
    actors: level.actors.map(ease),
    spawns: level.spawns.map((spawn) => ({ ...spawn, monsters: spawn.monsters.map(ease) })),
  };
}
