import { Color } from 'three';
import { colourOf, type Sheep } from '../../../sim/index.ts';
import { raised } from '../../../ai/low-level.ts';
import { COLOURS } from '../colours.ts';
import { hasRisen, type Style, type Appearance } from '../appearance.ts';

/** A red one has horns too, for those who can't tell it from blue. */
const WOOL: Record<Sheep['tuning']['colour'], Partial<Style>> = {
  blue: { tint: new Color('#6f9dff') },
  red: { tint: new Color('#ff4a40'), badge: true },
  white: { tint: new Color('#e9e1cf') },
};

export const sheep: Appearance<Sheep> = {
  colour: COLOURS.white,
  shadowRadius: 0.65,
  height: 1.4,

  style: (self) => WOOL[colourOf(self)],

  // It looks up a moment before it moves on.
  animate: ({ mind, blackboard, hurtAt }, { since }) =>
    mind.goal === 'graze' && since(blackboard.restUntil) < -0.8 && since(hurtAt) > 2 ? { clip: 'graze' } : undefined,

  drawEffects({ blackboard }, { burst }, animation) {
    if (!hasRisen(animation, Number(blackboard.dyed))) return;
    burst('glitter', raised(animation.at, 0.7), COLOURS.danger);
    burst('flash', raised(animation.at, 0.7), COLOURS.wololo);
  },
};
