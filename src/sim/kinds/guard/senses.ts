/**
 * All that a guard learns of the hero comes through this file: by sight, by touch and by ear. Its goals read only its
 * blackboard and its hunt, so they can't cheat.
 */
import {
  bodiesKnownTo,
  bodiesMeet,
  distance,
  dot,
  flatDistance,
  floorUnder,
  isRooted,
  length,
  perceivedDecoy,
  seconds,
  toTriple,
  TOUCHING,
  toward,
  turn,
  turnToward,
  updateAwareness,
  wouldPerceive,
  type Noise,
  type Vec3,
  type World,
} from '../api.ts';
import { huntOf, joinHunt, reportSighting, restartSearch } from './hunt.ts';
import type { Guard, GuardBlackboard } from './traits.ts';

/** A guard that loses sight with more awareness than this goes to look. */
const SUSPICIOUS = 0.3;

export function watchForHero(guard: Guard, world: World): void {
  const { blackboard, tuning } = guard;
  const hunt = huntOf(guard, world);
  const isBumped = bodiesMeet(guard.at, world.player.at, TOUCHING);
  // In a hunt it takes a decoy for the hero. A calm guard only goes to look.
  const decoy = perceivedDecoy(guard, world);
  if (decoy && !hunt && !blackboard.clue) {
    giveClue(guard, world, decoy.at, 'saw-something');
    blackboard.alertedBy = 'sight';
  }
  const { at, crouching } = decoy && hunt && !isBumped ? decoy : world.player;
  // Most guards are far away, and this saves asking about the light.
  const metres = distance(guard.at, at);
  const isInSight = metres <= tuning.range && !!wouldPerceive(guard, world, at, crouching)?.ok;
  const sees = isBumped || isInSight;
  if (sees && !blackboard.seesHero && guard.mind.goal !== 'chase') {
    if (!isInSight) blackboard.alertedBy = 'bump';
    else if (!hunt && !blackboard.clue) blackboard.alertedBy = 'sight';
  }

  if (sees) {
    blackboard.lastSeen = { at, tick: world.state.tick };
    if (hunt) reportSighting(hunt, at, world);
  } else if (blackboard.seesHero && blackboard.lastSeen && blackboard.awareness > SUSPICIOUS && !hunt) {
    giveClue(guard, world, blackboard.lastSeen.at, 'saw-something');
  }
  const elapsed = seconds(sees && hunt ? 2 : 1);
  blackboard.awareness = isBumped ? 1 : updateAwareness(blackboard.awareness, sees ? metres : null, elapsed, tuning);
  blackboard.seesHero = sees;
  blackboard.previousFacing = guard.facing;
  blackboard.pose = null;
}

/** A shout from its own hunt tells it nothing new. */
export const hearingOf = ({ tuning, blackboard }: Guard, { shout }: Noise): number =>
  shout && shout.hunt === blackboard.hunt ? 0 : tuning.hearing;

export function hear(nearestFirst: Guard[], noise: Noise, world: World): void {
  const canGo = (guard: Guard): boolean =>
    guard.blackboard.hunt === null && !isRooted(guard) && guard.tuning.goals.includes('investigate');
  const goer = nearestFirst.find(canGo);
  for (const guard of nearestFirst) {
    world.emit('noise:heard', { id: guard.id, at: toTriple(noise.at), kind: noise.kind });
    const hunt = huntOf(guard, world);
    if (!guard.blackboard.seesHero && guard.mind.goal !== 'chase') guard.blackboard.alertedBy = noise.kind;
    if (noise.shout) joinHunt(guard, noise.shout, world);
    else if (!hunt) giveClue(guard, world, noise.at, guard === goer || !goer ? 'heard-noise' : 'another-goes');
    else if (guard.mind.goal !== 'chase') restartSearch(hunt, noise.at, world);
  }
}

type Reason = NonNullable<GuardBlackboard['clue']>['reason'];

function giveClue({ blackboard }: Guard, { nav }: World, at: Vec3, reason: Reason): void {
  // A noise can be high on a wall, or too close to one for a body to stand there.
  blackboard.clue = { at: floorUnder(nav, at) ?? at, reason };
  blackboard.ticksThere = 0;
}

/** Degrees a second: one full turn in the three seconds that it looks round. */
const LOOK_ROUND_RATE = 120;

export function lookRound(guard: Guard): void {
  guard.blackboard.pose = 'looking-round';
  guard.facing = turn(guard.blackboard.previousFacing, LOOK_ROUND_RATE * seconds(1));
}

/** A point that is almost under its feet or over its head has no steady direction, so it is not turned to. */
export function lookAt(guard: Guard, point: Vec3): void {
  const { previousFacing } = guard.blackboard;
  guard.facing = flatDistance(guard.at, point) < 0.3 ? previousFacing : toward(guard.at, point, previousFacing);
}

/** It walks only roughly the way that it faces. This is the cosine of the widest angle between the two. */
const WALKS_WITHIN = 0.3;

/** Its goal has set `facing` to the way that it wants to face. This turns it there, no faster than it can. */
export function turnBody(guard: Guard, world: World): void {
  const { blackboard, tuning, intent, mind } = guard;
  const isChasing = mind.goal === 'chase';
  if (blackboard.seesHero && blackboard.lastSeen && !isChasing) {
    lookAt(guard, blackboard.lastSeen.at);
    blackboard.pose = 'staring';
  }
  guard.facing = turnToward(blackboard.previousFacing, guard.facing, tuning.turnRate * seconds(1));

  const mayWait = !isChasing && guard.grounded && tuning.turnRate > 0;
  if (!mayWait || dot(guard.facing, intent) >= WALKS_WITHIN * length(intent)) return;
  // In a jam, the way out changes faster than it can turn, so it steps aside without waiting.
  if (bodiesKnownTo(guard, world, 1).length > 0) return;
  intent.x = intent.y = intent.z = 0;
  // To stand and turn is not to be stuck.
  if (guard.path) guard.path.progress.tries = 0;
}
