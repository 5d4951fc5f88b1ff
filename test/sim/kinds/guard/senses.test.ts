import { describe, expect, it } from 'vitest';
import { isLit, litCells, wouldPerceive } from '../../../../src/sim/index.ts';
import { EAST, field, FLOOR, scene, WEST } from '../../../scene.ts';

const FACING_EAST = { G: { facing: 'east' } };
const awareness = (game) => game.actor('guard').blackboard.awareness;
const degreesBetween = (a, b) => (Math.acos(Math.min(1, a.x * b.x + a.z * b.z)) * 180) / Math.PI;

describe('a guard’s sight', () => {
  it.each([
    [2, 0.64],
    [10, 1.6],
  ])('fills its awareness at %d m in %d s', (metres, time) => {
    const game = scene({ plan: field(14, 3, { G: [1, 1], P: [1 + metres, 1] }), cast: FACING_EAST });
    expect((game.until('chase:started').tick + 1) / 60).toBeCloseTo(time, 1);
  });

  it.each([
    ['too far', [16, 8]],
    ['behind it', [3, 8]],
    ['51° to the side', [9, 13]],
  ])('misses a hero who is %s', (_, P) => {
    expect(awareness(scene({ plan: field(20, 16, { G: [5, 8], P }), cast: FACING_EAST }).run(3))).toBe(0);
  });

  it('sees over one block, unless the hero crouches close behind it', () => {
    const sketch = { plan: ['G.....1P'], cast: FACING_EAST };
    expect(awareness(scene(sketch).run(0.5))).toBeGreaterThan(0);
    expect(awareness(scene(sketch).run(0.5, { sneak: true }))).toBe(0);
  });

  it('sees through glass, and never through a wall or a floor', () => {
    expect(awareness(scene({ plan: ['G.o.P'], cast: FACING_EAST }).run(0.5))).toBeGreaterThan(0);
    const wall = scene({ plan: ['G#P'], cast: FACING_EAST }).run(3, WEST);
    const layers = [['#####'], ['G....'], ['.....'], ['#####'], ['.P...']];
    const floor = scene({ layers, cast: FACING_EAST }).run(1, WEST).run(1, EAST);
    expect([awareness(wall), awareness(floor), floor.events('noise:heard')]).toEqual([0, 0, []]);
  });

  it('stops and turns to look while it sees the hero', () => {
    const route = [{ at: [1, FLOOR, 1] }, { at: [12, FLOOR, 1] }];
    const game = scene({ plan: field(14, 9, { G: [1, 1], P: [8, 6] }), cast: { G: { facing: 'east', route } } });
    const guard = game.run(1).actor('guard');
    expect(guard.at.x).toBe(1.5);
    expect(degreesBetween(guard.facing, { x: 7 / Math.hypot(7, 5), z: 5 / Math.hypot(7, 5) })).toBeLessThan(0.1);
  });

  it('drains by 0.2 a second, and goes to look only if it was above 0.3', () => {
    for (const [seenFor, investigates] of [
      [0.25, 0],
      [0.6, 1],
    ]) {
      const game = scene({ plan: field(40, 3, { G: [1, 1], P: [6, 1] }), cast: FACING_EAST }).run(seenFor);
      const before = awareness(game);
      expect(awareness(game.put('player', 39, 1).run(1))).toBeCloseTo(before - 0.2);
      expect(game.events('goal:started', { goal: 'investigate' })).toHaveLength(investigates);
    }
  });

  it('is filled by a bump from behind, and it catches only after its startle', () => {
    const game = scene({ plan: ['P..G...'], cast: FACING_EAST });
    const { tick } = game.until('chase:started', { ...EAST, sneak: true });
    expect(game.until('game:over')).toMatchObject({ tick: tick + 18, outcome: 'caught', by: 'guard-1', score: 0 });
  });

  it('notices again after it has calmed down', () => {
    const game = scene({ plan: field(70, 3, { G: [1, 1], P: [9, 1] }), cast: FACING_EAST });
    for (let round = 1; round <= 3; round++) {
      game.put('player', 9.5, 1.5).until('chase:started');
      game.put('player', 69, 1.5).until('hunt:ended');
      game.run(25);
      expect(game.actor('guard')).toMatchObject({ facing: { x: 1, z: 0 }, at: { x: expect.closeTo(1.5, 0) } });
      expect(game.events('hunt:started')).toHaveLength(round);
    }
  });

  it('never turns faster than its rate, and never flips its facing at close range', () => {
    const game = scene({ plan: field(9, 9, { G: [4, 4], P: [4, 5] }), tuning: { guard: { touch: 0 } } });
    const turns: number[] = [];
    for (let tick = 0; tick < 900; tick++) {
      const before = game.actor('guard').facing;
      game.step(tick < 600 ? { move: { x: Math.cos(tick / 15), z: Math.sin(tick / 15) } } : {});
      const after = game.actor('guard').facing;
      expect(degreesBetween(before, after)).toBeLessThan(3.001);
      turns.push(before.x * after.z - before.z * after.x);
    }
    const flips = turns.filter((turn, index) => turn * turns[index - 1] < -1e-4);
    expect(flips.length).toBeLessThan(15);
  });
});

describe('light', () => {
  const lit = (game, x, z = 0) => isLit(game.world, { x: x + 0.5, y: FLOOR, z: z + 0.5 });

  it('is everywhere unless the level is dark', () => {
    expect(litCells(scene({ plan: ['P...'] }).world)).toHaveLength(4);
    expect(litCells(scene({ plan: ['P...'], dark: true }).world)).toEqual([]);
  });

  it('reaches 5 m from a lamp, through glass but not through a wall', () => {
    const game = scene({ plan: ['P..#.M.o....'], dark: true });
    expect([2, 4, 8, 10, 11].map((x) => lit(game, x))).toEqual([false, true, true, true, false]);
  });

  it('comes from a lantern in a wall, along the wall too, and not to its other side', () => {
    const game = scene({ plan: ['.......', '#######', '###l###', 'P......'], columns: { l: '####l#' }, dark: true });
    expect([lit(game, 0, 3), lit(game, 3, 3), lit(game, 3, 0)]).toEqual([true, true, false]);
  });

  it('is needed to see the hero from further than 3 m', () => {
    const game = scene({ plan: ['P.G........M'], dark: true, cast: FACING_EAST });
    const sees = (x) => wouldPerceive(game.actor('guard'), game.world, { x: x + 0.5, y: FLOOR, z: 0.5 })?.code;
    expect([4, 5, 6].map(sees)).toEqual(['noticed', 'noticed', 'noticed']);
    const dark = scene({ plan: ['P.G.........'], dark: true, cast: FACING_EAST });
    expect(awareness(dark.put('player', 6.5, 0.5).run(1))).toBe(0);
    expect(awareness(dark.put('player', 5.5, 0.5).run(0.2))).toBeGreaterThan(0);
  });
});

describe('a lamp', () => {
  it('is put out by a bolt, which never goes for a guard, and a guard who sees it lights it again', () => {
    const plan = field(30, 5, { P: [0, 2], M: [9, 2], G: [18, 2] });
    const game = scene({ plan, dark: true, cast: { G: { facing: 'west' } } });
    expect(game.until('lamp:changed', { bolt: true })).toMatchObject({ id: 'lamp-1', lit: false });
    expect([litCells(game.world).length, game.player.target]).toEqual([0, 'lamp-1']);
    expect(game.events('noise:made')).toMatchObject([{ kind: 'bolt', radius: 8, at: [9.5, FLOOR, 2.5] }]);
    expect(game.until('lamp:changed')).toMatchObject({ id: 'lamp-1', lit: true });
    expect(game.run(12).actor('guard').at.x).toBeCloseTo(18.5, 0);
  });

  it('is tried only once by a guard who can’t get to it', () => {
    const plan = ['P.......M...|.....G'];
    const game = scene({ plan, dark: true, cast: { G: { facing: 'west', set: { hearing: 0 } } } });
    game.until('lamp:changed', { bolt: true });
    expect(game.run(60).events('goal:started', { goal: 'relight' })).toHaveLength(1);
    expect(game.actor('guard').mind.goal).toBe('patrol');
  });

  it('can hang under a low ceiling', () => {
    const layers = [['#######'], ['P......'], ['.....M.'], ['#######']];
    const game = scene({ layers, dark: true });
    expect(isLit(game.world, { x: 3.5, y: 1, z: 0.5 })).toBe(true);
    expect(game.until('lamp:changed', { bolt: true }).lit).toBe(false);
  });
});

describe('a catch says what gave the player away', () => {
  const giveaway = (game, driver?) => game.until('game:over', driver).givenAwayBy;

  it('in the cone, by a bump from behind, or by running up behind it', () => {
    expect(giveaway(scene({ plan: ['G...P'], cast: FACING_EAST }))).toBe('sight');
    expect(giveaway(scene({ plan: ['P..G...'], cast: FACING_EAST }), { ...EAST, sneak: true })).toBe('bump');
    expect(giveaway(scene({ plan: ['P....G..'], cast: FACING_EAST }).run(0.45, EAST))).toBe('step');
  });

  it('by another guard’s shout, or in the search', () => {
    const cast = { G: { facing: 'east', set: { speed: 0 } }, F: { kind: 'guard', facing: 'east' } };
    expect(giveaway(scene({ plan: ['G...P.....F'], cast }))).toBe('shout');
    const game = scene({ plan: field(30, 3, { G: [1, 1], P: [8, 1] }), cast: FACING_EAST });
    game.until('chase:started');
    game.put('player', 29, 1.5).until('chase:lost');
    expect(giveaway(game.put('player', 12, 1.5))).toBe('search');
  });

  it('and not a noise that it has long forgotten', () => {
    const game = scene({ plan: field(30, 3, { P: [0, 1], G: [12, 1] }), cast: FACING_EAST });
    expect(game.until('noise:made', { throw: { x: 9, z: 0 } })).toMatchObject({ kind: 'pebble', heard: true });
    game.put('player', 29, 1.5).run(15);
    expect(giveaway(game.put('player', 16, 1.5))).toBe('sight');
  });
});
