// Task 3: play out the next 1.2 s for each way to a nearby cell, add up its dangers and its progress, and take the best.
import { distance, readCastle, steer } from '../../../docs/examples/castle.mjs';
import { goalsOf, leastBy, searchFrom } from './search.mjs';

/** A step is a tenth of a second. */
const [STEPS, DASH_STEPS, SLOW_STEPS] = [12, 2, 5];

/** 1 within `limit`, and falling to 0 over the `margin` beyond it. */
const within = (limit, margin, metres) => Math.max(0, Math.min(1, 1 - (metres - limit) / margin));

function towards(from, to, metres) {
  const share = Math.min(1, metres / (distance(from, to) || 1));
  return [from[0] + share * (to[0] - from[0]), to[1], from[2] + share * (to[2] - from[2])];
}

/** Where the hero is after each step along a path. A bolt slows the first steps. */
function trajectoryOf(at, path, slowSteps, dash) {
  let next = 0;
  return Array.from({ length: STEPS }, (_, step) => {
    let left = dash && step < DASH_STEPS ? 1.2 : step < slowSteps ? 0.25 : 0.5;
    for (; next < path.length && distance(at, path[next]) <= left; next++)
      [left, at] = [left - distance(at, path[next]), path[next]];
    return (at = next < path.length ? towards(at, path[next], left) : at);
  });
}

/** How near something passes that sets off in a straight line after `delay` steps. */
function dangerOfFlyer(at, [dx, , dz], delay, places) {
  let nearest = Infinity;
  for (let time = delay; time < Math.min(STEPS, delay + 8); time += 0.5) {
    const flown = (time - delay) / 10;
    nearest = Math.min(
      nearest,
      distance(places[Math.max(0, Math.floor(time) - 1)], [at[0] + dx * flown, 0, at[2] + dz * flown]),
    );
  }
  return within(0.6, 1, nearest);
}

export default ({ level, tuning }) => {
  const castle = readCastle(level);
  /** The tick at which each monster last began an attack. */
  const began = new Map();
  let [attacking, firedAt] = [new Set(), -Infinity];

  /** Standing still, and the paths of 1, 2, 4 and 6 cells. */
  function pathsFrom(here) {
    const paths = new Map([[here, []]]);
    for (const [cell, path] of paths) {
      if (path.length === 6) break;
      const sorted = castle.neighbours(cell).toSorted((a, b) => distance(a, cell) - distance(b, cell));
      for (const next of sorted) if (!paths.has(next)) paths.set(next, [...path, next]);
    }
    return [[here], ...[...paths.values()].filter(({ length }) => [1, 2, 4, 6].includes(length))];
  }

  /** It runs straight at the hero. `age` is the steps since it last raised its club. */
  function dangerOfBrute({ at, goal }, age, places) {
    const { speed, reach, damage } = tuning.brute;
    let [sum, isStriking] = [0, goal === 'strike'];
    for (const place of places) {
      at = towards(at, place, Math.max(0, Math.min(speed / 10, distance(at, place) - 1.1)));
      age++;
      if (!isStriking && age >= 15 && distance(at, place) < reach + 0.7) [isStriking, age] = [true, 0];
      if (!isStriking || age < 6) continue;
      sum += damage * within(reach + 0.1, 0.5, distance(at, place));
      isStriking = false;
    }
    return sum + 4.5 * within(1, 7, distance(at, places.at(-1)));
  }

  function dangerOf(places, { tick, self, actors, items, fangs, shots }) {
    const placeIn = (ticks) => places[Math.max(0, Math.min(STEPS - 1, Math.round(ticks / 6) - 1))];
    let sum = 0;
    for (const { at, bitesIn, owner } of fangs)
      if (owner !== 'player' && bitesIn >= 0) sum += 6 * within(0.9, 0.6, distance(placeIn(bitesIn), at));
    for (const { at, velocity, owner } of shots)
      if (owner !== 'player') sum += 6 * dangerOfFlyer(at, velocity, 0, places);
    for (const { at, kind } of items)
      if (kind === 'trap') sum += 6 * within(1, 0.3, Math.min(...places.map((place) => distance(place, at))));
    for (const actor of actors) {
      const { id, at, kind, goal } = actor;
      const age = tick - (began.get(id) ?? -Infinity);
      if (kind === 'brute' && ['pursue', 'strike'].includes(goal)) sum += dangerOfBrute(actor, age / 6, places);
      if (kind === 'evoker') sum += 2 * within(3, 3, distance(places.at(-1), at));
      if (goal !== 'charge' && goal !== 'shoot') continue;
      // It aims at the hero until it sets off.
      const [aiming, speed] = goal === 'charge' ? [42 - age, 10] : [30 - age, tuning.sentry.shotSpeed];
      const aim = towards(at, aiming > 3 ? placeIn(aiming) : self.at, 0.01).map(
        (value, axis) => 100 * speed * (value - at[axis]),
      );
      if (aiming > 0 || goal === 'charge')
        sum += 6 * dangerOfFlyer(at, aiming > 0 ? aim : actor.velocity, Math.max(0, aiming) / 6, places);
    }
    return sum;
  }

  return (seen) => {
    const { tick, self, actors, items } = seen;
    const attackers = actors.filter(({ goal }) => ['strike', 'charge', 'shoot'].includes(goal)).map(({ id }) => id);
    for (const id of attackers) if (!attacking.has(id)) began.set(id, tick - 3);
    attacking = new Set(attackers);

    const loot = items.filter(({ kind }) => kind === 'buff' || (kind === 'loot' && self.health <= 16));
    const walkers = actors.filter(({ kind }) => kind !== 'vex');
    const crystals = goalsOf(items).filter(({ at }) => self.charges < 2 && distance(self.at, at) < 12);
    const wanted = [...loot.filter(({ at }) => distance(self.at, at) < 15), ...crystals];
    const goals = wanted.length > 0 || self.target ? wanted : walkers.length > 0 ? walkers : actors;
    const isTrap = (cell) => items.some(({ kind, at }) => kind === 'trap' && distance(cell, at) < 1.3);
    const ways = searchFrom(castle, goals, (cell) => 20 * isTrap(cell));

    const gaits = [
      {},
      ...(self.target && self.ready.bolt ? [{ bolt: true }] : []),
      ...(self.ready.dash ? [{ dash: true }] : []),
    ];
    const plans = pathsFrom(castle.cellAt(self.at)).flatMap((path) => gaits.map((gait) => ({ path, gait })));
    const { path, gait } = leastBy(plans, ({ path, gait }) => {
      const places = trajectoryOf(self.at, path, gait.bolt ? SLOW_STEPS : SLOW_STEPS - (tick - firedAt) / 6, gait.dash);
      const corner = 0.3 * (8 - castle.neighbours(path.at(-1)).length);
      const progress = (ways.get(castle.cellAt(places.at(-1)))?.cost ?? 0) + (ways.get(path[0])?.cost ?? 0) / 2;
      return (
        dangerOf(places, seen) +
        (self.target ? corner + 0.1 * progress : 0.3 * progress) -
        (gait.bolt ? 1.5 : 0) +
        (gait.dash ? 2 : 0)
      );
    });

    if (gait.bolt) firedAt = tick;
    const prey = walkers.find(
      ({ kind, at }) =>
        kind !== 'sentry' &&
        distance(self.at, at) < (kind === 'brute' ? 4 : 7) &&
        Math.abs(at[1] - self.at[1]) < 0.5 &&
        castle.canSee(self.at, at),
    );
    return {
      ...(distance(self.at, path[0]) > 0.3 && steer(self.at, path[0])),
      ...gait,
      ...(prey && self.charges > 0 && tick % 60 === 0 && { cast: [prey.at[0] - self.at[0], prey.at[2] - self.at[2]] }),
      draw: [{ line: [self.at, ...path] }],
    };
  };
};
