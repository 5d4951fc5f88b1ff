export { LONG_AGO, seconds, TICK, ticks, TICKS_PER_SECOND } from '../../ai/low-level.ts';
