/** The floor of a mesh level: where on the navigation mesh a position is, how high the floor is there, and what is joined to it. */
import * as navcat from 'navcat';
import type { Vec3 } from '../ai/index.ts';
import type { MeshBody } from './interface.ts';
import { keyOf, positionsOf, type Places } from './places.ts';
import type { Rays } from './rays.ts';
import { NO_DOOR, type Part } from './triangles.ts';

export type Triple = [number, number, number];

/** A point of the navigation mesh. */
export interface Spot {
  node: navcat.NavMeshNode;
  point: Triple;
  place: number;
}

export const isStatic = ({ door }: Part): boolean => door === NO_DOOR;

const height = navcat.createGetPolyHeightResult();
const closest = navcat.createGetClosestPointOnPolyResult();

/** The height of a polygon at a point, if the point is over or under it. */
export function heightIn(
  { tiles }: navcat.NavMesh,
  { tileId, polyIndex }: navcat.NavMeshNode,
  point: Triple,
): number | undefined {
  const tile = tiles[tileId]!;
  return navcat.getPolyHeight(height, tile, tile.polys[polyIndex]!, polyIndex, point).success
    ? height.height
    : undefined;
}

export function closestIn(navMesh: navcat.NavMesh, node: navcat.NavMeshNode, point: Triple): Triple {
  const [x, y, z] = navcat.getClosestPointOnPoly(closest, navMesh, node.ref, point).position;
  return [x, y, z];
}

/** The navigation mesh only roughly follows the floor, and most often lies above it. This is the real floor under one of its points. */
export function onFloor(rays: Rays, body: MeshBody, [x, y, z]: Triple): Vec3 {
  const top = y + Math.min(body.step, body.height / 2);
  const metres = rays.firstHit({ x, y: top, z }, { x, y: y - body.height / 2, z }, isStatic);
  return { x, y: metres === Infinity ? y : top - metres, z };
}

export interface Floor {
  positions: readonly Vec3[];
  /** Where a body at `feet` stands, or would land, or the nearest that it could. Never beyond a wall, or in a shut door. */
  locate(feet: Vec3): Spot | undefined;
  /** Whether one can walk from one place to the other. It needs no search. */
  areJoined(a: number, b: number): boolean;
  /** The same, with every door open. */
  areEverJoined(a: number, b: number): boolean;
  /** Call this when a door has opened or shut. */
  doorsChanged(): void;
}

export function createFloor(
  navMesh: navcat.NavMesh,
  places: Places,
  rays: Rays,
  body: MeshBody,
  isShut: (door: number) => boolean,
): Floor {
  const positions = positionsOf(places);
  const cells = new Map<number, { node: navcat.NavMeshNode; place: number }[]>();
  for (let at = 0, { pieces } = places; at < pieces.length; at += 4) {
    const [key, piece] = [
      keyOf(pieces[at]!, pieces[at + 1]!),
      { node: navMesh.nodes[pieces[at + 2]!]!, place: pieces[at + 3]! },
    ];
    if (!cells.get(key)?.push(piece)) cells.set(key, [piece]);
  }
  const piecesAt = (x: number, z: number) => cells.get(keyOf(Math.floor(x), Math.floor(z))) ?? [];
  const isSolid = ({ door }: Part): boolean => door === NO_DOOR || isShut(door);

  /** Feet may be this far under the mesh. And a position this far to the side of it still counts as on the floor. */
  const [under, aside] = [body.height / 2, body.radius + 0.7];

  function locate(feet: Vec3): Spot | undefined {
    const point: Triple = [feet.x, feet.y, feet.z];
    for (const { node, place } of piecesAt(feet.x, feet.z)) {
      const y = isShut(node.area) ? undefined : heightIn(navMesh, node, point);
      if (y !== undefined && y - feet.y < under && feet.y - y < body.step)
        return { node, place, point: [feet.x, y, feet.z] };
    }
    return nearestTo(feet, point);
  }

  function nearestTo(feet: Vec3, point: Triple): Spot | undefined {
    const nodes = new Map<navcat.NavMeshNode, number>();
    for (let z = Math.floor(feet.z - aside); z <= feet.z + aside; z++) {
      for (let x = Math.floor(feet.x - aside); x <= feet.x + aside; x++) {
        for (const { node, place } of piecesAt(x, z)) if (!isShut(node.area)) nodes.set(node, place);
      }
    }
    const near = [...nodes]
      .map(([node, place]) => {
        const [x, y, z] = closestIn(navMesh, node, point);
        const flat = Math.sqrt((x - feet.x) ** 2 + (z - feet.z) ** 2);
        return { node, place, point: [x, y, z] as Triple, flat, metres: flat + Math.abs(y - feet.y) / 2 };
      })
      .filter((spot) => spot.flat <= aside && spot.point[1] - feet.y < under)
      .sort((a, b) => a.metres - b.metres);

    // The nearest may be on the other side of a thin wall. The higher ray is for someone who stands on a crate.
    const isInView = ({ point: [x, y, z], metres }: (typeof near)[number], stops: typeof isSolid): boolean =>
      metres < body.radius / 2 ||
      [body.height / 6, body.height / 2].some((up) =>
        rays.isClear({ x: feet.x, y: feet.y + up, z: feet.z }, { x, y: y + up, z }, stops),
      );
    // Someone whom a door has shut on is inside it, and sees nothing.
    const spot =
      near.find((each) => isInView(each, isSolid)) ??
      near.find((each) => each.flat < 3 * body.radius && isInView(each, isStatic));
    if (!spot) return undefined;
    const own = piecesAt(spot.point[0], spot.point[2]).find(({ node }) => node === spot.node);
    return { node: spot.node, point: spot.point, place: own?.place ?? spot.place };
  }

  // A room is the places that are joined without a door. Each doorway is a room too.
  const roomOf = new Int32Array(positions.length).fill(-1);
  const rooms: { door: number; next: Set<number> }[] = [];
  places.doors.forEach((door, first) => {
    if (roomOf[first] !== -1) return;
    const room = (roomOf[first] = rooms.push({ door, next: new Set() }) - 1);
    for (let open = [first], place; (place = open.pop()) !== undefined;) {
      for (const next of places.neighbours[place]!) {
        const other = roomOf[next]!;
        if (other === -1 && places.doors[next] === door) {
          roomOf[next] = room;
          open.push(next);
        } else if (other !== -1 && other !== room) {
          rooms[room]!.next.add(other);
          rooms[other]!.next.add(room);
        }
      }
    }
  });

  /** For each room, the first of the rooms that open doors join it to. It is worked out when it is first asked for. */
  let groupOf: Int32Array | undefined;
  function findGroups(isBarred: (door: number) => boolean): Int32Array {
    const groups = new Int32Array(rooms.length).fill(-1);
    rooms.forEach(({ door }, first) => {
      if (groups[first] !== -1) return;
      groups[first] = first;
      for (let open = isBarred(door) ? [] : [first], room; (room = open.pop()) !== undefined;) {
        for (const next of rooms[room]!.next) {
          if (groups[next] !== -1 || isBarred(rooms[next]!.door)) continue;
          groups[next] = first;
          open.push(next);
        }
      }
    });
    return groups;
  }

  const islandOf = findGroups(() => false);

  return {
    positions,
    areEverJoined: (a, b) => islandOf[roomOf[a]!] === islandOf[roomOf[b]!],
    locate,
    areJoined: (a, b) => (groupOf ??= findGroups(isShut))[roomOf[a]!] === groupOf[roomOf[b]!],
    doorsChanged: () => (groupOf = undefined),
  };
}
