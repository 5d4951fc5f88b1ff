/** Ways to play the tower. Those that dodge see each warning 0.3 s late, as `reader` does. */
import { along, flatDistance, minBy, toward } from '../../src/ai/low-level.ts';
import { aimOfCast, AT_REST, chargesOf, headFor } from '../../src/sim/index.ts';
import type { Bot } from './campaign.ts';
import { reader } from './reader.ts';

/** The middles of the unbroken pillars on the hero's floor. */
const pillarsOf = ({ level, state, player }) =>
  level.pieces
    .filter(
      ({ from, hangsOn }, piece) =>
        !hangsOn && from.y === player.at.y && !state.falls.some((fall) => fall.piece === piece),
    )
    .map(({ from, to }) => ({ x: (from.x + to.x + 1) / 2, y: from.y, z: (from.z + to.z + 1) / 2 }));

/** It casts at the nearest pillar whenever it can. In between, one that baits waits in front of that pillar. */
function breaker(baits: boolean): Bot {
  return (world) => {
    const { player } = world;
    const pillar = minBy(pillarsOf(world), (each) => flatDistance(player.at, each));
    const boss = world.living.get('archevoker');
    if (!pillar || !boss) return { move: AT_REST.move };
    if (chargesOf(player) > 0 && flatDistance(player.at, pillar) < 8) {
      const { direction, target } = aimOfCast(world);
      return target?.id === null
        ? { move: AT_REST.move, cast: direction }
        : { move: toward(player.at, pillar, player.facing) };
    }
    const spot = along(pillar, toward(pillar, baits ? boss.at : player.at, player.facing), baits ? 2.2 : 5);
    const isThere = baits ? flatDistance(player.at, spot) < 0.4 : flatDistance(player.at, pillar) < 6;
    const heading = isThere ? undefined : headFor({ ...player, path: null }, world, spot);
    return { bolt: true, move: heading?.direction ?? AT_REST.move };
  };
}

export const TOWER_BOTS: Record<string, () => Bot> = {
  idle: () => () => ({}),
  'casts, and never dodges': () => breaker(false),
  'dodges and casts': () => reader(0.3, breaker(false)),
  'baits too': () => reader(0.3, breaker(true)),
};
