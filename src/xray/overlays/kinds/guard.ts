import type { Guard } from '../../../sim/index.ts';
import { awarenessShapes, LEGENDS } from '../../../inspector/overlays.ts';
import { pathOf, routeOf } from '../paths.ts';
import type { KindOverlay } from '../registry.ts';

export const overlay: KindOverlay<Guard> = {
  legend: LEGENDS.guard,
  drawsSensors: true,

  draw: (guard, world, isPicked) => [
    ...awarenessShapes(guard.at, guard.blackboard.awareness),
    ...pathOf(guard),
    ...routeOf(guard, guard.blackboard.route, world, isPicked),
  ],
};
