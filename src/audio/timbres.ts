/** The few voices that every tune and chime is played in. */
import { hertzOf, type Tone } from './synth.ts';

// prettier-ignore
export const PARTIALS = {
  harp: [[1, 1], [2, 0.4], [3, 0.16], [4, 0.07]],
  bell: [[1, 1], [2, 0.3], [2.76, 0.2], [5.4, 0.06]],
  flute: [[1, 1], [2, 0.18], [3, 0.08]],
  horn: [[1, 1], [2, 0.7], [3, 0.5], [4, 0.3], [5, 0.18], [6, 0.08]],
  /** Odd partials alone, which sound hollow. */
  reed: [[1, 1], [3, 0.35], [5, 0.15], [7, 0.06]],
} as const satisfies Record<string, Tone['partials']>;

/** MIDI notes, `gap` seconds apart. */
export const notes = (tune: readonly number[], gap: number, each: Omit<Tone, 'pitch'>): Tone[] =>
  tune.map((note, index) => ({ ...each, pitch: hertzOf(note), at: (each.at ?? 0) + index * gap }));
