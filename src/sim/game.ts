/** The whole game without a picture, for Node or a browser. The same level, seed and inputs always give the same run. */
import * as v from 'valibot';
import { readAnswer, startOf, type Answer, type Decision, type Start } from './bot.ts';
import { readLevel } from './built-in-kinds.ts';
import { list, record, whole } from './level/fields.ts';
import { BadInput, quote, type Mistake } from './level/mistakes.ts';
import { isRecord, parseFields } from './level/parse-fields.ts';
import { schemasOf } from './level/schema.ts';
import type { Tuning } from './level/tunables.ts';
import { catalogWith, type Mod } from './mods.ts';
import { observationOf, summaryOf, UNTITLED, type Observation, type Summary } from './reports.ts';
import { readInput, type Input } from './script.ts';
import { resumeSimulation, startSimulation, type Simulation } from './simulation.ts';
import { isSameCommand } from './world/command.ts';
import { createBus, type Bus, type GameEvent, type Outcome } from './world/events.ts';
import { MAX_SEED } from './world/random.ts';
import type { Level } from './world/world.ts';

export type { DrawnShape, GivenDrawing } from './level/drawing.ts';
export type { Item } from './level/level.ts';
export type { LookContext, ModLook } from './mod-look.ts';
export type { Mod, ModApi, ModKind } from './mods.ts';
export { mapOf, type Answer, type Bot, type BotLevel, type Start } from './bot.ts';
export type { Observation, Summary } from './reports.ts';
export type { Input } from './script.ts';
export type { EventFields, GameEvent, Outcome } from './world/events.ts';
export type { Actor } from './world/state.ts';
export type { Goal, ItemKind, Kind, World } from './world/world.ts';

export interface GameOptions {
  /** A level file's text, or its parsed JSON. */
  level: string | object;
  /** A whole number from 0 to 4294967295; 1 unless given. */
  seed?: number;
  /** Laid over the level's own, and shaped as in a level file: `{ soldier: { range: 7 } }`. */
  tuning?: Tuning;
  /** The default exports of mods. */
  mods?: readonly Mod[];
}

export interface Game {
  /** The message that a bot gets first. */
  readonly start: Start;
  /** Runs one tick and gives its events. The first call also gives those of the start. After the end it does nothing. */
  step(input?: Input & Pick<Answer, 'note' | 'draw'>): GameEvent[];
  /** What a bot sees. */
  observe(): Observation;
  /** The summary line of `fangfall sim`, for the run so far. */
  summary(): Summary;
  /** A copy that goes on by itself, to look ahead with. */
  clone(): Game;
  /** The text of a replay file of the run so far, with its notes and drawings. It plays the run again to make it. */
  replay(): string;
  /** How the game ended, or `null` while it goes on. Unlike `summary()`, it costs nothing to read. */
  readonly outcome: Outcome | null;
}

const optionsSchema = record({
  level: v.union([v.string(), v.looseObject({})], 'a level file’s text or its parsed JSON'),
  seed: v.optional(whole(0, MAX_SEED)),
  tuning: v.optional(v.unknown()),
  mods: v.optional(list(v.unknown())),
});

/** A game that is never observed keeps only about this many events for its next observation. */
const MAX_UNOBSERVED = 10_000;

/** @internal What a run was started with. */
export interface Setup {
  source: string;
  level: Level;
  seed: number;
  tuning: Tuning;
}

/** @internal What the hero was given from a tick on. A copy of a game shares the list with its original. */
export interface Given extends Decision {
  tick: number;
  before: Given | undefined;
}

/** @internal Replays are made outside the simulation. */
export type ReplayWriter = (setup: Setup, latest: Given | undefined, end: number) => string;

/** @internal */
export function startGame(options: GameOptions, writeReplay: ReplayWriter): Game {
  const mistakes: Mistake[] = [];
  const { level, seed = 1, tuning = {}, mods = [] } = parseFields(optionsSchema, options, 'options', mistakes) ?? {};
  const catalog = catalogWith(mods.map((mod, index) => [`mods[${index}]`, mod]));
  const changes = parseFields(schemasOf(catalog).tuning, tuning, 'options.tuning', mistakes) as Tuning;
  if (typeof level === 'string' && /^[^{\n]{1,200}$/.test(level)) {
    const cause = `expected a level file’s text, but found ${quote(level)}. Read the file first. The built-in levels are in fangfall/assets/levels`;
    mistakes.push({ place: 'options.level', cause });
  }
  if (mistakes.length > 0) throw new BadInput(mistakes);
  const source = typeof level === 'string' ? level : JSON.stringify(level);
  const setup = { source, level: readLevel(source, UNTITLED, catalog), seed, tuning: changes };
  return play(setup, writeReplay, (bus) => startSimulation(setup.level, seed, bus, changes));
}

/** The events that `step` and `observe` have yet to give. */
type Pending = Record<'step' | 'observe', GameEvent[]>;

function play(
  setup: Setup,
  writeReplay: ReplayWriter,
  start: (bus: Bus) => Simulation,
  inherited?: Pending,
  latest?: Given,
): Game {
  const { source, level, seed, tuning } = setup;
  let pending: Pending = { step: [], observe: [] };
  const bus = createBus(console.error);
  bus.onAny((event) => {
    pending.step.push(structuredClone(event));
    if (pending.observe.push(event) > 2 * MAX_UNOBSERVED) pending.observe.splice(0, MAX_UNOBSERVED);
  });
  const simulation = start(bus);
  const { world } = simulation;
  if (inherited) pending = { step: structuredClone(inherited.step), observe: [...inherited.observe] };

  return {
    step(input = {}) {
      const { note, draw, ...rest } = isRecord(input) ? input : {};
      const command = readInput(isRecord(input) ? rest : input, 'input');
      const said = (note ?? draw ?? null) === null ? { note: undefined } : readAnswer({ note, draw });
      const isNew = !latest || !isSameCommand(command, latest.command) || said.note !== latest.note || 'draw' in said;
      if (isNew && !world.state.ending) latest = { ...said, command, tick: world.state.tick, before: latest };
      simulation.step(command);
      return pending.step.splice(0);
    },
    observe: () => observationOf(world, pending.observe.splice(0)),
    summary: () => summaryOf(world, seed, source),
    clone: () => play(setup, writeReplay, (own) => resumeSimulation(level, world.state, own), pending, latest),
    replay: () => writeReplay(setup, latest, world.state.tick),
    get start() {
      return structuredClone(startOf(source, level, tuning));
    },
    get outcome() {
      return world.state.ending?.outcome ?? null;
    },
  };
}
