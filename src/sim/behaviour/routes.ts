/** Going to a place, and walking a route that the level gives. The rules for both are the library's. */
import type { Vec3 } from '../../ai/index.ts';
import { BODY_HEIGHT, BODY_RADIUS, guardAi, STEP } from '../../ai/low-level.ts';
import type { Actor } from '../world/state.ts';
import type { World } from '../world/world.ts';
import { bodiesKnownTo, travel } from './steering.ts';

/** The game's steering, in the form that the library takes. */
export const steeringOf = (world: World): guardAi.Steering => ({
  clock: world.state,
  body: { radius: BODY_RADIUS, height: BODY_HEIGHT, step: STEP },
  travel: (actor: Actor, to, speed) => travel(actor, world, to, speed),
  bodiesNear: (actor: Actor, metres) => bodiesKnownTo(actor, world, metres),
});

/**
 * Takes one tick's step toward a place, and says whether it is as near as it will get: there, or at the end of the way,
 * or beside someone who stands there.
 */
export const goTo = (actor: Actor, world: World, to: Vec3, speed: number): boolean =>
  guardAi.goTo(actor, steeringOf(world), to, speed);

/** One tick of a route. On a route of one point, it holds that post. */
export const walkRoute = (actor: Actor, world: World, route: guardAi.RouteProgress, speed: number): void =>
  guardAi.walkRoute(actor, steeringOf(world), route, speed);
