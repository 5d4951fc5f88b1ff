import { expect, it } from 'vitest';
import { createInputState } from '../../src/input/input-state.ts';
import { watchNewKeys } from '../../src/ui/new-keys.ts';
import { scene } from '../scene.ts';

it('shows a key from when it is first needed, until it has been or has had its turn', () => {
  const input = createInputState();
  const keys = watchNewKeys(input);
  let run = scene({ plan: ['#..', 'P.C'] });
  const after = (seconds: number, idle = {}, driver = { move: { x: 0, z: -0.01 } }) => {
    keys.refresh(run.world, idle);
    keys.refresh(run.run(seconds, driver).world, idle);
    return keys.shown.value.join();
  };
  expect([after(1, { cast: true }, {}), after(60, { cast: true }, {})]).toEqual(['move', 'move,turn']);
  input.press('KeyW', 'up');
  expect([after(1, { cast: true }), after(1), after(10.5), after(2)]).toEqual(['move,turn', 'cast,turn', 'cast', '']);
  run = scene({ plan: ['#....', 'P.C.S'] });
  expect(after(1)).toBe('dash,cast');
});
