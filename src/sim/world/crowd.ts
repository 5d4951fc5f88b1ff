/** Who is near a point. Two indexes over spatial hashes answer that, and both are made again from the state each tick. */
import { SpatialHash, type Vec3 } from '../../ai/index.ts';
import { BODY_HEIGHT, BODY_RADIUS, flatDistance } from '../../ai/low-level.ts';
import type { Side } from '../level/level.ts';
import type { Actor, State } from './state.ts';

/** For bodies that may touch. */
export interface BodyIndex {
  add(actor: Actor): void;
  clear(): void;
  /** Those, `except` one, that stood where they would meet a body at `feet` when they were added. */
  near(feet: Vec3, radius: number, except?: Actor): readonly Actor[];
}

/** For senses, which reach far and through storeys. It is filled only when it is asked. */
export interface SideIndex {
  /** The living within `metres` along the floor, at any height. */
  near(side: Side, point: Vec3, metres: number): readonly Actor[];
  /** The same, but only the `count` nearest, and those in order. In a crowd it looks no further than it must. */
  nearest(side: Side, point: Vec3, metres: number, count: number): readonly Actor[];
  /** Call this once anyone has moved or been removed. It finds new actors by itself. */
  clear(): void;
}

/** More bodies than this are near one point only in a pile, and then there is no use in knowing them all. */
const MOST_BODIES = 48;

export function createBodyIndex(): BodyIndex {
  const hash = new SpatialHash<Actor>(2);
  return {
    add: (actor) => hash.add(actor, actor.at),
    clear: () => hash.clear(),
    near: (feet, radius, except) => hash.near(feet, radius, { height: BODY_HEIGHT, limit: MOST_BODIES, except }),
  };
}

const SIDE_CELL = 6;

export function createSideIndex(state: State): SideIndex {
  /** Each hash holds its side's part of the first `added` actors. */
  const sides = new Map<Side, { hash: SpatialHash<Actor>; added: number }>();

  function near(side: Side, point: Vec3, metres: number, limit?: number): readonly Actor[] {
    let index = sides.get(side);
    if (!index) sides.set(side, (index = { hash: new SpatialHash(SIDE_CELL), added: 0 }));
    for (; index.added < state.actors.length; index.added++) {
      const actor = state.actors[index.added]!;
      if (actor.side === side) index.hash.add(actor, actor.at);
    }
    const found = index.hash.near(point, metres, { limit });
    return found.length === 0 ? found : found.filter(({ diedAt }) => diedAt === null);
  }

  return {
    near,
    nearest(side, point, metres, count) {
      for (let radius = Math.min(metres, SIDE_CELL / 2); ; radius = Math.min(metres, radius * 2)) {
        const found = near(side, point, radius, count + MOST_BODIES);
        if (found.length < count && radius < metres && radius < 1000) continue;
        const ranked = found.map((actor) => ({ actor, gap: flatDistance(actor.at, point) }));
        return ranked
          .sort((a, b) => a.gap - b.gap)
          .slice(0, count)
          .map(({ actor }) => actor);
      }
    },
    clear() {
      for (const index of sides.values()) {
        index.hash.clear();
        index.added = 0;
      }
    },
  };
}

/** Two bodies whose centres are this near are touching. */
export const TOUCHING = 2 * BODY_RADIUS + 0.05;

/** Whether two bodies' centres are within `radius` along the floor while they overlap in height. */
export const bodiesMeet = (a: Vec3, b: Vec3, radius: number): boolean =>
  Math.abs(a.y - b.y) < BODY_HEIGHT && flatDistance(a, b) <= radius;
