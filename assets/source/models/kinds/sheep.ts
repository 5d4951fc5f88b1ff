/** A cloud on four pegs. Its wool takes any dye, and a red one grows horns. */
import { INK, IVORY, layered, loop, once } from '../model.ts';
import type { Bone, Clip, Model, Paint, Pose } from '../model.ts';
import { ball, gem, limb, lump, pair } from '../shapes.ts';
import { step, type Gait } from '../walker.ts';

const WOOL: Paint = { colour: '#ffffff', dyed: true };
const SHADED_WOOL: Paint = { colour: '#e6e6ee', dyed: true };
const FACE = '#4a3f55';
const LEG_LENGTH = 0.4;

const leg = (x: number, z: number): Bone => ({
  pivot: [x, LEG_LENGTH, z],
  parts: [[FACE, limb([x, 0, z], [x, LEG_LENGTH + 0.05, z], [0.07, 0.1])]],
});

function trot(seconds: number, gait: Gait): Clip {
  const clip = loop(seconds, (wave, phase) =>
    layered(
      ...['legFL', 'legBR'].map((name) => step(name, phase, gait, LEG_LENGTH)),
      ...['legFR', 'legBL'].map((name) => step(name, phase + 0.5, gait, LEG_LENGTH)),
      {
        turn: { body: [0, 0, 5 * wave()], head: [7 * wave(0.2, 2), 0, 0] },
        move: { body: [0, (gait.lift / 4) * wave(0.125, 2), 0] },
      },
    ),
  );
  return { ...clip, stride: gait.stride };
}

const toppled = (roll: number, height: number): Pose => ({
  turn: { root: [0, 0, roll] },
  move: { root: [roll / 150, height, 0] },
});

export const sheep: Model = {
  bones: {
    body: {
      pivot: [0, 0.6, 0],
      parts: [
        [SHADED_WOOL, ball([0, 0.66, -0.04], [0.78, 0.66, 1])],
        [
          WOOL,
          pair(lump([0.24, 0.8, 0.18], [0.46, 0.46, 0.46], [20, 0, -30])),
          pair(lump([0.24, 0.78, -0.28], [0.48, 0.48, 0.48], [-20, 30, -30])),
          lump([0, 0.96, -0.06], [0.48, 0.36, 0.52]),
          lump([0, 0.8, -0.6], [0.22, 0.22, 0.26]),
        ],
      ],
    },
    head: {
      parent: 'body',
      pivot: [0, 0.74, 0.32],
      parts: [
        [FACE, lump([0, 0.88, 0.6], [0.4, 0.52, 0.4], [110, 0, 0])],
        [FACE, pair(gem([0.28, 0.94, 0.5], [0.1, 0.32, 0.14], [0, 0, 70]))],
        [WOOL, lump([0, 1.1, 0.48], [0.36, 0.24, 0.32])],
        [IVORY, pair(gem([0.12, 1, 0.7], [0.12, 0.14, 0.12]))],
        [INK, pair(gem([0.125, 1.01, 0.745], [0.06, 0.09, 0.06]))],
        [{ colour: IVORY, badge: true }, pair(limb([0.12, 1.04, 0.5], [0.46, 1.5, 0.6], [0.09, 0.11, 0]))],
      ],
    },
    legFL: leg(0.2, 0.24),
    legFR: leg(-0.2, 0.24),
    legBL: leg(0.2, -0.3),
    legBR: leg(-0.2, -0.3),
  },
  clips: {
    idle: loop(3, (wave) => ({ turn: { head: [0, 22 * wave(), 8 * wave(0.2)] } })),
    graze: loop(1.4, (wave) => ({ turn: { body: [12, 0, 0], head: [56 + 7 * wave(0, 2), 10 * wave(), 0] } })),
    walk: trot(0.7, { stride: 0.8, planted: 0.5, lift: 0.08 }),
    run: trot(0.45, { stride: 1.8, planted: 0.25, lift: 0.18 }),
    hurt: once(
      0.45,
      [0.15, { size: { root: [1.2, 0.75, 1.1] } }],
      [0.5, { turn: { head: [-35, 0, 0] }, move: { root: [0, 0.4, 0] }, size: { body: [1.2, 1.2, 1.1] } }],
      [0.85, { size: { root: [1.1, 0.88, 1.05] } }],
    ),
    fall: once(0.8, [0.3, toppled(40, 0.5)], [0.6, toppled(105, 0.45)], [0.8, toppled(82, 0.4)], [1, toppled(92, 0.4)]),
  },
};
