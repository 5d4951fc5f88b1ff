/** A guard's tunables and blackboard, and what follows from them. */
import {
  choice,
  duration,
  metres,
  number,
  speed,
  type Actor,
  type ConeSensor,
  type Giveaway,
  type RouteProgress,
  type TuningOf,
  type Vec2,
  type Vec3,
} from '../api.ts';

export const tunables = {
  speed: speed(4.6),
  range: metres(10, 'How far it sees a hero who is in the light.'),
  darkRange: metres(3, 'How far it sees a hero who is in the dark.'),
  fov: number(100, '°', [0, 360], 'The width of its cone.'),
  turnRate: number(180, '°/s', [0, 3600], 'How fast it turns.'),
  noticeAfter: duration(0.4, 'How long awareness takes to fill, for a hero at no distance.'),
  noticePerMetre: number(0.12, 's', [0, 10], 'What each metre to the hero adds to that.'),
  calmAfter: duration(5, 'How long full awareness takes to drain.'),
  hearing: number(1, '×', [0, 4], 'What it multiplies the radius of a noise by. 0 is deaf.'),
  touch: metres(0.8, 'The catching distance, centre to centre. 0 never catches.'),
  startle: duration(0.3, 'How long it stands on noticing the player.'),
  giveUpAfter: duration(1, 'How long it must go without noticing the player to give up.'),
  search: choice(['occupancy', 'random', 'last-seen'], 'How it chooses where to search.'),
  searchFor: duration(12, 'How long it searches after the last sighting by anyone in the hunt.'),
};

/** What its body is doing, besides standing and walking. */
export type GuardPose = 'staring' | 'shouting' | 'looking-round' | 'relighting';

export interface GuardBlackboard {
  /** From 0 to 1. At 1 it gives chase. */
  awareness: number;
  /** Whether it sees or touches the hero in this tick. */
  seesHero: boolean;
  /** Where and when it last did so itself. */
  lastSeen: { at: Vec3; tick: number } | null;
  /** What last set it on the player. */
  alertedBy: Giveaway;
  /** The way that it faced before this tick's turn. */
  previousFacing: Vec2;
  pose: GuardPose | null;
  /** A guard at a post has a route of one point. */
  route: RouteProgress;
  /** The id of its hunt. */
  hunt: string | null;
  /** In a chase, it stands startled until this tick. */
  runsAt: number;
  /** The last tick in which it searched. */
  searchedAt: number;
  /** Where it searches, and the tick at which that was chosen. */
  searchTarget: { at: Vec3; tick: number } | null;
  /** What it investigates. `reason` is `another-goes` if it only looks. */
  clue: { at: Vec3; reason: 'heard-noise' | 'saw-something' | 'another-goes' } | null;
  /** The lamp that it is going to light, and those that it could not reach. */
  lamp: string | null;
  lampsGivenUp: string[];
  /** Ticks spent looking, or lighting a lamp, since it arrived. */
  ticksThere: number;
}

export type Guard = Actor<TuningOf<typeof tunables>, GuardBlackboard>;

export const patrolSpeed = ({ tuning }: Guard): number => tuning.speed * (1.6 / 4.6);
export const searchSpeed = ({ tuning }: Guard): number => tuning.speed * (2 / 4.6);

/** What it sees. */
export const coneOf = ({ at, facing, tuning: { range, fov, darkRange } }: Guard): ConeSensor => ({
  type: 'cone',
  at,
  facing,
  range,
  fov,
  darkRange,
});
