/** Auto-fight among guards. Twice a second it decides whether to sneak on, wait, throw a pebble or get away. */
import type { Vec2, Vec3 } from '../../ai/index.ts';
import { COMPASS, distance, length, nodeUnder, pointOf, scaled, toTriple, turn } from '../../ai/low-level.ts';
import { pebblesOf } from '../kinds/player.ts';
import { isHunted, itemsOf } from '../systems/items.ts';
import { listenersOf, noiseOf } from '../systems/noise.ts';
import { arcOfThrow } from '../systems/pebbles.ts';
import { floorUnder } from '../terrain/nav.ts';
import type { Actor } from '../world/state.ts';
import { seconds, ticks } from '../world/time.ts';
import type { World } from '../world/world.ts';
import type { AutoBlackboard, AutoPlayer, StealthPlan } from './blackboard.ts';
import { spareCharges } from './cracks.ts';
import { planEscape } from './escape.ts';
import { forecastWatchers, FRAMES, risksFrom } from './forecast.ts';
import { planGetaway } from './getaway.ts';
import { findUnseenWay, isStillUnseen, metresTo, TO_SPARE } from './safe-intervals.ts';

const THINK_EVERY = { calm: ticks(0.5), hunted: ticks(0.25), waiting: ticks(1) };

/** A hunter who is at least this aware has seen the hero in the last second or so. */
const CHASING = 0.8;

/** The throws that it thinks of: on twelve bearings, a long one and a shorter one. */
const AIMS: readonly Vec2[] = [10, 6].flatMap((metres) =>
  Array.from({ length: 12 }, (_, index) => scaled(turn(COMPASS.east, index * 30), metres)),
);

/** Whoever keeps within this many metres of one place holds a post. */
const POST_RADIUS = 4;

/** A throw is worth a pebble if it gets the hero this many metres nearer. */
const WORTH_A_PEBBLE = 8;

/** The gap that a throw opens must be found by a search this small. */
const STATES_PER_THROW = 400;

/** Each wait that was no use makes the places within 2 m count as 3 m further off. After 30 of them, it stops hiding. */
const TRIED = { metres: 2, penalty: 3, most: 30 };

/** It forces its way rather than lose this many seconds. It then goes on for a while before it looks again. */
const PATIENCE = 11;
const BOLD_FOR = ticks(2);

/** It does so only where there are, within so many metres, at most this many more guards than it can pin. */
const CROWD = { metres: 20, beyondPins: 3 };

export function planStealth(hero: AutoPlayer, auto: AutoBlackboard, world: World): void {
  const { state } = world;
  const plan = (auto.stealth ??= {
    reason: null,
    steps: [],
    thinkAt: 0,
    goals: '',
    tried: [],
    aim: null,
    throw: null,
    boldUntil: 0,
  });
  plan.throw = null;
  const hasArrived = plan.reason === 'sneaking' && plan.steps.length === 0 && length(hero.intent) > 0;
  // The forecast would miss what a pebble in the air is about to change.
  const isThrowing = state.pebbles.some(({ firstHit }) => !firstHit);
  if ((state.tick < plan.thinkAt && !hasArrived) || !hero.grounded || isThrowing) return;

  plan.thinkAt = state.tick + THINK_EVERY.calm;
  if (isHunted(state)) {
    plan.tried = [];
    if (!getAway(hero, auto, plan, world)) escape(hero, plan, world);
    return;
  }
  if (state.tick < plan.boldUntil && getAway(hero, auto, plan, world)) return;
  const goals = goalsOf(hero, auto, world);
  sneak(hero, plan, world, goals);
  if (isWorthForcing(hero, plan, world, goals) && getAway(hero, auto, plan, world))
    plan.boldUntil = state.tick + BOLD_FOR;
}

/** A hunt is too dangerous to start among many guards, or with more than one crystal left to take. */
function isWorthForcing(hero: AutoPlayer, { steps, tried }: StealthPlan, world: World, goals: Vec3[]): boolean {
  const { nav, state } = world;
  const pins = itemsOf(state, 'crystal').length <= 1 ? pinsOf(hero, world) : 0;
  const near = world.sides.near('neutral', hero.at, CROWD.metres).filter(({ kind }) => world.kindOf(kind).usesStealth);
  if (pins === 0 || goals.length === 0 || near.length > pins + CROWD.beyondPins) return false;
  const metresLeft = (at: Vec3): number => metresTo(nav.graph, goals)(nodeUnder(nav.graph, at));
  const { at, leavesAt } = steps.at(-1) ?? { at: hero.at, leavesAt: state.tick };
  const takes = seconds(leavesAt - state.tick + tried.length * THINK_EVERY.waiting);
  return takes - (metresLeft(hero.at) - metresLeft(at)) / hero.tuning.speed > PATIENCE;
}

/** How many guards it could pin. */
const pinsOf = (hero: AutoPlayer, world: World): number =>
  hero.tuning.goals.includes('cast') ? spareCharges(hero, world) : 0;

export const chasersOf = (world: World): Actor[] =>
  world.state.actors.filter((actor) => (world.kindOf(actor.kind).awareness?.(actor, world) ?? 0) > CHASING);

/** Plans to go on without waiting, and says whether it could. */
function getAway(hero: AutoPlayer, auto: AutoBlackboard, plan: StealthPlan, world: World): boolean {
  const goals = goalsOf(hero, auto, world, false);
  if (hero.tuning.lockout || !hero.tuning.goals.includes('get-away') || goals.length === 0) return false;
  const steps = planGetaway(hero, world, metresTo(world.nav.graph, goals), chasersOf(world), pinsOf(hero, world));
  if (!steps) return false;
  plan.reason = isHunted(world.state) ? 'getting-away' : 'forcing-a-way';
  [plan.steps, plan.aim, plan.thinkAt] = [steps, null, world.state.tick + THINK_EVERY.hunted];
  return true;
}

/** Any crystal will do, and a hero with no pebbles left wants one back. */
function goalsOf(hero: AutoPlayer, { objective, foe }: AutoBlackboard, world: World, mayFetch = true): Vec3[] {
  const { state } = world;
  const to = (objective ?? foe)?.to;
  if (!to) return [];
  const places = objective?.reason === 'to-crystal' ? itemsOf(state, 'crystal').map(({ at }) => at) : [to];
  return pebblesOf(hero, world) > 0 || !mayFetch
    ? places
    : [...places, ...itemsOf(state, 'pebble').map(({ at }) => at)];
}

function escape(hero: AutoPlayer, plan: StealthPlan, world: World): void {
  const isChased = chasersOf(world).length > 0;
  plan.reason = isChased ? 'breaking-sight' : 'hiding';
  plan.steps = planEscape(hero, world, isChased);
  plan.aim = null;
  plan.thinkAt = world.state.tick + THINK_EVERY.hunted;
}

function sneak(hero: AutoPlayer, plan: StealthPlan, world: World, goals: Vec3[]): void {
  const { graph } = world.nav;
  const key = String(goals.map((goal) => toTriple(floorUnder(world.nav, goal) ?? goal)));
  const isSameGoals = plan.goals === key;
  if (!isSameGoals) [plan.goals, plan.tried, plan.aim] = [key, [], null];
  if (goals.length === 0 || plan.tried.length > TRIED.most) {
    [plan.reason, plan.steps] = [null, []];
    return;
  }

  const metresLeft = metresTo(graph, goals);
  // It throws from where it has thought the throw through, so it first finishes its step.
  if (plan.aim !== null && plan.steps[0] && plan.steps[0].leavesAt <= world.state.tick) return;
  if (plan.aim !== null) return tryNextThrow(hero, plan, world, metresLeft);
  if (isSameGoals && plan.reason === 'sneaking' && isStillUnseen(hero, world, plan.steps)) return;

  const penalty = (node: number): number =>
    TRIED.penalty * plan.tried.filter((at) => distance(at, pointOf(graph, node)) < TRIED.metres).length;
  const way = findUnseenWay(hero, world, risksFrom(world, forecastWatchers(world)), metresLeft, { penalty });
  // The old way, which may only have lost its margins, is better than none.
  if (!way && plan.reason === 'sneaking' && plan.steps.length > 0) return;
  if (!way) return escape(hero, plan, world);
  plan.steps = way.steps;
  const mustWait = (way.steps.slice(0, 2).at(-1)?.leavesAt ?? Infinity) > world.state.tick + THINK_EVERY.waiting;
  const isBlocked = way.metresLeft > 0 && mustWait;
  plan.reason = isBlocked ? 'no-unseen-way' : 'sneaking';
  if (isBlocked) [plan.aim, plan.thinkAt] = [0, 0];
}

/** Thinks through one throw each tick, so that no tick takes long: who would go to the noise, and does that open a way? */
function tryNextThrow(hero: AutoPlayer, plan: StealthPlan, world: World, metresLeft: (node: number) => number): void {
  const { nav, state } = world;
  const aim = pebblesOf(hero, world) > 0 ? AIMS[plan.aim!++] : undefined;
  if (!aim) {
    plan.tried.push(hero.at);
    [plan.aim, plan.thinkAt] = [null, state.tick + THINK_EVERY.waiting];
    return;
  }

  plan.thinkAt = 0;
  const { points, landing } = arcOfThrow(world, aim);
  const at = landing && floorUnder(nav, landing);
  const actor = at && listenersOf(world, noiseOf(world, 'pebble', landing))[0];
  // It lures only one who holds a post. One who walks a route will go away without a pebble, and is harder to foresee.
  if (!actor || forecastWatchers(world).some((each) => each.actor === actor && each.spread > POST_RADIUS)) return;
  const after = seconds(points.length);
  const risks = risksFrom(world, forecastWatchers(world, FRAMES, { actor, at, after }));
  const way = findUnseenWay(hero, world, risks, metresLeft, { after: after + TO_SPARE, most: STATES_PER_THROW });
  const nearestYet = Math.min(...[hero.at, ...plan.tried].map((place) => metresLeft(nodeUnder(nav.graph, place))));
  if (!way || way.metresLeft > Math.max(0, nearestYet - WORTH_A_PEBBLE)) return;
  [plan.reason, plan.throw, plan.aim] = ['luring', aim, null];
}
