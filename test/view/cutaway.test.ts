import fc from 'fast-check';
import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { AIR, blockAt, createGrid, type Grid } from '../../src/sim/index.ts';
import { raised, type Vec3 } from '../../src/ai/spatial/vector.ts';
import { meshCaps } from '../../src/view/cutaway/caps.ts';
import {
  createCutaway,
  isCutAway,
  cutHeightAt,
  mayBeHidden,
  updateCutaway,
  NOT_CUT,
  type Cutaway,
} from '../../src/view/cutaway/cutaway.ts';
import { planCut } from '../../src/view/cutaway/plan-cut.ts';
import { isCube, createHeightMap } from '../../src/view/terrain/cells.ts';
import { distanceToBlocks, distanceToQuads, eyes, maps, mesh, metres, rayTo, SEEDED, SIDE } from './drawn-terrain.ts';

function cutFor(grid: Grid, feet: Vec3, eye = new Vector3(feet.x, feet.y + 25, feet.z + 21)): Cutaway {
  const cutaway = createCutaway({ grid, blockTops: createHeightMap(grid), propTops: () => 0 });
  updateCutaway(cutaway, planCut(cutaway.obstacles, feet, eye), Infinity);
  return cutaway;
}

/** A map one cell wide, seen from the west: the top layer first, north on the left. */
const section = (...layers: string[]): Grid => createGrid(layers.toReversed().map((layer) => layer.split('')));
const standingAt = (z: number, y = 1): Vec3 => ({ x: 0.5, y, z: z + 0.5 });
const lidsOf = (cutaway: Cutaway): string =>
  [...cutaway.heights].map((cutHeight) => (cutHeight === NOT_CUT ? '.' : cutHeight)).join('');

function placesToStand(grid: Grid): Vec3[] {
  const cells = Array.from({ length: SIDE ** 3 }, (_, n) => ({
    x: n % SIDE,
    z: Math.floor(n / SIDE) % SIDE,
    y: Math.floor(n / SIDE ** 2) + 1,
  }));
  return cells
    .filter(
      ({ x, y, z }) =>
        isCube(blockAt(grid, x, y - 1, z)) && blockAt(grid, x, y, z) === AIR && blockAt(grid, x, y + 1, z) === AIR,
    )
    .map(({ x, y, z }) => ({ x: x + 0.5, y, z: z + 0.5 }));
}

describe('the cut-away, on any map', () => {
  const scenes = fc.tuple(maps('.......###_-*o'), eyes, fc.nat()).map(([grid, eye, choice]) => {
    const places = placesToStand(grid);
    const feet = places[choice % places.length] ?? standingAt(0, grid.height);
    const cutaway = cutFor(grid, feet, eye);
    return { grid, eye, feet, cutaway, cutHeight: (x: number, z: number) => cutHeightAt(cutaway, x, z) };
  });

  it('knows of everyone else whose middle it leaves hidden', () => {
    fc.assert(
      fc.property(scenes, ({ grid, eye, cutaway, cutHeight }) => {
        for (const feet of placesToStand(grid).filter((place) => !isCutAway(cutaway, place))) {
          const middle = raised(feet, 1.1);
          const isHidden = distanceToBlocks(rayTo(eye, middle), grid, cutHeight) < eye.distanceTo(middle);
          if (isHidden) expect(mayBeHidden(cutaway, feet, eye)).toBe(true);
        }
      }),
      { ...SEEDED, numRuns: 40 },
    );
  });

  it('leaves the player in plain view', () => {
    fc.assert(
      fc.property(scenes, ({ grid, eye, feet, cutaway, cutHeight }) => {
        expect(isCutAway(cutaway, feet)).toBe(false);
        for (const part of [raised(feet, 0.7), raised(feet, 1.7)]) {
          expect(distanceToBlocks(rayTo(eye, part), grid, cutHeight)).toBeGreaterThan(eye.distanceTo(part));
        }
      }),
      SEEDED,
    );
  });

  it('caps what it cuts, so that nothing looks hollow', () => {
    const spots = fc.array(fc.record({ x: metres(SIDE), y: fc.constant(0.5), z: metres(SIDE) }), { minLength: 8 });
    fc.assert(
      fc.property(scenes, spots, ({ grid, eye, cutaway, cutHeight }, targets) => {
        const { solid, palette } = mesh(grid);
        const caps = meshCaps(cutaway, palette, solid.light, grid);
        for (const ray of targets.map((target) => rayTo(eye, target))) {
          const drawn = Math.min(distanceToQuads(ray, solid, cutHeight), distanceToQuads(ray, caps, cutHeight));
          expect(drawn).toBeCloseTo(distanceToBlocks(ray, grid, cutHeight), 3);
        }
      }),
      SEEDED,
    );
  });
});

// prettier-ignore
describe('the cut-away', () => {
  const walled = section(
    '#......#',
    '#......#',
    '#......#',
    '########',
  );

  it('lowers a wall only while it hides the player', () => {
    expect(lidsOf(cutFor(walled, standingAt(6)))).toBe('.......2');
    expect(lidsOf(cutFor(walled, standingAt(1)))).toBe('........');
  });

  it('holds a wall still through a jump', () => {
    expect(lidsOf(cutFor(walled, standingAt(6, 2.2)))).toBe('.......2');
  });

  it('waits a moment before it raises a wall again', () => {
    const cutaway = cutFor(walled, standingAt(6));
    updateCutaway(cutaway, new Map(), 0.1);
    expect(lidsOf(cutaway)).toBe('.......2');
    for (let frame = 0; frame < 60; frame++) updateCutaway(cutaway, new Map(), 1 / 60);
    expect(lidsOf(cutaway)).toBe('........');
    expect(updateCutaway(cutaway, new Map(), 1 / 60)).toBe(false);
  });

  it('lifts a whole sloping roof, and opens the wall on the camera’s side', () => {
    const house = section(
      '....###.....',
      '..##...###..',
      '##........##',
      '#..........#',
      '#..........#',
      '#..........#',
      '############',
    );
    expect(lidsOf(cutFor(house, standingAt(5)))).toBe('445566655542');
  });

  it('hides whoever is on the gallery overhead, but not on the one across the hall', () => {
    const hall = section(
      '##############',
      '#............#',
      '#............#',
      '#---......---#',
      '#............#',
      '#............#',
      '##############',
    );
    const cutaway = cutFor(hall, standingAt(2));
    expect(isCutAway(cutaway, standingAt(2, 4))).toBe(true);
    expect(isCutAway(cutaway, standingAt(11, 4))).toBe(false);
  });
});
