import { doingOf, planSpell, targetOf, type Archevoker } from '../../../sim/index.ts';
import { wouldBreak } from '../falls.ts';
import { probeShapes } from '../fangs.ts';
import type { KindOverlay } from '../registry.ts';

/** Its tree chooses a pattern as a spell begins, so the rays show only while it winds one up. */
export const overlay: KindOverlay<Archevoker> = {
  legend: ['ray', 'ground', 'gap', 'wouldFall'],
  drawsSensors: true,

  draw(actor, world, isPicked) {
    const target = targetOf(actor, world);
    if (!isPicked || !target || doingOf(actor) !== 'fangs' || actor.blackboard.hasLanded) return [];
    const { planned } = planSpell(actor, target, world);
    return [...probeShapes(planned), ...(actor.tuning.breaksBlocks ? wouldBreak(world, planned, actor.at) : [])];
  },
};
