/** Guards never cheat: the hero changes what they do only through what they see, hear or touch. */
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { flatDistance } from '../../../../src/ai/spatial/vector.ts';
import { createGame } from '../../../../src/library.ts';
import { rollBetween, rollWhole, seedRandom, wouldPerceive } from '../../../../src/sim/index.ts';
import { floorUnder } from '../../../../src/sim/terrain/nav.ts';
import { FLOOR, levelFile, levelOf, play } from '../../../scene.ts';
import { always, AWKWARD_COLUMNS, AWKWARD_SIGNS, planOf, withMarkers } from '../../random-maps.ts';

const SIZE = 14;
const ground = planOf(SIZE, SIZE, `${'.'.repeat(40)}${AWKWARD_SIGNS}`);

/**
 * Guards on random ground. South of a fence are others who react to the hero wherever they are, and so roll dice, search
 * for paths and push one another differently in the two runs.
 */
const sketchOf = (plan, search, dark) => ({
  plan: [...withMarkers(plan, 'GGMGPGGMGG'), '|'.repeat(SIZE), '#'.repeat(SIZE), 'BBBB..SS..HH.B', 'BBBB......HH.B'],
  columns: AWKWARD_COLUMNS,
  mode: 'arena',
  dark,
  tuning: { guard: { search, touch: 0, range: 6 }, soldier: { touch: 0, range: 20 }, brute: { damage: 0 } },
});

const guardsOf = ({ state }) => state.actors.filter(({ kind }) => kind === 'guard');

/** Whether no guard would see a crouching hero there, or could touch them within a tick. */
const isHidden = (game, feet) =>
  guardsOf(game).every(
    (guard) => flatDistance(guard.at, feet) > 1.05 && !wouldPerceive(guard, game.world, feet, true)?.ok,
  );

/** Moves the hero to a hidden place, often close behind a guard. */
function hide(game, random) {
  const guards = guardsOf(game);
  for (let tries = 0; tries < 1000; tries++) {
    const { at } = guards[rollWhole(random, 0, guards.length - 1)];
    const reach = 1.5 + tries / 10;
    const [x, z] = [at.x + rollBetween(random, -reach, reach), at.z + rollBetween(random, -reach, reach)];
    const feet = z < SIZE && floorUnder(game.world.nav, { x, y: FLOOR + 1, z });
    if (feet && isHidden(game, feet)) return game.put('player', feet.x, feet.z, feet.y);
  }
  throw new Error('There is nowhere to hide.');
}

it('two runs that differ only in what no guard perceived give the same guards', () => {
  const goals = new Set();
  const search = fc.constantFrom('occupancy', 'random', 'last-seen');
  const law = fc.property(fc.noBias(ground), search, fc.boolean(), fc.nat(), (plan, method, dark, seed) => {
    const level = levelOf(sketchOf(plan, method, dark));
    const runs = [1, 2].map((own) => ({ game: play(level, seed), random: seedRandom(seed + own) }));
    // Both runs start alike, with a lamp shot, a pebble and a bump. From then on the guards are deaf.
    for (const { game } of runs) {
      game.run(1, { bolt: true, throw: { x: 3, z: 2 } }).run(1);
      const { at } = game.actor('guard');
      if (seed % 3 > 0) game.put('player', at.x, at.z, at.y).step();
      game.simulation.retune({ guard: { hearing: 0 }, player: { dashEvery: 0.5 } });
    }
    for (let tick = 0; tick < 480; tick++) {
      for (const { game, random } of runs) {
        if (tick % 40 === 0 || !isHidden(game, game.player.at)) hide(game, random);
        const move = { x: rollBetween(random, -1, 1), z: rollBetween(random, -1, 1) };
        game.step({ move, sneak: true, dash: rollWhole(random, 1, 40) === 1 });
      }
      const [first, second] = runs.map(({ game }) => [guardsOf(game), game.state.shared.guard.hunts]);
      if (JSON.stringify(first) !== JSON.stringify(second)) expect(first, `tick ${tick}`).toEqual(second);
      for (const { mind } of first[0]) goals.add(mind.goal);
    }
  });
  always(6, law);
  expect(goals).toEqual(new Set(['chase', 'investigate', 'patrol', 'relight', 'search']));
});

it('a clone made during a hunt, with a pebble in the air, goes on to the same hash', () => {
  const [plan] = fc.sample(fc.noBias(ground), { seed: 1, numRuns: 1 });
  const inputAt = (tick: number) =>
    ({ move: [tick % 200 < 100 ? 1 : -1, 0.3], bolt: true, throw: tick % 70 < 5 ? [4, -3] : undefined }) as const;
  const game = createGame({ level: levelFile(sketchOf(plan, 'occupancy', true)), tuning: { player: { pebbles: 20 } } });
  let tick = 0;
  while (!game.observe().hunted || tick % 70 !== 10) game.step(inputAt(tick++));
  const clone = game.clone();
  for (const end = tick + 600; tick < end; tick++) expect(clone.step(inputAt(tick))).toEqual(game.step(inputAt(tick)));
  expect(clone.summary()).toEqual(game.summary());
});
