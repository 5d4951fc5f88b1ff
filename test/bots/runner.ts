/** The best of the lazy bots. It bends its path round enemies, dashes when chased and casts whenever it can. It never waits or sneaks. */
import { findPath } from '../../src/ai/navigation/find-path.ts';
import { followPath } from '../../src/ai/navigation/path-following.ts';
import { distance, minBy } from '../../src/ai/spatial/vector.ts';
import { aimOfCast, chargesOf, clearShot, currentSpawns, itemsOf, monstersOf, ticks } from '../../src/sim/index.ts';
import type { World } from '../../src/sim/index.ts';
import type { Bot } from './campaign.ts';

/** In metres. A cell this near an enemy costs this much of a detour. */
const BERTH = { near: 2.5, detour: 10 };
const DASHES_WITHIN = 4;

/** The nearest on foot of the monsters to be killed, or else of the crystals, or else of the exits. */
export function nearestGoal(world: World) {
  const { player, state, nav } = world;
  const monsters = currentSpawns(world).flatMap((spawn) => monstersOf(spawn, world));
  const goals = [monsters, itemsOf(state, 'crystal'), itemsOf(state, 'exit')].find((each) => each.length > 0) ?? [];
  return minBy<{ id: string; at }>(goals, ({ at }) => {
    const { status, cost } = findPath(nav, player.at, at, { maxDrop: Infinity });
    return status === 'found' ? cost : 1000 + distance(player.at, at);
  });
}

export function runner(): Bot {
  let points = [];
  let replanAt = 0;
  return (world) => {
    const { player, state, nav, grid } = world;
    const enemies = state.actors.filter(
      ({ side, kind, pin, at }) => side !== 'hero' && kind !== 'sheep' && !pin && distance(at, player.at) < 10,
    );
    const extraCost = (place) => BERTH.detour * enemies.filter(({ at }) => distance(at, place) < BERTH.near).length;
    const rules = { maxDrop: Infinity, extraCost };
    if (player.grounded && state.tick >= replanAt) {
      const goal = nearestGoal(world);
      points = goal ? findPath(nav, player.at, goal.at, rules).points.slice(1) : [];
      // It stops where it has a shot at a monster, rather than run into it.
      const isShot = (place) =>
        world.living.has(goal.id) && distance(place, goal.at) < 4 && clearShot(grid, place, goal.at);
      if (points.some(isShot)) points.length = points.findIndex(isShot) + 1;
      replanAt = state.tick + ticks(0.25);
    }
    const heading = followPath(nav, player.at, points, rules);
    const isChased = enemies.some(
      ({ at, target, mind }) =>
        (target === player.id || mind.goal === 'chase') && distance(at, player.at) < DASHES_WITHIN,
    );
    const hasFangsUp = state.fangs.some(({ owner }) => owner === player.id);
    const aim = chargesOf(player) > 0 && !hasFangsUp ? aimOfCast(world) : undefined;
    return {
      ...(heading && { move: heading.direction, jump: heading.jump }),
      dash: isChased && state.tick % 2 === 0,
      cast: aim?.target?.id ? aim.direction : null,
      bolt: !isChased && world.living.get(player.target)?.side === 'monster',
    };
  };
}
