import { targetOf, type Brute } from '../../../sim/index.ts';
import { along, toward } from '../../../ai/low-level.ts';
import { COLOURS, toTint, rgb } from '../colours.ts';
import { attackClip, type Appearance } from '../appearance.ts';

const isWindingUp = ({ mind, blackboard }: Brute): boolean =>
  mind.goal === 'strike' && blackboard.struckAt < mind.since;

export const brute: Appearance<Brute> = {
  colour: rgb('#c4e05a'),
  shadowRadius: 0.85,
  height: 2.5,
  silhouette: toTint(rgb('#c4e05a')),

  animate(self, { since, world }) {
    const swing = isWindingUp(self)
      ? attackClip('attack', since(self.mind.since), self.tuning.windUp, 0.5)
      : attackClip('attack', since(self.blackboard.struckAt), 0, 0.5);
    return swing && { ...swing, aimAt: targetOf(self, world)?.at };
  },

  drawEffects(self, { world, since, hasJustPassed, decal, burst }, { at }) {
    const { reach, windUp } = self.tuning;
    // The strike can only hit its target, wherever they are within reach, so the arc follows them round.
    const facing = toward(at, targetOf(self, world)?.at ?? at, self.facing);
    if (hasJustPassed(self.blackboard.struckAt)) burst('debris', along(at, facing, reach * 0.8), COLOURS.dust);
    if (!isWindingUp(self) || world.state.ending) return;
    decal({
      shape: 'arc',
      at,
      radius: reach,
      facing,
      colour: COLOURS.danger,
      progress: since(self.mind.since) / windUp,
    });
  },
};
