/** The goal that the game adds to the library's guard: it lights a lamp that is out. */
import {
  guardAi,
  canSee,
  clearShot,
  flatDistance,
  goTo,
  isRooted,
  lampAsTarget,
  lampsOut,
  no,
  setLamp,
  ticks,
  yes,
  type Goal,
  type Item,
  type Verdict,
  type World,
} from '../api.ts';
import type { Guard } from './traits.ts';

const { coneOf, isStaring, LOOK_FOR, lookAt, lookRound, searchSpeed } = guardAi;

const RELIGHT_TAKES = ticks(1);

/** It lights a lamp from this many metres to the side, or below or above. */
const ARM_REACH = 1.5;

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
