export { MAX_SEED, pick, rollBetween, rollWhole, scramble, seedRandom, type Random } from '../../ai/low-level.ts';
