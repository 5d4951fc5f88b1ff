/** Steering: from "go there" to the direction to take this tick. */
import {
  avoidOthers,
  followPath,
  noteProgress,
  type FollowOptions,
  type Heading,
  type Neighbour,
  type Vec2,
  type Vec3,
} from '../../ai/index.ts';
import { along, approach, EPSILON, flatDistance, hasReached, toward } from '../../ai/low-level.ts';
import { TOUCHING } from '../world/crowd.ts';
import { scramble } from '../world/random.ts';
import type { Actor } from '../world/state.ts';
import { TICK, ticks } from '../world/time.ts';
import { confinesOf, numberOf, type World } from '../world/world.ts';
import { isStale, planPath, walkRulesOf } from './path-planning.ts';

/** The least speed in the air. A slower jump under a low roof is over before the feet are on the ledge. */
const LEAST_AIR_SPEED = 2;

/** A walker is stuck when it has tried for `STUCK_AFTER` to get as far as it would run in `PROGRESS` seconds. */
const PROGRESS = 0.1;
const STUCK_AFTER = ticks(0.75);

/** Whoever could be in its way is in this circle in front of it. In metres. */
const AHEAD = { centre: 0.6, radius: 0.94 };

/** While it is stuck in a crowd, it tries another turn this often. */
const JITTER_EVERY = ticks(0.4);

/** Turns an actor toward a point. */
export function face(actor: Actor, point: Vec2): void {
  actor.facing = toward(actor.at, point, actor.facing);
}

/** Makes an actor walk on a heading for this tick, at `speed` metres a second. */
export function walk(actor: Actor, { direction, metres, jump }: Heading, speed: number): void {
  const pace = Math.min(actor.grounded || speed === 0 ? speed : Math.max(speed, LEAST_AIR_SPEED), metres / TICK);
  actor.intent.x = direction.x * pace;
  actor.intent.y = jump && speed > 0 ? 1 : 0;
  actor.intent.z = direction.z * pace;
  if (metres > EPSILON) actor.facing = direction;
}

/** The heading straight toward a point, whatever is in the way. */
export const straightTo = (actor: Actor, point: Vec2): Heading => ({
  direction: toward(actor.at, point, actor.facing),
  metres: flatDistance(actor.at, point),
  jump: false,
});

/** Makes a flyer move straight toward a point for this tick. */
export function fly(actor: Actor, to: Vec3, speed: number): void {
  const next = approach(actor.at, to, speed * TICK);
  actor.intent = { x: (next.x - actor.at.x) / TICK, y: (next.y - actor.at.y) / TICK, z: (next.z - actor.at.z) / TICK };
  face(actor, to);
}

/** Takes one tick's step along a path to `to`. Where there is no way, it goes as near as it can and stands. */
export function travel(actor: Actor, world: World, to: Vec3, speed: number): void {
  const heading = headFor(actor, world, to);
  if (heading) walk(actor, heading, speed);
  else face(actor, to);
}

/** Keeps `actor.path` up to date, and says which way it leads now; nothing once it has been walked. */
export function headFor(actor: Actor, world: World, to: Vec3): Heading | undefined {
  const { nav } = world;
  const { at, grounded, facing } = actor;
  const old = actor.path;
  const mustPlan = !old || (grounded && isStale(old, actor, to, world.state.tick));
  let options: FollowOptions = { facing, isNew: false };
  // Only then are the rules needed, and they take time to work out.
  if (mustPlan || (old.points[0] && hasReached(nav.graph, at, old.points[0]))) {
    const rules = walkRulesOf(actor, world);
    const mayGoStraight = !isStuck(actor) || bodiesKnownTo(actor, world, 1).length > 0;
    if (mustPlan) actor.path = planPath(actor, world, to, rules, mayGoStraight) ?? old;
    options = { ...rules, facing, isNew: actor.path !== old, mayGoStraight: grounded && mayGoStraight };
  }

  const { path } = actor;
  const heading = path && followPath(nav, at, path.points, options);
  if (!heading) return undefined;
  noteProgress(path.progress, at, actor.tuning.speed * PROGRESS);
  heading.jump &&= grounded;
  return heading.jump ? heading : goRoundOthers(actor, world, heading);
}

const isStuck = ({ path }: Actor): boolean => path !== null && path.progress.tries > STUCK_AFTER;

/** The bodies that it steers by. If a guard went round a hero or a companion whom it has not seen, that would be cheating. */
export function bodiesKnownTo(actor: Actor, world: World, metres: number, centre = actor.at): readonly Actor[] {
  const near = world.bodies.near(centre, metres, actor);
  if (near.length === 0 || !world.kindOf(actor.kind).usesStealth) return near;
  const { player } = world;
  return near.filter(
    (other) => other.kind === actor.kind || (other !== player && flatDistance(actor.at, other.at) <= TOUCHING),
  );
}

/** It goes round anyone but its target. */
function goRoundOthers(actor: Actor, world: World, heading: Heading): Heading {
  const near = bodiesKnownTo(actor, world, AHEAD.radius, along(actor.at, heading.direction, AHEAD.centre));
  if (near.length === 0) return heading;
  const others: Neighbour[] = [];
  // The player has a path only under auto-fight, and a replay must not depend on that.
  for (const { id, at, path, facing } of near)
    if (id !== actor.target) others.push({ at, direction: path && id !== world.player.id ? facing : undefined });
  const jitter = isStuck(actor) ? jitterOf(actor, world) : undefined;
  return avoidOthers(world.nav, actor.at, heading, others, { bounds: confinesOf(actor), jitter });
}

/** It does not use the run's random numbers: auto-fight steers with this too, and a player can't change those. */
const jitterOf = (actor: Actor, { state }: World): number =>
  scramble(scramble(Math.floor(state.tick / JITTER_EVERY)) + numberOf(actor));
