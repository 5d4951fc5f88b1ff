/** Animates an actor's model: interpolation between ticks, smooth steps and turns, and the choice of clip. */
import { MathUtils } from 'three';
import { scramble, STEP, TICKS_PER_SECOND, type Actor } from '../../sim/index.ts';
import { clamp, copy, flatDistance, lerp, toward } from '../../ai/low-level.ts';
import type { DrawContext } from './draw-context.ts';
import { play } from './models/model.ts';
import { createInstance, yawOf, type ModelBatch } from './models/model-batch.ts';
import { toppledAt } from './victory.ts';
import { timedClip, type ClipRequest, type AnimationState } from './appearance.ts';

/** In m/s. */
const WALKS_FROM = 0.3;
const RUNS_FROM = 2.8;
/** Damping rates, per second. */
const RATES = { turn: 16, step: 18, speed: 25, drop: 7 };

export function createAnimationState(actor: Actor): AnimationState {
  const { at, facing, grounded } = actor;
  // Start each actor at a different phase, so that a row of soldiers doesn't move in step.
  const strides = scramble(at.x * 97 + at.z * 8191) / 2 ** 32;
  const motion = { lag: 0, lastY: at.y, wasGrounded: grounded, speed: speedOf(actor), strides, lastCount: undefined };
  // Object spread would give each state its own hidden class in V8, which makes a crowd far slower to draw.
  return Object.assign(createInstance(copy(at), facing), motion);
}

const speedOf = ({ previous, at }: Actor): number => flatDistance(previous, at) * TICKS_PER_SECOND;

export function updatePosition(
  animation: AnimationState,
  actor: Actor,
  { blend, elapsed, floorUnder }: DrawContext,
): void {
  const { previous, at, grounded } = actor;
  const isDead = actor.diedAt !== null;
  const feet = lerp(previous, at, isDead ? 1 : blend);
  if (isDead) {
    // The simulation leaves the dead where they were hit, which may be in the air.
    animation.lag = MathUtils.damp(animation.lag, (floorUnder(at)?.y ?? at.y) - at.y, RATES.drop, elapsed);
  } else {
    // A step is taken in a single tick, which would look like a glitch.
    const isStepping = grounded && animation.wasGrounded;
    if (isStepping) feet.y = at.y;
    const lag = isStepping ? clamp(animation.lag + animation.lastY - feet.y, -STEP, STEP) : animation.lag;
    animation.lag = MathUtils.damp(lag, 0, RATES.step, elapsed);
  }
  animation.lastY = feet.y;
  animation.wasGrounded = grounded;
  feet.y += animation.lag;
  animation.at = feet;
}

function turned(from: number, to: number, elapsed: number): number {
  const shortest = MathUtils.euclideanModulo(to - from + Math.PI, 2 * Math.PI) - Math.PI;
  return from + MathUtils.damp(0, shortest, RATES.turn, elapsed);
}

/** Priority: falling down, struggling in a pin, the clip that its kind asks for, then flinching. */
function chooseClip(
  actor: Actor,
  asked: ClipRequest | undefined,
  batch: ModelBatch,
  context: DrawContext,
): ClipRequest | undefined {
  const { since } = context;
  const fellAt = actor.diedAt ?? toppledAt(actor, context) ?? Infinity;
  if (actor.diedAt !== null || since(fellAt) > 0)
    return { clip: 'fall', phase: since(fellAt) / batch.clip('fall').seconds };
  if (actor.pin) return { clip: 'hurt', phase: (since(actor.pin.since) * 1.6) % 1, wholeBody: true };
  return asked ?? timedClip('hurt', since(actor.hurtAt), batch.clip('hurt').seconds);
}

export function updateAnimation(
  animation: AnimationState,
  actor: Actor,
  asked: ClipRequest | undefined,
  batch: ModelBatch,
  context: DrawContext,
): void {
  const { elapsed, clock, world } = context;
  const isFrozen = actor.diedAt !== null || world.state.ending !== null;
  const speed = isFrozen ? 0 : speedOf(actor);
  animation.speed = MathUtils.damp(animation.speed, speed, RATES.speed, elapsed);
  const isMoving = !isFrozen && animation.speed >= WALKS_FROM;

  // Walk and run cycles advance by distance, not time, so that feet don't slide.
  const gait = batch.clip(
    actor.crouching
      ? isMoving
        ? 'sneak'
        : 'crouch'
      : !isMoving
        ? 'idle'
        : animation.speed < RUNS_FROM
          ? 'walk'
          : 'run',
  );
  animation.strides += gait.stride ? (speed * elapsed) / (gait.stride * animation.size) : elapsed / gait.seconds;

  const request = chooseClip(actor, asked, batch, context);
  const clip = request ? batch.clip(request.clip) : gait;
  const phase = request ? (request.phase ?? clock / clip.seconds) : animation.strides;
  const legsJoinIn = request?.wholeBody === true || !isMoving;
  play(animation.body, clip, phase, elapsed);
  play(animation.legs, legsJoinIn ? clip : gait, legsJoinIn ? phase : animation.strides, elapsed);

  const aim = request?.aimAt ? toward(actor.at, request.aimAt, actor.facing) : actor.facing;
  animation.yaw = turned(animation.yaw, yawOf(aim), elapsed);
  animation.legsYaw = turned(animation.legsYaw, yawOf(legsJoinIn ? aim : actor.facing), elapsed);
}
