import { TICK } from '../../sim/index.ts';

/** A frame longer than this is cut short: the game slows down rather than race to catch up. */
const MAX_FRAME_SECONDS = 12 * TICK;

export interface FrameTime {
  /** How many ticks to run for this frame. */
  ticks: number;
  /** How far the picture then is between the last two ticks, from 0 to 1. */
  blend: number;
  /** The seconds of game time that the frame covers. */
  elapsed: number;
}

/** A fixed timestep: turns frames of any length into whole ticks, and carries the rest over. `speed` is 0 while paused. */
export function createClock(): (frameSeconds: number, speed: number) => FrameTime {
  let accumulator = 0;
  return (frameSeconds, speed) => {
    const elapsed = Math.min(Math.max(0, frameSeconds), MAX_FRAME_SECONDS) * speed;
    accumulator += elapsed / TICK;
    const ticks = Math.floor(accumulator);
    accumulator -= ticks;
    return { ticks, blend: accumulator, elapsed };
  };
}
