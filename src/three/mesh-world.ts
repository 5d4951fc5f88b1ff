/** Answers a guard's questions from a navigation mesh, its places and its rays. */
import * as navcat from 'navcat';
import { spreadNoiseOverFloor, type FoundPath, type PlaceGraph, type Vec3 } from '../ai/index.ts';
import { approach, checkPoint, distance, flatDistance } from '../ai/low-level.ts';
import { closestIn, createFloor, heightIn, onFloor, type Spot, type Triple } from './floor.ts';
import type { MeshBody, MeshWorld } from './interface.ts';
import type { Places } from './places.ts';
import type { Rays } from './rays.ts';
import { NO_DOOR, type Part } from './triangles.ts';

/** A shut door takes this many metres off a noise. So it stops a footstep, and a shout gets through. */
const MUFFLING = 5;

const tripleOf = ({ x, y, z }: Vec3): Triple => [x, y, z];

export function createMeshWorld(
  navMesh: navcat.NavMesh,
  data: Places,
  rays: Rays,
  body: MeshBody,
): {
  world: Omit<MeshWorld, 'walk' | 'setDoor' | 'isDoorOpen' | 'save' | 'wasLoaded'>;
  openDoors: Set<number>;
  doorsChanged: () => void;
} {
  const openDoors = new Set<number>();
  const isShut = (door: number): boolean => door !== NO_DOOR && !openDoors.has(door);
  const isSolid = ({ door }: Part): boolean => !openDoors.has(door);
  const isOpaque = ({ door, isSeeThrough }: Part): boolean => !isSeeThrough && !openDoors.has(door);
  const floor = createFloor(navMesh, data, rays, body, isShut);
  const { positions } = floor;
  const filter: navcat.QueryFilter = {
    ...navcat.ANY_QUERY_FILTER,
    passFilter: (ref) => !isShut(navcat.getNodeByRef(navMesh, ref).area),
  };

  const isByDoor = data.neighbours.map((all) => all.some((next) => data.doors[next] !== NO_DOOR));
  // An occupancy map asks for the place of each of its points, again and again.
  const placeOfPosition = new Map(positions.map((position, place) => [position, place]));
  const places: PlaceGraph = {
    at(feet) {
      const own = placeOfPosition.get(feet);
      return own !== undefined && !isShut(data.doors[own]!) ? own : floor.locate(feet)?.place;
    },
    positionOf: (place) => positions[place]!,
    neighboursOf: (place) =>
      isByDoor[place] ? data.neighbours[place]!.filter((next) => !isShut(data.doors[next]!)) : data.neighbours[place]!,
  };
  const placesForSound: PlaceGraph = { ...places, neighboursOf: (place) => data.neighbours[place]! };
  const muffling = (from: number, to: number): number =>
    isShut(data.doors[to]!) && !isShut(data.doors[from]!) ? MUFFLING : 0;
  const canTouch = (from: Vec3, to: Vec3): boolean => rays.isClear(from, to, isSolid);

  function nearestPlace(aim: Vec3, isAllowed: (place: number) => boolean): Vec3 {
    let [best, nearest] = [0, Infinity];
    positions.forEach((position, place) => {
      const metres = Math.abs(position.x - aim.x) < nearest ? distance(position, aim) : Infinity;
      if (metres >= nearest || !isAllowed(place)) return;
      best = place;
      nearest = metres;
    });
    return positions[best]!;
  }

  const areBoth = (from: Vec3, to: Vec3, test: 'areJoined' | 'areEverJoined'): boolean => {
    const [start, goal] = [places.at(from), places.at(to)];
    return start !== undefined && goal !== undefined && floor[test](start, goal);
  };

  /** navcat would search all that it can reach before it gave up, so the end is chosen first. */
  function nearestJoined(start: Spot, aim: Vec3): Spot {
    const end = floor.locate(nearestPlace(aim, (place) => floor.areJoined(start.place, place))) ?? start;
    return { ...end, point: closestIn(navMesh, end.node, tripleOf(aim)) };
  }

  /** The last point that can be reached on the way that one would take if every door were open. */
  function beforeDoor(start: Spot, goal: Spot): Spot {
    const anywhere = navcat.ANY_QUERY_FILTER;
    const { path } = navcat.findNodePath(navMesh, start.node.ref, goal.node.ref, start.point, goal.point, anywhere);
    let { point } = goal;
    for (const ref of path.toReversed()) {
      const node = navcat.getNodeByRef(navMesh, ref);
      point = closestIn(navMesh, node, point);
      const spot = isShut(node.area) ? undefined : floor.locate(onFloor(rays, body, point));
      if (spot && floor.areJoined(start.place, spot.place)) return spot;
    }
    return start;
  }

  function endOf(start: Spot, goal: Spot | undefined, aim: Vec3): Spot {
    if (!goal || !floor.areEverJoined(start.place, goal.place)) return nearestJoined(start, aim);
    return floor.areJoined(start.place, goal.place) ? goal : beforeDoor(start, goal);
  }

  function findPath(from: Vec3, to: Vec3): FoundPath {
    checkPoint('from', from);
    checkPoint('to', to);
    const [start, goal] = [floor.locate(from), floor.locate(to)];
    if (!start) return { status: 'unreachable', reason: 'no-floor-at-start', points: [], cost: 0 };
    const end = endOf(start, goal, to);
    const { path } = navcat.findNodePath(navMesh, start.node.ref, end.node.ref, start.point, end.point, filter);
    const corners = navcat.findStraightPath(navMesh, start.point, end.point, path).path;
    const points = corners.map(({ position }) => onFloor(rays, body, position));
    const cost = points.reduce((sum, point, index) => sum + distance(points[index - 1] ?? point, point), 0);
    // navcat calls a path a success even if it stops short.
    if (end === goal && path.at(-1) === goal.node.ref) return { status: 'found', points, cost };
    return { status: 'unreachable', reason: goal ? 'no-way' : 'no-floor-at-goal', points, cost };
  }

  function canWalkStraight(from: Vec3, to: Vec3): boolean {
    const start = floor.locate(from);
    if (!start) return false;
    const { t, path } = navcat.raycast(navMesh, start.node.ref, start.point, tripleOf(to), filter);
    if (t < 1 - 1e-6) return false;
    // The ray is flat, and may have ended on another storey.
    const [, y] = closestIn(navMesh, navcat.getNodeByRef(navMesh, path.at(-1)!), tripleOf(to));
    return Math.abs(y - to.y) < body.height / 2;
  }

  function move(from: Vec3, to: Vec3): Vec3 {
    checkPoint('from', from);
    checkPoint('to', to);
    const start = floor.locate(from);
    if (!start) return from;
    const [x, , z] = start.point;
    // A body that is off the mesh, as in a door that has just shut, first walks back onto it.
    if (flatDistance(from, { x, z }) > 0.01)
      return approach(from, onFloor(rays, body, start.point), flatDistance(from, to));
    const y = heightIn(navMesh, start.node, tripleOf(to));
    if (y !== undefined) return onFloor(rays, body, [to.x, y, to.z]);
    const end: Triple = [to.x, start.point[1], to.z];
    return onFloor(rays, body, navcat.moveAlongSurface(navMesh, start.node.ref, start.point, end, filter).position);
  }

  return {
    openDoors,
    doorsChanged: () => floor.doorsChanged(),
    world: {
      body,
      places,
      findPath,
      canWalkStraight,
      move,
      canTouch,
      hasLineOfSight(from, to) {
        checkPoint('from', from);
        checkPoint('to', to);
        return rays.isClear(from, to, isOpaque);
      },
      floorAt(point) {
        checkPoint('point', point);
        const spot = floor.locate(point);
        return spot && onFloor(rays, body, spot.point);
      },
      canGetTo: (from, to) => areBoth(from, to, 'areJoined'),
      canEverGetTo: (from, to) => areBoth(from, to, 'areEverJoined'),
      nearestFloor: (point) => ({ ...nearestPlace(point, () => true) }),
      spreadNoise: (at, radius) => spreadNoiseOverFloor(placesForSound, canTouch, at, radius, muffling),
    },
  };
}
