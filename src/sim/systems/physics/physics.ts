/** Turns each actor's intent into movement. */
import type { Vec3 } from '../../../ai/index.ts';
import { BODY_RADIUS, clamp, copy, highestIn, length, zoneHolds } from '../../../ai/low-level.ts';
import { bodyFits, groundUnder, heldWithin } from '../../terrain/footing.ts';
import type { Actor } from '../../world/state.ts';
import { TICK } from '../../world/time.ts';
import { confinesOf, isRooted, type World } from '../../world/world.ts';
import { createCollisions, LONGEST_STEP } from './collisions.ts';
import { JUMP_SPEED, riseOrFall, stepOf } from './vertical.ts';

/** Returns the function that moves every body by one tick. */
export function createPhysics(world: World): () => void {
  const collide = createCollisions(world);

  return () => {
    const walkers: Actor[] = [];
    let fastest = 0;
    for (const actor of world.state.actors) {
      if (actor.diedAt !== null) continue;
      if (world.kindOf(actor.kind).body === 'flyer') {
        glide(actor, world);
        continue;
      }
      walkers.push(actor);
      fastest = Math.max(fastest, length(actor.intent));
      if (actor.intent.y > 0 && !isRooted(actor)) [actor.velocity.y, actor.grounded] = [JUMP_SPEED, false];
    }

    const steps = Math.max(1, Math.ceil((fastest * TICK) / LONGEST_STEP));
    const seconds = TICK / steps;
    for (let step = 0; step < steps; step++) {
      const ends = collide(walkers, seconds);
      for (let index = 0; index < walkers.length; index++) settle(walkers[index]!, world, ends[index]!, seconds);
    }
    for (const { at, previous, velocity } of walkers) {
      velocity.x = (at.x - previous.x) / TICK;
      velocity.z = (at.z - previous.z) / TICK;
    }
  };
}

/**
 * Takes the solver's answer, or else as much of it as lies along one axis. The solver knows only walls: not a crush
 * that leaves a body inside one, a step that lifts its head into a ceiling, or a drop out of its zone.
 */
function settle(actor: Actor, world: World, solved: Vec3, seconds: number): void {
  if (isRooted(actor)) return;
  const { at } = actor;
  const zone = confinesOf(actor);
  // Plain floor is always within the map.
  const next = zone || !world.grid.isPlainFloor(solved, BODY_RADIUS) ? heldWithin(world.grid, zone, solved) : solved;
  if (actor.grounded && (next === solved || world.grid.isPlainFloor(next, BODY_RADIUS))) {
    actor.at = next;
    return;
  }
  const isAllowed = (place: Vec3): boolean => canMoveTo(actor, world, place);
  if (next.x !== at.x || next.z !== at.z) {
    actor.at = isAllowed(next)
      ? next
      : ([
          { ...at, x: next.x },
          { ...at, z: next.z },
        ].find(isAllowed) ?? at);
  }
  riseOrFall(actor, world.grid, seconds);
}

function canMoveTo(actor: Actor, { grid }: World, { x, y, z }: Vec3): boolean {
  const zone = confinesOf(actor);
  const ground = groundUnder(grid, { x, z }, y + stepOf(actor), zone ? zone.from.y : y);
  return zoneHolds(zone, { x, y: ground, z }) && bodyFits(grid, { x, y: Math.max(y, ground), z });
}

function glide(actor: Actor, world: World): void {
  if (isRooted(actor)) return;
  const { at, intent, zone } = actor;
  const y = clamp(at.y + intent.y * TICK, zone?.from.y ?? 0, highestIn(zone));
  actor.at = heldWithin(world.grid, confinesOf(actor), { x: at.x + intent.x * TICK, y, z: at.z + intent.z * TICK });
  actor.velocity = copy(intent);
}
