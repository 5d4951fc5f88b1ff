/** A soldier as auto-fight sees it: how likely each way of running is to end in a capture. */
import {
  along,
  BODY_HEIGHT,
  BODY_RADIUS,
  bodyFits,
  canSee,
  CLIMB,
  DETOUR_HORIZON,
  distance,
  flatDistance,
  heldWithin,
  isRooted,
  length,
  raised,
  SAMPLE_TICKS,
  SAMPLES,
  seconds,
  ticks,
  ticksInGoal,
  toward,
  turn,
  walkAhead,
  zoneHolds,
  type Hazard,
  type Trajectory,
  type Vec3,
  type VoxelMap,
  type World,
  type Zone,
} from '../api.ts';
import { chaseSpeed, isRelentless, sensorOf, type Soldier } from './traits.ts';

/** The gap, beyond its touch, at which a soldier starts to be a worry. Wider for one that has yet to be woken. */
const WORRY = { chasing: 0.9, patrolling: 1.5 };

/** The risk in waking a fresh soldier at all. It grows with each escape, since each makes the next harder. */
const WAKING = 0.01;

const RUNNING_ROOM = 5;

/** Metres of detour worth taking to avoid one place: right beside a soldier, and in the zone of one that is nearly furious. */
const DETOUR = { beside: 6, angryZone: 1.5 };

/** In a crowd, only this many of the nearest soldiers are worth a detour. */
const MOST_AVOIDED = 32;

export function costOfPassing(all: Soldier[], world: World): (place: Vec3) => number {
  const { player } = world;
  const soldiers = all.filter(({ tuning }) => tuning.touch > 0);
  const near = soldiers
    .filter(({ at }) => distance(at, player.at) < DETOUR_HORIZON)
    .sort((a, b) => distance(a.at, player.at) - distance(b.at, player.at))
    .slice(0, MOST_AVOIDED)
    .map((soldier) => sensorOf(soldier, world));
  const angry = soldiers.filter(({ blackboard, tuning }) => blackboard.escapes + 1 >= tuning.furiousAfter);
  const zones = [...new Set(angry.map(({ zone }) => zone))].filter((zone) => !zoneHolds(zone, player.at));
  return (place) => {
    let metres = 0;
    for (const { at, range, zone } of near) {
      if (Math.abs(at.x - place.x) > range + 0.5) continue;
      const closeness = 1 - distance(at, place) / (range + 0.5);
      if (closeness > 0 && zoneHolds(zone, place)) metres += DETOUR.beside * closeness;
    }
    return zones.some((zone) => zoneHolds(zone, place)) ? metres + DETOUR.angryZone : metres;
  };
}

/** A touch costs the whole game, and so counts as all the hero's health. */
export function hazardOfCapture(soldier: Soldier, world: World): Hazard | undefined {
  if (soldier.tuning.touch === 0) return undefined;
  const damage = world.player.tuning.health ?? 0;
  return { reason: 'soldier-near', damage, risk: (trajectory) => riskOfCapture(soldier, world, trajectory) };
}

/**
 * How badly a trajectory ends with this soldier: 0 if it never comes near, over 1 if it catches the hero.
 * The soldier is played forward as a player would guess it: it notices, stands startled, and runs straight for them.
 */
function riskOfCapture(soldier: Soldier, world: World, trajectory: Trajectory): number {
  const { tuning, mind } = soldier;
  const reach = sensorOf(soldier, world);
  // On patrol, it matters only if the hero comes both near its zone and near to where it can walk in the time.
  const matters =
    Math.max(reach.range, tuning.touch + WORRY.patrolling) + length(soldier.velocity) * seconds(SAMPLES * SAMPLE_TICKS);
  if (mind.goal !== 'chase' && !trajectory.some((feet) => flatDistance(soldier.at, feet) <= matters)) return 0;
  if (mind.goal !== 'chase' && !trajectory.some((feet) => isWithinTouchOfZone(soldier, reach.zone, feet))) return 0;
  const startle = isRelentless(soldier) ? 0 : ticks(tuning.startle);
  const stride = isRooted(soldier) ? 0 : chaseSpeed(soldier) * seconds(SAMPLE_TICKS);
  const worry = mind.goal === 'chase' ? WORRY.chasing : WORRY.patrolling;
  let runsFrom = mind.goal === 'chase' ? startle - ticksInGoal(soldier, world) : Infinity;
  let { at } = soldier;
  let risk = 0;

  for (let sample = 0; sample < trajectory.length; sample++) {
    const feet = trajectory[sample]!;
    const tick = sample * SAMPLE_TICKS;
    if (runsFrom === Infinity && distance(at, feet) <= reach.range && canSee(world.grid, { ...reach, at }, feet).ok) {
      runsFrom = tick + startle;
      risk = Math.max(risk, WAKING * (1 + soldier.blackboard.escapes) * (1 + soldier.blackboard.escapes));
    }
    const spare = flatDistance(at, feet) - tuning.touch;
    const outOfBounds = !isWithinTouchOfZone(soldier, reach.zone, feet) || Math.abs(at.y - feet.y) >= BODY_HEIGHT;
    // A capture late in the trajectory counts for less, since there is time to choose again.
    if (spare < 0.1 && !outOfBounds) return 3 - sample / SAMPLES;
    if (spare < worry && sample > 2 && !outOfBounds) risk = Math.max(risk, (0.3 * (worry - spare)) / worry);

    if (runsFrom === Infinity)
      at = stepTo(world.grid, reach.zone, at, along(at, soldier.velocity, seconds(SAMPLE_TICKS)));
    else if (tick >= runsFrom)
      at = stepTo(world.grid, reach.zone, at, along(at, toward(at, feet, soldier.facing), stride));
  }
  return runsFrom === Infinity ? risk : risk + riskOfCorner(soldier, world, at, trajectory.at(-1) ?? at);
}

/** A trajectory that is safe to its end is still a bad one if it ends in a corner with the soldier close behind. */
function riskOfCorner(soldier: Soldier, world: World, at: Vec3, feet: Vec3): number {
  const closeness = 1 - flatDistance(at, feet) / RUNNING_ROOM;
  if (closeness <= 0 || !isWithinTouchOfZone(soldier, sensorOf(soldier, world).zone, feet)) return 0;
  const away = toward(at, feet, soldier.facing);
  const runs = [0, -50, 50].map((bend) => walkAhead(world.grid, null, feet, turn(away, bend), RUNNING_ROOM));
  const room = Math.max(...runs.map((end) => flatDistance(feet, end))) / RUNNING_ROOM;
  return room > 0.99 ? 0 : 0.3 * closeness * (1 - room);
}

function isWithinTouchOfZone({ tuning }: Soldier, zone: Zone | null, { x, z }: Vec3): boolean {
  if (!zone) return true;
  const across = Math.max(0, zone.from.x + BODY_RADIUS - x, x - (zone.to.x + 1 - BODY_RADIUS));
  const down = Math.max(0, zone.from.z + BODY_RADIUS - z, z - (zone.to.z + 1 - BODY_RADIUS));
  return Math.sqrt(across * across + down * down) < tuning.touch + 0.2;
}

/** It is taken to clamber over anything low, and to slide along anything higher at no loss of speed. */
function stepTo(grid: VoxelMap, zone: Zone | null, from: Vec3, to: Vec3): Vec3 {
  if (bodyFits(grid, to)) return zone ? heldWithin(grid, zone, to) : to;
  const stride = flatDistance(from, to);
  const slides = [
    { x: from.x + Math.sign(to.x - from.x) * stride, y: from.y, z: from.z },
    { x: from.x, y: from.y, z: from.z + Math.sign(to.z - from.z) * stride },
  ];
  const open = [to, ...slides].find((point) => bodyFits(grid, raised(point, CLIMB)) || bodyFits(grid, point));
  return zone ? heldWithin(grid, zone, open ?? from) : (open ?? from);
}
