/** What a guard does, from the most urgent goal to the least. While it sees the hero, all but the chase stand still. */
import {
  announceChase,
  bodiesMeet,
  canSee,
  clearShot,
  endGame,
  flatDistance,
  goTo,
  isAtPathEnd,
  isRooted,
  lampAsTarget,
  lampsOut,
  no,
  seconds,
  setLamp,
  ticks,
  travel,
  walkRoute,
  yes,
  type Goal,
  type Item,
  type Verdict,
  type World,
} from '../api.ts';
import { huntOf, searchTargetOf, shout } from './hunt.ts';
import { lookAt, lookRound } from './senses.ts';
import { coneOf, patrolSpeed, searchSpeed, type Guard } from './traits.ts';

export const LOOK_FOR = ticks(3);
const RELIGHT_TAKES = ticks(1);

/** It lights a lamp from this many metres to the side, or below or above. */
const ARM_REACH = 1.5;

/** A guard in the air goes on, or it would fall short of its ledge. */
const isStaring = ({ blackboard, grounded }: Guard): boolean => blackboard.seesHero && grounded;

export const chase: Goal<Guard> = {
  name: 'chase',

  canStart: ({ blackboard: { awareness, seesHero } }) =>
    awareness === 1 && seesHero ? yes('saw-player') : no(seesHero ? 'not-sure-yet' : 'sees-nobody'),

  canContinue({ blackboard: { seesHero, lastSeen }, tuning }, { state }) {
    if (seesHero) return yes('saw-player');
    const left = ticks(tuning.giveUpAfter) - (state.tick - (lastSeen?.tick ?? 0));
    return left > 0 ? yes('on-the-trail', { seconds: seconds(left) }) : no('lost-player');
  },

  start(guard, world) {
    const { blackboard, tuning } = guard;
    blackboard.runsAt = world.state.tick + (blackboard.searchedAt >= world.state.tick - 1 ? 0 : ticks(tuning.startle));
    blackboard.clue = null;
    announceChase(guard, world);
    shout(guard, blackboard.lastSeen?.at ?? guard.at, world);
  },

  tick(guard, world) {
    const { blackboard, tuning } = guard;
    const at = blackboard.lastSeen?.at ?? guard.at;
    const stands = world.state.tick < blackboard.runsAt;
    if (stands) blackboard.pose = 'shouting';
    else if (!isRooted(guard)) travel(guard, world, at, tuning.speed);
    if (stands || !guard.path || isAtPathEnd(guard)) lookAt(guard, at);
  },

  stop({ id, blackboard }, world) {
    blackboard.alertedBy = 'search';
    world.emit('chase:lost', { id });
  },
};

/** Only a chasing guard catches, and not while it stands startled. */
export function catchHero({ id, at, mind, blackboard, tuning }: Guard, world: World): void {
  if (mind.goal !== chase.name || world.state.tick < blackboard.runsAt || tuning.touch === 0) return;
  if (!bodiesMeet(at, world.player.at, tuning.touch)) return;
  endGame(world, { outcome: 'caught', by: id, cause: 'touch', givenAwayBy: blackboard.alertedBy });
}

export const search: Goal<Guard> = {
  name: 'search',

  canStart(guard, world) {
    const hunt = huntOf(guard, world);
    if (!hunt) return no('no-hunt');
    const left = hunt.sighting.tick + ticks(guard.tuning.searchFor) - world.state.tick;
    return left > 0 ? yes('hunt-is-on', { seconds: seconds(left) }) : no('hunt-is-over');
  },

  start({ blackboard }) {
    blackboard.clue = blackboard.searchTarget = null;
  },

  tick(guard, world) {
    guard.blackboard.searchedAt = world.state.tick;
    const hunt = huntOf(guard, world);
    if (!hunt || isStaring(guard)) return;
    const isThere = goTo(guard, world, searchTargetOf(guard, hunt), searchSpeed(guard));
    guard.blackboard.ticksThere = isThere ? guard.blackboard.ticksThere + 1 : 0;
    if (isThere) lookRound(guard);
  },
};

export const investigate: Goal<Guard> = {
  name: 'investigate',
  canStart: ({ blackboard: { clue } }) => (clue ? yes(clue.reason) : no('nothing-heard')),

  tick(guard, world) {
    const { blackboard } = guard;
    const { clue } = blackboard;
    if (!clue || isStaring(guard)) return;
    if (clue.reason === 'another-goes' || isRooted(guard)) lookAt(guard, clue.at);
    else if (blackboard.ticksThere > 0 || goTo(guard, world, clue.at, searchSpeed(guard))) lookRound(guard);
    else return;
    if (++blackboard.ticksThere >= LOOK_FOR) blackboard.clue = null;
  },
};

const lampOf = ({ blackboard }: Guard, world: World): Item | undefined =>
  lampsOut(world).find(({ id }) => id === blackboard.lamp);

/** A lamp that is out is missed from as far as the guard can see, although it stands in the dark. */
function lampToLight(guard: Guard, world: World): Item | undefined {
  const isTaken = (id: string): boolean =>
    world.state.actors.some((other) => other.kind === guard.kind && (other as Guard).blackboard.lamp === id);
  return lampsOut(world).find(
    (lamp) =>
      flatDistance(guard.at, lamp.at) <= guard.tuning.range &&
      !guard.blackboard.lampsGivenUp.includes(lamp.id) &&
      canSee(world.grid, coneOf(guard), lampAsTarget(world.grid, lamp).at).ok &&
      !isTaken(lamp.id),
  );
}

const lampVerdict = (lamp: Item | undefined): Verdict => (lamp ? yes('lamp-is-out') : no('no-lamp-out'));

export const relight: Goal<Guard> = {
  name: 'relight',
  canStart: (guard, world) => (isRooted(guard) ? no('rooted') : lampVerdict(lampToLight(guard, world))),
  canContinue: (guard, world) => lampVerdict(lampOf(guard, world)),

  start(guard, world) {
    guard.blackboard.lamp = lampToLight(guard, world)?.id ?? null;
    guard.blackboard.ticksThere = 0;
  },

  tick(guard, world) {
    const { blackboard, at } = guard;
    const lamp = lampOf(guard, world);
    if (!lamp || isStaring(guard)) return;
    const isNear = flatDistance(at, lamp.at) <= ARM_REACH && Math.abs(at.y - lamp.at.y) <= ARM_REACH;
    if (isNear && guard.grounded && clearShot(world.grid, at, lampAsTarget(world.grid, lamp).at)) {
      lookAt(guard, lamp.at);
      blackboard.pose = 'relighting';
      if (++blackboard.ticksThere >= RELIGHT_TAKES) setLamp(world, lamp.id, true);
    } else if (blackboard.ticksThere > 0 || goTo(guard, world, lamp.at, searchSpeed(guard))) {
      lookRound(guard);
      if (++blackboard.ticksThere < LOOK_FOR) return;
      blackboard.lampsGivenUp.push(lamp.id);
      blackboard.lamp = null;
    }
  },

  stop({ blackboard }) {
    blackboard.lamp = null;
  },
};

export const patrol: Goal<Guard> = {
  name: 'patrol',

  tick(guard, world) {
    if (!isStaring(guard)) walkRoute(guard, world, guard.blackboard.route, patrolSpeed(guard));
  },

  stop({ blackboard }) {
    blackboard.route.leavesAt = null;
  },
};
