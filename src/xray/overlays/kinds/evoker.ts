import {
  BODY_RADIUS,
  fangAimOf,
  planFangs,
  RING_RANGE,
  targetOf,
  VEX_COUNT_REACH,
  vexesNear,
  type Evoker,
  type PlannedFang,
  type World,
} from '../../../sim/index.ts';
import { along, COMPASS, distance } from '../../../ai/low-level.ts';
import { label, ring, square } from '../../../inspector/shapes.ts';
import type { Shape } from '../../styles.ts';
import { TEXTS } from '../../texts/texts.ts';
import { wouldBreak } from '../falls.ts';
import { outcomeOf, probeShapes } from '../fangs.ts';
import type { KindOverlay } from '../registry.ts';

export const overlay: KindOverlay<Evoker> = {
  legend: ['ray', 'ground', 'gap', 'ringRange', 'vexBox', 'wouldFall'],

  draw(actor, world, isPicked) {
    const { rays = [], isCast } = fangRaysOf(actor, world) ?? {};
    if (!isPicked) return isCast ? rays.filter(({ outcome }) => outcome !== 'held').flatMap(outcomeOf) : [];
    return [
      ...probeShapes(rays),
      ...(!isCast && actor.tuning.breaksBlocks ? wouldBreak(world, rays, actor.at) : []),
      ring('ringRange', actor.at, RING_RANGE),
      label('ringRange', along(actor.at, COMPASS.west, RING_RANGE), TEXTS.marks.ringRange(RING_RANGE)),
      ...vexBox(actor, world),
    ];
  },
};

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
