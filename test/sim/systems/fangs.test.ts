import { expect, it } from 'vitest';
import { field, FLOOR, scene } from '../../scene.ts';

/** The line runs east from x = 0.5 along z = 2.5, so fang 5 stands at x = 8. Stops as the fangs are placed. */
function castLine(signs = {}, more = {}) {
  const tuning = { evoker: { speed: 0, spells: ['fangs'] }, ...more };
  const game = scene({ plan: field(24, 5, { E: [0, 2], P: [7, 2], ...signs }), tuning });
  game.until('spell:cast');
  return game;
}

it('places all of a spell’s fangs on the tick it is cast', () => {
  const line = Array.from({ length: 16 }, (_, n) => ({
    tick: 60,
    owner: 'evoker-1',
    at: [expect.closeTo(0.5 + 1.25 * (n + 1)), FLOOR, 2.5],
    delay: expect.closeTo(0.05 * n),
  }));
  expect(castLine().events('fang:placed')).toMatchObject(line);
});

it('leaves a gap at a deep pit, and the others keep their places and delays', () => {
  const placed = castLine({ v: [4, 2] }).events('fang:placed');
  expect(placed.slice(0, 3).map(({ at, delay }) => [at[0], delay])).toEqual([
    [1.75, 0],
    [3, 0.05],
    [5.5, 0.15],
  ]);
});

it('bites once for 6, 0.4 s after rising, and is gone 1.1 s after rising', () => {
  const game = castLine().put('player', 8, 2.5).run(1.8);
  expect(game.events('actor:hurt')).toMatchObject([
    { tick: 75 + 24, id: 'player', damage: 6, health: 14, by: 'evoker-1' },
  ]);
  expect(game.state.fangs).toHaveLength(1);
  expect(game.run(0.1).state.fangs).toEqual([]);
});

it.each([
  [0.79, 14],
  [0.81, 20],
])('leaves a hero %s m to the side with %s health', (metres, health) => {
  expect(
    castLine()
      .put('player', 8, 2.5 + metres)
      .run(2).player.health,
  ).toBe(health);
});

it('bites a hero at every moment of a jump', () => {
  for (let early = 0; early < 36; early++) {
    const game = castLine()
      .put('player', 8, 2.5)
      .run(2, ({ state }) => ({ jump: state.tick === 99 - early }));
    expect(game.player.health).toBe(14);
  }
});

it('misses a hero on a wall 2 high beside it', () => {
  const game = castLine({ 2: [8, 3] }).put('player', 8.2, 3.1, FLOOR + 2);
  expect(game.run(2).player.health).toBe(20);
});

it('bites only once between two fangs, since the first bite gives immunity', () => {
  expect(castLine().put('player', 7.4, 2.5).run(2).events('actor:hurt')).toHaveLength(1);
});

it('bites every hero, and the monsters and sheep on its way', () => {
  const still = { speed: 0, range: 0 };
  const signs = { S: [3, 2], H: [5, 2], B: [13, 2], K: [15, 2] };
  const game = castLine(signs, { soldier: still, brute: still, knight: still, sheep: { speed: 0 } }).run(2);
  expect(game.events('actor:hurt').map(({ id }) => id)).toEqual(['sheep-1', 'player', 'brute-1', 'knight-1']);
});

it.each(['*', '_'])('cannot reach a hero on a bridge of %s over a deep pit', (block) => {
  const tuning = { evoker: { speed: 0, spells: ['fangs'] } };
  const game = scene({ plan: ['E...Pbbbbb'], columns: { b: `..${block}` }, tuning });
  game.put('player', 7.5, 0.5, FLOOR).run(8);
  expect([game.events('spell:cast').length, game.player.health]).toEqual([2, 20]);
});
