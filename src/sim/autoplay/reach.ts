/** Which item or target is nearest on foot. The work has a limit, however large the level is. */
import { canGetTo, findPath, type Vec3 } from '../../ai/index.ts';
import {
  BODY_RADIUS,
  clearShot,
  copy,
  distance,
  leastCost,
  NO_NODE,
  nodesInSquare,
  nodeUnder,
  pointOf,
  search,
} from '../../ai/low-level.ts';
import { CAST_RANGE, chargesOf } from '../kinds/player-cast.ts';
import { isInGrasp } from '../systems/items.ts';
import type { Item } from '../level/level.ts';
import type { Target } from '../world/state.ts';
import { ticks } from '../world/time.ts';
import type { World } from '../world/world.ts';
import type { AutoBlackboard, AutoPlayer } from './blackboard.ts';

/** What it has no way to is left alone for this long, and a little longer for each other such thing. */
const RETRY_AFTER = ticks(5);
const RETRY_SPREAD = ticks(0.15);

/** It walks to within this share of its range, so that a step by the target doesn't put it out again. */
const CLOSE_ENOUGH = 0.8;

/** Limits on one question: the nearby cells and targets that it tries, and then the paths that it compares. */
const MOST = { cells: 600, targets: 16, paths: 4, hiddenTargets: 2, shots: 1500 };

const ANY_DROP = { maxDrop: Infinity };

/** Where to go, and the id of the item or target that it is for. */
export interface Destination {
  id: string;
  to: Vec3;
}

/** Each answers with the nearest on foot. Those that there is no way to are skipped for a while. */
export interface Reach {
  item(items: readonly Item[]): Destination | undefined;
  /** `to` is a place to shoot it from. */
  target(targets: readonly Target[]): Destination | undefined;
}

/** A hero with no bolts fights with its fangs, while it has a charge or will get one back. */
export const rangeOf = (hero: AutoPlayer): number =>
  hero.tuning.range || (chargesOf(hero) > 0 || hero.tuning.chargeEvery > 0 ? CAST_RANGE : 0);

export const canAttack = (hero: AutoPlayer, { grid }: World, target: Target): boolean =>
  distance(hero.at, target.at) <= rangeOf(hero) && clearShot(grid, hero.at, target.at);

export function skipTarget(auto: AutoBlackboard, world: World, { id, at }: Target): void {
  const retryAt = world.state.tick + RETRY_AFTER + RETRY_SPREAD * auto.skipped.length;
  auto.skipped.push({ id, at: copy(at), retryAt });
}

export function reachOf(hero: AutoPlayer, auto: AutoBlackboard, world: World): Reach {
  const { nav } = world;
  const { graph } = nav;
  const start = nodeUnder(graph, hero.at);
  // In mid-air over a chasm nothing is in reach, but that says nothing about the targets.
  if (start === NO_NODE) return { item: () => undefined, target: () => undefined };
  const atLeast = (node: number): number => leastCost(nav, start, node, ANY_DROP);
  const canWalkTo = (to: Vec3): boolean => canGetTo(nav, hero.at, to, ANY_DROP);
  const plans = [auto.objective, auto.foe];

  const notSkipped = <T extends Target>(targets: readonly T[]): T[] => {
    const ids = new Set(auto.skipped.map(({ id }) => id));
    return targets.filter(({ id }) => !ids.has(id));
  };

  /**
   * The shortest path to any of them. The most promising are tried first, and only a few.
   * The one that it is already going to is always among them, or it could go back and forth between two for ever.
   */
  function shortestPath<T extends Target>(targets: readonly T[]): { target: T; points: Vec3[] } | undefined {
    const goals = targets
      .filter(({ at }) => canWalkTo(at))
      .map((target) => ({ target, least: atLeast(nodeUnder(graph, target.at)) }))
      .sort((a, b) => a.least - b.least)
      .filter(({ target }, rank) => rank < MOST.paths || plans.some((plan) => plan?.id === target.id));
    let best: { target: T; points: Vec3[]; cost: number } | undefined;
    for (const { target, least } of goals) {
      if (best && least >= best.cost) break;
      const path = findPath(nav, hero.at, target.at, ANY_DROP);
      if (path.cost < (best?.cost ?? Infinity)) best = { target, ...path };
    }
    return best;
  }

  const canShoot = (from: Vec3, { at }: Target, range: number): boolean => {
    const metres = distance(from, at);
    return metres <= range && metres > 2 * BODY_RADIUS && clearShot(world.grid, from, at);
  };

  /** One search outward serves every question, and goes only as far as they need. */
  const outward = search(graph, start, ANY_DROP);
  const nearby: Vec3[] = [];

  function shotNearby(targets: readonly Target[], range: number): Destination | undefined {
    for (let rank = 0; rank < MOST.cells; rank++) {
      const to = (nearby[rank] ??= outward.next().value?.at);
      if (!to) break;
      const target = targets.find((each) => canShoot(to, each, range));
      if (target) return { id: target.id, to };
    }
    return undefined;
  }

  /** The first place with a shot, on the way to the nearest target that it can walk to. */
  function shotOnTheWay(targets: readonly Target[], range: number): Destination | undefined {
    const path = shortestPath(targets);
    const to = path?.points.find((point) => canShoot(point, path.target, range));
    return path && to && { id: path.target.id, to };
  }

  /** For a target that it can't walk to, such as one on a tower: a place round it that has a shot. */
  function shotAround(target: Target, range: number): Destination | undefined {
    const planned = plans.find((plan) => plan?.id === target.id && canShoot(plan.to, target, range))?.to;
    if (planned && canWalkTo(planned)) return { id: target.id, to: planned };
    const places = nodesInSquare(graph, target.at, range)
      .filter((node) => distance(pointOf(graph, node), target.at) <= range && canWalkTo(pointOf(graph, node)))
      .map((node) => ({ to: pointOf(graph, node), least: atLeast(node) }));
    // With a very long range there are too many to try, so it takes an even sample.
    const every = Math.ceil(places.length / MOST.shots);
    const sample = places.filter((_, index) => index % every === 0).sort((a, b) => a.least - b.least);
    const to = sample.find((place) => canShoot(place.to, target, range))?.to;
    return to && { id: target.id, to };
  }

  return {
    item(items) {
      const wanted = notSkipped(items);
      const path = shortestPath(
        wanted.filter((item) => {
          const node = nodeUnder(graph, item.at);
          return node !== NO_NODE && isInGrasp(pointOf(graph, node), item);
        }),
      );
      if (path) return { id: path.target.id, to: path.points.at(-1)! };
      for (const item of wanted) skipTarget(auto, world, item);
      return undefined;
    },

    target(targets) {
      const wanted = notSkipped(targets).sort((a, b) => distance(hero.at, a.at) - distance(hero.at, b.at));
      if (wanted.length === 0) return undefined;
      const nearest = wanted.slice(0, MOST.targets);
      const hidden = wanted.slice(0, MOST.hiddenTargets);
      for (const range of [rangeOf(hero) * CLOSE_ENOUGH, rangeOf(hero)]) {
        let found = shotNearby(nearest, range) ?? shotOnTheWay(wanted, range);
        for (const target of hidden) found ??= shotAround(target, range);
        if (found) return found;
      }
      for (const target of hidden) skipTarget(auto, world, target);
      return undefined;
    },
  };
}
