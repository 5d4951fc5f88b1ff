import { expect, it } from 'vitest';
import { grabOf, isHunted } from '../../../src/sim/index.ts';
import { scene } from '../../scene.ts';

/** A rooted guard has seen the hero. */
function hunted(player = {}) {
  const game = scene({ plan: ['G..P..C.Q'], cast: { G: { facing: 'east' } }, tuning: { guard: { speed: 0 }, player } });
  game.until('hunt:started');
  return game;
}
const left = (game) => game.state.items.filter(({ kind }) => kind === 'crystal').length;

it('takes 1 s over a crystal during a hunt, which starts again on leaving', () => {
  const game = hunted().put('player', 6.5, 0.5).run(0.9);
  expect(grabOf(game.world).progress).toBeCloseTo(0.9, 1);
  game.put('player', 5, 0.5).run(0.1);
  expect(grabOf(game.world)).toBeUndefined();
  expect(left(game.put('player', 6.5, 0.5).run(0.95))).toBe(1);
  expect(left(game.run(0.1))).toBe(0);
});

it('keeps the exit open during a hunt', () => {
  const game = hunted().put('player', 6.5, 0.5).run(1.1).put('player', 8.5, 0.5).run(0.1);
  expect([isHunted(game.state), game.state.ending?.outcome]).toEqual([true, 'won']);
});

it('takes a crystal at once when there is no hunt', () => {
  expect(
    left(
      scene({ plan: ['G..P..C.Q'] })
        .put('player', 6.5, 0.5)
        .run(1 / 60),
    ),
  ).toBe(0);
});

it('shuts the crystals with lockout', () => {
  expect(left(hunted({ lockout: true }).put('player', 6.5, 0.5).run(3))).toBe(1);
});
