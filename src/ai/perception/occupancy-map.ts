/**
 * An occupancy map: for each place, the chance that a hidden target is there. The chance spreads as the target might
 * walk, and is wiped wherever a searcher looks. So searchers who go to the likeliest place sweep the level, and never
 * need to know where the target really is.
 */
import { check, checkPoint, isAtLeast, isObject } from '../arguments.ts';
import { type NavGrid } from '../navigation/nav-grid.ts';
import { distance, type Vec3 } from '../spatial/vector.ts';
import { placesOfNavGrid, type PlaceGraph } from './places.ts';

/** Plain data, which can be saved and copied. It holds positions, so it means the same after the level has changed. */
export interface OccupancyMap {
  /** The places where the target may be, at the feet. */
  points: Vec3[];
  /** The chance of each. They add up to 1, unless the map is empty. */
  chances: number[];
}

/** One cell of an occupancy map, and the chance that the target is in it. */
export interface OccupiedCell {
  /** The cell's centre, at the feet. */
  at: Vec3;
  chance: number;
}

/** What an occupancy map lies on: a nav grid, or a world for guards. */
export type Floor = NavGrid | { readonly places: PlaceGraph };

/** A map on which the target is at one of these points, each as likely. Those with no floor under them are left out. */
export function createOccupancyMap(floor: Floor, points: readonly Vec3[]): OccupancyMap {
  const places = placesOf(floor);
  check(Array.isArray(points), 'points', 'a list of positions');
  for (const point of points) checkPoint('each of the points', point);
  const found = [...new Set(points.map((point) => places.at(point)))].filter((place) => place !== undefined);
  return { points: found.map((place) => places.positionOf(place)), chances: found.map(() => 1 / found.length) };
}

/** Once a map has more places than this, it forgets those whose chance is under that share of the highest. */
const PRUNING = { places: 2000, share: 1e-6 };

/**
 * Diffusion: each place gives `share` of its chance to each place that one can step to from it. One with over eight
 * neighbours divides eight shares among them. A large map forgets chances under a millionth of its highest.
 */
export function spreadOccupancy(floor: Floor, map: OccupancyMap, share = 0.1): void {
  checkOccupancyMap(map);
  check(isAtLeast(0, share) && share <= 1 / 8, 'share', 'a number from 0 to 0.125');
  Object.assign(map, diffused(placesOf(floor), map, share));
  if (map.points.length <= PRUNING.places) return;
  const least = PRUNING.share * map.chances.reduce((most, chance) => Math.max(most, chance));
  keepOnly(map, (index) => map.chances[index]! >= least);
}

/** For each place, 1 + its index in the map that is being made. All 0 between calls. */
let slots = new Int32Array(0);

/** Where the floor has changed, a chance goes to the place under it. With none there, it is lost. */
function diffused(places: PlaceGraph, { points, chances }: OccupancyMap, share: number): OccupancyMap {
  const [found, sums]: [number[], number[]] = [[], []];
  function add(place: number, chance: number): void {
    if (!(chance > 0)) return;
    if (place >= slots.length) {
      const longer = new Int32Array(2 * place + 1);
      longer.set(slots);
      slots = longer;
    }
    if (slots[place]! > 0) sums[slots[place]! - 1]! += chance;
    else [slots[place]] = [found.push(place), sums.push(chance)];
  }

  let isAnyLost = false;
  try {
    points.forEach((point, index) => {
      const place = places.at(point);
      if (place === undefined) return void (isAnyLost = true);
      const neighbours = share > 0 ? places.neighboursOf(place) : [];
      let kept = chances[index]!;
      const given = kept * share * Math.min(1, 8 / neighbours.length);
      for (const next of neighbours) {
        add(next, given);
        kept -= given;
      }
      add(place, kept);
    });
  } finally {
    for (const place of found) slots[place] = 0;
  }
  const map = { points: found.map((place) => places.positionOf(place)), chances: sums };
  if (isAnyLost) keepOnly(map, () => true);
  return map;
}

/** Wipes each cell where the target would be seen now. The cells that are left become likelier. */
export function wipeOccupancy(floor: Floor, map: OccupancyMap, isSeen: (feet: Vec3) => boolean): void {
  placesOf(floor);
  checkOccupancyMap(map);
  check(typeof isSeen === 'function', 'isSeen', 'a function');
  keepOnly(map, (index) => !isSeen(map.points[index]!));
}

/** The chances that are kept add up to 1 again. */
function keepOnly(map: OccupancyMap, isKept: (index: number) => boolean): void {
  const kept = map.points.map((_, index) => index).filter(isKept);
  const total = kept.reduce((sum, index) => sum + map.chances[index]!, 0);
  map.points = kept.map((index) => map.points[index]!);
  map.chances = kept.map((index) => map.chances[index]! / total);
}

/** Every cell where the target may be, the likeliest first. */
export function occupiedCells(floor: Floor, map: OccupancyMap): OccupiedCell[] {
  checkOccupancyMap(map);
  const { points, chances } = diffused(placesOf(floor), map, 0);
  return points.map((at, index) => ({ at, chance: chances[index]! })).sort((a, b) => b.chance - a.chance);
}

/** Where to send searchers: the likeliest cell, then the likeliest that is `apart` metres from all before it, and so on. */
export function* likeliestPlaces(
  floor: Floor,
  map: OccupancyMap,
  apart: number,
  isAllowed: (feet: Vec3) => boolean = () => true,
): Generator<Vec3, void> {
  check(isAtLeast(0, apart), 'apart', 'a number of 0 or more');
  const taken: Vec3[] = [];
  for (const { at } of occupiedCells(floor, map)) {
    if (taken.some((other) => distance(at, other) < apart) || !isAllowed(at)) continue;
    taken.push(at);
    yield at;
  }
}

function placesOf(floor: Floor): PlaceGraph {
  check(isObject(floor) && ('places' in floor || 'graph' in floor), 'nav', 'a nav grid from createNavGrid, or a world');
  return 'places' in floor ? floor.places : placesOfNavGrid(floor);
}

function checkOccupancyMap(map: OccupancyMap): void {
  const isValid = isObject(map) && Array.isArray(map.points) && map.points.length === map.chances?.length;
  check(isValid, 'map', 'an occupancy map from createOccupancyMap');
}
