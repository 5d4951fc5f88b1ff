/** Light is on or off for a whole cell of floor. In a dark level it comes from lit lamps and from lantern blocks. */
import { NO_NODE, nodeUnder, pointOf } from '../../ai/navigation/nav-graph.ts';
import { EYE_HEIGHT, hasLineOfSight } from '../../ai/perception/line-of-sight.ts';
import { CROUCH_HEIGHT } from '../../ai/perception/line-of-sight.ts';
import { bottomWithin } from '../../ai/spatial/ground-probe.ts';
import { SpatialHash } from '../../ai/spatial/spatial-hash.ts';
import { cellOf, centreOf, clamp, distance, raised, type Vec3 } from '../../ai/spatial/vector.ts';
import type { Item } from '../level/level.ts';
import { cellsOf, type Grid } from '../terrain/grid.ts';
import type { Target } from './state.ts';
import type { World } from './world.ts';

/** In metres, from a lamp's foot or the bottom of a lantern block to the centre of a cell's floor. */
export const LIGHT_RANGE = 5;

/** A lamp's flame is at eye height, or just under a lower ceiling. */
export function flameOf(grid: Grid, { at }: Item): Vec3 {
  const ceiling = bottomWithin(grid, Math.floor(at.x), Math.floor(at.z), at.y, at.y + 2);
  return { ...at, y: Math.min(at.y + EYE_HEIGHT, ceiling - 0.2) };
}

/** Sight and bolts go to the eyes, so a lamp is aimed at as someone whose eyes are at its flame. */
export const lampAsTarget = (grid: Grid, lamp: Item): Target => ({
  id: lamp.id,
  at: raised(flameOf(grid, lamp), -EYE_HEIGHT),
});

/** Puts a lamp out, or lights it. */
export function setLamp(world: World, id: string, lit: boolean): void {
  const { state } = world;
  if (!state.items.some((item) => item.id === id && item.lit === !lit)) return;
  state.items = state.items.map((item) => (item.id === id ? { ...item, lit } : item));
  world.emit('lamp:changed', { id, lit });
}

interface Light {
  at: Vec3;
  /** The point that shines on a target. */
  sourceFor(target: Vec3): Vec3;
}

/** What follows from which lamps are lit. Each part is worked out when it is first needed. */
interface Lighting {
  lampsOut: Item[];
  lights?: SpatialHash<Light>;
  /** For each nav node: `UNKNOWN`, or else 1 for dark and 2 for lit. */
  nodes?: Uint8Array;
  cells?: Vec3[];
}

const UNKNOWN = 0;

/** The list of items is replaced whenever a lamp changes. */
const lightings = new WeakMap<Item[], Lighting>();

function lightingOf({ state: { items } }: World): Lighting {
  let lighting = lightings.get(items);
  if (!lighting) lightings.set(items, (lighting = { lampsOut: items.filter(({ lit }) => lit === false) }));
  return lighting;
}

/** The lamps that are not lit. */
export const lampsOut = (world: World): readonly Item[] => lightingOf(world).lampsOut;

/** Whether someone at `feet` is in the light: that is, whether the cell of floor under them is. */
export function isLit(world: World, feet: Vec3): boolean {
  if (!world.level.dark) return true;
  const node = nodeUnder(world.nav.graph, feet);
  return node === NO_NODE ? isReachedByLight(world, centreOf(cellOf(feet))) : isNodeLit(world, node);
}

/** The centre of every lit cell of floor, on every storey. It gives the same list again until a lamp changes. */
export function litCells(world: World): readonly Vec3[] {
  const { graph } = world.nav;
  return (lightingOf(world).cells ??= Array.from({ length: graph.count }, (_, node) => node)
    .filter((node) => !world.level.dark || isNodeLit(world, node))
    .map((node) => pointOf(graph, node)));
}

function isNodeLit(world: World, node: number): boolean {
  const { graph } = world.nav;
  const nodes = (lightingOf(world).nodes ??= new Uint8Array(graph.count));
  if (nodes[node] === UNKNOWN) nodes[node] = isReachedByLight(world, pointOf(graph, node)) ? 2 : 1;
  return nodes[node] === 2;
}

function isReachedByLight(world: World, floor: Vec3): boolean {
  const target = raised(floor, CROUCH_HEIGHT);
  return (lightingOf(world).lights ??= findLights(world))
    .near(floor, LIGHT_RANGE)
    .some(
      (light) =>
        distance(light.at, floor) <= LIGHT_RANGE && hasLineOfSight(world.grid, light.sourceFor(target), target),
    );
}

const lanterns = new WeakMap<Grid, Light[]>();

function findLights({ grid, state }: World): SpatialHash<Light> {
  if (!lanterns.has(grid)) lanterns.set(grid, cellsOf(grid, 'l').map(lanternAt));
  const lights = new SpatialHash<Light>(LIGHT_RANGE);
  for (const lantern of lanterns.get(grid)!) lights.add(lantern, lantern.at);
  for (const lamp of state.items)
    if (lamp.lit) lights.add({ at: lamp.at, sourceFor: () => flameOf(grid, lamp) }, lamp.at);
  return lights;
}

/** A lantern shines from the nearest point of its surface. From its centre, the wall that it is set in would hide it. */
function lanternAt(cell: Vec3): Light {
  const nearest = (value: number, low: number): number => clamp(value, low - 0.01, low + 1.01);
  return {
    at: centreOf(cell),
    sourceFor: ({ x, y, z }) => ({ x: nearest(x, cell.x), y: nearest(y, cell.y), z: nearest(z, cell.z) }),
  };
}
