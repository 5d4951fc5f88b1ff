import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  avoidOthers,
  createNavGrid,
  findPath,
  followPath,
  moveAlongPath,
  probeGround,
  raycast,
  SpatialHash,
} from '../../../src/ai/index.ts';
import { pointOf } from '../../../src/ai/navigation/nav-graph.ts';
import { isStraightWalk } from '../../../src/ai/navigation/path-following.ts';
import { along, distance, lerp } from '../../../src/ai/spatial/vector.ts';
import { bodyFits, groundUnder } from '../../../src/sim/terrain/footing.ts';
import { always, buildings, mapOf, onFloor } from './maps.ts';

const BEND = ['..#..', '..#..', '..#..', '.....'];
const EASTWARD = { direction: { x: 1, z: 0 }, metres: 5, jump: false };

it('moves a walker along a path at an even pace, even if it asks for a new path every frame', () => {
  const nav = createNavGrid(mapOf(...BEND));
  const [feet, goal] = [onFloor(0, 0), onFloor(4, 0)];
  const { cost } = findPath(nav, feet, goal);
  let frames = 1;
  while (!moveAlongPath(feet, findPath(nav, feet, goal).points, 0.05) && frames < 1000) frames++;
  expect(feet).toEqual(goal);
  expect(frames * 0.05).toBeLessThan(cost + 0.1);
});

it.each([true, false])('moves a walker over steps and never through them (a new path every frame: %s)', (replans) => {
  const map = mapOf('._.12.u._1__.');
  const nav = createNavGrid(map);
  const [feet, goal] = [onFloor(0, 0), onFloor(12, 0)];
  const pathNow = () => findPath(nav, feet, goal, { maxDrop: Infinity }).points;
  const first = pathNow();
  for (let frame = 0; frame < 1000 && !moveAlongPath(feet, replans ? pathNow() : first, 0.05); frame++) {
    expect(feet.y).toBeGreaterThanOrEqual(probeGround(map, { ...feet, y: 99 }));
  }
  expect(feet).toEqual(goal);
});

it('steers a body to the end of a path by a shorter way, and never into a wall', () => {
  const map = mapOf(...BEND.map((row) => `...${row}...`));
  const nav = createNavGrid(map);
  let feet = onFloor(0, 0);
  const { points, cost } = findPath(nav, feet, onFloor(10, 1));
  let walked = 0;
  for (let heading; (heading = followPath(nav, feet, points)) && walked < 30; walked += 0.05) {
    feet = along(feet, heading.direction, 0.05);
    expect(bodyFits(map, feet)).toBe(true);
  }
  expect(distance(feet, onFloor(10, 1))).toBeLessThan(0.1);
  expect(walked).toBeLessThan(cost - 0.3);
});

it('says when to jump', () => {
  const nav = createNavGrid(mapOf('...1'));
  const jumpAt = (x: number) =>
    followPath(nav, onFloor(x, 0), findPath(nav, onFloor(x, 0), onFloor(3, 0, 4)).points).jump;
  expect([jumpAt(0), jumpAt(2)]).toEqual([false, true]);
});

it('does not cut across water or an extra cost that the path went round', () => {
  const extraCost = ({ x, z }) => (x === 2.5 && z === 0.5 ? 5 : 0);
  for (const [row, options] of [
    ['.~~~.', {}],
    ['.....', { extraCost }],
  ] as const) {
    const nav = createNavGrid(mapOf(row, '.....'));
    const { points } = findPath(nav, onFloor(0, 0), onFloor(4, 0), options);
    let feet = onFloor(0, 0);
    while (feet.x < 2.5) feet = along(feet, followPath(nav, feet, points, options).direction, 0.05);
    expect(feet.z).toBeGreaterThan(1);
  }
});

it('allows a straight walk only where the body has floor and room all the way', () => {
  let allowed = 0;
  always(
    60,
    fc.property(buildings, (map) => {
      const { graph } = createNavGrid(map, { landmarks: 0 });
      for (let node = 0; node < graph.count; node += 3) {
        const [from, to] = [pointOf(graph, node), pointOf(graph, (node * 7) % graph.count)];
        if (!isStraightWalk(graph, from, to, {})) continue;
        allowed++;
        for (let share = 0; share <= 1; share += 1 / 64) {
          const feet = lerp(from, to, share);
          const y = groundUnder(map, feet, from.y + 0.5, from.y - 0.5);
          if (y === -Infinity || !bodyFits(map, { ...feet, y })) throw new Error(`No room at ${JSON.stringify(feet)}.`);
        }
      }
    }),
  );
  expect(allowed).toBeGreaterThan(300);
});

it('goes round someone who is in the way, and ignores someone who is not', () => {
  const nav = createNavGrid(mapOf('.....', '.....', '.....'));
  const around = (at) => avoidOthers(nav, onFloor(1, 1), EASTWARD, [{ at }]);
  expect(around(onFloor(2, 1.1)).direction.z).toBeLessThan(-0.5);
  for (const at of [onFloor(0, 1), onFloor(2, 2), onFloor(2, 1, 6)]) expect(around(at)).toEqual(EASTWARD);
});

it('has just one of two wait when they meet in a corridor', () => {
  const nav = createNavGrid(mapOf('....'));
  const westward = { ...EASTWARD, direction: { x: -1, z: 0 } };
  const meeting = (own, heading, other, { direction }) =>
    avoidOthers(nav, own, heading, [{ at: other, direction }]).metres;
  const [west, east] = [onFloor(1, 0), onFloor(2, 0)];
  expect([meeting(west, EASTWARD, east, westward), meeting(east, westward, west, EASTWARD)]).toEqual([5, 0]);
});

it('finds in a spatial hash just what a look at everything would, however far from the origin', () => {
  const metres = fc.integer({ min: -4000, max: 4000 }).map((tenths) => tenths / 10);
  const point = fc.record({ x: metres, y: metres, z: metres });
  always(
    100,
    fc.property(
      fc.array(point, { minLength: 30 }),
      point,
      fc.constantFrom(0, 30, 200, Infinity),
      (points, centre, radius) => {
        const hash = new SpatialHash(1.5);
        for (const each of points) hash.add(each, each);
        const expected = points.filter(({ x, z }) => (x - centre.x) ** 2 + (z - centre.z) ** 2 <= radius ** 2);
        expect(
          hash
            .near(centre, radius)
            .map((each) => points.indexOf(each))
            .sort((a, b) => a - b),
        ).toEqual(expected.map((each) => points.indexOf(each)));
      },
    ),
  );
});

it('probes the ground, and casts a ray from very far away by looking only inside the map', () => {
  const map = mapOf('._ #');
  expect([0, 1, 2, 9].map((x) => probeGround(map, onFloor(x, 0, 1e9)))).toEqual([3, 3.5, null, null]);
  expect(raycast(map, onFloor(-1e9, 0, 5), onFloor(1e9, 0, 5))).toBeCloseTo(0.5);
  expect(raycast(map, onFloor(0, -1e9, -1e9), onFloor(0, 1e9, -1))).toBe(null);
});

it.each([
  ['feet', (nav) => followPath(nav, null, [])],
  ['points', (nav) => followPath(nav, onFloor(0, 0), findPath(nav, onFloor(0, 0), onFloor(1, 0)))],
  ['metres', () => moveAlongPath(onFloor(0, 0), [], NaN)],
  ['others', (nav) => avoidOthers(nav, onFloor(0, 0), EASTWARD, [onFloor(1, 0)])],
  ['radius', () => new SpatialHash(1).near(onFloor(0, 0))],
  ['to', () => raycast(mapOf('.'), onFloor(0, 0), [1, 2, 3])],
])('names a bad `%s`', (name, call) => {
  expect(() => call(createNavGrid(mapOf('..')))).toThrow(new RegExp(`^${name} must `));
});
