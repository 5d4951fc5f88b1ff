/** A monster that runs at whoever is at the top of its hate table, and strikes. */
import {
  approach,
  clearShot,
  CLIMB,
  distance,
  dropsLoot,
  duration,
  face,
  feetIn,
  forgetAfter,
  health,
  hurt,
  isAttackingPlayer,
  isRooted,
  LONG_AGO,
  metres,
  monsterSensors,
  nearMiss,
  no,
  notBefore,
  points,
  retaliates,
  SAMPLE_TICKS,
  seconds,
  speed,
  startRoute,
  targetOf,
  ticks,
  ticksInGoal,
  travel,
  updateHateTable,
  walkRoute,
  yes,
  type Actor,
  type Goal,
  type Hazard,
  type Kind,
  type RouteProgress,
  type Trajectory,
  type TuningOf,
  type Vec3,
  type Verdict,
  type World,
} from './api.ts';

const tunables = {
  speed: speed(4.2),
  health: health(160),
  range: metres(12, 'How far off it notices heroes.'),
  damage: points(4, 'Damage of a strike.'),
  reach: metres(1.8, 'How far a strike reaches.'),
  windUp: duration(0.6, 'How long it raises its club, still running, before a strike.'),
  strikeEvery: duration(1.5, 'From one wind-up to the next.'),
  forgetAfter,
  retaliates,
  loot: dropsLoot,
};

export type Brute = Actor<
  TuningOf<typeof tunables>,
  { home: Vec3; readyAt: number; struckAt: number; route?: RouteProgress }
>;

/** It starts to wind up this far outside its reach, and runs the rest of the way. */
const LUNGE = 0.7;

/** It stops this near its target, so as not to shove them about. */
const ARMS_LENGTH = 1.1;

/** Its pace with nobody to pursue, as a share of its speed. */
const WALKING = 0.5;

const strike: Goal<Brute> = {
  name: 'strike',
  committed: true,

  canStart: (brute, world) =>
    notBefore(brute.blackboard.readyAt, world) ?? hasTargetWithin(brute, world, brute.tuning.reach + LUNGE),

  canContinue: (brute, world) =>
    brute.blackboard.struckAt >= brute.mind.since
      ? no('finished')
      : yes('winding-up', { seconds: brute.tuning.windUp - seconds(ticksInGoal(brute, world)) }),

  start({ blackboard, tuning }, { state }) {
    blackboard.readyAt = state.tick + ticks(tuning.strikeEvery);
  },

  tick(brute, world) {
    const { blackboard, tuning } = brute;
    runAtTarget(brute, world);
    if (ticksInGoal(brute, world) < ticks(tuning.windUp)) return;
    blackboard.struckAt = world.state.tick;
    const target = targetOf(brute, world);
    if (target && hasTargetWithin(brute, world, tuning.reach).ok) {
      hurt(target, world, tuning.damage, { by: brute.id, cause: 'strike' });
    }
  },
};

const pursue: Goal<Brute> = {
  name: 'pursue',
  canStart: (brute) => (brute.target === null ? no('no-target') : yes('has-target')),
  tick: runAtTarget,
};

const walkHome: Goal<Brute> = {
  name: 'walk-home',

  canStart(brute) {
    if (isRooted(brute)) return no('rooted');
    const { route, home } = brute.blackboard;
    return !route && distance(brute.at, home) > 0.8 ? yes('under-way') : no('at-post');
  },

  tick: (brute, world) => travel(brute, world, brute.blackboard.home, brute.tuning.speed * WALKING),
};

/** Stands at its post, or walks the route that the level gives it. */
const guard: Goal<Brute> = {
  name: 'guard',

  tick(brute, world) {
    if (brute.blackboard.route) walkRoute(brute, world, brute.blackboard.route, brute.tuning.speed * WALKING);
  },
};

function hasTargetWithin(brute: Brute, world: World, limit: number): Verdict {
  const target = targetOf(brute, world);
  if (!target) return no('no-target');
  const figures = { metres: distance(brute.at, target.at), limit };
  if (figures.metres > limit) return no('out-of-range', figures);
  return clearShot(world.grid, brute.at, target.at) ? yes('in-reach', figures) : no('no-clear-shot');
}

function runAtTarget(brute: Brute, world: World): void {
  const target = targetOf(brute, world);
  if (!target) return;
  if (distance(brute.at, target.at) <= ARMS_LENGTH) face(brute, target.at);
  else travel(brute, world, target.at, brute.tuning.speed);
}

function hazardOfStrike(brute: Brute, world: World): Hazard | undefined {
  if (!isAttackingPlayer(brute, strike, world)) return undefined;
  const { tuning } = brute;
  const after = ticks(tuning.windUp) - ticksInGoal(brute, world) + 1;
  function risk(trajectory: Trajectory): number {
    let { at } = brute;
    let gap = 0;
    for (let tick = 0; tick < after + SAMPLE_TICKS; tick += SAMPLE_TICKS) {
      const feet = feetIn(trajectory, Math.min(tick, after));
      if (!feet) return 0;
      gap = distance(at, feet);
      at = approach(at, feet, Math.min(tuning.speed * seconds(SAMPLE_TICKS), Math.max(0, gap - ARMS_LENGTH)));
    }
    return nearMiss(gap, tuning.reach);
  }
  return { reason: 'strike-coming', damage: tuning.damage, risk };
}

export const brute: Kind<Brute> = {
  name: 'brute',
  side: 'monster',
  body: 'walker',
  mass: 3,
  hasHateTable: true,
  tunables,
  easier: { speed: 3.6 / 4.2, windUp: 1.5, strikeEvery: 2 / 1.5 },
  goals: [strike, pursue, walkHome, guard],
  followsRoutes: true,
  createBlackboard: (at, _tuning, _world, { route }) => ({
    home: at,
    readyAt: 0,
    struckAt: LONG_AGO,
    ...(route && { route: startRoute(route) }),
  }),
  sensors: monsterSensors,
  sense: updateHateTable,
  afterDrop({ at, blackboard }, _world, metres) {
    blackboard.home = at;
    if (metres > CLIMB) delete blackboard.route;
  },
  hazard: hazardOfStrike,
  safeDistance: (self, { player }) => (self.target !== player.id ? 0 : isRooted(self) ? self.tuning.reach + 1 : 6),
  sounds: { footstep: 'march', goals: { strike: 'heave' } },
  texts: { defeat: () => ['Killed by a brute.', 'Dash when it raises its club.'] },
};
