import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fieldOfView, canSee, type GridSensor, type RadiusSensor, type World } from '../../src/sim/index.ts';
import type { Vec3 } from '../../src/ai/spatial/vector.ts';
import { ALWAYS_DRAWN, allocateBudget } from '../../src/view/senses/budget.ts';
import { floorsAround } from '../../src/view/senses/floors.ts';
import { SeenCells } from '../../src/view/senses/seen-cells.ts';
import { traceSight, type SeenFloor } from '../../src/view/senses/seen-floor.ts';
import { field, FLOOR, scene } from '../scene.ts';

const SIZE = 13;
const MIDDLE = { x: 6.5, y: FLOOR, z: 6.5 };

const worldWith = (signs: Record<string, number[] | number[][]>): World =>
  scene({ plan: field(SIZE, SIZE, { ...signs, P: [6, 6] }) }).world;

/** What the shader does with a polygon whose corners are measured from `from`. */
function covers({ corners, y, radius }: SeenFloor, from: Vec3, point: Vec3): boolean {
  const [x, z] = [point.x - from.x, point.z - from.z];
  const isLeftOf = (a, n: number) => {
    const b = corners[(n + 1) % corners.length];
    return (b.x - a.x) * (z - a.z) - (b.z - a.z) * (x - a.x) >= 0;
  };
  return y === point.y && Math.hypot(x, z) <= radius && corners.every(isLeftOf);
}

/** The points of floor at which the drawing and the simulation disagree. */
function mismatches(world: World, sensor: RadiusSensor, within = [0, 0, SIZE, SIZE]): Vec3[] {
  const drawn = traceSight(world, sensor, () => true, within);
  const nudges = [-0.393, -0.157, 0.071, 0.319, 0.477];
  return floorsAround(world.grid, MIDDLE, SIZE, 3)
    .flatMap(({ x, y, z }) =>
      nudges.flatMap((east) => nudges.map((south) => ({ x: x + east, y, z: z + south * 0.99 }))),
    )
    .filter((feet) => {
      const isWithin = feet.x > within[0] && feet.z > within[1] && feet.x < within[2] && feet.z < within[3];
      const isSeen = isWithin && canSee(world.grid, sensor, feet).ok;
      return drawn.filter((floor) => covers(floor, sensor.at, feet)).length !== Number(isSeen);
    });
}

describe('a radius sensor on the floor', () => {
  it('is exactly its range on open ground, up steps and down pits', () => {
    const world = worldWith({ _: [3, 6], 1: [9, 9], u: [6, 2], o: [8, 5] });
    expect(mismatches(world, { type: 'radius', at: MIDDLE, range: 5, zone: null })).toEqual([]);
  });

  it('stops at the edge of its zone', () => {
    const zone = { id: 'court', from: { x: 4, y: 0, z: 3 }, to: { x: 8, y: 9, z: 12 } };
    expect(mismatches(worldWith({}), { type: 'radius', at: MIDDLE, range: 5, zone })).toEqual([]);
  });

  it('agrees with what is noticed among any pillars, steps and pits', () => {
    const cells = fc.array(fc.tuple(fc.nat(SIZE - 1), fc.nat(SIZE - 1)), { minLength: 1, maxLength: 10 });
    const within = fc.integer({ min: 635, max: 665 }).map((centimetres) => centimetres / 100);
    const property = fc.property(cells, cells, cells, within, within, (pillars, steps, pits, x, z) => {
      const world = worldWith({ '#': pillars, 1: steps, u: pits });
      expect(mismatches(world, { type: 'radius', at: { x, y: FLOOR, z }, range: 6, zone: null })).toEqual([]);
    });
    fc.assert(property, { numRuns: 40, seed: 1 });
  });
});

describe('a grid sensor on the floor', () => {
  const world = worldWith({
    '#': [
      [4, 4],
      [8, 6],
      [8, 7],
    ],
  });
  const { grid } = world;
  const from = (x: number, z: number): GridSensor => ({
    type: 'grid',
    cell: { x, y: FLOOR, z },
    range: 14,
    sight: 'field',
  });
  const seenFrom = (x: number, z: number): string[] => fieldOfView(grid, from(x, z)).map((c) => `${c.x} ${c.z}`);

  it('is the cells that are seen, and then those that the next step will add', () => {
    const [cells, shows] = [new SeenCells(), () => true];
    cells.trace(world, [{ sensor: from(1, 1), mood: 'calm', shows }]);
    const floors = cells.trace(world, [
      { sensor: from(6, 5), mood: 'next', shows },
      { sensor: from(6, 6), mood: 'calm', shows },
    ]);
    const drawn = (mood: string): string[] =>
      floorsAround(grid, MIDDLE, SIZE, 1)
        .flatMap((at) =>
          floors.filter((its) => its.mood === mood && covers(its, { x: 0, y: 0, z: 0 }, at)).map(() => at),
        )
        .map(({ x, z }) => `${Math.floor(x)} ${Math.floor(z)}`)
        .sort();
    const now = seenFrom(6, 6);
    expect(drawn('calm')).toEqual(now.sort());
    expect(drawn('next')).toEqual(
      seenFrom(6, 5)
        .filter((cell) => !now.includes(cell))
        .sort(),
    );
    expect(drawn('next')).not.toHaveLength(0);
  });
});

describe('sensors in a crowd', () => {
  it('are all drawn around the player if they come near, however many and however long', () => {
    const request = fc.record({ margin: fc.integer({ min: -60, max: 40 }), range: fc.integer({ min: 0, max: 200 }) });
    const property = fc.property(fc.array(request, { maxLength: 400, size: 'max' }), (requests) => {
      const allowances = new Map(allocateBudget([...requests], MIDDLE, 12, 2000));
      for (const each of requests.filter(({ margin }) => margin <= ALWAYS_DRAWN)) {
        const { opacity, within: [west, north, east, south] = [-99, -99, 99, 99] } = allowances.get(each);
        const room = Math.min(MIDDLE.x - west, MIDDLE.z - north, east - MIDDLE.x, south - MIDDLE.z);
        expect([opacity, room >= ALWAYS_DRAWN]).toEqual([1, true]);
      }
      const whole = [...allowances].filter(([, { within }]) => !within);
      expect(whole.reduce((cells, [{ range }]) => cells + (2 * range + 1) ** 2, 0)).toBeLessThanOrEqual(2000);
    });
    fc.assert(property, { numRuns: 30, seed: 1 });
  });

  it('are the same within the player’s surroundings as they would be whole', () => {
    const world = worldWith({ '#': [8, 6] });
    const sensor: RadiusSensor = { type: 'radius', at: MIDDLE, range: 6, zone: null };
    expect(mismatches(world, sensor, [9, 4, 20, 9])).toEqual([]);
  });
});
