/** Bodies that are wider than one cell, and targets that stand where a hunter does not fit. */
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createFlowField, createNavGrid, findPath, flowAt, moveAlongPath } from '../../../src/ai/index.ts';
import { overlapsColumn } from '../../../src/ai/spatial/body.ts';
import { isClear } from '../../../src/ai/spatial/ground-probe.ts';
import { always, buildings, mapOf } from './maps.ts';

const at = (x: number, y: number, z: number) => ({ x, y, z });
const ledge = (height: number) => ({ width: 16, height: 8, depth: 9, isSolid: (x, y) => y <= (x < 8 ? height : 0) });
const door = (cells: number) => ({
  width: 15,
  height: 5,
  depth: 9,
  isSolid: (x, y, z) => y === 0 || (x === 7 && (z < 3 || z >= 3 + cells)),
});
const status = (map, body, from, to, options?) => findPath(createNavGrid(map, { body }), from, to, options).status;

it.each([
  [0.55, 2],
  [0.95, 2],
  [1, 2],
  [1.05, 3],
  [1.5, 3],
  [1.9, 4],
])('passes a body of radius %d through a door of %d cells, and no fewer', (radius, cells) => {
  const through = (width: number) => status(door(width), { radius }, at(2.5, 1, 4.5), at(12.5, 1, 4.5));
  expect([through(cells), through(cells - 1)]).toEqual(['found', 'unreachable']);
});

it('lets a wide body drop, jump and step', () => {
  const [low, high] = [at(12.5, 1, 4.5), at(3.5, 3, 4.5)];
  expect(status(ledge(2), { radius: 1, height: 3 }, high, low, { maxDrop: Infinity })).toBe('found');
  expect(status(ledge(2), { radius: 1, height: 3, jump: 2.2 }, low, high)).toBe('found');
  expect(status(ledge(2), { radius: 1, height: 3 }, low, high)).toBe('unreachable');
  expect(status(ledge(1), { radius: 0.7, height: 0.9 }, low, at(3.5, 2, 4.5))).toBe('found');
});

it('lets a round body pass between two corners that are further apart than it is wide', () => {
  const map = mapOf('...#....', '...#....', '...#....', '........', '.....#..', '.....#..', '.....#..');
  const through = (radius: number) => status(map, { radius }, at(1, 3, 1), at(7, 3, 1));
  expect([through(0.7), through(0.72)]).toEqual(['found', 'unreachable']);
});

it('never leads a wide body through a block', () => {
  const axis = fc.double({ min: 1, max: 20, noNaN: true });
  let steps = 0;
  always(
    150,
    fc.property(buildings, fc.constantFrom(0.55, 0.7, 0.95, 1.3), axis, axis, axis, axis, (map, radius, ...ends) => {
      const nav = createNavGrid(map, { body: { radius, height: 0.9 } });
      const [from, to] = [0, 2].map((end) => at(ends[end] % map.width, 1, ends[end + 1] % map.depth));
      const { points } = findPath(nav, from, to, { maxDrop: Infinity });
      for (const feet = points.shift(); feet && !moveAlongPath(feet, points, 0.25); steps++) {
        for (let cell = 0; cell < 25; cell++) {
          const [x, z] = [Math.floor(feet.x) - 2 + (cell % 5), Math.floor(feet.z) - 2 + Math.floor(cell / 5)];
          if (overlapsColumn(feet, radius, x, z)) expect(isClear(map, x, z, feet.y + 0.5, feet.y + 0.9)).toBe(true);
        }
      }
    }),
  );
  expect(steps).toBeGreaterThan(1000);
});

it.each([
  ['by a wall', { radius: 0.6 }, at(1.35, 1, 6.5)],
  ['under a low roof', { height: 3 }, at(9.5, 1, 6.5)],
  ['far under a roof that is nearer to it than the open floor is', { height: 3 }, at(17.5, 1, 6.5)],
])('leads a flow field to the nearest place, as a path does, when the target is %s', (_, body, target) => {
  const room = { width: 20, height: 5, depth: 12, isSolid: (x, y) => y === 0 || x === 0 || (x > 8 && y === 3) };
  const nav = createNavGrid(room, { body });
  const field = createFlowField(nav, target);
  let feet = at(4.5, 1, 2.5);
  const { points, cost } = findPath(nav, feet, target);
  expect(flowAt(field, feet)?.cost).toBeCloseTo(cost, 8);
  while (flowAt(field, feet).cost > 0) feet = flowAt(field, feet).next;
  expect(feet).toEqual(points.at(-1));
});

it('gets a walker there that plans again in every frame, in cells of 3 m', () => {
  const nav = createNavGrid({ width: 6, height: 2, depth: 6, cellSize: 3, isSolid: (_x, y) => y === 0 });
  const [feet, goal] = [at(1.5, 3, 1.5), at(16.5, 3, 13.5)];
  for (let frame = 0; frame < 300; frame++) moveAlongPath(feet, findPath(nav, feet, goal).points, 0.1);
  expect(feet).toEqual(goal);
});
