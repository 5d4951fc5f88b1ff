/** When a walker plans its path again, and how: in a straight line, along a flow field, or by a search. */
import { findPath, type Algorithm, type FoundPath, type OnSearch, type Vec3, type WalkRules } from '../../ai/index.ts';
import { copy, distance, flatDistance, isStraightWalk, REACHED, SMOOTHING_POINTS } from '../../ai/low-level.ts';
import { PLAYER_ID } from '../level/level.ts';
import type { Actor, Path } from '../world/state.ts';
import { ticks } from '../world/time.ts';
import { confinesOf, type World } from '../world/world.ts';
import { flowPath } from './flow-fields.ts';

/** A path to something that moves is planned again this often, and any path after the longer time. */
const REPLAN_SOON = ticks(0.2);
const REPLAN_ANYWAY = ticks(1);

/** A piece of a flow field is read again this often, since a crowd pushes walkers off their line. */
const REREAD_FLOW = ticks(0.5);

/** Further than `NEARBY` metres from its goal, a walker may plan again only in one tick of every `TURNS`. */
const NEARBY = 8;
const TURNS = 8;

/** Beyond this many metres, a straight walk is not tried before searching. */
const STRAIGHT_RANGE = 16;

/**
 * The work that a tick may spend on searches, counted in cells. Once it is spent, walkers keep their old paths or wait.
 * New paths and renewed ones each have this much, so that nobody waits for ever behind those who are already walking.
 */
export const SEARCH_BUDGET = 3000;

/** What a search costs before it has looked at any cell. */
const SEARCH_OVERHEAD = 30;

/** On a longer path than this, in cells, extra costs are heeded only this far ahead. They make a search much slower. */
const DETOUR_CELLS = 96;

/** A path is planned again long before this many waypoints are walked, so more would only fill the state. */
const MOST_WAYPOINTS = 200;

/** How an actor's paths are planned. */
export const walkRulesOf = (actor: Actor, world: World): WalkRules =>
  world.kindOf(actor.kind).walkRules?.(actor, world) ?? { bounds: confinesOf(actor) };

export function isStale(path: Path, { at }: Actor, to: Vec3, tick: number): boolean {
  if (!path.goesOn && path.points.length > 0 && tick - path.plannedAt < REPLAN_SOON) return false;
  if (path.goesOn && path.points.length <= 1 && flatDistance(at, path.points[0] ?? at) < 1) return true;
  if (path.foundBy === 'flow-field') return tick - path.plannedAt >= REREAD_FLOW && isItsTurn(path, tick);
  const metres = distance(path.from, path.to);
  if (metres > NEARBY && path.points.length > 0 && !isItsTurn(path, tick)) return false;
  // A long path costs more to find and matters less in its details, so it ages more slowly.
  const age = (tick - path.plannedAt) / Math.min(4, Math.max(1, metres / STRAIGHT_RANGE));
  const moved = distance(path.to, to);
  if (path.status !== 'found') return age >= REPLAN_ANYWAY || (age >= REPLAN_SOON && moved > 2);
  return age >= REPLAN_ANYWAY || (moved > REACHED && (age >= REPLAN_SOON || path.points.length === 0));
}

/** Spreads replanning over several ticks, using the start position as the offset. */
const isItsTurn = ({ from }: Path, tick: number): boolean => (tick + Math.floor((from.x + from.z) * 8)) % TURNS === 0;

/** Gives nothing if it needs a search, and this tick has no time left for one. */
export function planPath(
  actor: Actor,
  world: World,
  to: Vec3,
  rules: WalkRules,
  mayGoStraight: boolean,
): Path | undefined {
  const pathOf = (foundBy: Path['foundBy'], points: Vec3[], status: Path['status'] = 'found'): Path => ({
    from: actor.at,
    to: copy(to),
    status,
    foundBy,
    points: points.length > MOST_WAYPOINTS ? points.slice(0, MOST_WAYPOINTS) : points,
    goesOn: foundBy === 'flow-field' || points.length > MOST_WAYPOINTS,
    plannedAt: world.state.tick,
    progress: actor.path?.progress ?? { at: actor.at, tries: 0 },
  });
  const isNear = flatDistance(actor.at, to) < STRAIGHT_RANGE;
  if (isNear && mayGoStraight && isStraightWalk(world.nav.graph, actor.at, to, rules))
    return pathOf('straight-line', [copy(to)]);
  const flow = flowPath(actor, world, to, SMOOTHING_POINTS);
  if (flow) return pathOf('flow-field', flow);

  const purpose =
    actor.path?.points.length === 0 && actor.path.status === 'found' ? 'new' : actor.path ? 'renewed' : 'new';
  // The hero never waits, and takes nothing from the others: auto-fight must have no more effect on them than a player.
  const budget =
    actor.id === PLAYER_ID
      ? { new: 1, renewed: 1 }
      : world.searchBudgets[world.kindOf(actor.kind).usesStealth ? 'stealth' : 'common'];
  if (budget[purpose] <= 0) return undefined;
  const algorithm = actor.tuning.pathfinding ?? 'fast';
  const { status, points } = search(world, actor.at, to, rules, algorithm, () => budget[purpose]--);
  budget[purpose] -= SEARCH_OVERHEAD + points.length / 4;
  const end = points.at(-1);
  if (status === 'found' && end) points.push({ x: to.x, y: end.y, z: to.z });
  return pathOf(algorithm, points, status);
}

function search(
  { nav }: World,
  from: Vec3,
  to: Vec3,
  rules: WalkRules,
  algorithm: Algorithm,
  onSearch: OnSearch,
): FoundPath {
  const options = { ...rules, algorithm, onSearch };
  if (!rules.extraCost || algorithm !== 'fast') return findPath(nav, from, to, options);

  // If the shortest way has no extra cost on it, no other way can be cheaper.
  const { extraCost } = rules;
  const shortest = findPath(nav, from, to, { ...options, extraCost: undefined });
  if (shortest.points.slice(1, DETOUR_CELLS).every((point) => extraCost(point) === 0)) return shortest;
  const waypoint = shortest.points[DETOUR_CELLS];
  if (!waypoint || extraCost(waypoint) === Infinity) return findPath(nav, from, to, options);
  const detour = findPath(nav, from, waypoint, options);
  if (detour.status !== 'found') return findPath(nav, from, to, options);
  const cost = detour.cost + shortest.cost - findPath(nav, from, waypoint, { ...rules, extraCost: undefined }).cost;
  return { status: shortest.status, points: [...detour.points, ...shortest.points.slice(DETOUR_CELLS + 1)], cost };
}

/** What a search found, and the cells that it searched, in order, each with its cost from the start. */
export interface SearchReport extends FoundPath {
  algorithm: Algorithm;
  searched: { at: Vec3; cost: number }[];
}

/**
 * For X-ray: the search for an actor's path, made again. It gives nothing for a path that needed no search, unless
 * `algorithm` is given. That asks what a search of that kind would do.
 */
export function searchReportOf(actor: Actor, world: World, algorithm?: Algorithm): SearchReport | undefined {
  const { path } = actor;
  const used = algorithm ?? path?.foundBy;
  if (!path || !used || used === 'straight-line' || used === 'flow-field') return undefined;
  const searched: SearchReport['searched'] = [];
  const found = search(world, path.from, path.to, walkRulesOf(actor, world), used, (at, cost) =>
    searched.push({ at, cost }),
  );
  return { ...found, algorithm: used, searched };
}
