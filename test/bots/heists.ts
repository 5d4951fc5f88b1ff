/** Ways to play a level with guards. Only auto-fight is careful, and none of the others may win often. */
import { followPath } from '../../src/ai/navigation/path-following.ts';
import { findPath } from '../../src/ai/navigation/find-path.ts';
import { rollBetween } from '../../src/sim/world/random.ts';
import { ticks, type Level } from '../../src/sim/index.ts';
import { play } from '../scene.ts';
import type { Bot } from './campaign.ts';
import { nearestGoal, runner } from './runner.ts';

/** Goes by the shortest path to the nearest crystal, and at last to the exit. */
function straight(): Bot {
  const rules = { maxDrop: Infinity };
  let points = [];
  let replanAt = 0;
  return (world) => {
    const { player, state, nav } = world;
    if (player.grounded && state.tick >= replanAt) {
      points = findPath(nav, player.at, (nearestGoal(world) ?? player).at, rules).points.slice(1);
      replanAt = state.tick + ticks(0.5);
    }
    const heading = followPath(nav, player.at, points, rules);
    return heading ? { move: heading.direction, jump: heading.jump } : {};
  };
}

/** Crouches straight to the goal, and never waits. */
function croucher(): Bot {
  const walk = straight();
  return (world) => ({ ...walk(world), sneak: true });
}

/** The runner, but it shoots each lamp that comes in range. */
export function lampShooter(): Bot {
  const run = runner();
  return (world) => ({
    ...run(world),
    bolt: world.state.items.some(({ id, lit }) => lit && id === world.player.target),
  });
}

export const CARELESS_BOTS: Record<string, () => Bot> = {
  Runner: runner,
  'Crouch straight there': croucher,
  'Shoot every lamp and run': lampShooter,
};

/** Routes roll no dice, so every run would be the same. A bot therefore first waits from 0 to 20 s, by the seed. */
export function startHeist(level: Level, seed: number) {
  const run = play(level, seed);
  return run.run(rollBetween({ ...run.state.random }, 0, 20));
}
