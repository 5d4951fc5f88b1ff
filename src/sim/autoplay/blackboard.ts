import type { Vec2, Vec3 } from '../../ai/index.ts';
import type { Player, PlayerBlackboard } from '../kinds/player.ts';
import type { Actor } from '../world/state.ts';

/** Traps are shot, and buffs taken on the way, within this many metres. */
export const PICK_UP_RANGE = 6;

/** The hero, with auto-fight's own blackboard. That is `null` while the player is in control. */
export type AutoPlayer = Actor<Player['tuning'], PlayerBlackboard & { auto: AutoBlackboard | null }>;

/** All that auto-fight remembers. It is part of the state, so its runs replay and rewind. */
export interface AutoBlackboard {
  /** Where it was switched on. */
  anchor: Vec3;
  surveyAt: number;
  /** What it would fight, and where it would go if there were nothing to fight. */
  foe: Objective | null;
  objective: Objective | null;
  /** What it has found no way to, and leaves alone until `retryAt`. */
  skipped: { id: string; at: Vec3; retryAt: number }[];
  /** Where and when it last walked a metre, to tell when someone is blocking the way for good. */
  headway: { at: Vec3; tick: number };
  /** Where and when it last got well away or fired a bolt, to tell when it is making no progress. */
  progress: { at: Vec3; tick: number };
  /** The way out that it is taking, from what danger, and when it last saw any. */
  dodge: (Course & { reason: string; dangerAt: number }) | null;
  /** The direction to cast in, in this tick. */
  cast: Vec2 | null;
  /** How many pieces of cracked stone had fallen when it last looked round. */
  fallen: number;
  /** Only in a level with guards. */
  stealth?: StealthPlan;
}

export interface StealthPlan {
  /** `null` while there is nobody to hide from, or when hiding has got it nowhere. */
  reason:
    'sneaking' | 'no-unseen-way' | 'luring' | 'breaking-sight' | 'hiding' | 'getting-away' | 'forcing-a-way' | null;
  steps: Step[];
  thinkAt: number;
  /** The places that the steps were planned toward, to tell when they change. */
  goals: string;
  /** Where it has waited and found no way on. */
  tried: Vec3[];
  /** The index of the throw that it thinks through next, while it looks for one. */
  aim: number | null;
  /** Until this tick it goes on without waiting, since the last wait would have been too long. */
  boldUntil: number;
  /** The throw to make in this tick. */
  throw: Vec2 | null;
}

/** One cell of a timed path. */
export interface Step {
  at: Vec3;
  /** The tick at which to set out for it. */
  leavesAt: number;
  sneak: boolean;
}

export interface Objective {
  reason: string;
  /** The item or monster that it is for, if any. */
  id: string | null;
  to: Vec3;
  /** The cracked block to cast at from there. */
  wall?: Vec3;
}

/** Something that the hero could do for the next second. */
export interface Course {
  /** To be walked in order, from where it stands. */
  points: Vec3[];
  bolt: boolean;
  dash: boolean;
}
