/** The game: a level, a seed and one command a tick go in; state and events come out. */
import type { Steps } from '../ai/index.ts';
import { asPart, finish } from '../ai/low-level.ts';
import { advanceFlowFields } from './behaviour/flow-fields.ts';
import { think } from './behaviour/goals.ts';
import { SEARCH_BUDGET } from './behaviour/path-planning.ts';
import { PLAYER_ID } from './level/level.ts';
import { mergeTuning, type Tuning } from './level/tunables.ts';
import { endGame, removeTheDead } from './systems/damage.ts';
import { addToIndexes, reindex, resolveTuning, spawnActor } from './systems/factory.ts';
import { advanceFalls, terrainOf } from './systems/falls.ts';
import { advanceFangs } from './systems/fangs.ts';
import { advanceItems, itemsOf } from './systems/items.ts';
import { forgetOldNoises } from './systems/noise.ts';
import { advancePebbles } from './systems/pebbles.ts';
import { createPhysics } from './systems/physics/physics.ts';
import { advancePin } from './systems/pins.ts';
import { advanceShots, applySlowing } from './systems/projectiles.ts';
import { advanceStage, isWon } from './systems/stages.ts';
import { prepareNav } from './terrain/nav.ts';
import { AT_REST, type Command } from './world/command.ts';
import { createBodyIndex, createSideIndex } from './world/crowd.ts';
import { createBus, type Bus, type GameEvent } from './world/events.ts';
import { seedRandom } from './world/random.ts';
import type { State } from './world/state.ts';
import type { Level, World } from './world/world.ts';

/** `thinking` is senses, goals and paths. `rules` is all that follows from where everyone ended up. */
export const TICK_PHASES = ['thinking', 'physics', 'rules'] as const;
export type TickPhase = (typeof TICK_PHASES)[number];

/** Called as a tick starts and as each phase ends, so that the phases can be timed. */
export type PhaseTimer = (ended: TickPhase | 'start') => void;

export interface Simulation {
  /** To be read, never written. */
  readonly world: World;
  /** Runs one tick, then publishes its events. Does nothing once the game is over. */
  step(command: Command, timer?: PhaseTimer): void;
  /** Lays new values over the tuning table, in effect from the next tick; or replaces the `set` of the actor `only`. */
  retune(changes: Tuning, only?: string): void;
}

const prepareNavOf = (level: Level): Steps<void> =>
  prepareNav(level.grid, [...new Set(level.actors.flatMap(({ zone }) => zone ?? []))]);

/** JavaScript is slow until the engine has compiled it. With this many actors, the first ticks would drop frames. */
const WARM_UP = { actors: 200, ticks: 40 };

/**
 * The slow part of starting a level, in short steps, for a page that shows a progress bar. It yields its progress, from
 * 0 to 1. `startSimulation` does whatever it needs of this if nobody has.
 */
export function* prepareLevel(level: Level): Steps<void> {
  const isCrowded = level.actors.length >= WARM_UP.actors;
  yield* asPart(prepareNavOf(level), 0, isCrowded ? 0.5 : 1);
  if (!isCrowded) return;
  const throwaway = throwawayRun(level);
  for (let tick = 1; tick <= WARM_UP.ticks; tick++) {
    throwaway.step({ ...AT_REST, auto: true });
    yield 0.5 + tick / WARM_UP.ticks / 2;
  }
}

/** `tuning` is laid over the level's own. The first events are published before this returns. */
export function startSimulation(level: Level, seed: number, bus: Bus, tuning: Tuning = {}): Simulation {
  finish(prepareNavOf(level));
  return beginRun(level, seed, bus, tuning);
}

/** How a level stands before its first tick. It is quicker than `startSimulation`, for one who will only look. */
export const previewWorld = (level: Level): World => throwawayRun(level).world;

/** A run that nobody listens to. */
const throwawayRun = (level: Level): Simulation => beginRun(level, 1, createBus(console.error), {});

function beginRun(level: Level, seed: number, bus: Bus, tuning: Tuning): Simulation {
  const { kinds, items } = level.catalog;
  const state: State = {
    tick: 0,
    random: seedRandom(seed),
    tuning: mergeTuning(level.catalog.defaults, level.tuning, tuning),
    actors: [],
    fallen: [],
    items: structuredClone([...level.items]),
    fangs: [],
    falls: [],
    shots: [],
    pebbles: [],
    noises: [],
    unseen: true,
    shared: Object.fromEntries(
      [...kinds.values(), ...items.values()].flatMap((kind) =>
        kind.createShared ? [[kind.name, kind.createShared(seed)]] : [],
      ),
    ),
    flowFields: [],
    stage: 0,
    score: 0,
    ending: null,
    serial: 0,
  };
  return simulate(level, state, bus, (world) => {
    for (const placement of [level.player, ...level.actors]) spawnActor(world, placement);
    advanceStage(world);
  });
}

/** Goes on from a copy of `saved`, exactly as the run it was taken from would. */
export function resumeSimulation(level: Level, saved: State, bus: Bus): Simulation {
  return simulate(level, structuredClone(saved), bus, (world) => {
    for (const actor of world.state.actors) addToIndexes(actor, world);
  });
}

/** Tells listeners how things stand, at the start and after a rewind. */
export function resetEventOf({ state, player }: World): GameEvent {
  const left = itemsOf(state, 'crystal').length;
  return { tick: state.tick, type: 'run:reset', score: state.score, left, health: player.health ?? 0 };
}

function simulate(level: Level, state: State, bus: Bus, populate: (world: World) => void): Simulation {
  const queued: GameEvent[] = [];
  const world = createWorld(level, state, queued);
  const moveBodies = createPhysics(world);
  const publish = (): void => queued.splice(0).forEach((event) => bus.publish(event));

  populate(world);
  queued.unshift(resetEventOf(world));
  publish();

  return {
    world,
    step(command, timer) {
      if (state.ending) return;
      world.command = command;
      runTick(world, moveBodies, timer);
      state.tick++;
      publish();
    },
    retune: (changes, only) => retune(state, changes, only),
  };
}

function runTick(world: World, moveBodies: () => void, timer?: PhaseTimer): void {
  const { state } = world;
  timer?.('start');
  for (const budget of Object.values(world.searchBudgets)) budget.new = budget.renewed = SEARCH_BUDGET;
  forgetOldNoises(world);
  advanceFlowFields(world);
  // Whoever is summoned during this loop first acts in the next tick.
  for (const actor of state.actors.slice()) {
    const kind = world.kindOf(actor.kind);
    actor.previous = actor.at;
    actor.intent.x = actor.intent.y = actor.intent.z = 0;
    // The dead stay listed until the tick's end.
    if (actor.diedAt !== null || advancePin(actor, world)) continue;
    kind.sense?.(actor, world);
    think(actor, world, kind);
    kind.act?.(actor, world);
    applySlowing(actor, world);
  }
  timer?.('thinking');
  moveBodies();
  world.sides.clear();
  timer?.('physics');
  for (const actor of state.actors)
    if (actor.diedAt === null && !actor.pin) world.kindOf(actor.kind).afterMove?.(actor, world);
  advanceShots(world);
  advancePebbles(world);
  advanceFangs(world);
  advanceItems(world);
  advanceFalls(world);
  removeTheDead(world);

  reindex(world);
  for (const kind of world.level.catalog.kinds.values())
    kind.afterAll?.(
      state.actors.filter((actor) => actor.kind === kind.name),
      world,
    );
  advanceStage(world);

  // Last of all, so that a loss beats a win in the same tick.
  if (isWon(world)) endGame(world, { outcome: 'won' });
  if (state.ending) world.emit('game:over', { ...state.ending, score: state.score });
  timer?.('rules');
}

function createWorld(level: Level, state: State, queued: GameEvent[]): World {
  const living: World['living'] = new Map();
  return {
    level,
    ...terrainOf(level, state),
    state,
    // In a new run, the player is spawned next, and takes this place. A getter here would slow every use of the world.
    player: [...state.actors, ...state.fallen].find(({ id }) => id === PLAYER_ID)!,
    living,
    heroes: new Set(),
    bodies: createBodyIndex(),
    sides: createSideIndex(state),
    searchBudgets: {
      common: { new: SEARCH_BUDGET, renewed: SEARCH_BUDGET },
      stealth: { new: SEARCH_BUDGET, renewed: SEARCH_BUDGET },
    },
    command: AT_REST,
    kindOf(name) {
      const kind = level.catalog.kinds.get(name);
      if (!kind) throw new Error(`There is no kind named "${name}".`);
      return kind;
    },
    emit: (type, fields) => queued.push({ tick: state.tick, type, ...fields } as GameEvent),
  };
}

function retune(state: State, changes: Tuning, only: string | undefined): void {
  // A new table even for one actor, so that whoever shows the tuning can tell that it has changed.
  state.tuning = mergeTuning(state.tuning, only === undefined ? changes : {});
  for (const actor of state.actors) {
    if (actor.id === only) actor.set = changes[actor.kind] ?? {};
    const fullHealth = actor.tuning.health;
    actor.tuning = resolveTuning(state, actor.kind, actor.set);
    // Someone half dead stays half dead.
    if (actor.health && fullHealth && actor.tuning.health) actor.health *= actor.tuning.health / fullHealth;
  }
}
