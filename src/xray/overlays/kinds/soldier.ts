import { seconds, ticks, type Soldier } from '../../../sim/index.ts';
import type { Vec3 } from '../../../ai/index.ts';
import { along, flatDistance } from '../../../ai/low-level.ts';
import { cross, dial, label, line, rectangle, ring } from '../../../inspector/shapes.ts';
import type { Shape } from '../../styles.ts';
import { TEXTS } from '../../texts/texts.ts';
import { pathOf, routeOf } from '../paths.ts';
import { lineToPlayer, rangesOf } from '../sensors.ts';
import type { KindOverlay } from '../registry.ts';

export const overlay: KindOverlay<Soldier> = {
  legend: ['zone', 'route', 'leg', 'reach', 'clearLine', 'brokenLine', 'blocker', 'path', 'lastSeen'],
  drawsSensors: true,

  draw(actor, world, isPicked) {
    const { givenRoute } = actor.blackboard;
    const shapes = [
      ...lastSighting(actor),
      ...lineToPlayer(actor, world, isPicked),
      ...pathOf(actor),
      ...(givenRoute ? routeOf(actor, givenRoute, world, isPicked) : []),
    ];
    if (!isPicked) return [...shapes, ...route(actor, false)];
    return [...shapes, ...route(actor, true), ...rangesOf(actor, world), ...zone(actor)];
  },
};

function zone({ zone: box, blackboard }: Soldier): Shape[] {
  return box ? [rectangle('zone', { ...box.from, y: blackboard.post.y }, along(box.to, { x: 1, z: 1 }))] : [];
}

/** A route is a list of offsets. It is drawn from the soldier's next corner, so it moves when the soldier is blocked. */
function route({ at, blackboard: { route: sides, side, leg } }: Soldier, isPicked: boolean): Shape[] {
  if (!leg) return [];
  const corners: Vec3[] = [leg.corner];
  for (const offset of [...sides.slice(side + 1), ...sides.slice(0, side + 1)]) {
    corners.push(along(corners.at(-1) ?? at, offset));
  }
  if (!isPicked) return [line('route', ...corners)];
  const isCutShort = flatDistance(leg.stop, leg.corner) > 0.3;
  return [
    { ...line('route', ...corners), weight: 1.6 },
    line('leg', at, leg.stop),
    ring('leg', leg.corner, 0.25),
    label('leg', leg.corner, TEXTS.marks.corner(side + 1, sides.length)),
    ...(isCutShort ? [...cross('blocker', leg.stop), label('blocker', leg.stop, TEXTS.marks.turnsHere)] : []),
  ];
}

/** The ring closes as the give-up timer runs. */
function lastSighting({ blackboard: { lastSeen, unseenFor }, tuning }: Soldier): Shape[] {
  if (!lastSeen || unseenFor === 0) return [];
  const timeout = Math.max(unseenFor, ticks(tuning.giveUpAfter));
  return [
    ...dial('lastSeen', lastSeen, 0.6, unseenFor / timeout),
    label('lastSeen', lastSeen, TEXTS.marks.lastSeen(seconds(timeout - unseenFor))),
  ];
}
