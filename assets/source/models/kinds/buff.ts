/** A golden thunderbolt. */
import { glowing, loop, type Model } from '../model.ts';
import { placed, plate } from '../shapes.ts';

const zigzag = plate(
  0.14,
  [-0.18, -0.52],
  [0.34, 0.12],
  [0.06, 0.12],
  [0.24, 0.5],
  [-0.1, 0.5],
  [-0.3, -0.1],
  [-0.04, -0.1],
);

export const buff: Model = {
  bones: { bolt: { pivot: [0, 0.8, 0], parts: [[glowing('#ffd83d'), placed(zigzag, [0, 0.8, 0], [-35, 0, 0])]] } },
  clips: {
    idle: loop(2, (wave) => ({ turn: { bolt: [0, 30 * wave(0.25), 0] }, move: { bolt: [0, 0.08 * wave(), 0] } })),
  },
};
