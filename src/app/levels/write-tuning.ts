/** Writes tuning into a level file's text. Comments and layout stay. */
import { isRecord, mergeTuning, parseJson, readLevel, type Level, type Tuning } from '../../sim/index.ts';
import type { ActorGoals } from '../../replay/tuning.ts';
import { editLevelText } from './edit-level-text.ts';
import { catalog } from './catalog.ts';

type Fields = Record<string, unknown>;
type Actor = Pick<Level['player'], 'id' | 'set'>;

/**
 * Lays `tuning` over the level's own, and puts `goals` in the `set` of each actor that it names. `name` is written only
 * if the file has none.
 */
export function writeTuning(source: string, tuning: Tuning, goals: ActorGoals, name?: string): string {
  const level = readLevel(source, '', catalog.peek());
  const file = withSets(source, level, ({ id, set }) => (goals.has(id) ? { ...set, goals: goals.get(id) } : set));
  return editLevelText(source, {
    ...file,
    name: file.name ?? name,
    tuning: Object.keys(tuning).length > 0 ? mergeTuning(level.tuning, tuning) : file.tuning,
  });
}

/** Gives each actor the `set` that it has in `changed`, which is a copy of the level that `source` holds. */
export const writeSets = (source: string, changed: Level): string =>
  editLevelText(
    source,
    withSets(source, changed, ({ set }) => set),
  );

function withSets(source: string, level: Level, setOf: (actor: Actor) => object): Fields {
  const file = fieldsOf(parseJson(source, []));

  function withSet(entry: unknown, actor: Actor | undefined): unknown {
    const set = actor ? setOf(actor) : {};
    return Object.keys(set).length > 0 ? { ...fieldsOf(entry), set } : entry;
  }

  return {
    ...file,
    player: withSet(file.player, level.player),
    actors: listOf(file.actors)?.map((entry, index) => withSet(entry, level.actors[index])),
    spawns: listOf(file.spawns)?.map((spawn, index) => ({
      ...fieldsOf(spawn),
      monsters: listOf(fieldsOf(spawn).monsters)?.map((entry, place) =>
        withSet(entry, level.spawns[index]?.monsters[place]),
      ),
    })),
  };
}

/** A file may write its keys in any letter case. */
const fieldsOf = (value: unknown): Fields =>
  Object.fromEntries(Object.entries(isRecord(value) ? value : {}).map(([key, field]) => [key.toLowerCase(), field]));

const listOf = (value: unknown): unknown[] | undefined => (Array.isArray(value) ? value : undefined);
