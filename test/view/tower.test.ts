import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { pillarsHolding, readLevel } from '../../src/sim/index.ts';
import { breakBlocks } from '../../src/sim/systems/falls.ts';
import { hudValuesOf } from '../../src/ui/scoreboard.ts';
import { Impacts } from '../../src/view/impacts.ts';
import { play } from '../scene.ts';

const tower = readLevel(readFileSync('assets/levels/tower.json', 'utf8'), 'tower');

function watchedTower() {
  const [game, impacts] = [play(tower), new Impacts()];
  game.simulation.retune({ player: { health: 9999 }, archevoker: { breaksBlocks: false } });
  return {
    game,
    breakPillars: (count: number) => {
      const pillars = pillarsHolding(game.world, game.player.at).slice(0, count);
      for (const { from } of pillars) breakBlocks(game.world, from, 'player');
    },
    after: (seconds: number, driver = {}) => {
      const { pillars, nextCharge } = hudValuesOf(game.run(seconds, driver));
      impacts.update(game.world, seconds);
      return { pillars, nextCharge, victim: impacts.victim };
    },
  };
}

it('counts the pillars of the floor that the hero is on, and shows the evoker only while that floor falls', () => {
  const { game, breakPillars, after } = watchedTower();
  breakPillars(3);
  expect(after(1)).toMatchObject({ pillars: 1, victim: undefined });
  breakPillars(1);
  expect(after(1)).toMatchObject({ pillars: 0, victim: game.actor('archevoker').at });
  expect(after(3)).toMatchObject({ pillars: 4, victim: undefined });
});

it('shows how much of a spent charge has come back', () => {
  const { game, after } = watchedTower();
  game.simulation.retune({ player: { chargeEvery: 4 } });
  expect(after(2.1, { cast: { x: 0, z: 1 } }).nextCharge).toBe(0.5);
});
