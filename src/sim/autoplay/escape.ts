/** Where auto-fight goes once it has been seen: out of sight, and then well away from whoever searches. */
import type { SearchNode, Vec3 } from '../../ai/index.ts';
import { clearLine, distance, growFlow, nodeUnder, search, startFlow } from '../../ai/low-level.ts';
import { trapCost } from '../kinds/items.ts';
import type { Actor } from '../world/state.ts';
import type { World } from '../world/world.ts';
import type { AutoPlayer, Step } from './blackboard.ts';
import { BEING_THERE, forecastWatchers, risksFrom, RUNNING } from './forecast.ts';

/** The most cells that it measures the hunters' ways to, and the most that it thinks of going to. */
const MOST = { measured: 1500, tried: 500 };

/** Metres on foot from a hunter: nearer than this is dangerous, and further than that is no safer. */
const [TOO_NEAR, FAR_ENOUGH] = [4, 30];

/** In metres: the cost of a cell in a cone, of each metre too near a hunter, and of ending in a hunter's line of sight. */
const COST = { cone: 4, near: 6, inView: 6 };

/** The share of the way's cost that counts against the place at its end. */
const EFFORT = 0.25;

/** The place that it has already chosen counts as this many metres better, or it would dither. */
const RESOLVE = 2;

/** The frames of the forecast that it looks at. */
const SOON = 6;

/** How far each node is on foot from the nearest of these actors. Beyond the nearby ones, that is `Infinity`. */
export function gapsFrom({ nav }: World, actors: Actor[]): (node: number) => number {
  const nodes = actors.map(({ at }) => nodeUnder(nav.graph, at));
  const flow = startFlow(nav.graph, nodes);
  growFlow(flow, {}, MOST.measured);
  return (node) => (flow.arrows[node] ? flow.costs[node]! : Infinity);
}

export function planEscape(hero: AutoPlayer, world: World, isChased: boolean): Step[] {
  const { graph } = world.nav;
  const watchers = forecastWatchers(world, SOON);
  const threats = watchers.flatMap(({ actor, isHunting }) =>
    isHunting || world.kindOf(actor.kind).awareness?.(actor, world) ? actor : [],
  );
  const gaps = gapsFrom(world, threats);
  const gapAt = (node: number): number => Math.min(FAR_ENOUGH, gaps(node));
  const risks = risksFrom(world, watchers);
  const riskAt = (node: number): number => risks(node).reduce((all, bits) => all | bits);
  const traps = trapCost(world.state);

  const extraCost = (at: Vec3): number => {
    const node = nodeUnder(graph, at);
    // A chaser is nearly as fast as the hero, so it gets first to any cell that is nearer to it.
    const gap = gapAt(node) - (isChased ? Math.min(12, distance(hero.at, at)) * 0.7 : 0);
    return (traps?.(at) ?? 0) + COST.near * Math.max(0, TOO_NEAR - gap) + (riskAt(node) & BEING_THERE ? COST.cone : 0);
  };

  const end = hero.blackboard.auto?.stealth?.steps.at(-1)?.at ?? hero.at;
  const chosen = nodeUnder(graph, end);
  let best: SearchNode | undefined;
  let most = -Infinity;
  let count = 0;
  for (const place of search(graph, nodeUnder(graph, hero.at), { maxDrop: Infinity, extraCost })) {
    if (++count > MOST.tried) break;
    let worth = gapAt(place.node) - place.cost * EFFORT - (riskAt(place.node) & BEING_THERE ? FAR_ENOUGH : 0);
    if (place.node === chosen) worth += RESOLVE;
    if (worth > most && threats.some(({ at }) => clearLine(world.grid, at, place.at))) worth -= COST.inView;
    if (worth > most) [best, most] = [place, worth];
  }

  const steps: Step[] = [];
  for (let place = best; place?.parent; place = place.parent) {
    const risk = riskAt(place.node);
    // Inside a cone, only speed helps.
    const sneak = !isChased && !!(risk & RUNNING) && !(risk & BEING_THERE);
    steps.push({ at: place.at, leavesAt: 0, sneak });
  }
  return steps.reverse();
}
