/** What the simulation tells the outside about a run, as JSON. Positions are `[x, y, z]` in metres, at the feet. */
import { toTriple, type Triple } from '../ai/low-level.ts';
import { chargesOf } from './kinds/player-cast.ts';
import { boltReadyAt, dashReadyAt, grabOf, pebblesOf, type Player } from './kinds/player.ts';
import { parseJson } from './level/json.ts';
import { isRecord, parseFields } from './level/parse-fields.ts';
import { schemasOf } from './level/schema.ts';
import { hasFallen, pieceOf } from './systems/falls.ts';
import { isHunted, itemsOf } from './systems/items.ts';
import type { GameEvent, Outcome } from './world/events.ts';
import { hashState } from './world/hash.ts';
import { isLit } from './world/light.ts';
import type { Actor, Fall } from './world/state.ts';
import { TICK } from './world/time.ts';
import type { Level, World } from './world/world.ts';

/** The name of a level that has none. `createGame` knows no file name, and its summary must equal the command's. */
export const UNTITLED = 'Untitled';

/** The last line of `fangfall sim`. */
export interface Summary {
  /** The last tick that ran. */
  tick: number;
  type: 'summary';
  /** The level's `name`, or `Untitled`. */
  level: string;
  /** The same for the same level, however its file is named, spaced or commented. */
  levelHash: string;
  seed: number;
  /** How many ticks have run. There are 60 in a second. */
  ticks: number;
  score: number;
  /** `null` while the game goes on. */
  outcome: Outcome | null;
  /** After a loss: the id of whoever caused it, if anyone did. */
  by?: string;
  /** After a loss: how it happened, as in `game:over`. */
  cause?: string;
  /** The hero's, at the end. */
  health: number;
  /** How many crystals are left. */
  left: number;
  /** Where the hero ended. */
  at: Triple;
  /** Only from `fangfall sim`: how a bot failed, and at which tick. */
  error?: string;
  /** Equal for two runs only if their whole state is. It may change between releases. */
  hash: string;
}

const levelHashes = new WeakMap<Level, string>();

/**
 * A hash of what the level's file, `source`, says. Its layout, comments, order of keys and way of writing air don't
 * count, and nor does the name of the file. Records are stored under it, so it must never change.
 */
export function levelHashOf(level: Level, source: string): string {
  if (!levelHashes.has(level)) {
    const file = parseFields(schemasOf(level.catalog).level, parseJson(source, []), '', []);
    const layers = file?.layers?.map((rows) => rows?.map((row) => row?.replaceAll('.', ' ').trimEnd()));
    const contents = JSON.stringify({ ...file, $schema: undefined, layers }, (_key, value: unknown) =>
      isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value,
    );
    levelHashes.set(level, hashState([contents]));
  }
  return levelHashes.get(level)!;
}

/** `source` is the level file's text. */
export const summaryOf = ({ state, level, player }: World, seed: number, source: string): Summary => ({
  tick: Math.max(0, state.tick - 1),
  type: 'summary',
  level: level.name,
  levelHash: levelHashOf(level, source),
  seed,
  ticks: state.tick,
  score: state.score,
  outcome: state.ending?.outcome ?? null,
  ...(state.ending?.by !== undefined && { by: state.ending.by }),
  ...(state.ending?.cause !== undefined && { cause: state.ending.cause }),
  health: player.health ?? 0,
  left: itemsOf(state, 'crystal').length,
  at: toTriple(player.at),
  hash: hashState(state),
});

/** The entries of a `state` line. */
export const describeActors = (world: World): object[] =>
  world.state.actors.map((actor) => ({
    id: actor.id,
    kind: actor.kind,
    at: toTriple(actor.at),
    ...(actor.health !== null && { health: actor.health }),
    ...(actor.pin && { pinned: true }),
    ...(actor.hate && { hate: Object.fromEntries(actor.hate.map(({ id, threat }) => [id, threat])) }),
    ...world.kindOf(actor.kind).report?.(actor, world),
  }));

/** All that the game shows a player, for the whole map, and nothing else. It is a copy: changing it changes nothing. */
export interface Observation {
  type: 'observation';
  /** The next tick to run. */
  tick: number;
  score: number;
  /** Whether any guard is chasing or searching. Meanwhile a crystal takes a second to pick up. */
  hunted: boolean;
  self: {
    at: Triple;
    health: number;
    /** In m/s. */
    velocity: Triple;
    facing: [x: number, z: number];
    /** Whether each would work in this tick. */
    ready: { jump: boolean; dash: boolean; bolt: boolean };
    /** The id that the next bolt would go for. */
    target: string | null;
    /** Whether the hero stands in the light. */
    lit: boolean;
    /** How many are left to throw. */
    pebbles: number;
    /** How many casts are left. */
    charges: number;
    /** How far it has got with picking up a crystal during a hunt, from 0 to 1. */
    grab: number;
  };
  /** Everyone alive but the hero. Those who can't be hurt have no `health`. */
  actors: {
    id: string;
    kind: string;
    at: Triple;
    velocity: Triple;
    facing: [x: number, z: number];
    goal: string | null;
    health?: number;
    /** A guard’s, from 0 to 1. At 1 it gives chase. */
    awareness?: number;
    /** While a fang pins it: in how many ticks it is free. */
    freeIn?: number;
  }[];
  /** A lamp has `lit`. A pebble is listed from the moment that it is thrown. */
  items: { id: string; kind: string; at: Triple; lit?: boolean }[];
  shots: { owner: string; at: Triple; velocity: Triple }[];
  /** Those that have yet to bite, and in how many ticks each will. */
  fangs: { owner: string; at: Triple; bitesIn: number }[];
  /** Cracked blocks that have been broken, as cells, and in how many ticks each piece falls. */
  shaking: { cells: Triple[]; fallsIn: number }[];
  /** The cells of all the blocks that have fallen, which are now air. */
  fallen: Triple[];
  /** Since the last observation. */
  events: GameEvent[];
}

export function observationOf(world: World, events: readonly GameEvent[]): Observation {
  const { state } = world;
  const hero = world.player as Player;
  // Built key by key, since spreading objects here would cost a bot as much as a tick does.
  function describe(actor: Actor): Observation['actors'][number] {
    const { id, kind, at, velocity, facing, mind, health } = actor;
    const seen: Observation['actors'][number] = {
      id,
      kind,
      at: toTriple(at),
      velocity: toTriple(velocity),
      facing: [facing.x, facing.z],
      goal: mind.goal,
    };
    const awareness = world.kindOf(kind).awareness?.(actor, world);
    if (awareness !== undefined) seen.awareness = awareness;
    if (health !== null) seen.health = health;
    if (actor.pin) seen.freeIn = actor.pin.until - state.tick;
    return seen;
  }
  const cellsOf = (fall: Fall): Triple[] => pieceOf(fall, world.level).cells.map(toTriple);
  const ready = {
    jump: hero.grounded,
    dash: state.tick >= dashReadyAt(hero),
    bolt: state.tick >= boltReadyAt(hero),
  };
  return {
    type: 'observation',
    tick: state.tick,
    score: state.score,
    hunted: isHunted(state),
    self: {
      at: toTriple(hero.at),
      velocity: toTriple(hero.velocity),
      facing: [hero.facing.x, hero.facing.z],
      health: hero.health ?? 0,
      ready,
      target: hero.target,
      lit: isLit(world, hero.at),
      pebbles: pebblesOf(hero, world),
      charges: chargesOf(hero),
      grab: grabOf(world)?.progress ?? 0,
    },
    actors: state.actors.filter((actor) => actor !== hero).map(describe),
    items: [
      ...state.items.map(({ id, kind, at, lit }) => ({
        id,
        kind,
        at: toTriple(at),
        ...(lit !== undefined && { lit }),
      })),
      ...state.pebbles.map(({ id, at }) => ({ id, kind: 'pebble', at: toTriple(at) })),
    ],
    shots: state.shots.map(({ owner, at, previous }) => ({
      owner,
      at: toTriple(at),
      velocity: [(at.x - previous.x) / TICK, (at.y - previous.y) / TICK, (at.z - previous.z) / TICK],
    })),
    fangs: state.fangs
      .map((fang) => ({ owner: fang.owner, at: toTriple(fang.at), bitesIn: fang.bitesAt - state.tick }))
      .filter(({ bitesIn }) => bitesIn >= 0),
    shaking: state.falls
      .filter((fall) => !hasFallen(fall, state))
      .map((fall) => ({ cells: cellsOf(fall), fallsIn: fall.fallsAt - state.tick })),
    fallen: state.falls.filter((fall) => hasFallen(fall, state)).flatMap(cellsOf),
    // A soldier's plan is not shown to a player.
    events: structuredClone(events.filter(({ type }) => type !== 'patrol:planned')),
  };
}
