/** The getaway: a way to the goal that never waits. It keeps ahead of the chasers, and out of cones where that costs little. */
import type { SearchNode, Vec3 } from '../../ai/index.ts';
import { distance, nodeUnder, search } from '../../ai/low-level.ts';
import { trapCost } from '../kinds/items.ts';
import { grabOf } from '../kinds/player.ts';
import { isHunted, itemsOf } from '../systems/items.ts';
import type { World } from '../world/world.ts';
import type { AutoPlayer, Step } from './blackboard.ts';
import { fallCost } from './cracks.ts';
import { gapsFrom } from './escape.ts';
import { BEING_THERE, forecastWatchers, FRAME, risksFrom, RUNNING, type Watcher } from './forecast.ts';

/** The frames of the forecast that it looks at, and the most cells that it searches. */
const [FRAMES, MOST_CELLS] = [20, 1200];

/** In metres: the cost of a cell in a cone, of one in earshot, and of each metre too near a guard. */
const COST = { cone: 2, heard: 0.3, near: 6 };

/** In metres: how near a guard is too near, and how near is a catch. */
const [TOO_NEAR, CAUGHT] = [3.5, 1.3];

/** Seconds. By then a chaser will be behind the hero rather than on its way to cut it off. */
const CUT_OFF_WITHIN = 2.5;

/** It gives nothing if it would run into more guards than it can pin, or be caught taking the crystal. */
export function planGetaway(
  hero: AutoPlayer,
  world: World,
  metresLeft: (node: number) => number,
  chasers: Watcher['actor'][],
  pins: number,
): Step[] | undefined {
  const { graph } = world.nav;
  const start = nodeUnder(graph, hero.at);
  const watchers = forecastWatchers(world, FRAMES).filter(({ actor }) => !chasers.includes(actor));
  const risks = risksFrom(world, watchers);
  const gapAt = gapsFrom(world, chasers);
  const chaseSpeed = Math.max(0, ...chasers.map(({ tuning }) => tuning.speed));
  const [traps, falls] = [trapCost(world.state), fallCost(world)];

  // A search's costs can't depend on the way taken, so the time at which it gets to a cell is only estimated.
  const timeAt = (node: number, at: Vec3): number =>
    Math.max(distance(hero.at, at), metresLeft(start) - metresLeft(node)) / hero.tuning.speed;
  const frameAt = (time: number): number => Math.min(FRAMES - 1, Math.floor(time / FRAME));
  const leadAt = (node: number, time: number): number => gapAt(node) - chaseSpeed * Math.min(time, CUT_OFF_WITHIN);
  const metresFrom = ({ poses }: Watcher, at: Vec3, time: number): number => distance(poses[frameAt(time)]!.at, at);

  function extraCost(at: Vec3): number {
    const node = nodeUnder(graph, at);
    if (metresLeft(node) === Infinity) return Infinity;
    const time = timeAt(node, at);
    const cost = (traps?.(at) ?? 0) + (falls?.(at) ?? 0);
    if (time > FRAMES * FRAME) return cost;
    const risk = risks(node)[frameAt(time)] ?? 0;
    const nearest = Math.min(leadAt(node, time) + 1.5, ...watchers.map((watcher) => metresFrom(watcher, at, time)));
    const seen = risk & BEING_THERE ? COST.cone : risk & RUNNING ? COST.heard : 0;
    return cost + seen + COST.near * Math.max(0, TOO_NEAR - nearest);
  }

  let end: SearchNode | undefined;
  let count = 0;
  for (const place of search(graph, start, { maxDrop: Infinity, extraCost }, metresLeft)) {
    if (metresLeft(place.node) === 0 || timeAt(place.node, place.at) > FRAMES * FRAME) end = place;
    if (end || ++count > MOST_CELLS) break;
  }
  if (!end) return undefined;

  const way: SearchNode[] = [];
  for (let place = end; place.parent; place = place.parent) way.unshift(place);
  const timeTo = (index: number): number => ((index + 1) * 1.1) / hero.tuning.speed;
  const isMet = (watcher: Watcher): boolean =>
    way.some(({ at }, index) => metresFrom(watcher, at, timeTo(index)) < CAUGHT);
  const isCutOff = way.some(({ node }, index) => index > 0 && leadAt(node, timeTo(index)) < CAUGHT / 2);
  const { at: goal, node } = end;
  const isSlow = isHunted(world.state) && itemsOf(world.state, 'crystal').some(({ at }) => distance(at, goal) < 1);
  const grabs = hero.tuning.grabFor * (1 - (grabOf(world)?.progress ?? 0));
  const isCaughtThere =
    isSlow && gapAt(node) - chaseSpeed * (timeTo(way.length - 2) + grabs) < CAUGHT && way.length < 12;
  if (watchers.filter(isMet).length + Number(isCutOff || isCaughtThere) > pins) return undefined;
  return way.map(({ at }) => ({ at, leavesAt: 0, sneak: false }));
}
