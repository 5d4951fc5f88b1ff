/** The second bonus level. */
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { makeEasier } from '../../src/app/run/easier.ts';
import { readLevel, rollBetween, seconds, seedRandom, ticks, type World } from '../../src/sim/index.ts';
import { play, seeds } from '../scene.ts';

const file = JSON.parse(readFileSync('assets/levels/stampede.json', 'utf8'));
const whole = readLevel(JSON.stringify(file), 'stampede');

/**
 * A run of all thousand is too long for a test. The race is against whoever leaves each fort first, so this keeps
 * the three in each gate. A fort's hundred soldiers are listed together, front row first.
 */
const actors = file.actors.filter((_, index) => [4, 5, 6].includes(index % 100));
const leaders = readLevel(JSON.stringify({ ...file, actors }), 'leaders');

/** The corners of the carpet. */
const CORNERS = [
  { x: 84.5, z: 62.5 },
  { x: 84.5, z: 18.5 },
  { x: 14.5, z: 18.5 },
  { x: 14.5, z: 40.5 },
];

/**
 * Follows the carpet as a person at a keyboard would, and never dashes. It starts late, has eight directions, changes
 * keys only five times a second, misjudges where it is, and stops to look at each corner.
 */
function runner(seed: number, startsAfter = 1.5) {
  const random = seedRandom(seed);
  const [a, b, c, d, e, f, g, h, last] = whole.items.map(({ id, at }) => ({ id, ...at }));
  const route = [a, b, CORNERS[0], c, d, CORNERS[1], e, f, CORNERS[2], g, CORNERS[3], h, last];
  let move = { x: 0, z: 0 };
  let decidesAt = ticks(startsAfter);
  return ({ state, player: { at } }: World) => {
    if (state.tick < decidesAt) return { move };
    decidesAt = state.tick + ticks(rollBetween(random, 0.15, 0.25));
    const [next] = route;
    const isCorner = !('id' in next);
    if (isCorner ? Math.hypot(next.x - at.x, next.z - at.z) < 1.5 : !state.items.some(({ id }) => id === next.id))
      route.shift();
    if (isCorner && route[0] !== next) return { move: (move = { x: 0, z: 0 }) };
    const key = (gap: number) => (Math.abs(gap + rollBetween(random, -0.15, 0.15)) < 0.55 ? 0 : Math.sign(gap));
    move = { x: key(route[0].x - at.x), z: key(route[0].z - at.z) };
    return { move };
  };
}

it('has a thousand hunters, who catch a player who stands still, but only after a head start', () => {
  const { state, events } = play(whole).run(10);
  expect(new Set(events('chase:started').map(({ id }) => id)).size).toBe(1000);
  expect(state.flowFields).not.toEqual([]);
  expect(state.ending?.outcome).toBe('caught');
  expect(seconds(state.tick)).toBeGreaterThan(5);
});

it.each(seeds(5))('is won by following the carpet, with a person’s delays and no dash (seed %i)', (seed) => {
  expect(play(leaders, seed).run(90, runner(seed)).state.ending?.outcome).toBe('won');
});

it('catches a player who stops for six seconds on the way, unless it is on Easier', () => {
  const outcomes = [false, true].map((isEasier) => {
    const run = play(leaders);
    if (isEasier) run.simulation.retune(makeEasier(run.state.tuning, leaders.catalog));
    const drive = runner(1);
    return run.run(20, drive).run(6).run(90, drive).state.ending?.outcome;
  });
  expect(outcomes).toEqual(['caught', 'won']);
});

it('is won by auto-fight', () => {
  expect(play(leaders).run(90, { auto: true }).state.ending?.outcome).toBe('won');
});
