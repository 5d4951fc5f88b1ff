/** Hunts: the guards who chase and search together, what they share, and where each of them searches. */
import {
  canGetTo,
  canSee,
  createOccupancyMap,
  distance,
  floorUnder,
  isLit,
  isRooted,
  likeliestPlaces,
  makeNoise,
  minBy,
  noiseOf,
  pick,
  placesWithin,
  spreadOccupancy,
  ticks,
  walkRulesOf,
  wipeOccupancy,
  isWithinAngle,
  type Hunt,
  type Vec3,
  type World,
} from '../api.ts';
import { coneOf, type Guard } from './traits.ts';

const SPREAD_EVERY = ticks(0.2);
const CHOOSE_EVERY = ticks(1);

/** The least distance between two searchers' targets, in metres. */
const TARGETS_APART = 6;

/** How far from the last sighting the `random` search goes, in metres of walking. */
const RANDOM_RANGE = 12;

/** An empty map starts again within the first of these distances at which anything is hidden. */
const RESTART_RANGES = [4, 8, 16];

export const huntOf = ({ blackboard }: Guard, { state }: World): Hunt | undefined =>
  blackboard.hunt === null ? undefined : state.hunts.find(({ id }) => id === blackboard.hunt);

/** Starts a hunt unless it is in one, and calls out where it saw the hero. */
export function shout(guard: Guard, place: Vec3, world: World): void {
  const hunt = huntOf(guard, world) ?? startHunt(guard, `${guard.id}@${world.state.tick}`, place, world);
  guard.blackboard.hunt = hunt.id;
  reportSighting(hunt, place, world);
  makeNoise(world, { ...noiseOf(world, 'shout', guard.at), shout: { place, hunt: hunt.id } });
}

function startHunt(guard: Guard, id: string, place: Vec3, world: World): Hunt {
  const sighting = { at: place, tick: world.state.tick };
  const hunt = { id, startedBy: [guard.id], sighting, centre: sighting, map: { nodes: [], chances: [] } };
  world.state.hunts.push(hunt);
  world.emit('hunt:started', { id: guard.id });
  return hunt;
}

/** A guard that is in another hunt brings all of that hunt with it. A call to a hunt that is not on starts it. */
export function joinHunt(guard: Guard, { hunt: id, place }: { hunt: string; place: Vec3 }, world: World): void {
  const { state } = world;
  if (!state.hunts.some((hunt) => hunt.id === id)) reportSighting(startHunt(guard, id, place, world), place, world);
  const old = huntOf(guard, world);
  guard.blackboard.hunt = id;
  if (!old || old.id === id) return;
  huntOf(guard, world)?.startedBy.push(...old.startedBy);
  state.hunts = state.hunts.filter((hunt) => hunt !== old);
  for (const other of state.actors) {
    if (other.kind === guard.kind && (other as Guard).blackboard.hunt === old.id) (other as Guard).blackboard.hunt = id;
  }
}

export function reportSighting(hunt: Hunt, at: Vec3, world: World): void {
  hunt.sighting = { at, tick: world.state.tick };
  restartSearch(hunt, at, world);
}

export function restartSearch(hunt: Hunt, at: Vec3, { nav, state }: World): void {
  hunt.centre = { at: floorUnder(nav, at) ?? at, tick: state.tick };
  hunt.map = createOccupancyMap(nav, [at]);
}

/** Ends the hunts that have no guards left, and moves the others' searches on. */
export function advanceHunts(guards: Guard[], world: World): void {
  const { state } = world;
  if (state.hunts.length === 0) return;
  state.hunts = state.hunts.filter((hunt) => {
    const members = guards.filter(({ blackboard }) => blackboard.hunt === hunt.id);
    if (members.length === 0) for (const id of hunt.startedBy) world.emit('hunt:ended', { id });
    const age = state.tick - hunt.centre.tick;
    if (age > 0 && age % SPREAD_EVERY === 0) updateMap(hunt, members, world);
    if (age > 0 && age % CHOOSE_EVERY === 0) chooseTargets(hunt, members, world);
    return members.length > 0;
  });
}

function updateMap(hunt: Hunt, members: Guard[], world: World): void {
  const { nav, grid } = world;
  if (!members.some(({ tuning }) => tuning.search === 'occupancy')) return void (hunt.map = { nodes: [], chances: [] });
  const cones = members.map(coneOf);
  // A guard also knows that nobody is in its own cell, or it would stay there for ever.
  const isSeen = (feet: Vec3): boolean =>
    cones.some((cone) => {
      const metres = distance(cone.at, feet);
      if (metres < 0.7) return true;
      if (metres > cone.range || !isWithinAngle(cone, feet)) return false;
      return canSee(grid, cone, feet, { crouching: true, lit: isLit(world, feet) }).ok;
    });
  spreadOccupancy(nav, hunt.map);
  wipeOccupancy(nav, hunt.map, isSeen);
  for (const range of RESTART_RANGES) {
    if (hunt.map.nodes.length > 0) return;
    hunt.map = createOccupancyMap(nav, placesNear(world, hunt.sighting.at, range));
    wipeOccupancy(nav, hunt.map, isSeen);
  }
}

const placesNear = ({ nav }: World, centre: Vec3, metres: number): Vec3[] =>
  placesWithin(nav, centre, metres).map(({ at }) => at);

function chooseTargets(hunt: Hunt, members: Guard[], world: World): void {
  const { tick, guardRandom } = world.state;
  const searchers = members.filter((guard) => guard.mind.goal === 'search' && !isRooted(guard));
  const canGo = (guard: Guard, to: Vec3): boolean => canGetTo(world.nav, guard.at, to, walkRulesOf(guard, world));

  // Each place goes to the nearest guard that is still free.
  const free = new Set(searchers.filter(({ tuning }) => tuning.search === 'occupancy'));
  const anyCanGo = (to: Vec3): boolean => [...free].some((guard) => canGo(guard, to));
  for (const at of free.size > 0 ? likeliestPlaces(world.nav, hunt.map, TARGETS_APART, anyCanGo) : []) {
    const nearest = minBy(free, (guard) => (canGo(guard, at) ? distance(guard.at, at) : Infinity))!;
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
    const at = !isOnItsWay && pick(guardRandom, (places ??= placesNear(world, hunt.centre.at, RANDOM_RANGE)));
    if (at) blackboard.searchTarget = { at, tick };
  }
}

/** Until it has been given a place since the last sighting or noise, it goes to that. */
export const searchTargetOf = ({ blackboard: { searchTarget } }: Guard, { centre }: Hunt): Vec3 =>
  searchTarget && searchTarget.tick > centre.tick ? searchTarget.at : centre.at;
