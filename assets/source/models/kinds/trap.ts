/** A wheel of blades round a red eye, which is what to shoot. */
import { STEEL, glowing, loop, type Model } from '../model.ts';
import { around, lathe, limb } from '../shapes.ts';

export const trap: Model = {
  bones: {
    base: {
      pivot: [0, 0, 0],
      parts: [
        ['#3a3550', lathe(8, [0.46, 0], [0.36, 0.14])],
        [glowing('#ff3b30'), lathe(6, [0.21, 0.14], [0.15, 0.3], [0, 0.38])],
      ],
    },
    blades: { pivot: [0, 0, 0], parts: [[STEEL, around(7, limb([0.28, 0.08, 0], [0.48, 0.5, 0.12], [0.1, 0], 3))]] },
  },
  clips: {
    idle: loop(2.4, (wave, phase) => ({
      turn: { blades: [0, -360 * phase, 0] },
      size: { blades: [1, 1 + 0.25 * wave(0, 2), 1] },
    })),
  },
};
