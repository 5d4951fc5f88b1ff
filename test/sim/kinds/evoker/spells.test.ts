import { describe, expect, it } from 'vitest';
import { field, FLOOR, levelOf, play, scene, seeds } from '../../../scene.ts';
import { expectFair, expectOdds } from '../../fairness.ts';

const HARMLESS = { evoker: { speed: 0, damage: 0 }, vex: { speed: 0 }, sheep: { speed: 0 } };
const knowing = (...spells) => ({ ...HARMLESS, evoker: { ...HARMLESS.evoker, spells } });
const timeline = (game, type = 'spell:started') =>
  game
    .events(type)
    .map(({ spell, tick }) => `${spell} ${tick / 60}`)
    .join(', ');
const DUEL = field(20, 9, { E: [4, 4], P: [10, 4] });

describe('casting', () => {
  it('follows the timeline with a lasting target and every summon roll passing', () => {
    const game = scene({ plan: DUEL, tuning: HARMLESS });
    // With no vex left to count, every roll passes.
    game.run(36, ({ state }) => {
      for (const { kind, at } of state.actors) if (kind === 'vex') at.y = 99;
    });
    expect(timeline(game)).toBe(
      'summon 0, fangs 5, fangs 10, fangs 15, summon 17, fangs 22, fangs 27, fangs 32, summon 34',
    );
    expect(timeline(game, 'spell:cast')).toBe(
      'summon 1, fangs 6, fangs 11, fangs 16, summon 18, fangs 23, fangs 28, fangs 33, summon 35',
    );
  });

  it.each([
    ['summon', 5],
    ['fangs', 2],
  ])('stands through %s for %s s, though hit and crowded', (spell, seconds) => {
    const tuning = { evoker: { spells: [spell], damage: 0 }, vex: { speed: 0 }, player: { damage: 0.1 } };
    const game = scene({ plan: field(20, 9, { E: [8, 4], P: [10, 4] }), tuning });
    game.until(() => game.actor('evoker').at.x !== 8.5, { bolt: true });
    expect(game.state.tick).toBe(seconds * 60 + 1);
    expect(timeline(game, 'spell:cast')).toBe(`${spell} 1`);
  });

  it('starts nothing at a target that it does not notice', () => {
    const game = scene({ plan: ['E.....P#.'], tuning: knowing('fangs') })
      .run(2)
      .put('player', 8.5, 0.5)
      .run(10);
    expect([game.actor('evoker').target, timeline(game)]).toEqual(['player', 'fangs 0']);
  });

  it.each([
    [1.8, 1],
    [2.2, 2],
  ])('starts at an unnoticed target only within 3 s of a hit (hit at %s s: %s casts)', (second, casts) => {
    const game = scene({ plan: ['E.....P#.'], tuning: knowing('fangs') }).run(second - 0.4);
    game.step({ bolt: true });
    expect(game.put('player', 8.5, 0.5).run(8).events('spell:started')).toHaveLength(casts);
  });

  it('aims when the effect lands', () => {
    const game = scene({ plan: DUEL, tuning: knowing('fangs') })
      .run(0.9)
      .put('player', 4.5, 8.5);
    expect(game.until('fang:placed').at).toEqual([4.5, FLOOR, 5.75]);
  });

  it('cancels the effect when the target is gone, but not the standing or the cooldown', () => {
    const game = scene({ plan: ['E.....K#P'], tuning: { ...knowing('fangs'), knight: { speed: 0 } } }).run(0.5);
    game.put('knight', 6.5, 0.5, -9).run(1).put('player', 5.5, 0.5).run(0.45);
    expect(game.actor('evoker').mind.goal).toBe('fangs');
    expect([timeline(game.run(5)), timeline(game, 'spell:cast')]).toEqual(['fangs 0, fangs 5', 'fangs 6']);
  });

  it('cancels the effect when it dies', () => {
    const game = scene({ plan: DUEL, tuning: { evoker: { health: 4 } } }).run(3, { bolt: true });
    expect([timeline(game), timeline(game, 'spell:cast')]).toEqual(['summon 0', '']);
  });

  it('against held Bolt, dies before its first fangs at health 24, and casts them twice at 96', () => {
    const castsAt = (health) => {
      const level = levelOf({
        plan: field(14, 14, { E: [9, 7], P: [3, 7] }),
        tuning: { evoker: { health }, player: { health: 999 } },
      });
      return seeds(6).map(
        (seed) => play(level, seed).run(30, { bolt: true }).events('spell:cast', { spell: 'fangs' }).length,
      );
    };
    expect(Math.max(...castsAt(24))).toBe(0);
    expect(Math.min(...castsAt(96))).toBeGreaterThanOrEqual(2);
  });
});

describe('summon', () => {
  const amongVexes = (count, at = [4, FLOOR + 1, 4], spells = ['summon']) =>
    levelOf({
      plan: field(24, 9, { E: [4, 4], P: [10, 4] }),
      actors: seeds(count).map(() => ({ kind: 'vex', at })),
      tuning: knowing(...spells),
    });
  const summonsAtOnce = (level, seed) => play(level, seed).run(0.05).events('spell:started').length > 0;

  it('brings three vexes a cell up and within two cells, who know their owner and origin', () => {
    const level = amongVexes(0);
    const vexes = seeds(100).flatMap((seed) => play(level, seed).run(1.1).state.actors.slice(2));
    expect(vexes).toHaveLength(300);
    for (const { owner, at, blackboard } of vexes)
      expect([owner, at.y, blackboard.origin]).toEqual(['evoker-1', FLOOR + 1, at]);
    for (const axis of ['x', 'z'])
      expectFair(
        vexes.map(({ at }) => at[axis] - 4.5),
        [-2, -1, 0, 1, 2],
      );
  });

  it.each([0, 1, 4, 7, 8])('passes its roll by the odds with %s vexes near', (count) => {
    const level = amongVexes(count);
    expectOdds(
      seeds(300).map((seed) => summonsAtOnce(level, seed)),
      (8 - count) / 8,
    );
  });

  it('counts vexes within 16 of its body, and no further', () => {
    expect([20, 21].map((x) => summonsAtOnce(amongVexes(8, [x, FLOOR, 4]), 1))).toEqual([false, true]);
  });

  it('waits 1 s after a failed roll, and can bring the count to 10', () => {
    const level = amongVexes(7);
    const games = seeds(10).map((seed) => play(level, seed));
    const starts = games.map((game) => game.until('spell:started').tick / 60);
    expect(starts.every(Number.isInteger) && new Set(starts).size > 3).toBe(true);
    expect(games[0].run(1.1).events('actor:spawned', { kind: 'vex' })).toHaveLength(10);
  });

  it('lets fangs start after a failed roll', () => {
    expect(timeline(play(amongVexes(8, undefined, ['summon', 'fangs'])).run(11))).toBe('fangs 0, fangs 5, fangs 10');
  });
});

describe('wololo', () => {
  const pasture = (row, more = {}) => levelOf({ plan: [row, '9'.repeat(row.length), 'P'], tuning: HARMLESS, ...more });

  it('turns a blue sheep red after 2 s, stands for 3, and comes again after 7', () => {
    const game = play(pasture('H.E.H')).run(30);
    expect(timeline(game)).toBe('wololo 0, wololo 7');
    expect(game.events('sheep:dyed').map(({ tick }) => tick)).toEqual([120, 540]);
    expect(game.events('goal:started', { id: 'evoker-1' })[1].tick).toBe(180);
    expect(game.events('target:changed')).toEqual([]);
  });

  it.each([
    ['a sheep at 16, behind a wall', true, pasture(`E#${'.'.repeat(14)}H`)],
    ['a sheep at 17', false, pasture(`E${'.'.repeat(16)}H`)],
    [
      'a sheep 16 off on both axes',
      true,
      levelOf({ plan: field(40, 18, { E: [0, 0], H: [16, 16], P: [39, 0] }), tuning: HARMLESS }),
    ],
    ['a sheep 4 below', true, pasture('E.H', { cast: { E: { on: '4' } } })],
    ['a sheep 6 below', false, pasture('E.H', { cast: { E: { on: '6' } } })],
    ['a sheep 5 above, so within 4 of its head', true, pasture('E.H', { cast: { H: { on: '5' } } })],
    ['a sheep 6 above', false, pasture('E.H', { cast: { H: { on: '6' } } })],
    ['a red sheep', false, pasture('E.H', { cast: { H: { set: { colour: 'red' } } } })],
    ['a white sheep', false, pasture('E.H', { cast: { H: { set: { colour: 'white' } } } })],
    ['griefing off', false, pasture('E.H', { griefing: false })],
    ['a combat target', false, levelOf({ plan: ['H.E.P'], tuning: knowing('wololo') })],
  ])('with %s: %s', (_what, starts, level) => {
    expect(timeline(play(level).run(1))).toBe(starts ? 'wololo 0' : '');
  });

  it('picks each sheep equally often', () => {
    const level = pasture('H.E.H.....H');
    expectFair(
      seeds(210).map((seed) => play(level, seed).until('sheep:dyed').id),
      ['sheep-1', 'sheep-2', 'sheep-3'],
    );
  });

  it('is not stopped by gaining a target', () => {
    const game = play(pasture('H.E..')).run(0.5).put('player', 4.5, 0.5).run(3);
    expect([timeline(game), game.events('sheep:dyed').length]).toEqual(['wololo 0, summon 3', 1]);
  });

  it('dyes nothing when the sheep has died', () => {
    expect(play(pasture('H.E')).run(1).put('sheep', 0.5, 0.5, -9).run(3).events('sheep:dyed')).toEqual([]);
  });
});
