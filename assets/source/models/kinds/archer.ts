/** A fox in a green cap, with a brush of a tail and a longbow. */
import { GOLD, INK, IVORY, once, opposite } from '../model.ts';
import type { Bone, Model, Pose } from '../model.ts';
import { ball, gem, lathe, limb, pair, placed, plate, stretched } from '../shapes.ts';
import { legs, walkerClips } from '../walker.ts';

const FUR = '#ff8a2b';
const GREEN = '#27b86a';

const armL: Bone = {
  parent: 'body',
  pivot: [0.2, 0.92, 0],
  parts: [[GREEN, limb([0.18, 0.94, 0], [0.38, 0.6, 0.08], [0.08, 0.1])]],
};

const stave = plate(
  0.07,
  [-0.24, -0.62],
  [0.02, -0.32],
  [0.09, 0],
  [0.02, 0.32],
  [-0.24, 0.62],
  [-0.06, 0.28],
  [-0.02, 0],
  [-0.06, -0.28],
);

const drawing = (pull: number, lean: number): Pose => ({
  turn: {
    body: [lean, -45, 0],
    head: [0, 45, 0],
    armL: [-85, 20, 0],
    bow: [85, 0, 0],
    armR: [-85, 70 - pull, 0],
    tail: [-lean * 2, 0, 0],
  },
});

export const archer: Model = {
  bones: {
    body: { pivot: [0, 0.5, 0], parts: [[GREEN, lathe(6, [0.32, 0.4], [0.23, 0.66], [0.22, 1.04])]] },
    head: {
      parent: 'body',
      pivot: [0, 1, 0],
      parts: [
        [FUR, ball([0, 1.27, 0], [0.64, 0.52, 0.56]), pair(limb([0.2, 1.42, 0], [0.38, 1.86, 0], [0.17, 0], 3))],
        [
          IVORY,
          limb([0, 1.2, 0.2], [0, 1.18, 0.54], [0.2, 0.05]),
          pair(limb([0.2, 1.18, 0.1], [0.48, 1.1, 0.08], [0.13, 0], 3)),
        ],
        [INK, gem([0, 1.2, 0.55], [0.1, 0.1, 0.1]), pair(gem([0.15, 1.36, 0.28], [0.08, 0.16, 0.07]))],
        [GREEN, placed(stretched(lathe(5, [0.24, 0], [0, 0.3]), [0.9, 1, 1.5]), [0, 1.5, -0.02], [-14, 0, 0])],
      ],
    },
    tail: {
      parent: 'body',
      pivot: [0, 0.52, -0.18],
      parts: [
        [FUR, limb([0, 0.5, -0.15], [0, 0.76, -0.66], [0.07, 0.2, 0.2], 5)],
        [IVORY, limb([0, 0.76, -0.66], [0, 0.92, -0.96], [0.2, 0], 5)],
      ],
    },
    armL,
    armR: opposite(armL),
    bow: {
      parent: 'armL',
      pivot: [0.38, 0.62, 0.08],
      parts: [
        [GOLD, placed(stave, [0.42, 0.74, 0.16], [0, -60, 0])],
        [IVORY, limb([0.3, 0.14, -0.05], [0.3, 1.34, -0.05], [0.016, 0.016], 3)],
      ],
    },
    ...legs('#5a3a2c', INK, 0.13, 0.85),
  },
  clips: {
    ...walkerClips({
      swing: [20, 60],
      flourish: (wave, effort) => ({ turn: { tail: [-25 * effort, 24 * wave(0.2), 0] } }),
    }),
    attack: once(0.7, [0.2, drawing(0, 0)], [0.46, drawing(55, -8)], [0.54, drawing(120, 6)], [0.8, drawing(105, 0)]),
  },
};
