/** What auto-fight's paths may do, and what they go round. */
import type { Vec3, WalkRules } from '../../ai/index.ts';
import { distance } from '../../ai/low-level.ts';
import { trapCost } from '../kinds/items.ts';
import { isA, isRooted, type World } from '../world/world.ts';
import type { AutoPlayer } from './blackboard.ts';
import { fallCost } from './cracks.ts';

/** One who can't be pushed aside blocks this many metres round it, which is worth a detour. */
const ROOTED = { metres: 0.8, detour: 10 };

/** Its paths go down any drop, round traps, shaking floors, rooted actors, and whatever a kind says is worth a detour. */
export function walkRules(hero: AutoPlayer, world: World): WalkRules {
  let costs: ((place: Vec3) => number)[] | undefined;
  // The rules are asked for on every tick, but seldom used.
  const listCosts = (): NonNullable<typeof costs> => [
    trapCost(world.state) ?? (() => 0),
    fallCost(world) ?? (() => 0),
    ...world.state.actors
      .filter((actor) => actor !== hero && isRooted(actor))
      .map((actor) => (place: Vec3) => (distance(actor.at, place) < ROOTED.metres ? ROOTED.detour : 0)),
    ...[...world.level.catalog.kinds.values()].flatMap(
      (kind) =>
        kind.detourCost?.(
          world.state.actors.filter((actor) => isA(kind, actor)),
          world,
        ) ?? [],
    ),
  ];
  const extraCost = (place: Vec3): number => (costs ??= listCosts()).reduce((sum, cost) => sum + cost(place), 0);
  return { maxDrop: Infinity, extraCost };
}
