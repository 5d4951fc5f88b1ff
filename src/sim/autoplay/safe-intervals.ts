/**
 * Safe interval path planning (SIPP; Phillips and Likhachev, 2011). It is A* in which a state is a cell together with one
 * stretch of time in which that cell is safe. So one search finds where to go, where to wait, and for how long.
 */
import FlatQueue from 'flatqueue';
import type { Vec3 } from '../../ai/index.ts';
import {
  distance,
  edgeCost,
  growFlow,
  isDiagonal,
  needsJump,
  neighbourOf,
  NO_NODE,
  nodeUnder,
  pointOf,
  startFlow,
  turned,
  type FlowSearch,
  type NavGraph,
} from '../../ai/low-level.ts';
import { trapCost } from '../kinds/items.ts';
import { SNEAK_PACE } from '../kinds/player.ts';
import { seconds, ticks } from '../world/time.ts';
import type { World } from '../world/world.ts';
import type { AutoPlayer, Step } from './blackboard.ts';
import { BEING_THERE, forecastWatchers, FRAME, FRAMES, LANDING, risksFrom, RUNNING, type Risks } from './forecast.ts';

/** The most states that one search looks at, unless it is told otherwise. */
const MOST_STATES = 3000;

/** For a hero who is already at risk, the first frames count as safe, so that it can still step out of a margin. */
const GRACE = 2;

/** Seconds. A goal counts only if the hero can go on from it to a place that stays safe for this long. */
const BREATHER = 8;

/** Seconds that it must have to spare at a goal, or after a throw. */
export const TO_SPARE = 0.4;

/** Seconds. A gap at the very end of a forecast may be only where the forecast stops, so it is not waited for. */
const LONGEST_WAIT = FRAMES * FRAME - 6;

/** Of two places to wait at, each second later counts as this many metres further off. */
const PER_SECOND = 0.2;

/** A second of standing costs as much as this many of moving, so it goes round a guard rather than wait long for it. */
const STANDING_COSTS = 3;

/** The heuristic is inflated by this (weighted A*), which gives up the very best way for a far smaller search. */
const WEIGHT = 1.5;

/** Longer than any path. */
const LAST_RESORT = 1e6;

/** One way to a cell. Times are in seconds from now. */
interface Visit {
  node: number;
  /** When it set out from the cell before, and when it gets here. */
  leaves: number;
  arrives: number;
  /** When the cell stops being safe. */
  until: number;
  sneak: boolean;
  cost: number;
  parent: Visit | null;
}

const frameAt = (time: number): number => Math.min(FRAMES - 1, Math.floor(time / FRAME));

/** All the risks of a cell from one time to another, with a frame to spare. */
function risksDuring(risks: Uint8Array, from: number, to: number): number {
  let bits = 0;
  for (let frame = frameAt(from); frame <= frameAt(to + FRAME); frame++) bits |= risks[frame]!;
  return bits;
}

function safeUntil(risks: Uint8Array, from: number): number {
  for (let frame = frameAt(from); frame < risks.length; frame++) {
    if (risks[frame]! & BEING_THERE) return (frame - 1) * FRAME;
  }
  return Infinity;
}

const withGrace =
  (forecast: Risks): Risks =>
  (node) => {
    const risks = forecast(node);
    for (let frame = 0; frame <= GRACE; frame++) risks[frame]! &= ~BEING_THERE;
    return risks;
  };

/** Yields each safe interval that can be reached from `start`, by its cheapest way. */
function* search(
  hero: AutoPlayer,
  world: World,
  risks: Risks,
  start: Visit,
  metresLeft: (node: number) => number,
): Generator<Visit> {
  const { graph } = world.nav;
  const { speed } = hero.tuning;
  const traps = trapCost(world.state);
  const cheapest = new Map<number, number>();
  const keyOf = ({ node, until }: Visit): number => node * FRAMES + frameAt(until);
  const open = new FlatQueue<Visit>();
  open.push(start, 0);

  for (let visit = open.pop(); visit; visit = open.pop()) {
    if (visit.cost > (cheapest.get(keyOf(visit)) ?? Infinity)) continue;
    yield visit;
    const here = risks(visit.node);

    for (let direction = 0; direction < 8; direction++) {
      const node = neighbourOf(graph, visit.node, direction);
      if (node === NO_NODE || metresLeft(node) === Infinity || traps?.(pointOf(graph, node))) continue;
      const there = risks(node);
      // A diagonal step touches the two cells beside it, which may have no carpet.
      const sides = isDiagonal(direction)
        ? [1, -1].map((by) => neighbourOf(graph, visit.node, turned(direction, by)))
        : [];
      const crossed = [here, there, ...sides.map(risks)];
      const running = edgeCost(graph, visit.node, node, direction) / speed;
      const forbidden = needsJump(graph, visit.node, node) ? BEING_THERE | LANDING : BEING_THERE;

      // It leaves at once, or waits for each later interval of the next cell.
      for (let leaves = visit.arrives; leaves < visit.until; leaves += FRAME) {
        const sneak = crossed.some((cell) => risksDuring(cell, leaves, leaves + running) & RUNNING);
        const arrives = leaves + (sneak ? running / SNEAK_PACE : running);
        if (arrives > visit.until + FRAME) break;
        if (!(risksDuring(there, leaves, arrives) & forbidden)) {
          const cost = visit.cost + STANDING_COSTS * (leaves - visit.arrives) + arrives - leaves;
          const next = { node, leaves, arrives, until: safeUntil(there, arrives), sneak, cost, parent: visit };
          if (cost < (cheapest.get(keyOf(next)) ?? Infinity) - 0.01) {
            cheapest.set(keyOf(next), cost);
            open.push(next, cost + (WEIGHT * metresLeft(node)) / speed);
          }
          leaves = Math.max(leaves, next.until);
        }
        if (leaves >= LONGEST_WAIT) break;
      }
    }
  }
}

/** The last flow field of each level, kept between searches. It only saves work. */
const fields = new WeakMap<NavGraph, { key: string; flow: FlowSearch }>();

/** How far it is on foot from each node to the nearest goal. */
export function metresTo(graph: NavGraph, places: Vec3[]): (node: number) => number {
  const goals = places.map((at) => nodeUnder(graph, at));
  let field = fields.get(graph);
  if (field?.key !== String(goals)) {
    fields.set(graph, (field = { key: String(goals), flow: startFlow(graph, goals) }));
    growFlow(field.flow, { maxDrop: Infinity }, Infinity);
  }
  const { arrows, costs } = field.flow;
  return (node) => (arrows[node] ? costs[node]! : Infinity);
}

interface WayOptions {
  /** Seconds until the hero can set out. */
  after?: number;
  /** The most states to look at. */
  most?: number;
  /** Metres to add to a place to wait at. */
  penalty?: (node: number) => number;
}

interface UnseenWay {
  steps: Step[];
  /** From its end to a goal. It is 0 if the way gets there. */
  metresLeft: number;
}

/**
 * A way to a goal on which nobody sees or hears the hero. If there is none, it is the way to the nearest place to a goal
 * where the hero can wait. It gives nothing if no place is safe for long.
 */
export function findUnseenWay(
  hero: AutoPlayer,
  world: World,
  forecast: Risks,
  metresLeft: (node: number) => number,
  { after = 0, most = MOST_STATES, penalty }: WayOptions,
): UnseenWay | undefined {
  const { graph } = world.nav;
  const node = nodeUnder(graph, hero.at);
  if (node === NO_NODE) return undefined;
  const risks = safeUntil(forecast(node), 0) > FRAME ? forecast : withGrace(forecast);
  const start = {
    node,
    leaves: 0,
    arrives: after,
    until: safeUntil(risks(node), 0),
    sneak: true,
    cost: 0,
    parent: null,
  };

  const hasWayOut = (goal: Visit): boolean => {
    const from = { ...goal, arrives: goal.arrives + TO_SPARE };
    for (const { arrives, until } of search(hero, world, risks, from, () => 0))
      if (until - Math.min(arrives, goal.arrives + BREATHER) >= BREATHER) return true;
    return false;
  };
  const isLast = !world.state.items.some(({ kind }) => kind === 'crystal');

  let best: Visit | undefined;
  let least = Infinity;
  for (const visit of search(hero, world, risks, start, metresLeft)) {
    if (metresLeft(visit.node) === 0 && (isLast || hasWayOut(visit))) {
      best = visit;
      break;
    }
    if (--most < 0) break;
    // The end of a forecast is too unsure to count on, and a place that will be seen later is a last resort.
    if (visit.arrives > (FRAMES * FRAME) / 2 || visit.until - visit.arrives < BREATHER / 2) continue;
    let metres =
      visit.until === Infinity ? metresLeft(visit.node) + visit.arrives * PER_SECOND : LAST_RESORT - visit.until;
    if (metres < least) metres += penalty?.(visit.node) ?? 0;
    if (metres < least) [best, least] = [visit, metres];
  }
  if (!best) return undefined;

  const steps: Step[] = [];
  const { tick } = world.state;
  for (let visit = best; visit.parent; visit = visit.parent)
    steps.push({ at: pointOf(graph, visit.node), leavesAt: tick + ticks(visit.leaves), sneak: visit.sneak });
  // To wait while at risk would only use up the grace, again and again.
  if (risks !== forecast && steps.at(-1)?.leavesAt !== tick) return undefined;
  const own = pointOf(graph, node);
  // A hero who is to wait does so in the middle of the cell, since that is the place that was found safe.
  const waits = (steps.at(-1)?.leavesAt ?? Infinity) > tick;
  if (waits && distance(own, hero.at) > 0.2) steps.push({ at: own, leavesAt: tick, sneak: true });
  return { steps: steps.reverse(), metresLeft: metresLeft(best.node) && least };
}

/** How many seconds of a plan are checked against each new forecast. */
const CHECK_AHEAD = 6;

/** Whether the start of a plan is still as safe as it was, and the hero is still on time for it. */
export function isStillUnseen(hero: AutoPlayer, world: World, steps: Step[]): boolean {
  const { graph } = world.nav;
  const risks = risksFrom(world, forecastWatchers(world, CHECK_AHEAD / FRAME + 2));
  let node = nodeUnder(graph, hero.at);
  let from = 0;
  for (const [index, { at, leavesAt, sneak }] of steps.entries()) {
    const leaves = seconds(leavesAt - world.state.tick);
    if (node === NO_NODE || (index === 0 && leaves < -0.8)) return false;
    if (leaves > from && safeUntil(risks(node), from) < Math.min(leaves - FRAME, CHECK_AHEAD)) return false;
    if (leaves > CHECK_AHEAD) break;
    from = Math.max(0, leaves) + FRAME;
    node = nodeUnder(graph, at);
    if (risks(node)[frameAt(from)]! & (sneak ? BEING_THERE : BEING_THERE | RUNNING)) return false;
  }
  return steps.length > 0;
}
