/**
 * Connected regions (connected components). Within a region a walker can get from any node to any other, and back.
 * One-way moves, such as a drop from a wall, lead from one region into another. So it takes no search to know that a
 * goal can't be reached.
 *
 * They are found in two steps, each only as far as a question needs. A flood fill splits each square tile of the map
 * into patches, and a second one joins patches into regions. An edit costs the first for one tile. The second then
 * starts again, but has few patches to go through, even when the edit has cut the map in two.
 */
import type { Vec3 } from '../spatial/vector.ts';
import {
  byPosition,
  neighbourOf,
  NO_NODE,
  nodesInColumns,
  nodesInSquare,
  squaredDistance,
  type NavGraph,
} from './nav-graph.ts';
import { forEachInSteps, type Steps } from './steps.ts';
import { isInBounds, maxDropOf, mayRise, mayWalk, twoWayHeight, twoWayRules, type WalkRules } from './walk-rules.ts';

/** The side of a tile, in columns. */
const TILE_BITS = 3;
const TILE = 1 << TILE_BITS;

/** For one storey of a tile. */
const NO_LABELS = Array.from({ length: TILE * TILE }, () => 0);

/** A caller whose bounds are new every time must not fill the memory, so the oldest regions are dropped. */
const MOST_TILES = 32_768;

/** Nodes of one tile that can all reach one another without leaving it. */
interface Patch {
  nodes: number[];
  /** The edges that lead out of it. */
  exits: number[];
  /** Where those lead, without repeats. Found at first use, and again when one of them has been edited. */
  links?: { to: Patch; rise: number; isTwoWay: boolean }[];
  region?: Region;
  isEdited: boolean;
}

/** Patches that are known to be joined. */
interface Region {
  patches: Patch[];
  /** How many of them, from the first, have had their links followed. */
  closed: number;
  /** It holds only for this graph. */
  graph: NavGraph;
  /** The last answers of `regionsAfter` and `nearestNodes`, since a crowd asks the same thing many times over. */
  after?: { maxDrop: number; maxRise: number; regions: Set<Region> };
  nearest?: { aim: Vec3; nodes: number[] };
}

/** The regions for one set of bounds, and one limit on rises and drops. */
interface Regions {
  graph: NavGraph;
  twoWay: WalkRules;
  /** A tile's patches, and at each node's `slotOf` the number of its patch: from 1, or 0 if that is not found yet. */
  tiles: Map<number, { patches: Patch[]; labels: number[] }>;
}

/** What a nav grid keeps: its regions, by their limits. */
export type RegionCache = Map<string, Regions>;

/** Whether a path exists. It takes no account of `extraCost`. */
export function canReach(graph: NavGraph, cache: RegionCache, start: number, goal: number, rules: WalkRules): boolean {
  if (start === NO_NODE || goal === NO_NODE) return false;
  if (start === goal) return true;
  if (!isInBounds(graph, rules.bounds, goal)) return false;
  if (!isInBounds(graph, rules.bounds, start)) {
    return firstSteps(graph, start, rules).some((node) => canReach(graph, cache, node, goal, rules));
  }
  const regions = regionsFor(graph, cache, rules);
  const [from, to] = [patchOf(regions, start), patchOf(regions, goal)];
  return areJoined(regions, from, to) || regionsAfter(regions, from, rules).has(regionOf(regions, to));
}

/**
 * The nodes nearest to `aim` in a straight line, among those that can be reached from `start` with no one-way move.
 * Getting a little nearer to what can't be reached is not worth being stuck in a pit. All of them are equally near.
 */
export function nearestNodes(
  graph: NavGraph,
  cache: RegionCache,
  start: number,
  aim: Vec3,
  rules: WalkRules,
): readonly number[] {
  if (!isInBounds(graph, rules.bounds, start)) {
    const inside = firstSteps(graph, start, twoWayRules(graph, rules));
    return nearestOf(graph, [start, ...inside.flatMap((node) => nearestNodes(graph, cache, node, aim, rules))], aim);
  }
  const regions = regionsFor(graph, cache, rules);
  const patch = patchOf(regions, start);
  const { nearest } = regionOf(regions, patch);
  if (nearest && nearest.aim.x === aim.x && nearest.aim.y === aim.y && nearest.aim.z === aim.z) return nearest.nodes;
  const nodes = findNearest(regions, patch, aim);
  regionOf(regions, patch).nearest = { aim: { x: aim.x, y: aim.y, z: aim.z }, nodes };
  return nodes;
}

/** Those of `nodes` that are allowed and nearest to `aim`, by position. */
export function nearestOf(
  graph: NavGraph,
  nodes: Iterable<number>,
  aim: Vec3,
  isAllowed?: (node: number) => boolean,
): number[] {
  let nearest: number[] = [];
  let least = Infinity;
  for (const node of nodes) {
    const squared = squaredDistance(graph, node, aim);
    if (squared > least || (isAllowed && !isAllowed(node))) continue;
    if (squared < least) nearest = [];
    nearest.push(node);
    least = squared;
  }
  return nearest.sort((a, b) => byPosition(graph, a, b));
}

/** Finds every region now, so that no query has to. */
export function* prepareRegions(graph: NavGraph, cache: RegionCache, rules: WalkRules): Steps<void> {
  const regions = regionsFor(graph, cache, rules);
  const { from = { x: 0, z: 0 }, to = { x: Infinity, z: Infinity } } = rules.bounds ?? {};
  const nodes = nodesInColumns(graph, from.x, from.z, to.x + 1, to.z + 1).filter((node) =>
    isInBounds(graph, rules.bounds, node),
  );
  const patches = new Set<Patch>();
  yield* forEachInSteps(nodes.length, (index) => patches.add(patchOf(regions, nodes[index]!)));
  for (const patch of patches) wholeRegionOf(regions, patch);
}

/** Drops the tiles that hold these nodes. */
export function forgetRegions(graph: NavGraph, cache: RegionCache, changed: readonly number[]): void {
  const edited = new Set(changed.map((node) => tileOf(graph, node)));
  for (const { tiles } of cache.values()) {
    for (const tile of edited) {
      for (const patch of tiles.get(tile)?.patches ?? []) patch.isEdited = true;
      tiles.delete(tile);
    }
  }
}

function regionsFor(graph: NavGraph, cache: RegionCache, rules: WalkRules): Regions {
  const { bounds: box } = rules;
  const height = twoWayHeight(graph, rules);
  const key = box
    ? `${height} ${box.from.x} ${box.from.y} ${box.from.z} ${box.to.x} ${box.to.y} ${box.to.z}`
    : `${height}`;
  let regions = cache.get(key);
  if (!regions) {
    let tiles = 0;
    for (const [oldKey, old] of [...cache].reverse()) {
      if (tiles > MOST_TILES) cache.delete(oldKey);
      tiles += old.tiles.size + 4;
    }
    const bounds = box && { from: { ...box.from }, to: { ...box.to } };
    cache.set(key, (regions = { graph, twoWay: { bounds, maxDrop: height, maxRise: height }, tiles: new Map() }));
  }
  regions.graph = graph;
  return regions;
}

const tileOf = ({ x, z, map }: NavGraph, node: number): number =>
  (z[node]! >> TILE_BITS) * map.width + (x[node]! >> TILE_BITS);

/** Numbers the nodes of a tile, by their storey and their column. */
function slotOf({ x, z, map, lowest, above }: NavGraph, node: number): number {
  let storey = 0;
  for (let below = lowest[z[node]! * map.width + x[node]!]!; below !== node; below = above[below]!) storey++;
  return (storey * TILE + (z[node]! & (TILE - 1))) * TILE + (x[node]! & (TILE - 1));
}

/** The node must be within the bounds. The first call for a patch floods it. */
function patchOf(regions: Regions, node: number): Patch {
  const index = tileOf(regions.graph, node);
  const tile = regions.tiles.get(index);
  const label = tile?.labels[slotOf(regions.graph, node)];
  return label ? tile.patches[label - 1]! : floodPatch(regions, index, node);
}

function floodPatch({ graph, twoWay, tiles }: Regions, index: number, first: number): Patch {
  const tile = tiles.get(index) ?? { patches: [], labels: NO_LABELS.slice() };
  tiles.set(index, tile);
  const patch: Patch = { nodes: [], exits: [], links: undefined, region: undefined, isEdited: false };
  const { x, y, z } = graph;
  const label = tile.patches.push(patch);
  // Where the two straight steps round it are always allowed too, a diagonal joins nothing new.
  const stride = graph.span === 1 && !twoWay.bounds && mayRise(graph, twoWay, graph.body.step) ? 2 : 1;

  function add(node: number, slot: number): void {
    while (slot >= tile.labels.length) tile.labels.push(...NO_LABELS);
    tile.labels[slot] = label;
    patch.nodes.push(node);
  }

  add(first, slotOf(graph, first));
  for (const node of patch.nodes) {
    for (let direction = 0; direction < 8; direction += stride) {
      const next = neighbourOf(graph, node, direction);
      if (next === NO_NODE) continue;
      const slot = ((x[next]! ^ x[node]!) | (z[next]! ^ z[node]!)) < TILE ? slotOf(graph, next) : -1;
      if ((slot >= 0 && tile.labels[slot] === label) || !isInBounds(graph, twoWay.bounds, next)) continue;
      if (slot >= 0 && mayRise(graph, twoWay, y[next]! - y[node]!)) add(next, slot);
      else patch.exits.push(node * 8 + direction);
    }
  }
  return patch;
}

function linksOf(regions: Regions, patch: Patch): NonNullable<Patch['links']> {
  if (patch.links?.every(({ to }) => !to.isEdited)) return patch.links;
  const { graph, twoWay } = regions;
  const links: Patch['links'] = [];
  for (const edge of patch.exits) {
    const next = graph.neighbours[edge]!;
    const to = patchOf(regions, next);
    const rise = graph.y[next]! - graph.y[edge >> 3]!;
    const isKnown = to === patch || links.findLast((link) => link.to === to && (link.isTwoWay || link.rise === rise));
    if (!isKnown) links.push({ to, rise, isTwoWay: mayRise(graph, twoWay, rise) });
  }
  return (patch.links = links);
}

function regionOf({ graph }: Regions, patch: Patch): Region {
  if (patch.region?.graph !== graph)
    patch.region = { graph, patches: [patch], closed: 0, after: undefined, nearest: undefined };
  return patch.region;
}

/** Follows the links of one more patch of its region. */
function grow(regions: Regions, patch: Patch): void {
  let own = regionOf(regions, patch);
  for (const { to, isTwoWay } of linksOf(regions, own.patches[own.closed++]!)) {
    if (!isTwoWay || to.region === own) continue;
    if (to.region?.graph === regions.graph) own = merge(own, to.region);
    else (to.region = own).patches.push(to);
  }
}

/** The larger takes in the patches of the smaller, as open ones. */
function merge(a: Region, b: Region): Region {
  const [larger, smaller] = a.patches.length < b.patches.length ? [b, a] : [a, b];
  for (const patch of smaller.patches) (patch.region = larger).patches.push(patch);
  return larger;
}

const isComplete = ({ patches, closed }: Region): boolean => closed === patches.length;

/** Floods from both sides, until they meet or one has nowhere left to go. */
function areJoined(regions: Regions, a: Patch, b: Patch): boolean {
  for (;;) {
    const first = regionOf(regions, a);
    const second = regionOf(regions, b);
    if (first === second || isComplete(first) || isComplete(second)) return first === second;
    grow(regions, first.patches.length <= second.patches.length ? a : b);
  }
}

function wholeRegionOf(regions: Regions, patch: Patch): Region {
  while (!isComplete(regionOf(regions, patch))) grow(regions, patch);
  return regionOf(regions, patch);
}

/** The regions that one-way moves lead to from a patch. */
function regionsAfter(regions: Regions, patch: Patch, rules: WalkRules): Set<Region> {
  const { graph } = regions;
  const [maxDrop, maxRise] = [maxDropOf(graph, rules), Math.min(graph.body.jump, rules.maxRise ?? Infinity)];
  if (maxDrop === maxRise) return new Set();
  const own = wholeRegionOf(regions, patch);
  if (own.after?.maxDrop === maxDrop && own.after.maxRise === maxRise) return own.after.regions;
  const reached = new Set([own]);
  // A Set's loop also visits what is added during the loop.
  for (const { patches } of reached) {
    for (const each of patches) {
      for (const { to, rise } of linksOf(regions, each))
        if (mayRise(graph, rules, rise)) reached.add(wholeRegionOf(regions, to));
    }
  }
  own.after = { maxDrop, maxRise, regions: reached };
  return reached;
}

/** Looks in a few ever larger squares around the aim, and then through the region's patches, as far as any of them could be nearer. */
function findNearest(regions: Regions, start: Patch, aim: Vec3): number[] {
  const { graph, twoWay } = regions;
  const isJoined = (node: number): boolean =>
    isInBounds(graph, twoWay.bounds, node) && areJoined(regions, start, patchOf(regions, node));
  for (let reach = 1.5 * graph.cellSize; reach < 16 * graph.cellSize; reach *= 2) {
    const nearest = nearestOf(graph, nodesInSquare(graph, aim, reach), aim, isJoined);
    if (nearest[0] !== undefined && squaredDistance(graph, nearest[0], aim) < reach * reach) return nearest;
  }

  const { patches } = wholeRegionOf(regions, start);
  const samples = patches.map(({ nodes }) => nodes[0]!);
  const limit =
    Math.sqrt(squaredDistance(graph, nearestOf(graph, samples, aim)[0]!, aim)) + 1.5 * TILE * graph.cellSize;
  const mayBeNearer = (node: number): boolean =>
    squaredDistance(graph, node, { ...aim, y: graph.y[node]! }) <= limit * limit;
  return nearestOf(
    graph,
    patches.flatMap(({ nodes }) => (mayBeNearer(nodes[0]!) ? nearestOf(graph, nodes, aim) : [])),
    aim,
  );
}

/** A walker that has been pushed just out of its bounds may step back in. */
const firstSteps = (graph: NavGraph, start: number, rules: WalkRules): number[] =>
  [...graph.neighbours.subarray(start * 8, start * 8 + 8)].filter(
    (node) => node !== NO_NODE && mayWalk(graph, rules, start, node),
  );
