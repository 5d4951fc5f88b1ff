import {
  BODY_RADIUS,
  fangAimOf,
  planFangs,
  RING_RANGE,
  targetOf,
  VEX_COUNT_REACH,
  vexesNear,
  type Evoker,
  type FangRay,
  type PlannedFang,
  type World,
} from '../../../sim/index.ts';
import { along, cellOf, centreOf, COMPASS, distance } from '../../../ai/spatial/vector.ts';
import { cross, label, line, ring, square } from '../../../inspector/shapes.ts';
import type { Shape } from '../../styles.ts';
import { TEXTS } from '../../texts/texts.ts';
import type { KindOverlay } from '../registry.ts';

export const overlay: KindOverlay<Evoker> = {
  legend: ['ray', 'ground', 'gap', 'ringRange', 'vexBox'],

  draw(actor, world, isPicked) {
    const { rays = [], isCast } = fangRaysOf(actor, world) ?? {};
    if (!isPicked) return isCast ? rays.filter(({ outcome }) => outcome !== 'held').flatMap(outcomeOf) : [];
    // Neighbouring gaps with the same cause share one label.
    const gaps = rays.filter(({ outcome }, index) => outcome !== 'held' && outcome !== rays[index - 1]?.outcome);
    return [
      ...rays.flatMap((ray) => [...rayShapes(ray), ...outcomeOf(ray)]),
      ...gaps.map(({ at, outcome }) => label('gap', at, TEXTS.fangs.outcomes[outcome])),
      ring('ringRange', actor.at, RING_RANGE),
      label('ringRange', along(actor.at, COMPASS.west, RING_RANGE), TEXTS.marks.ringRange(RING_RANGE)),
      ...vexBox(actor, world),
    ];
  },
};

/** A small square marks each cell that the ray visited. */
function rayShapes({ at, firstCell, lastCell }: FangRay): Shape[] {
  const shapes = [line('ray', { ...at, y: firstCell + 1 }, { ...at, y: lastCell })];
  for (let y = firstCell; y >= lastCell; y--) shapes.push(square('ray', { ...at, y: y + 0.5 }, 0.14));
  return shapes;
}

const outcomeOf = ({ at, outcome, lastCell }: FangRay): Shape[] =>
  outcome === 'held' ? [square('ground', { ...centreOf(cellOf(at)), y: lastCell }, 0.92)] : cross('gap', at);

function vexBox(actor: Evoker, world: World): Shape[] {
  if (!actor.tuning.spells.includes('summon')) return [];
  const counted = vexesNear(actor, world);
  const reach = VEX_COUNT_REACH.x + BODY_RADIUS;
  return [
    square('vexBox', actor.at, 2 * reach),
    ...counted.map(({ at }) => square('vexBox', at, 1)),
    ...Object.values(COMPASS).map((side) =>
      label('vexBox', along(actor.at, side, reach), TEXTS.marks.vexes(counted.length)),
    ),
  ];
}

export interface FangRays {
  /** True for fangs that were cast, and false for a preview. */
  isCast: boolean;
  /** From the caster to the target. */
  metres: number;
  rays: PlannedFang[];
}

/** The rays of the fangs that it has out, or else those that it would cast at its target from here. */
export function fangRaysOf(evoker: Evoker, world: World): FangRays | undefined {
  const { lastAim } = evoker.blackboard;
  const target = targetOf(evoker, world);
  const hasFangsOut =
    evoker.mind.goal === 'fangs'
      ? evoker.blackboard.hasLanded
      : world.state.fangs.some(({ owner }) => owner === evoker.id);
  const aim = hasFangsOut
    ? lastAim
    : target && { from: evoker.at, to: fangAimOf(evoker, target), facing: evoker.facing };
  if (!aim) return undefined;
  return {
    isCast: hasFangsOut,
    metres: distance(aim.from, aim.to),
    rays: planFangs(world.grid, aim.from, aim.to, aim.facing),
  };
}
