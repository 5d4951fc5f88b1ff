import { expect, it } from 'vitest';
import { hudValuesOf } from '../../src/ui/scoreboard.ts';
import { scene } from '../scene.ts';

it.each([
  ['P.....C.Q', undefined],
  ['PQ......C', 'needs-crystals'],
  ['P.......Q', 'exit'],
])('tells the way on in %s', (row, way) => {
  expect(hudValuesOf(scene({ plan: [row] }).run(0.1)).way).toBe(way);
});

it('says that the next crystal is on another storey only if none is left on this one, even in a jump', () => {
  const [columns, items] = [{ t: '######.' }, [{ kind: 'crystal', at: [4, 6, 0] }]];
  const ways = ['P...t..', 'P...t.C'].map((row) => {
    const run = scene({ plan: [row], columns, items });
    const before = hudValuesOf(run.run(0.1));
    return hudValuesOf(run.run(0.25, { jump: true }), before).way;
  });
  expect(ways).toEqual(['crystal-above', undefined]);
});
