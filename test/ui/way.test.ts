import { expect, it } from 'vitest';
import { createHudValues, readHudValues } from '../../src/ui/scoreboard.ts';
import { scene } from '../scene.ts';

it.each([
  ['P.....C.Q', undefined],
  ['PQ......C', 'needs-crystals'],
  ['P.......Q', 'exit'],
])('tells the way on in %s', (row, way) => {
  const values = createHudValues();
  readHudValues(values, scene({ plan: [row] }).run(0.1));
  expect(values.way.value).toBe(way);
});

it('says that the next crystal is on another storey only if none is left on this one, even in a jump', () => {
  const [columns, items] = [{ t: '######.' }, [{ kind: 'crystal', at: [4, 6, 0] }]];
  const ways = ['P...t..', 'P...t.C'].map((row) => {
    const [run, values] = [scene({ plan: [row], columns, items }), createHudValues()];
    readHudValues(values, run.run(0.1));
    readHudValues(values, run.run(0.25, { jump: true }));
    return values.way.value;
  });
  expect(ways).toEqual(['crystal-above', undefined]);
});
