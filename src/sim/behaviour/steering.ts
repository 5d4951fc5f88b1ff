/** Steering: from "go there" to the direction to take this tick. */
import { firstInTheWay, tangents, turnAside } from '../../ai/navigation/local-avoidance.ts';
import { hasReached, headingTo, smoothPath, type Heading } from '../../ai/navigation/path-following.ts';
import { EPSILON } from '../../ai/spatial/ground-probe.ts';
import { along, approach, flatDistance, toward, turn, type Vec2, type Vec3 } from '../../ai/spatial/vector.ts';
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

/** While it is stuck in a crowd, it tries one of these turns at a time, in degrees. Often it pushes straight on. */
const JITTER = { turns: [0, 0, 100, -100, 180], every: ticks(0.4) };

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
  const { graph } = world.nav;
  const { at, grounded } = actor;
  const old = actor.path;
  const mustPlan = !old || (grounded && isStale(old, actor, to, world.state.tick));
  const isOnWaypoint = !!old?.points[0] && hasReached(graph, at, old.points[0]);
  if (mustPlan || isOnWaypoint) {
    const rules = walkRulesOf(actor, world);
    // A straight line can just catch on a corner. A path from cell centre to cell centre never does.
    const mayGoStraight = !isStuck(actor) || bodiesKnownTo(actor, world, 1).length > 0;
    if (mustPlan) actor.path = planPath(actor, world, to, rules, mayGoStraight) ?? old;
    const points = actor.path?.points ?? [];
    const isReached = !!points[0] && hasReached(graph, at, points[0]);
    if (isReached) points.shift();
    if (isReached || actor.path !== old) smoothPath(graph, at, points, rules, grounded && mayGoStraight);
  }

  const { path } = actor;
  if (!path?.points[0]) return undefined;
  if (flatDistance(at, path.progress.at) <= actor.tuning.speed * PROGRESS) path.progress.tries++;
  else path.progress = { at, tries: 0 };
  const heading = headingTo(graph, at, path.points[0], actor.facing);
  heading.jump &&= grounded;
  return heading.jump ? heading : avoidOthers(actor, world, heading);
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
function avoidOthers(actor: Actor, world: World, heading: Heading): Heading {
  const { graph } = world.nav;
  const near = bodiesKnownTo(actor, world, AHEAD.radius, along(actor.at, heading.direction, AHEAD.centre));
  if (near.length === 0) return heading;
  let other = firstInTheWay(graph, actor.at, heading, near);
  if (other?.id === actor.target)
    other = firstInTheWay(graph, actor.at, heading, near.toSpliced(near.indexOf(other), 1));
  if (!other) return heading;
  // If all follow one rule, there is some crowd in which they mirror one another for ever. Jitter breaks that up.
  const choices = isStuck(actor)
    ? [turn(heading.direction, jitterOf(actor, world))]
    : tangents(graph, actor.at, heading, other.at);
  return turnAside(graph, actor.at, heading, choices, other.path ? other.facing : undefined, {
    bounds: confinesOf(actor),
  });
}

/** It does not use the run's random numbers: auto-fight steers with this too, and a player can't change those. */
function jitterOf(actor: Actor, { state }: World): number {
  const period = scramble(Math.floor(state.tick / JITTER.every));
  return JITTER.turns[scramble(period + numberOf(actor)) % JITTER.turns.length] ?? 0;
}
