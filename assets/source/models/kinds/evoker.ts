/** A beaked sorcerer under a crooked hat ringed with teeth. Its hands and hatband burn in the colour of its spell. */
import { GOLD, INK, IVORY, layered, once, opposite } from '../model.ts';
import type { Bone, Model, Paint, Pose } from '../model.ts';
import { around, gem, joined, lathe, limb, lump, pair, placed, type Shape } from '../shapes.ts';
import { legs, walkerClips } from '../walker.ts';

const ROBE = '#43208a';
const FELT = '#2a1850';
const MAGIC: Paint = { colour: '#ffffff', glow: true, dyed: true };

/** The hat is pushed back, so that a raised camera still sees the face. */
const onHat = (shape: Shape): Shape => placed(shape, [0, 1.52, -0.04], [-20, 0, 0]);

const armL: Bone = {
  parent: 'body',
  pivot: [0.24, 1.02, 0],
  parts: [[ROBE, limb([0.2, 1.05, 0], [0.54, 0.68, 0.08], [0.09, 0.2], 5)]],
};
const handL: Bone = {
  parent: 'armL',
  pivot: [0.56, 0.66, 0.08],
  parts: [[MAGIC, lump([0.61, 0.6, 0.1], [0.22, 0.22, 0.22])]],
};

const ablaze = (size: number): Pose => ({ size: { handL: [size, size, size], handR: [size, size, size] } });
/** The flames leave the sleeves, or the hat would hide them. */
const aloft = (reach: number): Pose => ({ move: { handL: [reach / 4, -reach, 0], handR: [-reach / 4, -reach, 0] } });
const arms = (raise: number, spread: number, lean: number): Pose => ({
  turn: { armL: [raise, 0, spread], armR: [raise, 0, -spread], body: [lean, 0, 0], head: [-Math.abs(lean) / 2, 0, 0] },
});
/** Summon: it rises and spins with its arms flung wide. */
const soaring = (spin: number, height: number, blaze: number): Pose =>
  layered(arms(0, 62, -6), ablaze(blaze), { turn: { root: [0, spin, 0] }, move: { root: [0, height, 0] } });
/** Wololo: it sways from side to side, one hand high. */
const swaying = (side: number): Pose =>
  layered(ablaze(1.6), aloft(0.25), {
    turn: {
      body: [0, 0, 20 * side],
      head: [0, 0, 16 * side],
      armL: [-20, 0, 45 - 60 * side],
      armR: [-20, 0, -45 - 60 * side],
    },
  });

export const evoker: Model = {
  bones: {
    body: {
      pivot: [0, 0.5, 0],
      parts: [
        [ROBE, lathe(8, [0.46, 0.24], [0.3, 0.7], [0.22, 1.1])],
        [GOLD, lathe(8, [0.51, 0.14], [0.45, 0.28]), lathe(6, [0.38, 0.98], [0.2, 1.16])],
      ],
    },
    head: {
      parent: 'body',
      pivot: [0, 1.1, 0],
      parts: [
        [INK, lump([0, 1.36, 0.04], [0.6, 0.6, 0.56])],
        [IVORY, limb([0, 1.32, 0.2], [0, 1.12, 0.8], [0.15, 0.11, 0])],
        [GOLD, onHat(lathe(8, [0.62, -0.04], [0.52, 0.01]))],
        [FELT, onHat(lathe(8, [0.52, 0.01], [0.29, 0.1], [0.15, 0.56]))],
        [FELT, onHat(limb([0, 0.48, 0], [0.34, 0.86, -0.04], [0.16, 0], 5))],
        [IVORY, onHat(around(6, limb([0.42, 0.02, 0], [0.52, 0.3, 0], [0.07, 0], 3)))],
        [
          MAGIC,
          joined([onHat(lathe(8, [0.33, 0.08], [0.27, 0.22])), pair(gem([0.15, 1.44, 0.28], [0.13, 0.15, 0.1]))]),
        ],
      ],
    },
    armL,
    armR: opposite(armL),
    handL,
    handR: { ...opposite(handL), parent: 'armR' },
    ...legs(INK, INK),
  },
  clips: {
    ...walkerClips({ swing: [25, 25], flourish: () => ({}) }),
    // Fangs: both hands go up over the hat, and slam down on the floor.
    fangs: once(
      2,
      [0.08, arms(20, -15, 16)],
      [0.2, layered(arms(-165, 0, -12), ablaze(1.7), aloft(0.6), { size: { root: [0.95, 1.12, 0.95] } })],
      [0.44, layered(arms(-170, -8, -16), ablaze(2.3), aloft(0.95), { size: { root: [0.92, 1.2, 0.92] } })],
      [0.5, layered(arms(-75, -22, 44), ablaze(2), { size: { root: [1.12, 0.84, 1.12] } })],
      [0.58, layered(arms(-80, -18, 34), ablaze(1.4))],
      [0.82, arms(-70, -15, 30)],
    ),
    summon: once(
      3,
      [0.1, layered(arms(-50, -55, 22), { size: { root: [1.1, 0.85, 1.1] } })],
      [0.24, soaring(110, 0.35, 1.5)],
      [0.37, soaring(235, 0.6, 1.8)],
      [0.5, soaring(360, 0.75, 2.4)],
      [0.62, soaring(380, 0.5, 1.5)],
      [0.76, soaring(345, 0.6, 1.5)],
      [0.92, soaring(360, 0.35, 1.2)],
    ),
    wololo: once(
      3,
      [0.08, swaying(1)],
      [0.19, swaying(-1)],
      [0.3, swaying(1)],
      [0.42, swaying(-1)],
      [0.5, layered(arms(-95, -30, 14), ablaze(2.2))],
      [0.8, arms(-80, -25, 6)],
    ),
  },
};
