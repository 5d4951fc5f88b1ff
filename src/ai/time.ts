/** Guards always think at this rate, whatever the frame rate. */
export const TICKS_PER_SECOND = 60;

/** The length of one tick in seconds. */
export const TICK = 1 / TICKS_PER_SECOND;

/** A tick before any timer can reach back to. Finite, so that state survives JSON. */
export const LONG_AGO = -1_000_000_000;

/** Seconds as a whole number of ticks. */
export const ticks = (duration: number): number => Math.round(duration * TICKS_PER_SECOND);
/** Ticks as seconds. */
export const seconds = (tickCount: number): number => tickCount / TICKS_PER_SECOND;
