import type { BUILT_IN } from '../../../src/app/levels/built-in-levels.ts';

/** A moment of auto-fight's play, named by what is happening, so that it survives a change to the rules. */
export interface Scene {
  level: string;
  /** The first time, from tick `from` on, that somebody has been at `goal` for `after` ticks. */
  from: number;
  goal: string;
  after: number;
  zoom: number;
  /** Steps of the camera, clockwise. */
  turn: number;
  /** The hero first stands still for this many ticks, so that its pursuers are close. */
  waits?: number;
}

export const SEED = 1;

export const THUMBNAILS: Record<(typeof BUILT_IN)[number], Omit<Scene, 'level'>> = {
  'first-bite': { from: 0, goal: 'fangs', after: 105, zoom: 0.8, turn: 0 },
  'nine-courts': { from: 0, goal: 'chase', after: 40, zoom: 0.75, turn: 1 },
  'sentry-maze': { from: 600, goal: 'shoot', after: 24, zoom: 0.8, turn: 1 },
  pasture: { from: 0, goal: 'summon', after: 75, zoom: 0.85, turn: 1 },
  'brute-keep': { from: 1300, goal: 'strike', after: 28, zoom: 0.8, turn: 1 },
  'evokers-hall': { from: 0, goal: 'fangs', after: 95, zoom: 0.75, turn: 1 },
  arena: { from: 1300, goal: 'strike', after: 28, zoom: 0.85, turn: 1 },
  'hedge-garden': { from: 0, goal: 'sneak', after: 1200, zoom: 0.9, turn: 1 },
  bathhouse: { from: 0, goal: 'investigate', after: 100, zoom: 0.8, turn: 1 },
  'night-market': { from: 0, goal: 'sneak', after: 1000, zoom: 0.9, turn: 1 },
  'evokers-vault': { from: 0, goal: 'sneak', after: 60, zoom: 0.95, turn: 1 },
  tower: { from: 370, goal: 'charge', after: 6, zoom: 1.1, turn: 0 },
  horde: { from: 120, goal: 'patrol', after: 120, zoom: 0.7, turn: 1 },
  stampede: { from: 0, goal: 'chase', after: 730, zoom: 0.8, turn: 0, waits: 270 },
};

export const PREVIEW: Scene = { level: 'nine-courts', from: 0, goal: 'fangs', after: 100, zoom: 0.85, turn: 1 };
