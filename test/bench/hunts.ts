/** Hunts to measure: how often each search finds a hidden hero, and a crowd of guards to time. */
import { distance } from '../../src/ai/spatial/vector.ts';
import {
  AT_REST,
  clearLine,
  createBus,
  isHunted,
  reindex,
  rollWhole,
  seedRandom,
  startSimulation,
  wouldPerceive,
} from '../../src/sim/index.ts';
import { placesWithin } from '../../src/sim/terrain/nav.ts';
import { pick } from '../../src/sim/world/random.ts';
import { FLOOR, levelOf, play, seeds } from '../scene.ts';
import { crowdFile, levelFrom } from './crowds.ts';
import { header, row } from './report.ts';

export const SEARCHES = ['occupancy', 'random', 'last-seen'];

/** Four by three rooms of 7 m, with a door somewhere in most walls, and a few crates. A guard sees the hero in one, and four more stand about. */
function rooms(random) {
  const cells = Array.from({ length: 23 }, (_, z) =>
    Array.from({ length: 31 }, (_, x) =>
      x % 8 === 7 || z % 8 === 7 ? '#' : rollWhole(random, 1, 30) === 1 ? '1' : '.',
    ),
  );
  for (let z = 0; z < 23; z += 8) {
    for (let x = 0; x < 31; x += 8) {
      if (x < 24 && (z === 8 || rollWhole(random, 1, 3) > 1)) cells[z + rollWhole(random, 0, 6)][x + 7] = '.';
      if (z < 16) cells[z + 7][x + rollWhole(random, 0, 6)] = '.';
    }
  }
  for (let x = 8; x < 15; x++) cells[11][x] = '.';
  [cells[11][9], cells[11][13]] = ['G', 'P'];
  for (const [x, z] of [
    [3, 3],
    [19, 3],
    [3, 19],
    [19, 19],
  ])
    cells[z][x] = 'G';
  return cells.map((signs) => signs.join(''));
}

/**
 * The share of hunts that find the hero. The hero is seen, is then put at a place that is `nearest` to `furthest` metres
 * of walking away and out of sight, and crouches still.
 */
export function shareFound(search: string, [nearest, furthest]: number[], runs: number): number {
  const found = seeds(runs).filter((seed) => {
    const random = seedRandom(seed);
    const game = play(
      levelOf({ plan: rooms(random), cast: { G: { facing: 'east' } }, tuning: { guard: { search } } }),
      seed,
    );
    game.until('hunt:started');
    const seenAt = game.player.at;
    const places = placesWithin(game.world.nav, seenAt, furthest).filter(
      ({ at, cost }) =>
        cost >= nearest &&
        at.y === FLOOR &&
        !clearLine(game.world.grid, seenAt, at) &&
        game.state.actors.every(
          (actor) => distance(actor.at, at) > 2 && !wouldPerceive(actor, game.world, at, true)?.ok,
        ),
    );
    const { x, z } = pick(random, places).at;
    const { tick } = game.put('player', x, z).state;
    const isFound = ({ state }) => state.shared.guard.hunts[0]?.sighting.tick >= tick;
    game.until((world) => isFound(world) || !isHunted(world.state), { sneak: true });
    return isFound(game.world);
  });
  return found.length / runs;
}

/** Prints the table in docs/searching.md. */
export function searches(): void {
  header('`search`', 'Hidden 6 to 15 m away', '16 to 30 m away');
  for (const search of SEARCHES) {
    const shares = [
      [6, 15],
      [16, 30],
    ].map((metres) => shareFound(search, metres, 200));
    row(`\`${search}\``, ...shares.map((share) => `${Math.round(100 * share)}%`));
  }
}

/**
 * The benchmark's crowd, as guards that are all in one hunt. Every 10 s the hero shows themselves to one of them, and
 * then goes back up a tower, out of sight. `steer` does that, and is not timed.
 */
export function huntingCrowd(count: number) {
  const map = crowdFile('guard', count, 30, 20);
  const level = levelFrom({ ...map.file, tuning: { guard: { touch: 0, hearing: 4 } } });
  const simulation = startSimulation(level, 1, createBus(console.error));
  const { world } = simulation;
  const { state, player } = world;
  const tower = player.at;
  const step = () => simulation.step(AT_REST);
  const guards = state.actors.slice(1);

  function putHero(at) {
    player.at = at;
    reindex(world);
  }

  function steer() {
    const { at, facing } = guards[0];
    if (state.tick % 600 === 0) putHero({ x: at.x + facing.x * 0.72, y: at.y, z: at.z + facing.z * 0.72 });
    if (state.tick % 600 === 1) putHero(tower);
    const hunting = guards.filter(({ mind }) => mind.goal === 'search' || mind.goal === 'chase').length;
    if (state.tick > 2 && (hunting < count || state.shared.guard.hunts.length !== 1))
      throw new Error(`Only ${hunting} are in the hunt.`);
  }
  return { map, state, steer, step };
}
