/** A brass lighthouse on legs, with one great lens under a slate roof. */
import { GOLD, INK, layered, once, opposite } from '../model.ts';
import type { Bone, Model, Paint, Pose } from '../model.ts';
import { gem, lathe, limb, placed, plate } from '../shapes.ts';
import { legs, walkerClips } from '../walker.ts';

const BRASS = '#ffab2e';
const SLATE = '#3d4a9e';
const LAMP: Paint = { colour: '#ffffff', glow: true, dyed: true };

const armL: Bone = {
  parent: 'body',
  pivot: [0.26, 0.92, 0],
  parts: [[SLATE, placed(plate(0.07, [-0.14, 0], [0, -0.5], [0.14, 0], [0, 0.1]), [0.3, 0.92, 0], [-14, 90, 0])]],
};

const sighting = (crouch: number, zoom: number): Pose => ({
  turn: { armL: [0, 0, 80], armR: [0, 0, -80], legL: [0, 0, 16], legR: [0, 0, -16] },
  move: { body: [0, -crouch, 0], lens: [0, 0, zoom] },
  size: { lens: [1 + zoom, 1 + zoom, 1 + zoom] },
});

export const sentry: Model = {
  bones: {
    body: {
      pivot: [0, 0.5, 0],
      parts: [
        [BRASS, lathe(8, [0.18, 0.42], [0.33, 0.6], [0.2, 1.06])],
        [INK, lathe(8, [0.32, 0.72], [0.29, 0.84])],
      ],
    },
    head: {
      parent: 'body',
      pivot: [0, 1.05, 0],
      parts: [
        [BRASS, lathe(6, [0.22, 1], [0.46, 1.14])],
        [LAMP, lathe(6, [0.38, 1.14], [0.3, 1.54])],
        [SLATE, lathe(6, [0.36, 1.54], [0.14, 1.74], [0, 1.98])],
        [GOLD, gem([0, 2, 0], [0.12, 0.18, 0.12])],
      ],
    },
    lens: {
      parent: 'head',
      pivot: [0, 1.32, 0.2],
      parts: [
        [BRASS, limb([0, 1.32, 0.15], [0, 1.32, 0.5], [0.2, 0.25], 8)],
        [INK, limb([0, 1.32, 0.48], [0, 1.32, 0.58], [0.3, 0.3], 8), gem([0, 1.34, 0.71], [0.13, 0.26, 0.12])],
        [LAMP, limb([0, 1.32, 0.58], [0, 1.32, 0.74], [0.23, 0.17, 0], 8)],
      ],
    },
    armL,
    armR: opposite(armL),
    ...legs(INK, BRASS, 0.18, 0.85),
  },
  clips: {
    ...walkerClips({ swing: [20, 20], flourish: () => ({}) }),
    attack: once(
      1,
      [0.12, sighting(0.14, 0.08)],
      [0.48, sighting(0.1, 0.28)],
      [0.55, layered(sighting(0.04, -0.14), { turn: { body: [-22, 0, 0], head: [-12, 0, 0] } })],
      [0.78, layered(sighting(0.06, 0), { turn: { body: [6, 0, 0] } })],
    ),
  },
};
