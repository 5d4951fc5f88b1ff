import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { AT_REST, createBus, hashState, readLevel, resumeSimulation } from '../../src/sim/index.ts';
import { breakBlocks } from '../../src/sim/systems/falls.ts';
import { TOWER_BOTS } from '../bots/tower.ts';
import { play, seeds } from '../scene.ts';

const tower = readLevel(readFileSync('assets/levels/tower.json', 'utf8'), 'tower');

function sturdyHero() {
  const game = play(tower);
  game.simulation.retune({ player: { health: 9999 }, archevoker: { breaksBlocks: false } });
  return game;
}

const breakPillars = ({ world }, count: number) => {
  const standing = tower.pieces.filter(
    ({ from, hangsOn }, piece) =>
      !hangsOn && from.y === world.player.at.y && !world.state.falls.some((fall) => fall.piece === piece),
  );
  for (const { from } of standing.slice(0, count)) breakBlocks(world, from, 'player');
};

describe('a floor of the tower', () => {
  it('holds on one pillar, and shakes for 1 s and falls with everyone once that is gone', () => {
    const game = sturdyHero();
    breakPillars(game, 3);
    expect(game.run(3).player.at.y).toBe(22);
    breakPillars(game, 1);
    const [pillar, floor] = [game.until('blocks:fell'), game.until('blocks:fell')];
    expect([floor.tick - pillar.tick, floor.cells.length]).toEqual([60, 400]);
    expect([game.run(1).player.at.y, game.actor('archevoker').at.y]).toEqual([15, 15]);
  });

  it('must touch cracked stone', () => {
    const file = {
      format: 1,
      layers: [['##']],
      player: { at: [0, 1, 0] },
      hanging: [{ from: [0, 0, 0], to: [1, 0, 0] }],
    };
    expect(() => readLevel(JSON.stringify(file), 'x')).toThrow(/hanging\[0\].*nothing to hang on/);
  });
});

describe('the archevoker', () => {
  it('is hurt only by falls, fights differently on each floor, and dies of the third', () => {
    const game = sturdyHero();
    const sizes = [0, 1, 2].map(() => {
      const from = game.log.length;
      game.run(12, ({ player }) => ({
        bolt: true,
        cast: { x: 0, z: player.at.z > game.actor('archevoker').at.z ? -1 : 1 },
      }));
      const ticks = game.events('fang:placed', { owner: 'archevoker' }, from).map(({ tick }) => tick);
      breakPillars(game, 4);
      game.until(() => game.events('actor:hurt', { id: 'archevoker' }, from).length > 0);
      return ticks.filter((tick) => tick === ticks[0]).length;
    });
    expect(game.events('actor:hurt', { id: 'archevoker' }).map(({ health }) => health)).toEqual([64, 32, 0]);
    expect(game.state.ending).toEqual({ outcome: 'won' });
    // A line, three lines, and an eruption.
    expect([sizes[0] <= 16, sizes[1] > 16, sizes[2]]).toEqual([true, true, 6]);
  });

  it('goes on alike in a copy that is made in the middle of a spell', () => {
    const game = sturdyHero();
    breakPillars(game, 4);
    game.run(8).until('spell:started');
    const copy = resumeSimulation(tower, game.run(0.5).state, createBus(console.error));
    game.run(10);
    while (copy.world.state.tick < game.state.tick) copy.step(AT_REST);
    expect(hashState(copy.world.state)).toBe(hashState(game.state));
  });
});

it.each([
  ['idle', 'slain'],
  ['casts, and never dodges', 'slain'],
  ['dodges and casts', 'won'],
  ['baits too', 'won'],
])('ends for the bot "%s" as %s', (name, outcome) => {
  for (const seed of seeds(2))
    expect(play(tower, seed).run(240, TOWER_BOTS[name]()).state.ending?.outcome).toBe(outcome);
});
