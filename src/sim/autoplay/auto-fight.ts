/** Auto-fight, the built-in bot: evade, fight, find the way. Each goal ends in a command, as a keyboard would give. */
import { no, yes, type Heading, type Vec3, type Verdict } from '../../ai/index.ts';
import { flatDistance, hasReached, headingTo, minBy, scaled } from '../../ai/low-level.ts';
import { canWalkStraight } from '../terrain/footing.ts';
import { lastsFor, ticksInGoal } from '../behaviour/goals.ts';
import { headFor, straightTo } from '../behaviour/steering.ts';
import { dashReadyAt, obey, player } from '../kinds/player.ts';
import { isHunted } from '../systems/items.ts';
import { AT_REST, copyCommand, type Command } from '../world/command.ts';
import { expectedDamage } from '../world/hazard.ts';
import { TICK, ticks } from '../world/time.ts';
import { type Goal, type Kind, type World } from '../world/world.ts';
import { chanceToBait } from './bait.ts';
import type { AutoPlayer } from './blackboard.ts';
import { castAtEnemy, castAtWall } from './casting.ts';
import { chooseDodge, trajectoryOf } from './dodge.ts';
import { wouldPull } from './foes.ts';
import { hazardsTo } from './hazards.ts';
import { chasersOf, planStealth } from './stealth.ts';
import { lookAround } from './survey.ts';
import { walkRules } from './walk-rules.ts';

/** It makes up its mind no more often than a quick player could. */
const RETHINK_EVERY = ticks(0.1);

/** It stays wary this long after the last danger, or it would dither on the edge of it. */
const CALM_AFTER = ticks(0.45);

/** In seconds, until the last fang of its line has bitten. */
const CAST_LASTS = 0.55;

/** A step that is due within this many ticks is taken at once, or a hero who is a little early would stutter. */
const EARLY = 5;

/** How many steps of a timed path it looks ahead, to dash or to dodge. */
const STEPS_AHEAD = { dash: 2, dodge: 8 };

function destinationOf({ blackboard: { auto }, at }: AutoPlayer): Vec3 {
  if (auto?.stealth?.reason) return auto.stealth.steps.slice(0, STEPS_AHEAD.dodge).at(-1)?.at ?? at;
  return (auto?.foe ?? auto?.objective)?.to ?? at;
}

const mayFire = (hero: AutoPlayer, world: World): boolean =>
  !!hero.blackboard.auto?.foe && hero.target !== null && !wouldPull(hero, world);

const headOn = (hero: AutoPlayer, world: World): Heading | undefined => headFor(hero, world, destinationOf(hero));

/** Whether carrying on as it would otherwise runs into anything, and into what. */
function isInDanger(hero: AutoPlayer, world: World, hazards = hazardsTo(hero, world)): Verdict {
  if (hazards.length === 0) return no('no-danger');
  headOn(hero, world);
  const course = { points: hero.path?.points ?? [], bolt: mayFire(hero, world), dash: false };
  const trajectory = trajectoryOf(hero, world, course);
  const worst = minBy(hazards, (hazard) => -expectedDamage(hazard, trajectory));
  return worst && expectedDamage(worst, trajectory) > 0 ? yes(worst.reason) : no('no-danger');
}

/** Takes the best course that the lookahead finds, and chooses again ten times a second. */
function dodge(hero: AutoPlayer, world: World): void {
  const { auto } = hero.blackboard;
  if (!auto) return;
  if (!auto.dodge || ticksInGoal(hero, world) % RETHINK_EVERY === 0) {
    const hazards = hazardsTo(hero, world);
    const danger = isInDanger(hero, world, hazards);
    const cause = danger.ok || !auto.dodge ? { reason: danger.code, dangerAt: world.state.tick } : auto.dodge;
    const chance = hero.mind.goal === bait.name && chanceToBait(hero, world);
    if (chance) hazards.push(chance);
    auto.dodge = { ...cause, ...chooseDodge(hero, world, hazards, destinationOf(hero), mayFire(hero, world)) };
  }
  const { points, bolt, dash } = auto.dodge;
  if (points[0] && flatDistance(hero.at, points[0]) < 0.1) points.shift();
  command(hero, points[0] && straightTo(hero, points[0]), { bolt, dash });
}

function stopDodging({ blackboard }: AutoPlayer): void {
  if (blackboard.auto) blackboard.auto.dodge = null;
}

/** A cast takes one tick, and does not slow the hero. So the goal keeps moving, and lasts until its fangs have bitten. */
const castingGoal = (name: string, choose: typeof castAtEnemy): Goal<AutoPlayer> => ({
  name,
  committed: true,

  canStart(hero, world) {
    const { auto } = hero.blackboard;
    if (!auto) return no('player-in-control');
    const [verdict, direction = null] = choose(hero, auto, world);
    auto.cast = direction;
    return verdict;
  },

  canContinue: (hero, world) =>
    hero.blackboard.auto ? lastsFor(hero, world, CAST_LASTS, 'casting') : no('player-in-control'),

  tick(hero, world) {
    const { auto } = hero.blackboard;
    if (!auto) return;
    if (auto.stealth?.reason && hazardsTo(hero, world).length === 0) followSteps(hero, world);
    else dodge(hero, world);
    hero.blackboard.command.cast = auto.cast;
  },

  stop: stopDodging,
});

const bait: Goal<AutoPlayer> = {
  name: 'bait',

  canStart(hero, world) {
    const chance = chanceToBait(hero, world);
    return chance ? yes(chance.reason) : no('nothing-to-bait');
  },

  tick: dodge,
  stop: stopDodging,
};

const evade: Goal<AutoPlayer> = {
  name: 'evade',
  canStart: isInDanger,

  canContinue({ blackboard }, { state }) {
    const { dangerAt = -Infinity, reason = '' } = blackboard.auto?.dodge ?? {};
    return state.tick - dangerAt < CALM_AFTER ? yes(reason) : no('no-danger');
  },

  tick: dodge,
  stop: stopDodging,
};

const getAway: Goal<AutoPlayer> = {
  name: 'get-away',

  canStart({ blackboard }, world) {
    const reason = blackboard.auto?.stealth?.reason;
    if (reason === 'getting-away' || reason === 'forcing-a-way') return yes(reason);
    return no(isHunted(world.state) ? 'cut-off' : 'not-hunted');
  },

  tick: followSteps,
};

const breakSight: Goal<AutoPlayer> = {
  name: 'break-sight',

  canStart({ blackboard }) {
    const reason = blackboard.auto?.stealth?.reason;
    return reason === 'breaking-sight' || reason === 'hiding' ? yes(reason) : no('not-hunted');
  },

  tick: followSteps,
};

const lure: Goal<AutoPlayer> = {
  name: 'lure',
  canStart: ({ blackboard }) => (blackboard.auto?.stealth?.reason === 'luring' ? yes('luring') : no('no-lure-needed')),
  tick: (hero) => command(hero, undefined, { sneak: true, throw: hero.blackboard.auto?.stealth?.throw ?? null }),
};

const sneak: Goal<AutoPlayer> = {
  name: 'sneak',

  canStart(hero, world) {
    const { stealth, foe, objective } = hero.blackboard.auto ?? {};
    // A bolt is loud, so among guards it shoots only at what it came for, or at what is after it.
    const mustFight = (id: string) => id === objective?.id || !objective || world.living.get(id)?.target === hero.id;
    if (!stealth?.reason || (foe?.id && hero.target === foe.id && mustFight(foe.id))) return no('no-need-to-sneak');
    if (stealth.reason === 'no-unseen-way') return yes(stealth.reason);
    return yes((stealth.steps[0]?.leavesAt ?? 0) > world.state.tick + ticks(0.4) ? 'waiting-for-gap' : 'sneaking');
  },

  tick: followSteps,
};

/** Walks the timed path, and crouches while it waits. It dashes where a chase has a straight stretch. */
function followSteps(hero: AutoPlayer, world: World): void {
  const { steps = [], reason } = hero.blackboard.auto?.stealth ?? {};
  const { graph } = world.nav;
  const { tick } = world.state;
  // A dash can carry it past a step.
  steps.splice(0, steps.slice(0, 2).findLastIndex(({ at }) => hasReached(graph, hero.at, at)) + 1);
  const far = steps[STEPS_AHEAD.dash]?.at;
  const mayDash =
    (reason === 'breaking-sight' || (reason === 'getting-away' && chasersOf(world).length > 0)) &&
    tick >= dashReadyAt(hero);
  const dash = mayDash && !!far && far.y === hero.at.y && canWalkStraight(world.grid, null, hero.at, far);
  if (dash) steps.splice(0, STEPS_AHEAD.dash);

  const [step] = steps;
  if (!step || step.leavesAt > tick + EARLY) command(hero, undefined, { sneak: true });
  else command(hero, headingTo(graph, hero.at, step.at, hero.facing), { sneak: step.sneak, dash });

  // The dotted line on the floor is drawn from this.
  const points = steps.map(({ at }) => at);
  const [from, to, progress] = [hero.at, points.at(-1) ?? hero.at, { at: hero.at, tries: 0 }];
  hero.path = { from, to, status: 'found', foundBy: 'a-star', points, goesOn: false, plannedAt: tick, progress };
}

const fight: Goal<AutoPlayer> = {
  name: 'fight',

  canStart(hero, world) {
    const foe = hero.blackboard.auto?.foe;
    return !foe ? no('nothing-to-fight') : yes(wouldPull(hero, world) ? 'holding-fire' : foe.reason);
  },

  tick(hero, world) {
    const to = destinationOf(hero);
    // A path ends near its goal, but a shot past a corner may need the very place.
    const lastStep = hero.target === null && flatDistance(hero.at, to) < 0.5 ? straightTo(hero, to) : undefined;
    command(hero, headOn(hero, world) ?? lastStep, { bolt: mayFire(hero, world) });
  },
};

const findWay: Goal<AutoPlayer> = {
  name: 'find-way',
  canStart: ({ blackboard }) =>
    blackboard.auto?.objective ? yes(blackboard.auto.objective.reason) : no('nothing-to-do'),
  tick: (hero, world) => command(hero, headOn(hero, world)),
};

const standBy: Goal<AutoPlayer> = {
  name: 'stand-by',
  canStart: () => yes('nothing-to-do'),
  tick: (hero) => command(hero, undefined),
};

/** Gives the command. The last step to a point is taken more slowly, so as to end on it. */
function command(hero: AutoPlayer, heading: Heading | undefined, buttons: Partial<Command> = {}): void {
  const { direction, metres, jump } = heading ?? { direction: AT_REST.move, metres: 0, jump: false };
  const move = scaled(direction, Math.min(1, metres / (hero.tuning.speed * TICK || 1)));
  hero.blackboard.command = { ...AT_REST, move, jump, ...buttons };
}

/** The player's hero with auto-fight's goals added. They run while the command says `auto` and doesn't move. */
export const autoPlayer: Kind<AutoPlayer> = {
  ...player,
  goals: [
    { ...obey, canStart: ({ blackboard }) => (blackboard.auto ? no('auto-fight') : yes('player-in-control')) },
    castingGoal('cast', castAtEnemy),
    castingGoal('open-wall', castAtWall),
    bait,
    evade,
    getAway,
    breakSight,
    lure,
    sneak,
    fight,
    findWay,
    standBy,
  ],
  createBlackboard: (at, tuning) => ({ ...player.createBlackboard(at, tuning), auto: null }),
  walkRules,

  sense(hero, world) {
    const { auto, move, isRecorded } = world.command;
    player.sense(hero, world);
    if (auto && (isRecorded || (move.x === 0 && move.z === 0))) lookAround(hero, world);
    else hero.blackboard.auto = null;
    if (hero.blackboard.auto && world.level.usesStealth) planStealth(hero, hero.blackboard.auto, world);
  },

  act(hero, world) {
    if (world.command.isRecorded) hero.blackboard.command = copyCommand(world.command);
    player.act(hero, world);
  },

  texts: {
    reasons: {
      'chaser-near': 'a chaser is near enough to pin',
      'in-the-way': 'a pin would clear its way',
      'monster-in-line': 'a line would bite the monster',
      'on-cracked-floor': 'an enemy is on a floor that a line would break',
      casting: 'its fangs are rising',
      'no-charge': 'it has no charge',
      'keeping-a-charge': 'it keeps its charge for cracked stone',
      'nobody-to-cast-at': 'nobody is worth a charge',
      'wall-is-the-way': 'the only way on is through a cracked wall',
      'wall-is-shorter': 'the way through a cracked wall is much shorter',
      'to-pillar': 'only a fall hurts the monster, and its floor hangs on pillars',
      'no-wall-to-open': 'no cracked wall is worth a charge',
      'lining-up': 'an evoker’s line could bite its pursuer',
      'leading-over-marks': 'its pursuer could be led onto the fangs',
      'nothing-to-bait': 'no evoker is casting while it is chased',
      'floor-falls': 'the floor would fall under it',
      'getting-away': 'it can keep ahead of the hunt',
      'forcing-a-way': 'the wait would be long, and it has a charge',
      'cut-off': 'the hunters would get there first',
      'to-exit': 'only the exit is left',
      sneaking: 'it has a way that no guard will see or hear',
      'waiting-for-gap': 'it waits for a guard to pass or turn',
      'no-unseen-way': 'guards watch every way on',
      luring: 'a pebble would draw a guard out of the way',
      'breaking-sight': 'a guard has seen it',
      hiding: 'guards are searching',
      'not-hunted': 'no guard is after it',
      'no-lure-needed': 'it has no use for a pebble',
      'no-need-to-sneak': 'sneaking would not help',
    },
  },
};

/** The last tick's command as a replay stores it: with what auto-fight did, so that a later auto-fight can't change it. */
export function commandAsPlayed({ player: hero, command: given }: World): Command {
  const { auto, command: played } = (hero as AutoPlayer).blackboard;
  return auto ? { ...copyCommand(played), auto: true, isRecorded: true } : given;
}
