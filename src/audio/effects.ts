/** Every sound effect. Those with a pitch are in D minor, like the music, so that they don't clash with it. */
import { notes, PARTIALS, type SoundSpec } from './synth.ts';

const { harp, bell, flute, horn, reed } = PARTIALS;

const sound = (peak: number, ...parts: SoundSpec['parts']): SoundSpec => ({ peak, parts });

export const EFFECTS = {
  step: sound(0.09, { pitch: [190, 110], duration: 0.07 }, { pitch: 900, q: 1, duration: 0.06, gain: 0.9 }),
  march: sound(
    0.13,
    { pitch: [140, 80], duration: 0.1 },
    { pitch: 600, q: 1, duration: 0.07 },
    { pitch: 1900, partials: bell, at: 0.02, duration: 0.08, gain: 0.1 },
  ),
  jump: sound(0.15, { pitch: [290, 590], partials: flute, attack: 0.01, duration: 0.18 }),
  land: sound(0.16, { pitch: [170, 70], duration: 0.13 }, { pitch: 600, q: 1, duration: 0.1 }),
  dash: sound(
    0.3,
    { pitch: [500, 2600], q: 2, attack: 0.05, duration: 0.36 },
    { pitch: [220, 440], duration: 0.2, gain: 0.2 },
  ),
  bolt: sound(
    0.17,
    { pitch: [1320, 440], partials: flute, duration: 0.22 },
    { pitch: [2400, 900], q: 4, duration: 0.14, gain: 0.4 },
  ),
  hit: sound(0.24, { pitch: [330, 130], partials: harp, duration: 0.14 }, { pitch: 1300, q: 1.5, duration: 0.07 }),
  hurt: sound(
    0.5,
    { pitch: [170, 55], partials: harp, duration: 0.32 },
    { pitch: [620, 300], partials: reed, duration: 0.26, gain: 0.45 },
    { pitch: 800, q: 1, duration: 0.12 },
  ),
  slain: sound(
    0.3,
    { pitch: [1500, 250], q: 1.5, attack: 0.02, duration: 0.5 },
    ...notes([69, 62, 57], 0.06, { partials: harp, duration: 0.3, gain: 0.4 }),
  ),
  smash: sound(0.28, { pitch: 1600, q: 1, duration: 0.14 }, { pitch: [700, 400], q: 3, at: 0.06, duration: 0.2 }),

  alert: sound(
    0.4,
    ...notes([69], 0, { partials: horn, attack: 0.01, duration: 0.16 }),
    ...notes([74, 62], 0, { partials: horn, at: 0.09, attack: 0.012, duration: 0.5, gain: 0.8 }),
  ),
  escape: sound(0.34, ...notes([69, 74, 77, 81], 0.065, { partials: harp, duration: 0.7 })),
  roar: sound(
    0.48,
    { pitch: [125, 75], partials: horn, vibrato: [29, 0.2], attack: 0.12, duration: 1.5 },
    { pitch: [750, 300], q: 2, attack: 0.15, duration: 1.3, gain: 1.5 },
  ),
  aim: sound(0.2, { pitch: [587, 1175], partials: flute, vibrato: [22, 0.03], attack: 0.36, duration: 0.55 }),
  shot: sound(0.28, { pitch: [700, 160], partials: reed, duration: 0.24 }, { pitch: 1500, q: 1.5, duration: 0.08 }),
  heave: sound(
    0.3,
    { pitch: [85, 140], partials: horn, vibrato: [24, 0.1], attack: 0.3, duration: 0.6 },
    { pitch: [900, 250], q: 2, at: 0.45, attack: 0.1, duration: 0.35, gain: 1.5 },
  ),
  shriek: sound(0.17, { pitch: [880, 1400], partials: flute, vibrato: [11, 0.05], attack: 0.4, duration: 0.8 }),

  notice: sound(0.26, { pitch: [440, 587], partials: reed, attack: 0.06, duration: 0.4 }),
  shout: sound(
    0.45,
    { pitch: [294, 196], partials: horn, vibrato: [31, 0.06], attack: 0.03, duration: 0.55 },
    { pitch: [1500, 800], q: 4, attack: 0.03, duration: 0.45, gain: 1.4 },
  ),
  puzzled: sound(
    0.16,
    { pitch: 147, partials: horn, attack: 0.04, duration: 0.25 },
    { pitch: [147, 196], partials: horn, at: 0.22, attack: 0.06, duration: 0.4 },
  ),
  grumble: sound(0.16, { pitch: [147, 98], partials: horn, vibrato: [18, 0.05], attack: 0.06, duration: 0.6 }),
  'lamp-lit': sound(
    0.2,
    { pitch: 3000, q: 3, duration: 0.07 },
    { pitch: [200, 700], q: 1, attack: 0.12, duration: 0.6 },
    ...notes([74], 0, { partials: flute, attack: 0.1, duration: 0.5, gain: 0.3 }),
  ),
  'lamp-out': sound(0.28, ...notes([93], 0, { partials: bell, duration: 0.2 }), {
    pitch: [2600, 500],
    q: 1,
    at: 0.03,
    duration: 0.55,
  }),
  crouch: sound(0.08, { pitch: [1100, 400], q: 1, attack: 0.04, duration: 0.22 }),
  throw: sound(0.14, { pitch: [700, 1900], q: 3, attack: 0.06, duration: 0.2 }),
  pebble: sound(
    0.32,
    ...[0, 0.13, 0.21].map((at) => ({ pitch: 1760, partials: bell, at, duration: 0.06, gain: 1 - 3 * at })),
  ),
  pocket: sound(0.12, ...notes([81, 77], 0.05, { partials: bell, duration: 0.07 })),
  splash: sound(0.2, { pitch: [700, 2000], q: 1.5, attack: 0.03, duration: 0.28 }),
  exit: sound(
    0.34,
    { pitch: [120, 300], q: 2, attack: 0.2, duration: 1 },
    ...notes([62, 69, 74], 0.18, { partials: flute, at: 0.4, attack: 0.04, duration: 1 }),
  ),

  summon: sound(
    0.36,
    ...notes([50, 57, 62, 68], 0.14, { partials: reed, vibrato: [5.5, 0.012], attack: 0.35, duration: 1.4 }),
  ),
  vexes: sound(0.26, ...notes([86, 80, 83], 0.07, { partials: bell, vibrato: [9, 0.015], duration: 0.7 }), {
    pitch: [600, 2200],
    q: 2,
    attack: 0.03,
    duration: 0.4,
  }),
  fangs: sound(
    0.4,
    { pitch: [73, 147], partials: horn, attack: 0.75, duration: 1.15 },
    { pitch: [104, 208], partials: horn, attack: 0.75, duration: 1.15, gain: 0.6 },
    { pitch: [250, 1300], q: 3, attack: 0.8, duration: 1.1, gain: 1.5 },
  ),
  rise: sound(
    0.17,
    { pitch: [250, 700], q: 1.5, attack: 0.02, duration: 0.2 },
    { pitch: [80, 130], duration: 0.16, gain: 0.6 },
  ),
  bite: sound(
    0.26,
    { pitch: 1900, q: 3, duration: 0.05 },
    { pitch: [520, 190], partials: reed, duration: 0.08, gain: 0.6 },
  ),
  cast: sound(
    0.42,
    { pitch: [147, 587], partials: reed, attack: 0.02, duration: 0.3, gain: 0.7 },
    { pitch: [400, 3000], q: 2, attack: 0.03, duration: 0.35 },
    { pitch: [150, 55], duration: 0.25, gain: 1.2 },
  ),
  pin: sound(
    0.42,
    { pitch: [392, 370], partials: bell, duration: 0.45 },
    { pitch: 2200, q: 2, duration: 0.06, gain: 1.2 },
    ...notes([86, 81, 77], 0.09, { partials: flute, vibrato: [14, 0.03], at: 0.12, duration: 0.25, gain: 0.35 }),
  ),
  freed: sound(
    0.3,
    { pitch: 1400, q: 1, duration: 0.1 },
    { pitch: [110, 196], partials: horn, attack: 0.05, duration: 0.4 },
  ),
  crack: sound(
    0.45,
    ...[0, 0.09, 0.24, 0.33, 0.45].map((at) => ({ pitch: 2600 - 2400 * at, q: 1.5, at, duration: 0.07, gain: 1 - at })),
    { pitch: [90, 170], q: 2, attack: 0.4, duration: 0.75, gain: 1.6 },
  ),
  'cave-in': sound(
    0.75,
    { pitch: [80, 28], partials: harp, duration: 2.2, gain: 1.4 },
    { pitch: [420, 60], q: 1, attack: 0.03, duration: 2.6, gain: 2.2 },
    ...[0.1, 0.3, 0.45, 0.7, 0.85, 1.1, 1.4].map((at) => ({
      pitch: 900 - 450 * at,
      q: 2.5,
      at,
      duration: 0.16,
      gain: 1.2 - at / 2,
    })),
  ),
  collapse: sound(
    0.6,
    { pitch: [110, 38], partials: harp, duration: 0.9, gain: 1.4 },
    { pitch: [520, 110], q: 1, attack: 0.01, duration: 1.4, gain: 2.2 },
    ...[0.14, 0.27, 0.36, 0.55, 0.7].map((at) => ({
      pitch: 1100 - 900 * at,
      q: 2.5,
      at,
      duration: 0.12,
      gain: 1.2 - at,
    })),
  ),
  grab: sound(0.16, { pitch: [440, 880], partials: flute, vibrato: [12, 0.02], attack: 0.25, duration: 0.5 }),
  wololo: sound(
    0.28,
    ...notes([57, 62, 60, 57, 62, 60], 0.27, { partials: horn, vibrato: [6, 0.02], attack: 0.09, duration: 0.6 }),
  ),
  bleat: sound(0.22, { pitch: [440, 370], partials: horn, vibrato: [13, 0.07], attack: 0.05, duration: 0.75 }),

  crystal: sound(
    0.36,
    ...notes([81, 86, 89, 93], 0.055, { partials: bell, duration: 1.2 }),
    ...notes([62], 0, { partials: flute, attack: 0.03, duration: 0.9 }),
  ),
  loot: sound(0.22, ...notes([81, 86], 0.07, { partials: harp, duration: 0.35 })),
  buff: sound(0.3, ...notes([62, 65, 69, 72, 74, 77, 81], 0.045, { partials: flute, attack: 0.01, duration: 0.45 })),
  stage: sound(0.4, ...notes([50, 57], 0.3, { partials: horn, attack: 0.08, duration: 1.4 })),
  won: sound(
    0.5,
    ...notes([62, 66, 69], 0.13, { partials: horn, attack: 0.015, duration: 0.35 }),
    ...notes([74, 69, 66, 50], 0, { partials: horn, at: 0.42, attack: 0.03, duration: 2, gain: 0.55 }),
    ...notes([86, 90, 93], 0.09, { partials: bell, at: 0.42, duration: 1.4, gain: 0.35 }),
  ),
  lost: sound(
    0.5,
    { pitch: [130, 42], partials: harp, duration: 0.9, gain: 1.6 },
    { pitch: 500, q: 1, duration: 0.25, gain: 1.5 },
    ...notes([69, 65, 64], 0.22, { partials: reed, at: 0.3, attack: 0.02, duration: 0.6, gain: 0.6 }),
    ...notes([62, 50], 0, { partials: reed, at: 0.98, attack: 0.03, duration: 1.5, gain: 0.5 }),
  ),
  click: sound(0.12, ...notes([74], 0, { partials: harp, duration: 0.1 })),
} satisfies Record<string, SoundSpec>;

export type Effect = keyof typeof EFFECTS;
