/** Random commands and tuning on random levels, castles and the tower, checked every tick. `npm run soak` runs an hour of it; the tests run a little. */
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { MAX_DIFFICULTY, THEMES, TWISTS } from '../../src/generate/castle-id.ts';
import { generateCastle } from '../../src/generate/generate.ts';
import {
  AT_REST,
  BUILT_IN_CATALOG,
  createBus,
  hashState,
  isClear,
  mapValues,
  mergeTuning,
  perAction,
  readLevel,
  type Tunable,
} from '../../src/sim/index.ts';
import { resumeSimulation } from '../../src/sim/simulation.ts';
import { groundUnder } from '../../src/sim/terrain/footing.ts';
import { FLOOR, MARKERS, play, scene } from '../scene.ts';
import { isInBlock, isOutside } from './body-checks.ts';
import { AWKWARD_COLUMNS, AWKWARD_SIGNS, planOf, withMarkers } from './random-maps.ts';

const SIZE = 14;

/** A kind that a plan has no marker for gets a spare letter. */
const UNMARKED = Object.fromEntries(
  [...BUILT_IN_CATALOG.kinds.keys()]
    .filter((kind) => !Object.values(MARKERS).includes(kind))
    .map((kind, index) => ['JNORFI'[index], { kind }]),
);

/** Every kind of actor and item, and a player who outlasts them. */
export const everyone = (plan) => ({
  plan: withMarkers(plan, `${Object.keys(UNMARKED).join('')}SHGBTEMXKPAWUVLHZTYSGCQ`),
  columns: { ...AWKWARD_COLUMNS, k: '#.%', x: '#%%%' },
  zones: [{ id: 'south', from: [0, FLOOR - 1, 6], to: [SIZE - 1, FLOOR + 1, SIZE - 1] }],
  cast: {
    ...UNMARKED,
    Z: { kind: 'soldier', zone: 'south' },
    Y: { kind: 'brute', zone: 'south' },
    W: { kind: 'guard', zone: 'south', set: { search: 'random' } },
  },
  dark: true,
  tuning: {
    player: { health: 5000, chargeEvery: 2 },
    soldier: { touch: 0 },
    guard: { touch: 0 },
    evoker: { answersShouts: true, answersPebbles: true },
    sentry: { health: 20 },
  },
});

export const ground = planOf(SIZE, SIZE, `${'.'.repeat(12)}${AWKWARD_SIGNS}kkx%%+`);

/** One command for each third of a second. Auto-fight has the hero whenever it is asked to and the stick is still. */
export const commands = (count) => {
  const axis = fc.constantFrom(-1, -0.4, 0, 0, 0.4, 1);
  const offset = fc.constantFrom(-12, -2.5, 0, 1, 6);
  const aim = fc.option(fc.record({ x: offset, z: offset }), { freq: 2 });
  const command = fc.record({
    ...perAction(
      () => aim,
      () => fc.boolean(),
    ),
    auto: fc.boolean(),
    move: fc.record({ x: axis, z: axis }),
  });
  return fc.array(command, { minLength: count, maxLength: count }).map((list) => (tick) => list[Math.floor(tick / 20)]);
};

/** A number goes to one of its limits, or to a few times more or less than usual. */
function valueOf(tunable: Tunable): fc.Arbitrary<unknown> {
  switch (tunable.type) {
    case 'number': {
      const { value, min, max } = tunable;
      const near = [0.3, 3].map((factor) => Math.min(Math.max((value || 1) * factor, min), max));
      return fc.constantFrom(min, max, ...near);
    }
    case 'flag':
      return fc.boolean();
    case 'choice':
      return fc.constantFrom(...tunable.options);
    case 'list':
      return fc.shuffledSubarray([...tunable.options]);
  }
}

/** About one in six of all the tunables that there are, each with a random value. */
const tuning = fc.record(
  mapValues(BUILT_IN_CATALOG.tunables, (row) =>
    fc
      .record(mapValues(row, (tunable) => fc.tuple(fc.nat(5), valueOf(tunable))))
      .map((all) =>
        Object.fromEntries(Object.entries(all).flatMap(([key, [die, value]]) => (die ? [] : [[key, value]]))),
      ),
  ),
);

const castle = fc.constantFrom(...THEMES).chain((theme) =>
  fc.record({
    theme: fc.constant(theme),
    difficulty: fc.integer({ min: 1, max: MAX_DIFFICULTY }),
    twist: fc.constantFrom(undefined, ...TWISTS[theme]),
  }),
);

/** A hero who lasts, with every boon of the cast and a charge every two seconds. */
const ARMED = { player: { health: 500, chargeEvery: 2, fangLines: 3, echoes: 1, decoyFor: 2, decoyErupts: true } };

const TOWER = readFileSync('assets/levels/tower.json', 'utf8');

/**
 * The seeds take turns: a mortal hero, so that games end too; one who outlasts all; random tuning; a castle as it is;
 * and for an armed hero, a castle and the tower.
 */
function runOf(seed: number, seconds: number) {
  const parts = fc.noBias(fc.tuple(ground, commands(seconds * 3), tuning, tuning, castle));
  const [[plan, script, first, later, castleId]] = fc.sample(parts, { seed, numRuns: 1 });
  const sketch = { ...everyone(plan), seed };
  const turn = seed % 6;
  if (turn === 0) return { game: scene({ ...sketch, tuning: {} }), script };
  if (turn === 1) return { game: scene(sketch), script };
  if (turn === 2) return { game: scene({ ...sketch, tuning: mergeTuning(sketch.tuning, first) }), script, later };
  const level = readLevel(turn === 5 ? TOWER : generateCastle(castleId, seed), '');
  // Random commands alone would never leave the first room.
  const exploring = (tick) => (tick % 300 < 60 ? script(tick) : { auto: true });
  return {
    game: play({ ...level, tuning: mergeTuning(level.tuning, turn === 3 ? {} : ARMED) }, seed),
    script: exploring,
  };
}

/**
 * Plays runs of up to `each` seconds until `total` have been played, and returns every fault that it met, and how often
 * each event came. A copy of the state is taken every ten seconds, and must go on as the run does.
 */
export function soak(total: number, each: number, firstSeed = 1) {
  const faults = [];
  const counts: Record<string, number> = {};
  let [seed, ticks] = [firstSeed, 0];
  for (; ticks < total * 60; seed++) {
    const { game, script, later } = runOf(seed, each);
    const { state, world } = game;
    const mostPebbles = Math.max(world.player.tuning.pebbles, later?.player.pebbles ?? 0);
    const escapesById = new Map();
    let fault, copy;
    while (!fault && !state.ending && state.tick < each * 60) {
      if (state.tick % 600 === 480) copy = resumeSimulation(game.level, state, createBus(console.error));
      for (const simulation of copy ? [game.simulation, copy] : [game.simulation]) {
        if (later && simulation.world.state.tick === each * 30) simulation.retune(later);
        simulation.step({ ...AT_REST, ...script(simulation.world.state.tick) });
      }
      fault = state.actors.map((actor) => faultOf(actor, world)).find(Boolean) ?? faultOfStealth(world, mostPebbles);
      if (copy && state.tick % 600 === 0) {
        if (hashState(copy.world.state) !== hashState(state)) fault ??= 'a copy has gone another way';
        copy = undefined;
      }
      for (const { id, blackboard } of [...state.actors, ...state.fallen]) escapesById.set(id, blackboard.escapes ?? 0);
      if (state.score !== [...escapesById.values()].reduce((sum, count) => sum + count)) {
        fault ??= 'the score is not the sum of the escapes';
      }
    }
    if (state.ending) game.step(script(0));
    // A pin is told just before the chase that it ends, and a death just after.
    const escapes = game.log.filter(
      (event, index, log) =>
        event.type === 'chase:lost' &&
        event.id.startsWith('soldier') &&
        log[index - 1].type !== 'actor:pinned' &&
        log[index + 1]?.type !== 'actor:died',
    );
    // With other goals, a chase can end without an escape.
    if (!later && state.score !== escapes.length) fault ??= 'the score is not the chases that soldiers lost';
    if (game.events('game:over').length !== (state.ending ? 1 : 0)) fault ??= 'the game did not end just once';
    if (fault) faults.push(`seed ${seed}, tick ${state.tick}: ${fault}`);
    for (const { type } of game.log) counts[type] = (counts[type] ?? 0) + 1;
    ticks += state.tick;
  }
  return { runs: seed - firstSeed, ticks, faults, counts };
}

function faultOfStealth({ state, grid }, mostPebbles) {
  const guards = state.actors.filter(({ kind }) => kind === 'guard');
  const isHunting = guards.some(({ mind }) => mind.goal === 'chase' || mind.goal === 'search');
  const longest = Math.max(...guards.map(({ tuning }) => Math.max(tuning.searchFor, tuning.giveUpAfter)));
  const pebbles = [...state.pebbles, ...state.items.filter(({ kind }) => kind === 'pebble')];
  const isBuried = ({ at: { x, y, z } }) => !isClear(grid, Math.floor(x), Math.floor(z), y, y + 0.001);
  if (isHunting && state.shared.guard.hunts.length === 0) return 'a guard hunts, but there is no hunt';
  if (state.shared.guard.hunts.some(({ sighting }) => state.tick - sighting.tick > longest * 60 + 1))
    return 'a hunt has lasted too long';
  if (pebbles.length > mostPebbles) return 'there are more pebbles than the hero had';
  return pebbles.some(isBuried) ? 'a pebble is inside a block' : undefined;
}

function faultOf(actor, { grid, kindOf, state }) {
  const { id, kind, at, velocity, facing, health, zone, confined, dropsFrom, pin, mind, grounded, tuning } = actor;
  const canFall = kindOf(kind).body !== 'flyer' && tuning.speed > 0;
  const hasJustFallen = state.falls.some(({ fallsAt }) => fallsAt === state.tick - 1);
  const numbers = [at, velocity, facing].flatMap(Object.values).concat(health ?? 0);
  const fault =
    (!numbers.every(Number.isFinite) && 'has a NaN') ||
    (kindOf(kind).body !== 'flyer' && isInBlock(grid, at) && 'is inside a block') ||
    (canFall && grounded && !hasJustFallen && groundUnder(grid, at, at.y) !== at.y && 'stands on air') ||
    (pin && state.tick > pin.until && 'is pinned for too long') ||
    (pin && mind.goal !== null && 'runs a goal while it is pinned') ||
    (confined && dropsFrom === undefined && isOutside(zone, at) && 'is outside its zone') ||
    ((Math.min(at.x, at.z) < 0 || at.x > grid.width || at.z > grid.depth) && 'is outside the grid');
  return fault && `${id} ${fault} at ${JSON.stringify(at)}`;
}
