/** An empty suit of armour with a crimson crest and a halberd. Fury chars its steel and gives it horns of flame. */
import { GOLD, INK, STEEL, WOOD, glowing, layered, once, opposite } from '../model.ts';
import type { Bone, Model, Paint, Pose } from '../model.ts';
import { box, gem, lathe, limb, lump, pair, placed, plate } from '../shapes.ts';
import { legs, walkerClips } from '../walker.ts';

const CRIMSON = '#e8283c';
const ARMOUR: Paint = { colour: '#a9b6cf', dyed: true };
const FLAME: Paint = { colour: '#ffb020', glow: true, badge: true };

const armL: Bone = {
  parent: 'body',
  pivot: [0.3, 0.95, 0],
  parts: [
    [ARMOUR, lump([0.36, 0.95, 0], [0.32, 0.26, 0.34], [0, 0, -25])],
    [INK, limb([0.36, 0.9, 0], [0.45, 0.56, 0.12], [0.07, 0.13])],
  ],
};

const crest = plate(0.13, [0.24, 0], [0.3, 0.22], [0.04, 0.38], [-0.3, 0.32], [-0.52, 0.02], [-0.46, -0.3], [-0.24, 0]);
const blade = plate(0.05, [0, 0.06], [0.3, -0.1], [0.38, 0.16], [0.3, 0.42], [0, 0.26]);

const thrusting = (lean: number, reach: number): Pose => ({
  turn: { body: [lean, lean, 0], head: [-lean, -lean, 0], armR: [reach, 0, 0], halberd: [80 - reach - lean, -lean, 0] },
});
const ALARMED: Pose = {
  turn: { body: [-14, 0, 0], armL: [0, 0, 80], armR: [0, 0, -45], legL: [-20, 0, 25], legR: [-20, 0, -25] },
  move: { root: [0, 0.4, 0], head: [0, 0.22, 0] },
};
const roaring = (shake: number): Pose => ({
  turn: {
    body: [-18, 0, 0],
    head: [-20, shake, 0],
    armL: [-20, 0, 125 + shake],
    armR: [-20, 0, -115 + shake],
    halberd: [20, 0, 100],
  },
  size: { root: [1.14, 1.14, 1.14] },
});

export const soldier: Model = {
  bones: {
    body: {
      pivot: [0, 0.5, 0],
      parts: [
        [CRIMSON, lathe(6, [0.38, 0.36], [0.3, 0.62], [0.35, 1.02])],
        [GOLD, gem([0, 0.72, 0.27], [0.2, 0.26, 0.12])],
      ],
    },
    head: {
      parent: 'body',
      pivot: [0, 1.02, 0],
      parts: [
        [ARMOUR, lathe(8, [0.38, 1.02], [0.34, 1.46], [0.2, 1.64])],
        [INK, box([0, 1.31, 0.24], [0.5, 0.2, 0.22])],
        [glowing('#ffe66b'), pair(gem([0.125, 1.31, 0.35], [0.13, 0.17, 0.07], [0, 0, 20]))],
        [CRIMSON, placed(crest, [0, 1.56, 0], [0, -90, 0])],
        [FLAME, pair(limb([0.24, 1.42, 0], [0.66, 2.08, 0.05], [0.1, 0.17, 0]))],
      ],
    },
    armL,
    armR: opposite(armL),
    halberd: {
      parent: 'armR',
      pivot: [-0.45, 0.62, 0.14],
      parts: [
        [WOOD, limb([-0.48, 0.15, 0.2], [-0.48, 1.95, 0.2], [0.045, 0.045])],
        [STEEL, gem([-0.48, 2.02, 0.2], [0.11, 0.5, 0.11]), placed(blade, [-0.48, 1.5, 0.2], [0, -140, 0])],
      ],
    },
    ...legs(INK, '#55607c'),
  },
  clips: {
    ...walkerClips({
      swing: [60, 12],
      flourish: (wave, effort) => ({ turn: { halberd: [52 * effort * effort + 3 * wave(0.3, 2), 0, 0] } }),
    }),
    attack: once(0.7, [0.35, thrusting(-20, 45)], [0.5, thrusting(28, -85)], [0.75, thrusting(20, -70)]),
    startled: once(
      0.3,
      [0.12, { size: { root: [1.15, 0.8, 1.15] } }],
      [0.4, layered(ALARMED, { size: { root: [0.9, 1.12, 0.9] } })],
      [0.65, ALARMED],
      [0.9, { size: { root: [1.1, 0.88, 1.1] } }],
    ),
    roar: once(
      1.5,
      [0.2, { turn: { body: [30, 0, 0], head: [20, 0, 0], armL: [-40, 0, -10] }, size: { root: [1.1, 0.85, 1.1] } }],
      [0.3, roaring(0)],
      [0.42, roaring(16)],
      [0.54, roaring(-16)],
      [0.66, roaring(16)],
      [0.8, roaring(-8)],
    ),
  },
};
