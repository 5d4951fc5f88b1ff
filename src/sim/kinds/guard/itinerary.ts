/** A guard as auto-fight sees it: where a player who has watched it for a while would expect it to go. */
import { guardAi, isRooted, lampsOut, seconds, type Itinerary, type Stop, type Vec3, type World } from '../api.ts';
import type { Guard } from './traits.ts';

const { LOOK_FOR, patrolSpeed, searchSpeed } = guardAi;

/** A hunter has no itinerary, since a player can't tell where it will search. */
export function itineraryOf(guard: Guard, world: World, noiseAt?: Vec3): Itinerary | undefined {
  const { hunt, route, clue, lamp, lastSeen, seesHero, ticksThere } = guard.blackboard;
  if (hunt !== null) return undefined;
  const { points, next, leavesAt } = route;
  const loop = points.map((_, index) => ({ ...points[(next + index) % points.length]!, speed: patrolSpeed(guard) }));

  const fresh = noiseAt ?? (seesHero ? lastSeen?.at : undefined);
  const lookAt = fresh ?? clue?.at;
  const lampAt = lampsOut(world).find(({ id }) => id === lamp)?.at;
  const speed = searchSpeed(guard);
  const stops: Stop[] = [];
  if (lookAt) {
    const stays = isRooted(guard) || (!fresh && clue?.reason === 'another-goes');
    const wait = seconds(LOOK_FOR - (fresh ? 0 : ticksThere));
    stops.push({ at: lookAt, speed: stays ? 0 : speed, wait, looksRound: !stays });
  } else if (lampAt) {
    stops.push({ at: lampAt, speed, wait: 0 });
  } else if (leavesAt !== null) {
    stops.push({ ...loop[0]!, at: guard.at, wait: seconds(leavesAt - world.state.tick) });
    loop.push(loop.shift()!);
  }
  return { stops, loop, turnRate: guard.tuning.turnRate };
}
