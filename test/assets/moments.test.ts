/** Each level has a moment at which the player turns the castle against itself. The hero starts near it, and then only plays. */
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { findPath, followPath } from '../../src/ai/index.ts';
import { offset } from '../../src/ai/low-level.ts';
import { aimOfCast, chargesOf, isPinned, readLevel, ticks } from '../../src/sim/index.ts';
import { EAST, NORTH, play, WEST, type Scene } from '../scene.ts';

const ANY_DROP = { maxDrop: Infinity };
const feetAt = ([x, y, z]: number[]) => ({ x: x + 0.5, y, z: z + 0.5 });

function start(id: string, cell?: number[], change = (file) => file): Scene {
  const file = change(JSON.parse(readFileSync(`assets/levels/${id}.json`, 'utf8')));
  return play(readLevel(JSON.stringify(cell ? { ...file, player: { at: cell } } : file), id));
}

/** One press of Cast, which aims as it does for a player. */
const pressCast = (run: Scene) => run.step((world) => ({ cast: aimOfCast(world).direction }));

const metresOnFoot = ({ world }: Scene, from: number[], to: number[]) => {
  const { status, cost } = findPath(world.nav, feetAt(from), feetAt(to), ANY_DROP);
  return status === 'found' ? cost : Infinity;
};

/** Walks by the shortest path, and stays there. */
function walkTo(cell: number[]) {
  let points;
  return ({ nav, player }) => {
    points ??= findPath(nav, player.at, feetAt(cell), ANY_DROP).points.slice(1);
    const heading = followPath(nav, player.at, points, ANY_DROP);
    return heading ? { move: heading.direction, jump: heading.jump } : {};
  };
}

const victimsOf = (run: Scene, by: string) => run.events('actor:hurt', { by }).map(({ id }) => id);
const fallers = (run: Scene) => run.events('actor:hurt', { by: undefined }).map(({ id }) => id);

describe('first-bite', () => {
  /** Straight ahead until the wall is near, and then a cast. */
  function throughTheWall() {
    const run = start('first-bite');
    run.until('item:picked', NORTH);
    run.run(0.2, NORTH);
    pressCast(run);
    run.until('blocks:fell', NORTH);
    return run;
  }

  it('gives a player who runs straight ahead a point, a pin and a fallen wall in ten seconds', () => {
    const run = throughTheWall();
    expect([run.state.score, isPinned(run.actor('door-soldier'))]).toEqual([1, true]);
    expect(run.state.tick).toBeLessThan(ticks(10));
  });

  it('gives the first charge with the crystal, and a wasted one back', () => {
    const run = start('first-bite').run(10);
    expect(chargesOf(run.player)).toBe(0);
    run.until('item:picked', NORTH);
    run.step({ cast: EAST.move });
    expect([chargesOf(run.player), chargesOf(run.run(4).player)]).toEqual([0, 1]);
  });

  it('has the brute kill the evoker once the line has bitten it, and the bridge take the last three', () => {
    const run = throughTheWall().run(3, walkTo([12, 4, 18]));
    run.until(({ living }) => !living.has('evoker'), walkTo([29, 4, 12]));
    expect(victimsOf(run, 'hall-brute')).toContain('evoker');

    run.until(() => run.actor('bridge-brute-1').at.x > 20.5, walkTo([27, 4, 8]));
    run.step(WEST);
    pressCast(run);
    expect([run.run(4).state.ending?.outcome, fallers(run).length]).toEqual(['won', 3]);
  });
});

it.each([
  { id: 'nine-courts', from: [6, 3, 37], to: [6, 3, 33], way: NORTH },
  { id: 'hedge-garden', from: [22, 2, 32], to: [22, 2, 29], way: NORTH },
  { id: 'sentry-maze', from: [23, 2, 15], to: [23, 2, 11], way: NORTH },
  { id: 'bathhouse', from: [7, 2, 13], to: [7, 3, 9], way: NORTH },
  { id: 'night-market', from: [15, 2, 23], to: [9, 2, 23], way: WEST },
])('$id has a wall that one cast opens, which halves the way', ({ id, from, to, way }) => {
  const run = start(id, from, (file) => ({ ...file, actors: [] }));
  const before = metresOnFoot(run, from, to);
  run.step(way);
  pressCast(run);
  run.until('blocks:fell');
  expect(metresOnFoot(run, from, to)).toBeLessThan(before / 2);
});

it('lets the evoker of nine-courts pin the soldier who chases the player', () => {
  const run = start('nine-courts', [27, 3, 34]);
  run.until('actor:pinned', ({ state }) => (state.tick > ticks(0.6) ? { move: { x: 0, z: 1 } } : NORTH), 10);
  expect(run.events('actor:pinned')).toMatchObject([{ id: 'centre', by: 'evoker' }]);
});

it('lets fangs run under a hedge of sentry-maze to a sentry that can’t see the player', () => {
  const run = start('sentry-maze', [20, 2, 23]);
  run.step({ move: { x: 0, z: 1 } });
  pressCast(run);
  expect(run.run(1).events('actor:died')).toMatchObject([{ id: 'pen-1' }]);
});

it('has a lane in pasture by which the brute is led into the evoker’s fangs, and turns on it', () => {
  const run = start('pasture', [12, 2, 22]);
  run.until(({ player }) => player.at.x > 17, walkTo([18, 2, 13]));
  const circle = ({ player }) => {
    const { x, z } = offset(run.actor('shepherd').at, player.at);
    const outward = 1 - Math.hypot(x, z) / 4;
    return { move: { x: x * outward - z, z: z * outward + x } };
  };
  run.until(() => victimsOf(run, 'farmhand').includes('shepherd'), circle, 15);
  expect(victimsOf(run, 'shepherd')).toContain('farmhand');
});

it('lets one cast put out the lamps of the night market’s square, and pin the guard under them', () => {
  const run = start('night-market', [22, 2, 28]);
  run.step(NORTH);
  pressCast(run);
  expect(run.run(1).events('lamp:changed', { lit: false })).toHaveLength(2);
});

it('has a bridge in brute-keep that drops the last brute, and steps by which everyone climbs out', () => {
  const lastStage = (file) => ({
    ...file,
    spawns: file.spawns.filter(({ stage }) => stage === 3),
    actors: [{ kind: 'knight', at: [14, 3, 22] }],
  });
  const run = start('brute-keep', [14, 3, 23], lastStage);
  run.until(() => run.actor('throne-brute').at.z > 12.5, walkTo([14, 4, 18]));
  pressCast(run);
  expect(fallers(run.run(3))).toEqual(['throne-brute']);
  expect(metresOnFoot(run, [14, 1, 14], [14, 4, 9])).toBeLessThan(20);
});

it('lets a player on a safe bridge of evokers-hall have the evoker free a brute, which attacks it', () => {
  const run = start('evokers-hall', [7, 4, 27], (file) => ({
    ...file,
    tuning: { ...file.tuning, vex: { damage: 0 } },
  }));
  run.until(() => victimsOf(run, 'prisoner').includes('warden'), undefined, 40);
  expect(run.events('blocks:fell')).toMatchObject([{ by: 'warden' }]);
  expect(victimsOf(run, 'warden')).not.toContain('player');
});

it('makes a trap of a pebble in evokers-vault, which drops a guard a storey while nobody has seen the player', () => {
  const run = start('evokers-vault', [4, 5, 18]);
  run.until(() => run.actor('library-guard').at.z < 17, { sneak: true });
  run.step({ throw: { x: 1.5, z: -2 } });
  const behindShelves = walkTo([5, 5, 19]);
  run.until('blocks:fell', (world) => ({ ...behindShelves(world), sneak: true }), 10);
  expect(run.events('actor:pinned')).toMatchObject([{ id: 'library-guard', by: 'evoker' }]);
  expect([run.run(1).actor('library-guard').at.y, run.events('chase:started')]).toEqual([2, []]);
});

it('has a floor in the arena that drops a brute, and blocks by which to climb out', () => {
  const run = start('arena');
  run.until(() => run.actor('opener').at.z > 16.5);
  run.step(NORTH);
  pressCast(run);
  expect(fallers(run.run(2))).toEqual(['opener']);
  expect(metresOnFoot(run, [19, 1, 20], [19, 4, 26])).toBeLessThan(25);
});
