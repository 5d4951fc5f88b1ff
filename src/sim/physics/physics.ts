/** Turns each actor's intent into movement. Bodies are set from the state every tick, so a restored run goes on alike. */
import * as CANNON from 'cannon-es';
import type { Actor } from '../state.ts';
import { BODY_RADIUS, bodyFits, groundUnder, isWading, WADING } from '../terrain/footing.ts';
import { zoneHolds } from '../terrain/zone.ts';
import { TICK } from '../time.ts';
import { clamp, copy, length, type Vec3 } from '../vector.ts';
import { isRooted, type World } from '../world.ts';
import { createSolver, createWalkerBody, createWallBody, SKIN } from './contacts.ts';
import { JUMP_SPEED, riseOrFall, stepOf } from './vertical.ts';
import { wallsNear } from './walls.ts';

/** No step carries a body further than this, so that its centre can never enter a wall. */
const LONGEST_STEP = BODY_RADIUS - 0.01;

type Pair = [CANNON.Body, CANNON.Body];

export function createPhysics(world: World): () => void {
  const solve = createSolver();
  const bodies = new WeakMap<Actor, CANNON.Body>();
  const wallPool: CANNON.Body[] = [];

  function bodyOf(actor: Actor): CANNON.Body {
    let body = bodies.get(actor);
    if (!body) bodies.set(actor, (body = createWalkerBody(world.kindOf(actor.kind).mass ?? 1)));
    return body;
  }

  function place(actor: Actor, rank: number): CANNON.Body {
    const body = bodyOf(actor);
    const immovable = isRooted(actor) || world.kindOf(actor.kind).body === 'pillar';
    const pace = isRooted(actor) ? 0 : isWading(world.grid, actor.at) ? WADING : 1;
    body.type = immovable ? CANNON.BODY_TYPES.KINEMATIC : CANNON.BODY_TYPES.DYNAMIC;
    body.index = rank;
    body.position.set(actor.at.x, 0, actor.at.z);
    body.velocity.set(actor.intent.x * pace, 0, actor.intent.z * pace);
    return body;
  }

  function findPairs(walkers: Actor[], seconds: number, reach: number): Pair[] {
    const pairs: Pair[] = [];
    let wallsUsed = 0;
    for (const actor of walkers) {
      const body = bodyOf(actor);
      if (body.type !== CANNON.BODY_TYPES.DYNAMIC) continue;
      for (const other of world.crowd.near(actor.at, reach)) {
        const otherBody = bodyOf(other);
        if (other.diedAt !== null || (otherBody.type === body.type && otherBody.index <= body.index)) continue;
        // Two spheres at one point have no direction to part in.
        if (body.position.almostEquals(otherBody.position, 1e-4)) body.position.x += 0.001 * (1 + (body.index % 7));
        pairs.push([body, otherBody]);
      }
      const ahead = { x: actor.at.x + body.velocity.x * seconds, z: actor.at.z + body.velocity.z * seconds };
      for (const { x, z } of wallsNear(world, actor, ahead)) {
        const wall = (wallPool[wallsUsed++] ??= createWallBody());
        wall.position.set(x + 0.5, 0, z + 0.5);
        pairs.push([body, wall]);
      }
    }
    return pairs;
  }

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
    const reach = 2 * (BODY_RADIUS + SKIN + fastest * TICK);
    for (let step = 0; step < steps; step++) {
      const placed = walkers.map(place);
      solve(placed, findPairs(walkers, seconds, reach), seconds);
      for (const actor of walkers) if (!isRooted(actor)) settle(actor, world, bodyOf(actor).position, seconds);
    }
    for (const { at, was, velocity } of walkers) {
      velocity.x = (at.x - was.x) / TICK;
      velocity.z = (at.z - was.z) / TICK;
    }
  };
}

/**
 * Takes the solver's answer, or else as much of it as lies along one axis. The solver knows only walls: not a crush
 * that leaves a body inside one, a step that lifts its head into a ceiling, or a drop out of its zone.
 */
function settle(actor: Actor, world: World, solved: Vec3, seconds: number): void {
  const { at } = actor;
  const next = keepWithin(actor, world, { x: solved.x, y: at.y, z: solved.z });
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
  const zone = actor.confined ? actor.zone : null;
  const ground = groundUnder(grid, { x, z }, y + stepOf(actor), zone ? zone.from.y : y);
  return zoneHolds(zone, { x, y: ground, z }) && bodyFits(grid, { x, y: Math.max(y, ground), z });
}

function glide(actor: Actor, world: World): void {
  if (isRooted(actor)) return;
  const { at, intent, zone } = actor;
  const y = clamp(at.y + intent.y * TICK, zone?.from.y ?? 0, zone ? zone.to.y + 0.99 : Infinity);
  actor.at = keepWithin(actor, world, { x: at.x + intent.x * TICK, y, z: at.z + intent.z * TICK });
  actor.velocity = copy(intent);
}

/** The grid's four sides stop everyone, and so do the sides of a zone that holds them. */
function keepWithin(actor: Actor, { grid }: World, point: Vec3): Vec3 {
  const zone = actor.confined ? actor.zone : null;
  point.x = clamp(point.x, (zone?.from.x ?? 0) + BODY_RADIUS, (zone ? zone.to.x + 1 : grid.width) - BODY_RADIUS);
  point.z = clamp(point.z, (zone?.from.z ?? 0) + BODY_RADIUS, (zone ? zone.to.z + 1 : grid.depth) - BODY_RADIUS);
  return point;
}
