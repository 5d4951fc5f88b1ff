/** Sight in worlds with another origin or cell size, and among creatures of other sizes. */
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { canSee, fieldOfView, hasLineOfSight, probeGround, raycast } from '../../../src/ai/index.ts';
import { always, buildings } from '../navigation/maps.ts';

it('lets two small creatures see each other along a tunnel', () => {
  const tunnel = { width: 9, height: 4, depth: 3, isSolid: (_x, y, z) => y !== 1 || z !== 1 };
  const [at, other] = [1.5, 7.5].map((x) => ({ x, y: 1, z: 1.5 }));
  const sensors = [
    { type: 'radius', at, range: 8 },
    { type: 'cone', at, range: 8, facing: { x: 1, z: 0 }, fov: 90 },
    { type: 'grid', cell: { x: 1, y: 1, z: 1 }, range: 8 },
  ];
  for (const sensor of sensors) {
    expect(canSee(tunnel, sensor, other).ok).toBe(false);
    expect(canSee(tunnel, { ...sensor, eyeHeight: 0.4 }, other, { height: 1 }).ok).toBe(true);
  }
  expect(fieldOfView(tunnel, { cell: at, range: 8, eyeHeight: 0.4 })).toHaveLength(9);
});

it('stops neither sight nor a ray at an empty shape that is marked opaque', () => {
  const shapeAt = () => ({ bottom: 0.5, top: 0.5, opaque: true });
  const map = { width: 3, height: 3, depth: 3, isSolid: () => false, shapeAt };
  const [from, to] = [0.1, 2.9].map((each) => ({ x: each, y: each, z: each }));
  expect([hasLineOfSight(map, from, to), raycast(map, from, to)]).toEqual([true, null]);
});

it('gives the same answers in a world that is moved to negative coordinates and scaled', () => {
  const axis = fc.integer({ min: 0, max: 47 }).map((quarters) => quarters / 4 + 0.125);
  const point = fc.record({ x: axis, y: fc.constantFrom(1, 4), z: axis });
  const seen = new Set();
  always(
    150,
    fc.property(buildings, fc.constantFrom(0.25, 0.5, 2), point, point, (map, cellSize, a, b) => {
      const origin = { x: -70.5, y: -12, z: -3.25 };
      const moved = { ...map, origin, cellSize };
      const move = ({ x, y, z }) => ({
        x: origin.x + x * cellSize,
        y: origin.y + y * cellSize,
        z: origin.z + z * cellSize,
      });
      const [eyeHeight, height, range] = [1.6 * cellSize, 1.8 * cellSize, 9 * cellSize];
      const zone = { from: { x: 1, y: 0, z: 1 }, to: { x: 9, y: 5, z: 9 } };
      const verdict = canSee(map, { type: 'radius', at: a, range: 9, zone }, b);
      const sensor = {
        type: 'radius',
        at: move(a),
        range,
        eyeHeight,
        zone: { from: move(zone.from), to: move(zone.to) },
      };
      expect(canSee(moved, sensor, move(b), { height }).code).toBe(verdict.code);
      seen.add(verdict.code);
      const field = fieldOfView(map, { cell: a, range: 9 });
      expect(fieldOfView(moved, { cell: move(a), range, eyeHeight })).toEqual(field.map(move));
      const ground = probeGround(map, a);
      expect(probeGround(moved, move(a))).toBe(ground === null ? null : origin.y + ground * cellSize);
    }),
  );
  expect(seen.size).toBe(4);
});
