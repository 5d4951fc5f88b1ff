/** Checks what a game says of a new guard, and puts the guard and its route on the floor. */
import { check, checkPoint, isAtLeast, isObject, LevelError } from '../arguments.ts';
import { createSelectorState } from '../decision/selector.ts';
import { PERSON } from '../navigation/nav-grid.ts';
import { EYE_HEIGHT } from '../perception/line-of-sight.ts';
import { placeUnder } from '../perception/places.ts';
import { COMPASS, flatDistance, length, scaled, toward, type Vec2, type Vec3 } from '../spatial/vector.ts';
import { LONG_AGO } from '../time.ts';
import { createGuardBlackboard, GUARD_DEFAULTS, SEARCHES, type GuardTuning } from './guard.ts';
import type { GuardOptions, GuardState } from './interface.ts';
import type { RoutePoint } from './routes.ts';
import type { GuardWorld } from './world.ts';

export function newGuard(
  options: GuardOptions & { id: string },
  world: GuardWorld,
  goals: readonly string[],
): GuardState {
  const { id, position, route = [], facing: givenFacing, moves = true, data = {}, ...tunables } = options;
  check(Array.isArray(route), 'route', 'a list of positions');
  check(isObject(data), 'data', 'an object');
  const { fov = 0 } = tunables;
  check(!(fov <= 2 * Math.PI) || Number.isInteger(fov), 'fov', 'in degrees, such as 100');
  const at = putOnFloor(world, `The position of ${id}`, position);
  const points = route.map((point: (typeof route)[number], index): RoutePoint => {
    const name = `route[${index}] of ${id}`;
    const { at: place, wait = 0, facing } = isObject(point) && 'at' in point ? point : { at: point as Vec3 };
    check(isAtLeast(0, wait) && wait < Infinity, `The wait at ${name}`, 'a finite number of seconds');
    const stop = putOnFloor(world, name, place);
    if (world.canEverGetTo?.(at, stop) === false) {
      const cause =
        'one of them is inside a solid mesh or on top of one, the way between is too narrow, low or steep, or the level is not in metres';
      throw new LevelError(
        'off-the-floor',
        `${name}, at ${inWords(stop)}, can’t be reached from ${inWords(at)}, even with every door open: ${cause}.`,
      );
    }
    return { at: stop, wait, ...(facing && { facing: unit(`The facing at ${name}`, facing) }) };
  });
  const first = points.find((point) => flatDistance(at, point.at) > 0.1)?.at ?? at;
  const facing = givenFacing ? unit('facing', givenFacing) : toward(at, first, COMPASS.south);
  const eyeHeight = (EYE_HEIGHT * (world.body ?? PERSON).height) / PERSON.height;
  return {
    id,
    at,
    previous: at,
    facing,
    intent: { x: 0, y: 0, z: 0 },
    velocity: { x: 0, y: 0, z: 0 },
    grounded: true,
    path: null,
    pushesUntil: LONG_AGO,
    moves,
    suspended: false,
    hasCaught: false,
    tuning: withTuning({ ...GUARD_DEFAULTS, eyeHeight, goals }, tunables, goals),
    mind: createSelectorState(),
    blackboard: createGuardBlackboard(facing, points.length > 0 ? points : [{ at, wait: 0, facing }]),
    data,
  };
}

const inWords = ({ x, y, z }: Vec3): string => [x, y, z].map((each) => Number(each.toFixed(2))).join(', ');

/** The point straight under it, or the nearest where a body fits. If there is none, it throws a `LevelError` about `name`. */
export function putOnFloor(world: GuardWorld, name: string, point: Vec3): Vec3 {
  checkPoint(name, point);
  const place = placeUnder(world.places, point);
  if (place && point.y - place.y < (world.body ?? PERSON).height + 1) {
    const over = { x: point.x, y: place.y, z: point.z };
    return world.move?.(place, over) ?? over;
  }
  const cause = place
    ? `is ${(point.y - place.y).toFixed(1)} m above the floor`
    : 'is not over a floor that a guard can stand on: it is in a wall, on a narrow ledge, under the floor or outside the level';
  const nearest = place ?? world.nearestFloor?.(point);
  const advice = nearest ? ` The nearest floor is at ${inWords(nearest)}.` : '';
  throw new LevelError(
    'off-the-floor',
    `${name}, at ${inWords(point)}, ${cause}.${advice} A position is at the feet, in world space and in metres.`,
  );
}

function unit(name: string, direction: Vec2): Vec2 {
  const size = isObject(direction) ? length(direction) : NaN;
  check(size > 0 && size < Infinity, name, 'a direction { x, z } that is longer than 0');
  return scaled(direction, 1 / size);
}

/** `tuning` with these changes. A name or a value that is wrong gets an error. */
export function withTuning(tuning: GuardTuning, changes: Partial<GuardTuning>, goals: readonly string[]): GuardTuning {
  check(isObject(changes), 'The tunables', 'an object such as { range: 12 }');
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  for (const [key, value] of given) {
    if (!Object.hasOwn(tuning, key))
      throw new TypeError(`A guard has no "${key}". Its tunables are ${Object.keys(tuning).join(', ')}.`);
    if (key === 'search') check(SEARCHES.includes(value as never), key, `one of ${SEARCHES.join(', ')}`);
    else if (key !== 'goals') check(isAtLeast(0, value) && value !== Infinity, key, 'a finite number of 0 or more');
    else check(Array.isArray(value) && value.every((name) => goals.includes(name)), key, `some of ${goals.join(', ')}`);
  }
  return { ...tuning, ...structuredClone(Object.fromEntries(given)) };
}
