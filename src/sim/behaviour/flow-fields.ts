/**
 * When many walkers hunt one target, they share a flow field. It grows by a fixed number of cells a tick. The state
 * holds only each field's goal and size. The arrows follow from those two, so after a rewind they are made again.
 */
import { floorUnder, type Vec3 } from '../../ai/index.ts';
import {
  distance,
  growFlow,
  nextNode,
  NO_NODE,
  nodesInSquare,
  nodeUnder,
  pointOf,
  startFlow,
  type FlowSearch,
} from '../../ai/low-level.ts';
import type { Actor, FlowRecord } from '../world/state.ts';
import { ticks } from '../world/time.ts';
import { confinesOf, type World } from '../world/world.ts';

/** With fewer hunters than this, a search for each is less work. */
const FEWEST_HUNTERS = 16;

/** A field of the largest level takes 13 MB, and each target has two: the newest, and the last that was finished. */
const MOST_TARGETS = 2;

const CELLS_PER_TICK = 1500;

/** A field is renewed once the target is this many metres from its goal. After a smaller move, that can wait. */
const MOVED_FAR = 3;
const RENEW_EVERY = ticks(1);

/** Nearer than this to the target, in metres, a hunter plans its own way, since a field is always a little old. */
const NEAR = 8;

/** The arrows of each record, and how many cells they cover so far. */
const searches = new WeakMap<FlowRecord, { search: FlowSearch; size: number }>();

/** A field is made for the usual rules, so it is no use to a walker with a zone or with rules of its own. */
const mayShare = (actor: Actor, world: World): boolean =>
  actor.tuning.pathfinding === 'fast' && !confinesOf(actor) && !world.kindOf(actor.kind).walkRules;

/** Runs at the start of each tick. */
export function advanceFlowFields(world: World): void {
  const { state } = world;
  if (state.actors.length < FEWEST_HUNTERS && state.flowFields.length === 0) return;
  const huntersOf = new Map<string, Actor[]>();
  for (const actor of state.actors) {
    if (actor.target === null || !mayShare(actor, world)) continue;
    const hunters = huntersOf.get(actor.target);
    if (hunters) hunters.push(actor);
    else huntersOf.set(actor.target, [actor]);
  }
  state.flowFields = [...huntersOf]
    .filter(([, hunters]) => hunters.length >= FEWEST_HUNTERS)
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_TARGETS)
    .flatMap(([id, hunters]) => advanceFieldsTo(world.living.get(id), hunters, world));
}

/** The newest field grows until it covers every hunter. Then, if the target has moved, a new one starts. */
function advanceFieldsTo(target: Actor | undefined, hunters: Actor[], world: World): FlowRecord[] {
  if (!target) return [];
  const { graph } = world.nav;
  let fields = world.state.flowFields.filter((field) => field.target === target.id);
  const [newest, older] = fields;
  const search = newest && searchOf(newest, world);
  const isCovered = ({ at }: Actor): boolean => nextNode(search!, nodeUnder(graph, at)) !== NO_NODE;

  if (!search || search.open.length === 0 || hunters.every(isCovered)) {
    const goal = floorUnder(world.nav, target.at);
    if (!goal || (newest && distance(goal, newest.goal) === 0)) return fields;
    const hasMovedFar = !newest || distance(newest.goal, target.at) > MOVED_FAR;
    if (!hasMovedFar && world.state.tick % RENEW_EVERY !== 0) return fields;
    const started = { target: target.id, goal, size: 0 };
    searches.set(started, {
      search: startFlow(graph, [nodeUnder(graph, goal)], older && searches.get(older)?.search),
      size: 0,
    });
    fields = newest ? [started, newest] : [started];
  }
  fields[0]!.size += CELLS_PER_TICK;
  return fields;
}

function searchOf(field: FlowRecord, { nav }: World): FlowSearch {
  let made = searches.get(field);
  if (made?.search.graph !== nav.graph)
    searches.set(field, (made = { search: startFlow(nav.graph, [nodeUnder(nav.graph, field.goal)]), size: 0 }));
  if (made.size < field.size) growFlow(made.search, {}, field.size - made.size);
  made.size = field.size;
  return made.search;
}

/** The next cells of a hunter's way to `to`, from its own, if a field covers it and leads near enough to there. */
export function flowPath(actor: Actor, world: World, to: Vec3, cells: number): Vec3[] | undefined {
  if (world.state.flowFields.length === 0 || !mayShare(actor, world)) return undefined;
  const { graph } = world.nav;
  let node = nodeUnder(graph, actor.at);
  for (const field of world.state.flowFields) {
    if (field.target !== actor.target) continue;
    const search = searchOf(field, world);
    if (nextNode(search, node) === NO_NODE) continue;
    // The further the hunter has to go, the less it matters that the target has moved on.
    if (search.costs[node]! < NEAR + 3 * distance(field.goal, to)) continue;
    const points = [pointOf(graph, node)];
    while (points.length < cells && search.costs[node]! > 0)
      points.push(pointOf(graph, (node = nextNode(search, node))));
    return points;
  }
  return undefined;
}

/** One cell of a flow field, and where its arrow leads. */
export interface FlowArrow {
  at: Vec3;
  next: Vec3;
}

/** For X-ray: the arrows that lead to a target, within `radius` of `centre` along x and z, on every storey. */
export function flowArrows(world: World, target: string, centre: Vec3, radius: number): FlowArrow[] {
  const { graph } = world.nav;
  const fields = world.state.flowFields
    .filter((field) => field.target === target)
    .map((field) => searchOf(field, world));
  return nodesInSquare(graph, centre, radius).flatMap((node) => {
    const search = fields.find((each) => nextNode(each, node) !== NO_NODE);
    return search ? { at: pointOf(graph, node), next: pointOf(graph, nextNode(search, node)) } : [];
  });
}
