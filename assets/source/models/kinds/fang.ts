/** A pair of jaws that burst out of the floor, gape, snap shut and sink. Their gums take the caster's colour. */
import { IVORY, glowing, once, opposite } from '../model.ts';
import type { Bone, Model, Pose } from '../model.ts';
import { lathe, limb, placed, stretched } from '../shapes.ts';

const tooth = (z: number, y: number, length: number) =>
  limb([0.24, y, z], [-0.06, y + length, z * 0.75], [0.17 * length, 0.16 * length, 0], 4);

const jawL: Bone = {
  parent: 'throat',
  pivot: [0.1, 0.05, 0],
  parts: [
    [
      { ...glowing('#e8e8e8'), dyed: true },
      placed(stretched(lathe(5, [0.5, 0], [1, 0.4], [0.75, 0.66]), [0.24, 1.05, 0.46]), [0.14, 0, 0], [0, 0, -10]),
    ],
    [glowing(IVORY), tooth(0, 0.46, 1), tooth(0.28, 0.36, 0.56), tooth(-0.28, 0.36, 0.56)],
  ],
};

const jaws = (gape: number, height: number, stretch: number): Pose => ({
  turn: { jawL: [0, 0, -gape], jawR: [0, 0, gape] },
  move: { throat: [0, height, 0] },
  size: { throat: [1 / stretch, stretch, 1 / stretch] },
});

/** Scaled to nothing as well as sunk, since the floor may be a thin slab with a room below. */
const BURIED: Pose = { move: { throat: [0, -0.2, 0] }, size: { throat: [0.4, 0, 0.4] } };

export const fang: Model = {
  bones: {
    throat: {
      pivot: [0, 0, 0],
      parts: [[{ ...glowing('#ffffff'), dyed: true }, lathe(6, [0.3, 0], [0.2, 0.2], [0, 0.32])]],
    },
    jawL,
    jawR: opposite(jawL),
  },
  clips: {
    attack: once(
      1.1,
      [0, BURIED],
      [0.12, jaws(8, 0.05, 1.15)],
      [0.24, jaws(24, 0, 0.92)],
      [0.43, jaws(33, 0, 0.9)],
      [0.5, jaws(-2, 0.14, 1.25)],
      [0.56, jaws(5, 0.03, 0.96)],
      [0.62, jaws(0, 0, 1.04)],
      [0.8, jaws(0, 0, 1)],
      [1, BURIED],
    ),
  },
};
