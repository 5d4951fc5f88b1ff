import {
  announceChase,
  canSee,
  lastsFor,
  no,
  perceivedDecoy,
  seconds,
  ticks,
  ticksInGoal,
  travel,
  yes,
  type Goal,
  type World,
} from '../api.ts';
import { chaseSpeed, isFurious, isRelentless, sensorOf, type Soldier } from './traits.ts';

export const ROAR_SECONDS = 1.5;

export const isStartled = (soldier: Soldier, world: World): boolean =>
  !isRelentless(soldier) && ticksInGoal(soldier, world) < ticks(soldier.tuning.startle);

/** A head start is a distance, so that a slower hunter, as on Easier, also waits longer. */
const isGivingHeadStart = ({ tuning, path }: Soldier, { state }: World): boolean =>
  tuning.hunter && !path && seconds(state.tick) * tuning.speed < tuning.headStart;

/** Runs the player down, and scores a point for them if they get away. */
export const chase: Goal<Soldier> = {
  name: 'chase',
  committed: true,

  canStart(soldier, world) {
    if (soldier.tuning.hunter) return yes('knows-everyone');
    const verdict = canSee(world.grid, sensorOf(soldier, world), world.player.at);
    return verdict.ok ? yes('saw-player') : verdict;
  },

  // A moment behind a pillar is not an escape.
  canContinue({ blackboard, tuning }) {
    if (blackboard.unseenFor === 0) return yes('saw-player');
    const left = ticks(tuning.giveUpAfter) - blackboard.unseenFor;
    return left > 0 ? yes('on-the-trail', { seconds: seconds(left) }) : no('lost-player');
  },

  start(soldier, world) {
    soldier.target = world.player.id;
    if (isFurious(soldier)) soldier.confined = false;
    announceChase(soldier, world);
  },

  tick(soldier, world) {
    const { blackboard } = soldier;
    // It takes a decoy for the player.
    const { at } = perceivedDecoy(soldier, world) ?? world.player;
    const seen = soldier.tuning.hunter || canSee(world.grid, sensorOf(soldier, world), at).ok;
    if (seen || !blackboard.lastSeen) blackboard.lastSeen = at;
    if (isGivingHeadStart(soldier, world)) return;

    const heading = isRelentless(soldier) ? at : blackboard.lastSeen;
    travel(soldier, world, heading, isStartled(soldier, world) ? 0 : chaseSpeed(soldier));

    // A furious soldier outwaits a player who only stands where it can't get.
    if (seen) blackboard.unseenFor = 0;
    else if (!isFurious(soldier) || soldier.path?.status === 'found') blackboard.unseenFor++;
  },

  stop(soldier, world, reason) {
    soldier.target = null;
    soldier.blackboard.lastSeen = null;
    soldier.blackboard.unseenFor = 0;
    world.emit('chase:lost', { id: soldier.id });
    // A chase that is switched off midway was not escaped.
    if (reason !== 'lost-player') return;
    soldier.blackboard.escapes++;
    world.emit('score:changed', { score: ++world.state.score });
  },
};

/** The warning that it has turned furious, and the player's head start. */
export const roar: Goal<Soldier> = {
  name: 'roar',
  committed: true,

  canStart(soldier) {
    const { blackboard, tuning } = soldier;
    if (blackboard.hasRoared) return no('already-furious');
    const figures = { count: blackboard.escapes, limit: tuning.furiousAfter };
    return isFurious(soldier) ? yes('lost-temper', figures) : no('keeping-temper', figures);
  },

  canContinue: (soldier, world) => lastsFor(soldier, world, ROAR_SECONDS, 'following-through'),

  start(soldier) {
    soldier.blackboard.hasRoared = true;
  },
};
