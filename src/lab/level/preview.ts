/** A level file as the simulation reads it, and what is wrong with it. The checks are those of `fangfall check`. */
import { catalog } from '../../app/levels/catalog.ts';
import {
  BadInput,
  CLIMB,
  createGrid,
  isInGrasp,
  navOf,
  placesWithin,
  previewWorld,
  readLevel,
  type Level,
  type Mistake,
  type World,
  type LevelFile,
} from '../../sim/index.ts';
import { cellOf, clamp, raised, toTriple } from '../../ai/low-level.ts';
import { TEXTS } from '../texts/texts.ts';
import { change, LISTS, PLAYER, remove, type EntityRef } from './entities.ts';

export type Problem = Mistake & { entity: EntityRef };

export interface Preview {
  file: LevelFile;
  /** A run stopped at its first tick. Whatever can't be where the file puts it is left out. */
  world: World;
  mistakes: Problem[];
  /** The crystals and exits that the player can't walk to. A level with these can still be played. */
  unreachable: EntityRef[];
}

/** Throws `BadInput` for a mistake that isn't about one entity, such as a level over the size limits. */
export function previewOf(file: LevelFile): Preview {
  let read = tryReading(file);
  const mistakes = Array.isArray(read) ? read : [];
  for (let valid = file; Array.isArray(read); read = tryReading(valid)) valid = withoutMistakes(valid, read);
  const world = previewWorld(read);
  return { file, world, mistakes, unreachable: unreachableGoals(file, world) };
}

function tryReading(file: LevelFile): Level | Problem[] {
  try {
    return readLevel(JSON.stringify(file), '', catalog.peek());
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return error.mistakes.map((mistake) => {
      const entity = entityAt(mistake.place);
      if (!entity) throw error;
      return { ...mistake, entity };
    });
  }
}

function entityAt(place: string): EntityRef | undefined {
  const [, name, index, point] = /^(\w+)\[(\d+)\]\.(?:route\[(\d+)\])?/.exec(place) ?? [];
  const list = LISTS.find((each) => each === name);
  if (!list) return place === 'player.at' ? PLAYER : undefined;
  return { list, index: Number(index), ...(point && { point: Number(point) }) };
}

/** What doesn't stop the level from being played. */
export function warningsOf({ file, world, mistakes, unreachable }: Preview): Problem[] {
  // With mistakes, some entities are left out of the preview, and so its warnings would name the wrong ones.
  const fromCheck = mistakes.length > 0 ? [] : world.level.warnings;
  return [
    ...fromCheck.map((warning) => ({ ...warning, entity: entityAt(warning.place) ?? PLAYER })),
    ...unreachable.map((entity) => ({
      entity,
      place: `items[${entity.index}]`,
      cause: file.items?.[entity.index]?.kind === 'exit' ? TEXTS.problems.unreachableExit : TEXTS.problems.unreachable,
    })),
  ];
}

/** Removes as little as it can, so that an actor outside its zone is still shown. */
function withoutMistakes(file: LevelFile, mistakes: Problem[]): LevelFile {
  const faulty = new Map(mistakes.map(({ entity }) => [`${entity.list} ${entity.index} ${entity.point}`, entity]));
  // From the back, since a removal renumbers those after it.
  const entities = [...faulty.values()].sort((a, b) => b.index - a.index || (b.point ?? -1) - (a.point ?? -1));
  return entities.reduce((valid, entity) => {
    if (entity.list === 'player') return liftPlayer(valid);
    const actor = entity.list === 'actors' && entity.point === undefined ? valid.actors?.[entity.index] : undefined;
    return (actor?.zone ?? actor?.id)
      ? change(valid, entity, { zone: undefined, id: undefined })
      : remove(valid, entity);
  }, file);
}

/** There is always room above the top layer. */
function liftPlayer(file: LevelFile): LevelFile {
  const { width, height, depth } = createGrid(file.layers);
  const [x, , z] = file.player.at;
  return change(file, PLAYER, { at: [clamp(x, 0, width - 1), height, clamp(z, 0, depth - 1)] });
}

const isGoal = (kind: string): boolean => kind === 'crystal' || kind === 'exit';

/**
 * Uses auto-fight's paths, with a jump at the end. They never jump over a gap, so this is only a warning. A cracked wall
 * is no bar, since fangs open it.
 */
function unreachableGoals(file: LevelFile, { level, nav, player }: World): EntityRef[] {
  const waiting = new Set(level.items.filter(({ kind }) => isGoal(kind)));
  function walkOver(floor: World['nav']): void {
    for (const { at: feet } of placesWithin(floor, player.at, Infinity, { maxDrop: Infinity })) {
      if (waiting.size === 0) break;
      const jumped = raised(feet, CLIMB);
      for (const item of waiting) if (isInGrasp(feet, item) || isInGrasp(jumped, item)) waiting.delete(item);
    }
  }
  if (waiting.size > 0) walkOver(nav);
  if (waiting.size > 0 && level.pieces.length > 0)
    walkOver(navOf(createGrid(file.layers.map((rows) => rows.map((row) => row.replaceAll('%', '.'))))));
  const cells = new Set([...waiting].map(({ at }) => toTriple(cellOf(at)).join()));
  return (file.items ?? []).flatMap(({ kind, at }, index): EntityRef[] =>
    isGoal(kind) && cells.has(at.join()) ? [{ list: 'items', index }] : [],
  );
}
