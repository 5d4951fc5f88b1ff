/** Choosing whom to attack. */
import { distance, minBy } from '../../ai/low-level.ts';
import type { Side } from '../level/level.ts';
import type { Actor, Target } from '../world/state.ts';
import { ticks } from '../world/time.ts';
import { numberOf, targetOf, type World } from '../world/world.ts';

/** A target is kept until another is this much nearer, so that the aim doesn't flicker between two. */
const HYSTERESIS = 1;

/** The nearest of `targets` within `range` that passes `test`, favouring the one the hero already has. */
export function nearestTarget<M extends Target>(
  hero: Actor,
  targets: readonly M[],
  range: number,
  test: (target: M) => boolean,
): M | undefined {
  const rank = (target: M): number => distance(hero.at, target.at) - (target.id === hero.target ? HYSTERESIS : 0);
  const inRange = targets.filter((target) => distance(hero.at, target.at) <= range);
  // The nearest usually passes, and then there is no need to sort a crowd.
  const nearest = minBy(inRange, rank);
  if (!nearest || test(nearest)) return nearest;
  return inRange
    .sort((a, b) => rank(a) - rank(b))
    .slice(1)
    .find(test);
}

/** With more heroes than this it is a battle, and nobody can look at every enemy on every tick. */
const LARGEST_PARTY = 8;

/** In a battle, each looks round this often, and at this many enemies. */
const LOOK_EVERY = ticks(0.2);
const LOOK_AT = 8;

/**
 * Those of one side that an actor looks at in this tick. Usually that is all within `metres` along the floor.
 * In a battle it is the player, its own target, and now and then its nearest enemies. So two armies cost their sum, and
 * not their product. It may also give some who are further away.
 */
export function candidatesFor(actor: Actor, world: World, side: Side, metres: number): readonly Actor[] {
  const { heroes, sides, state, player } = world;
  if (heroes.size <= LARGEST_PARTY) return side === 'hero' ? [...heroes] : sides.near(side, actor.at, metres);

  const target = targetOf(actor, world);
  const known = [target, target === player ? undefined : player].filter(
    (other): other is Actor => other?.side === side && other.diedAt === null,
  );
  const turns = (state.tick + numberOf(actor)) / LOOK_EVERY;
  if (!Number.isInteger(turns)) return known;
  const nearest = sides.nearest(side, actor.at, metres, LOOK_AT);
  if (target || nearest.length < LOOK_AT || metres === Infinity) return [...new Set([...known, ...nearest])];
  // The nearest may all be behind a wall, so it also goes through the others, a few at a time.
  const all = sides.near(side, actor.at, metres);
  const first = (turns * LOOK_AT) % all.length;
  return [...new Set([...known, ...nearest, ...all.slice(first, first + LOOK_AT)])];
}
