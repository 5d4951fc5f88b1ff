/** What is done alike for every kind of item. The kinds themselves are in kinds/items.ts. */
import type { Vec3 } from '../../ai/index.ts';
import { BODY_HEIGHT, check, checkPoint, copy, flatDistance, toTriple } from '../../ai/low-level.ts';
import type { Item } from '../level/level.ts';
import type { Tunables, TuningOf } from '../level/tunables.ts';
import type { State, Target } from '../world/state.ts';
import { freshId, type ItemKind, type Level, type World } from '../world/world.ts';

export const kindOfItem = ({ kind }: Item, { level }: World): ItemKind => level.catalog.items.get(kind)!;

/** The values of a kind of item's tunables. */
export const itemTuning = <Own extends Tunables>({ name }: ItemKind<Own>, state: State): TuningOf<Own> =>
  (state.tuning[name] ?? {}) as TuningOf<Own>;

/** The items of one kind that lie in the level now. */
export const itemsOf = (state: State, kind: string): Item[] => state.items.filter((item) => item.kind === kind);

/** An item is reached from this far to the side, or from this far above it. */
const GRASP = 0.8;

export const isInGrasp = (at: Vec3, item: Item): boolean =>
  flatDistance(at, item.at) < GRASP && item.at.y > at.y - GRASP && item.at.y < at.y + BODY_HEIGHT;

/** Whether any guard is chasing or searching. */
export const isHunted = (state: State): boolean =>
  Object.values(state.shared).some((slot) => !!(slot as { hunts?: unknown[] } | null)?.hunts?.length);

/** With the player's `lockout`, the crystals and the exit can't be used during a hunt. */
export const isShut = (item: Item, world: World): boolean =>
  !!world.player.tuning.lockout && isHunted(world.state) && !!kindOfItem(item, world).isGoal;

/** Without crystals or spawns there is no way to win, and the run goes on for as long as the player lives. */
export const hasGoal = ({ items, spawns, catalog }: Level): boolean =>
  items.some(({ kind }) => catalog.items.get(kind)?.isGoal) || spawns.some(({ monsters }) => monsters.length > 0);

export function advanceItems(world: World): void {
  const { state, level } = world;
  for (const kind of level.catalog.items.values())
    kind.tick?.(itemsOf(state, kind.name), world, itemTuning(kind, state));
}

export function canTake(item: Item, world: World): boolean {
  const kind = kindOfItem(item, world);
  return !!kind.take && !isShut(item, world) && (kind.canTake?.(item, world, itemTuning(kind, world.state)) ?? true);
}

export function takeItem(item: Item, world: World): void {
  const kind = kindOfItem(item, world);
  removeItem(item, world, 'item:picked');
  kind.take?.(item, world, itemTuning(kind, world.state));
}

export function canBeHit(item: Item, world: World): boolean {
  const kind = kindOfItem(item, world);
  return !!kind.hit && (kind.canBeHit?.(item, world) ?? true);
}

export const itemAsTarget = (item: Item, world: World): Target => ({
  id: item.id,
  at: kindOfItem(item, world).aimAt?.(item, world) ?? item.at,
});

export function hitItem(item: Item, world: World): void {
  const kind = kindOfItem(item, world);
  if (canBeHit(item, world)) kind.hit?.(item, world, itemTuning(kind, world.state));
}

/** Puts a new item of that kind into the level. */
export function dropItem(world: World, kind: string, at: Vec3): void {
  const { state, level } = world;
  check(level.catalog.items.has(kind), 'kind', 'the name of a kind of item');
  checkPoint('at', at);
  const id = freshId(world, kind);
  const own = structuredClone(level.catalog.items.get(kind)?.startsWith);
  state.items = [...state.items, { id, kind, at: copy(at), droppedAt: state.tick, ...own }];
  world.emit('item:dropped', { id, kind, at: toTriple(at) });
}

/** Takes an item out of the level. */
export function removeItem(
  { id, kind }: Item,
  world: World,
  event: 'item:destroyed' | 'item:expired' | 'item:picked' = 'item:destroyed',
): void {
  world.state.items = world.state.items.filter((item) => item.id !== id);
  world.emit(event, { id, kind });
}
