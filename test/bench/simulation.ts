/** `npm run bench:simulation [PART] [FILE.map...]`: prints the simulation's tables in docs/performance.md. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { basename } from 'node:path';
import { AT_REST, createBus, prepareLevel, startSimulation } from '../../src/sim/index.ts';
import { rapierCrowd, stockCannonCrowd } from './baselines.ts';
import { detourCrowd, navMeshOf } from './detour.ts';
import { arenaFile, crowdFile, huntFile, ledgeFile, levelFrom, runRound, storeysFile } from './crowds.ts';
import { fallsFile, runAndCast } from './falls.ts';
import { huntingCrowd, searches } from './hunts.ts';
import { caves, readMap } from './maps.ts';
import { edits } from './edits.ts';
import { paths } from './paths.ts';
import { header, median, race, row, timed } from './report.ts';

const autoFight = () => ({ ...AT_REST, auto: true });

/** Every subject has `steer`, which is not timed, and `step`, which is. */
function simulated(file, commandAt = (_tick: number) => AT_REST) {
  const level = levelFrom(file);
  // As the page loads a level.
  Array.from(prepareLevel(level));
  const simulation = startSimulation(level, 1, createBus(console.error));
  const { state } = simulation.world;
  return { simulation, state, steer() {}, step: () => simulation.step(commandAt(state.tick)) };
}

/** The 400 nearest see 64 m and never give up. */
function chaseFile() {
  const { file } = crowdFile('soldier', 1000);
  const set = { range: 64, giveUpAfter: 600 };
  return { ...file, actors: file.actors.map((actor, rank) => (rank < 400 ? { ...actor, set } : actor)) };
}

/** Every measured tick has at least 300 soldiers after the player. */
function chased() {
  const run = simulated(chaseFile(), runRound);
  const chasers = () => run.state.actors.filter(({ mind }) => mind.goal === 'chase').length;
  while (chasers() < 300 && run.state.tick < 1800) run.step();
  for (const { id, mind } of run.state.actors.slice(1, 401)) if (mind.goal !== 'chase') run.simulation.retune({}, id);
  return {
    ...run,
    steer() {
      if (chasers() < 300) throw new Error(`Only ${chasers()} are chasing at tick ${run.state.tick}.`);
    },
  };
}

async function crowd() {
  const map = crowdFile('soldier', 1000);
  const [rapier, patrol, chase] = race([await rapierCrowd(map), simulated(map.file), chased()], 1200, 300);
  const [stock] = race([stockCannonCrowd(map)], 20, 0);
  header('1,000 bodies among 2,000 pillars', 'Mean, ms', '× Rapier’s mean', '99th percentile, ms', '× Rapier’s mean');
  const report = (name, { mean, p99 }) => row(name, mean, mean / rapier.mean, p99, p99 / rapier.mean);
  report('Rapier, its step alone', rapier);
  report('cannon-es as it comes, its step alone (20 steps)', stock);
  report('A whole tick, patrolling', patrol);
  report('A whole tick, 300 chasing', chase);
}

/** Each measured tick has every guard in the hunt. Every 10 s one of them meets the hero, and the search starts again. */
async function guards() {
  const hunt = huntingCrowd(200);
  const baselines = [await rapierCrowd(crowdFile('soldier', 1000)), await rapierCrowd(hunt.map)];
  const [rapier, fewer, ours] = race([...baselines, hunt], 1800, 600);
  header('One hunt', 'Mean, ms', '× Rapier’s mean', '99th percentile, ms', '× Rapier’s mean');
  const report = (name, { mean, p99 }) => row(name, mean, mean / rapier.mean, p99, p99 / rapier.mean);
  report('Rapier, its step alone, 1,000 bodies', rapier);
  report('Rapier, its step alone, 200 bodies', fewer);
  report('A whole tick, 200 guards', ours);
}

/** Both start cold, and run for 20 seconds. By then the nearest few hundred are packed round the target. */
async function hunters(...files: string[]) {
  header('1,000 hunters', 'A whole tick, ms', 'DetourCrowd’s update, ms', '× DetourCrowd');
  for (const [name, rows] of [['caves', caves()], ...files.map((file) => [basename(file), readMap(file)])]) {
    const { file, places, target } = huntFile(rows, 1000);
    const navMesh = await navMeshOf(rows, name.includes('maze'));
    const [ours, theirs] = race([simulated(file), detourCrowd(navMesh, places, target, 4.2)], 1200, 0);
    row(name, ours.mean, theirs.mean, ours.mean / theirs.mean);
  }
}

const RUNS = {
  '1,000 hunters in caves': () => simulated(huntFile(caves(), 1000).file),
  '300 of 1,000 soldiers chasing': () => simulated(chaseFile(), runRound),
  'Auto-fight in `horde`': () => simulated(JSON.parse(readFileSync('assets/levels/horde.json', 'utf8')), autoFight),
  'Auto-fight on 256 × 256': () => simulated(storeysFile(1), autoFight),
  'Auto-fight on 21 such storeys': () => simulated(storeysFile(21), autoFight),
  'Auto-fight among 100 sentries': () => simulated(arenaFile(37, 100, ['sentry']), autoFight),
  'Auto-fight in `stampede`': () =>
    simulated(JSON.parse(readFileSync('assets/levels/stampede.json', 'utf8')), autoFight),
  '1,000 brutes under a ledge': () => simulated(ledgeFile(1000)),
  '500 brutes and 500 knights': () => simulated(arenaFile(100, 500, ['brute', 'knight'])),
};

/**
 * Every tick counts, with its median over three processes. Runs are the same each time, so that keeps a tick that is
 * slow by itself, and drops one that the system interrupted.
 */
async function slowest() {
  const [rapier] = race([await rapierCrowd(crowdFile('soldier', 1000))], 600, 120);
  header(
    '30 seconds of',
    'Mean, ms',
    'Slowest of the first second, ms',
    '× Rapier',
    'Slowest after it, ms',
    '× Rapier',
  );
  for (const name of Object.keys(RUNS)) {
    const runs = [1, 2, 3].map(() => JSON.parse(inOwnProcess(['ticks-of', name])));
    const all = runs[0].map((_time, tick) => median(runs.map((times) => times[tick])));
    const [first, later] = [Math.max(...all.slice(0, 60)), Math.max(...all.slice(60))];
    const mean = all.reduce((sum, time) => sum + time) / all.length;
    row(name, mean, first, first / rapier.mean, later, later / rapier.mean);
  }
  console.log(`\nRapier’s mean step was ${rapier.mean.toFixed(2)} ms.`);
}

/** The ticks from a fall until half a second after it, against all the others. Each has the least of five runs. */
function falls() {
  header('256 × 256', 'Falls', 'Mean tick, ms', 'Slowest without a fall, ms', 'Slowest after a fall, ms');
  for (const storeys of [1, 20]) {
    const level = levelFrom(fallsFile(storeys));
    Array.from(prepareLevel(level));
    const runs = Array.from({ length: 5 }, () => {
      const simulation = startSimulation(level, 1, createBus(console.error));
      const { state } = simulation.world;
      const times = Array.from({ length: 1800 }, () => timed(() => simulation.step(runAndCast(state.tick)))[0]);
      return { state, times };
    });
    const ticks = runs[0].times.map((_time, tick) => Math.min(...runs.map(({ times }) => times[tick])));
    const fell = runs[0].state.falls.map(({ fallsAt }) => fallsAt).filter((tick) => tick < ticks.length);
    const isAfterFall = (tick: number) => fell.some((at) => tick >= at && tick < at + 30);
    const slowest = (isAfter: boolean) =>
      Math.max(...ticks.filter((_time, tick) => tick >= 60 && isAfterFall(tick) === isAfter));
    row(
      `${storeys + 1} storeys`,
      String(fell.length),
      ticks.reduce((sum, time) => sum + time) / ticks.length,
      slowest(false),
      slowest(true),
    );
  }
}

/** Each kind at its work, with one actor to 13 cells, since 5,000 must fit the largest level. */
const AT_WORK = {
  soldier: ['on patrol', ['soldier']],
  sheep: ['wandering', ['sheep']],
  brute: ['hunting the player', ['brute']],
  vex: ['hunting the player', ['vex']],
  evoker: ['against archers', ['evoker', 'archer']],
  sentry: ['against archers', ['sentry', 'archer']],
  knight: ['against brutes', ['knight', 'brute']],
  archer: ['against brutes', ['archer', 'brute']],
};

function growth(...kinds: string[]) {
  const counts = [100, 1000, 5000];
  header('µs per actor per tick', ...counts.map(String), '5,000 ÷ 100', '50 games of 100', '5,000 ÷ those');
  for (const kind of kinds.length > 0 ? kinds : Object.keys(AT_WORK)) {
    const [work, sides] = AT_WORK[kind];
    const gameOf = (count) => simulated(arenaFile(Math.round(Math.sqrt(13 * count)), count / sides.length, sides));
    // Fifty small games in turn do a small game's work for each actor, but need the memory of a large one.
    const groups = [...counts.map((count) => [gameOf(count)]), Array.from({ length: 50 }, () => gameOf(100))];
    // An evoker's vexes count as actors too.
    const actorTicks = groups.map(() => 0);
    const counted = groups.map((games, index) => ({
      steer: (tick) => games.forEach(({ state }) => (actorTicks[index] += tick >= 0 ? state.actors.length : 0)),
      step: () => games.forEach(({ step }) => step()),
    }));
    const costs = race(counted, 120, 60).map(({ all, mean }, index) => (1000 * mean * all.length) / actorTicks[index]);
    const [few, some, many, apart] = costs;
    row(`\`${kind}\`, ${work}`, few, some, many, many / few, apart, many / apart);
  }
}

/** The most that the whole process ever held, reading the level included. */
function memory() {
  header('Auto-fight on 256 × 61 × 256', 'To load, s', 'Seconds played', 'Most memory, MB');
  const hunter = (index: number) => ({ kind: 'soldier', at: [20 + 2 * index, 61, 100] });
  const actors = Array.from({ length: 100 }, (_, index) => hunter(index));
  const file = { ...storeysFile(21), actors, tuning: { soldier: { hunter: true, touch: 0 } } };
  const [loading, run] = timed(() => simulated(file, autoFight));
  race([run], 120 * 60, 0);
  row(
    '21 storeys and 100 hunters',
    loading / 1000,
    String(run.state.tick / 60),
    (process.resourceUsage().maxRSS / 1024).toFixed(0),
  );
}

const PARTS = { paths, edits, hunters, crowd, guards, searches, slowest, falls, growth, memory };
const [self, first, ...rest] = process.argv.slice(1);

/** What one part leaves in the heap and the compiler would slow the next by a third. */
const inOwnProcess = (args: string[]): string => execFileSync(process.execPath, [self, ...args], { encoding: 'utf8' });

if (first === 'ticks-of') console.log(JSON.stringify(race([RUNS[rest[0]]()], 1800, 0)[0].all));
else if (Object.hasOwn(PARTS, first)) await PARTS[first](...rest);
else if (first && !first.endsWith('.map'))
  throw new Error(`Give a .map file, or one of: ${Object.keys(PARTS).join(', ')}.`);
else {
  const files = first ? [first, ...rest] : [];
  for (const name of Object.keys(PARTS))
    console.log(inOwnProcess([name, ...(['paths', 'hunters'].includes(name) ? files : [])]));
  console.log(`Node ${process.version}, ${cpus().length} cores, ${process.arch}, load ${loadavg()[0].toFixed(1)}`);
}
