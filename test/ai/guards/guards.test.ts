/** `createGuards` as another game meets it, on a block map drawn in the test. */
import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { createGuards, updateNavGrid, worldFromBlocks } from '../../../src/ai/index.ts';

/** A digit is a floor that many blocks higher, and `#` a wall. */
const mapOf = (rows: string[]) => ({
  width: rows[0].length,
  height: 6,
  depth: rows.length,
  isSolid: (x, y, z) => y <= (rows[z][x] === '#' ? 5 : Number(rows[z][x]) || 0),
});
const open = (width, depth) => Array(depth).fill('.'.repeat(width));
const at = (x, z, y = 1) => new Vector3(x + 0.5, y, z + 0.5);
const [EAST, WEST] = [1, -1].map((x) => ({ x, z: 0 }));

function stage(rows, options?, world = worldFromBlocks(mapOf(rows))) {
  const guards = createGuards(world, options);
  const log = [];
  guards.on('*', (event) => log.push({ ...event, tick: guards.tick }));
  return {
    world,
    guards,
    log,
    events: (type) => log.filter((event) => event.type === type),
    run: (seconds, position = null, each = () => {}) => {
      for (let left = Math.round(seconds * 60); left > 0; left--) {
        guards.update(1 / 60, position && { position });
        each();
      }
    },
  };
}

const WALLED = ['....#....', '....#....', '.........'];

describe('a guard on patrol', () => {
  const small = ({ findPath, hasLineOfSight, places }) => ({ findPath, hasLineOfSight, places });

  it.each([
    ['a block world', (world) => world],
    ['a world of only the three required members', small],
  ])('walks its route round walls in %s, and moves the position that it was given', (_, adapt) => {
    const { guards, run } = stage(WALLED, {}, adapt(worldFromBlocks(mapOf(WALLED))));
    const position = at(0, 0);
    const guard = guards.add({ position, route: [{ at: at(8, 0), wait: 5, facing: WEST }, at(0, 0)] });
    run(9, null, () => expect(WALLED[Math.floor(position.z)][Math.floor(position.x)]).toBe('.'));
    expect(position.distanceTo(at(8, 0))).toBeLessThan(0.11);
    expect([guard.position === position, guard.goal, guard.facing]).toEqual([true, 'patrol', WEST]);
  });

  it('climbs steps, in a map with its own origin and cell size', () => {
    const map = { ...mapOf(['..1122', '..1122', '..1122']), origin: { x: -20, y: -5, z: -9 }, cellSize: 0.8 };
    const { guards, run } = stage([], {}, worldFromBlocks(map));
    const [from, to] = [at(0, 1), at(5, 1, 3)].map((point) => point.multiplyScalar(map.cellSize).add(map.origin));
    guards.add({ position: from, route: [to] });
    run(4);
    expect(from.distanceTo(to)).toBeLessThan(0.11);
  });

  it.each([0.25, 0.5, 2])('walks round a wall in a map whose cells are %d m', (cellSize) => {
    const solidAt = (x, y, z) => y < 2 || (x >= 4 && x < 6 && z < 6);
    const [width, height, depth] = [10, 6, 8].map((metres) => metres / cellSize);
    const isSolid = (...cell) => solidAt(...cell.map((index) => index * cellSize));
    const { guards, run } = stage([], {}, worldFromBlocks({ width, height, depth, cellSize, isSolid }));
    const { position } = guards.add({ position: at(1, 1, 2), route: [at(8, 1, 2)] });
    run(12, null, () => expect(solidAt(position.x, position.y, position.z)).toBe(false));
    expect(position.distanceTo(at(8, 1, 2))).toBeLessThan(0.11);
  });

  it('finds another way when its own is built over', () => {
    const rows = ['.........', '.#######.', '.........'];
    const { guards, world, run } = stage(rows);
    const { position } = guards.add({ position: at(0, 0), route: [at(8, 0)] });
    run(1);
    rows[0] = '.....#...';
    updateNavGrid(world.nav, at(5, 0, 0), at(5, 0, 5));
    run(14, null, () => expect(rows[Math.floor(position.z)][Math.floor(position.x)]).toBe('.'));
    expect(position.distanceTo(at(8, 0))).toBeLessThan(0.11);
  });

  it('passes another head on, without walking through it', () => {
    const { guards, run } = stage(open(9, 3));
    const [a, b] = [0, 8].map((x) => guards.add({ position: at(x, 1), route: [at(8 - x, 1)] }).position);
    run(7, null, () => expect(a.distanceTo(b)).toBeGreaterThan(0.55));
    expect([a.distanceTo(at(8, 1)), b.distanceTo(at(0, 1))].map((gap) => gap < 0.11)).toEqual([true, true]);
  });

  it('gets as far at any frame rate, and moves on every frame', () => {
    const reached = [4, 30, 60, 144].map((rate) => {
      const { guards } = stage(open(20, 1));
      const { position } = guards.add({ position: at(0, 0), route: [at(19, 0)] });
      for (let frame = 1, before; frame <= 5 * rate; frame++, before = position.x) {
        guards.update(1 / rate, null);
        if (frame > 4) expect(position.x).toBeGreaterThan(before);
      }
      return position.x.toFixed(4);
    });
    expect(new Set(reached).size).toBe(1);
  });

  it('leaves the moving to a game that has physics', () => {
    const { guards } = stage(WALLED);
    const guard = guards.add({ position: at(0, 0), route: [at(8, 0)], moves: false });
    guards.update(0.5, null);
    expect(guard.position).toEqual(at(0, 0));
    for (let frame = 0; frame < 270; frame++) {
      guards.update(1 / 30, null);
      guard.position.addScaledVector(guard.velocity, 1 / 30);
    }
    expect(guard.position.distanceTo(at(8, 0))).toBeLessThan(0.11);
  });
});

describe('guards with a target', () => {
  it('notice, shout, chase and catch once, as in the game', () => {
    const { guards, run, log, events } = stage(open(20, 3));
    const [guard, other] = [0, 14].map((x) => guards.add({ position: at(x, 1), facing: EAST }));
    run(3, at(5, 1));
    expect(events('chase:started')[0]).toMatchObject({ guard, tick: 60 });
    expect(events('noise:heard')[0]).toMatchObject({ id: other.id, kind: 'shout' });
    expect(events('caught')).toMatchObject([{ guard, givenAwayBy: 'sight' }]);
    expect(guard.position.distanceTo(at(5, 1))).toBeGreaterThan(0.5);
    log.length = 0;
    run(13);
    expect(events('hunt:ended')).toMatchObject([{ id: guard.id, tick: 180 + 720 }]);
    expect([guard.goal, other.goal]).toEqual(['patrol', 'patrol']);
  });

  it('miss one who crouches behind a block, or stands in the dark', () => {
    const awareness = (options, crouching) => {
      const { guards } = stage(['......1.'], options);
      const guard = guards.add({ position: at(0, 0), facing: EAST });
      guards.update(0.5, { position: at(7, 0), crouching });
      return guard.awareness > 0;
    };
    expect([awareness({}, false), awareness({}, true), awareness({ isLit: () => false })]).toEqual([
      true,
      false,
      false,
    ]);
  });

  it('send the nearest to a noise, and all to an alert', () => {
    const { guards, run, events } = stage(open(40, 3));
    const all = [0, 8, 39].map((x) => guards.add({ position: at(x, 1), facing: WEST }));
    guards.makeNoise(at(5, 1), 6);
    expect(events('noise:heard').map(({ guard }) => guard)).toEqual([all[1], all[0]]);
    run(2.5);
    expect(all.map(({ position }) => Math.floor(position.x))).toEqual([0, 5, 39]);
    guards.alert(at(20, 1));
    run(0.1);
    expect([all.map(({ goal }) => goal), guards.hunts.length]).toEqual([['search', 'search', 'search'], 1]);
  });

  it.each(['suspended', 'removed'])('end a hunt whose last guard is %s, even by a listener', (how) => {
    const { guards, run, log } = stage(open(9, 1));
    const guard = guards.add({ position: at(0, 0), facing: EAST });
    guards.on('hunt:started', () => (how === 'removed' ? guards.remove(guard) : (guard.suspended = true)));
    run(3, at(2, 0));
    expect(log.slice(-2).map(({ type }) => type)).toEqual(['chase:lost', 'hunt:ended']);
    expect([guard.goal, guard.awareness, guard.position, guards.hunts]).toEqual([null, 0, at(0, 0), []]);
  });
});

it('runs a goal of the game’s own, at its place in the list', () => {
  const drink = {
    name: 'drink',
    canStart: ({ data }) => data.isThirsty === true,
    tick: (guard) => (guard.data.isThirsty = !guard.goTo(at(4, 0))),
  };
  const { guards, run, events } = stage(open(9, 1), { goals: ['chase', 'search', 'investigate', drink, 'patrol'] });
  const guard = guards.add({ position: at(0, 0), facing: EAST, data: { isThirsty: true } });
  run(2.1);
  expect([guard.position.x, guard.data]).toEqual([expect.closeTo(4.5, 0), { isThirsty: false }]);
  expect(events('goal:started').map(({ goal }) => goal)).toEqual(['drink', 'patrol']);
});

it('goes on from a save that has been through JSON, as if it had never stopped', () => {
  const [first, second] = [0, 1].map(() => stage(WALLED));
  for (const x of [0, 8]) first.guards.add({ position: at(x, 2), route: [at(8 - x, 0), at(x, 2)], search: 'random' });
  const kept = second.guards.add({ position: at(1, 1) });
  first.run(2, at(3, 2));
  first.run(2);
  second.guards.load(JSON.parse(JSON.stringify(first.guards.save())));
  for (const { run } of [first, second]) run(5);
  expect(JSON.stringify(second.guards.save())).toBe(JSON.stringify(first.guards.save()));
  expect([kept.position, kept.goal]).toEqual([first.guards.all[0].position, 'search']);
});

it('gives a guard that a save brings back its own object and position', () => {
  const { guards, run } = stage(WALLED);
  const position = at(0, 2);
  const guard = guards.add({ position, route: [at(8, 2)] });
  const before = guards.save();
  guards.remove(guard);
  const after = guards.save();
  for (const saved of [before, after, before]) guards.load(saved);
  run(1);
  expect(guards.all[0]).toBe(guard);
  expect([position.x > 1, guard.goal]).toEqual([true, 'patrol']);
});

it('takes long frames, unless the first ten all look like milliseconds', () => {
  function update(frames) {
    const { guards } = stage(WALLED);
    for (const seconds of frames) guards.update(seconds, null);
  }
  expect(() => update([0.016, ...Array(20).fill(60)])).not.toThrow();
  expect(() => update([0, ...Array(10).fill(16.7)])).toThrow(/not milliseconds/);
});

it.each([
  [/fov must be in degrees/, (guards) => guards.add({ position: at(0, 0), fov: Math.PI / 2 })],
  [/position of guard-1, at 4.5, 1, 0.5, is not over a floor/, (guards) => guards.add({ position: at(4, 0) })],
  [
    /route\[1\] of guard-1.* 4.0 m above/,
    (guards) => guards.add({ position: at(0, 0), route: [at(1, 1), at(0, 0, 5)] }),
  ],
  [/no "rnage".*range/, (guards) => guards.add({ position: at(0, 0), rnage: 4 })],
  [/fov must be/, (guards) => guards.add({ position: at(0, 0) }).tune({ fov: '90' })],
  [/no other guard has/, (guards) => guards.add({ position: guards.add({ position: at(0, 0) }).position })],
  [/target must be/, (guards) => guards.update(0.1, at(0, 0))],
  [/seconds must be/, (guards) => guards.update(undefined, null)],
  [/one of caught, chase:started/, (guards) => guards.on('catch', () => {})],
  [/awaited/, () => createGuards(Promise.resolve())],
  [/worldFromBlocks/, () => createGuards(mapOf(WALLED))],
])('names the mistake: %s', (message, call) => expect(() => call(stage(WALLED).guards)).toThrow(message));
