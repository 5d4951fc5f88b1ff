/**
 * `npm run bench:meshes [PART]... [FILE.obj | FILE.glb [TRIPS.txt]]...`: guards on mesh levels, beside navcat and Recast.
 * A `.txt` file after a mesh is a list of its trips, as Recast's demo has them.
 */
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { createFindNearestPolyResult, DEFAULT_QUERY_FILTER, findNearestPoly } from 'navcat';
import { crowd, generateTiledNavMesh } from 'navcat/blocks';
import { init, NavMeshQuery } from 'recast-navigation';
import { generateTileCache } from 'recast-navigation/generators';
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';
import { OBJLoader } from 'three/examples/jsm/loaders/OBJLoader.js';
import { createGuards, placesNear } from '../../src/ai/index.ts';
import { pick, rollBetween, seedRandom } from '../../src/ai/random.ts';
import { distance } from '../../src/ai/spatial/vector.ts';
import { worldFromScene } from '../../src/three/index.ts';
import { recipeOf } from '../../src/three/navmesh.ts';
import { readTriangles } from '../../src/three/triangles.ts';
import { at, town, twoRooms } from '../three/levels.ts';
import { header, median, now, race, row, timed } from './report.ts';

const BODY = { radius: 0.3, height: 1.8, step: 0.5, slope: 50 };
const tripleOf = ({ x, y, z }) => [x, y, z];

async function timedAsync(work) {
  const start = now();
  const result = await work();
  return [now() - start, result];
}

function soupOf(level, doors) {
  const reading = { doors: [], scale: 1, isIgnored: (object) => doors.includes(object), isSeeThrough: () => false };
  const positions = [...readTriangles(level, reading).corners];
  return { positions, indices: Array.from({ length: positions.length / 3 }, (_, index) => index) };
}

const stockNavMesh = (soup) =>
  generateTiledNavMesh(soup, {
    ...recipeOf({ body: BODY, cellSize: 0.1 }),
    tileSizeWorld: 10,
    walkableRadiusWorld: BODY.radius,
    walkableClimbWorld: BODY.step,
    walkableHeightWorld: BODY.height,
    walkableSlopeAngleDegrees: BODY.slope,
  }).navMesh;

/** The places of the largest part of the level that is joined. */
function mainPlaces(world) {
  const { positions } = JSON.parse(world.save()).places;
  const starts = Array.from({ length: 20 }, (_, index) => Math.floor((index * positions.length) / 60));
  const parts = starts.map((place) => placesNear(world, world.places.positionOf(place), Infinity));
  return parts.reduce((most, part) => (part.length > most.length ? part : most));
}

function patrolling(world, places, count) {
  const [guards, random] = [createGuards(world), seedRandom(count)];
  for (let index = 0; index < count; index++) {
    const route = [0, 1, 2].map(() => pick(random, places));
    guards.add({ position: { ...route[2] }, route });
  }
  // Someone to look out for, whom nobody finds.
  const target = { position: { ...places[0], y: places[0].y + 50 } };
  return { guards, steer() {}, step: () => guards.update(1 / 60, target) };
}

/** All start within 25 m of one place. Every 10 s the hunt starts again near it. */
function hunting(world, places, count) {
  const random = seedRandom(3);
  const near = placesNear(world, places[places.length >> 1], 25 * Math.sqrt(count / 30));
  const { guards, step } = patrolling(world, near, count);
  return {
    step,
    steer(tick) {
      if (tick % 600 === 0) guards.alert(pick(random, near));
      else if (guards.all.some(({ goal }) => goal !== 'search')) throw new Error('A guard has left the hunt.');
    },
  };
}

function navcatCrowd(navMesh, places, count) {
  const [agents, random, flags] = [crowd.create(0.3), seedRandom(count), crowd.CrowdUpdateFlags];
  const updateFlags =
    flags.ANTICIPATE_TURNS | flags.SEPARATION | flags.OBSTACLE_AVOIDANCE | flags.OPTIMIZE_TOPO | flags.OPTIMIZE_VIS;
  const params = {
    ...BODY,
    maxAcceleration: 15,
    maxSpeed: 1.6,
    collisionQueryRange: 2,
    separationWeight: 0.5,
    updateFlags,
  };
  const anywhere = () =>
    findNearestPoly(
      createFindNearestPolyResult(),
      navMesh,
      tripleOf(pick(random, places)),
      [1, 1, 1],
      DEFAULT_QUERY_FILTER,
    );
  const ids = Array.from({ length: count }, () =>
    crowd.addAgent(agents, navMesh, anywhere().position, { ...params, queryFilter: DEFAULT_QUERY_FILTER }),
  );
  const send = (id, { nodeRef, position } = anywhere()) => crowd.requestMoveTarget(agents, id, nodeRef, position);
  ids.forEach((id) => send(id));
  return {
    steer: () => ids.forEach((id) => crowd.isAgentAtTarget(agents, id, 0.5) && send(id)),
    step: () => crowd.update(agents, navMesh, 1 / 60),
  };
}

/** A trip sticks if it takes 5 s more than twice as long as its path, or the guard gives up over 1.5 m from its end. */
function stuckTrips(world, places, count, trips) {
  const random = seedRandom(7);
  const tally = { trips: 0, stuck: [], longestStep: 0 };
  const errand = {
    name: 'errand',
    tick(guard, { tick }) {
      const { data, position } = guard;
      if (!data.to) {
        data.to = pick(random, places);
        data.by = tick + 60 * (5 + (2 * world.findPath(position, data.to).cost) / 3);
      }
      if (!guard.goTo(data.to, 3) && tick < data.by) return;
      if (distance(position, data.to) > 1.5) tally.stuck.push({ at: { ...position }, to: data.to });
      tally.trips++;
      data.to = null;
    },
  };
  const guards = createGuards(world, { goals: [errand] });
  for (let index = 0; index < count; index++) guards.add({ position: { ...pick(random, places) } });
  while (tally.trips < trips) {
    guards.update(1 / 60, null);
    for (const { velocity } of guards.all)
      tally.longestStep = Math.max(tally.longestStep, Math.hypot(velocity.x, velocity.z) / 60);
  }
  return tally;
}

/** Ours is asked what can now be reached, so that the work that it puts off counts too. */
async function doorTimes(world, door, soup) {
  await init();
  const { tileCache, navMesh } = generateTileCache(soup.positions, soup.indices, {
    cs: 0.1,
    ch: 0.1,
    walkableRadius: 3,
    tileSize: 48,
    maxObstacles: 8,
  });
  const [centre, inside, outside] = [0, -1, 1].map((z) => door.localToWorld(at(0, z)));
  const query = new NavMeshQuery(navMesh);
  let obstacle;
  const ours = {
    toggle: (isOpen) => (world.setDoor(door, isOpen), world.canGetTo(inside, outside)),
    path: () => world.findPath(inside, outside).points,
  };
  const theirs = {
    toggle(isOpen) {
      if (isOpen) tileCache.removeObstacle(obstacle);
      else ({ obstacle } = tileCache.addBoxObstacle(centre, { x: 0.7, y: 1, z: 0.7 }, 0));
      while (!tileCache.update(navMesh).upToDate);
    },
    path: () => query.computePath(inside, outside).path,
  };
  return [ours, theirs].map((side) => {
    const times = Array.from({ length: 400 }, (_, index) => {
      const [time] = timed(() => side.toggle(index % 2 === 1));
      const metres = side.path().reduce((sum, point, at, all) => sum + distance(point, all[at - 1] ?? point), 0);
      if (metres < 3 !== (index % 2 === 1)) throw new Error(`The door made no difference: the way is ${metres} m.`);
      return time;
    });
    return median(times);
  });
}

async function load(file) {
  if (file.endsWith('.obj')) return new OBJLoader().parse(readFileSync(file, 'utf8'));
  return (await new GLTFLoader().parseAsync(new Uint8Array(readFileSync(file)).buffer, '')).scene;
}

const report = (what, ours, theirs) => row(what, ours.toFixed(3), theirs.toFixed(3), ours / theirs);

async function building({ level, doors, soup }) {
  const [stocks, builds, loads] = [[], [], []];
  for (let round = 0; round < 3; round++) {
    [stocks[round]] = timed(() => stockNavMesh(soup));
    const [time, world] = await timedAsync(() => worldFromScene(level, { doors }));
    const saved = world.save();
    [builds[round], [loads[round]]] = [time, await timedAsync(() => worldFromScene(level, { doors, saved }))];
  }
  report('Building the world; navcat’s generator', median(builds), median(stocks));
  report('Loading a saved one; building it', median(loads), median(builds));
}

function updating({ world, places, soup }) {
  const ours = [patrolling, hunting].flatMap((work) => [30, 300].map((count) => work(world, places, count)));
  const twins = [hunting(world, places, 30), hunting(world, places, 30)];
  const subjects = [navcatCrowd(stockNavMesh(soup), places, 30), ...ours, ...twins];
  const [peer, patrol, patrols, hunt, hunts, ...again] = race(subjects, 1200, 600);
  // The three hunts are the same, so each tick's median keeps one that is slow by itself, and drops one that was interrupted.
  const ticks = hunt.all.map((_, tick) => median([hunt, ...again].map(({ all }) => all[tick]))).sort((a, b) => a - b);
  report('30 guards on patrol; navcat’s crowd', patrol.mean, peer.mean);
  report('30 guards in one hunt; navcat’s crowd', hunt.mean, peer.mean);
  report('That hunt’s 99th percentile; the crowd’s mean', ticks[Math.floor(0.99 * ticks.length)], peer.mean);
  report('The same from one run, with its interruptions; the crowd’s 99th', hunt.p99, peer.p99);
  report('300 guards on patrol, for each 30; 30 guards', patrols.mean / 10, patrol.mean);
  report('300 guards in one hunt, for each 30; 30 guards', hunts.mean / 10, hunt.mean);
}

async function toggling({ world, doors, soup }) {
  if (doors[0]) report('Opening or shutting a door; Recast’s tile cache', ...(await doorTimes(world, doors[0], soup)));
}

function walking({ world, places, tripsFile }) {
  const { trips, stuck, longestStep } = stuckTrips(world, places, 30, 3000);
  console.log(
    `\n${stuck.length} of ${trips} trips stuck. The longest step, at 3 m/s, was ${longestStep.toFixed(3)} m.`,
  );
  for (const each of stuck.slice(0, 5)) console.log(JSON.stringify(each));
  if (!tripsFile) return;
  const lines = readFileSync(tripsFile, 'utf8')
    .split('\n')
    .filter((line) => line.startsWith('pf'));
  const ends = lines.map((line) => line.split(/\s+/).slice(1).map(Number));
  const found = ends.filter(([a, b, c, d, e, f]) => world.findPath(at(a, c, b), at(d, f, e)).status === 'found');
  console.log(`${found.length} of the ${ends.length} trips of ${basename(tripsFile)} have a path.`);
}

async function doorways(count = 200) {
  const random = seedRandom(5);
  let [passed, blocked] = [0, 0];
  for (let index = 0; index < count; index++) {
    const { level, door, turn } = twoRooms(
      rollBetween(random, 0, 7),
      at(rollBetween(random, -9, 9), rollBetween(random, -9, 9)),
    );
    const world = await worldFromScene(level, { doors: [door] });
    const isFound = () => world.findPath(turn(1, -1.5), turn(-1, 1.5)).status === 'found';
    if (!isFound()) blocked++;
    world.setDoor(door, true);
    if (isFound()) passed++;
  }
  console.log(
    `Of ${count} doorways 0.9 m wide, at random angles, ${passed} let a guard through when open, and ${blocked} stop it when shut.`,
  );
}

async function size() {
  // Vite can't be bundled into this file.
  const { build } = await import(/* @vite-ignore */ import.meta.resolve('vite'));
  const entry = `export * from '${process.cwd()}/src/ai/index.ts'; export * from '${process.cwd()}/src/three/index.ts';`;
  const plugin = {
    name: 'entry',
    resolveId: (id) => (id.endsWith('both') ? '\0both' : null),
    load: (id) => (id === '\0both' ? entry : null),
  };
  const rolldownOptions = { input: 'both', external: ['three'], preserveEntrySignatures: 'strict' };
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [plugin],
    build: { write: false, rolldownOptions },
  });
  console.log(
    `\`fangfall/three\` with \`fangfall/ai\`, minified and gzipped, is ${(gzipSync(output[0].code).length / 1000).toFixed(1)} kB.`,
  );
}

const [ON_LEVELS, ONCE] = [
  { building, updating, toggling, walking },
  { doorways, size },
];
const files = process.argv.slice(2).filter((word) => word.includes('.'));
const asked = process.argv.slice(2).filter((word) => !word.includes('.'));
const chosen = (parts) =>
  Object.keys(parts).flatMap((name) => (asked.length === 0 || asked.includes(name) ? parts[name] : []));

for (const [index, file] of chosen(ON_LEVELS).length > 0 ? ['', ...files].entries() : []) {
  if (file.endsWith('.txt')) continue;
  const { level, doors } = file ? { level: await load(file), doors: [] } : town(100);
  const world = await worldFromScene(level, { doors });
  for (const door of doors) world.setDoor(door, true);
  const tripsFile = files[index]?.endsWith('.txt') && files[index];
  const subject = { level, doors, world, places: mainPlaces(world), soup: soupOf(level, doors), tripsFile };
  header(basename(file) || 'A town 100 m wide', 'Ours, ms', 'The peer, ms', 'Ratio');
  for (const part of chosen(ON_LEVELS)) await part(subject);
  console.log();
}
for (const part of chosen(ONCE)) await part();
