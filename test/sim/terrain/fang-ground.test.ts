import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findFangGround, planFangs } from '../../../src/sim/terrain/fang-ground.ts';
import { blockAt, createGrid } from '../../../src/sim/terrain/grid.ts';
import { field, FLOOR, levelOf } from '../../scene.ts';
import { always, rubble } from '../random-maps.ts';

/** The fang's height in a column whose flat ground is three blocks thick, measured from that ground. */
function fangIn(column, casterY = 0, targetY = 0) {
  const grid = createGrid(column.split('').map((symbol) => [symbol]));
  const { outcome, at } = findFangGround(grid, { x: 0.5, z: 0.5 }, FLOOR + casterY, FLOOR + targetY);
  return outcome === 'held' ? at.y - FLOOR : 'none';
}

describe('with both feet on flat ground', () => {
  it.each([
    ['flat', '###', 0],
    ['under water', '###~~', 0],
    ['bottom slab on flat', '###_', 0.5],
    ['carpet on flat', '###=', 0.0625],
    ['fence on flat', '###|', 1.5],
    ['flat under a ceiling at 3', '###...#', 0],
    ['floor of leaves', '..*', 'none'],
    ['floor of bottom slabs', '.._', 'none'],
    ['wall 1 high', '####', 1],
    ['wall 2 high', '#####', 2],
    ['wall 3 high', '######', 'none'],
    ['wall 5 high', '########', 'none'],
    ['pit 1 deep', '##', -1],
    ['pit 2 deep', '#', 'none'],
    ['no floor', '.', 'none'],
    ['floor of glass', '..o', 0],
    ['floor of top slabs', '..-', 0],
    ['leaves on flat', '###*', 1],
  ])('%s (%s): fang at %s', (_what, column, height) => {
    expect(fangIn(column)).toBe(height);
  });
});

it('takes feet a hair under the floor to be on it', () => {
  expect(fangIn('#', -0.00014, -0.00014)).toBe('none');
  expect(fangIn('#####', -0.00014, -0.00014)).toBe(2);
});

it('searches down to a target in a pit, and up to one on a wall', () => {
  expect(fangIn('#', 0, -2)).toBe(-2);
  expect(fangIn('######', 0, 3)).toBe(3);
});

it('stops at the caster’s own floor, above a target who stands under it', () => {
  expect(fangIn('###...#', 4, 0)).toBe(4);
});

it('never buries a fang or leaves it floating', () => {
  const height = fc.integer({ min: 0, max: 16 * 7 }).map((n) => n / 16);
  always(
    200,
    fc.property(rubble(4, 8), height, height, (grid, casterY, targetY) => {
      for (let column = 0; column < 16; column++) {
        const [x, z] = [column % 4, column >> 2];
        const { outcome, at } = findFangGround(grid, { x: x + 0.5, z: z + 0.5 }, casterY, targetY);
        if (outcome !== 'held') continue;
        const boxes = Array.from({ length: 8 }, (_, y) => ({ y, ...blockAt(grid, x, y, z) })).filter((box) => box.top);
        expect(boxes.some(({ y, top }) => y + top === at.y)).toBe(true);
        expect(boxes.some(({ y, bottom, top }) => y + bottom <= at.y && at.y < y + top)).toBe(false);
      }
    }),
  );
});

describe('the pattern', () => {
  const { grid } = levelOf({ plan: field(50, 50, { P: [0, 0] }) });
  const caster = { x: 25, y: FLOOR, z: 25 };
  const polar = (degrees, radius) => ({
    x: expect.closeTo(25 + radius * Math.cos((degrees * Math.PI) / 180), 9),
    z: expect.closeTo(25 + radius * Math.sin((degrees * Math.PI) / 180), 9),
  });
  const fangsAt = (x, y, z) => planFangs(grid, caster, { x: 25 + x, y: FLOOR + y, z: 25 + z }, { x: 0, z: 1 });
  const rings = (degrees) => [
    ...[0, 1, 2, 3, 4].map((i) => ({ at: polar(degrees + i * 72, 1.5), delay: 0 })),
    ...[0, 1, 2, 3, 4, 5, 6, 7].map((k) => ({ at: polar(degrees + 72 + k * 45, 2.5), delay: 0.15 })),
  ];

  it('is a line of sixteen toward a far target', () => {
    const line = Array.from({ length: 16 }, (_, n) => ({
      at: polar(135, 1.25 * (n + 1)),
      delay: expect.closeTo(0.05 * n, 9),
    }));
    expect(fangsAt(-4, 0, 4)).toMatchObject(line);
  });

  it('is rings of five and eight against a near one', () => {
    expect(fangsAt(1, 0, 1)).toMatchObject(rings(45));
  });

  it('changes at 3 metres, measured in 3D', () => {
    expect([fangsAt(2.99, 0, 0), fangsAt(3, 0, 0), fangsAt(2, 2.5, 0)].map(({ length }) => length)).toEqual([
      13, 16, 16,
    ]);
  });

  it('follows the caster’s facing when the target is straight above', () => {
    expect(fangsAt(0, 2, 0)).toMatchObject(rings(90));
  });
});
