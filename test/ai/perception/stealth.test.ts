import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createNavGrid, updateNavGrid } from '../../../src/ai/navigation/nav-grid.ts';
import { updateAwareness } from '../../../src/ai/perception/awareness.ts';
import { spreadNoise } from '../../../src/ai/perception/hearing.ts';
import { hasLineOfSight } from '../../../src/ai/perception/line-of-sight.ts';
import {
  createOccupancyMap,
  likeliestPlaces,
  occupiedCells,
  spreadOccupancy,
  wipeOccupancy,
} from '../../../src/ai/perception/occupancy-map.ts';
import { seesInCone } from '../../../src/ai/perception/vision-cone.ts';
import { distance, raised, turnToward } from '../../../src/ai/spatial/vector.ts';
import { always, rubble } from '../../sim/random-maps.ts';

const SIZE = 8;
const between = (low: number, high: number) =>
  fc.noBias(fc.integer({ min: 0, max: 9972 })).map((share) => low + ((share + 0.5) / 9973) * (high - low));
const point = fc.record({ x: between(0, SIZE), y: between(0, 3), z: between(0, SIZE) });
const direction = (degrees: number) => ({
  x: Math.cos((degrees * Math.PI) / 180),
  z: Math.sin((degrees * Math.PI) / 180),
});
const angleBetween = (a, b) => Math.abs((Math.atan2(a.x * b.z - a.z * b.x, a.x * b.x + a.z * b.z) * 180) / Math.PI);

/** A floor, with walls where the rows have `#`. */
const mapOf = (rows: string[]) => ({
  width: rows[0].length,
  height: 4,
  depth: rows.length,
  isSolid: (x, y, z) => y === 0 || rows[z][x] === '#',
});
const OPEN = mapOf(Array(SIZE).fill('.'.repeat(SIZE)));
const cell = (x: number, z = 0) => ({ x: x + 0.5, y: 1, z: z + 0.5 });

describe('a vision cone', () => {
  const cone = fc.record({
    at: point,
    facing: between(0, 360).map(direction),
    range: between(0, 10),
    fov: between(0, 400),
    darkRange: between(0, 5),
  });

  it('sees just those in range, within its angle, and on a clear line to the head', () => {
    const maps = rubble(SIZE, 4, `${'.'.repeat(30)}#o_-|`);
    const answers = new Set();
    always(
      60,
      fc.property(
        maps,
        fc.array(fc.tuple(cone, point, fc.boolean(), fc.boolean()), { minLength: 40, maxLength: 40 }),
        (map, cases) => {
          for (const [each, feet, crouching, lit] of cases) {
            const { at, facing, range, fov, darkRange } = each;
            const expected =
              distance(at, feet) <= (lit ? range : Math.min(range, darkRange)) &&
              angleBetween(facing, { x: feet.x - at.x, z: feet.z - at.z }) <= fov / 2 &&
              hasLineOfSight(map, raised(at, 1.6), raised(feet, crouching ? 0.8 : 1.6));
            const verdict = seesInCone(map, each, feet, { crouching, lit });
            expect(verdict.ok).toBe(expected);
            answers.add(verdict.code);
          }
        },
      ),
    );
    expect(answers.size).toBe(5);
  });

  it('turns the shorter way, by no more than it may', () => {
    always(
      300,
      fc.property(between(0, 360).map(direction), between(0, 360).map(direction), between(0, 200), (from, to, most) => {
        const turned = turnToward(from, to, most);
        expect(angleBetween(from, turned)).toBeCloseTo(Math.min(most, angleBetween(from, to)));
        expect(angleBetween(turned, to)).toBeCloseTo(Math.max(0, angleBetween(from, to) - most));
      }),
    );
  });
});

describe('a noise', () => {
  it('is round in the open', () => {
    always(
      200,
      fc.property(point, point, between(0, 8), (a, b, radius) => {
        const [from, to] = [raised(a, 1), raised(b, 1)];
        expect(spreadNoise(OPEN, from, radius)(to)).toBe(distance(from, to) <= radius ? distance(from, to) : Infinity);
      }),
    );
  });

  /** The obvious slow version: the steps from cell to cell, through faces only. No way is longer than these. */
  function stepsFrom(map, start) {
    const steps = new Map([[String(start), 0]]);
    for (const [key, count] of steps) {
      for (const [axis, step] of [0, 1, 2].flatMap((each) => [
        [each, -1],
        [each, 1],
      ])) {
        const next = key.split(',').map(Number);
        next[axis] += step;
        const [x, y, z] = next;
        if (Math.min(x, y, z) < 0 || Math.max(x, z) >= SIZE || y > map.height || steps.has(String(next))) continue;
        if (y === map.height || !['stone', 'glass'].includes(map.shapeAt(x, y, z).name))
          steps.set(String(next), count + 1);
      }
    }
    return steps;
  }

  it('reaches just the air that is joined to it, by a way between the straight line and the steps from cell to cell', () => {
    always(
      25,
      fc.property(rubble(SIZE, 4, '....##o_|##'), (map) => {
        const cells = [...map.cells.keys()].map((index) => [
          index % SIZE,
          Math.floor(index / SIZE / SIZE),
          Math.floor(index / SIZE) % SIZE,
        ]);
        const air = cells.filter((each) => map.shapeAt(...each).name === 'air');
        const feetIn = ([x, y, z]) => ({ x: x + 0.5, y, z: z + 0.5 });
        const steps = stepsFrom(map, air[0]);
        const [metresTo, backward] = [0, 1].map(() => spreadNoise(map, feetIn(air[0]), 100));
        const answers = air.map((each) => metresTo(feetIn(each)));
        air.forEach((each, index) => {
          expect(answers[index] < Infinity).toBe(steps.has(String(each)));
          expect(answers[index]).toBeLessThanOrEqual((steps.get(String(each)) ?? Infinity) + 1e-9);
          expect(answers[index]).toBeGreaterThanOrEqual(distance(feetIn(air[0]), feetIn(each)) - 1e-9);
        });
        // Who asks first makes no difference.
        expect(air.toReversed().map((each) => backward(feetIn(each)))).toEqual(answers.toReversed());
      }),
    );
  });

  it.each([60, Infinity])(
    'of %d m looks at few cells when a listener is sealed in, or the way round is too long',
    (radius) => {
      let reads = 0;
      // A closed tunnel along z, 3 m from the noise. Its only opening is 55 m away.
      const mapWith = (hasOpening) => ({
        width: 128,
        height: 64,
        depth: 128,
        isSolid(x, y, z) {
          reads++;
          const isTunnel = x === 64 && y > 0 && y < 3 && z >= 67 && z <= (hasOpening ? 122 : 121);
          return y === 0 || (Math.abs(x - 64) <= 1 && y <= 3 && z >= 66 && z <= 122 && !isTunnel);
        },
      });
      for (const hasOpening of radius === Infinity ? [false] : [false, true])
        expect(spreadNoise(mapWith(hasOpening), cell(64, 64), radius)(cell(64, 67))).toBe(Infinity);
      expect(reads).toBeLessThan(5000);
    },
  );

  it('is measured in metres on a map with an origin and a cell size', () => {
    const map = mapOf(['..#..', '..#..', '.....']);
    const moved = { ...map, origin: { x: -30, y: -4, z: 7 }, cellSize: 2 };
    const inMoved = ({ x, y, z }) => ({ x: 2 * x - 30, y: 2 * y - 4, z: 2 * z + 7 });
    const metres = spreadNoise(map, cell(0), 20)(cell(4));
    expect(metres).toBeGreaterThan(5);
    expect(spreadNoise(moved, inMoved(cell(0)), 40)(inMoved(cell(4)))).toBeCloseTo(2 * metres);
    expect(spreadNoise(moved, inMoved(cell(0)), 1.9 * metres)(inMoved(cell(4)))).toBe(Infinity);
  });
});

it('awareness fills to exactly 1 and drains to exactly 0, on time, at any frame rate', () => {
  for (const rate of [10, 30, 60, 144]) {
    const stepsUntil = (from: number, metres: number | null) => {
      let steps = 0;
      for (let awareness = from; awareness !== 1 - from; steps++)
        awareness = updateAwareness(awareness, metres, 1 / rate);
      return steps;
    };
    expect([stepsUntil(0, 5), stepsUntil(1, null)]).toEqual([rate, 5 * rate]);
  }
});

describe('an occupancy map', () => {
  const nav = createNavGrid(mapOf(['..............#..']));
  const chances = (map) => Object.fromEntries(occupiedCells(nav, map).map(({ at, chance }) => [at.x - 0.5, chance]));

  it('gives a tenth to each neighbour, and nothing through a wall', () => {
    const map = createOccupancyMap(nav, [cell(12)]);
    spreadOccupancy(nav, map);
    expect(chances(map)).toEqual({ 11: 0.1, 12: 0.8, 13: 0.1 });
    for (let step = 0; step < 100; step++) spreadOccupancy(nav, map);
    expect([map.points.length, map.chances.reduce((sum, chance) => sum + chance)]).toEqual([14, expect.closeTo(1)]);
  });

  it('is wiped where a searcher looks, and sends searchers to the likeliest places that are far enough apart', () => {
    const map = createOccupancyMap(nav, [cell(3)]);
    for (let step = 0; step < 20; step++) spreadOccupancy(nav, map);
    wipeOccupancy(nav, map, ({ x }) => x < 5);
    expect([...likeliestPlaces(nav, map, 6)]).toEqual([cell(5), cell(11)]);
    wipeOccupancy(nav, map, () => true);
    expect(chances(map)).toEqual({});
  });

  it('means the same places after the level has changed, and loses those that are gone', () => {
    const rows = ['#...............#..'];
    const changing = createNavGrid({ ...mapOf(rows), height: 3 });
    const read = () => Object.fromEntries(occupiedCells(changing, map).map(({ at, chance }) => [at.x - 0.5, chance]));
    const map = createOccupancyMap(changing, [cell(12)]);
    spreadOccupancy(changing, map);
    rows[0] = '..##............#..';
    updateNavGrid(changing, cell(0), cell(3));
    expect(read()).toEqual({ 11: 0.1, 12: 0.8, 13: 0.1 });
    rows[0] = '..##.........#..#..';
    updateNavGrid(changing, cell(13));
    expect(read()).toEqual({ 11: expect.closeTo(1 / 9), 12: expect.closeTo(8 / 9) });
    for (let step = 0; step < 30; step++) spreadOccupancy(changing, map);
    expect(Object.keys(read()).map(Number)).toEqual([4, 5, 6, 7, 8, 9, 10, 11, 12]);
    expect(map.chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
  });

  it('forgets tiny chances on a wide floor', () => {
    const wide = createNavGrid(mapOf(Array(128).fill('.'.repeat(128))), { landmarks: 0 });
    const map = createOccupancyMap(wide, [cell(64, 64)]);
    for (let step = 0; step < 60; step++) spreadOccupancy(wide, map);
    // Without forgetting, it would have 121 × 121 places.
    expect(map.points.length).toBeLessThan(3200);
    expect([...likeliestPlaces(wide, map, 100)]).toEqual([cell(64, 64)]);
  });

  it('keeps every chance above 0 at a place with many neighbours', () => {
    const others = Array.from({ length: 12 }, (_, index) => index + 1);
    const places = { at: ({ x }) => x - 0.5, positionOf: cell, neighboursOf: (place) => (place ? [0] : others) };
    const map = createOccupancyMap({ places }, [cell(0)]);
    spreadOccupancy({ places }, map);
    expect(occupiedCells({ places }, map)[0]).toEqual({ at: cell(0), chance: expect.closeTo(0.2) });
  });
});

it.each([
  ['cone.facing', () => seesInCone(OPEN, { at: cell(0), facing: { x: 0, z: 0 }, range: 5, fov: 90 }, cell(1))],
  ['cone.fov', () => seesInCone(OPEN, { at: cell(0), facing: { x: 1, z: 0 }, range: 5 }, cell(1))],
  ['radius', () => spreadNoise(OPEN, cell(0), NaN)],
  ['feet', () => spreadNoise(OPEN, cell(0), 4)([1, 1, 1])],
  ['metres', () => updateAwareness(0, undefined, 0.1)],
  ['points', () => createOccupancyMap(createNavGrid(OPEN), cell(0))],
  ['map', () => spreadOccupancy(createNavGrid(OPEN), {})],
])('a wrong %s is named in the error', (name, call) => expect(call).toThrow(`${name} must be`));
