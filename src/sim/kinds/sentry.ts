/** A guard that lives on the grid: it steps from cell to cell at random, and shoots whoever stands in a cell it sees. */
import {
  along,
  BODY_RADIUS,
  canSee,
  cellOf,
  choice,
  clearShot,
  crosses,
  DETOUR_HORIZON,
  distance,
  dropsLoot,
  duration,
  eyeOf,
  face,
  feetIn,
  fieldOfView,
  fireStraight,
  flatDistance,
  floorUnder,
  health,
  isA,
  isAttackingPlayer,
  isRooted,
  lerp,
  LONG_AGO,
  minBy,
  no,
  notBefore,
  number,
  overlapsColumn,
  perceivedHeroes,
  pick,
  points,
  raycast,
  seconds,
  setTarget,
  SHOT_REACH,
  speed,
  STEP,
  stepsFrom,
  straightTo,
  targetOf,
  ticks,
  ticksInGoal,
  toTriple,
  toward,
  turn,
  walk,
  yes,
  zoneHolds,
  type Actor,
  type Goal,
  type GridSensor,
  type Hazard,
  type Kind,
  type Trajectory,
  type TuningOf,
  type Vec3,
  type World,
} from './api.ts';

const tunables = {
  speed: speed(2.5),
  health: health(1),
  range: number(14, 'cells', [0, 64], 'How far it sees along each axis.'),
  sight: choice(['field', 'rays'], 'Every cell on a clear line, or only those on eight straight rays.'),
  damage: points(3, 'Damage of a shot.'),
  stepEvery: duration(0.8, 'From one step to the next.'),
  aim: duration(0.5, 'How long it aims before a shot.'),
  reload: duration(1.5, 'From a shot until it can aim again.'),
  shotSpeed: number(12, 'm/s', [1, 30], 'The speed of its shot.'),
  loot: dropsLoot,
};

interface SentryBlackboard {
  /** The place it stands on or is stepping onto, and the one it has chosen for the step after. Both are its own. */
  holds: Vec3;
  next: Vec3 | null;
  stepAt: number;
  firedAt: number;
}

export type Sentry = Actor<TuningOf<typeof tunables>, SentryBlackboard>;

/** The metres of detour that auto-fight takes to stay out of one cell that a sentry sees. */
const SEEN_COST = 1.5;

/** What it sees from, standing at `feet`. */
export const viewpointOf = ({ at, tuning }: Sentry, feet = at): GridSensor => ({
  type: 'grid',
  cell: cellOf(feet),
  range: tuning.range,
  sight: tuning.sight,
});

const sentrySees = (sentry: Sentry, { grid }: World, feet: Vec3): boolean => canSee(grid, viewpointOf(sentry), feet).ok;

/** The cells to its north, south, east and west, on its floor, that nobody stands in or has chosen. */
export function freeSteps(self: Sentry, world: World): Vec3[] {
  const { holds } = self.blackboard;
  return stepsFrom(world.nav, holds).filter((place) => {
    const sameFloor = Math.floor(place.y) === Math.floor(holds.y) && Math.abs(place.y - holds.y) <= STEP;
    return sameFloor && zoneHolds(self.zone, place) && isFree(place, self, world);
  });
}

function isFree(place: Vec3, self: Sentry, world: World): boolean {
  const isThere = (point: Vec3 | null): boolean => point !== null && distance(point, place) < STEP;
  return world.bodies.near(place, 2.1, self).every((other) => {
    if (isA(sentry, other) && (isThere(other.blackboard.holds) || isThere(other.blackboard.next))) return false;
    return !overlapsColumn(other.at, BODY_RADIUS, Math.floor(place.x), Math.floor(place.z));
  });
}

/** Where it would aim at a hero who stood at `feet`: their middle, or else a shoulder that sticks out of cover. */
function aimAt({ at, facing }: Sentry, { grid }: World, feet: Vec3): Vec3 | undefined {
  if (clearShot(grid, at, feet)) return feet;
  const aside = turn(toward(at, feet, facing), 90);
  return [BODY_RADIUS, -BODY_RADIUS]
    .map((metres) => along(feet, aside, metres))
    .find((side) => clearShot(grid, at, side));
}

const shoot: Goal<Sentry> = {
  name: 'shoot',
  committed: true,

  canStart(self, world) {
    const target = targetOf(self, world);
    if (!target) return no('nobody-in-sight');
    const reloading = notBefore(self.blackboard.firedAt + ticks(self.tuning.reload), world);
    return reloading ?? (aimAt(self, world, target.at) ? yes('hero-in-sight') : no('no-clear-shot'));
  },

  // Whoever gets back into shadow before the aim is over is not shot at.
  canContinue(self, world) {
    if (self.blackboard.firedAt >= self.mind.since) return no('finished');
    const target = targetOf(self, world);
    if (!target) return no('nobody-in-sight');
    if (!aimAt(self, world, target.at)) return no('no-clear-shot');
    return yes('winding-up', { seconds: self.tuning.aim - seconds(ticksInGoal(self, world)) });
  },

  tick(self, world) {
    const target = targetOf(self, world);
    if (!target) return;
    face(self, target.at);
    if (ticksInGoal(self, world) < ticks(self.tuning.aim)) return;
    const at = aimAt(self, world, target.at) ?? target.at;
    fireStraight(self, world, { id: target.id, at }, self.tuning.damage, self.tuning.shotSpeed);
    self.blackboard.firedAt = world.state.tick;
  },
};

/** How long it stares at a hero whom it sees but can't shoot, as through glass. */
const STARES_FOR = ticks(1.5);

const stare: Goal<Sentry> = {
  name: 'stare',

  canStart(self, world) {
    const target = targetOf(self, world);
    if (!target) return no('nobody-in-sight');
    const isNew = world.state.tick - self.targetSince < STARES_FOR;
    return isNew || aimAt(self, world, target.at) ? yes('hero-in-sight') : no('no-clear-shot');
  },

  tick(self, world) {
    const target = targetOf(self, world);
    if (target) face(self, target.at);
  },
};

const step: Goal<Sentry> = {
  name: 'step',

  tick(self, world) {
    const { blackboard, tuning } = self;
    const { state } = world;
    if (isRooted(self) || !self.grounded) return;

    if (flatDistance(self.at, blackboard.holds) < 1e-6) {
      if (!blackboard.next || !isFree(blackboard.next, self, world)) {
        blackboard.next = pick(state.random, freeSteps(self, world)) ?? null;
      }
      if (blackboard.next) face(self, blackboard.next);
      if (state.tick < blackboard.stepAt) return;
      blackboard.stepAt = state.tick + ticks(tuning.stepEvery);
      blackboard.holds = blackboard.next ?? blackboard.holds;
      blackboard.next = null;
    }

    // Nothing can push a sentry, so it waits rather than crush someone against a wall.
    const heading = straightTo(self, blackboard.holds);
    const ahead = world.bodies.near(along(self.at, heading.direction, 0.35), BODY_RADIUS + 0.1, self);
    if (ahead.length === 0) walk(self, heading, tuning.speed);
  },
};

/** Keeps to the hero it has; otherwise takes the nearest, and one that it can shoot before one behind glass. */
function chooseTarget(self: Sentry, world: World): string | null {
  const seen = perceivedHeroes(self, world);
  const exposed = seen.filter((hero) => aimAt(self, world, hero.at));
  const choices = exposed.length > 0 ? exposed : seen;
  return minBy(choices, (hero) => (hero.id === self.target ? -1 : distance(self.at, hero.at)))?.id ?? null;
}

function hazardOfShot(self: Sentry, world: World): Hazard | undefined {
  if (!isAttackingPlayer(self, shoot, world)) return undefined;
  const { at, tuning } = self;
  const after = ticks(tuning.aim) - ticksInGoal(self, world);
  function risk(trajectory: Trajectory): number {
    const feet = feetIn(trajectory, after);
    if (!feet || !sentrySees(self, world, feet)) return 0;
    const past = lerp(at, aimAt(self, world, feet) ?? feet, 2);
    const to = lerp(at, past, raycast(world.grid, eyeOf(at), eyeOf(past)) ?? 1);
    return crosses(trajectory, { from: at, to, speed: tuning.shotSpeed, after }, SHOT_REACH);
  }
  return { reason: 'incoming-shot', damage: tuning.damage, risk };
}

export const sentry: Kind<Sentry> = {
  name: 'sentry',
  side: 'monster',
  body: 'pillar',
  tunables,
  easier: { aim: 0.9 / 0.5 },
  goals: [shoot, stare, step],

  createBlackboard: (at, tuning, { state }) => ({
    holds: at,
    next: null,
    stepAt: state.tick + ticks(tuning.stepEvery),
    firedAt: LONG_AGO,
  }),

  sensors: (self) => [viewpointOf(self)],
  sense: (self, world) => setTarget(self, world, chooseTarget(self, world)),
  hazard: hazardOfShot,
  afterFall: ({ blackboard }) => void (blackboard.next = null),
  afterDrop: ({ at, blackboard }, { nav }) => void (blackboard.holds = floorUnder(nav, at) ?? at),

  detourCost(sentries, world) {
    const metresTo = ({ at }: Sentry): number => distance(at, world.player.at);
    // Each costs a ray for every cell of a search, so in a crowd only the nearest count.
    const near = sentries
      .filter((each) => metresTo(each) < DETOUR_HORIZON)
      .sort((a, b) => metresTo(a) - metresTo(b))
      .slice(0, 8);
    return (place) => (near.some((each) => sentrySees(each, world, place)) ? SEEN_COST : 0);
  },

  report: (self, { grid }) => ({ sees: fieldOfView(grid, viewpointOf(self)).map(toTriple) }),
  sounds: { goals: { shoot: 'aim' } },
  texts: { defeat: () => ['Shot by a sentry.', 'It only sees the cells that it lights.'] },
};
