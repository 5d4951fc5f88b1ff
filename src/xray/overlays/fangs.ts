/** Fangs and what they do: where they bite and for how long, whom they have pinned, and where the hero's would go. */
import { along, cellOf, centreOf, distance, flatDistance } from '../../ai/low-level.ts';
import { cross, dial, label, line, ring, square } from '../../inspector/shapes.ts';
import {
  aimOfCast,
  BITE_WIDTH,
  chargesOf,
  isA,
  planCast,
  player as kind,
  seconds,
  type Actor,
  type AutoPlayer,
  type Fang,
  type FangRay,
  type World,
} from '../../sim/index.ts';
import type { Shape } from '../styles.ts';
import { TEXTS } from '../texts/texts.ts';
import { wouldBreak } from './falls.ts';
import type { Overlay } from './registry.ts';

/** Fangs are drawn this far from where the camera looks. */
const MAX_METRES = 30;

export const fangs: Overlay = {
  legend: ['willBite', 'lingers', 'pin', 'aim', 'ray', 'ground', 'gap', 'wouldFall'],
  concerns: (actor) => !!actor.pin || (isA(kind, actor) && chargesOf(actor) > 0),
  draw: (actor, world, isPicked) => (isA(kind, actor) ? aimShapes(actor, world, isPicked) : pinShapes(actor, world)),

  drawWorld({ state }, centre) {
    const live = state.fangs.filter(
      ({ at, lingersUntil }) => state.tick <= lingersUntil && distance(at, centre) < MAX_METRES,
    );
    // One label for each cast, on the fang that is the last to bite.
    const lastOfCast = new Map(live.map((fang) => [`${fang.owner} ${fang.placedAt}`, fang]));
    return [
      ...live
        .filter((fang) => isAThreat(fang, state.tick))
        .map(({ at, bitesAt }) => square(state.tick <= bitesAt ? 'willBite' : 'lingers', at, BITE_WIDTH)),
      ...[...lastOfCast.values()]
        .filter((fang) => isAThreat(fang, state.tick))
        .map((fang) => timerOf(fang, state.tick)),
    ];
  },
};

/** One that bites only heroes does so only at its snap. */
const isAThreat = ({ bitesAt, spares }: Pick<Fang, 'bitesAt' | 'spares'>, tick: number): boolean =>
  tick <= bitesAt || spares !== null;

const timerOf = ({ at, bitesAt, lingersUntil }: Pick<Fang, 'at' | 'bitesAt' | 'lingersUntil'>, tick: number): Shape =>
  tick <= bitesAt
    ? label('willBite', at, TEXTS.marks.bitesIn(seconds(bitesAt - tick)))
    : label('lingers', at, TEXTS.marks.lingers(seconds(lingersUntil - tick)));

/** The ring opens as the pin runs out. */
function pinShapes({ at, pin }: Actor, { state: { tick } }: World): Shape[] {
  if (!pin) return [];
  const left = pin.until - tick;
  return [
    ...dial('pin', at, 0.8, left / (pin.until - pin.since || 1)),
    label('pin', at, TEXTS.marks.pinned(seconds(left))),
  ];
}

/** Where a press of Cast would send the fangs. For a hero that isn't picked, only if it has something to aim at. */
function aimShapes(hero: AutoPlayer, world: World, isPicked: boolean): Shape[] {
  const { direction, target } = aimOfCast(world);
  const mark = target ? [ring('aim', target.at, 0.45)] : [];
  const rays = planCast(world, direction);
  const end = along(hero.at, direction, flatDistance(hero.at, rays.at(-1)!.at));
  if (!isPicked) return target ? [...mark, { ...line('aim', hero.at, end), weight: 0.5 }] : [];
  return [
    ...mark,
    line('aim', hero.at, end),
    label('aim', end, TEXTS.cast.aim(target && (target.id ?? TEXTS.cast.crackedStone))),
    ...probeShapes(rays),
    ...(hero.tuning.breaksBlocks ? wouldBreak(world, rays, hero.at) : []),
  ];
}

/** Each fang's ray, and the block that holds it or why none does. Neighbouring gaps with one cause share a label. */
export function probeShapes(rays: readonly FangRay[]): Shape[] {
  const gaps = rays.filter(({ outcome }, index) => outcome !== 'held' && outcome !== rays[index - 1]?.outcome);
  return [
    ...rays.flatMap((ray) => [...rayShapes(ray), ...outcomeOf(ray)]),
    ...gaps.map(({ at, outcome }) => label('gap', at, TEXTS.fangs.outcomes[outcome])),
  ];
}

/** A small square marks each cell that the ray visited. */
function rayShapes({ at, firstCell, lastCell }: FangRay): Shape[] {
  const shapes: Shape[] = [line('ray', { ...at, y: firstCell + 1 }, { ...at, y: lastCell })];
  for (let y = firstCell; y >= lastCell; y--) shapes.push(square('ray', { ...at, y: y + 0.5 }, 0.14));
  return shapes;
}

export const outcomeOf = ({ at, outcome, lastCell }: FangRay): Shape[] =>
  outcome === 'held' ? [square('ground', { ...centreOf(cellOf(at)), y: lastCell }, 0.92)] : cross('gap', at);
