/** Everything that can affect a later tick, as plain data that `structuredClone` copies. Times are tick numbers. */
import type {
  Algorithm,
  Noise as AnyNoise,
  PathStatus,
  SelectorState,
  ThreatEntry,
  Vec2,
  Vec3,
  Verdict,
} from '../../ai/index.ts';
import type { Item, Side } from '../level/level.ts';
import type { Tuning, TuningRow } from '../level/tunables.ts';
import type { Zone } from '../terrain/grid.ts';
import type { Giveaway, NoiseKind, Outcome } from './events.ts';
import type { Random } from './random.ts';

export interface State {
  /** The next tick to run, and so the number that have run. */
  tick: number;
  random: Random;
  tuning: Tuning;
  /** The living, in the order in which they act. */
  actors: Actor[];
  /** Those who have just died, kept for a moment so that they can be seen to fall. */
  fallen: Actor[];
  items: Item[];
  fangs: Fang[];
  /** Every piece of cracked stone that has been broken, in that order. */
  falls: Fall[];
  shots: Shot[];
  /** Those that are still moving. One that has stopped is an item. */
  pebbles: Pebble[];
  /** The recent ones, oldest first. */
  noises: Noise[];
  /** Whether nobody has given chase yet. */
  unseen: boolean;
  /** By the name of a kind of actor or of item: what it keeps for itself. While any has `hunts`, the hero is hunted. */
  shared: Record<string, unknown>;
  /** For each target that a crowd hunts, the newest first. */
  flowFields: FlowRecord[];
  /** The stage whose monsters are out; 0 in a level without spawns. */
  stage: number;
  score: number;
  ending: Ending | null;
  /** Counts what is made during the run, to give each thing an id of its own. */
  serial: number;
}

export interface Ending {
  outcome: Outcome;
  by?: string;
  cause?: string;
  givenAwayBy?: Giveaway;
}

/** The tunables that code outside a kind's own file looks at. */
export type CommonTuning = {
  readonly speed: number;
  readonly health?: number;
  readonly wounds?: number;
  readonly silent?: boolean;
  readonly lockout?: boolean;
  readonly pinnedFor?: number;
  readonly retaliates?: boolean;
  readonly noticeRange?: number;
  readonly loot?: boolean;
  readonly pathfinding?: Algorithm;
};

export interface Actor<KindTuning extends CommonTuning = CommonTuning, Blackboard = unknown> {
  id: string;
  kind: string;
  side: Side;
  owner: string | null;
  zone: Zone | null;
  /** Whether its zone holds it in at the moment. */
  confined: boolean;

  /** Its feet, now and one tick ago. A position is replaced, never changed, so it can be kept without a copy. */
  at: Readonly<Vec3>;
  previous: Readonly<Vec3>;
  /** What it really did last tick, in m/s. */
  velocity: Vec3;
  /** The velocity that it wants this tick. For a walker, any y above 0 is a jump. */
  intent: Vec3;
  facing: Vec2;
  grounded: boolean;
  crouching: boolean;
  path: Path | null;

  /** `null` for those that can't be hurt. */
  health: number | null;
  bornAt: number;
  hurtAt: number;
  diedAt: number | null;
  /** A bolt has slowed it until this tick. */
  slowedUntil?: number;
  /** Set while a fang holds it. It acts again at the tick `until`. */
  pin?: { since: number; until: number };
  /** Set while it falls through a hole that blocks have left: the height of the hole's rim. */
  dropsFrom?: number;

  /** The id of the actor or trap that it is after. */
  target: string | null;
  targetSince: number;
  /** `null` for kinds without a hate table. */
  hate: ThreatEntry[] | null;

  mind: Mind;
  /** Its own overrides, and those laid over its kind's row of the tuning table. */
  set: TuningRow;
  tuning: KindTuning & { readonly goals: readonly string[] };
  /** Whatever its kind's goals remember. */
  blackboard: Blackboard;
}

export interface Mind extends SelectorState {
  /** The tick at which the running goal started. */
  since: number;
  verdicts: (Verdict | null)[];
}

export interface Path {
  from: Vec3;
  to: Vec3;
  status: PathStatus;
  foundBy: Algorithm | 'straight-line' | 'flow-field';
  /** The waypoints that are left to walk, nearest first. */
  points: Vec3[];
  /** Whether `points` is only the first part of the way: of a very long path, or from a flow field. */
  goesOn: boolean;
  plannedAt: number;
  /** Where the walker last got to, and for how many ticks it has tried to get further. A new path keeps this. */
  progress: { at: Vec3; tries: number };
}

/** All that it takes to make a flow field again. */
export interface FlowRecord {
  /** The id of the actor that it leads to, and the floor where that actor stood when the field was started. */
  target: string;
  goal: Vec3;
  /** How many cells it covers, at most. */
  size: number;
}

export interface Fang {
  owner: string;
  at: Vec3;
  facing: Vec2;
  damage: number;
  placedAt: number;
  risesAt: number;
  /** Heroes are bitten only in this tick, and all others until `lingersUntil`. */
  bitesAt: number;
  lingersUntil: number;
  /** When it has sunk again. */
  goneAt: number;
  /** Its caster's. */
  side: Side;
  /** What its bite adds to a monster's hate for its caster. */
  hate: number;
  /** The kinds that it leaves alone, besides its caster; `null` if it bites heroes only. */
  spares: readonly string[] | null;
  /** The ids of those that any fang of its cast has bitten. */
  bitten: string[];
  /** Whether the player brought it about, so that a pin by it ends Unseen. */
  isPlayers: boolean;
  /** Whether its bite makes a noise. */
  isLoud: boolean;
}

/** A piece of cracked stone shakes from `shakesAt`, and is gone after the tick `fallsAt`. */
export interface Fall {
  /** An index into `level.pieces`. */
  piece: number;
  shakesAt: number;
  fallsAt: number;
  /** The id of whoever broke it. */
  by: string;
}

/** What a bolt can be aimed at: an actor or a trap. */
export interface Target {
  id: string;
  at: Vec3;
}

/** A hero's homing bolt, or a sentry's straight shot. Both fly at eye height. */
export interface Shot {
  serial: number;
  owner: string;
  at: Vec3;
  previous: Vec3;
  speed: number;
  damage: number;
  hate: number;
  /** The id that a bolt homes on, or the point where a straight shot gives out. */
  aim: string | Vec3;
  /** The ids that a bolt jumps on to, in order. */
  jumpsTo?: string[];
  /** For how many seconds a bolt slows whoever it hits. */
  slowFor?: number;
}

export interface Pebble {
  id: string;
  /** Its centre, now and one tick ago. */
  at: Vec3;
  previous: Vec3;
  velocity: Vec3;
  /** Where it made its noise. */
  firstHit: Vec3 | null;
}

export interface Noise extends AnyNoise {
  kind: NoiseKind;
  /** For a shout: whether only guards heed it. */
  isUnanswered?: boolean;
}
