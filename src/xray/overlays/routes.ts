/** A route that the level gives, drawn along the paths between its points. */
import { findPath } from '../../ai/index.ts';
import { loopShapes, waypointShapes } from '../../inspector/overlays.ts';
import type { Actor, Guard, RoutePoint, World } from '../../sim/index.ts';
import type { Shape } from '../styles.ts';

/** Each loop takes a search for each leg, and holds until a block falls. */
const loops = new WeakMap<readonly RoutePoint[], { graph: object; shapes: Shape[] }>();

export function loopOf({ zone }: Pick<Actor, 'zone'>, points: readonly RoutePoint[], { nav }: World): Shape[] {
  if (loops.get(points)?.graph !== nav.graph) {
    const shapes = loopShapes(points, (from, to) => findPath(nav, from, to, { bounds: zone }).points);
    loops.set(points, { graph: nav.graph, shapes });
  }
  return loops.get(points)!.shapes;
}

export const routeOf = (
  actor: Actor,
  route: Guard['blackboard']['route'],
  world: World,
  isPicked: boolean,
): Shape[] => [...(isPicked ? waypointShapes(route, world.state.tick) : []), ...loopOf(actor, route.points, world)];
