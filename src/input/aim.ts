/** Aiming a pebble. While Throw is held, the movement keys or the stick move the place where it will land. */
import { THROW_RANGE, TICK, ticks } from '../sim/index.ts';
import type { Vec2 } from '../ai/index.ts';
import { length, scaled } from '../ai/low-level.ts';

export interface Aim {
  /** In metres from the hero. */
  offset: Vec2;
  /** For how many ticks Throw has been held, and for how many the aim has been moving. */
  heldFor: number;
  movedFor: number;
}

/** A little more than a pebble's noise carries, so a guard who hears a quick throw looks away from the hero. */
const FIRST_DISTANCE = 7;

/** A shorter press is a tap: it throws straight ahead, and the hero doesn't stop for it. */
const TAP = ticks(0.2);

/** In metres a second. It starts slowly, so that a short press makes a small correction. */
const SPEED = { first: 4, top: 16, reachedAfter: ticks(0.4) };

export const startAim = (facing: Vec2): Aim => ({ offset: scaled(facing, FIRST_DISTANCE), heldFor: 0, movedFor: 0 });

export const isTap = ({ heldFor }: Aim): boolean => heldFor <= TAP;

/** One tick. `push` is the way to move it, with a length of at most 1. */
export function steerAim({ offset, heldFor, movedFor }: Aim, push: Vec2): Aim {
  const speed = SPEED.first + (SPEED.top - SPEED.first) * Math.min(1, movedFor / SPEED.reachedAfter);
  const moved = { x: offset.x + push.x * speed * TICK, z: offset.z + push.z * speed * TICK };
  return {
    offset: scaled(moved, Math.min(1, THROW_RANGE / length(moved))),
    heldFor: heldFor + 1,
    movedFor: length(push) > 0 ? movedFor + 1 : 0,
  };
}

/**
 * In pixels from where a thumb came down on Throw. Within `starts` it has only rolled, and the stick's aim stands. Once
 * it has dragged, it calls the throw off by coming back within `cancels`.
 */
const DRAG = { starts: 28, cancels: 18, longestThrow: 70 };

/** Where a drag aims, as a share of the longest throw each way. */
export type Drag = [aside: number, ahead: number] | 'cancel' | undefined;

export function dragTo(across: number, down: number, before: Drag): Drag {
  const pixels = Math.hypot(across, down);
  if (!before && pixels < DRAG.starts) return undefined;
  return pixels < DRAG.cancels ? 'cancel' : [across / DRAG.longestThrow, -down / DRAG.longestThrow];
}
