/** A level file as the editor holds it. It may have mistakes, and is never changed: an edit makes a new one. */
import { catalog } from '../../app/levels/catalog.ts';
import { BadInput, FORMAT, parseFields, parseJson, schemasOf, type LevelFile, type Mistake } from '../../sim/index.ts';

/** Three layers, so that a pit can be dug too deep for a fang to stand in. */
const FLOOR = { side: 16, blocks: ['#', '#', 'p'] };

export const emptyFloor = (name: string): LevelFile => ({
  format: FORMAT,
  name,
  player: { at: [FLOOR.side / 2, FLOOR.blocks.length, FLOOR.side - 3] },
  layers: FLOOR.blocks.map((symbol) => Array<string>(FLOOR.side).fill(symbol.repeat(FLOOR.side))),
});

/** Keeps every key, in the file's order, and adds none. Throws `BadInput` if the file isn't shaped like a level. */
export function readLevelFile(source: string): LevelFile {
  const mistakes: Mistake[] = [];
  const schemas = schemasOf(catalog.peek());
  const file = parseFields(schemas.level, parseJson(source, mistakes), '', mistakes) as LevelFile;
  if (mistakes.length > 0) throw new BadInput(mistakes);

  function readSet(owner: { set?: unknown }, kind: string, place: string): void {
    const schema = schemas.rows[kind];
    if (schema && owner.set !== undefined) owner.set = parseFields(schema, owner.set, `${place}.set`, mistakes);
  }
  readSet(file.player, 'player', 'player');
  file.actors?.forEach((actor, index) => readSet(actor, actor.kind, `actors[${index}]`));
  file.spawns?.forEach(({ monsters }, index) =>
    monsters.forEach((monster, rank) => readSet(monster, monster.kind, `spawns[${index}].monsters[${rank}]`)),
  );
  if (mistakes.length > 0) throw new BadInput(mistakes);
  return file;
}

/** A key that is set to `undefined` is left out of the file. A new one goes above `layers`, where people look. */
export function withKeys(file: LevelFile, changes: Partial<LevelFile>): LevelFile {
  const entries = Object.entries(file);
  const added = Object.entries(changes).filter(([key]) => !(key in file));
  entries.splice(Object.keys(file).indexOf('layers'), 0, ...added);
  return { ...(Object.fromEntries(entries) as LevelFile), ...changes };
}

/** Keeps the level's other medals. */
export function withUnseenMedal(file: LevelFile, isOn: boolean): LevelFile {
  const par = { ...file.par, unseen: isOn || undefined };
  return withKeys(file, { par: Object.values(par).some((value) => value !== undefined) ? par : undefined });
}

type Translation = NonNullable<NonNullable<LevelFile['translations']>['zh']>;

/** Applies the changes that `change` returns to each language's translation. */
export function withTranslations(file: LevelFile, change: (old: Translation) => Translation): LevelFile {
  if (!file.translations) return file;
  const changed = Object.entries(file.translations).map(([language, old]) => [
    language,
    old && { ...old, ...change(old) },
  ]);
  return { ...file, translations: Object.fromEntries(changed) };
}

/** Removes the translations of the old text too, since they would be shown in place of the new one. */
export const withText = (file: LevelFile, key: 'name' | 'goal', text: string | undefined): LevelFile =>
  withTranslations(withKeys(file, { [key]: text }), () => ({ [key]: undefined }));
