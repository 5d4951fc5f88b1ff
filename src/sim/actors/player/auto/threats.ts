/**
 * The dangers that auto-fight reacts to. Each is something that a player can see too: a fang's mark, a shot, a raised
 * club. It never reads a cooldown or the dice, so a spell that has not landed yet is nothing to it.
 */
import { ticksInGoal } from '../../../ai/selector.ts';
import type { AutoReason } from '../../../ai/verdict.ts';
import { bitesAt, withinBite } from '../../../fangs.ts';
import { itemsOf, itemTuning, standsOnTrap } from '../../../items.ts';
import { SHOT_REACH } from '../../../shots.ts';
import { EYE_HEIGHT, eyeOf, raycast, stopsShots } from '../../../terrain/raycast.ts';
import { seconds, ticks } from '../../../time.ts';
import { along, approach, between, distance, raised, toward, type Vec3 } from '../../../vector.ts';
import { isA, type World } from '../../../world.ts';
import { brute, type Brute } from '../../brute.ts';
import { sentry, sentrySees, type Sentry } from '../../sentry.ts';
import { soldier } from '../../soldier/soldier.ts';
import { CHARGE, vex, type Vex } from '../../vex.ts';
import type { Player } from '../traits.ts';
import { riskOfCapture } from './pursuit.ts';
import { feetIn, MOMENT, MOMENTS, type Track } from './track.ts';

export interface Threat {
  reason: AutoReason;
  /** About how much health it would cost a hero who followed the track. */
  harm(track: Track): number;
}

/** Metres kept in hand, since a forecast is never exact. */
const MARGIN = 0.15;

/** Nothing further off than this can reach the hero within a track. */
const HORIZON = 16;

export function threatsTo(hero: Player, world: World): Threat[] {
  const { state, grid } = world;
  const threats: Threat[] = [];
  const add = (reason: AutoReason, damage: number, share: (track: Track) => number | boolean): void => {
    if (damage > 0) threats.push({ reason, harm: (track) => damage * Number(share(track)) });
  };
  const isNear = ({ at }: { at: Vec3 }): boolean => distance(at, hero.at) < HORIZON;

  for (const fang of state.fangs.filter((each) => bitesAt(each) >= state.tick && isNear(each))) {
    add('fang-mark', fang.damage, (track) => {
      const feet = feetIn(track, bitesAt(fang) - state.tick + 1);
      return !feet ? 0 : withinBite(fang.at, feet) ? 1 : Number(withinBite(fang.at, feet, MARGIN)) / 4;
    });
  }
  for (const { at, aim, speed, damage } of state.shots.filter(isNear)) {
    if (typeof aim === 'string') continue;
    const end = between(at, aim, raycast(grid, at, aim, stopsShots) ?? 1);
    const flight = { from: raised(at, -EYE_HEIGHT), to: raised(end, -EYE_HEIGHT), speed, after: 0 };
    add('incoming-shot', damage, (track) => crosses(track, flight, SHOT_REACH));
  }
  for (const trap of itemsOf(state, 'trap').filter(isNear)) {
    const { damage } = itemTuning(state, 'trap');
    add('trap-ahead', damage, (track) => track.filter((feet) => standsOnTrap(trap, feet)).length / 4);
  }
  for (const actor of state.actors.filter(isNear)) {
    const goal = actor.target === hero.id ? actor.mind.goal : null;
    if (isA(soldier, actor) && actor.tuning.touch > 0) {
      add('soldier-near', hero.tuning.health, (track) => riskOfCapture(actor, world, track));
    } else if (isA(sentry, actor) && goal === 'shoot') {
      add('incoming-shot', actor.tuning.damage, (track) => isShot(actor, world, track));
    } else if (isA(vex, actor) && goal === 'charge') {
      add('charge-coming', actor.tuning.damage, (track) => isRunThrough(actor, world, track));
    } else if (isA(brute, actor) && goal === 'strike') {
      add('strike-coming', actor.tuning.damage, (track) => isStruck(actor, world, track));
    }
  }
  return threats;
}

function isShot(shooter: Sentry, world: World, track: Track): number {
  const after = ticks(shooter.tuning.aim) - ticksInGoal(shooter, world);
  const feet = feetIn(track, after);
  if (!feet || !sentrySees(shooter, world, feet)) return 0;
  const past = between(shooter.at, feet, 2);
  const to = between(shooter.at, past, raycast(world.grid, eyeOf(shooter.at), eyeOf(past), stopsShots) ?? 1);
  return crosses(track, { from: shooter.at, to, speed: shooter.tuning.shotSpeed, after }, SHOT_REACH);
}

function isRunThrough(charger: Vex, world: World, track: Track): number {
  const { at, tuning, memory, facing } = charger;
  const after = ticks(tuning.windUp) - ticksInGoal(charger, world);
  const feet = feetIn(track, after);
  const to = after > 0 ? feet && along(feet, toward(at, feet, facing), CHARGE.past) : memory.chargeTo;
  return to ? crosses(track, { from: at, to, speed: tuning.speed * CHARGE.pace, after }, CHARGE.reach) : 0;
}

function isStruck(striker: Brute, world: World, track: Track): number {
  const { tuning } = striker;
  const after = ticks(tuning.windUp) - ticksInGoal(striker, world) + 1;
  let { at } = striker;
  let gap = 0;
  for (let tick = 0; tick < after + MOMENT; tick += MOMENT) {
    const feet = feetIn(track, Math.min(tick, after));
    if (!feet) return 0;
    gap = distance(at, feet);
    at = approach(at, feet, Math.min(tuning.speed * seconds(MOMENT), Math.max(0, gap - 1.1)));
  }
  return nearMiss(gap, tuning.reach);
}

/** Something that sets off `after` so many ticks, and flies straight. */
interface Flight {
  from: Vec3;
  to: Vec3;
  speed: number;
  after: number;
}

function crosses(track: Track, { from, to, speed, after }: Flight, reach: number): number {
  const start = Math.max(0, after);
  const last = Math.min(MOMENTS * MOMENT, start + ticks(distance(from, to) / speed));
  let nearest = Infinity;
  for (let tick = start; tick <= last; tick++) {
    const feet = feetIn(track, tick);
    if (feet) nearest = Math.min(nearest, distance(feet, approach(from, to, speed * seconds(tick - start))));
  }
  return nearMiss(nearest, reach);
}

/** A near miss counts for a little, so that a wide one is preferred. */
const nearMiss = (gap: number, reach: number): number => (gap <= reach ? 1 : gap <= reach + MARGIN ? 0.25 : 0);
