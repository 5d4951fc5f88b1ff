/**
 * Hearing (sound propagation). A noise takes the shortest way through the air: round corners and over walls, but never
 * through a full block, even one of glass. In the open, that is the straight line.
 */
import FlatQueue from 'flatqueue';
import { check, checkMap, checkPoint, isAtLeast } from '../arguments.ts';
import { raycastInCells } from '../spatial/raycast.ts';
import { cellOf, clamp, distance, raised, type Vec3 } from '../spatial/vector.ts';
import { cellSizeOf, shapeAt, toCells, type BlockShape, type VoxelMap } from '../spatial/voxel-map.ts';
import { placesOutFrom, type PlaceGraph } from './places.ts';

/** How many metres a noise travels to a listener who stands at `feet`; `Infinity` if that is beyond its radius. */
export type NoiseDistance = (feet: Vec3) => number;

/** Slabs and carpets leave a gap, so they stop nothing. Nor does a fence: a block over 1 m tall that one can see through. */
const isFull = ({ bottom, top, opaque }: BlockShape): boolean => bottom === 0 && (top === 1 || (top > 1 && opaque));

/**
 * Spreads one noise, for any number of listeners to ask about. It searches only when a listener is near enough to hear
 * it but has a block in the way.
 */
export function spreadNoise(map: VoxelMap, at: Vec3, radius: number): NoiseDistance {
  checkMap(map);
  checkPoint('at', at);
  check(isAtLeast(0, radius), 'radius', 'a number of 0 or more');
  // From here on, positions and lengths are in cells.
  const size = cellSizeOf(map);
  const source = offTheFloor(map, toCells(map, at));
  let roundCorners: NoiseDistance | undefined;
  return (feet) => {
    checkPoint('feet', feet);
    if (distance(at, feet) > radius) return Infinity;
    const listener = offTheFloor(map, toCells(map, feet));
    if (raycastInCells(map, source, listener, isFull) === null) return distance(at, feet);
    const metres = size * (roundCorners ??= searchAir(map, source, radius / size))(listener);
    return metres <= radius ? metres : Infinity;
  };
}

/** A line between two points on the floor would touch the floor. */
function offTheFloor(map: VoxelMap, point: Vec3): Vec3 {
  const { x, y, z } = cellOf(raised(point, 0.5));
  return isFull(shapeAt(map, x, y, z)) ? point : raised(point, 0.5);
}

/** The last corner on the way to a cell, and how far the noise has come to that corner. */
interface Corner {
  at: Vec3;
  metres: number;
}

const metresVia = (corner: Corner, point: Vec3): number => corner.metres + distance(corner.at, point);

/** A listener is never further than this from the centre of their cell. */
const MARGIN = 1;

/** How many cells the flood fill takes for each one of the search. The two then take about the same time. */
const FLOOD_SPEED = 16;

const FACES = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
] as const;

/**
 * Dijkstra's algorithm over the cells of air, with the shortcut of Theta*: a cell is measured in a straight line
 * from the last corner. Counting steps from cell to cell would make a noise square, not round.
 */
function searchAir(map: VoxelMap, source: Vec3, radius: number): NoiseDistance {
  const { width, depth } = map;
  // Above the map there is only air, and one layer of it is enough to get over any wall.
  const top = map.height;
  const indexOf = ({ x, y, z }: Vec3): number =>
    (clamp(Math.floor(y), 0, top) * depth + clamp(Math.floor(z), 0, depth - 1)) * width +
    clamp(Math.floor(x), 0, width - 1);
  const cells = new Map<number, { centre: Vec3; corner: Corner; isClosed: boolean }>();
  const open = new FlatQueue<number>();

  /** The noise comes straight from its last corner if it can, and else bends at `neighbour`. */
  function reach(x: number, y: number, z: number, lastCorner: Corner, neighbour: Corner): void {
    if (x < 0 || y < 0 || z < 0 || x >= width || y > top || z >= depth) return;
    const index = (y * depth + z) * width + x;
    const known = cells.get(index);
    if (known ? known.isClosed || known.corner === lastCorner : isFull(shapeAt(map, x, y, z))) return;
    const centre = known?.centre ?? { x: x + 0.5, y: y + 0.5, z: z + 0.5 };
    const toBeat = known ? metresVia(known.corner, centre) : radius + MARGIN;
    if (metresVia(lastCorner, centre) >= toBeat) return;
    const corner = raycastInCells(map, lastCorner.at, centre, isFull) === null ? lastCorner : neighbour;
    if (metresVia(corner, centre) >= toBeat) return;
    cells.set(index, { centre, corner, isClosed: false });
    open.push(index, metresVia(corner, centre));
  }

  function close(index: number): void {
    const cell = cells.get(index)!;
    if (cell.isClosed) return;
    cell.isClosed = true;
    const { centre, corner } = cell;
    const here = { at: centre, metres: metresVia(corner, centre) };
    const { x, y, z } = cellOf(centre);
    for (let step = -1; step <= 1; step += 2) {
      reach(x + step, y, z, corner, here);
      reach(x, y + step, z, corner, here);
      reach(x, y, z + step, corner, here);
    }
  }

  /** Cells of air that are known not to be joined to the source's. */
  const sealed = new Set<number>();

  /**
   * A listener in a sealed room would make the search fill its whole sphere. So beside it, a flood fill, which needs
   * no rays, goes out from the listener through the cells that a short enough way could pass. It ends when it meets
   * the search, or has found that it never will.
   */
  function* floodFrom(listener: Vec3): Generator<undefined, 'shut-off' | undefined> {
    const ends = [source, listener].map(({ x, y, z }) => ({
      x: clamp(x, 0, width),
      y: clamp(y, 0, top + 1),
      z: clamp(z, 0, depth),
    }));
    const flooded = new Set([indexOf(listener)]);
    let [count, isWhole] = [0, true];
    for (const index of flooded) {
      if (sealed.has(index)) return 'shut-off';
      if (cells.has(index)) return undefined;
      if (++count % FLOOD_SPEED === 0) yield;
      const [x, y, z] = [index % width, Math.floor(index / width / depth), Math.floor(index / width) % depth];
      if (isFull(shapeAt(map, x, y, z))) continue;
      const centre = { x: x + 0.5, y: y + 0.5, z: z + 0.5 };
      if (distance(ends[0]!, centre) + distance(centre, ends[1]!) > radius + 4 * MARGIN) isWhole = false;
      else for (const [dx, dy, dz] of FACES) flooded.add(indexOf({ x: x + dx, y: y + dy, z: z + dz }));
    }
    // The flood holds the walls of the room too, and their other side is not sealed.
    const isAir = (index: number): boolean =>
      !isFull(shapeAt(map, index % width, Math.floor(index / width / depth), Math.floor(index / width) % depth));
    if (isWhole) for (const index of flooded) if (isAir(index)) sealed.add(index);
    return 'shut-off';
  }

  const start = { at: source, metres: 0 };
  const first = cellOf(source);
  reach(first.x, Math.min(first.y, top), first.z, start, start);

  // It searches only as far as it must, and goes on from there for the next listener.
  return (point) => {
    const index = indexOf(point);
    const flood = floodFrom(point);
    while (open.length > 0 && !cells.get(index)?.isClosed) {
      if (!cells.has(index) && flood.next().value === 'shut-off') return Infinity;
      close(open.pop()!);
    }
    const cell = cells.get(index);
    return cell ? metresVia(cell.corner, point) : Infinity;
  };
}

/** A noise is made and heard this many metres over the floor. */
const EAR_HEIGHT = 1;

/** How many places a listener who can't be reached along the floor tries a ray from. */
const MOST_RAYS = 24;

/**
 * `spreadNoise` for a level that has no cells of air. A noise goes in a straight line where that `isClear`, or else
 * along the floor, or along the floor and then in a straight line, as it would to someone on a balcony.
 */
export function spreadNoiseOverFloor(
  places: PlaceGraph,
  isClear: (from: Vec3, to: Vec3) => boolean,
  at: Vec3,
  radius: number,
  muffling?: (from: number, to: number) => number,
): NoiseDistance {
  const search = placesOutFrom(places, at, radius, muffling);
  const reached = new Map<number | undefined, { at: Vec3; metres: number }>();
  return (feet) => {
    if (distance(at, feet) > radius) return Infinity;
    const ears = raised(feet, EAR_HEIGHT);
    if (isClear(raised(at, EAR_HEIGHT), ears)) return distance(at, feet);

    // It searches only as far as it must, and goes on from there for the next listener.
    const own = places.at(feet);
    for (let step; !reached.has(own) && (step = search.next().value);) reached.set(step.place, step);
    const metresVia = (place: { at: Vec3; metres: number }): number => place.metres + distance(place.at, feet);
    const last = reached.get(own);
    if (last && metresVia(last) <= radius) return metresVia(last);

    for (const step of search) reached.set(step.place, step);
    const near = [...reached.values()].filter((place) => metresVia(place) <= radius);
    const stride = Math.ceil(near.length / MOST_RAYS);
    const tried = near.filter((_, index) => index % stride === 0).sort((a, b) => metresVia(a) - metresVia(b));
    const open = tried.find((place) => isClear(raised(place.at, EAR_HEIGHT), ears));
    return open ? metresVia(open) : Infinity;
  };
}

/** Those who hear a noise, the nearest through the air first. `reachOf` is how far it carries to each; 0 for the deaf. */
export function whoHears<Listener extends { at: Vec3 }>(
  listeners: Iterable<Listener>,
  at: Vec3,
  reachOf: (listener: Listener) => number,
  spread: (radius: number) => NoiseDistance,
): Listener[] {
  const near: { listener: Listener; reach: number }[] = [];
  for (const listener of listeners) {
    const reach = reachOf(listener);
    if (reach > 0 && distance(listener.at, at) <= reach) near.push({ listener, reach });
  }
  const metresTo = spread(near.reduce((most, { reach }) => Math.max(most, reach), 0));
  return near
    .map(({ listener, reach }) => ({ listener, reach, metres: metresTo(listener.at) }))
    .filter(({ metres, reach }) => metres <= reach && metres < Infinity)
    .sort((a, b) => a.metres - b.metres)
    .map(({ listener }) => listener);
}
