/**
 * The dangers that auto-fight reacts to. Each is something that a player can see too: a fang's mark, a shot, a raised
 * club, a floor that shakes. It never reads a cooldown or the dice.
 */
import { raycast, type Vec3 } from '../../ai/index.ts';
import { distance, EYE_HEIGHT, lerp, raised } from '../../ai/low-level.ts';
import { standsOnTrap, trap as trapKind } from '../kinds/items.ts';
import type { Item } from '../level/level.ts';
import { hasFallen } from '../systems/falls.ts';
import { withinBite } from '../systems/fangs.ts';
import { itemsOf, itemTuning } from '../systems/items.ts';
import { SHOT_REACH } from '../systems/projectiles.ts';
import { crosses, feetIn, MARGIN, type Hazard } from '../world/hazard.ts';
import type { Fang, Shot } from '../world/state.ts';
import { ticks } from '../world/time.ts';
import type { World } from '../world/world.ts';
import { threatenedPieces } from './bait.ts';
import type { AutoPlayer } from './blackboard.ts';
import { hazardOfFall, isWall } from './cracks.ts';

/** Nothing further off than this can reach the hero within a trajectory. */
const HORIZON = 16;

/** In a crowd it heeds only the nearest attackers, shots and traps: this many of each. */
const MOST_HEEDED = 24;

/** One that is after the hero counts as this many metres nearer. */
const CHASER_NEARER = 6;

/** One who is pinned is a danger again this long before it is free. */
const FREE_SOON = ticks(0.7);

export function hazardsTo(hero: AutoPlayer, world: World): Hazard[] {
  const { state } = world;
  const isNear = ({ at }: { at: Vec3 }): boolean => distance(at, hero.at) < HORIZON;

  function nearest<Source extends { at: Vec3; target?: string | null }>(
    sources: Source[],
    hazardOf: (source: Source) => Hazard | undefined,
  ): Hazard[] {
    const metresTo = ({ at, target }: Source) => distance(at, hero.at) - (target === hero.id ? CHASER_NEARER : 0);
    const ranked = sources.filter(isNear).map((source) => ({ source, metres: metresTo(source) }));
    ranked.sort((a, b) => a.metres - b.metres);
    const hazards: Hazard[] = [];
    for (const { source } of ranked) {
      const hazard = hazardOf(source);
      if (hazard && hazard.damage > 0 && hazards.push(hazard) === MOST_HEEDED) break;
    }
    return hazards;
  }

  const fangs = state.fangs.filter(isNear).map((fang) => ofFang(fang, world));
  const falls = [...state.falls.filter((fall) => !hasFallen(fall, state)), ...threatenedPieces(hero, world)];
  return [
    ...falls
      .filter(({ piece }) => !isWall(world.level, piece))
      .map(({ piece, fallsAt }) => hazardOfFall(hero, world, piece, fallsAt)),
    ...fangs.filter((hazard): hazard is Hazard => hazard !== undefined && hazard.damage > 0),
    ...nearest(state.shots, (shot) => ofShot(shot, world)),
    ...nearest(itemsOf(state, 'trap'), (trap) => ofTrap(trap, world)),
    ...nearest(state.actors, (actor) =>
      (actor.pin?.until ?? 0) > state.tick + FREE_SOON ? undefined : world.kindOf(actor.kind).hazard?.(actor, world),
    ),
  ];
}

function ofFang(fang: Fang, { state }: World): Hazard | undefined {
  if (fang.side === 'hero' || fang.bitesAt < state.tick) return undefined;
  return {
    reason: 'fang-mark',
    damage: fang.damage,
    risk(trajectory) {
      const feet = feetIn(trajectory, fang.bitesAt - state.tick + 1);
      return !feet ? 0 : withinBite(fang.at, feet) ? 1 : Number(withinBite(fang.at, feet, MARGIN)) / 4;
    },
  };
}

/** A bolt that homes is a hero's, and so no danger. */
function ofShot({ at, aim, speed, damage }: Shot, { grid }: World): Hazard | undefined {
  if (typeof aim === 'string') return undefined;
  const end = lerp(at, aim, raycast(grid, at, aim) ?? 1);
  const flight = { from: raised(at, -EYE_HEIGHT), to: raised(end, -EYE_HEIGHT), speed, after: 0 };
  return { reason: 'incoming-shot', damage, risk: (trajectory) => crosses(trajectory, flight, SHOT_REACH) };
}

const ofTrap = (trap: Item, { state }: World): Hazard => ({
  reason: 'trap-ahead',
  damage: itemTuning(trapKind, state).damage,
  risk: (trajectory) => trajectory.filter((feet) => standsOnTrap(trap, feet)).length / 4,
});
