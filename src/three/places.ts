/**
 * Places about a metre apart, from a navigation mesh. Each polygon is cut into pieces by a grid. The pieces in one cell
 * that share an edge are one place, and places that touch are neighbours. So they are joined just as the mesh is, which
 * a lattice of points would not be.
 */
import { getPortalPoints, type NavMesh, type NavMeshNode } from 'navcat';
import type { Steps, Vec3 } from '../ai/index.ts';
import { rounded } from './navmesh.ts';
import { NO_DOOR } from './triangles.ts';

/** Plain data. */
export interface Places {
  /** Three numbers for each place. */
  positions: number[];
  neighbours: number[][];
  /** The index of the door that each is in, or `NO_DOOR`. */
  doors: number[];
  /** Four numbers for each piece: its cell's x and z, its polygon's node, and its place. */
  pieces: number[];
}

/** One number for a cell. Cells that share it are thousands of kilometres apart. */
export const keyOf = (x: number, z: number): number => (x % 0x400000) * 0x800000 + (z % 0x400000);

interface Piece {
  x: number;
  z: number;
  node: NavMeshNode;
  area: number;
  centre: [x: number, z: number];
  /** For union-find. */
  parent: Piece | null;
  place: number;
}

type Outline = [x: number, z: number][];

/** `floorOf` gives the height of the floor at a point of a polygon. */
export function* findPlaces(
  navMesh: NavMesh,
  floorOf: (node: NavMeshNode, x: number, z: number) => number,
): Steps<Places> {
  const piecesOf: Map<number, Piece>[] = [];
  for (const node of navMesh.nodes) {
    yield (0.4 * node.index) / navMesh.nodes.length;
    piecesOf.push(cutUp(navMesh, node));
  }

  const rootOf = (piece: Piece): Piece => (piece.parent ? (piece.parent = rootOf(piece.parent)) : piece);
  const touching: Piece[] = [];
  for (const node of navMesh.nodes) {
    yield 0.4 + (0.2 * node.index) / navMesh.nodes.length;
    forEachTouch(navMesh, node, piecesOf, (a, b) => {
      if (a.x !== b.x || a.z !== b.z || a.node.area !== b.node.area) return void touching.push(a, b);
      // The largest piece stands for the place.
      const [larger, smaller] = [rootOf(a), rootOf(b)].sort((one, other) => other.area - one.area) as [Piece, Piece];
      if (smaller !== larger) smaller.parent = larger;
    });
  }

  const all = piecesOf.flatMap((pieces) => [...pieces.values()]);
  const roots = all.filter(({ parent }) => !parent);
  const places: Places = {
    positions: [],
    neighbours: roots.map(() => []),
    doors: roots.map(({ node }) => node.area),
    pieces: [],
  };
  for (const [place, root] of roots.entries()) {
    if (place % 256 === 0) yield 0.6 + (0.4 * place) / roots.length;
    const [x, z] = root.centre.map(rounded) as [number, number];
    places.positions.push(x, rounded(floorOf(root.node, x, z)), z);
    root.place = place;
  }
  for (const piece of all) places.pieces.push(piece.x, piece.z, piece.node.index, rootOf(piece).place);

  const { neighbours } = places;
  function join(a: number, b: number): void {
    if (a === b || neighbours[a]!.includes(b)) return;
    neighbours[a]!.push(b);
    neighbours[b]!.push(a);
  }
  for (let index = 0; index < touching.length; index += 2)
    join(rootOf(touching[index]!).place, rootOf(touching[index + 1]!).place);

  // Diagonals make a search spread as a circle. One is added where both ways round its corner are open, with no door.
  const toward = (from: number, x: number, z: number): number | undefined =>
    neighbours[from]!.find(
      (to) =>
        roots[to]!.x === roots[from]!.x + x && roots[to]!.z === roots[from]!.z + z && places.doors[to] === NO_DOOR,
    );
  roots.forEach((_, place) => {
    for (const x of places.doors[place] === NO_DOOR ? [-1, 1] : []) {
      const [beside, south] = [toward(place, x, 0), toward(place, 0, 1)];
      const corner = beside === undefined ? undefined : toward(beside, 0, 1);
      if (corner !== undefined && south !== undefined && corner === toward(south, x, 0)) join(place, corner);
    }
  });
  return places;
}

export const positionsOf = ({ positions, doors }: Places): Vec3[] =>
  doors.map((_, place) => ({ x: positions[3 * place]!, y: positions[3 * place + 1]!, z: positions[3 * place + 2]! }));

function cutUp({ tiles }: NavMesh, node: NavMeshNode): Map<number, Piece> {
  const { vertices, polys } = tiles[node.tileId]!;
  const outline: Outline = polys[node.polyIndex]!.vertices.map((index) => [
    vertices[3 * index]!,
    vertices[3 * index + 2]!,
  ]);
  const pieces = new Map<number, Piece>();
  for (const [z, row] of slices(outline, 1)) {
    for (const [x, cell] of slices(row, 0)) {
      const middle = (axis: 0 | 1): number => cell.reduce((sum, point) => sum + point[axis], 0) / cell.length;
      const centre: Piece['centre'] = [middle(0), middle(1)];
      const twice = cell.reduce((sum, [ax, az], index) => {
        const [bx, bz] = cell[(index + 1) % cell.length]!;
        return sum + (ax - x) * (bz - z) - (bx - x) * (az - z);
      }, 0);
      if (Math.abs(twice) > 1e-9)
        pieces.set(keyOf(x, z), { x, z, node, area: Math.abs(twice) / 2, centre, parent: null, place: 0 });
    }
  }
  return pieces;
}

/** Cuts a convex outline at each whole metre of one axis. */
function slices(outline: Outline, axis: 0 | 1): [start: number, slice: Outline][] {
  const values = outline.map((point) => point[axis]);
  const found: [number, Outline][] = [];
  let rest = outline;
  for (let start = Math.floor(Math.min(...values)), end = Math.max(...values); start < end; start++) {
    const [below, above]: [Outline, Outline] = [[], []];
    rest.forEach((point, index) => {
      const next = rest[(index + 1) % rest.length]!;
      const [gap, nextGap] = [point[axis] - start - 1, next[axis] - start - 1];
      if (gap <= 0) below.push(point);
      if (gap >= 0) above.push(point);
      if (gap * nextGap >= 0) return;
      const share = gap / (gap - nextGap);
      const crossing: Outline[0] = [point[0] + (next[0] - point[0]) * share, point[1] + (next[1] - point[1]) * share];
      below.push(crossing);
      above.push(crossing);
    });
    found.push([start, below]);
    rest = above;
  }
  return found;
}

/** Calls `touch` for each of a polygon's pieces, with each piece that it shares an edge with. */
function forEachTouch(
  navMesh: NavMesh,
  node: NavMeshNode,
  piecesOf: Map<number, Piece>[],
  touch: (a: Piece, b: Piece) => void,
): void {
  const own = piecesOf[node.index]!;
  for (const piece of own.values()) {
    for (const next of [own.get(keyOf(piece.x + 1, piece.z)), own.get(keyOf(piece.x, piece.z + 1))])
      if (next) touch(piece, next);
  }
  for (const link of node.links) {
    const { toNodeIndex, toNodeRef } = navMesh.links[link]!;
    const [left, right]: [[number, number, number], [number, number, number]] = [
      [0, 0, 0],
      [0, 0, 0],
    ];
    if (toNodeIndex < node.index || !getPortalPoints(navMesh, node.ref, toNodeRef, left, right)) continue;
    // The grid cuts the shared edge into stretches. An edge on a line of the grid has another cell on each side.
    const cuts = [0, 1];
    for (const axis of [0, 2] as const) {
      for (
        let line = Math.floor(Math.min(left[axis], right[axis])) + 1;
        line < Math.max(left[axis], right[axis]);
        line++
      )
        cuts.push((line - left[axis]) / (right[axis] - left[axis]));
    }
    cuts.sort((a, b) => a - b);
    for (let index = 1; index < cuts.length; index++) {
      if (cuts[index]! - cuts[index - 1]! < 1e-6) continue;
      const share = (cuts[index - 1]! + cuts[index]!) / 2;
      const [x, z] = [left[0] + (right[0] - left[0]) * share, left[2] + (right[2] - left[2]) * share];
      const pieceIn = (pieces: Map<number, Piece>): Piece | undefined =>
        pieces.get(keyOf(Math.floor(x + 1e-7), Math.floor(z + 1e-7))) ??
        pieces.get(keyOf(Math.floor(x - 1e-7), Math.floor(z - 1e-7)));
      const [a, b] = [pieceIn(own), pieceIn(piecesOf[toNodeIndex]!)];
      if (a && b) touch(a, b);
    }
  }
}
