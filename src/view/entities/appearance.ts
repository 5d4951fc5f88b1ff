/** How one kind of actor looks. Walking, turning, flinching, falling and health bars are built in. */
import type { Color } from 'three';
import type { Actor, ClipRequest } from '../../sim/index.ts';
import type { Vec2, Vec3 } from '../../ai/index.ts';
import type { DrawContext } from './draw-context.ts';
import type { ModelUse } from './models/batch-set.ts';
import type { Mood } from '../senses/sight.ts';
import { createInstance, type Instance } from './models/model-batch.ts';
import { play } from './models/model.ts';
import { COLOURS, toTint, type Rgb } from './colours.ts';

/** A built-in kind's appearance is exported under the kind's name, by any file in `kinds`. */
export interface Appearance<A extends Actor = Actor> {
  /** The file in assets/models. Unless given, it is named after the kind. */
  readonly model?: string;
  /** The colour of its shots, of the sparks when it is hit, and of the arrows from monsters that target it. */
  readonly colour: Rgb;
  /** In metres. `height` includes any hat. */
  readonly shadowRadius: number;
  readonly height: number;
  /** If given, it shows through walls in this colour when it is near the player or after them. */
  readonly silhouette?: Color;
  /** Models that `drawEffects` or its attacks need. Those of its loot and of the kinds that it summons are known. */
  readonly extraModels?: readonly ModelUse[];
  style?(actor: A, context: DrawContext): Partial<Style>;
  /** The clip to play, if it is doing something other than standing, walking or running. */
  animate?(actor: A, context: DrawContext): ClipRequest | undefined;
  /** If given, its kind's sensors are drawn on the floor, coloured by this mood. */
  sensorMood?(actor: A): Mood;
  /** Draws its attack warnings and symbols while it lives. Called even when it is off screen, as they may not be. */
  drawEffects?(actor: A, context: DrawContext, animation: AnimationState): void;
}

export type Style = Pick<Instance, 'tint' | 'tintsAll' | 'badge' | 'size'>;

export type { ClipRequest };

/** What the picture remembers of one actor from frame to frame. */
export interface AnimationState extends Instance {
  /** Height of the drawn feet above the real ones, while a step is smoothed or a dead body drops. */
  lag: number;
  /** Its true height at the last frame, and whether it stood on something. */
  lastY: number;
  wasGrounded: boolean;
  speed: number;
  /** Loops of its gait so far. */
  strides: number;
  /** For `hasRisen`. */
  lastCount: number | undefined;
}

/** Whether a count has risen since the last frame, for changes that have no tick in the state. One count per actor. */
export function hasRisen(animation: AnimationState, count: number): boolean {
  const before = animation.lastCount ?? count;
  animation.lastCount = count;
  return count > before;
}

/** A clip that is `age` seconds into its `length`, or nothing once it is over. */
export const timedClip = (clip: string, age: number, length: number): ClipRequest | undefined =>
  age < length ? { clip, phase: age / length } : undefined;

/** An attack hits halfway through its clip. Each half is stretched to the tuned wind-up and recovery, in seconds. */
export function attackClip(clip: string, age: number, windUp: number, recovery: number): ClipRequest | undefined {
  if (age < windUp) return { clip, phase: age / windUp / 2 };
  return age < windUp + recovery ? { clip, phase: 0.5 + (age - windUp) / recovery / 2 } : undefined;
}

/** Draws a `!` that pops up over a head. `age` is the seconds since its cause. */
export function showAlert({ billboard }: DrawContext, head: Vec3, age: number, colour: Rgb): void {
  const size = 0.52 + 0.3 * Math.sin(Math.min(1, age / 0.3) * Math.PI);
  billboard({ shape: 'alert', at: head, lift: size + 0.1, size, colour });
}

const GHOST = toTint(COLOURS.player);

/** Draws a ghost of the player where they were last seen. */
export function showGhost(at: Vec3, facing: Vec2, { models, decal, isCutAway }: DrawContext): void {
  if (isCutAway(at)) return;
  const ghosts = models.get('player', 'ghost');
  const ghost = createInstance(at, facing);
  play(ghost.body, ghosts.clip('run'), 0, 0);
  ghosts.add({ ...ghost, legs: ghost.body, tint: GHOST });
  decal({ shape: 'ring', at, radius: 0.55, colour: COLOURS.white, opacity: 0.5 });
}
