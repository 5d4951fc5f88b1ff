import { describe, expect, it } from 'vitest';
import { ALGORITHMS, findPath } from '../../../src/ai/navigation/find-path.ts';
import { createFlowField, flowAt, growFlowField } from '../../../src/ai/navigation/flow-field.ts';
import { createNavGrid, prepareNavGrid, prepareSearches, updateNavGrid } from '../../../src/ai/navigation/nav-grid.ts';
import { mapOf, onFloor } from './maps.ts';

const openFloor = (size: number) => Array<string>(size).fill('.'.repeat(size));

describe.each(ALGORITHMS)('%s', (algorithm) => {
  /** From the west end of the first row to its east end. */
  const across = (plan: string[], options = {}, body = {}) =>
    findPath(createNavGrid(mapOf(...plan), { body }), onFloor(0, 0), onFloor(plan[0].length - 1, 0), {
      algorithm,
      ...options,
    });

  it.each([
    ['a slab', '.._..', 'found'],
    ['water', '..~..', 'found'],
    ['a block', '..1..', 'found'],
    ['stairs of blocks', '.12321.', 'found'],
    ['a pit one deep', '..u..', 'found'],
    ['a roof at 2', '..r..', 'found'],
    ['a fence', '..|..', 'unreachable'],
    ['a rise of 1.5', '..h..', 'unreachable'],
    ['a wall two high', '..2..', 'unreachable'],
    ['a pit two deep', '..v..', 'unreachable'],
    ['a hole', '.. ..', 'unreachable'],
    ['a beam at 1.5', '..l..', 'unreachable'],
    ['a slab under a roof at 2', '..s..', 'unreachable'],
    ['a jump from under a roof at 2', '.r1..', 'unreachable'],
  ])('across %s (%s) is %s', (_what, row, status) => {
    expect(across([row]).status).toBe(status);
  });

  it('gives cell centres at the feet, and cuts no corner', () => {
    expect(across(['.#.', '...'])).toEqual({
      status: 'found',
      points: [onFloor(0, 0), onFloor(0, 1), onFloor(1, 1), onFloor(2, 1), onFloor(2, 0)],
      cost: 4,
    });
    expect(across(['.#.', '#..']).status).toBe('unreachable');
  });

  it('counts √2 for a diagonal, more for water, and a metre for each jump or drop', () => {
    expect(findPath(createNavGrid(mapOf('..', '..')), onFloor(0, 0), onFloor(1, 1), { algorithm }).cost).toBe(
      Math.SQRT2,
    );
    expect(across(['.~.']).cost).toBeCloseTo(1 + 1 / 0.6);
    expect(across(['.1.']).cost).toBe(4);
  });

  it('takes a drop that it could not climb back only when allowed to, and only downward', () => {
    expect(across(['.12..']).status).toBe('unreachable');
    expect(across(['.12..'], { maxDrop: Infinity }).status).toBe('found');
    expect(across(['..21.'], { maxDrop: Infinity }).status).toBe('unreachable');
  });

  it('leads as near as it can to a goal that it cannot reach, but not into a pit', () => {
    expect(across(['....#.']).points.at(-1)).toEqual(onFloor(3, 0));
    expect(across(['...v#.'], { maxDrop: Infinity }).points.at(-1)).toEqual(onFloor(2, 0));
  });

  it('stops on its own side of a pillar that it cannot climb', () => {
    const nav = createNavGrid(mapOf('.....', '..3..', '.....'));
    const endFrom = (x: number) => findPath(nav, onFloor(x, 1), onFloor(2, 1, 6), { algorithm }).points.at(-1);
    expect([endFrom(0), endFrom(4)]).toEqual([onFloor(1, 1), onFloor(3, 1)]);
  });

  it('keeps within its bounds, and out of what costs Infinity', () => {
    const bounds = { from: { x: 0, y: 0, z: 0 }, to: { x: 2, y: 9, z: 0 } };
    expect(across(['.#.', '...'], { bounds }).status).toBe('unreachable');
    expect(across(['.#.', '...'], { extraCost: ({ z }) => (z > 1 ? Infinity : 0) }).status).toBe('unreachable');
  });

  it('goes round an extra cost only when that is cheaper', () => {
    const toll = (metres: number) => ({ extraCost: ({ x, z }) => (x === 1.5 && z === 0.5 ? metres : 0) });
    expect(across(['...', '...'], toll(0.5)).cost).toBe(2.5);
    expect(across(['...', '...'], toll(5)).cost).toBe(2 * Math.SQRT2);
  });

  it('fits the body that it is given', () => {
    expect(across(['..l..'], {}, { height: 1.4 }).status).toBe('found');
    expect(across(['..1..'], {}, { jump: 0 }).status).toBe('unreachable');
    expect(across(['..2..'], {}, { jump: 2 }).status).toBe('found');
    const wide = (gap: string[]) => {
      const nav = createNavGrid(mapOf(...gap.map((sign) => `....${sign}....`)), { body: { radius: 0.9 } });
      return findPath(nav, onFloor(1, 2), onFloor(7, 2), { algorithm }).status;
    };
    expect([wide(['#', '#', '.', '#', '#']), wide(['#', '#', '.', '.', '#'])]).toEqual(['unreachable', 'found']);
  });

  it('copes with feet that are a little in the floor, in the air, in a wall or off the map', () => {
    const nav = createNavGrid(mapOf('...#'));
    const from = (start) => findPath(nav, start, onFloor(2, 0), { algorithm });
    expect([from(onFloor(0, 0, 2.99)).cost, from(onFloor(0, 0, 50)).cost]).toEqual([2, 2]);
    for (const start of [onFloor(3, 0), onFloor(-5, 0), onFloor(1e300, 0)]) {
      expect(from(start)).toEqual({ status: 'unreachable', reason: 'no-floor-at-start', points: [], cost: 0 });
    }
    expect(findPath(nav, onFloor(0, 0), onFloor(900, 0), { algorithm }).points.at(-1)).toEqual(onFloor(2, 0));
  });
});

describe('the cells searched', () => {
  const searched = (plan: string[], to, algorithm) => {
    let cells = 0;
    findPath(createNavGrid(mapOf(...plan)), onFloor(0, 0), to, { algorithm, onSearch: () => cells++ });
    return cells;
  };

  it('are fewer for A* than for Dijkstra, and far fewer for the fast search', () => {
    const plan = openFloor(60).map((row, z) => (z < 40 ? `${row.slice(0, 30)}#${row.slice(31)}` : row));
    const [dijkstra, aStar, fast] = ALGORITHMS.map((algorithm) => searched(plan, onFloor(45, 0), algorithm));
    expect(aStar).toBeLessThan(dijkstra);
    expect(fast).toBeLessThan(aStar / 20);
  });

  it('are a handful for the fast search when the goal cannot be reached', () => {
    const plan = openFloor(60).map((row) => `${row}#.`);
    expect(searched(plan, onFloor(61, 30), 'a-star')).toBe(3600);
    expect(searched(plan, onFloor(61, 30), 'fast')).toBeLessThan(10);
  });
});

it('needs only a size and isSolid', () => {
  const nav = createNavGrid({ width: 3, height: 1, depth: 1, isSolid: () => true });
  expect(findPath(nav, onFloor(0, 0, 1), onFloor(2, 0, 1)).cost).toBe(2);
});

it('is prepared in steps whose progress only rises', () => {
  const shares = [...prepareNavGrid(mapOf(...openFloor(200)))];
  expect(shares.length).toBeGreaterThan(20);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([shares[0], shares.at(-1)! <= 1]).toEqual([0, true]);
});

it('follows a change of the map in paths and flow fields, and reads only the changed column again', () => {
  const map = mapOf('...', '.#.', '...');
  const asked = new Set();
  const nav = createNavGrid({ ...map, shapeAt: (x, y, z) => (asked.add(`${x},${z}`), map.shapeAt!(x, y, z)) });
  const field = createFlowField(nav, onFloor(2, 0));
  asked.clear();
  map.columns[0][1] = '########';
  updateNavGrid(nav, { x: 1, y: 3, z: 0 });
  expect(findPath(nav, onFloor(0, 0), onFloor(2, 0)).cost).toBe(6);
  expect(flowAt(field, onFloor(0, 0))).toEqual({ next: onFloor(0, 1), cost: 6 });
  expect([...asked]).toEqual(['1,0']);
});

it('says why a goal is unreachable', () => {
  const nav = createNavGrid(mapOf(' .#. '));
  const reasonFor = (from: number, to: number) => findPath(nav, onFloor(from, 0), onFloor(to, 0)).reason;
  expect([reasonFor(0, 1), reasonFor(1, 0), reasonFor(1, 2), reasonFor(1, 3), reasonFor(1, 1)]).toEqual([
    'no-floor-at-start',
    'no-floor-at-goal',
    'no-floor-at-goal',
    'no-way',
    undefined,
  ]);
});

it('takes no more memory for a lift that stops at a new height every time', () => {
  let top = 1;
  const shapeAt = (x: number) => (x === 1 ? { bottom: 0, top, opaque: true } : undefined);
  const nav = createNavGrid({ width: 2, height: 1, depth: 1, isSolid: () => true, shapeAt });
  for (let stop = 1; stop <= 100; stop++) {
    top = 1 + stop / 100;
    updateNavGrid(nav, { x: 1, y: 0, z: 0 });
    expect(findPath(nav, onFloor(0, 0, 1), onFloor(1, 0, 2)).points.at(-1).y).toBe(top);
  }
  expect(nav.graph.count).toBe(3);
});

it('prepares searches rightly even if the map is edited meanwhile', () => {
  const map = mapOf('.#.', '.#.', '...');
  const nav = createNavGrid(map, { lazy: true });
  for (const _ of prepareSearches(nav)) {
    map.columns[0][1] = '###';
    updateNavGrid(nav, { x: 1, y: 3, z: 0 });
  }
  expect(findPath(nav, onFloor(0, 0), onFloor(2, 0)).cost).toBe(2);
});

it('lets a search be started from inside another', () => {
  const nav = createNavGrid(mapOf(...openFloor(8)));
  const onSearch = () => void findPath(nav, onFloor(7, 0), onFloor(0, 7));
  expect(findPath(nav, onFloor(0, 0), onFloor(7, 3), { onSearch })).toEqual(
    findPath(nav, onFloor(0, 0), onFloor(7, 3)),
  );
});

describe('a bad argument gets an error that names it', () => {
  const map = mapOf('...');
  const nav = createNavGrid(map);
  const at = onFloor(0, 0);
  const to = onFloor(2, 0);
  it.each([
    ['map', () => createNavGrid(undefined)],
    ['map.width', () => createNavGrid({ ...map, width: 2.5 })],
    ['map.cellSize', () => createNavGrid({ ...map, cellSize: 0 })],
    ['map.origin', () => createNavGrid({ ...map, origin: [0, 0, 0] })],
    ['map.isSolid', () => createNavGrid({ width: 1, height: 1, depth: 1 })],
    ['map.shapeAt', () => createNavGrid({ ...map, shapeAt: () => ({ opaque: false }) })],
    ['map.costAt', () => createNavGrid({ ...map, costAt: () => 0 })],
    ['options.body.height', () => createNavGrid(map, { body: { height: NaN } })],
    ['options.landmarks', () => createNavGrid(map, { landmarks: -1 })],
    ['nav', () => findPath(map, at, to)],
    ['from', () => findPath(nav, [0, 3, 0], to)],
    ['to', () => findPath(nav, at, { ...to, x: NaN })],
    ['options.algorithm', () => findPath(nav, at, to, { algorithm: 'best' })],
    ['options.maxDrop', () => findPath(nav, at, to, { maxDrop: -1 })],
    ['options.bounds', () => findPath(nav, at, to, { bounds: { from: at } })],
    ['options.extraCost', () => findPath(nav, at, to, { extraCost: () => -1 })],
    ['from', () => updateNavGrid(nav)],
    ['target', () => createFlowField(nav, null)],
    ['cells', () => growFlowField(createFlowField(nav, at))],
    ['field', () => flowAt(nav, at)],
  ])('%s', (name, call) => {
    expect(call).toThrow(new RegExp(`^${name} must `));
  });
});
