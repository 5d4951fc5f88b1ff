/** The bones and clips that two-legged models share. */
import { MathUtils } from 'three';
import { layered, loop, once, opposite } from './model.ts';
import type { Bone, Clip, Part, Pose, Wave } from './model.ts';
import { limb, lump } from './shapes.ts';

const HIP_HEIGHT = 0.5;

/** Legs hang from the root, not the body, so that the game can run them under any other clip. */
export function legs(hose: string, boot: string, apart = 0.15, girth = 1): { legL: Bone; legR: Bone } {
  const parts: Part[] = [
    [hose, limb([apart, 0.1, 0], [apart, HIP_HEIGHT + 0.05, 0], [0.09 * girth, 0.12 * girth])],
    [boot, lump([apart, 0.09, 0.06], [0.23 * girth, 0.22, 0.38 * girth])],
  ];
  const legL: Bone = { pivot: [apart, HIP_HEIGHT, 0], parts };
  return { legL, legR: opposite(legL) };
}

export interface Gait {
  /** Metres covered by one loop, which is two steps. */
  stride: number;
  /** The share of the loop that each foot spends on the ground. */
  planted: number;
  /** How high a foot is lifted, in metres. */
  lift: number;
}

const WALK: Gait = { stride: 1.2, planted: 0.5, lift: 0.12 };
const RUN: Gait = { stride: 2.4, planted: 0.25, lift: 0.26 };

/** One leg's pose. While planted, its foot moves back exactly as fast as the body moves on. */
export function step(leg: string, phase: number, { stride, planted, lift }: Gait, length = HIP_HEIGHT): Pose {
  const reach = (stride * planted) / 2;
  const through = phase % 1;
  const swing = Math.max(0, (through - planted) / (1 - planted));
  const kick = Math.sin(swing * 2 * Math.PI) * (0.5 - planted);
  const ahead = swing > 0 ? -reach * Math.cos(swing * Math.PI) - kick : reach - through * stride;
  const angle = Math.asin(MathUtils.clamp(ahead / length, -0.95, 0.95));
  const rise = Math.sin(swing * Math.PI) * lift - length * (1 - Math.cos(angle));
  return { turn: { [leg]: [-MathUtils.radToDeg(angle), 0, 0] }, move: { [leg]: [0, rise, 0] } };
}

export interface Bearing {
  /** How far each arm swings in a run, in degrees. An arm that carries something swings less. */
  swing: [left: number, right: number];
  /** What is its own in every gait. `effort` is 0 standing, 0.4 walking and 1 running. */
  flourish: (wave: Wave, effort: number) => Pose;
}

function travel(gait: Gait, seconds: number, effort: number, { swing, flourish }: Bearing): Clip {
  const clip = loop(seconds, (wave, phase) =>
    layered(
      step('legL', phase, gait),
      step('legR', phase + 0.5, gait),
      {
        turn: {
          body: [16 * effort, -10 * wave(-0.25), 4 * wave()],
          head: [-14 * effort, 8 * wave(-0.25), 0],
          armL: [swing[0] * (0.3 + 0.7 * effort) * wave(-0.25), 0, 14 * effort],
          armR: [-swing[1] * (0.3 + 0.7 * effort) * wave(-0.25), 0, -14 * effort],
        },
        // A walker is highest over the planted foot; a runner, between steps.
        move: { body: [0, (0.02 + 0.05 * effort) * wave(effort < 1 ? 0.125 : 0.25, 2), 0] },
      },
      flourish(wave, effort),
    ),
  );
  return { ...clip, stride: gait.stride };
}

const RECOIL: Pose = { turn: { body: [-24, 0, 6], head: [-18, 0, 0], armL: [-30, 0, 45], armR: [-30, 0, -45] } };
const sprawled = (tilt: number, height: number): Pose => ({
  turn: { root: [tilt, 0, 0], head: [10, 30, 0], armL: [0, 0, 75], armR: [0, 0, -65], legL: [-25, 0, 15] },
  move: { root: [0, height, 0.1] },
});

/** Idle, walk, run, hurt and fall, for bones named body, head, armL, armR, legL and legR. */
export const walkerClips = (bearing: Bearing): Record<string, Clip> => ({
  idle: loop(2.4, (wave) =>
    layered(
      {
        turn: { head: [0, 14 * wave(), 0], armL: [0, 0, 4 * wave(0.1, 2)], armR: [0, 0, -4 * wave(0.1, 2)] },
        move: { body: [0, 0.02 * wave(0, 2), 0] },
      },
      bearing.flourish(wave, 0),
    ),
  ),
  walk: travel(WALK, 0.75, 0.4, bearing),
  run: travel(RUN, 0.5, 1, bearing),
  hurt: once(0.35, [0.2, RECOIL], [0.65, { turn: { body: [8, 0, 0], head: [10, 0, 0] } }]),
  fall: once(
    0.9,
    [0.15, RECOIL],
    [0.38, sprawled(-45, 0.45)],
    [0.58, sprawled(-92, 0.22)],
    [0.74, sprawled(-80, 0.34)],
    [1, sprawled(-88, 0.24)],
  ),
});
