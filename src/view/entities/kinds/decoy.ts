import type { Decoy } from '../../../sim/index.ts';
import type { Appearance } from '../appearance.ts';
import { COLOURS, toTint } from '../colours.ts';

const STYLE = { tint: toTint(COLOURS.player), tintsAll: true };

export const decoy: Appearance<Decoy> = {
  model: 'player',
  colour: COLOURS.player,
  shadowRadius: 0.5,
  height: 2.2,
  style: ({ diedAt }) => (diedAt === null ? STYLE : { size: 0 }),
  animate: () => ({ clip: 'cheer' }),

  // The ring opens as its time runs out.
  drawEffects({ at, bornAt, tuning }, { decal, since }) {
    decal({ shape: 'dial', at, radius: 0.9, colour: COLOURS.white, progress: 1 - since(bornAt) / tuning.lasts });
  },
};
