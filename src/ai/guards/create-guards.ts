/** Guards for any game. This runs the guard's senses and goals at 60 ticks a second, whatever the frame rate. */
import mitt from 'mitt';
import { check, checkPoint, isAtLeast, isFunctionOrAbsent, isObject } from '../arguments.ts';
import { adaptGoal, createSelector, type Goal, type Selector } from '../decision/selector.ts';
import { PERSON } from '../navigation/nav-grid.ts';
import { whoHears } from '../perception/hearing.ts';
import { seedRandom } from '../random.ts';
import { SpatialHash } from '../spatial/spatial-hash.ts';
import { copy, distance, flatDistance, lerp, type Vec3 } from '../spatial/vector.ts';
import { TICK, TICKS_PER_SECOND } from '../time.ts';
import { canCatch, finishTick, GUARD_GOALS } from './goals.ts';
import { NOISE_KEPT_FOR, SHOUT_RADIUS, type Noise, type Squad } from './guard.ts';
import { createHandle } from './handle.ts';
import { advanceHunts, joinHunt } from './hunt.ts';
import type { Guard, GuardEvent, GuardEvents, Guards, GuardsOptions, GuardState, SavedGuards } from './interface.ts';
import { newGuard, withTuning } from './new-guard.ts';
import { isRooted } from './routes.ts';
import { hear, hearingOf, standDown, watchFor } from './senses.ts';
import { PUSH_RANGE, stepOf, travel, type Walk } from './walking.ts';
import { spreadNoiseIn, type GuardWorld } from './world.ts';

/** A longer frame, such as the first after a hidden tab, counts as this many seconds. */
const LONGEST_FRAME = 1;

/** A game whose first so many frames are all over 2 is giving milliseconds. */
const FIRST_FRAMES = 10;

const EVENT_TYPES: readonly (keyof GuardEvents)[] = [
  'caught',
  'chase:started',
  'chase:lost',
  'hunt:started',
  'hunt:ended',
  'noise:made',
  'noise:heard',
  'goal:started',
];

/** A guard's state, the object that the game holds for it, and where that object's position was last seen or put. */
interface Member {
  state: GuardState;
  guard: Guard;
  shownAt: Vec3;
}

/** Guards who patrol, see, hear, chase and search together. They learn of their target only by sight and touch. */
export function createGuards(world: GuardWorld, options: GuardsOptions = {}): Guards {
  checkWorld(world);
  check(isObject(options), 'options', 'an object');
  const { seed = 1, isLit = () => true, goals = Object.keys(GUARD_GOALS) } = options;
  check(Number.isInteger(seed), 'options.seed', 'a whole number');
  check(isFunctionOrAbsent(isLit), 'options.isLit', 'a function');
  check(Array.isArray(goals), 'options.goals', 'a list of goals and names of goals');

  const body = world.body ?? PERSON;
  const walk: Walk = { world, body, tick: 0, searchesLeft: 0 };
  const state: Omit<SavedGuards, 'guards' | 'tick'> = {
    hunts: [],
    random: seedRandom(seed),
    noises: [],
    added: 0,
    owed: 0,
  };
  let members = new Map<string, Member>();
  /** A save may bring back a guard that has been removed. It is remembered for as long as the game keeps its position. */
  const known = { positions: new Map<string, WeakRef<Vec3>>(), members: new WeakMap<Vec3, Member>() };
  let [frames, longFrames] = [0, 0];
  let states: GuardState[] = [];
  let all: Guard[] = [];
  let target: Guards['target'] = null;
  const bodies = new SpatialHash<GuardState>(PUSH_RANGE * body.radius || 1);
  const emitter = mitt<GuardEvents>();
  const queued: GuardEvent[] = [];

  const about = (id: string): { id: string; guard: Guard | undefined } => ({ id, guard: members.get(id)?.guard });
  const bodiesNear = (guard: GuardState, metres: number): readonly GuardState[] =>
    bodies.near(guard.at, metres, { height: body.height, limit: 8, except: guard });

  const squad: Squad = {
    world,
    state,
    body,
    clock: walk,
    staggersWork: true,
    isLit,
    bodiesNear,
    members: () => states,
    travel: (guard: GuardState, to, speed) => travel(guard, walk, to, speed),
    canGetTo: ({ at }, to) => world.canGetTo?.(at, to) ?? world.findPath(at, to).status === 'found',
    shout: ({ at }, shout) => makeNoise({ kind: 'shout', at, radius: SHOUT_RADIUS, tick: walk.tick, shout }),
    emit: (type, id) => queued.push({ type, ...about(id) } as GuardEvent),
  };

  const goalList = goals.map((goal) => goalOf(goal, squad, (guard) => members.get(guard.id)!.guard));
  const goalNames = goalList.map(({ name }) => name);
  const select: Selector<GuardState, Guards> = createSelector(goalList, {
    onStart: ({ id }, _guards, { name }, { code }) =>
      queued.push({ type: 'goal:started', ...about(id), goal: name, reason: code } as GuardEvent),
    onStop: (guard) => (guard.path = null),
  });

  function makeNoise(noise: Noise): void {
    const { kind, at, radius } = noise;
    const reachOf = (guard: GuardState): number => (guard.suspended ? 0 : radius * hearingOf(guard, noise));
    const listeners = whoHears(states, at, reachOf, (furthest) => spreadNoiseIn(world, at, furthest));
    state.noises.push(noise);
    queued.push({ type: 'noise:made', kind, at, radius, heard: listeners.length > 0 });
    for (const { id } of listeners) queued.push({ type: 'noise:heard', ...about(id), kind, at } as GuardEvent);
    hear(listeners, noise, squad);
  }

  function runTick(seen: { at: Vec3; crouching: boolean; height?: number } | null): void {
    const touches = ({ at }: GuardState, metres: number): boolean =>
      !!seen &&
      Math.abs(at.y - seen.at.y) < body.height &&
      flatDistance(at, seen.at) <= metres &&
      // Two bodies can be this near with a thin wall between them.
      (world.canTouch?.(waistOf(at), waistOf(seen.at)) ?? world.hasLineOfSight(waistOf(at), waistOf(seen.at)));
    while (state.noises[0] && walk.tick - state.noises[0].tick >= NOISE_KEPT_FOR) state.noises.shift();
    walk.searchesLeft = Math.ceil(states.length / 10);
    bodies.clear();
    for (const guard of states) if (!guard.suspended) bodies.add(guard, guard.at);

    for (const guard of states) {
      guard.intent = { x: 0, y: 0, z: 0 };
      if (guard.suspended) continue;
      watchFor(guard, squad, seen, touches(guard, 2 * body.radius + 0.05));
      select(guard.mind, guard, guards, guard.tuning.goals);
      finishTick(guard, squad);
      // No physics stops a chaser at its target's body.
      const armsLength = Math.min(2 * body.radius, 0.8 * guard.tuning.touch || Infinity);
      if (guard.mind.goal === 'chase' && touches(guard, armsLength)) guard.intent = { x: 0, y: 0, z: 0 };
    }
    for (const guard of states) {
      guard.previous = guard.at;
      if (!guard.suspended && !isRooted(guard))
        guard.at = stepOf(guard, walk, bodiesNear(guard, PUSH_RANGE * body.radius));
      const hasCaught = canCatch(guard, walk.tick) && touches(guard, guard.tuning.touch);
      if (hasCaught && !guard.hasCaught)
        queued.push({ type: 'caught', ...about(guard.id), givenAwayBy: guard.blackboard.alertedBy } as GuardEvent);
      guard.hasCaught = hasCaught;
    }
    advanceHunts(squad);
    walk.tick++;
  }

  const waistOf = ({ x, y, z }: Vec3): Vec3 => ({ x, y: y + body.height / 2, z });

  /** Listeners are called once the work is done, so they may do anything: remove a guard, or load a saved game. */
  let isBusy = false;
  function publishAfter(work: () => void): void {
    if (isBusy) return work();
    isBusy = true;
    try {
      work();
      for (let event; (event = queued.shift());) emitter.emit(event.type, event);
    } finally {
      isBusy = false;
    }
  }

  function show(member: Member): void {
    const { previous, at, moves } = member.state;
    const { position } = member.guard;
    if (moves) ({ x: position.x, y: position.y, z: position.z } = lerp(previous, at, state.owed));
    member.shownAt = copy(position);
  }

  function setMembers(list: Member[]): void {
    members = new Map(list.map((member) => [member.state.id, member]));
    [states, all] = [list.map((member) => member.state), list.map((member) => member.guard)];
  }

  const owner = { squad, goalList, goalNames, suspend: (guard: GuardState) => publishAfter(() => stop(guard)) };

  function memberOf(first: GuardState, position: Vec3): Member {
    const guard = createHandle(first.id, position, () => member.state, owner);
    const member: Member = { state: first, guard, shownAt: copy(position) };
    known.positions.set(first.id, new WeakRef(position));
    known.members.set(position, member);
    return member;
  }

  function knownAs(id: string): Member | undefined {
    const position = known.positions.get(id)?.deref();
    const member = position && known.members.get(position);
    return member?.guard.id === id ? member : undefined;
  }

  function stop(guard: GuardState): void {
    select(guard.mind, guard, guards, []);
    standDown(guard);
  }

  const guards: Guards = {
    world,
    isLit,
    goalNames,
    get all() {
      return all;
    },
    get tick() {
      return walk.tick;
    },
    get target() {
      return target;
    },
    get hunts() {
      return state.hunts;
    },
    get noises() {
      return state.noises;
    },

    add(given) {
      check(isObject(given), 'A guard', 'an object such as { position, route }');
      let { id } = given;
      check(id === undefined || (typeof id === 'string' && !members.has(id)), 'id', 'a name that no other guard has');
      while (id === undefined || members.has(id)) id = `guard-${++state.added}`;
      const isShared = all.some(({ position }) => position === given.position);
      check(!isShared, 'position', 'an object that no other guard has, since it is moved in place');
      const member = memberOf(newGuard({ ...given, id }, world, goalNames), given.position);
      setMembers([...members.values(), member]);
      show(member);
      return member.guard;
    },

    remove(guard) {
      const member = members.get(guard?.id);
      if (member?.guard !== guard) return;
      for (const id of known.positions.keys()) if (!knownAs(id)) known.positions.delete(id);
      publishAfter(() => {
        member.state.suspended = true;
        stop(member.state);
        setMembers([...members.values()].filter((other) => other !== member));
      });
    },

    update(seconds, given) {
      check(Number.isFinite(seconds), 'seconds', 'the length of the frame, in seconds');
      if (seconds > 0) frames++;
      if (seconds > 2 && frames <= FIRST_FRAMES) longFrames++;
      check(longFrames < FIRST_FRAMES || seconds <= 2, 'seconds', 'in seconds, not milliseconds: divide by 1000');
      check(given === null || isObject(given?.position), 'target', '{ position, crouching }, or null');
      if (given) checkPoint('target.position', given.position);
      check(given?.height === undefined || given.height > 0, 'target.height', 'a number above 0');
      target = given && { ...given, position: copy(given.position) };
      const seen = target && { at: target.position, crouching: !!target.crouching, height: target.height };

      publishAfter(() => {
        // Many short frames add up to slightly less than the whole.
        const due = state.owed + Math.min(Math.max(seconds, 0), LONGEST_FRAME) * TICKS_PER_SECOND;
        const count = Math.floor(due + 1e-6);
        state.owed = Math.max(0, due - count);
        const starts = [...members.values()].map(({ state: guard, guard: { position }, shownAt }) => {
          checkPoint(`The position of ${guard.id}`, position);
          // The game has moved it: by its physics, or to another place.
          if (!guard.moves || distance(position, shownAt) > 0) guard.previous = guard.at = copy(position);
          if (distance(position, shownAt) > 1 + guard.tuning.speed * seconds) guard.path = null;
          return { guard, from: guard.at };
        });
        for (let left = count; left > 0; left--) runTick(seen);
        for (const { guard, from } of count > 0 ? starts : []) {
          const [{ at }, time] = [guard, count * TICK];
          guard.velocity = { x: (at.x - from.x) / time, y: (at.y - from.y) / time, z: (at.z - from.z) / time };
        }
        members.forEach(show);
      });
    },

    makeNoise(position, metres, kind = 'noise') {
      checkPoint('position', position);
      check(isAtLeast(0, metres), 'metres', 'a number of 0 or more');
      publishAfter(() => makeNoise({ kind, at: copy(position), radius: metres, tick: walk.tick }));
    },

    alert(position, metres = Infinity) {
      checkPoint('position', position);
      check(isAtLeast(0, metres), 'metres', 'a number of 0 or more');
      const call = { place: copy(position), hunt: `alert-${++state.added}` };
      const called = states.filter(({ at, suspended }) => !suspended && distance(at, position) <= metres);
      publishAfter(() => {
        for (const guard of called.sort((a, b) => distance(a.at, position) - distance(b.at, position))) {
          if (guard.mind.goal !== 'chase') guard.blackboard.alertedBy = 'alert';
          joinHunt(guard, call, squad);
        }
      });
    },

    on(type: keyof GuardEvents | '*', listener: (event: never) => void) {
      check(type === '*' || EVENT_TYPES.includes(type), 'An event’s name', `"*" or one of ${EVENT_TYPES.join(', ')}`);
      check(typeof listener === 'function', 'listener', 'a function');
      const handler = (_type: string, event: GuardEvent): void =>
        type === '*' || type === event.type ? listener(event as never) : undefined;
      emitter.on('*', handler);
      return () => emitter.off('*', handler);
    },

    save: () => structuredClone({ ...state, tick: walk.tick, guards: states }),

    load(saved) {
      const isValid = isObject(saved) && [saved.guards, saved.hunts, saved.noises].every(Array.isArray);
      check(isValid && Number.isInteger(saved.tick), 'saved', 'what guards.save() gave');
      const { guards: loaded, tick, ...shared } = structuredClone(saved);
      for (const { tuning } of loaded) withTuning(tuning, { goals: tuning.goals }, goalNames);
      Object.assign(state, shared);
      walk.tick = tick;
      queued.length = 0;
      setMembers(
        loaded.map((each) => Object.assign(knownAs(each.id) ?? memberOf(each, copy(each.at)), { state: each })),
      );
      for (const member of members.values()) {
        Object.assign(member.guard.position, copy(member.state.at));
        show(member);
      }
    },
  };
  return guards;
}

/** A built-in goal is given the squad, and a game's own the objects that the game knows. */
function goalOf(
  given: string | Goal<Guard, Guards>,
  squad: Squad,
  guardOf: (state: GuardState) => Guard,
): Goal<GuardState, Guards> {
  if (typeof given !== 'string') {
    check(isObject(given), 'Each of options.goals', 'a goal, or the name of one');
    return adaptGoal(given, guardOf, (guards: Guards) => guards);
  }
  const names = Object.keys(GUARD_GOALS);
  check(names.includes(given), 'A name in options.goals', `one of ${names.join(', ')}`);
  return adaptGoal(
    GUARD_GOALS[given as keyof typeof GUARD_GOALS],
    (guard: GuardState) => guard,
    () => squad,
  );
}

function checkWorld(world: GuardWorld): void {
  const isPending = isObject(world) && 'then' in world;
  check(!isPending, 'world', 'awaited first: `await worldFromScene(…)`');
  const has = (part: object, keys: string[]): boolean =>
    isObject(part) && keys.every((key) => typeof Reflect.get(part, key) === 'function');
  const isValid = has(world, ['findPath', 'hasLineOfSight']) && has(world.places, ['at', 'positionOf', 'neighboursOf']);
  check(isValid, 'world', 'from worldFromScene or worldFromBlocks, or have findPath, hasLineOfSight and places');
}
