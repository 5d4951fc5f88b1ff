/** The fast search, the regions and the flow fields, held to the textbook search on random many-storey maps. */
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { canGetTo, findPath } from '../../../src/ai/navigation/find-path.ts';
import { createFlowField, flowAt, growFlowField } from '../../../src/ai/navigation/flow-field.ts';
import { edgeCost, nodesInSquare, nodeUnder, pointOf } from '../../../src/ai/navigation/nav-graph.ts';
import { copyNavGrid, createNavGrid, graphOf, isAsBuilt, updateNavGrid } from '../../../src/ai/navigation/nav-grid.ts';
import { followPath } from '../../../src/ai/navigation/path-following.ts';
import { extraCostOf, mayWalk } from '../../../src/ai/navigation/walk-rules.ts';
import { always, buildings, buildingsOfSize, mapOfColumns } from './maps.ts';

const cellsFrom = (min: number, max: number, lowest: number, highest: number) =>
  fc.record({ x: fc.integer({ min, max }), y: fc.integer({ min: lowest, max: highest }), z: fc.integer({ min, max }) });

const someRules = fc.record({
  maxDrop: fc.constantFrom(undefined, undefined, Infinity, Infinity, 3, 0.5),
  maxRise: fc.constantFrom(undefined, undefined, undefined, 0.5, 0),
  bounds: fc.option(fc.record({ from: cellsFrom(-1, 4, 0, 2), to: cellsFrom(4, 25, 3, 12) }), { freq: 2 }),
  extraCost: fc.constantFrom(
    undefined,
    undefined,
    undefined,
    ({ x, z }) => (x * 7 + z * 3) % 4,
    ({ x, z }) => ((x * 7 + z * 3) % 5 === 0 ? Infinity : 0),
  ),
});

const bodies = fc.constantFrom(
  {},
  {},
  {},
  { height: 0.4 },
  { radius: 0.6 },
  { radius: 0.8 },
  { radius: 1.2, height: 0.9 },
  { jump: 3, step: 1 },
);
const picks = fc.array(fc.noBias(fc.nat()), { minLength: 16, maxLength: 16 });
function placesOn(graph, numbers: number[]) {
  const nodes = nodesInSquare(graph, { x: 0, z: 0 }, 1000);
  return nodes.length > 0 ? numbers.map((n) => pointOf(graph, nodes[n % nodes.length])) : [];
}
const tripsOn = (graph, numbers: number[]) => placesOn(graph, numbers).map((from, n, all) => [from, all.at(n - 1)]);

/** Checks each step, and adds them up. */
function costOfWalking(graph, points, rules): number {
  const nodes = points.map((point) => nodeUnder(graph, point));
  return nodes.slice(1).reduce((cost, to, index) => {
    const from = nodes[index];
    const direction = graph.neighbours.subarray(from * 8, from * 8 + 8).indexOf(to);
    if (direction < 0 || !mayWalk(graph, rules, from, to)) throw new Error(`Step ${index} is not allowed.`);
    return cost + edgeCost(graph, from, to, direction) + extraCostOf(graph, rules, to);
  }, 0);
}

it('finds what Dijkstra finds, at the same cost, by steps that are allowed', () => {
  const seen = { found: 0, unreachable: 0, otherStorey: 0 };
  always(
    300,
    fc.property(buildings, bodies, someRules, picks, (map, body, rules, numbers) => {
      const nav = createNavGrid(map, { body });
      for (const [from, to] of tripsOn(graphOf(nav), numbers)) {
        const textbook = findPath(nav, from, to, { ...rules, algorithm: 'dijkstra' });
        seen[textbook.status]++;
        if (textbook.status === 'found' && Math.abs(from.y - to.y) >= 3) seen.otherStorey++;
        for (const algorithm of ['a-star', 'fast'] as const) {
          const { status, points, cost } = findPath(nav, from, to, { ...rules, algorithm });
          expect([status, points[0], points.at(-1)]).toEqual([textbook.status, from, textbook.points.at(-1)]);
          expect(cost).toBeCloseTo(textbook.cost, 8);
          expect(costOfWalking(graphOf(nav), points, rules)).toBeCloseTo(cost, 8);
        }
      }
    }),
  );
  for (const trips of Object.values(seen)) expect(trips).toBeGreaterThan(100);
});

it('leads along a flow field at the cost of the cheapest path, however the field was grown', () => {
  always(
    120,
    fc.property(buildings, someRules, picks, (map, rules, numbers) => {
      const nav = createNavGrid(map);
      const [target, ...starts] = placesOn(graphOf(nav), numbers);
      const field = createFlowField(nav, target, rules);
      const grown = createFlowField(nav, target, { ...rules, cells: 0 });
      for (let size = 7; !grown.isComplete; size += 7) {
        growFlowField(grown, 7);
        expect(grown.size).toBe(Math.min(size, field.size));
      }
      for (const from of starts) {
        const path = findPath(nav, from, target, { ...rules, algorithm: 'dijkstra' });
        const flow = flowAt(field, from);
        expect(flowAt(grown, from)).toEqual(flow);
        expect(flow ? 'found' : 'unreachable').toBe(path.status);
        if (!flow) continue;
        const points = [from];
        while (flowAt(field, points.at(-1)).cost > 0) points.push(flowAt(field, points.at(-1)).next);
        expect(points.at(-1)).toEqual(target);
        expect(flow.cost).toBeCloseTo(path.cost, 8);
        expect(costOfWalking(graphOf(nav), points, rules)).toBeCloseTo(path.cost, 8);
      }
    }),
  );
});

const someEdits = fc.array(
  fc.record({
    x: fc.noBias(fc.nat()),
    z: fc.noBias(fc.nat()),
    y: fc.nat(12),
    length: fc.constantFrom(1, 1, 3, 60),
    isAcross: fc.boolean(),
    blocks: fc.constantFrom('#', '.', '_', '~', '####', '...', '#...'),
  }),
  { minLength: 1, maxLength: 4 },
);

/** Single blocks, and walls and trenches that can cut the map in two. It gives the corners of what it changed. */
function edit(map, { x, y, z, length, isAcross, blocks }) {
  const from = { x: length > 3 && isAcross ? 0 : x % map.width, y, z: length > 3 && !isAcross ? 0 : z % map.depth };
  const to = {
    x: Math.min(map.width - 1, from.x + (isAcross ? length - 1 : 0)),
    y,
    z: Math.min(map.depth - 1, from.z + (isAcross ? 0 : length - 1)),
  };
  for (let row = from.z; row <= to.z; row++) {
    for (let column = from.x; column <= to.x; column++) {
      const old = map.columns[row][column].padEnd(map.height, '.');
      map.columns[row][column] = (old.slice(0, y) + blocks + old.slice(y + blocks.length)).slice(0, map.height);
    }
  }
  return [from, to] as const;
}

it('answers after edits as a new nav grid and Dijkstra do, whatever was asked or repaired between them', () => {
  const seen = { found: 0, unreachable: 0, far: 0, flow: 0 };
  const rounds = fc.array(someEdits, { minLength: 4, maxLength: 4 });
  always(
    30,
    fc.property(buildingsOfSize(14, 44), bodies, someRules, rounds, picks, (map, body, rules, edits, numbers) => {
      const first = structuredClone(map.columns);
      const used = createNavGrid(map, { body });
      const unused = copyNavGrid(used, map);
      const firstTrips = tripsOn(graphOf(used), numbers);
      const pathsOn = (nav, trips, options = {}) => trips.map(([from, to]) => findPath(nav, from, to, options));
      const firstPaths = pathsOn(used, firstTrips, rules);
      const [target = { x: 1, y: 1, z: 1 }] = firstTrips[0] ?? [];
      const field = createFlowField(used, target, rules);

      for (const round of edits) {
        for (const corners of round.map((each) => edit(map, each)))
          for (const nav of [used, unused]) updateNavGrid(nav, ...corners);
        const fresh = createNavGrid(map, { body, landmarks: 0 });
        const freshField = createFlowField(fresh, target, rules);
        for (const [from, to] of tripsOn(graphOf(fresh), numbers).slice(0, 6)) {
          expect(flowAt(field, from)).toEqual(flowAt(freshField, from));
          if (flowAt(field, from)) seen.flow++;
          for (const options of [rules, { maxDrop: rules.maxDrop }]) {
            const textbook = findPath(fresh, from, to, { ...options, algorithm: 'dijkstra' });
            const path = findPath(used, from, to, options);
            expect([path.status, path.points.at(-1)]).toEqual([textbook.status, textbook.points.at(-1)]);
            expect(path.cost).toBeCloseTo(textbook.cost, 8);
            expect(costOfWalking(graphOf(fresh), path.points, options)).toBeCloseTo(path.cost, 8);
            if (!options.extraCost) expect(canGetTo(used, from, to, options)).toBe(path.status === 'found');
            // With no landmarks at all, the choice between equal paths is the same.
            if (!isAsBuilt(used.tables)) expect(path).toEqual(findPath(fresh, from, to, options));
            seen[path.status]++;
            if (path.cost > 30) seen.far++;
          }
        }
        expect(field.size).toBe(freshField.size);
      }

      const trips = tripsOn(graphOf(used), numbers);
      const [searchesOfUsed, searchesOfUnused] = [used, unused].map((nav) => {
        const searched = [];
        return [
          pathsOn(nav, trips),
          pathsOn(nav, trips.slice(0, 3), { onSearch: (at) => searched.push(at) }),
          JSON.stringify(searched),
        ];
      });
      expect(searchesOfUsed).toEqual(searchesOfUnused);

      map.columns.splice(0, Infinity, ...first);
      updateNavGrid(used, { x: 0, y: 0, z: 0 }, { x: map.width, y: 0, z: map.depth });
      expect(pathsOn(used, firstTrips, rules)).toEqual(firstPaths);
    }),
  );
  for (const trips of Object.values(seen)) expect(trips).toBeGreaterThan(50);
});

it('leaves a nav grid as it was when its copy is edited', () => {
  always(
    20,
    fc.property(buildings, someEdits, picks, (map, edits, numbers) => {
      const nav = createNavGrid(map);
      const paths = () => tripsOn(graphOf(nav), numbers).map(([from, to]) => findPath(nav, from, to));
      const before = paths();
      const other = mapOfColumns(structuredClone(map.columns));
      const copy = copyNavGrid(nav, other);
      for (const each of edits) updateNavGrid(copy, ...edit(other, each));
      for (const [from, to] of tripsOn(graphOf(copy), numbers)) findPath(copy, from, to);
      expect(paths()).toEqual(before);
    }),
  );
});

it('finds the same ways in a world that is moved to negative coordinates and scaled', () => {
  always(
    60,
    fc.property(
      buildings,
      bodies,
      someRules,
      fc.constantFrom(0.25, 2),
      picks,
      (map, given, rules, cellSize, numbers) => {
        const origin = { x: -70.5, y: -12, z: -3.25 };
        const move = ({ x, y, z }) => ({
          x: origin.x + x * cellSize,
          y: origin.y + y * cellSize,
          z: origin.z + z * cellSize,
        });
        const scaled = (sizes) =>
          Object.fromEntries(Object.entries(sizes).map(([key, size]) => [key, size && size * cellSize]));
        const { bounds, maxDrop, maxRise } = rules;
        const own = { bounds, maxDrop, maxRise };
        const moved = {
          ...scaled({ maxDrop, maxRise }),
          bounds: bounds && { from: move(bounds.from), to: move(bounds.to) },
        };
        const nav = createNavGrid(map, { body: given, landmarks: 0 });
        const other = createNavGrid({ ...map, origin, cellSize }, { body: scaled(nav.graph.body), landmarks: 0 });
        for (const [from, to] of tripsOn(graphOf(nav), numbers).slice(0, 6)) {
          const [path, otherPath] = [findPath(nav, from, to, own), findPath(other, move(from), move(to), moved)];
          expect(otherPath).toEqual({ ...path, points: path.points.map(move), cost: path.cost * cellSize });
          const feet = { ...from, x: from.x + 0.125 };
          const heading = followPath(nav, feet, path.points, own);
          expect(followPath(other, move(feet), otherPath.points, moved)).toEqual(
            heading && { ...heading, metres: heading.metres * cellSize },
          );
          const flow = flowAt(createFlowField(nav, to, own), from);
          expect(flowAt(createFlowField(other, move(to), moved), move(from))).toEqual(
            flow && { next: move(flow.next), cost: flow.cost * cellSize },
          );
        }
      },
    ),
  );
});
