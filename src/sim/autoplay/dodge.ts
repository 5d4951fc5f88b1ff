/** Dodging by lookahead: simulate a fan of courses against every hazard, and take the best. */
import type { Vec2, Vec3 } from '../../ai/index.ts';
import {
  along,
  COMPASS,
  distance,
  flatDistance,
  growFlow,
  lerp,
  nextNode,
  NO_NODE,
  nodeUnder,
  pointOf,
  startFlow,
  turn,
  type FlowSearch,
  type NavGraph,
} from '../../ai/low-level.ts';
import { walkAhead } from '../terrain/footing.ts';
import { boost, dashReadyAt, DRAG_LASTS } from '../kinds/player.ts';
import { isWading, WADING } from '../terrain/grid.ts';
import { expectedDamage, SAMPLE_TICKS, SAMPLES, type Hazard, type Trajectory } from '../world/hazard.ts';
import { seconds, ticks } from '../world/time.ts';
import type { World } from '../world/world.ts';
import type { AutoPlayer, Course } from './blackboard.ts';

const BEARINGS: readonly Vec2[] = Array.from({ length: 16 }, (_, index) => turn(COMPASS.east, index * 22.5));

/** Metres: a sidestep, and as far as a trajectory can go. */
const SIDESTEP = 1.6;
const FLIGHT = 7.5;

/** What each is worth, in points of health: a metre nearer its goal, firing on, keeping the dash, and not dithering. */
const WORTH = { metre: 0.08, bolt: 0.3, dash: 0.5, resolve: 0.1 };

/** After this long without progress, progress counts double, and more later, so the bot stops waiting and takes a hit. */
const PATIENCE = ticks(6);

const STAND: Course = { points: [], bolt: false, dash: false };

/** Progress is measured toward the waypoint this far along its path, by a flow field of at most this many cells. */
const WAYPOINTS_AHEAD = 20;
const MOST_CELLS = 6000;
const CELLS_AT_A_TIME = 100;

/** A forecast tries one course against one hazard. Only in a crowd does a dodge need this many. */
const MOST_FORECASTS = 1000;
const PASSES = 7;

/** A place from which it finds no way counts as this many metres further off. */
const NO_WAY = 60;

export function chooseDodge(hero: AutoPlayer, world: World, hazards: Hazard[], goal: Vec3, mayFire: boolean): Course {
  const { auto } = hero.blackboard;
  const ways = waysTo(world.nav.graph, hero.path?.points[WAYPOINTS_AHEAD] ?? goal);
  const waited = (world.state.tick - (auto?.progress.tick ?? 0)) / PATIENCE;
  const metre = WORTH.metre * (1 + waited * waited);

  const options = coursesFrom(hero, world, mayFire, ways.pointsFrom).map((course) => {
    const trajectory = trajectoryOf(hero, world, course);
    const kept = course.points === auto?.dodge?.points ? WORTH.resolve : 0;
    const extras = (course.dash ? WORTH.dash : 0) - (course.bolt ? WORTH.bolt : 0) - kept;
    return { course, trajectory, ifUnharmed: extras + metre * nearestOf(trajectory, ways.metresFrom) };
  });

  // Forecasts are the costly part. The most tempting courses come first, so most others are never forecast.
  // It goes through them in several passes, so that it has tried some of every sort if it runs out of forecasts.
  options.sort((a, b) => a.ifUnharmed - b.ifUnharmed);
  const worstFirst = [...hazards];
  let best = { course: STAND, cost: Infinity };
  let forecasts = 0;
  for (let pass = 0; pass < PASSES; pass++) {
    for (let rank = pass; rank < options.length && forecasts < MOST_FORECASTS; rank += PASSES) {
      const { course, trajectory, ifUnharmed } = options[rank]!;
      let cost = ifUnharmed;
      for (let index = 0; index < worstFirst.length && cost < best.cost; index++, forecasts++) {
        cost += expectedDamage(worstFirst[index]!, trajectory);
        // What spoiled this course will probably spoil the next one too.
        if (cost >= best.cost) worstFirst.unshift(...worstFirst.splice(index, 1));
      }
      if (cost < best.cost) best = { course, cost };
    }
  }
  return best.course;
}

/** Standing, the dodge under way, and every way from here: each at a run, while firing, and with a dash. */
function coursesFrom(hero: AutoPlayer, world: World, mayFire: boolean, onward: (feet: Vec3) => Vec3[]): Course[] {
  const mayDash = world.state.tick >= dashReadyAt(hero);
  const ways = [[], hero.blackboard.auto?.dodge?.points ?? [], ...waysFrom(hero.at, world, onward)];
  return ways.flatMap((points) => {
    const courses = [{ points, bolt: false, dash: false }];
    if (mayFire) courses.push({ points, bolt: true, dash: false });
    // A dash can't be cut short, so it needs room to run.
    if (mayDash && points[0] && flatDistance(hero.at, points[0]) > 2) courses.push({ points, bolt: false, dash: true });
    return courses;
  });
}

/** On every bearing: a sidestep and stand; a swerve and on toward the goal; a straight run; a run that bends each way. */
function waysFrom(at: Vec3, { grid }: World, onward: (feet: Vec3) => Vec3[]): Vec3[][] {
  return BEARINGS.flatMap((bearing) => {
    const run = (from: Vec3, bend: number, metres: number): Vec3 =>
      walkAhead(grid, null, from, turn(bearing, bend), metres);
    const aside = run(at, 0, SIDESTEP);
    if (flatDistance(at, aside) < 0.3) return [];
    const swerve = run(aside, 0, 1);
    const bends = [0, -67.5, 67.5].map((bend) => [swerve, run(swerve, bend, FLIGHT - SIDESTEP - 1)]);
    return [[aside], [swerve, ...onward(swerve)], ...bends];
  });
}

/** Getting near soon counts as well as ending near. */
function nearestOf(trajectory: Trajectory, metresLeft: (feet: Vec3) => number): number {
  const [middle, end] = [trajectory[trajectory.length >> 1], trajectory.at(-1)];
  return middle && end ? (metresLeft(middle) + metresLeft(end)) / 2 : 0;
}

/** The last flow field, kept between dodges. It only saves work: the answers are the same without it. */
const fields = new WeakMap<NavGraph, { goal: number; search: FlowSearch; size: number }>();

/** The way from any nearby point to `goal`: how far that is, and its first waypoints. */
function waysTo(
  graph: NavGraph,
  goal: Vec3,
): { metresFrom: (feet: Vec3) => number; pointsFrom: (feet: Vec3) => Vec3[] } {
  const goalNode = nodeUnder(graph, goal);
  const kept = fields.get(graph);
  const field =
    kept?.goal === goalNode ? kept : { goal: goalNode, search: startFlow(graph, [goalNode], kept?.search), size: 0 };
  fields.set(graph, field);
  const { search } = field;

  /** Grows the field only as far as it is asked about. */
  function nextFrom(node: number): number {
    while (node !== NO_NODE && nextNode(search, node) === NO_NODE && field.size < MOST_CELLS) {
      growFlow(search, {}, CELLS_AT_A_TIME);
      field.size += CELLS_AT_A_TIME;
    }
    return nextNode(search, node);
  }

  return {
    metresFrom(feet) {
      const next = nextFrom(nodeUnder(graph, feet));
      if (next === NO_NODE) return distance(feet, goal) + NO_WAY;
      return next === goalNode ? distance(feet, goal) : search.costs[next]! + distance(feet, pointOf(graph, next));
    },
    pointsFrom(feet) {
      const points: Vec3[] = [];
      let node = nodeUnder(graph, feet);
      while (node !== goalNode && points.length < 9 && (node = nextFrom(node)) !== NO_NODE)
        points.push(pointOf(graph, node));
      return points;
    },
  };
}

/** Where a course would put the hero over the next second. */
export function trajectoryOf(hero: AutoPlayer, { state, grid }: World, course: Course): Trajectory {
  const { blackboard, tuning } = hero;
  const dashLasts = ticks(tuning.dashFor);
  const dashingFor = blackboard.dashedAt + dashLasts - state.tick;
  const running = tuning.speed * boost(hero, state, 'speed');
  const trajectory = [hero.at];
  let at = hero.at;
  let next = 0;

  for (let tick = 0; tick < SAMPLES * SAMPLE_TICKS; tick += SAMPLE_TICKS) {
    const dragged = course.bolt || state.tick + tick - blackboard.firedAt < DRAG_LASTS;
    const speed = course.dash && tick < dashLasts ? tuning.dashSpeed : running * (dragged ? tuning.boltDrag : 1);
    let metres = speed * seconds(SAMPLE_TICKS) * (isWading(grid, at) ? WADING : 1);
    // A dash that is under way can't be steered.
    if (tick < dashingFor)
      [at, metres] = [along(at, blackboard.dashDirection, tuning.dashSpeed * seconds(SAMPLE_TICKS)), 0];

    for (let point = course.points[next]; point && metres > 0; point = course.points[++next]) {
      const gap = flatDistance(at, point);
      at = gap > metres ? lerp(at, point, metres / gap) : point;
      metres -= gap;
      if (metres < 0) break;
    }
    trajectory.push(at);
  }
  return trajectory;
}
