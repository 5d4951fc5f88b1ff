/** All that guards ask of a level. `worldFromBlocks` and `worldFromScene` make one, and a game can write its own. */
import type { FoundPath } from '../navigation/find-path.ts';
import { spreadNoiseOverFloor, type NoiseDistance } from '../perception/hearing.ts';
import { placesOutFrom, type PlaceGraph } from '../perception/places.ts';
import type { Vec3 } from '../spatial/vector.ts';

/** Positions are in metres, with y up. Only the first three members are required. Each answers for the level as it is now. */
export interface GuardWorld {
  /** From feet to feet. If there is no way, the points lead as near as one can get. Guards may keep and change the list. */
  findPath(from: Vec3, to: Vec3): FoundPath;
  /** Between any two points, such as eyes and a head. */
  hasLineOfSight(from: Vec3, to: Vec3): boolean;
  readonly places: PlaceGraph;

  /** The size of a guard. A person's unless given. */
  readonly body?: { readonly radius: number; readonly height: number; readonly step: number };
  /** Whether a body can walk the straight line. With this, guards cut the corners of their paths. */
  canWalkStraight?(from: Vec3, to: Vec3): boolean;
  /**
   * Where a body ends up that tries a short step: on the floor, and not through a wall. Without this, guards keep to
   * the lines between their waypoints, and step aside for one another only where `canWalkStraight` allows it.
   */
  move?(from: Vec3, to: Vec3): Vec3;
  /** Whether nothing solid, not even glass, is between two points. Unless given, `hasLineOfSight` is asked. */
  canTouch?(from: Vec3, to: Vec3): boolean;
  /** Whether there is a path. Unless given, `findPath` is asked. */
  canGetTo?(from: Vec3, to: Vec3): boolean;
  /** Whether there would be one with every door open. With this, a route that can never be walked is refused. */
  canEverGetTo?(from: Vec3, to: Vec3): boolean;
  /** The nearest place, however far. The error for a position that is off the floor names it. */
  nearestFloor?(point: Vec3): Vec3;
  /** The places within that many metres of walking. Unless given, they are found from `places`. */
  placesWithin?(from: Vec3, metres: number): readonly { at: Vec3 }[];
  /** How far a noise travels to each listener. Unless given, it goes along lines of sight and over `places`. */
  spreadNoise?(at: Vec3, radius: number): NoiseDistance;
}

/** The places within that many metres of walking, the nearest first. */
export const placesNear = (world: GuardWorld, from: Vec3, metres: number): Vec3[] =>
  [...(world.placesWithin?.(from, metres) ?? placesOutFrom(world.places, from, metres))].map(({ at }) => at);

/** `spreadNoise`, in any world. */
export const spreadNoiseIn = (world: GuardWorld, at: Vec3, radius: number): NoiseDistance =>
  world.spreadNoise?.(at, radius) ??
  spreadNoiseOverFloor(world.places, (from, to) => world.hasLineOfSight(from, to), at, radius);
