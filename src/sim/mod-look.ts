/** How a mod's kind looks. These are only types: view/entities/mod-appearance.ts does the drawing. */
import type { Vec2, Vec3 } from '../ai/index.ts';
import type { Actor } from './world/state.ts';
import type { KindLook, World } from './world/world.ts';

/** The functions are the ones that built-in looks have. They run on every frame, and must not change the world. */
export interface ModLook<A extends Actor = Actor> extends KindLook {
  /** Replaces the look's `tint` and `scale` for this frame. */
  style?(actor: A, context: LookContext): Pick<KindLook, 'tint' | 'scale'> | undefined;
  /** The clip to play, if it is doing something other than standing, walking or running. */
  animate?(actor: A, context: LookContext): ClipRequest | undefined;
  /** If given, its sensors are drawn on the floor, coloured by this mood. */
  sensorMood?(actor: A): 'calm' | 'alert' | 'furious';
  /** Draws its attack warnings. `drawn.at` is where its feet are drawn, between two ticks. */
  drawEffects?(actor: A, context: LookContext, drawn: { at: Vec3 }): void;
}

/** One frame, and the functions to draw it with. Every colour is a CSS colour, such as `tomato` or `#f64`. */
export interface LookContext {
  readonly world: World;
  /** Seconds since a tick, negative for one that is yet to come. */
  readonly since: (tick: number) => number;
  /** True for just one frame. */
  readonly hasJustPassed: (tick: number) => boolean;
  /** An attack hits halfway through its clip. Each half is stretched to the wind-up and the recovery, in seconds. */
  readonly attackClip: (clip: string, age: number, windUp: number, recovery: number) => ClipRequest | undefined;
  /** Draws a shape flat on the floor. */
  readonly decal: (decal: {
    shape: 'shadow' | 'ring' | 'dial' | 'bite' | 'teeth' | 'triangle' | 'petals' | 'arc' | 'lane';
    at: Vec3;
    /** Half its width, in metres. */
    radius: number;
    /** Half its length along `facing`, if that differs. */
    reach?: number;
    facing?: Vec2;
    colour: string;
    opacity?: number;
    /** How near the attack is, from 0 to 1. */
    progress?: number;
  }) => void;
  /** Draws a shape that faces the camera. With `to`, it is a line. */
  readonly billboard: (billboard: {
    shape: 'glow' | 'spark' | 'beam' | 'trail' | 'dots' | 'alert' | 'question';
    at: Vec3;
    to?: Vec3;
    /** Half its height in metres, or half a line's thickness. */
    size: number;
    colour: string;
    opacity?: number;
  }) => void;
  /** Throws out particles. Call it on one frame only: see `hasJustPassed`. */
  readonly burst: (burst: 'sparks' | 'glitter' | 'debris' | 'dust' | 'flash', at: Vec3, colour: string) => void;
  /** Lights the terrain for this frame, if the quality allows. */
  readonly light: (light: { at: Vec3; colour: string; reach: number; strength: number }) => void;
}

export interface ClipRequest {
  clip: string;
  /** From 0 to 1. If left out, the clip loops at its own speed. */
  phase?: number;
  /** If not set, the legs of a moving actor keep walking or running. */
  wholeBody?: boolean;
  /** Where the upper body turns to. */
  aimAt?: Vec3;
}
