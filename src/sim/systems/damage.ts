/** Hurting, dying and losing. */
import { check, isAtLeast } from '../../ai/low-level.ts';
import { stopGoal } from '../behaviour/goals.ts';
import { addHate } from '../behaviour/hate.ts';
import { floorUnder } from '../terrain/nav.ts';
import type { Actor, Ending } from '../world/state.ts';
import { ticks } from '../world/time.ts';
import type { World } from '../world/world.ts';
import { dropItem } from './items.ts';

/** After a hit, a hero can't be hurt for this long. */
const IMMUNITY = ticks(0.5);

/** How long the dead stay in `state.fallen`. */
export const FALLEN_FOR = ticks(3);

/** Below this, the whole body has left the grid. */
const KILL_HEIGHT = -2;

export interface DamageSource {
  /** One word for the `game:over` event, such as `fang` or `trap`. */
  cause: string;
  by?: string;
}

/**
 * Takes health from an actor, and kills it at 0. A hero who has just been hurt takes no damage. A monster gets `hate`
 * for whoever did it. Unless given, that is the damage of another monster's blow, and nothing otherwise.
 */
export function hurt(victim: Actor, world: World, damage: number, source: DamageSource, hate?: number): void {
  check(isAtLeast(0, damage), 'damage', 'a number of 0 or more');
  check(typeof source?.cause === 'string', 'source', 'an object such as { cause: "sting", by: self.id }');
  const now = world.state.tick;
  if (victim.health === null || victim.diedAt !== null) return;
  if (source.cause !== 'fall' && world.kindOf(victim.kind).isHurtOnlyByFalls) return;
  const attacker = source.by === undefined || source.by === victim.id ? undefined : world.living.get(source.by);
  hate ??= victim.tuning.retaliates && attacker?.side === 'monster' ? damage : 0;
  if (attacker && hate > 0) addHate(victim, world, attacker.id, hate);
  if (damage === 0) return;
  if (victim.side === 'hero' && now - victim.hurtAt < IMMUNITY) return;
  if (isSpared(victim, world)) return;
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
  if (ending.outcome !== 'caught' || !isSpared(world.player, world)) world.state.ending ??= ending;
}

const isSpared = (actor: Actor, world: World): boolean => !!world.kindOf(actor.kind).isSpared?.(actor, world);

/** Ends the tick's dying: those who fell out of the world die too, and all the dead leave the list of actors. */
export function removeTheDead(world: World): void {
  const { state } = world;
  for (const actor of state.actors) {
    if (actor.at.y >= KILL_HEIGHT || actor.diedAt !== null) continue;
    // A soldier or a guard must still say that its chase is over.
    if (actor.mind.goal === 'chase' && actor.tuning.pinnedFor !== undefined) stopGoal(actor, world);
    kill(actor, world, { cause: 'fall' });
  }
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
  const ground = actor.tuning.loot && floorUnder(world.nav, actor.at);
  if (ground) dropItem(world, 'loot', ground);
}
