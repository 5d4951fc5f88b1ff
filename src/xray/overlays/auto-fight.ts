import {
  centreOfRadius,
  findTarget,
  isA,
  player as kind,
  radiusOf,
  seconds,
  type Objective,
  type AutoPlayer,
  type World,
} from '../../sim/index.ts';
import { cross, label, line, ring, square } from '../../inspector/shapes.ts';
import type { Shape } from '../styles.ts';
import { reasonText } from '../texts/reasons.ts';
import { TEXTS } from '../texts/texts.ts';
import { pathOf } from './paths.ts';
import type { Overlay } from './registry.ts';

export const autoFight: Overlay<AutoPlayer> = {
  legend: ['radius', 'anchor', 'path', 'dodge', 'chosen', 'skipped'],
  concerns: (actor) => isA(kind, actor),

  draw(hero, world, isPicked) {
    const { auto } = hero.blackboard;
    if (!auto) return [];
    const { anchor, foe, objective, dodge, skipped } = auto;
    const way = dodge ? [line('dodge', hero.at, ...dodge.points)] : pathOf(hero);
    if (!isPicked) return way;

    const centre = centreOfRadius(hero, auto, world);
    const chosen = foe ?? objective;
    return [
      ring('radius', centre, radiusOf(hero, world)),
      ...(centre === anchor ? [square('anchor', anchor, 0.8), label('anchor', anchor, TEXTS.marks.anchor)] : []),
      ...way,
      ...(chosen ? mark(chosen, 'chosen', reasonText(chosen.reason, world), world) : []),
      ...(foe && objective && objective.id !== foe.id
        ? mark(objective, 'skipped', TEXTS.marks.afterTheFight, world)
        : []),
      ...skipped.flatMap(({ at, retryAt }) => [
        ...cross('skipped', at, 0.4),
        label('skipped', at, TEXTS.marks.noWay(seconds(Math.max(0, retryAt - world.state.tick)))),
      ]),
    ];
  },
};

function mark({ id, to }: Objective, style: 'chosen' | 'skipped', text: string, world: World): Shape[] {
  const at = (id === null ? undefined : findTarget(world, id)?.at) ?? to;
  return [...(style === 'chosen' ? [ring(style, at, 0.9)] : cross(style, at, 0.4)), label(style, at, text)];
}
