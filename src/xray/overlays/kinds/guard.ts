import type { Guard } from '../../../sim/index.ts';
import { awarenessShapes, LEGENDS } from '../../../inspector/overlays.ts';
import { pathOf } from '../paths.ts';
import type { KindOverlay } from '../registry.ts';
import { routeOf } from '../routes.ts';

export const overlay: KindOverlay<Guard> = {
  legend: LEGENDS.guard,
  drawsSensors: true,

  draw: (guard, world, isPicked) => [
    ...awarenessShapes(guard.at, guard.blackboard.awareness),
    ...pathOf(guard),
    ...routeOf(guard, guard.blackboard.route, world, isPicked),
  ],
};
