/** A one-eyed imp on bat wings, with a sting. It hovers at chest height above its position. */
import { INK, IVORY, glowing, layered, loop, once, opposite } from '../model.ts';
import type { Bone, Clip, Model, Paint, Pose } from '../model.ts';
import { ball, gem, limb, lump, pair, placed, plate } from '../shapes.ts';

const HIDE: Paint = { colour: '#ffffff', glow: true, dyed: true };

const wing = plate(0.04, [0, 0.08], [0, -0.12], [0.2, -0.04], [0.32, -0.2], [0.42, -0.02], [0.64, -0.08], [0.36, 0.3]);
const wingL: Bone = {
  parent: 'body',
  pivot: [0.18, 1.3, -0.05],
  parts: [[{ colour: '#77779c', dyed: true }, placed(wing, [0.18, 1.3, -0.05], [-35, 0, 0])]],
};

const wings = (raise: number, sweep: number): Pose => ({
  turn: { wingL: [0, sweep, raise], wingR: [0, -sweep, -raise] },
});
const pitched = (degrees: number, ahead: number, up: number): Pose => ({
  turn: { body: [degrees, 0, 0], tail: [degrees / 2, 0, 0] },
  move: { body: [0, up, ahead] },
});

const flying = (seconds: number, lean: number): Clip =>
  loop(seconds, (wave) => layered(wings(10 + 40 * wave(), lean / 2), pitched(lean, 0, 0.05 * wave(0.4))));

export const vex: Model = {
  bones: {
    body: {
      pivot: [0, 1.25, 0],
      parts: [
        [HIDE, ball([0, 1.27, 0], [0.5, 0.48, 0.48])],
        [glowing('#fffbe0'), lump([0, 1.34, 0.19], [0.32, 0.18, 0.3], [65, 0, 0])],
        [INK, gem([0, 1.38, 0.27], [0.08, 0.24, 0.08], [-25, 0, 0])],
        [IVORY, pair(limb([0.12, 1.44, 0], [0.24, 1.72, 0.04], [0.07, 0], 3))],
      ],
    },
    tail: {
      parent: 'body',
      pivot: [0, 1.12, -0.05],
      parts: [
        [HIDE, limb([0, 1.15, -0.04], [0, 0.9, -0.26], [0.13, 0.03])],
        [IVORY, gem([0, 0.86, -0.3], [0.16, 0.26, 0.08], [42, 0, 0])],
      ],
    },
    wingL,
    wingR: opposite(wingL),
  },
  clips: {
    idle: flying(0.5, -8),
    walk: flying(0.4, 8),
    run: flying(0.28, 24),
    // It rears back for the wind-up, then folds its wings and holds the dive for as long as the charge lasts.
    attack: once(
      1.2,
      [0.15, layered(wings(65, -10), pitched(-25, -0.15, 0.15))],
      [0.28, layered(wings(20, -20), pitched(-32, -0.25, 0.25))],
      [0.45, layered(wings(75, -10), pitched(-42, -0.38, 0.32), { size: { body: [1.25, 1.25, 1.1] } })],
      [0.54, layered(wings(10, 65), pitched(35, 0.1, -0.1), { size: { body: [0.9, 0.9, 1.35] } })],
      [1, layered(wings(10, 60), pitched(30, 0, -0.1))],
    ),
    hurt: once(0.3, [0.25, layered(wings(70, -30), pitched(-45, -0.2, 0.1))]),
    fall: once(
      0.7,
      [0.2, layered(wings(70, 0), pitched(-30, 0, 0.15))],
      [0.7, layered(wings(60, 0), pitched(-110, 0, -1.05))],
      [0.85, layered(wings(10, 0), pitched(-80, 0, -0.9))],
      [1, layered(wings(0, 0), pitched(-90, 0, -1.02))],
    ),
  },
};
