import {
  along,
  BODY_HEIGHT,
  BODY_RADIUS,
  castFangs,
  cellOf,
  centreOf,
  clamp,
  copy,
  distance,
  fanOf,
  flatDistance,
  floorUnder,
  freshId,
  isA,
  length,
  no,
  offset,
  pick,
  planEruption,
  planFangs,
  RING_RANGE,
  rollWhole,
  seconds,
  spawnActor,
  targetOf,
  ticks,
  toward,
  withinBite,
  yes,
  type Actor,
  type Kind,
  type Vec3,
  type World,
} from '../api.ts';
import { colourOf, sheep, type Sheep } from '../sheep.ts';
import { vex, type Vex } from '../vex.ts';
import { canCastAtTarget, spell } from './casting.ts';
import { doingOf, type Evoker } from './traits.ts';

/** How far from its body, along each axis, it counts vexes and looks for sheep. */
export const VEX_COUNT_REACH: Vec3 = { x: 16, y: 16, z: 16 };
const WOLOLO_REACH: Vec3 = { x: 16, y: 4, z: 16 };

const SUMMON = { vexes: 3, dieSides: 8, retryAfter: ticks(1) };

/** Three vexes, the less likely the more there are already. */
export const summon = spell('summon', {
  timing: { lands: 1, stands: 5, cooldown: 17 },
  effect: 'the vexes appear',

  isCalledFor(evoker, world) {
    const { blackboard } = evoker;
    const { state } = world;
    const verdict = canCastAtTarget(evoker, world);
    if (!verdict.ok) return verdict;

    if (!blackboard.failedRoll || state.tick >= blackboard.failedRoll.retryAt) {
      const roll = rollWhole(state.random, 1, SUMMON.dieSides);
      const vexes = vexesNear(evoker, world).length;
      blackboard.failedRoll = roll > vexes ? null : { roll, vexes, retryAt: state.tick + SUMMON.retryAfter };
      if (!blackboard.failedRoll) return yes('roll-passed', { count: roll, limit: vexes });
    }
    const { roll, vexes, retryAt } = blackboard.failedRoll;
    return no('roll-failed', { count: roll, limit: vexes, seconds: seconds(retryAt - state.tick) });
  },

  subject: targetOf,

  land(evoker, _target, world) {
    const { grid, state } = world;
    const own = cellOf(evoker.at);
    for (let count = 0; count < SUMMON.vexes; count++) {
      const x = clamp(own.x + rollWhole(state.random, -2, 2), 0, grid.width - 1);
      const z = clamp(own.z + rollWhole(state.random, -2, 2), 0, grid.depth - 1);
      const at = centreOf({ x, y: own.y + 1, z });
      const id = freshId(world, vex.name);
      spawnActor(world, { id, kind: vex.name, at, facing: evoker.facing, zone: null, set: {} }, evoker.id);
    }
  },
});

/** It remembers a shout for long enough to finish another spell, and for its fangs to cool down. */
const SHOUT_MEMORY = ticks(6);

/** It takes about this long to notice a change in its target's velocity, so a late sidestep beats it. */
const TRACKING_LAG = ticks(0.2);

/** It can't follow a move that is this many times faster than the target's running speed, such as a dash. */
const DASH_PACE = 2;

/** Seconds from a fang's rising to its snap. */
const BITES_AFTER = 0.4;

/** Seconds from the cast until a line bites this far from the caster: fangs rise at 25 m/s. */
export const biteTime = (metres: number): number => (metres - 1.25) / 25 + BITES_AFTER;

/**
 * The point that fangs would be aimed at now. A line leads the target: it points to where they will be at the bite.
 * Only the direction changes, since the target's own distance and height choose the pattern and the rays.
 */
export function fangAimOf(evoker: Evoker, target: { at: Vec3 }): Vec3 {
  const { at, facing, tuning, blackboard } = evoker;
  if (doingOf(evoker) !== 'fangs') return copy(target.at);
  if (blackboard.calledOut) return copy(blackboard.calledOut.at);
  if (distance(at, target.at) < RING_RANGE) return copy(target.at);
  const metres = flatDistance(at, target.at);
  const ahead = along(target.at, blackboard.targetVelocity, biteTime(metres) * tuning.fangsLead);
  return { ...along(at, toward(at, ahead, facing), metres), y: target.at.y };
}

/** In seconds. An eruption is under the target's feet, so it leaves this much longer to get out. */
const ERUPTS_AFTER = 0.5;

/** The fangs that it would place if its spell landed now, and the two points that they are planned from. */
export function planSpell(evoker: Evoker, target: { at: Vec3 }, { grid, nav }: World) {
  const { at: feet, facing, blackboard } = evoker;
  const to = fangAimOf(evoker, target);
  if (blackboard.pattern === 'eruption') {
    const from = { ...target.at, y: (floorUnder(nav, target.at) ?? target.at).y };
    const inner = planEruption(grid, from, facing).filter(({ delay }) => delay === 0);
    return { from, to, planned: inner.map((fang) => ({ ...fang, delay: ERUPTS_AFTER })) };
  }
  const isFan = blackboard.pattern === 'fan' && distance(feet, to) >= RING_RANGE;
  const aims = isFan ? fanOf(offset(feet, to), 3).map((side) => ({ ...along(feet, side), y: to.y })) : [to];
  const planned = aims.flatMap((aim) => planFangs(grid, feet, aim, facing));
  if (!blackboard.calledOut || planned.some(({ outcome, at }) => outcome === 'held' && withinBite(at, target.at)))
    return { from: feet, to, planned };
  // A place that is called out can be too far for the line, or on another storey. Then the rings rise there.
  const from = target.at;
  return { from, to, planned: planEruption(grid, from, facing) };
}

/** A line of fangs toward a far target, or two rings against a near one. */
export const fangs = spell<{ at: Vec3 }>('fangs', {
  timing: { lands: 1, stands: 2, cooldown: 5 },
  effect: 'the fangs are placed',

  isCalledFor(evoker, world) {
    const verdict = canCastAtTarget(evoker, world);
    const { calledOut } = evoker.blackboard;
    if (verdict.ok || !calledOut || world.state.tick - calledOut.tick > SHOUT_MEMORY) return verdict;
    return calledOut.isPebble ? yes('pebble-found') : yes('heard-shout');
  },

  begin(evoker, world) {
    if (canCastAtTarget(evoker, world).ok) evoker.blackboard.calledOut = null;
    evoker.blackboard.targetVelocity = { x: 0, z: 0 };
  },

  windUp(evoker, world) {
    const target = targetOf(evoker, world);
    if (!target || length(target.velocity) > DASH_PACE * target.tuning.speed) return;
    // An exponential moving average.
    const { x, z } = evoker.blackboard.targetVelocity;
    evoker.blackboard.targetVelocity = {
      x: x + (target.velocity.x - x) / TRACKING_LAG,
      z: z + (target.velocity.z - z) / TRACKING_LAG,
    };
  },

  subject: (evoker, world) => evoker.blackboard.calledOut ?? targetOf(evoker, world),

  land(evoker, target, world) {
    const { facing: aim, tuning, blackboard } = evoker;
    const { tick } = world.state;
    const { from, to, planned } = planSpell(evoker, target, world);
    const isPlayers = !!blackboard.calledOut?.isPebble;
    blackboard.calledOut = null;
    blackboard.lastAim = { from: copy(from), to, facing: aim, tick };
    const { damage, hate, lingers, breaksBlocks } = tuning;
    const spares = tuning.friendlyFire ? ['evoker', 'archevoker', vex.name] : null;
    castFangs(evoker, world, planned, {
      damage,
      hate,
      bitesAfter: BITES_AFTER,
      lingers,
      spares,
      breaksBlocks,
      isPlayers,
    });
  },
});

/** With nobody to fight, it turns a blue sheep red. */
const wololo = spell('wololo', {
  timing: { lands: 2, stands: 3, cooldown: 7 },
  effect: 'the sheep turns red',

  isCalledFor(evoker, world) {
    if (evoker.target !== null) return no('has-target');
    if (!world.level.griefing) return no('no-griefing');
    const count = blueSheepNear(evoker, world).length;
    return count > 0 ? yes('blue-sheep', { count }) : no('no-blue-sheep');
  },

  begin(evoker, world) {
    evoker.blackboard.sheep = pick(world.state.random, blueSheepNear(evoker, world))?.id ?? null;
  },

  subject: ({ blackboard }, world) => (blackboard.sheep === null ? undefined : world.living.get(blackboard.sheep)),

  land(_evoker, chosen, world) {
    // Another evoker may have got there first.
    if (!isA(sheep, chosen) || chosen.blackboard.dyed) return;
    chosen.blackboard.dyed = true;
    world.emit('sheep:dyed', { id: chosen.id });
  },
});

/** Every spell, the most urgent first. The evoker's goals and tunables are made from this list. */
export const SPELLS = [summon, fangs, wololo];

export const vexesNear = (evoker: Evoker, world: World): Vex[] => nearBody(evoker, world, vex, VEX_COUNT_REACH);

const blueSheepNear = (evoker: Evoker, world: World): Sheep[] =>
  nearBody(evoker, world, sheep, WOLOLO_REACH).filter((each) => colourOf(each) === 'blue');

/** Those of a kind within `reach` of its body along each axis. */
function nearBody<A extends Actor>({ at: feet }: Evoker, { sides }: World, kind: Kind<A>, reach: Vec3): A[] {
  const toCorner = length({ x: reach.x + BODY_RADIUS, z: reach.z + BODY_RADIUS });
  return sides
    .near(kind.side, feet, toCorner)
    .filter((actor) => isA(kind, actor))
    .filter(
      ({ at }) =>
        Math.abs(at.x - feet.x) <= reach.x + BODY_RADIUS &&
        Math.abs(at.z - feet.z) <= reach.z + BODY_RADIUS &&
        at.y >= feet.y - reach.y &&
        at.y <= feet.y + BODY_HEIGHT + reach.y,
    );
}
