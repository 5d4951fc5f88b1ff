/** Hunts: the guards who chase and search together, what they share, and where each of them searches. */
import { createOccupancyMap, likeliestPlaces, spreadOccupancy, wipeOccupancy } from '../perception/occupancy-map.ts';
import { placeUnder } from '../perception/places.ts';
import { coneVerdict, isWithinAngle } from '../perception/vision-cone.ts';
import { pick } from '../random.ts';
import { distance, minBy, type Vec3 } from '../spatial/vector.ts';
import { ticks } from '../time.ts';
import { coneOf, type GuardAgent, type Hunt, type Noise, type Squad } from './guard.ts';
import { isRooted } from './routes.ts';
import { placesNear } from './world.ts';

const SPREAD_EVERY = ticks(0.2);
const CHOOSE_EVERY = ticks(1);

/** The least distance between two searchers' targets, in metres. */
const TARGETS_APART = 6;

/** How far from the last sighting the `random` search goes, in metres of walking. */
const RANDOM_RANGE = 12;

/** An empty map starts again within the first of these distances at which anything is hidden. */
const RESTART_RANGES = [4, 8, 16];

export const huntOf = ({ blackboard }: GuardAgent, { state }: Pick<Squad, 'state'>): Hunt | undefined =>
  blackboard.hunt === null ? undefined : state.hunts.find(({ id }) => id === blackboard.hunt);

/** Starts a hunt unless it is in one, and calls out where it saw the target. */
export function shout(guard: GuardAgent, place: Vec3, squad: Squad): void {
  const hunt = huntOf(guard, squad) ?? startHunt(guard, `${guard.id}@${squad.clock.tick}`, place, squad);
  guard.blackboard.hunt = hunt.id;
  reportSighting(hunt, place, squad);
  squad.shout(guard, { place, hunt: hunt.id });
}

function startHunt(guard: GuardAgent, id: string, place: Vec3, squad: Squad): Hunt {
  const sighting = { at: place, tick: squad.clock.tick };
  const hunt = { id, startedBy: [guard.id], sighting, centre: sighting, map: { points: [], chances: [] } };
  squad.state.hunts.push(hunt);
  squad.emit('hunt:started', guard.id);
  return hunt;
}

/** A guard that is in another hunt brings all of that hunt with it. A call to a hunt that is not on starts it. */
export function joinHunt(guard: GuardAgent, { hunt: id, place }: NonNullable<Noise['shout']>, squad: Squad): void {
  const { state } = squad;
  if (!state.hunts.some((hunt) => hunt.id === id)) reportSighting(startHunt(guard, id, place, squad), place, squad);
  const old = huntOf(guard, squad);
  guard.blackboard.hunt = id;
  if (!old || old.id === id) return;
  huntOf(guard, squad)?.startedBy.push(...old.startedBy);
  state.hunts = state.hunts.filter((hunt) => hunt !== old);
  for (const { blackboard } of squad.members()) if (blackboard.hunt === old.id) blackboard.hunt = id;
}

export function reportSighting(hunt: Hunt, at: Vec3, squad: Squad): void {
  hunt.sighting = { at, tick: squad.clock.tick };
  restartSearch(hunt, at, squad);
}

export function restartSearch(hunt: Hunt, at: Vec3, { world, clock }: Squad): void {
  const place = placeUnder(world.places, at);
  hunt.centre = { at: place ?? at, tick: clock.tick };
  hunt.map = createOccupancyMap(world, place ? [place] : []);
}

/** Ends the hunts that have no guards left, and moves the others' searches on. */
export function advanceHunts(squad: Squad): void {
  const { state, clock } = squad;
  if (state.hunts.length === 0) return;
  const guards = squad.members();
  state.hunts = state.hunts.filter((hunt) => {
    const members = guards.filter(({ blackboard }) => blackboard.hunt === hunt.id);
    if (members.length === 0) for (const id of hunt.startedBy) squad.emit('hunt:ended', id);
    const age = clock.tick - hunt.centre.tick;
    // In each round the map spreads, and the members' cones wipe it: all at once, or a batch in each tick.
    const batch = squad.staggersWork ? Math.max(4, Math.ceil(members.length / SPREAD_EVERY)) : members.length;
    const turn = age % SPREAD_EVERY;
    const looking = age >= SPREAD_EVERY ? members.slice(turn * batch, (turn + 1) * batch) : [];
    if (looking.length > 0) updateMap(hunt, members, looking, turn === 0, squad);
    const lastTurn = Math.ceil(members.length / batch) - 1;
    if (age >= CHOOSE_EVERY && age % CHOOSE_EVERY === lastTurn) chooseTargets(hunt, members, squad);
    return members.length > 0;
  });
}

function updateMap(hunt: Hunt, members: GuardAgent[], looking: GuardAgent[], spreads: boolean, squad: Squad): void {
  const { world } = squad;
  if (!members.some(({ tuning }) => tuning.search === 'occupancy'))
    return void (hunt.map = { points: [], chances: [] });
  const cones = looking.map((guard) => coneOf(guard));
  // A guard also knows that nobody is in its own cell, or it would stay there for ever.
  const isSeen = (feet: Vec3): boolean =>
    cones.some((cone) => {
      const metres = distance(cone.at, feet);
      if (metres < 0.7) return true;
      if (metres > cone.range || !isWithinAngle(cone, feet)) return false;
      const exposure = { height: squad.body.height, crouching: true, lit: squad.isLit(feet) };
      return coneVerdict((from, to) => world.hasLineOfSight(from, to), cone, feet, exposure).ok;
    });
  if (spreads) spreadOccupancy(world, hunt.map);
  wipeOccupancy(world, hunt.map, isSeen);
  for (const range of RESTART_RANGES) {
    if (hunt.map.points.length > 0) return;
    hunt.map = createOccupancyMap(world, placesNear(world, hunt.sighting.at, range));
    wipeOccupancy(world, hunt.map, isSeen);
  }
}

function chooseTargets(hunt: Hunt, members: GuardAgent[], squad: Squad): void {
  const { world, state } = squad;
  const { tick } = squad.clock;
  const searchers = members.filter((guard) => guard.mind.goal === 'search' && !isRooted(guard));

  // Each place goes to the nearest guard that is still free.
  const free = new Set(searchers.filter(({ tuning }) => tuning.search === 'occupancy'));
  const anyCanGo = (to: Vec3): boolean => [...free].some((guard) => squad.canGetTo(guard, to));
  for (const at of free.size > 0 ? likeliestPlaces(world, hunt.map, TARGETS_APART, anyCanGo) : []) {
    const closest = minBy(free, (guard) => distance(guard.at, at))!;
    const metresIfAble = (guard: GuardAgent): number => (squad.canGetTo(guard, at) ? distance(guard.at, at) : Infinity);
    const nearest = squad.canGetTo(closest, at) ? closest : minBy(free, metresIfAble)!;
    nearest.blackboard.searchTarget = { at, tick };
    free.delete(nearest);
    if (free.size === 0) break;
  }

  // Those for whom the map has no place left search at random too, and so do not all crowd to one cell.
  let places: Vec3[] | undefined;
  for (const guard of searchers) {
    const { blackboard, tuning } = guard;
    if (tuning.search !== 'random' && !free.has(guard)) continue;
    const isOnItsWay = (blackboard.searchTarget?.tick ?? -1) > hunt.centre.tick && blackboard.ticksThere === 0;
    const at = !isOnItsWay && pick(state.random, (places ??= placesNear(world, hunt.centre.at, RANDOM_RANGE)));
    if (at) blackboard.searchTarget = { at, tick };
  }
}

/** Until it has been given a place since the last sighting or noise, it goes to that. */
export const searchTargetOf = ({ blackboard: { searchTarget } }: GuardAgent, { centre }: Hunt): Vec3 =>
  searchTarget && searchTarget.tick > centre.tick ? searchTarget.at : centre.at;
