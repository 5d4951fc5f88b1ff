import { eyeOf, targetOf, viewpointOf, type Sentry } from '../../../sim/index.ts';
import { cellOf, distance, lerp, raised } from '../../../ai/low-level.ts';
import type { DrawContext } from '../draw-context.ts';
import { COLOURS, toTint, rgb } from '../colours.ts';
import { showAlert, attackClip, type Appearance } from '../appearance.ts';

const HEIGHT = 2.4;
const LAMPS = { watching: toTint(rgb('#ffe98a')), aiming: toTint(COLOURS.danger), out: toTint(rgb('#3a3550')) };

const isAiming = ({ mind, blackboard }: Sentry): boolean => mind.goal === 'shoot' && blackboard.firedAt < mind.since;

export const sentry: Appearance<Sentry> = {
  colour: COLOURS.caution,
  shadowRadius: 0.5,
  height: HEIGHT,
  silhouette: toTint(COLOURS.caution),

  style: ({ diedAt, target }) => ({ tint: LAMPS[diedAt !== null ? 'out' : target === null ? 'watching' : 'aiming'] }),

  animate: (self, { since }) =>
    isAiming(self)
      ? attackClip('attack', since(self.mind.since), self.tuning.aim, 0.5)
      : attackClip('attack', since(self.blackboard.firedAt), 0, 0.5),

  sensorMood: ({ target }) => (target === null ? 'calm' : 'alert'),

  drawEffects(self, context, { at }) {
    showNextSight(self, context);
    const target = targetOf(self, context.world);
    if (!target || context.world.state.ending) return;
    showAlert(context, raised(at, HEIGHT), context.since(self.targetSince), COLOURS.danger);
    if (!isAiming(self)) return;

    // The line narrows and brightens until the shot follows it.
    const progress = Math.min(1, context.since(self.mind.since) / self.tuning.aim);
    const to = eyeOf(lerp(target.previous, target.at, context.blend));
    const colour = COLOURS.danger;
    context.billboard({
      shape: 'beam',
      at: eyeOf(at),
      to,
      size: 0.3 - 0.17 * progress,
      colour,
      opacity: 0.5 + 0.5 * progress,
    });
    context.billboard({ shape: 'glow', at: eyeOf(at), size: 0.6 + 0.6 * progress, colour });
    context.light({ at: eyeOf(at), colour, reach: 4, strength: 2 * progress });
  },
};

function showNextSight(self: Sentry, context: DrawContext): void {
  // Until it is halfway through a step, it still sees from the cell that it is leaving.
  const { holds, next } = self.blackboard;
  const upcoming = distance(cellOf(holds), cellOf(self.at)) > 0 ? holds : next;
  if (upcoming) context.sight.add(viewpointOf(self, upcoming), 'next', context);
}
