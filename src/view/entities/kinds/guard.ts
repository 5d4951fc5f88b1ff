import type { Guard, GuardPose } from '../../../sim/index.ts';
import { COLOURS, toTint } from '../colours.ts';
import { attackClip, type Appearance } from '../appearance.ts';

const CLIPS: Record<GuardPose, string> = {
  staring: 'stare',
  shouting: 'shout',
  'looking-round': 'look',
  relighting: 'relight',
};

/** Its cone and its symbols are drawn by `view/senses`. */
export const guard: Appearance<Guard> = {
  colour: COLOURS.danger,
  shadowRadius: 0.6,
  height: 2.2,
  silhouette: toTint(COLOURS.danger),

  animate({ id, blackboard: { pose } }, { world, since }) {
    const { ending, tick } = world.state;
    if (ending?.by !== id) return pose && !ending ? { clip: CLIPS[pose] } : undefined;
    const grab = attackClip('attack', since(tick), 0.08, 0.7);
    return grab && { ...grab, aimAt: world.player.at };
  },

  sensorMood: ({ mind: { goal } }) => (goal === 'chase' ? 'alert' : goal === 'search' ? 'furious' : 'calm'),
};
