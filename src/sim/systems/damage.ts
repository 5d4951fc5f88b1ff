/** Hurting, dying and losing. */
import { check, isAtLeast } from '../../ai/arguments.ts';
import { toTriple } from '../../ai/spatial/vector.ts';
import { floorUnder } from '../terrain/nav.ts';
import type { Actor, Ending } from '../world/state.ts';
import { LONG_AGO, ticks } from '../world/time.ts';
import { freshId, type World } from '../world/world.ts';

/** After a hit, a hero can't be hurt for this long. */
const IMMUNITY = ticks(0.5);

/** After a shield breaks, the player can't be hurt or caught for this long. */
export const SHIELD_SECONDS = 2;

/** How long the dead stay in `state.fallen`. */
export const FALLEN_FOR = ticks(3);

/** Below this, the whole body has left the grid. */
const KILL_HEIGHT = -2;

export interface DamageSource {
  /** One word for the `game:over` event, such as `fang` or `trap`. */
  cause: string;
  by?: string;
}

/** Takes health from an actor, and kills it at 0. A hero who has just been hurt takes no damage. */
export function hurt(victim: Actor, world: World, damage: number, source: DamageSource): void {
  check(isAtLeast(0, damage), 'damage', 'a number of 0 or more');
  check(typeof source?.cause === 'string', 'source', 'an object such as { cause: "sting", by: self.id }');
  const now = world.state.tick;
  if (victim.health === null || victim.diedAt !== null || damage === 0) return;
  if (victim.side === 'hero' && now - victim.hurtAt < IMMUNITY) return;
  if (victim === world.player && isSavedByShield(world)) return;
  victim.health = Math.max(0, victim.health - damage);
  victim.hurtAt = now;
  world.emit('actor:hurt', { id: victim.id, damage, health: victim.health, ...(source.by && { by: source.by }) });
  if (victim.health === 0) kill(victim, world, source);
}

/** Gives health back, up to the actor's `health` tunable. */
export function heal(actor: Actor, world: World, amount: number): void {
  check(isAtLeast(0, amount), 'amount', 'a number of 0 or more');
  const full = actor.tuning.health ?? 0;
  if (!actor.health || actor.health >= full) return;
  actor.health = Math.min(full, actor.health + amount);
  world.emit('actor:healed', { id: actor.id, health: actor.health });
}

/** The game ends once: whatever comes first stands. A player who has a shield left is not `caught`. */
export function endGame(world: World, ending: Ending): void {
  if (ending.outcome !== 'caught' || !isSavedByShield(world)) world.state.ending ??= ending;
}

/** Breaks a shield, unless one has only just broken. */
function isSavedByShield({ state, player }: World): boolean {
  const { broken = 0, brokeAt = LONG_AGO } = state.shield ?? {};
  if (state.tick - brokeAt < ticks(SHIELD_SECONDS)) return true;
  if (broken + 1 > (player.tuning.shields ?? 0)) return false;
  state.shield = { broken: broken + 1, brokeAt: state.tick };
  return true;
}

/** Ends the tick's dying: those who fell out of the world die too, and all the dead leave the list of actors. */
export function removeTheDead(world: World): void {
  const { state } = world;
  for (const actor of state.actors)
    if (actor.at.y < KILL_HEIGHT && actor.diedAt === null) kill(actor, world, { cause: 'fall' });
  state.fallen = state.fallen.filter(({ diedAt }) => state.tick - (diedAt ?? 0) < FALLEN_FOR);
  if (state.actors.length === world.living.size) return;
  state.fallen.push(...state.actors.filter((actor) => actor.diedAt !== null));
  state.actors = state.actors.filter((actor) => actor.diedAt === null);
  for (const actor of state.actors) actor.hate &&= actor.hate.filter(({ id }) => world.living.has(id));
}

/** Kills an actor, whatever its health. */
export function kill(actor: Actor, world: World, source: DamageSource): void {
  actor.diedAt = world.state.tick;
  world.living.delete(actor.id);
  world.heroes.delete(actor);
  world.emit('actor:died', { id: actor.id });
  if (actor === world.player) endGame(world, { outcome: 'slain', ...source });
  if (actor.tuning.loot) dropLoot(actor, world);
}

function dropLoot(monster: Actor, world: World): void {
  const ground = floorUnder(world.nav, monster.at);
  if (!ground) return;
  const loot = { id: freshId(world, 'loot'), kind: 'loot', at: ground } as const;
  world.state.items.push({ ...loot, droppedAt: world.state.tick });
  world.emit('item:dropped', { ...loot, at: toTriple(loot.at) });
}
