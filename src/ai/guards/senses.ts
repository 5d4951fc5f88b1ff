/**
 * All that a guard learns of its target comes through this file: by sight, by touch and by ear. Its goals read only its
 * blackboard and its hunt, so they can't cheat.
 */
import { updateAwareness } from '../perception/awareness.ts';
import { placeUnder } from '../perception/places.ts';
import { coneVerdict } from '../perception/vision-cone.ts';
import { distance, type Vec3 } from '../spatial/vector.ts';
import { seconds } from '../time.ts';
import { coneOf, type GuardAgent, type GuardBlackboard, type Noise, type Squad } from './guard.ts';
import { huntOf, joinHunt, reportSighting, restartSearch } from './hunt.ts';
import { isRooted } from './routes.ts';

/** A guard that loses sight with more awareness than this goes to look. */
const SUSPICIOUS = 0.3;

/** One tick of sight and touch. `isBumped` says that the target's body touches its own. */
export function watchFor(
  guard: GuardAgent,
  squad: Squad,
  target: { at: Vec3; crouching: boolean; height?: number } | null,
  isBumped: boolean,
): void {
  const { blackboard, tuning } = guard;
  const hunt = huntOf(guard, squad);
  const metres = target ? distance(guard.at, target.at) : Infinity;
  // Most guards are far away, and this saves asking about the light.
  const isInSight =
    !!target &&
    metres <= tuning.range &&
    coneVerdict((from, to) => squad.world.hasLineOfSight(from, to), coneOf(guard), target.at, {
      height: target.height ?? squad.body.height,
      crouching: target.crouching,
      lit: squad.isLit(target.at),
    }).ok;
  const sees = isBumped || isInSight;

  if (sees && !blackboard.seesHero && guard.mind.goal !== 'chase') {
    if (!isInSight) blackboard.alertedBy = 'bump';
    else if (!hunt && !blackboard.clue) blackboard.alertedBy = 'sight';
  }
  if (sees && target) {
    blackboard.lastSeen = { at: target.at, tick: squad.clock.tick };
    if (hunt) reportSighting(hunt, target.at, squad);
  } else if (blackboard.seesHero && blackboard.lastSeen && blackboard.awareness > SUSPICIOUS && !hunt) {
    giveClue(guard, squad, blackboard.lastSeen.at, 'saw-something');
  }
  const elapsed = seconds(sees && hunt ? 2 : 1);
  blackboard.awareness = isBumped ? 1 : updateAwareness(blackboard.awareness, sees ? metres : null, elapsed, tuning);
  blackboard.seesHero = sees;
  blackboard.previousFacing = guard.facing;
  blackboard.pose = null;
}

/** What it multiplies a noise's radius by. A shout from its own hunt tells it nothing new. */
export const hearingOf = ({ tuning, blackboard }: GuardAgent, { shout }: Noise): number =>
  shout && shout.hunt === blackboard.hunt ? 0 : tuning.hearing;

/** Of the calm guards who have heard a noise, the nearest goes to look. */
export function hear(nearestFirst: readonly GuardAgent[], noise: Noise, squad: Squad): void {
  const canGo = (guard: GuardAgent): boolean =>
    guard.blackboard.hunt === null && !isRooted(guard) && guard.tuning.goals.includes('investigate');
  const goer = nearestFirst.find(canGo);
  for (const guard of nearestFirst) {
    const hunt = huntOf(guard, squad);
    if (!guard.blackboard.seesHero && guard.mind.goal !== 'chase') guard.blackboard.alertedBy = noise.kind;
    if (noise.shout) joinHunt(guard, noise.shout, squad);
    else if (!hunt) giveClue(guard, squad, noise.at, guard === goer || !goer ? 'heard-noise' : 'another-goes');
    else if (guard.mind.goal !== 'chase') restartSearch(hunt, noise.at, squad);
  }
}

type Reason = NonNullable<GuardBlackboard['clue']>['reason'];

/** Gives it a place to investigate. */
export function giveClue({ blackboard }: GuardAgent, { world }: Squad, at: Vec3, reason: Reason): void {
  // A noise can be high on a wall, or too close to one for a body to stand there.
  blackboard.clue = { at: placeUnder(world.places, at) ?? at, reason };
  blackboard.ticksThere = 0;
}

/** For a guard that is put out of action: it leaves its hunt, and forgets what it had noticed. Stop its goal too. */
export function standDown({ blackboard, facing }: GuardAgent): void {
  blackboard.awareness = blackboard.ticksThere = 0;
  blackboard.seesHero = false;
  blackboard.hunt = blackboard.clue = blackboard.searchTarget = blackboard.pose = null;
  blackboard.previousFacing = facing;
}
