import { expect, it } from 'vitest';
import { Impacts } from '../../src/view/impacts.ts';
import { DRAW_ORDER } from '../../src/view/batch.ts';
import { EAST, scene, type Sketch } from '../scene.ts';
import { drawnScene } from './drawn-scene.ts';

/** Plays for two seconds, a tick to a frame. Returns the hardest shake and red rim, and the seconds held back. */
function felt(sketch: Sketch, driver = {}) {
  const [run, impacts] = [scene(sketch), new Impacts()];
  let [shake, alarm, frozen] = [0, 0, 0];
  for (let frame = 0; frame < 120; frame++) {
    impacts.update(run.world, 1 / 60);
    [shake, alarm] = [Math.max(shake, impacts.shake), Math.max(alarm, impacts.alarm)];
    frozen += 1 / 60 - impacts.unfrozen(1 / 60);
    run.step(driver);
  }
  return { shakes: shake > 0, isRed: alarm > 0, frozen, isOver: impacts.shake === 0 };
}

const CAST = { cast: { x: 1, z: 0 } };
const tuning = { soldier: { speed: 0, range: 1 }, brute: { speed: 0, health: 1 } };

it.each([
  ['a kill', 'P....B', 0.07],
  ['a pin', 'P....S', 0.09],
  ['a fall', 'P....%', 0.1],
  ['a line through a crowd, once', 'P.S.S.S.S', 0.09],
])('freezes and shakes for %s', (_name, row, seconds) => {
  const impact = { shakes: true, isRed: false, frozen: expect.closeTo(seconds), isOver: true };
  expect(felt({ plan: [row], tuning }, CAST)).toEqual(impact);
});

it('shakes once with a red rim as the player is caught, and not for a run that was already lost', () => {
  expect(felt({ plan: ['P.S'] })).toEqual({ shakes: true, isRed: true, frozen: 0, isOver: true });
  const impacts = new Impacts();
  impacts.update(scene({ plan: ['P.S'] }).run(5).world, 0.1);
  expect(impacts.shake).toBe(0);
});

it('takes away the sight and the health bars of enemies at a win, in the picture alone', async () => {
  const drawn = await drawnScene({ plan: ['P.C.........S.....B'], tuning: { ...tuning, player: { charges: 0 } } });
  drawn.draw();
  expect(drawn.count(DRAW_ORDER.sight)).toBeGreaterThan(0);
  drawn.until('game:over', EAST);
  const before = structuredClone(drawn.state);
  const fangs = Array.from({ length: 300 }, () => (drawn.draw(), drawn.count(DRAW_ORDER.models) - 2));
  expect([Math.max(...fangs) > 0, fangs.at(-1)]).toEqual([true, 0]);
  expect([DRAW_ORDER.sight, DRAW_ORDER.billboards].map(drawn.count)).toEqual([0, 0]);
  expect(drawn.state).toEqual(before);
});
