import { lerp, raised } from '../../ai/low-level.ts';
import { label, line } from '../../inspector/shapes.ts';
import type { Shape } from '../styles.ts';
import { TEXTS } from '../texts/texts.ts';
import type { Overlay } from './registry.ts';

const CHEST = 1.1;

export const hate: Overlay = {
  legend: ['mostHate', 'hate'],
  appliesTo: (kinds) => kinds.some(({ hasHateTable }) => hasHateTable),
  concerns: (actor) => actor.hate !== null,

  draw(monster, world, isPicked) {
    const table = monster.hate ?? [];
    const most = Math.max(1, ...table.map((entry) => entry.threat));
    return table.flatMap((entry): Shape[] => {
      const hero = world.living.get(entry.id);
      if (!hero) return [];
      const style = hero.id === monster.target ? 'mostHate' : 'hate';
      const [from, to] = [raised(monster.at, CHEST), raised(hero.at, CHEST)];
      const weight = (0.6 + (2 * entry.threat) / most) * (isPicked ? 1 : 0.4);
      const figure = isPicked ? [label(style, lerp(from, to, 0.6), TEXTS.marks.hate(entry.threat))] : [];
      return [{ ...line(style, from, to), weight }, ...figure];
    });
  },
};
