/** A bear in blue, behind a shield nearly as big as itself. */
import { GOLD, INK, STEEL, once, opposite } from '../model.ts';
import type { Bone, Model, Pose } from '../model.ts';
import { ball, box, gem, lathe, limb, lump, pair, placed, plate, stretched, type Shape } from '../shapes.ts';
import { legs, walkerClips } from '../walker.ts';

const FUR = '#b5733f';
const BLUE = '#2f6bff';

const arm: Bone = {
  parent: 'body',
  pivot: [0.32, 0.95, 0],
  parts: [
    [STEEL, lump([0.38, 0.96, 0], [0.32, 0.26, 0.34], [0, 0, -25])],
    [FUR, limb([0.38, 0.9, 0], [0.47, 0.56, 0.12], [0.1, 0.13])],
  ],
};

const kite = plate(0.07, [0, -0.52], [0.33, -0.08], [0.33, 0.34], [0, 0.42], [-0.33, 0.34], [-0.33, -0.08]);
const onShield = (shape: Shape): Shape => placed(shape, [0.46, 0.72, 0.32], [-18, 28, 0]);

const slashing = (twist: number, raise: number, wrist: number): Pose => ({
  turn: { body: [twist / 2, twist, 0], head: [0, -twist, 0], armR: [raise, 0, -15], sword: [wrist, 0, 0] },
});

export const knight: Model = {
  bones: {
    body: { pivot: [0, 0.5, 0], parts: [[BLUE, lathe(8, [0.38, 0.36], [0.39, 0.7], [0.28, 1.06])]] },
    head: {
      parent: 'body',
      pivot: [0, 1.02, 0],
      parts: [
        [FUR, ball([0, 1.3, 0.02], [0.7, 0.58, 0.62]), pair(lump([0.33, 1.6, 0], [0.26, 0.14, 0.26], [90, 0, 0]))],
        ['#f5d9a8', lump([0, 1.22, 0.33], [0.32, 0.22, 0.26])],
        [INK, gem([0, 1.29, 0.44], [0.12, 0.1, 0.09]), pair(gem([0.15, 1.38, 0.32], [0.08, 0.15, 0.07]))],
        [STEEL, lathe(8, [0.33, 1.48], [0.22, 1.68], [0, 1.78])],
        [BLUE, limb([0, 1.7, 0.04], [0, 2.02, -0.3], [0.04, 0.14, 0])],
      ],
    },
    armL: {
      ...arm,
      parts: [
        ...arm.parts,
        [GOLD, onShield(kite), onShield(gem([0, 0.02, 0.06], [0.2, 0.36, 0.1]))],
        [BLUE, onShield(stretched(kite, [0.78, 0.8, 1.5]))],
      ],
    },
    armR: opposite(arm),
    sword: {
      parent: 'armR',
      pivot: [-0.47, 0.6, 0.14],
      parts: [
        [GOLD, box([-0.48, 0.72, 0.24], [0.34, 0.07, 0.09], [30, 0, 0])],
        ['#ffffff', limb([-0.48, 0.72, 0.24], [-0.52, 1.52, 0.68], [0.07, 0.09, 0.09, 0])],
      ],
    },
    ...legs(INK, STEEL, 0.17, 1.1),
  },
  clips: {
    ...walkerClips({ swing: [12, 35], flourish: () => ({}) }),
    attack: once(0.6, [0.34, slashing(-28, -150, 30)], [0.5, slashing(30, -55, 100)], [0.7, slashing(36, -30, 95)]),
  },
};
