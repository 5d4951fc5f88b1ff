/** Sparks, debris and the star that rises at an escape. They use their own random numbers, so the run never depends on what is drawn. */
import { rollBetween, seedRandom } from '../../sim/index.ts';
import type { Vec3 } from '../../ai/index.ts';
import { copy } from '../../ai/low-level.ts';
import type { Billboard } from './shapes/billboards.ts';
import type { Rgb } from './colours.ts';

interface BurstSpec {
  shape: Billboard['shape'];
  count: number;
  size: number;
  seconds: number;
  /** The top speed outward and upward, in m/s, and gravity, in m/s². */
  spread: number;
  rise: number;
  gravity: number;
}

const BURSTS = {
  sparks: { shape: 'spark', count: 6, size: 0.26, seconds: 0.35, spread: 5, rise: 4, gravity: 12 },
  glitter: { shape: 'spark', count: 14, size: 0.26, seconds: 0.9, spread: 2.6, rise: 5, gravity: 4 },
  debris: { shape: 'chip', count: 6, size: 0.15, seconds: 0.55, spread: 2.4, rise: 6.5, gravity: 20 },
  shards: { shape: 'chip', count: 12, size: 0.24, seconds: 0.7, spread: 5, rise: 8, gravity: 20 },
  dust: { shape: 'chip', count: 5, size: 0.13, seconds: 0.35, spread: 2.2, rise: 1.4, gravity: 2 },
  cloud: { shape: 'puff', count: 2, size: 0.85, seconds: 1.3, spread: 1.9, rise: 1.3, gravity: 0.4 },
  confetti: { shape: 'chip', count: 16, size: 0.16, seconds: 1.7, spread: 3, rise: 8, gravity: 8 },
  flash: { shape: 'glow', count: 1, size: 1.3, seconds: 0.25, spread: 0, rise: 0, gravity: 0 },
  point: { shape: 'point', count: 1, size: 0.85, seconds: 1.5, spread: 0, rise: 2.6, gravity: 1.5 },
} as const satisfies Record<string, BurstSpec>;

export type Burst = keyof typeof BURSTS;

export const BURST_NAMES = Object.keys(BURSTS) as Burst[];

const MAX_PARTICLES = 600;

interface Particle {
  spec: BurstSpec;
  from: Vec3;
  velocity: Vec3;
  colour: Rgb;
  age: number;
}

export interface Particles {
  burst(burst: Burst, at: Vec3, colour: Rgb): void;
  /** Ages every particle, and shows those that are left. */
  advance(elapsed: number, show: (billboard: Billboard) => void): void;
  clear(): void;
}

export function createParticles(): Particles {
  const random = seedRandom(0);
  let particles: Particle[] = [];

  return {
    burst(burst, at, colour) {
      const spec: BurstSpec = BURSTS[burst];
      for (let n = 0; n < spec.count && particles.length < MAX_PARTICLES; n++) {
        const angle = (2 * Math.PI * (n + rollBetween(random, 0, 1))) / spec.count;
        const speed = spec.spread * rollBetween(random, 0.4, 1);
        const rise = spec.rise * rollBetween(random, 1 / spec.count, 1);
        const velocity = { x: Math.cos(angle) * speed, y: rise, z: Math.sin(angle) * speed };
        particles.push({ spec, from: copy(at), velocity, colour, age: 0 });
      }
    },

    advance(elapsed, show) {
      for (const particle of particles) {
        const { spec, from, velocity, colour, age } = particle;
        const y = from.y + (velocity.y - (spec.gravity * age) / 2) * age;
        const at = { x: from.x + velocity.x * age, y, z: from.z + velocity.z * age };
        const share = age / spec.seconds;
        // A cloud spreads and thins. All else shrinks.
        const fading =
          spec.shape === 'puff'
            ? { size: spec.size * (0.4 + share), opacity: 0.55 * Math.sin(Math.PI * share ** 0.7) }
            : { size: spec.size * (1 - share ** 4) };
        show({ shape: spec.shape, at, colour, ...fading });
        particle.age += elapsed;
      }
      particles = particles.filter(({ age, spec }) => age < spec.seconds);
    },

    clear() {
      particles = [];
    },
  };
}
