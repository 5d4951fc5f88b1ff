/** Chooses which cues are played, how loud and on which side. The number of voices is limited. */
import type { Vec2, Vec3 } from '../ai/index.ts';
import { clamp, cross, distance, offset } from '../ai/low-level.ts';
import { EFFECTS, type Effect } from './effects.ts';
import type { Mixer } from './mixer.ts';
import type { Cue } from './cues.ts';
import { lengthOf } from './synth.ts';

export interface Listener {
  at: Vec3;
  /** The way that is up in the picture. */
  forward: Vec2;
}

/** Sounds from other actors may use all but a few of the voices. */
export const MAX_VOICES = 16;
const RESERVED_FOR_PLAYER = 4;

/** In metres: at full strength up to the first, and silent past the second, a little beyond the picture's edge. */
const [NEAR, FAR] = [3, 24];

/** The same effect may start again once this share of it has played. */
const OVERLAP = 0.25;

/** These come so often that each is played a little higher or lower. */
const VARIED: readonly Effect[] = ['step', 'splash', 'pebble', 'march', 'land', 'bolt', 'hit', 'rise', 'bite', 'shot'];

/** Returns a function that plays a frame's cues, at `now` on the mixer's clock. */
export function createVoices(mixer: Pick<Mixer, 'play'>): (cues: Cue[], listener: Listener, now: number) => void {
  let playing: { effect: Effect; freeAt: number; endsAt: number }[] = [];

  return (cues, listener, now) => {
    playing = playing.filter(({ endsAt }) => endsAt > now);
    const placed = cues.map((cue) => ({ ...cue, ...place(cue.at, listener) }));
    const audible = placed.filter(({ gain }) => gain > 0);
    audible.sort((a, b) => b.gain * EFFECTS[b.effect].peak - a.gain * EFFECTS[a.effect].peak);

    for (const { effect, at, gain, pan } of audible) {
      if (playing.length >= MAX_VOICES - (at ? RESERVED_FOR_PLAYER : 0)) continue;
      if (playing.some((voice) => voice.effect === effect && voice.freeAt > now)) continue;
      const rate = VARIED.includes(effect) ? 0.92 + 0.16 * Math.random() : 1;
      const duration = lengthOf(EFFECTS[effect]) / rate;
      playing.push({ effect, freeAt: now + OVERLAP * duration, endsAt: now + duration });
      mixer.play('effects', EFFECTS[effect], { when: now, gain, pan, rate });
    }
  };
}

function place(source: Vec3 | undefined, { at, forward }: Listener): { gain: number; pan: number } {
  if (!source) return { gain: 1, pan: 0 };
  const nearness = clamp((FAR - distance(at, source)) / (FAR - NEAR), 0, 1);
  // Never pan fully, so that someone who hears with one ear misses nothing.
  return { gain: nearness ** 1.5, pan: clamp(cross(forward, offset(at, source)) / 10, -0.75, 0.75) };
}
