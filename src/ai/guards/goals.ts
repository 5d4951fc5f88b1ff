/** What a guard does, from the most urgent goal to the least. While it sees its target, all but the chase stand still. */
import type { Goal } from '../decision/selector.ts';
import { no, yes } from '../decision/verdict.ts';
import { dot, flatDistance, length, toward, turn, turnToward, type Vec2, type Vec3 } from '../spatial/vector.ts';
import { seconds, ticks } from '../time.ts';
import { patrolSpeed, searchSpeed, type GuardAgent, type Squad } from './guard.ts';
import { huntOf, searchTargetOf, shout } from './hunt.ts';
import { goTo, isAtPathEnd, isRooted, walkRoute } from './routes.ts';

type GuardGoal = Goal<GuardAgent, Squad>;

export const LOOK_FOR = ticks(3);

/** A guard in the air goes on, or it would fall short of its ledge. */
export const isStaring = ({ blackboard, grounded }: GuardAgent): boolean => blackboard.seesHero && grounded;

const chase: GuardGoal = {
  name: 'chase',

  canStart: ({ blackboard: { awareness, seesHero } }) =>
    awareness === 1 && seesHero ? yes('saw-player') : no(seesHero ? 'not-sure-yet' : 'sees-nobody'),

  canContinue({ blackboard: { seesHero, lastSeen }, tuning }, { clock }) {
    if (seesHero) return yes('saw-player');
    const left = ticks(tuning.giveUpAfter) - (clock.tick - (lastSeen?.tick ?? 0));
    return left > 0 ? yes('on-the-trail', { seconds: seconds(left) }) : no('lost-player');
  },

  start(guard, squad) {
    const { blackboard, tuning } = guard;
    const { tick } = squad.clock;
    blackboard.runsAt = tick + (blackboard.searchedAt >= tick - 1 ? 0 : ticks(tuning.startle));
    blackboard.clue = null;
    squad.emit('chase:started', guard.id);
    shout(guard, blackboard.lastSeen?.at ?? guard.at, squad);
  },

  tick(guard, squad) {
    const { blackboard, tuning } = guard;
    const at = blackboard.lastSeen?.at ?? guard.at;
    const stands = squad.clock.tick < blackboard.runsAt;
    if (stands) blackboard.pose = 'shouting';
    else if (!isRooted(guard)) squad.travel(guard, at, tuning.speed);
    if (stands || !guard.path || isAtPathEnd(guard)) lookAt(guard, at);
  },

  stop({ id, blackboard }, squad) {
    blackboard.alertedBy = 'search';
    squad.emit('chase:lost', id);
  },
};

/** Only a chasing guard catches, and not while it stands startled. */
export const canCatch = ({ mind, blackboard, tuning }: GuardAgent, tick: number): boolean =>
  mind.goal === chase.name && tick >= blackboard.runsAt && tuning.touch > 0;

const search: GuardGoal = {
  name: 'search',

  canStart(guard, squad) {
    const hunt = huntOf(guard, squad);
    if (!hunt) return no('no-hunt');
    const left = hunt.sighting.tick + ticks(guard.tuning.searchFor) - squad.clock.tick;
    return left > 0 ? yes('hunt-is-on', { seconds: seconds(left) }) : no('hunt-is-over');
  },

  start({ blackboard }) {
    blackboard.clue = blackboard.searchTarget = null;
  },

  tick(guard, squad) {
    guard.blackboard.searchedAt = squad.clock.tick;
    const hunt = huntOf(guard, squad);
    if (!hunt || isStaring(guard)) return;
    const isThere = goTo(guard, squad, searchTargetOf(guard, hunt), searchSpeed(guard));
    guard.blackboard.ticksThere = isThere ? guard.blackboard.ticksThere + 1 : 0;
    if (isThere) lookRound(guard);
  },
};

const investigate: GuardGoal = {
  name: 'investigate',
  canStart: ({ blackboard: { clue } }) => (clue ? yes(clue.reason) : no('nothing-heard')),

  tick(guard, squad) {
    const { blackboard } = guard;
    const { clue } = blackboard;
    if (!clue || isStaring(guard)) return;
    if (clue.reason === 'another-goes' || isRooted(guard)) lookAt(guard, clue.at);
    else if (blackboard.ticksThere > 0 || goTo(guard, squad, clue.at, searchSpeed(guard))) lookRound(guard);
    else return;
    if (++blackboard.ticksThere >= LOOK_FOR) blackboard.clue = null;
  },
};

const patrol: GuardGoal = {
  name: 'patrol',

  tick(guard, squad) {
    if (!isStaring(guard)) walkRoute(guard, squad, guard.blackboard.route, patrolSpeed(guard));
  },

  stop({ blackboard }) {
    blackboard.route.leavesAt = null;
  },
};

export const GUARD_GOALS = { chase, search, investigate, patrol };

/** Degrees a second: one full turn in the three seconds that it looks round. */
export const LOOK_ROUND_RATE = 120;

export function lookRound(guard: GuardAgent): void {
  guard.blackboard.pose = 'looking-round';
  guard.facing = turn(guard.blackboard.previousFacing, LOOK_ROUND_RATE * seconds(1));
}

/** A point that is almost under its feet or over its head has no steady direction, so it is not turned to. */
export function lookAt(guard: GuardAgent, point: Vec3): void {
  const { previousFacing } = guard.blackboard;
  guard.facing = flatDistance(guard.at, point) < 0.3 ? previousFacing : toward(guard.at, point, previousFacing);
}

/** It walks only roughly the way that it faces: within about 73°, whose cosine this is. */
export const isFacingItsWay = (facing: Vec2, velocity: Vec2): boolean =>
  dot(facing, velocity) >= 0.3 * length(velocity);

/**
 * Runs after its goal, which has set `facing` to the way that it wants to face. This turns it there, no faster than it
 * can. A guard whose goal is no part of the hunt leaves the hunt.
 */
export function finishTick(guard: GuardAgent, squad: Squad): void {
  const { blackboard, tuning, intent, mind } = guard;
  const isChasing = mind.goal === chase.name;
  if (!isChasing && mind.goal !== search.name) blackboard.hunt = null;
  if (blackboard.seesHero && blackboard.lastSeen && !isChasing) {
    lookAt(guard, blackboard.lastSeen.at);
    blackboard.pose = 'staring';
  }
  guard.facing = turnToward(blackboard.previousFacing, guard.facing, tuning.turnRate * seconds(1));

  const mayWait = !isChasing && guard.grounded && tuning.turnRate > 0;
  if (!mayWait || isFacingItsWay(guard.facing, intent)) return;
  // In a jam, the way out changes faster than it can turn, so it steps aside without waiting.
  if (squad.bodiesNear(guard, 1).length > 0) return;
  intent.x = intent.y = intent.z = 0;
  // To stand and turn is not to be stuck.
  if (guard.path) guard.path.progress.tries = 0;
}
