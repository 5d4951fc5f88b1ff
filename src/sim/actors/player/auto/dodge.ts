/** Getting out of harm's way: play a fan of courses forward against every threat, and take the best. */
import { walkAhead } from '../../../terrain/footing.ts';
import { spotUnder, type Nav, type Spot } from '../../../terrain/nav.ts';
import { pointsOf, spread, type Trail } from '../../../terrain/paths.ts';
import { COMPASS, distance, flatDistance, least, turn, type Flat, type Vec3 } from '../../../vector.ts';
import type { World } from '../../../world.ts';
import { dashReadyAt } from '../moves.ts';
import type { Player } from '../traits.ts';
import type { Course } from './memory.ts';
import type { Threat } from './threats.ts';
import { trackOf, type Track } from './track.ts';

const BEARINGS: readonly Flat[] = Array.from({ length: 16 }, (_, index) => turn(COMPASS.east, index * 22.5));

/** Metres: a sidestep, and as far as a track can go. */
const SIDESTEP = 1.6;
const FLIGHT = 7.5;

/** What each is worth, in points of health: a metre nearer its goal, firing on, and keeping the dash. */
const WORTH = { metre: 0.08, bolt: 0.3, dash: 0.5 };

/** The way on to `goal` is only traced this far, in metres, beyond the straight distance to it. */
const LONGEST_DETOUR = 60;

export function chooseDodge(hero: Player, world: World, threats: Threat[], goal: Vec3, mayFire: boolean): Course {
  const trailFrom = trailsTo(world.nav, goal);
  const metresLeft = (feet: Vec3): number => {
    const trail = trailFrom(feet);
    return trail?.from ? trail.from.cost + distance(feet, trail.from.spot) : distance(feet, goal) + (trail ? 0 : 20);
  };
  const judge = (course: Course) => {
    const track = trackOf(hero, world, course);
    const harm = threats.reduce((sum, threat) => sum + threat.harm(track), 0);
    const extras = (course.dash ? WORTH.dash : 0) - (course.bolt ? WORTH.bolt : 0);
    return { course, harm, cost: harm + extras + WORTH.metre * nearestOf(track, metresLeft) };
  };

  const ways = waysFrom(hero.at, world, (feet) => pointsOf(trailFrom(feet)).reverse().slice(1, 10));
  const styles = [{ bolt: false, dash: false }];
  if (mayFire) styles.unshift({ bolt: true, dash: false });
  if (world.state.tick >= dashReadyAt(hero)) styles.push({ bolt: false, dash: true });

  let best = judge({ points: [], bolt: mayFire, dash: false });
  for (const style of styles) {
    // A dash can't be cut short, so it needs room to run.
    const usable = ways.filter(([first]) => !style.dash || (first && flatDistance(hero.at, first) > 2));
    best = least([best, ...usable.map((points) => judge({ points, ...style }))], ({ cost }) => cost) ?? best;
    if (best.harm === 0 && best.course.points.length > 0) break;
  }
  return best.course;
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
function nearestOf(track: Track, metresLeft: (feet: Vec3) => number): number {
  const [middle, end] = [track[track.length >> 1], track.at(-1)];
  return middle && end ? (metresLeft(middle) + metresLeft(end)) / 2 : 0;
}

/** The last goal's search, kept between dodges. It only saves work: the answers are the same without it. */
const searches = new WeakMap<Nav, { goal: Spot | undefined; trails: Map<Spot, Trail>; rest: Generator<Trail> }>();

/** The way from any point to `goal`, by searching outward from the goal as far as is asked for. */
function trailsTo(nav: Nav, goal: Vec3): (feet: Vec3) => Trail | undefined {
  const spot = spotUnder(nav, goal);
  let search = searches.get(nav);
  if (!search || search.goal !== spot) {
    search = { goal: spot, trails: new Map(), rest: spread(nav, goal, { zone: null }) };
    searches.set(nav, search);
  }
  const { trails, rest } = search;
  return (feet) => {
    const from = spotUnder(nav, feet);
    if (!from) return undefined;
    const limit = distance(from, goal) + LONGEST_DETOUR;
    while (!trails.has(from)) {
      const next = rest.next();
      if (next.done) break;
      trails.set(next.value.spot, next.value);
      if (next.value.cost > limit) break;
    }
    const trail = trails.get(from);
    return trail && trail.cost <= limit ? trail : undefined;
  };
}
