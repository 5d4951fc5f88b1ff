import { describe, expect, it } from 'vitest';
import { createGame } from '../../src/library.ts';
import { field, levelFile } from '../scene.ts';

/** Each key opens one chest, which drops a potion. */
const mod = (api) => {
  const key = {
    name: 'key',
    createShared: () => ({ held: 0 }),
    take: (_item, world) => api.sharedOf(key, world.state).held++,
  };
  const chest = {
    name: 'chest',
    canTake: (_item, { state }) => api.sharedOf(key, state).held > 0,
    take({ at }, world) {
      api.sharedOf(key, world.state).held--;
      api.dropItem(world, 'potion', { ...at, x: at.x + 2 });
    },
  };
  const potion = {
    name: 'potion',
    tunables: { heal: api.points(5, 'Health given back.') },
    take: (_item, world, { heal }) => api.heal(world.player, world, heal),
  };
  const vase = { name: 'vase', hit: (item, world) => api.removeItem(item, world) };
  return { items: [key, chest, potion, vase] };
};

function gameOf(kinds: string[], tuning = {}, mods: unknown[] = [mod]) {
  const items = kinds.map((kind, index) => ({ kind, at: [2 + 3 * index, 3, 0] }));
  const level = levelFile({ plan: field(20, 1, { P: [0, 0] }), items, tuning: { player: { wounds: 10 }, ...tuning } });
  return createGame({ level, mods } as never);
}

const walkEast = (game, ticks = 200) => Array.from({ length: ticks }, () => game.step({ move: [1, 0] })).flat();
const picked = (events) => events.filter(({ type }) => type === 'item:picked').map(({ kind }) => kind);

describe('a mod’s item', () => {
  it('is placed, observed, tuned and picked up like any other', () => {
    const game = gameOf(['potion'], { potion: { heal: 7 } });
    expect(game.observe().items).toEqual([{ id: 'potion-1', kind: 'potion', at: [2.5, 3, 0.5] }]);
    expect(picked(walkEast(game))).toEqual(['potion']);
    expect(game.observe().self.health).toBe(17);
  });

  it('keeps what it shares in the state, so a copy goes on alike', () => {
    const game = gameOf(['chest', 'key', 'chest', 'chest']);
    expect(picked(walkEast(game, 70))).toEqual(['key']);
    const copy = game.clone();
    expect(picked(walkEast(copy))).toEqual(['chest', 'potion']);
    walkEast(game);
    expect(game.summary().hash).toBe(copy.summary().hash);
  });

  it('is shot if it says what a hit does', () => {
    const game = gameOf(['key', 'vase']);
    for (let tick = 0; tick < 60; tick++) game.step({ bolt: true });
    expect(game.observe().items.map(({ kind }) => kind)).toEqual(['key']);
  });

  it.each([
    [{ name: 'loot' }, /"loot" is already taken by the game/],
    [{ name: 'gem', look: { model: 'cristal' } }, /items\[0\]\.look\.model.*Did you mean "crystal"/],
    [{ name: 'gem', tunables: { worth: 3 } }, /items\[0\]\.tunables\.worth: expected a tunable/],
    [{ name: 'gem', startsWith: { at: 3 } }, /items\[0\]\.startsWith/],
    [{ name: 'gem', take: (item) => item.shine() }, /failed at tick \d+, in gem\.take: .*shine/],
  ])('names the mistake in %o', (item, message) => {
    expect(() => walkEast(gameOf(['gem'], {}, [() => ({ items: [item] })]))).toThrow(message);
  });

  it('is asked for by a level that needs it', () => {
    expect(() => gameOf(['potion'], {}, [])).toThrow(/"potion" is not a kind of item.*If a mod adds it/);
  });
});
