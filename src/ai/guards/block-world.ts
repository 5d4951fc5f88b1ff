/** A block map as a world for guards. */
import { canGetTo, findPath, placesWithin } from '../navigation/find-path.ts';
import { createNavGrid, graphOf, type NavGrid, type NavOptions } from '../navigation/nav-grid.ts';
import { isStraightWalk } from '../navigation/path-following.ts';
import { spreadNoise } from '../perception/hearing.ts';
import { hasLineOfSight } from '../perception/line-of-sight.ts';
import { placesOfNavGrid, type PlaceGraph } from '../perception/places.ts';
import { along, toward, type Vec3 } from '../spatial/vector.ts';
import { cellSizeOf, type VoxelMap } from '../spatial/voxel-map.ts';
import type { GuardWorld } from './world.ts';

/** What `worldFromBlocks` gives. */
export interface BlockWorld extends GuardWorld {
  /** Pass it to `updateNavGrid` when blocks change. */
  readonly nav: NavGrid;
}

/** A world for `createGuards`, from a block map. */
export const worldFromBlocks = (map: VoxelMap, options?: NavOptions): BlockWorld =>
  worldFromNavGrid(createNavGrid(map, options));

/** The same, for a game that has a nav grid already. */
export function worldFromNavGrid(nav: NavGrid): BlockWorld {
  const { map, body } = graphOf(nav);
  const places = placesOfNavGrid(nav);
  return {
    nav,
    places,
    body,
    findPath: (from, to) => findPath(nav, from, to),
    hasLineOfSight: (from, to) => hasLineOfSight(map, from, to),
    canWalkStraight: (from, to) => isStraightWalk(graphOf(nav), from, to, {}),
    move: (from, to) => moveOverCells(places, cellSizeOf(map), body.radius, from, to),
    canGetTo: (from, to) => canGetTo(nav, from, to),
    placesWithin: (from, metres) => placesWithin(nav, from, metres),
    spreadNoise: (at, radius) => spreadNoise(map, at, radius),
  };
}

/** The body's centre and its front keep to cells that it can step to. Against a wall, it slides along x or z. */
function moveOverCells(places: PlaceGraph, cellSize: number, radius: number, from: Vec3, to: Vec3): Vec3 {
  const place = places.at(from);
  if (place === undefined) return from;
  const own = places.positionOf(place);
  const holds = (cell: Vec3, { x, z }: Vec3): boolean =>
    Math.abs(x - cell.x) <= cellSize / 2 && Math.abs(z - cell.z) <= cellSize / 2;
  const floorAt = (point: Vec3): number | undefined =>
    holds(own, point)
      ? own.y
      : places
          .neighboursOf(place)
          .map((next) => places.positionOf(next))
          .find((cell) => holds(cell, point))?.y;

  for (const end of [to, { ...to, z: from.z }, { ...to, x: from.x }]) {
    const front = along(end, toward(from, end, { x: 0, z: 0 }), 0.9 * Math.min(radius, cellSize / 2));
    const y = floorAt(end);
    if (y !== undefined && floorAt(front) !== undefined) return { x: end.x, y, z: end.z };
  }
  return { ...from, y: own.y };
}
