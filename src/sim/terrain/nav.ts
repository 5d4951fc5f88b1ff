/** A level's nav grid. */
import { prepareNavGrid, prepareSearches, type NavGrid, type Steps, type Vec3 } from '../../ai/index.ts';
import {
  asPart,
  EAST,
  finish,
  neighbourOf,
  NO_NODE,
  nodeUnder,
  NORTH,
  pointOf,
  SOUTH,
  WEST,
} from '../../ai/low-level.ts';
import type { Grid, Zone } from './grid.ts';

export { canGetTo, floorUnder, placesWithin } from '../../ai/index.ts';

/** Every run of a level shares one nav grid. */
const navs = new WeakMap<Grid, NavGrid>();
const prepared = new WeakSet<Grid>();

function* buildNav(grid: Grid): Steps<NavGrid> {
  const nav = navs.get(grid) ?? (yield* prepareNavGrid(grid, { lazy: true }));
  if (!navs.has(grid)) navs.set(grid, nav);
  return navs.get(grid)!;
}

/** Without `prepareNav`, the tables that make searches fast are built by the first search that needs them. */
export const navOf = (grid: Grid): NavGrid => navs.get(grid) ?? finish(buildNav(grid));

/** Builds all that pathfinding will need, so that no tick has to. It yields its progress, from 0 to 1. */
export function* prepareNav(grid: Grid, zones: readonly Zone[]): Steps<void> {
  if (prepared.has(grid)) return;
  const nav = yield* asPart(buildNav(grid), 0, 0.25);
  yield* asPart(prepareSearches(nav), 0.25, 0.7);
  yield* asPart(prepareSearches(nav, { maxDrop: Infinity }), 0.7, 1);
  for (const bounds of zones) yield* asPart(prepareSearches(nav, { bounds }), 1, 1);
  prepared.add(grid);
}

/** Where a step to the north, the south, the east and the west would end, for those that can be taken. */
export function stepsFrom(nav: NavGrid, feet: Vec3): Vec3[] {
  const { graph } = nav;
  const node = nodeUnder(graph, feet);
  const ends =
    node === NO_NODE ? [] : [NORTH, SOUTH, EAST, WEST].map((direction) => neighbourOf(graph, node, direction));
  return ends.filter((end) => end !== NO_NODE).map((end) => pointOf(graph, end));
}
