import type { Color, Object3D, PerspectiveCamera } from 'three';
import type { Vec3 } from '../ai/index.ts';
import type { World } from '../sim/index.ts';

/** What every part of the picture needs to draw one frame. The world is only ever read. */
export interface Frame {
  world: World;
  /** How far this frame lies between the tick before (`actor.previous`) and the latest (`actor.at`), from 0 to 1. */
  blend: number;
  /** Seconds of game time since the last frame: 0 while paused, and still running after the game is over. */
  elapsed: number;
  /** The sum of every `elapsed` so far, for idle motion. */
  clock: number;
  camera: PerspectiveCamera;
  /** Writes the baked light at a point into `out`, so that what moves is lit like the ground it stands on. */
  lightAt: (point: Vec3, out: Color) => Color;
  /** Whether a point lies in a storey that is cut away to show the player. */
  isCutAway: (point: Vec3) => boolean;
}

/** An extra part of the picture. Whoever adds it disposes of its GPU objects. */
export interface Layer {
  readonly object: Object3D;
  update(frame: Frame): void;
}
