import { no, yes, type Vec3 } from '../../ai/index.ts';
import { copy, isAtPathEnd, STEP } from '../../ai/low-level.ts';
import { placesWithin } from '../terrain/nav.ts';
import { pick, rollBetween } from '../world/random.ts';
import type { Actor, CommonTuning } from '../world/state.ts';
import { ticks } from '../world/time.ts';
import { isRooted, type Goal } from '../world/world.ts';
import { lastsFor, notBefore } from './goals.ts';
import { walkRulesOf } from './path-planning.ts';
import { travel } from './steering.ts';

/** What a kind’s blackboard needs in order to use the `wander` goal. */
export interface WanderBlackboard {
  strollTo: Vec3;
  restUntil: number;
}

/** A stroll's length at most, its pace as a share of running speed, and the seconds after which it is given up. */
const STROLL = { metres: 4, pace: 0.4, patience: 8 };

/** Strolls to some place nearby on the same floor, then leaves a while to the goals after it. */
export const wander: Goal<Actor<CommonTuning, WanderBlackboard>> = {
  name: 'wander',

  canStart: (actor, world) =>
    isRooted(actor) ? no('rooted') : (notBefore(actor.blackboard.restUntil, world, 'resting') ?? yes('restless')),

  canContinue: (actor, world) =>
    isAtPathEnd(actor) ? no('arrived') : lastsFor(actor, world, STROLL.patience, 'under-way'),

  start(actor, world) {
    const { nav, state } = world;
    const nearby = placesWithin(nav, actor.at, STROLL.metres, {
      ...walkRulesOf(actor, world),
      maxDrop: STEP,
      maxRise: STEP,
    });
    const level = nearby.filter(({ at }) => Math.abs(at.y - actor.at.y) <= STEP);
    actor.blackboard.strollTo = copy(pick(state.random, level)?.at ?? actor.at);
  },

  tick: (actor, world) => travel(actor, world, actor.blackboard.strollTo, actor.tuning.speed * STROLL.pace),

  stop(actor, { state }) {
    actor.blackboard.restUntil = state.tick + ticks(rollBetween(state.random, 2, 5));
  },
};
