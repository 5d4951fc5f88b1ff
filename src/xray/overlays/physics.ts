import { BODY_HEIGHT, BODY_RADIUS, TICK, wallsNear } from '../../sim/index.ts';
import { along, centreOf } from '../../ai/low-level.ts';
import { line, prism, ring, square } from '../../inspector/shapes.ts';
import type { Overlay } from './registry.ts';

/** A velocity is drawn as the distance covered in this many seconds. */
const LOOK_AHEAD = 0.3;

export const physics: Overlay = {
  legend: ['body', 'wall', 'velocity'],
  concerns: () => true,

  draw(actor, world) {
    if (world.kindOf(actor.kind).body === 'flyer') return [];
    const { at, intent, velocity } = actor;
    const walls = wallsNear(world, actor, along(at, intent, TICK));
    return [
      ...prism(ring('body', at, BODY_RADIUS), BODY_HEIGHT, 5),
      ...walls.flatMap((wall) => prism(square('wall', centreOf({ ...wall, y: at.y }), 1), BODY_HEIGHT)),
      line('velocity', at, along(at, velocity, LOOK_AHEAD)),
    ];
  },
};
