/** Long runs that every JavaScript engine must end on the same hashes. */
import { COMPASS, turn } from '../../src/ai/spatial/vector.ts';
import { builtInSource } from '../../src/app/levels/built-in-levels.ts';
import { THEMES } from '../../src/generate/castle-id.ts';
import { generateCastle } from '../../src/generate/generate.ts';
import { AT_REST, createBus, hashState, readLevel, startSimulation } from '../../src/sim/index.ts';
import { FLOOR, levelOf, play } from '../scene.ts';

/** Between them they have every kind of actor, and the last has a crowd for the solver. */
const TICKS = { 'nine-courts': 3600, 'sentry-maze': 1800, pasture: 2400, 'brute-keep': 5400, horde: 300 };

export async function longRuns() {
  const endings = [];
  for (const [id, ticks] of Object.entries(TICKS)) {
    const simulation = startSimulation(readLevel(await builtInSource(id), id), 1, createBus(console.error));
    for (let tick = 0; tick < ticks; tick++) simulation.step({ ...AT_REST, auto: true });
    endings.push({ id, tick: simulation.world.state.tick, hash: hashState(simulation.world.state) });
  }
  return [...endings, heist(), ...THEMES.map(castle)];
}

/** Each engine generates the castles itself. One is played, and the others' files are compared as they are. */
function castle(theme) {
  const sources = [1, 5, 10].map((difficulty) => generateCastle({ theme, difficulty }, 4_000_000_007));
  const { state } = play(readLevel(sources[1], theme)).run(15, { auto: true });
  return { id: theme, sources, tick: state.tick, hash: hashState(state) };
}

/** Guards hunt a hero who runs in circles, sneaks, shoots the lamps and throws pebbles. */
function heist() {
  const level = levelOf({
    plan: [
      'G....#....M...',
      '..1..#..G.....',
      '.....|....~~..',
      '..M.....P..._.',
      '.==..o........',
      '.....#..1..#.G',
      'G....#.....#..',
    ],
    cast: {
      G: {
        route: [
          { at: [1, FLOOR, 1], wait: 1 },
          { at: [12, FLOOR, 5], wait: 2, facing: 'north' },
        ],
      },
    },
    dark: true,
    tuning: { guard: { touch: 0, fov: 97, turnRate: 170, range: 6 }, player: { pebbles: 99 } },
  });
  const { state } = play(level).run(90, ({ state: { tick } }) => ({
    move: turn(COMPASS.east, tick / 2),
    sneak: tick % 900 > 200,
    bolt: tick % 600 === 0,
    throw: tick % 150 === 0 ? turn({ x: 7, z: 0 }, tick / 7) : null,
  }));
  return { id: 'heist', tick: state.tick, hash: hashState(state) };
}
