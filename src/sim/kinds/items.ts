/** The built-in kinds of item. Each is the same record as a mod's. */
import { SpatialHash, type Vec3 } from '../../ai/index.ts';
import { flatDistance } from '../../ai/low-level.ts';
import type { Item } from '../level/level.ts';
import { duration, flag, number, points, type Tunables } from '../level/tunables.ts';
import { heal, hurt } from '../systems/damage.ts';
import { hasGoal, itemsOf, removeItem } from '../systems/items.ts';
import { lampAsTarget, setLamp } from '../world/light.ts';
import type { State } from '../world/state.ts';
import { ticks, TICKS_PER_SECOND } from '../world/time.ts';
import type { ItemKind, World } from '../world/world.ts';
import type { Player } from './player.ts';

/** Returns the kind as it is. It only gives TypeScript the types of its `tuning`. */
export const defineItem = <Own extends Tunables, Shared>(kind: ItemKind<Own, Shared>): ItemKind<Own, Shared> => kind;

const heroOf = ({ player }: World): Player => player as Player;

function buffFor(time: number, world: World): void {
  const { blackboard } = heroOf(world);
  blackboard.buffedUntil = Math.max(blackboard.buffedUntil, world.state.tick + 1 + ticks(time));
}

const crystal = defineItem({
  name: 'crystal',
  tunables: { optional: flag(false, 'Whether a level with spawns is won without it.') },
  isGoal: true,
  isTakenFromAfar: true,
  sound: 'crystal',

  take({ kind }, world) {
    const hero = heroOf(world);
    const { crystalBuff, crystalHeal } = hero.tuning;
    world.emit('crystal:collected', { left: itemsOf(world.state, kind).length });
    hero.blackboard.charges = Math.min(hero.blackboard.charges + 1, hero.tuning.charges);
    if (crystalBuff > 0) buffFor(crystalBuff, world);
    if (crystalHeal > 0) heal(hero, world, crystalHeal);
  },
});

/** An evoker can summon for ever, so in any level there is a limit to the loot that stays. */
const MOST_LOOT = 100;

const loot = defineItem({
  name: 'loot',
  tunables: {
    heal: points(2, 'Health given back to the player.'),
    lasts: duration(60, 'How long dropped loot lasts, in a level that has no end or where over 100 lie about.'),
  },
  isTakenFromAfar: true,
  take: (_item, world, tuning) => heal(world.player, world, tuning.heal),

  tick(items, world, { lasts }) {
    const { tick } = world.state;
    if (tick % TICKS_PER_SECOND !== 0) return;
    const dropped = items.filter(({ droppedAt }) => droppedAt !== undefined);
    for (const item of hasGoal(world.level) ? dropped.slice(0, -MOST_LOOT) : dropped)
      if (tick - (item.droppedAt ?? 0) >= ticks(lasts)) removeItem(item, world, 'item:expired');
  },
});

export const buff = defineItem({
  name: 'buff',
  tunables: {
    lasts: duration(10, 'How long it lasts.'),
    speed: number(1.3, '×', [1, 4], 'What it multiplies the player’s speed by.'),
    damage: number(1.5, '×', [1, 10], 'What it multiplies the player’s damage by.'),
  },
  sound: 'buff',
  take: (_item, world, { lasts }) => buffFor(lasts, world),
});

export const TRAP_RADIUS = 0.6;

/** A trap's spikes are this tall, so a jump clears them. */
const TRAP_HEIGHT = 0.3;

/** What a path through a trap costs a hero, in metres of detour. */
const TRAP_COST = 30;

export const standsOnTrap = (trap: Item, feet: Vec3): boolean =>
  Math.abs(feet.y - trap.at.y) < TRAP_HEIGHT && flatDistance(feet, trap.at) < TRAP_RADIUS;

export const trap = defineItem({
  name: 'trap',
  tunables: { damage: points(4, 'Damage to a hero who steps on it.') },
  hit: (item, world) => removeItem(item, world),

  tick(traps, world, { damage }) {
    for (const each of traps) {
      for (const hero of world.sides.near('hero', each.at, TRAP_RADIUS))
        if (standsOnTrap(each, hero.at)) hurt(hero, world, damage, { by: each.id, cause: 'trap' });
    }
  },
});

/** The list of items is replaced whenever a trap comes, goes or moves. */
const trapCosts = new WeakMap<Item[], ((place: Vec3) => number) | undefined>();

/** The extra cost that keeps heroes' paths off traps. With no traps there is none, and searches are faster. */
export function trapCost(state: State): ((place: Vec3) => number) | undefined {
  if (!trapCosts.has(state.items)) {
    const traps = itemsOf(state, 'trap');
    const hash = new SpatialHash<Item>(2);
    for (const each of traps) hash.add(each, each.at);
    const costOf = (place: Vec3): number =>
      hash.near(place, TRAP_RADIUS + 0.3, { height: TRAP_HEIGHT }).length > 0 ? TRAP_COST : 0;
    trapCosts.set(state.items, traps.length > 0 ? costOf : undefined);
  }
  return trapCosts.get(state.items);
}

const lamp = defineItem({
  name: 'lamp',
  startsWith: { lit: true },
  canBeHit: ({ lit }) => !!lit,
  aimAt: (item, { grid }) => lampAsTarget(grid, item).at,
  hit: ({ id }, world) => setLamp(world, id, false),
});

const exit = defineItem({ name: 'exit', isGoal: true });

const pebble = defineItem({
  name: 'pebble',
  isPlaceable: false,
  sound: 'pocket',
  take(_item, world) {
    heroOf(world).blackboard.pebblesOut--;
  },
});

export const BUILT_IN_ITEMS: readonly ItemKind[] = [crystal, loot, buff, trap, lamp, exit, pebble];
