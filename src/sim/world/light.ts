/** Light is on or off for a whole cell of floor. In a dark level it comes from lit lamps and from lantern blocks. */
import { hasLineOfSight, SpatialHash, type CellBox, type Vec3 } from '../../ai/index.ts';
import {
  bottomWithin,
  cellOf,
  centreOf,
  clamp,
  CROUCH_HEIGHT,
  distance,
  EYE_HEIGHT,
  lerp,
  NO_NODE,
  nodesInSquare,
  nodeUnder,
  pointOf,
  raised,
} from '../../ai/low-level.ts';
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

/** What follows from a run's lamps and blocks. Each part is worked out when it is first needed. */
interface Lighting {
  /** The list that `lamps` is from. It is replaced whenever a lamp changes. */
  items: Item[];
  lamps: Item[];
  lampsOut: Item[];
  lights?: SpatialHash<Light>;
  /** Whether each nav node is lit, for those that have been asked about. */
  nodes: Map<number, boolean>;
  /** What `litCells` gave last, and the squares in which that is out of date. */
  cells?: { list: Vec3[]; stale: { centre: Vec3; reach: number }[] };
}

/** By something that is one run's own, and the same in a preview of its world. */
const lightings = new WeakMap<World['living'], Lighting>();

function lightingOf(world: World): Lighting {
  const { items } = world.state;
  let lighting = lightings.get(world.living);
  if (!lighting) lightings.set(world.living, (lighting = { items: [], lamps: [], lampsOut: [], nodes: new Map() }));
  if (lighting.items === items) return lighting;
  const [before, lamps] = [new Set(lighting.lamps), items.filter(({ lit }) => lit !== undefined)];
  const changed = [...lamps.filter((lamp) => !before.delete(lamp)), ...before];
  Object.assign(lighting, { items, lamps, lampsOut: lamps.filter(({ lit }) => !lit) });
  for (const { at } of changed) forgetLightNear(world, { from: at, to: at });
  return lighting;
}

/** Call it when something that gives or stops light has changed in a box. */
export function forgetLightNear(world: World, { from, to }: CellBox): void {
  const { nodes, cells } = Object.assign(lightingOf(world), { lights: undefined });
  if (nodes.size === 0 && !cells) return;
  const centre = lerp(from, to, 0.5);
  const reach = Math.max(to.x - from.x, to.z - from.z) / 2 + 1 + LIGHT_RANGE;
  for (const node of nodesInSquare(world.nav.graph, centre, reach)) nodes.delete(node);
  cells?.stale.push({ centre, reach });
}

/** The lamps that are not lit. */
export const lampsOut = (world: World): readonly Item[] => lightingOf(world).lampsOut;

/** Whether someone at `feet` is in the light: that is, whether the cell of floor under them is. */
export function isLit(world: World, feet: Vec3): boolean {
  if (!world.level.dark) return true;
  const node = nodeUnder(world.nav.graph, feet);
  return node === NO_NODE ? isReachedByLight(world, centreOf(cellOf(feet))) : isNodeLit(world, node);
}

/** The centre of every lit cell of floor, on every storey. It gives the same list again until the light changes. */
export function litCells(world: World): readonly Vec3[] {
  const { graph } = world.nav;
  const { width, depth } = world.grid;
  const everywhere = { centre: { x: 0, y: 0, z: 0 }, reach: Math.max(width, depth) };
  const cells = (lightingOf(world).cells ??= { list: [], stale: [everywhere] });
  for (const { centre, reach } of cells.stale.splice(0)) {
    const isOutside = (value: number, middle: number): boolean =>
      value < Math.floor(middle - reach) || value > Math.ceil(middle + reach);
    const kept = cells.list.filter(({ x, z }) => isOutside(x, centre.x) || isOutside(z, centre.z));
    const lit = nodesInSquare(graph, centre, reach).filter((node) => !world.level.dark || isNodeLit(world, node));
    cells.list = kept.concat(lit.map((node) => pointOf(graph, node)));
  }
  return cells.list;
}

function isNodeLit(world: World, node: number): boolean {
  const { nodes } = lightingOf(world);
  let lit = nodes.get(node);
  if (lit === undefined) nodes.set(node, (lit = isReachedByLight(world, pointOf(world.nav.graph, node))));
  return lit;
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

function findLights({ grid, level, state }: World): SpatialHash<Light> {
  if (!lanterns.has(level.grid)) lanterns.set(level.grid, cellsOf(level.grid, 'l').map(lanternAt));
  const lights = new SpatialHash<Light>(LIGHT_RANGE);
  // One may have gone with a hanging floor.
  for (const lantern of lanterns.get(level.grid)!)
    if (grid.isSolid(Math.floor(lantern.at.x), lantern.at.y, Math.floor(lantern.at.z))) lights.add(lantern, lantern.at);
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
