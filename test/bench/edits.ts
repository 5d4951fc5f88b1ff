/** Worlds that change: what an edit costs, against Recast's tile cache, and what it leaves of a query's speed. */
import { init, NavMeshQuery } from 'recast-navigation';
import { generateTileCache } from 'recast-navigation/generators';
import { createNavGrid, findPath, moveAlongPath, updateNavGrid } from '../../src/ai/index.ts';
import { rollBetween, rollWhole, seedRandom } from '../../src/sim/index.ts';
import { caves, city, maze } from './maps.ts';
import { header, median, row, timed } from './report.ts';

/** A world of columns, in which `set` digs and builds. */
export function worldOf(size: number, heightAt: (x: number, z: number) => number) {
  const heights = Uint8Array.from({ length: size * size }, (_, index) => heightAt(index % size, (index / size) | 0));
  const map = { width: size, height: 16, depth: size, isSolid: (x, y, z) => y < heights[z * size + x] };
  const nav = createNavGrid(map);
  const random = seedRandom(5);
  const at = (x: number, z: number) => ({ x: x + 0.5, y: heights[z * size + x], z: z + 0.5 });
  const cell = (margin = 0) => [0, 0].map(() => rollWhole(random, margin, size - 1 - margin)) as [number, number];
  function set(x: number, z: number, height: number) {
    heights[z * size + x] = Math.min(15, Math.max(1, height));
    updateNavGrid(nav, { x, y: 0, z });
  }
  const digOrBuild = (x: number, z: number) => set(x, z, at(x, z).y + (rollWhole(random, 0, 1) ? 1 : -1));
  function near({ x, z }, metres: number) {
    const angle = rollBetween(random, 0, 2 * Math.PI);
    const inside = (value: number) => Math.min(size - 1, Math.max(0, Math.floor(value)));
    return at(inside(x + metres * Math.cos(angle)), inside(z + metres * Math.sin(angle)));
  }
  return { map, nav, at, cell, set, digOrBuild, near };
}

const isTrunk = (x: number, z: number): boolean => (Math.imul(x * 7919 + z, x + z * 104_729 + 17) >>> 8) % 50 === 0;
const flat = (x: number, z: number): number => (isTrunk(x, z) ? 6 : 2);
/** Rolling hills with tree trunks, as in a block game. */
export const hills = (x: number, z: number): number =>
  Math.round(5 + 2 * Math.sin(x / 9 + Math.sin(z / 13)) + 1.6 * Math.sin(z / 7 + x / 23)) + (isTrunk(x, z) ? 4 : 0);

const mean = (figures: number[]): number => figures.reduce((sum, each) => sum + each) / figures.length;

/** Milliseconds to shut a door of 1 × 2 m on an empty floor, and find a 15 m path. Cells are 0.25 m, and tiles 8 m. */
async function recastDoor(): Promise<number> {
  await init();
  const floor = [0, 1, 0, 0, 1, 64, 64, 1, 64, 64, 1, 0, 0, 4, 0];
  const config = { cs: 0.25, ch: 0.25, walkableRadius: 1, tileSize: 32 };
  const { navMesh, tileCache } = generateTileCache(floor, [0, 1, 2, 0, 2, 3], config);
  const [query, random] = [new NavMeshQuery(navMesh), seedRandom(5)];
  const settle = () => {
    while (!tileCache.update(navMesh).upToDate);
  };
  const times = Array.from({ length: 600 }, () => {
    const at = { x: rollWhole(random, 10, 54) + 0.5, y: 2, z: rollWhole(random, 10, 54) };
    const [time, door] = timed(() => {
      const { obstacle } = tileCache.addBoxObstacle(at, { x: 0.5, y: 1.5, z: 1 }, 0);
      settle();
      if (!query.computePath({ ...at, y: 1, x: at.x - 7.5 }, { ...at, y: 1, x: at.x + 7.5 }).success)
        throw new Error('No path.');
      return obstacle;
    });
    tileCache.removeObstacle(door);
    settle();
    return time;
  });
  return mean(times.slice(100));
}

async function oneEdit() {
  const recast = await recastDoor();
  header(
    'One edit and a 15 m path, ms',
    '64 wide',
    '256',
    '1,024',
    'Slowest ÷ fastest',
    'Recast’s door',
    'Slowest ÷ Recast',
  );
  for (const heightAt of [flat, hills]) {
    const worlds = [64, 256, 1024].map((size) => worldOf(size, heightAt));
    // Each edit is taken back, or the small world would soon be rubble.
    const run = ({ nav, at, cell, set, digOrBuild, near }) => {
      const [x, z] = cell(16);
      const [before, from] = [at(x, z).y, near(at(x, z), 7)];
      const [time] = timed(() => (digOrBuild(x, z), findPath(nav, from, near(from, 15))));
      set(x, z, before);
      findPath(nav, from, from);
      return time;
    };
    const rounds = Array.from({ length: 7 }, () =>
      worlds.map((world) => mean(Array.from({ length: 200 }, () => run(world)))),
    );
    const times = worlds.map((_, index) => median(rounds.map((round) => round[index])));
    row(heightAt.name, ...times, Math.max(...times) / Math.min(...times), recast, Math.max(...times) / recast);
  }
}

/** A minute of frames. Each walker plans a path to its goal, 15 m away, five times a second. */
function frames(size: number, isCut: boolean): number[] {
  const middle = size / 2;
  const world = worldOf(size, (x, z) => (isCut && x === middle ? (z === middle ? hills(x, z) : 15) : hills(x, z)));
  const { nav, at, set, digOrBuild, near } = world;
  const walkers = Array.from({ length: 100 }, (_, index) => {
    const feet = near(at(middle, middle), 4 + (index % 25));
    return { feet, goal: near(feet, 15), points: [] };
  });
  return Array.from({ length: 3900 }, (_, frame) => {
    const { x, z } = near(walkers[frame % 100].feet, 3);
    return timed(() => {
      if (frame % 6 === 0 && isCut) set(middle, middle, frame % 12 ? hills(middle, middle) : 15);
      else if (frame % 6 === 0) digOrBuild(Math.floor(x), Math.floor(z));
      walkers.forEach((walker, index) => {
        if ((frame + index) % 12 === 0) {
          if (walker.points.length === 0) walker.goal = near(walker.feet, 15);
          walker.feet.y = Math.max(walker.feet.y, at(Math.floor(walker.feet.x), Math.floor(walker.feet.z)).y);
          walker.points = findPath(nav, walker.feet, walker.goal).points;
        }
        moveAlongPath(walker.feet, walker.points, 4 / 60);
      });
    })[0];
  }).slice(300);
}

function amongWalkers() {
  header('Ten edits a second among 100 walkers', 'Mean frame, ms', '99th percentile, ms', '÷ mean');
  for (const isCut of [false, true]) {
    for (const size of [64, 256, 1024]) {
      const times = frames(size, isCut).sort((a, b) => a - b);
      const worst = times[Math.floor(times.length * 0.99)];
      row(
        `hills, ${size} wide${isCut ? ', cut in two and joined again' : ''}`,
        mean(times),
        worst,
        worst / mean(times),
      );
    }
  }
}

function afterManyEdits() {
  header('A query after 1,000 edits', 'µs', 'On a new grid, µs', '÷ new');
  const maps = Object.entries({ caves: caves(), city: city(), maze: maze() }).map(
    ([name, rows]) => [name, rows.length, (x, z) => (rows[z][x] === '#' ? 4 : 1)] as const,
  );
  for (const [name, size, heightAt] of [...maps, ['hills', 256, hills] as const]) {
    const { map, nav, at, cell, set, digOrBuild } = worldOf(size, heightAt);
    function place() {
      const point = at(...cell());
      return (name === 'hills' ? isTrunk(Math.floor(point.x), Math.floor(point.z)) : point.y > 1) ? place() : point;
    }
    for (let edit = 0; edit < 1000; edit++) {
      const [x, z] = cell();
      if (name === 'hills') digOrBuild(x, z);
      else set(x, z, 5 - at(x, z).y);
      findPath(nav, place(), place());
    }
    const trips = Array.from({ length: name === 'hills' ? 100 : 400 }, () => [place(), place()]);
    const grids = [nav, createNavGrid(map)];
    const rounds = Array.from({ length: 5 }, () =>
      grids.map((grid) => timed(() => trips.forEach(([from, to]) => findPath(grid, from, to)))[0]),
    );
    const [edited, fresh] = [0, 1].map((side) => (1000 * median(rounds.map((round) => round[side]))) / trips.length);
    row(name, edited.toFixed(0), fresh.toFixed(0), edited / fresh);
  }
}

export async function edits() {
  await oneEdit();
  for (const table of [amongWalkers, afterManyEdits]) {
    console.log();
    table();
  }
}
