/** A route that the level gives, drawn along the paths between its points. */
import { findPath } from '../../ai/navigation/find-path.ts';
import { along, turn, type Vec2, type Vec3 } from '../../ai/spatial/vector.ts';
import { seconds, type Actor, type Guard, type RoutePoint, type World } from '../../sim/index.ts';
import { label, line, ring, type Shape } from '../shapes.ts';
import type { LineStyleName } from '../styles.ts';
import { TEXTS } from '../texts/texts.ts';

/** Only this many legs are drawn, since each takes a search. */
const MAX_LEGS = 100;

const loops = new WeakMap<readonly RoutePoint[], Vec3[]>();

export function loopOf({ zone }: Pick<Actor, 'zone'>, points: readonly RoutePoint[], { nav }: World): Shape[] {
  let loop = loops.get(points);
  if (!loop) {
    loop = points
      .slice(0, MAX_LEGS)
      .flatMap(({ at }, index) => [
        at,
        ...findPath(nav, at, points[(index + 1) % points.length]!.at, { bounds: zone }).points,
      ]);
    loops.set(points, loop);
  }
  return points.length > 1 ? [line('route', ...loop)] : [];
}

/** A ring, and an arrow if the walker is to face one way there. */
export function waypoint(style: LineStyleName, at: Vec3, facing?: Vec2): Shape[] {
  if (!facing) return [ring(style, at, 0.25)];
  const tip = along(at, facing, 0.9);
  return [
    ring(style, at, 0.25),
    line(style, along(at, facing, 0.25), tip),
    line(style, along(tip, turn(facing, 150), 0.3), tip, along(tip, turn(facing, -150), 0.3)),
  ];
}

export function routeOf(actor: Actor, route: Guard['blackboard']['route'], world: World, isPicked: boolean): Shape[] {
  const { points, next, leavesAt } = route;
  const loop = loopOf(actor, points, world);
  const goal = points[next];
  if (!isPicked || !goal) return loop;
  // With no wait, it walks on before it has turned.
  const facingOf = ({ facing, wait }: RoutePoint): Vec2 | undefined =>
    wait > 0 || points.length === 1 ? facing : undefined;
  const waitLeft = leavesAt === null ? 0 : seconds(Math.max(0, leavesAt - world.state.tick));
  return [
    ...waypoint('leg', goal.at, facingOf(goal)),
    label('leg', goal.at, points.length > 1 ? TEXTS.marks.point(next + 1, points.length, waitLeft) : TEXTS.marks.post),
    ...points.slice(0, MAX_LEGS).flatMap((point) => waypoint('route', point.at, facingOf(point))),
    ...loop,
  ];
}
