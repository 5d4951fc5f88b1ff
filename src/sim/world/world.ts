/** What the rules are written against: the state, the level, and indexes rebuilt from those two. */
import type { Goal as AnyGoal, NavGrid, Sensor, Vec3, WalkRules } from '../../ai/index.ts';
import type { Catalog, ItemOutline } from '../level/catalog.ts';
import type { GivenDrawing } from '../level/drawing.ts';
import type { BodyType, Item, LevelData, Placement, Side } from '../level/level.ts';
import type { Tunables, TuningOf, TuningRow } from '../level/tunables.ts';
import { Grid, type Zone } from '../terrain/grid.ts';
import type { Command } from './command.ts';
import type { BodyIndex, SideIndex } from './crowd.ts';
import type { EventFields, EventType } from './events.ts';
import type { Hazard } from './hazard.ts';
import type { Itinerary } from './itinerary.ts';
import type { Actor, Noise, State } from './state.ts';

/** A level as the simulation takes it, with the kinds that it was read for. */
export interface Level extends LevelData {
  readonly catalog: Catalog<Kind, ItemKind>;
}

export interface World {
  readonly level: Level;
  /** The level's blocks as they are now, and the nav grid over them. */
  readonly grid: Grid;
  readonly nav: NavGrid;
  readonly state: State;
  /** Alive or not. */
  readonly player: Actor;
  /** The living, by id. */
  readonly living: Map<string, Actor>;
  readonly heroes: Set<Actor>;
  readonly bodies: BodyIndex;
  readonly sides: SideIndex;
  /** What is left of this tick's budgets for path searches. Kinds that use stealth have their own. */
  readonly searchBudgets: Record<'common' | 'stealth', { new: number; renewed: number }>;
  /** What the hero is asked to do this tick. */
  command: Command;
  kindOf(name: string): Kind;
  /** Queues an event. Listeners hear it once the tick is over. */
  emit<Type extends EventType>(type: Type, fields: EventFields[Type]): void;
}

/** One of a kind's goals. */
export type Goal<A extends Actor = Actor> = AnyGoal<A, World>;

/** All that makes one kind of actor. Only `name`, `side`, `body`, `tunables` and `goals` are required. */
export interface Kind<A extends Actor = Actor, Shared = unknown> {
  /** As level files and `--set` name it: lower-case letters, digits and hyphens. */
  readonly name: string;
  readonly side: Side;
  readonly body: BodyType;
  /** Who gives way when two walkers push. 1 unless given. */
  readonly mass?: number;
  readonly hasHateTable?: boolean;
  /** Whether nothing but a fall takes its health. Then bolts and casts don't go for it. */
  readonly isHurtOnlyByFalls?: boolean;
  /** Whether bolts go for it in a `field` when the hero's stance is `hostile`, although it is no monster. */
  readonly isPrey?: boolean;
  /**
   * Whether it plays by the rules of stealth. A level that places one offers sneaking and pebbles. And it learns nothing
   * by walking: it steers round its own kind and what it touches, and round nobody else.
   */
  readonly usesStealth?: boolean;
  /** Whether a level may give it a `route`, which `createBlackboard` then finds in its placement. */
  readonly followsRoutes?: boolean;
  /** `speed` is required. With `health` it can be hurt, and with `loot` it drops loot when it dies. */
  readonly tunables: Tunables;
  /** The most urgent first, unless an actor's `goals` tunable says otherwise. */
  readonly goals: readonly Goal<A>[];

  /** What a new actor's goals remember. It must be plain data, so that the run can be rewound. */
  createBlackboard?(at: Vec3, tuning: A['tuning'], world: World, placement: Placement): A['blackboard'];
  /** What all the actors of this kind remember together, as plain data. `sharedOf` reads it. */
  createShared?(seed: number): Shared;
  /** How it perceives heroes just now. Its rules, the floor drawing, X-ray and auto-fight all ask these. */
  sensors?(actor: A, world: World): Sensor[];
  /** How near it is to noticing the player, from 0 to 1, if that takes it time. */
  awareness?(actor: A, world: World): number;
  /** What it multiplies this noise's radius by. Unless given it is 0, which is deaf. */
  hearing?(actor: A, noise: Noise, world: World): number;
  /** Called with all the actors of this kind who have heard a noise, the nearest first. */
  hear?(actors: A[], noise: Noise, world: World): void;
  /** How its paths are planned. Unless given, it keeps to its zone, and takes no drop that it can't climb back. */
  walkRules?(actor: A, world: World): WalkRules;
  /** Runs each tick before its goals are asked. */
  sense?(actor: A, world: World): void;
  /** Runs each tick after its goal has ticked. */
  act?(actor: A, world: World): void;
  /** Runs each tick once every body has moved. */
  afterMove?(actor: A, world: World): void;
  /** Called as a fang pins it, once its goal has been stopped. Only a kind with `pinnedFor` and no `health` is pinned. */
  afterPin?(actor: A, world: World): void;
  /** Called as its pin ends. */
  afterRelease?(actor: A, world: World): void;
  /** Called when blocks have fallen near it, so that it can drop a plan that led over them. */
  afterFall?(actor: A, world: World): void;
  /** Called as it lands under a hole that blocks have left, `metres` lower down. */
  afterDrop?(actor: A, world: World, metres: number): void;
  /** Asked as it is about to be hurt or caught. If it says yes, nothing happens to it. */
  isSpared?(actor: A, world: World): boolean;
  /** Runs once near the end of each tick, with all the living actors of this kind, for what they do as a team. */
  afterAll?(actors: A[], world: World): void;

  /** The attack that the player can see coming from it, if any. Auto-fight dodges nothing else. */
  hazard?(actor: A, world: World): Hazard | undefined;
  /** How many metres auto-fight keeps from it while fighting. */
  safeDistance?(actor: A, world: World): number;
  /** Given all the actors of this kind, what passing a place costs auto-fight, in metres of detour. */
  detourCost?(actors: A[], world: World): (place: Vec3) => number;
  /**
   * For a kind with a vision cone: where auto-fight may expect it to go, or would if it heard a noise at `noiseAt` now.
   * It gives nothing while it hunts. Without this, auto-fight expects it to stand still.
   */
  itinerary?(actor: A, world: World, noiseAt?: Vec3): Itinerary | undefined;

  /** Tunable → what the Easier setting multiplies it by. */
  readonly easier?: Readonly<Record<string, number>>;
  /** Whether it can give points, as a level tunes it. The HUD shows a score only in a level where someone can. */
  givesScore?(tuning: TuningRow): boolean;
  /** The kinds that it may spawn, so that their models are loaded with the level. */
  readonly summons?: readonly string[];
  /** A built-in kind's look is a file in view/entities/kinds instead. */
  readonly look?: KindLook;
  readonly sounds?: KindSounds;
  /** Its English words. A translation that lacks one falls back to these. */
  readonly texts?: KindTexts<A>;
  /** Its own shapes for X-ray, as in a bot's `draw`. It must not change the world. */
  draw?(actor: A, world: World): GivenDrawing | undefined;
  /** @internal The name of the mod that adds it. */
  readonly mod?: string;
  /** What it adds to its entry in the `state` lines of `fangfall sim`. */
  report?(actor: A, world: World): object;
}

/** All that makes one kind of item. Only `name` is required. Its functions are given the values of its tunables. */
export interface ItemKind<Own extends Tunables = Tunables, Shared = unknown> extends ItemOutline {
  readonly tunables?: Own;
  /** What all the items of this kind remember together, as plain data. `sharedOf` reads it. */
  createShared?(seed: number): Shared;
  /** With this, the player picks it up by walking onto it. It has left the floor by now. */
  take?(item: Item, world: World, tuning: TuningOf<Own>): void;
  /** Whether it can be picked up just now. Unless given, it always can. */
  canTake?(item: Item, world: World, tuning: TuningOf<Own>): boolean;
  /** Whether the player's `reach` works on it. */
  readonly isTakenFromAfar?: boolean;
  /** With this, the player's bolts go for it. It is called when one lands, and when a fang bites it. */
  hit?(item: Item, world: World, tuning: TuningOf<Own>): void;
  /** Whether it can be hit just now. Unless given, it always can. */
  canBeHit?(item: Item, world: World): boolean;
  /** Where a bolt is aimed: at the eyes of someone who stands here. Its own place unless given. */
  aimAt?(item: Item, world: World): Vec3;
  /** Runs once each tick, with all the items of this kind. */
  tick?(items: Item[], world: World, tuning: TuningOf<Own>): void;
  /** For a mod's item, whose `model` is a built-in item's. */
  readonly look?: KindLook;
  /** The name of the sound effect that plays as it is picked up. `loot` unless given. */
  readonly sound?: string;
  /** @internal The name of the mod that adds it. */
  readonly mod?: string;
}

/** The slot of the state in which a kind of actor or of item keeps what its `createShared` made. */
export const sharedOf = <Shared>(kind: { name: string; createShared?(seed: number): Shared }, state: State): Shared =>
  state.shared[kind.name] as Shared;

export interface KindLook {
  /** The built-in kind whose model it borrows. */
  readonly model?: string;
  /** A CSS colour. */
  readonly tint?: string;
  readonly scale?: number;
}

/** Each value is the name of a built-in sound effect. */
export interface KindSounds {
  /** `step` unless given. */
  readonly footstep?: string;
  /** Goal → the sound that plays as it starts, as a warning. */
  readonly goals?: Readonly<Record<string, string>>;
}

export interface KindTexts<A extends Actor = Actor> {
  /** Reason code → what X-ray says, for the codes that only this kind gives. */
  readonly reasons?: Readonly<Record<string, string>>;
  /**
   * What the result screen says when this kind ends the run: what happened, and how to avoid it. `zone` is the name of
   * the culprit's zone. The culprit is missing if it died first.
   */
  defeat?(culprit: A | undefined, zone: string | undefined): [line: string, advice?: string];
}

/** Whether an actor is of that kind. */
export const isA = <A extends Actor>(kind: Kind<A>, actor: Actor): actor is A => actor.kind === kind.name;

export { isRooted } from '../../ai/low-level.ts';

/** The zone that holds it in at the moment. */
export const confinesOf = (actor: Actor): Zone | null => (actor.confined ? actor.zone : null);

/** The living actor that it is after. */
export const targetOf = (actor: Actor, world: World): Actor | undefined =>
  actor.target === null ? undefined : world.living.get(actor.target);

/** Whether it is running that goal against the player. */
export const isAttackingPlayer = (actor: Actor, goal: { name: string }, { player }: World): boolean =>
  actor.mind.goal === goal.name && actor.target === player.id;

/** Sets the id that it is after, or `null` for nobody. */
export function setTarget(actor: Actor, world: World, target: string | null): void {
  if (actor.target === target) return;
  actor.target = target;
  actor.targetSince = world.state.tick;
  if (actor.hate) world.emit('target:changed', { id: actor.id, target });
}

/** Says that it has started to chase the player. After that, the run is no longer unseen. */
export function announceChase({ id }: Pick<Actor, 'id'>, world: World): void {
  world.state.unseen = false;
  world.emit('chase:started', { id });
}

/** A number that stays with an actor, and differs between most. It spreads work over ticks, and breaks ties. */
export function numberOf({ id }: Actor): number {
  let number = 0;
  for (let index = 0; index < id.length; index++) number = (number * 31 + id.charCodeAt(index)) & 0xffffff;
  return number;
}

/** An id such as `vex-7` that nothing in the level or the run has had. */
export function freshId({ state, level }: World, kind: string): string {
  let id: string;
  do id = `${kind}-${++state.serial}`;
  while (level.ids.has(id));
  return id;
}
