/** A tusked troll, all shoulders, with an orange mane and a stone maul. */
import { INK, IVORY, WOOD, glowing, once, opposite } from '../model.ts';
import type { Bone, Model, Pose } from '../model.ts';
import { ball, box, gem, lathe, limb, lump, pair } from '../shapes.ts';
import { legs, walkerClips } from '../walker.ts';

const HIDE = '#9dbb45';
const DARK_HIDE = '#6d8f35';
const MANE = '#ff6a1f';
const IRON = '#4b4a66';

const armL: Bone = {
  parent: 'body',
  pivot: [0.52, 1.3, 0],
  parts: [
    [IRON, lump([0.58, 1.4, 0], [0.52, 0.4, 0.54], [0, 0, -25])],
    [IVORY, limb([0.64, 1.52, 0], [0.84, 1.88, 0], [0.11, 0])],
    [DARK_HIDE, limb([0.6, 1.3, 0], [0.72, 0.74, 0.12], [0.17, 0.21], 5)],
    [HIDE, lump([0.73, 0.64, 0.15], [0.42, 0.42, 0.42])],
  ],
};

const swinging = (lean: number, raise: number, wrist: number): Pose => ({
  turn: {
    body: [lean, lean * 0.7, 0],
    head: [-lean / 2, -lean * 0.7, 0],
    armR: [raise, 0, 0],
    maul: [wrist, 0, 0],
    armL: [lean * 1.5, 0, 35],
  },
});

export const brute: Model = {
  bones: {
    body: {
      pivot: [0, 0.5, 0],
      parts: [
        [HIDE, ball([0, 1.1, -0.04], [1.04, 1.04, 0.82])],
        ['#7a3b2a', lathe(6, [0.46, 0.36], [0.4, 0.74])],
        [
          MANE,
          limb([0, 1.6, 0.16], [0, 2.14, 0.06], [0.2, 0]),
          limb([0, 1.52, -0.1], [0, 2.02, -0.36], [0.22, 0]),
          limb([0, 1.3, -0.3], [0, 1.62, -0.74], [0.2, 0]),
        ],
      ],
    },
    head: {
      parent: 'body',
      pivot: [0, 1.36, 0.24],
      parts: [
        [HIDE, lump([0, 1.52, 0.36], [0.56, 0.52, 0.52])],
        [DARK_HIDE, box([0, 1.27, 0.5], [0.54, 0.2, 0.4])],
        [INK, box([0, 1.53, 0.53], [0.42, 0.14, 0.16])],
        [glowing('#ff5a3c'), pair(gem([0.11, 1.54, 0.61], [0.12, 0.14, 0.07]))],
        [IVORY, pair(limb([0.21, 1.32, 0.64], [0.32, 1.7, 0.76], [0.08, 0]))],
      ],
    },
    armL,
    armR: opposite(armL),
    maul: {
      parent: 'armR',
      pivot: [-0.73, 0.64, 0.15],
      parts: [
        [WOOD, limb([-0.73, 0.54, -0.12], [-0.73, 0.9, 0.85], [0.06, 0.07])],
        ['#b9b6c9', limb([-0.73, 0.56, 1], [-0.73, 1.26, 0.74], [0.2, 0.29, 0.29, 0.2], 5)],
      ],
    },
    ...legs(DARK_HIDE, IRON, 0.25, 1.4),
  },
  clips: {
    ...walkerClips({
      swing: [50, 20],
      flourish: (wave, effort) => ({ turn: { maul: [-25 * effort + 6 * wave(0.35, 2), 0, 0] } }),
    }),
    attack: once(
      1.2,
      [0.16, swinging(-12, -130, 10)],
      [0.43, swinging(-26, -175, 0)],
      [0.5, swinging(34, -65, 65)],
      [0.58, swinging(28, -70, 60)],
      [0.78, swinging(26, -55, 60)],
    ),
  },
};
