/** Where auto-fight goes when there is nothing to fight: one function for each mode of level. */
import type { Vec3 } from '../../ai/index.ts';
import { distance } from '../../ai/low-level.ts';
import { enemiesOf, isHostile } from '../kinds/player-targets.ts';
import { itemsOf } from '../systems/items.ts';
import { currentSpawns, isAllDone, monstersOf } from '../systems/stages.ts';
import type { World } from '../world/world.ts';
import { PICK_UP_RANGE, type AutoBlackboard, type AutoPlayer, type Objective } from './blackboard.ts';
import { choosePillar } from './cracks.ts';
import type { Destination, Reach } from './reach.ts';

/** It counts as back when this near the anchor, or the spawn where it waits. */
const THERE = 0.5;

export const radiusOf = (hero: AutoPlayer, { level }: World): number => level.radius ?? hero.tuning.alert;

/** What the radius is measured from. */
export const centreOfRadius = (hero: AutoPlayer, auto: AutoBlackboard, { level }: World): Vec3 =>
  level.mode === 'field' && !hero.tuning.roam ? auto.anchor : hero.at;

export function chooseObjective(
  hero: AutoPlayer,
  auto: AutoBlackboard,
  world: World,
  reach: Reach,
): Objective | undefined {
  const exit = isAllDone(world) && objectiveFor('to-exit', reach.item(itemsOf(world.state, 'exit')));
  if (exit) return exit;
  const pillar = choosePillar(hero, auto, world);
  const isHurt = (hero.health ?? 0) <= hero.tuning.health * 0.75;
  if (pillar) return (isHurt && objectiveFor('to-loot', reach.item(itemsOf(world.state, 'loot')))) || pillar;
  switch (world.level.mode) {
    case 'dungeon':
      return inDungeon(hero, auto, world, reach);
    case 'field':
      return inField(hero, auto, world, reach);
    case 'arena':
      return undefined;
  }
}

export const objectiveFor = (reason: string, found: Destination | undefined): Objective | undefined =>
  found && { reason, ...found };

function inDungeon(hero: AutoPlayer, auto: AutoBlackboard, world: World, reach: Reach): Objective | undefined {
  const { state } = world;
  // Among guards, loot is worth the risk only to a hero who needs it.
  const wantsLoot = !world.level.usesStealth || (hero.health ?? 0) <= hero.tuning.health / 2;
  const loot = wantsLoot && objectiveFor('to-loot', reach.item(itemsOf(state, 'loot')));
  if (loot) return loot;

  const spawns = currentSpawns(world);
  let main: Objective | undefined;
  for (const spawn of spawns) main ??= objectiveFor('to-spawn', reach.target(monstersOf(spawn, world)));
  main ??= objectiveFor('to-crystal', reach.item(itemsOf(state, 'crystal')));

  // A buff that it has set out for is kept, even where the way to it first leads further off.
  const mainAt = main?.id ? (world.living.get(main.id)?.at ?? main.to) : undefined;
  const near = Math.min(PICK_UP_RANGE, mainAt ? distance(hero.at, mainAt) : Infinity);
  const buffs = itemsOf(state, 'buff').filter(
    ({ id, at }) => id === auto.objective?.id || distance(hero.at, at) <= near,
  );
  const objective = objectiveFor('to-buff', reach.item(buffs)) ?? main;
  if (objective) return objective;

  const [first] = spawns;
  return first && auto.skipped.length > 0 ? { reason: 'waiting-at-spawn', id: null, to: first.at } : undefined;
}

function inField(hero: AutoPlayer, auto: AutoBlackboard, world: World, reach: Reach): Objective | undefined {
  if (isHostile(hero, world)) return undefined;
  const centre = centreOfRadius(hero, auto, world);
  const buffs = itemsOf(world.state, 'buff').filter(
    ({ id, at }) => id === auto.objective?.id || distance(centre, at) <= radiusOf(hero, world),
  );
  const buff = objectiveFor('to-buff', reach.item(buffs));
  if (buff) return buff;
  if (hero.tuning.roam) return objectiveFor('hunting', reach.target(enemiesOf(hero, world)));
  return distance(hero.at, auto.anchor) > THERE ? { reason: 'to-anchor', id: null, to: auto.anchor } : undefined;
}
