/** Projectiles: heroes' bolts, which home, and sentries' shots, which don't. Blocks stop both. */
import { raycast, type Vec3 } from '../../ai/index.ts';
import {
  approach,
  BODY_HEIGHT,
  BODY_RADIUS,
  check,
  checkPoint,
  distance,
  EYE_HEIGHT,
  eyeOf,
  flatDistance,
  lerp,
  topBelow,
} from '../../ai/low-level.ts';
import { addHate } from '../behaviour/hate.ts';
import type { Item } from '../level/level.ts';
import type { Actor, Shot, Target } from '../world/state.ts';
import { TICK, ticks } from '../world/time.ts';
import type { World } from '../world/world.ts';
import { hurt } from './damage.ts';
import { hitItem, itemAsTarget } from './items.ts';
import { makeNoise, noiseOf } from './noise.ts';

const BOLT_SPEED = 14;

/** The share of its speed that a slowed actor keeps. */
const SLOWED_PACE = 0.4;

/** A straight shot that meets nothing gives out after this many metres. */
const SHOT_RANGE = 96;

/** A straight shot hits a hero whose centre line it passes within this. */
export const SHOT_REACH = BODY_RADIUS + 0.1;

/** Fires a bolt that homes on its target, as heroes do. */
export function fireBolt(
  hero: Actor,
  world: World,
  target: Target,
  { damage, hate, jumpsTo, slowFor }: { damage: number; hate: number; jumpsTo?: string[]; slowFor?: number },
): void {
  const extras = { ...(jumpsTo?.length && { jumpsTo }), ...(slowFor && { slowFor }) };
  launch(hero, world, target, { damage, hate, speed: BOLT_SPEED, aim: target.id, ...extras });
}

/** Call it once an actor has set its intent. */
export function applySlowing({ intent, slowedUntil = 0 }: Actor, { state }: World): void {
  if (state.tick >= slowedUntil) return;
  intent.x *= SLOWED_PACE;
  intent.z *= SLOWED_PACE;
}

/** Fires a straight shot at where the target is now, at `speed` m/s. It hits heroes, and auto-fight dodges it. */
export function fireStraight(shooter: Actor, world: World, target: Target, damage: number, speed: number): void {
  checkPoint('target.at', target.at);
  const gap = Math.max(distance(shooter.at, target.at), 0.01);
  launch(shooter, world, target, { damage, hate: 0, speed, aim: eyeOf(lerp(shooter.at, target.at, SHOT_RANGE / gap)) });
}

const itemWithId = ({ state }: World, id: string): Item | undefined => state.items.find((item) => item.id === id);

export function findTarget(world: World, id: string): Target | undefined {
  const actor = world.living.get(id);
  const item = actor ? undefined : itemWithId(world, id);
  return item ? itemAsTarget(item, world) : actor;
}

export function advanceShots(world: World): void {
  world.state.shots = world.state.shots.filter((shot) =>
    typeof shot.aim === 'string' ? advanceBolt(shot, shot.aim, world) : advanceStraight(shot, shot.aim, world),
  );
}

function launch(
  from: Actor,
  world: World,
  target: Target,
  flight: Pick<Shot, 'damage' | 'hate' | 'speed' | 'aim'>,
): void {
  check(Number.isFinite(flight.damage), 'damage', 'a number');
  check(flight.speed > 0, 'speed', 'a number of m/s above 0');
  check(typeof target.id === 'string', 'target', 'an actor');
  const { state } = world;
  state.shots.push({ serial: ++state.serial, owner: from.id, at: eyeOf(from.at), previous: eyeOf(from.at), ...flight });
  world.emit('shot:fired', { id: from.id, target: target.id });
}

/** Each of these says whether the shot flies on. */
function advanceBolt(bolt: Shot, targetId: string, world: World): boolean {
  const target = findTarget(world, targetId);
  if (!target) return jumpOn(bolt);
  if (!moveToward(bolt, eyeOf(target.at), world)) {
    makeBoltNoise(bolt.previous, world);
    return false;
  }
  if (distance(bolt.at, eyeOf(target.at)) > BODY_RADIUS) return true;

  makeBoltNoise(eyeOf(target.at), world);
  const victim = world.living.get(targetId);
  if (victim) {
    addHate(victim, world, bolt.owner, bolt.hate);
    if (bolt.slowFor) victim.slowedUntil = world.state.tick + ticks(bolt.slowFor);
    hurt(victim, world, bolt.damage, { by: bolt.owner, cause: 'bolt' });
  } else hitItem(itemWithId(world, targetId)!, world);
  return jumpOn(bolt);
}

function jumpOn(bolt: Shot): boolean {
  const next = bolt.jumpsTo?.shift();
  if (next !== undefined) bolt.aim = next;
  return next !== undefined;
}

/** Like every position, that of the noise is at the feet: on the floor under the hit, unless that is far below. */
function makeBoltNoise(hit: Vec3, world: World): void {
  const floor = topBelow(world.grid, Math.floor(hit.x), Math.floor(hit.z), hit.y, hit.y - EYE_HEIGHT);
  makeNoise(world, noiseOf(world, 'bolt', { ...hit, y: floor === -Infinity ? hit.y : floor }));
}

function advanceStraight(shot: Shot, end: Vec3, world: World): boolean {
  if (!moveToward(shot, end, world)) return false;
  for (const hero of world.sides.near('hero', shot.at, SHOT_REACH)) {
    const height = shot.at.y - hero.at.y;
    if (height < 0 || height > BODY_HEIGHT || flatDistance(shot.at, hero.at) > SHOT_REACH) continue;
    hurt(hero, world, shot.damage, { by: shot.owner, cause: 'shot' });
    return false;
  }
  return distance(shot.at, end) > 0;
}

/** The whole step is swept against the grid, so that no speed carries a shot through a wall. */
function moveToward(shot: Shot, point: Vec3, { grid }: World): boolean {
  shot.previous = shot.at;
  shot.at = approach(shot.at, point, shot.speed * TICK);
  return raycast(grid, shot.previous, shot.at) === null;
}
