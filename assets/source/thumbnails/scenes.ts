import type { BUILT_IN } from '../../../src/play/built-in-levels.ts';

/** A moment of auto-fight's play. A seed always gives the same run, so the same picture can be taken again. */
export interface Scene {
  level: string;
  tick: number;
  /** The id of the actor in the middle, if not the player. */
  follow?: string;
  zoom: number;
  /** Steps of the camera, clockwise. */
  turn: number;
}

export const SEED = 1;

export const THUMBNAILS: Record<(typeof BUILT_IN)[number], Omit<Scene, 'level'>> = {
  'nine-courts': { tick: 200, zoom: 0.9, turn: 1 },
  'sentry-maze': { tick: 420, zoom: 0.9, turn: 1 },
  pasture: { tick: 60, zoom: 0.9, turn: 1 },
  'brute-keep': { tick: 330, zoom: 0.8, turn: 1 },
  'evokers-hall': { tick: 420, zoom: 0.9, turn: 1 },
  arena: { tick: 900, zoom: 1.1, turn: 1 },
  horde: { tick: 240, zoom: 0.6, turn: 1 },
};

export const PREVIEW: Scene = { level: 'nine-courts', tick: 200, zoom: 1.1, turn: 1 };
