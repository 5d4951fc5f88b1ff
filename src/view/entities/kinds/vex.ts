import { CHARGE, isWindingUp, type Vex } from '../../../sim/index.ts';
import { along, flatDistance, lerp, raised, toward } from '../../../ai/low-level.ts';
import { COLOURS, toTint } from '../colours.ts';
import { attackClip, type Appearance } from '../appearance.ts';

const CALM = { tint: toTint(COLOURS.summon), size: 1.1 };
const CHARGING = { tint: toTint(COLOURS.danger), size: 1.1 };

export const vex: Appearance<Vex> = {
  colour: COLOURS.summon,
  shadowRadius: 0.35,
  height: 1.9,
  silhouette: CALM.tint,

  style: ({ blackboard }) => (blackboard.chargeTo ? CHARGING : CALM),

  animate: ({ blackboard, mind, tuning }, { since }) =>
    blackboard.chargeTo ? attackClip('attack', since(mind.since), tuning.windUp, 1) : undefined,

  drawEffects(self, { world, since, decal, billboard }, { at }) {
    const { chargeTo } = self.blackboard;
    if (!chargeTo || world.state.ending) return;
    const facing = toward(at, chargeTo, self.facing);
    const colour = COLOURS.danger;
    const progress = Math.min(1, since(self.mind.since) / self.tuning.windUp);
    const middle = { ...lerp(at, chargeTo, 0.5), y: chargeTo.y };
    decal({
      shape: 'lane',
      at: middle,
      radius: CHARGE.reach / 2,
      reach: flatDistance(at, chargeTo) / 2,
      facing,
      colour,
      progress,
    });
    if (isWindingUp(self, world)) return;
    const body = raised(at, 1.3);
    billboard({ shape: 'trail', at: body, to: along(body, facing, -2), size: 0.3, colour });
  },
};
