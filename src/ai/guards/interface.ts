/** What a game gives to `createGuards`, and what it gets. */
import type { TreeRow } from '../decision/behaviour-tree.ts';
import type { Goal, SelectorState } from '../decision/selector.ts';
import type { ConeSensor } from '../perception/sensor.ts';
import type { Vec2, Vec3 } from '../spatial/vector.ts';
import type { GuardAgent, GuardBlackboard, GuardTuning, Hunt, Noise, SquadState } from './guard.ts';
import type { FreeWalker, GuardPath } from './walking.ts';
import type { GuardWorld } from './world.ts';

/** All of it is optional. */
export interface GuardsOptions {
  /** For the guards' dice. */
  seed?: number;
  /** Whether someone at `feet` is in the light. In the dark a guard sees only as far as its `darkRange`. */
  isLit?: (feet: Vec3) => boolean;
  /** The most urgent first: `['chase', 'search', 'investigate', 'patrol']`, with any goals of your own among them. */
  goals?: readonly (string | Goal<Guard, Guards>)[];
}

/** A new guard. Any of its tunables may be given too. */
export interface GuardOptions extends Partial<GuardTuning> {
  /** Its feet. This very object is moved in place, unless `moves` is false. */
  position: Vec3;
  /** Places to walk to in a loop. It waits `wait` seconds at each, facing `facing`. Without a route it holds its post. */
  route?: readonly (Vec3 | { at: Vec3; wait?: number; facing?: Vec2 })[];
  /** Along the floor. Toward its route unless given, or else toward +z. */
  facing?: Vec2;
  /** False for a game with physics. It then moves the body at `guard.velocity`, and keeps `position` up to date. */
  moves?: boolean;
  /** `guard-1`, `guard-2` and so on, unless given. */
  id?: string;
  /** Plain data for goals of your own. It is saved with the guard. */
  data?: Record<string, unknown>;
}

/** One guard. */
export interface Guard {
  readonly id: string;
  /** The object that `add` was given. Set it to put the guard somewhere else. */
  readonly position: Vec3;
  /** Along the floor, of length 1. */
  readonly facing: Vec2;
  /** In metres a second. */
  readonly velocity: Vec3;
  /** From 0 to 1. At 1 it gives chase. */
  readonly awareness: number;
  /** `patrol`, `investigate`, `chase`, `search` or a goal of your own. It is `null` at first, and while suspended. */
  readonly goal: string | null;
  /** Set it for a guard that is stunned or asleep. It leaves its hunt, and does not move, see, hear or catch. */
  suspended: boolean;
  readonly tuning: Readonly<GuardTuning>;
  /** Changes some of its tunables. */
  tune(changes: Partial<GuardTuning>): void;

  /** For a goal's `tick`: takes a step toward a place, and says whether it is as near as it will get. */
  goTo(place: Vec3, speed?: number): boolean;
  /** For a goal's `tick`: turns toward a point. */
  lookAt(point: Vec3): void;
  readonly data: Record<string, unknown>;

  /** What it sees. */
  readonly cone: ConeSensor;
  /** The last answer of each goal, in the order of `guards.goalNames`. */
  readonly mind: Readonly<SelectorState>;
  /** For a goal of your own that is a behaviour tree, what each of its nodes last did. */
  treeOf(goal: string): TreeRow[] | undefined;
  readonly blackboard: Readonly<GuardBlackboard>;
  readonly path: Readonly<GuardPath> | null;
  /** Where it is going in a search. */
  readonly searchTarget: Vec3 | null;
}

/** Whom the guards look out for. */
export interface GuardTarget {
  /** The feet. */
  position: Vec3;
  crouching?: boolean;
  /** In metres, when it stands. The same as a guard's unless given. */
  height?: number;
}

interface OfGuard<Type> {
  type: Type;
  id: string;
  guard: Guard;
}

/** Each event, by its name. */
export type GuardEvents = {
  /** Once for each touch. `givenAwayBy` is `sight`, `bump`, `search`, `alert`, or the kind of a noise, such as `shout`. */
  caught: OfGuard<'caught'> & { givenAwayBy: string };
  'chase:started': OfGuard<'chase:started'>;
  'chase:lost': OfGuard<'chase:lost'>;
  /** `id` is the guard that began the hunt. Hunts that have merged end together. */
  'hunt:started': OfGuard<'hunt:started'>;
  'hunt:ended': { type: 'hunt:ended'; id: string };
  'noise:made': { type: 'noise:made'; kind: string; at: Vec3; radius: number; heard: boolean };
  'noise:heard': OfGuard<'noise:heard'> & { kind: string; at: Vec3 };
  'goal:started': OfGuard<'goal:started'> & { goal: string; reason: string };
};

/** Any of the events. */
export type GuardEvent = GuardEvents[keyof GuardEvents];

/** The guards of one level. */
export interface Guards {
  /** Throws if the guard or a point of its route is not over the floor. */
  add(guard: GuardOptions): Guard;
  remove(guard: Guard): void;
  /** Call it once a frame, with `null` for no target. A frame of over 1 s counts as 1 s. */
  update(seconds: number, target: GuardTarget | null): void;
  /** A noise that carries that many metres, round corners. The game's footstep carries 4, and a pebble 6. */
  makeNoise(position: Vec3, metres: number, kind?: string): void;
  /** Starts a hunt there, for every guard, or for those within that many metres. */
  alert(position: Vec3, metres?: number): void;
  /** Listeners are called at the end of the call that caused the event. It gives the function that stops listening. */
  on<Type extends keyof GuardEvents>(type: Type, listener: (event: GuardEvents[Type]) => void): () => void;
  on(type: '*', listener: (event: GuardEvent) => void): () => void;
  /** A copy of all that the guards know, which survives JSON. It does not hold which doors are open. */
  save(): SavedGuards;
  /** Goes on from a save. A guard that has the id of a saved one keeps its object and its `position`, even if it was removed. */
  load(saved: SavedGuards): void;

  readonly world: GuardWorld;
  readonly isLit: (feet: Vec3) => boolean;
  readonly all: readonly Guard[];
  readonly goalNames: readonly string[];
  /** How many ticks have run, at 60 a second. */
  readonly tick: number;
  /** As the last `update` gave it. */
  readonly target: Readonly<GuardTarget> | null;
  readonly hunts: readonly Hunt[];
  /** Those of the last 1.5 s. */
  readonly noises: readonly Noise[];
}

/** One guard of a save. */
export interface GuardState extends GuardAgent, FreeWalker {
  path: GuardPath | null;
  tuning: GuardTuning;
  mind: SelectorState;
  /** Its feet one tick ago. */
  previous: Vec3;
  velocity: Vec3;
  moves: boolean;
  suspended: boolean;
  /** Whether it had hold of the target in the last tick. */
  hasCaught: boolean;
  data: Record<string, unknown>;
}

/** What `guards.save` gives. */
export interface SavedGuards extends SquadState {
  tick: number;
  /** The share of a tick that has passed since the last. */
  owed: number;
  /** Counts guards and alerts, to give each an id. */
  added: number;
  guards: GuardState[];
  noises: Noise[];
}
