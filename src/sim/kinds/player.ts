/** The player's hero. It carries out one command a tick, whether that comes from a person, a script or auto-fight. */
import { addHate } from '../behaviour/hate.ts';
import type { Item } from '../level/level.ts';
import { canTake, isHunted, isInGrasp, itemTuning, kindOfItem, takeItem } from '../systems/items.ts';
import { makeNoise, noiseOf } from '../systems/noise.ts';
import { throwPebble } from '../systems/pebbles.ts';
import { findTarget } from '../systems/projectiles.ts';
import { BLOCKS } from '../terrain/blocks.ts';
import { blockAt, isWading } from '../terrain/grid.ts';
import { AT_REST, copyCommand, isAsked, type Command, type HeroAction } from '../world/command.ts';
import type { NoiseKind } from '../world/events.ts';
import type { State } from '../world/state.ts';
import {
  breaksBlocks,
  cellOf,
  choice,
  clearShot,
  COMPASS,
  distance,
  duration,
  fireBolt,
  flag,
  floorUnder,
  freshId,
  hateEntryOf,
  health,
  length,
  lingers,
  LONG_AGO,
  metres,
  number,
  pace,
  points,
  scaled,
  sharedOf,
  spawnActor,
  speed,
  ticks,
  type Actor,
  type Goal,
  type Kind,
  type TuningOf,
  type Vec2,
  type Vec3,
  type World,
} from './api.ts';
import { decoy } from './decoy.ts';
import { buff } from './items.ts';
import { cast } from './player-cast.ts';
import { chainFrom, chooseTarget } from './player-targets.ts';

const tunables = {
  speed: speed(5),
  health: health(20),
  range: metres(10, 'The range of a bolt.'),
  damage: points(4, 'Damage of each bolt.'),
  hate: points(4, 'Hate that each bolt carries.'),
  boltEvery: duration(0.5, 'From one bolt to the next.'),
  boltDrag: number(0.5, '×', [0, 1], 'The share of its speed that is left for half a second after a bolt.'),
  dashSpeed: pace(12, 'The speed of a dash.'),
  dashFor: duration(0.2, 'How long a dash lasts.'),
  dashEvery: duration(1.5, 'From one dash to the next, at the soonest.'),
  startCharges: number(1, '×', [0, 99], 'How many charges it starts with. A charge casts a line of fangs.'),
  charges: number(2, '×', [0, 99], 'How many charges it can hold. Each crystal gives one. With 0 it never casts.'),
  chargeEvery: duration(0, 'How long a spent charge takes to come back. With 0 it never does.'),
  fangDamage: points(20, 'Damage of its fangs’ bite, and the hate that it carries.'),
  fangLines: number(1, '×', [1, 9], 'How many lines a cast has, side by side in a fan.'),
  echoes: number(0, '×', [0, 9], 'How many times a cast is repeated from the same place, a second apart.'),
  decoyErupts: flag(false, 'Whether its decoy ends in rings of fangs.'),
  lingers,
  breaksBlocks,
  grabFor: duration(1, 'How long it takes to pick up a crystal during a hunt.'),
  lockout: flag(false, 'Whether the crystals and the exit are shut during a hunt.'),
  pebbles: number(3, '×', [0, 99], 'How many pebbles it has, in a level with guards.'),
  wounds: points(0, 'Health that it lacks at the start.'),
  shields: number(0, '×', [0, 99], 'How many hits or catches it is saved from.'),
  silent: flag(false, 'Whether it moves without any noise.'),
  noticeRange: number(1, '×', [0, 2], 'What soldiers multiply their range by.'),
  decoyFor: duration(0, 'How long the decoy lasts that a dash leaves behind. 0 leaves none.'),
  decoyEvery: duration(6, 'From one decoy to the next, at the soonest.'),
  boltJumps: number(0, '×', [0, 20], 'How many more targets a bolt jumps on to.'),
  slowFor: duration(0, 'How long a bolt slows an enemy. Above 0, bolts also go for soldiers and guards who chase.'),
  reach: metres(0, 'From how far it takes crystals and loot that are in plain view.'),
  crystalBuff: duration(0, 'How long a buff each crystal gives.'),
  crystalHeal: points(0, 'Health that each crystal gives back.'),
  alert: metres(10, 'Auto-fight’s radius, unless the level has one.'),
  roam: flag(false, 'In a field, whether auto-fight hunts the whole map.'),
  stance: choice(['peace', 'hostile'], 'In a field, whether sheep are fair game and auto-fight stays put.'),
};

export interface PlayerBlackboard {
  /** What the hero carries out this tick: the player's own command, or auto-fight's. */
  command: Command;
  /** The last tick's, so that one press acts once. */
  lastCommand: Command;
  groundedAt: number;
  jumpAskedAt: number;
  jumpedAt: number;
  dashAskedAt: number;
  dashedAt: number;
  dashDirection: Vec2;
  decoyedAt: number;
  firedAt: number;
  buffedUntil: number;
  /** How many of its shields have broken, and when the last one did. */
  shield: { broken: number; brokeAt: number };
  threwAt: number;
  /** Read it with `chargesOf`. */
  charges: number;
  chargingSince: number;
  castAt: number;
  /** The repeats of its casts that are yet to come. */
  echoes: { from: Vec3; direction: Vec2; tick: number }[];
  /** The crystal that it is picking up during a hunt. */
  grab: { id: string; since: number } | null;
  /** Thrown, and not picked up again. */
  pebblesOut: number;
  /** When its feet last made a noise. */
  steppedAt: number;
  wasInAir: boolean;
}

export type Player = Actor<TuningOf<typeof tunables>, PlayerBlackboard>;

export const isBuffed = ({ blackboard }: Player, state: State): boolean => state.tick < blackboard.buffedUntil;

/** What a buff multiplies its speed or damage by just now. */
export const boost = (player: Player, state: State, what: 'speed' | 'damage'): number =>
  isBuffed(player, state) ? itemTuning(buff, state)[what] : 1;

/** Input buffer and coyote time: a press this early, or a jump this long after running off an edge, still counts. */
const GRACE = ticks(0.1);

/** A bolt slows the hero for this long, so that holding Bolt has a price. */
export const DRAG_LASTS = ticks(0.5);

export const isDashing = ({ blackboard, tuning }: Player, state: State): boolean =>
  state.tick - blackboard.dashedAt < ticks(tuning.dashFor);

export const boltReadyAt = ({ blackboard, tuning }: Player): number => blackboard.firedAt + ticks(tuning.boltEvery);

export const dashReadyAt = ({ blackboard, tuning }: Player): number => blackboard.dashedAt + ticks(tuning.dashEvery);

export const decoyReadyAt = ({ blackboard, tuning }: Player): number => blackboard.decoyedAt + ticks(tuning.decoyEvery);

/** The share of its speed that is left while it sneaks. */
export const SNEAK_PACE = 0.5;

export const pebblesOf = ({ tuning, blackboard }: Player, { level }: World): number =>
  level.hasNoise ? Math.max(0, Math.floor(tuning.pebbles) - blackboard.pebblesOut) : 0;

/** Runs on every tick, asked for or not. */
type Rule = (player: Player, world: World, isAskedFor: boolean) => void;

/** What each action does, in the order in which they are done. */
const RULES = Object.entries({
  sneak: (player, _world, isAskedFor) => void (player.crouching = isAskedFor),
  bolt,
  throw: throwIfAsked,
  cast,
  dash,
  jump,
} satisfies Record<HeroAction, Rule>) as [HeroAction, Rule][];

function carryOut(player: Player, world: World): void {
  const { state } = world;
  const { blackboard, tuning } = player;
  const { command, lastCommand } = blackboard;
  const { move } = command;
  const effort = length(move);
  if (effort > 0) player.facing = scaled(move, 1 / effort);

  for (const [action, rule] of RULES) rule(player, world, isAsked(action, command, lastCommand));
  const drag = state.tick - blackboard.firedAt < DRAG_LASTS ? tuning.boltDrag : 1;
  const gait = player.crouching ? SNEAK_PACE : 1;
  const velocity: Vec2 = isDashing(player, state)
    ? scaled(blackboard.dashDirection, tuning.dashSpeed)
    : scaled(player.facing, Math.min(1, effort) * tuning.speed * drag * gait * boost(player, state, 'speed'));
  player.intent = { ...player.intent, x: velocity.x, z: velocity.z };
}

function jump({ blackboard, grounded, intent }: Player, { state: { tick } }: World, isAskedFor: boolean): void {
  if (grounded) blackboard.groundedAt = tick;
  if (isAskedFor) blackboard.jumpAskedAt = tick;
  if (tick - blackboard.jumpAskedAt > GRACE || tick - blackboard.groundedAt > GRACE) return;
  blackboard.jumpAskedAt = blackboard.groundedAt = LONG_AGO;
  blackboard.jumpedAt = tick;
  intent.y = 1;
}

function dash(player: Player, world: World, isAskedFor: boolean): void {
  const { tick } = world.state;
  const { blackboard } = player;
  if (isAskedFor) blackboard.dashAskedAt = tick;
  if (tick - blackboard.dashAskedAt > GRACE || tick < dashReadyAt(player)) return;
  blackboard.dashAskedAt = LONG_AGO;
  blackboard.dashedAt = tick;
  blackboard.dashDirection = player.facing;
  leaveDecoy(player, world);
}

/** A decoy has this much more hate than the player, with each monster that was after the player. */
const DECOY_HATE = 100;

function leaveDecoy(player: Player, world: World): void {
  const { id, at, facing, blackboard, tuning } = player;
  const { state } = world;
  if (tuning.decoyFor === 0 || state.tick < decoyReadyAt(player)) return;
  blackboard.decoyedAt = state.tick;
  const decoyId = (sharedOf(decoy, state).newest = freshId(world, decoy.name));
  const [feet, set] = [floorUnder(world.nav, at) ?? at, { lasts: tuning.decoyFor }];
  spawnActor(world, { id: decoyId, kind: decoy.name, at: feet, facing, zone: null, set }, id);
  for (const monster of state.actors) {
    if (monster.target === id) addHate(monster, world, decoyId, (hateEntryOf(monster, id)?.threat ?? 0) + DECOY_HATE);
  }
}

function bolt(player: Player, world: World, isAskedFor: boolean): void {
  const { blackboard, tuning, target } = player;
  const { state } = world;
  if (!isAskedFor || state.tick < boltReadyAt(player)) return;
  const aim = target === null ? undefined : findTarget(world, target);
  if (!aim) return;
  const damage = tuning.damage * boost(player, state, 'damage');
  fireBolt(player, world, aim, {
    damage,
    hate: tuning.hate,
    jumpsTo: chainFrom(aim, player, world),
    slowFor: tuning.slowFor,
  });
  blackboard.firedAt = state.tick;
}

function throwIfAsked(player: Player, world: World, isAskedFor: boolean): void {
  const { blackboard } = player;
  const aim = blackboard.command.throw;
  if (!aim || !isAskedFor || pebblesOf(player, world) === 0) return;
  throwPebble(world, aim);
  blackboard.pebblesOut++;
  blackboard.threwAt = world.state.tick;
}

const STEP_EVERY = ticks(0.3);

/** The noise of a step at this place, if there is one. Water splashes even under a hero who sneaks. */
export function noiseOfStep({ grid, player }: World, feet: Vec3, sneaking: boolean): NoiseKind | undefined {
  if (player.tuning.silent) return undefined;
  if (isWading(grid, feet)) return 'wading';
  const { x, y, z } = cellOf(feet);
  return sneaking || blockAt(grid, x, y, z) === BLOCKS['='] ? undefined : 'step';
}

function makeNoiseByMoving(player: Player, world: World): void {
  const { blackboard, at, grounded } = player;
  const { tick } = world.state;
  const hasLanded = grounded && blackboard.wasInAir;
  blackboard.wasInAir = !grounded;
  const isStepDue =
    grounded &&
    tick - blackboard.steppedAt >= STEP_EVERY &&
    length(player.intent) > 0 &&
    length(player.velocity) > 0.01;
  let kind = isStepDue ? noiseOfStep(world, at, player.crouching) : undefined;
  if (hasLanded) kind = isWading(world.grid, at) ? 'wading' : 'landing';
  if (blackboard.dashedAt === tick) kind = 'dash';
  if (!kind || player.tuning.silent) return;
  blackboard.steppedAt = tick;
  makeNoise(world, noiseOf(world, kind, at));
}

function pickUpItems({ at, tuning, blackboard }: Player, world: World): void {
  const { state } = world;
  const isInReach = (item: Item): boolean =>
    distance(at, item.at) < tuning.reach &&
    !!kindOfItem(item, world).isTakenFromAfar &&
    clearShot(world.grid, at, item.at);
  const near = state.items.filter((item) => isInGrasp(at, item) || isInReach(item));
  const slow = isHunted(state) ? near.filter((item) => kindOfItem(item, world).isGoal && canTake(item, world)) : [];
  if (!slow.some(({ id }) => id === blackboard.grab?.id))
    blackboard.grab = slow[0] ? { id: slow[0].id, since: state.tick } : null;
  const { grab } = blackboard;
  const grabbed = grab && state.tick - grab.since >= ticks(tuning.grabFor) ? grab.id : undefined;
  if (grabbed !== undefined) blackboard.grab = null;
  for (const item of near)
    if ((!slow.includes(item) || item.id === grabbed) && canTake(item, world)) takeItem(item, world);
}

/** The crystal that the hero is picking up during a hunt, and how far that has got, from 0 to 1. */
export function grabOf({ state, player }: World): { item: Item; progress: number } | undefined {
  const {
    blackboard: { grab },
    tuning,
  } = player as Player;
  const item = grab && state.items.find(({ id }) => id === grab.id);
  return item ? { item, progress: Math.min(1, (state.tick - grab.since) / (ticks(tuning.grabFor) + 1)) } : undefined;
}

/** After a shield breaks, the player can't be hurt or caught for this long. */
export const SHIELD_SECONDS = 2;

/** Breaks a shield, unless one has only just broken. */
function isSavedByShield({ blackboard, tuning }: Player, { state }: World): boolean {
  const { broken, brokeAt } = blackboard.shield;
  if (state.tick - brokeAt < ticks(SHIELD_SECONDS)) return true;
  if (broken + 1 > tuning.shields) return false;
  blackboard.shield = { broken: broken + 1, brokeAt: state.tick };
  return true;
}

/** Takes the command that the simulation was given for this tick. */
export const obey: Goal<Player> = {
  name: 'obey',

  tick({ blackboard }, { command }) {
    blackboard.command = copyCommand(command);
  },
};

export const player = {
  name: 'player',
  side: 'hero',
  body: 'walker',
  tunables,
  easier: { health: 2, dashEvery: 1 / 1.5 },
  goals: [obey],

  createBlackboard: (_at: Vec3, tuning: Player['tuning']): PlayerBlackboard => ({
    command: AT_REST,
    lastCommand: AT_REST,
    groundedAt: LONG_AGO,
    jumpAskedAt: LONG_AGO,
    jumpedAt: LONG_AGO,
    dashAskedAt: LONG_AGO,
    dashedAt: LONG_AGO,
    dashDirection: COMPASS.south,
    decoyedAt: LONG_AGO,
    firedAt: LONG_AGO,
    buffedUntil: LONG_AGO,
    shield: { broken: 0, brokeAt: LONG_AGO },
    threwAt: LONG_AGO,
    charges: tuning.startCharges,
    chargingSince: 0,
    castAt: LONG_AGO,
    echoes: [],
    grab: null,
    pebblesOut: 0,
    steppedAt: LONG_AGO,
    wasInAir: false,
  }),

  sense(hero: Player, world: World): void {
    hero.blackboard.lastCommand = hero.blackboard.command;
    // With every goal that could give one switched off, the last command would hold for ever.
    hero.blackboard.command = AT_REST;
    chooseTarget(hero, world);
  },

  act: carryOut,
  isSpared: isSavedByShield,

  afterMove(hero: Player, world: World): void {
    makeNoiseByMoving(hero, world);
    pickUpItems(hero, world);
  },
} as const satisfies Kind<Player>;
