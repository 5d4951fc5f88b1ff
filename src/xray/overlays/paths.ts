/** Pathfinding: the picked actor's path, the cells searched to find it, and the flow field that a crowd shares. */
import { findPath, type Vec3 } from '../../ai/index.ts';
import { arrowhead, loopShapes, pathShapes, waypointShapes } from '../../inspector/overlays.ts';
import {
  flowArrows,
  searchReportOf,
  type Actor,
  type FlowArrow,
  type Guard,
  type RoutePoint,
  type World,
} from '../../sim/index.ts';
import { along, approach, COMPASS, toward } from '../../ai/low-level.ts';
import { label, tile } from '../../inspector/shapes.ts';
import type { Shape } from '../styles.ts';
import { TEXTS } from '../texts/texts.ts';
import type { Overlay } from './registry.ts';

/** Arrows are drawn this many metres to each side, times the level's zoom. That about fills the picture. */
const FLOW_RADIUS = 14;

export const paths: Overlay = {
  legend: ['opened', 'path', 'flow'],
  concerns: () => true,

  draw(actor, world, isPicked) {
    const radius = FLOW_RADIUS * (world.level.look?.zoom ?? 1);
    const flowTo = (target: string, centre: Vec3): Shape[] => flowArrows(world, target, centre, radius).map(arrowOf);
    if (!isPicked) return isFlowTarget(actor.id, world) ? flowTo(actor.id, actor.at) : [];
    const target = [actor.id, actor.target].find((id) => isFlowTarget(id, world));
    return [...searchOf(actor, world), ...pathOf(actor), ...(target ? flowTo(target, actor.at) : [])];
  },
};

const isFlowTarget = (id: string | null, { state }: World): boolean =>
  state.flowFields.some(({ target }) => target === id);

/** An arrowhead in the cell, which points to the next cell. */
function arrowOf({ at, next }: FlowArrow): Shape {
  const direction = toward(at, next, COMPASS.north);
  return arrowhead('flow', along(at, direction, 0.25), direction, 0.5);
}

/** It shows the algorithm that is tuned now, not the one that found the path, so a switch shows even while paused. */
function searchOf(actor: Actor, world: World): Shape[] {
  const { path } = actor;
  if (!path?.points.length) return [];
  const algorithm = actor.tuning.pathfinding ?? 'fast';
  if (path.foundBy === 'straight-line') return [label('path', path.to, TEXTS.paths.straightWalk)];
  if (path.foundBy === 'flow-field' && algorithm === 'fast') return [label('path', path.to, TEXTS.paths.followsFlow)];

  const report = searchReportOf(actor, world, algorithm);
  if (!report) return [];
  const { searched, status, cost } = report;
  const maxCost = searched.reduce((most, cell) => Math.max(most, cell.cost), 1);
  // Two short labels, since one long one would not fit a phone.
  return [
    ...searched.map((cell) => tile('opened', cell.at, cell.cost / maxCost)),
    label(
      'path',
      approach(path.to, path.from, 3),
      `${TEXTS.paths.algorithms[algorithm]} · ${TEXTS.paths.searched(searched.length)}`,
    ),
    label('path', path.to, `${TEXTS.paths.status[status]} · ${TEXTS.paths.cost(cost)}`),
  ];
}

/** What is left of its path. */
export const pathOf = ({ at, path }: Actor): Shape[] => pathShapes(at, path?.points);

/** A route that the level gives is drawn along the paths between its points. That takes searches, so it is kept until a block falls. */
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
