/** What a guard is: its tunables, what it remembers, and the squad that it acts in. All but the squad is plain data. */
import type { OccupancyMap } from '../perception/occupancy-map.ts';
import type { ConeSensor } from '../perception/sensor.ts';
import type { Random } from '../random.ts';
import type { Vec2, Vec3 } from '../spatial/vector.ts';
import { LONG_AGO, ticks } from '../time.ts';
import { startRoute, type RoutePoint, type RouteProgress, type Steering, type Walker } from './routes.ts';
import type { GuardWorld } from './world.ts';

export const SEARCHES = ['occupancy', 'random', 'last-seen'] as const;

/** A guard's tunables, in metres, seconds and degrees. */
export interface GuardTuning {
  /** In a chase. It patrols at about a third of this, and searches a little faster. At 0 it only turns. */
  speed: number;
  /** How far it sees a target in the light, and in the dark. */
  range: number;
  darkRange: number;
  /** The width of its cone. */
  fov: number;
  /** A person's 1.6, in proportion to the world's `body`, unless given. */
  eyeHeight?: number;
  /** In degrees a second. */
  turnRate: number;
  /** How long awareness takes to fill for a target at no distance, what each metre adds, and how long it takes to drain. */
  noticeAfter: number;
  noticePerMetre: number;
  calmAfter: number;
  /** What it multiplies the radius of a noise by. 0 is deaf. */
  hearing: number;
  /** The catching distance, centre to centre. 0 never catches. */
  touch: number;
  /** How long it stands on noticing the target. */
  startle: number;
  /** How long a chase goes on with the target out of sight. */
  giveUpAfter: number;
  /** How it chooses where to search, and for how long after the last sighting by anyone in the hunt. */
  search: (typeof SEARCHES)[number];
  searchFor: number;
  /** The names of the goals that it may run, the most urgent first. */
  goals: readonly string[];
}

export const GUARD_DEFAULTS: Readonly<Omit<GuardTuning, 'goals'>> = {
  speed: 4.6,
  range: 10,
  darkRange: 3,
  fov: 100,
  turnRate: 180,
  noticeAfter: 0.4,
  noticePerMetre: 0.12,
  calmAfter: 5,
  hearing: 1,
  touch: 0.8,
  startle: 0.3,
  giveUpAfter: 1,
  search: 'occupancy',
  searchFor: 12,
};

/** A place and a time. */
export interface Sighting {
  at: Vec3;
  tick: number;
}

/** What a guard remembers. */
export interface GuardBlackboard {
  /** From 0 to 1. At 1 it gives chase. */
  awareness: number;
  /** Whether it sees or touches the target in this tick. */
  seesHero: boolean;
  /** Where and when it last did so itself. */
  lastSeen: Sighting | null;
  /** What last set it on the target: `sight`, `bump`, `search`, or the kind of a noise. */
  alertedBy: string;
  /** The way that it faced before this tick's turn. */
  previousFacing: Vec2;
  /** What its body is doing besides standing and walking: `staring`, `shouting`, `looking-round`, or a goal's own. */
  pose: string | null;
  /** A guard at a post has a route of one point. */
  route: RouteProgress;
  /** The id of its hunt. */
  hunt: string | null;
  /** In a chase, it stands startled until this tick. */
  runsAt: number;
  /** The last tick in which it searched. */
  searchedAt: number;
  /** Where it searches, and the tick at which that was chosen. */
  searchTarget: Sighting | null;
  /** What it investigates. `reason` is `another-goes` if it only looks. */
  clue: { at: Vec3; reason: 'heard-noise' | 'saw-something' | 'another-goes' } | null;
  /** Ticks since it arrived. */
  ticksThere: number;
}

export const createGuardBlackboard = (facing: Vec2, route: readonly RoutePoint[]): GuardBlackboard => ({
  awareness: 0,
  seesHero: false,
  lastSeen: null,
  alertedBy: 'sight',
  previousFacing: facing,
  pose: null,
  route: startRoute(route),
  hunt: null,
  runsAt: 0,
  searchedAt: LONG_AGO,
  searchTarget: null,
  clue: null,
  ticksThere: 0,
});

/** What the guard's senses and goals read and write. A game's own actor can be one. */
export interface GuardAgent extends Walker {
  readonly id: string;
  /** The velocity that it wants this tick. */
  intent: Vec3;
  readonly mind: { goal: string | null };
  readonly tuning: Readonly<GuardTuning>;
  readonly blackboard: GuardBlackboard;
}

/** What the guards of one hunt share. Each has the hunt's id in its blackboard. */
export interface Hunt {
  id: string;
  /** The guard that began it, and those that began the hunts that have merged with it. */
  startedBy: string[];
  /** The last sighting by any of them. */
  sighting: Sighting;
  /** Where the search last started from: that sighting, or a noise that a searcher has heard since. */
  centre: Sighting;
  map: OccupancyMap;
}

/** Something that guards may hear. */
export interface Noise {
  kind: string;
  at: Vec3;
  /** In metres through the air. */
  radius: number;
  tick: number;
  /** A shout tells where the target was seen, and calls guards to the hunt with this id. */
  shout?: { place: Vec3; hunt: string };
}

/** In metres. */
export const SHOUT_RADIUS = 15;

/** How long a noise is remembered, so that it can be drawn. */
export const NOISE_KEPT_FOR = ticks(1.5);

/** What all the guards of a level share. */
export interface SquadState {
  hunts: Hunt[];
  /** Their own dice, so that no roll that the target causes can change theirs. */
  random: Random;
}

/** The guards of one level, and what they ask of the game around them. */
export interface Squad extends Steering {
  readonly world: GuardWorld;
  readonly state: SquadState;
  /** Whether a large hunt spreads the wiping of its map over several ticks, which keeps each of them short. */
  readonly staggersWork?: boolean;
  members(): readonly GuardAgent[];
  isLit(feet: Vec3): boolean;
  canGetTo(guard: GuardAgent, to: Vec3): boolean;
  /** Makes the noise of a shout, and has those in earshot `hear` it. */
  shout(guard: GuardAgent, call: NonNullable<Noise['shout']>): void;
  emit(type: 'chase:started' | 'chase:lost' | 'hunt:started' | 'hunt:ended', id: string): void;
}

export const patrolSpeed = ({ tuning }: GuardAgent): number => tuning.speed * (1.6 / 4.6);
export const searchSpeed = ({ tuning }: GuardAgent): number => tuning.speed * (2 / 4.6);

/** What it sees. */
export const coneOf = ({ at, facing, tuning: { range, fov, darkRange, eyeHeight } }: GuardAgent): ConeSensor => ({
  type: 'cone',
  at,
  facing,
  range,
  fov,
  darkRange,
  eyeHeight,
});
