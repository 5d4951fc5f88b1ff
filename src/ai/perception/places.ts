/** The floor as a graph of places. A search and a noise spread over it, whether the level is of blocks or of meshes. */
import FlatQueue from 'flatqueue';
import { NO_NODE, nodeUnder, pointOf } from '../navigation/nav-graph.ts';
import { graphOf, type NavGrid } from '../navigation/nav-grid.ts';
import { distance, type Vec3 } from '../spatial/vector.ts';

/** Places to stand, about a metre apart. Each has a number, counted from 0. No number is kept from one call to the next. */
export interface PlaceGraph {
  /** The place where someone at `feet` stands, or would land. For a place's own position, it is that place. */
  at(feet: Vec3): number | undefined;
  /** At the feet. */
  positionOf(place: number): Vec3;
  /** The places that one can step to from it, as the level is now. */
  neighboursOf(place: number): readonly number[];
}

/** A nav grid's cells, as they are now. */
export function placesOfNavGrid(nav: NavGrid): PlaceGraph {
  return {
    at(feet) {
      const node = nodeUnder(graphOf(nav), feet);
      return node === NO_NODE ? undefined : node;
    },
    positionOf: (place) => pointOf(graphOf(nav), place),
    neighboursOf(place) {
      const { neighbours } = graphOf(nav);
      const found: number[] = [];
      for (let edge = place * 8; edge < place * 8 + 8; edge++) {
        if (neighbours[edge] !== NO_NODE) found.push(neighbours[edge]!);
      }
      return found;
    },
  };
}

/** The position of the place where someone at `feet` stands, or would land. */
export function placeUnder(places: PlaceGraph, feet: Vec3): Vec3 | undefined {
  const place = places.at(feet);
  return place === undefined ? undefined : places.positionOf(place);
}

/**
 * Dijkstra's algorithm: yields each place within `limit` metres along the floor, the nearest first.
 * `extraMetres` is added to the length of a step.
 */
export function* placesOutFrom(
  places: PlaceGraph,
  from: Vec3,
  limit: number,
  extraMetres?: (from: number, to: number) => number,
): Generator<{ place: number; at: Vec3; metres: number }, void> {
  const start = places.at(from);
  if (start === undefined) return;
  const best = new Map([[start, distance(from, places.positionOf(start))]]);
  const open = new FlatQueue<number>();
  open.push(start, best.get(start)!);
  for (let metres = open.peekValue(); metres !== undefined && metres <= limit; metres = open.peekValue()) {
    const place = open.pop()!;
    if (metres > best.get(place)!) continue;
    const at = places.positionOf(place);
    yield { place, at, metres };
    for (const next of places.neighboursOf(place)) {
      const further = metres + distance(at, places.positionOf(next)) + (extraMetres?.(place, next) ?? 0);
      if (further >= (best.get(next) ?? Infinity)) continue;
      best.set(next, further);
      open.push(next, further);
    }
  }
}
