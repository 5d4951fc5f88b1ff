/** What auto-fight fights, and from where. */
import type { Vec3 } from '../../ai/index.ts';
import { clearShot, copy, distance, minBy, NO_NODE } from '../../ai/low-level.ts';
import { nearestTarget } from '../behaviour/aim.ts';
import { hateEntryOf } from '../behaviour/hate.ts';
import { enemiesOf } from '../kinds/player-targets.ts';
import { itemsOf } from '../systems/items.ts';
import { placesWithin } from '../terrain/nav.ts';
import type { Actor, Target } from '../world/state.ts';
import { LONG_AGO, ticks } from '../world/time.ts';
import { targetOf, type World } from '../world/world.ts';
import { PICK_UP_RANGE, type AutoBlackboard, type AutoPlayer, type Objective } from './blackboard.ts';
import { centreOfRadius, objectiveFor, radiusOf } from './objectives.ts';
import { canAttack, rangeOf, type Destination, type Reach } from './reach.ts';

/** How far it looks for a place to back off to. */
const BACK_OFF = 5;

/** After pushing for this long, it fights a monster within so many metres, however small the level's radius. */
const BLOCKED = { after: ticks(2), metres: 1.5 };

/** Monsters come before traps, however near the trap. */
export function chooseFoe(hero: AutoPlayer, auto: AutoBlackboard, world: World, reach: Reach): Objective | undefined {
  const centre = centreOfRadius(hero, auto, world);
  // The way round a wall can lead out of the radius, so the foe it has stays its foe. An anchor's radius doesn't move.
  const isKept = ({ id }: Target): boolean => centre === hero.at && id === auto.foe?.id;
  const isHunted = (target: Target): boolean => target.id === auto.objective?.id && canAttack(hero, world, target);
  const engage = (targets: Target[], from: Vec3, radius: number): Destination | undefined => {
    const near = targets.filter((target) => distance(from, target.at) <= radius || isKept(target) || isHunted(target));
    const target = nearestTarget(hero, near, rangeOf(hero), (each) => canAttack(hero, world, each));
    return target ? { id: target.id, to: standOff(hero, world, target) } : reach.target(near);
  };
  // It shoots what it can on its way to a pillar, and goes after nothing.
  if (auto.objective?.reason === 'to-pillar') {
    const id = hero.target;
    return id === null ? undefined : { reason: 'monster-near', id, to: auto.objective.to };
  }
  // Charges are too few to spend on any but the monster that it came for.
  if (hero.tuning.range === 0) {
    const wanted = enemiesOf(hero, world).filter(({ id }) => id === auto.objective?.id);
    return objectiveFor('monster-near', engage(wanted, centre, 0));
  }
  const isBlocked = (hero.path?.progress.tries ?? 0) > BLOCKED.after;
  const radius = Math.max(radiusOf(hero, world), isBlocked ? BLOCKED.metres : 0);
  return (
    objectiveFor('monster-near', engage(enemiesOf(hero, world), centre, radius)) ??
    objectiveFor('trap-near', engage(itemsOf(world.state, 'trap'), hero.at, PICK_UP_RANGE))
  );
}

const isSturdier = (other: Actor | undefined, hero: AutoPlayer): boolean =>
  (other?.health ?? 0) > 2 * hero.tuning.health;

/** A bite carries much hate. So beside a sturdier companion, it waits until that one is well ahead. */
export function wouldBitePull(hero: AutoPlayer, monster: Actor, { heroes }: World): boolean {
  const threatOf = ({ id }: Actor): number => hateEntryOf(monster, id)?.threat ?? 0;
  const sturdier = monster.hate ? [...heroes].filter((other) => isSturdier(other, hero)) : [];
  const own = threatOf(hero) + hero.tuning.fangDamage + 2 * hero.tuning.hate;
  return sturdier.length > 0 && sturdier.every((other) => own > threatOf(other));
}

/** Whether one more bolt would pull its target off a sturdier companion who is holding it. */
export function wouldPull(hero: AutoPlayer, world: World): boolean {
  const monster = targetOf(hero, world);
  if (!monster?.hate) return false;
  const inFlight = world.state.shots.filter(({ owner, aim }) => owner === hero.id && aim === monster.id).length;
  const own = (hateEntryOf(monster, hero.id)?.threat ?? 0) + hero.tuning.hate * (inFlight + 1);
  return monster.hate.some(({ id, threat, threatAt }) => {
    return (
      isSturdier(world.living.get(id), hero) &&
      world.state.tick - (threatAt ?? LONG_AGO) < ticks(3) &&
      hero.tuning.hate > 0 &&
      own > threat
    );
  });
}

/** Where to shoot from: where it stands, unless something is too close. */
function standOff(hero: AutoPlayer, world: World, target: Target): Vec3 {
  const range = rangeOf(hero);
  const keepFrom = (actor: Actor): number =>
    Math.min(world.kindOf(actor.kind).safeDistance?.(actor, world) ?? 0, range - 1);
  const pressing = world.state.actors.filter((actor) => distance(actor.at, hero.at) < keepFrom(actor));
  if (pressing.length === 0) return copy(hero.at);

  const crowding = (place: Vec3): number =>
    pressing.reduce((sum, actor) => sum + Math.max(0, keepFrom(actor) + 1 - distance(actor.at, place)), 0);
  const nearby = placesWithin(world.nav, hero.at, BACK_OFF);
  const best = minBy(nearby, ({ node, at: place, cost }) => {
    const hasShot = distance(place, target.at) <= range && clearShot(world.grid, place, target.at);
    const waysOut = world.nav.graph.neighbours
      .subarray(node * 8, node * 8 + 8)
      .filter((next) => next !== NO_NODE).length;
    // A place with few ways out of it is a corner.
    return crowding(place) + cost * 0.1 + (hasShot ? 0 : 2) - waysOut * 0.4;
  });
  return copy(best?.at ?? hero.at);
}
