/** The game's guard is the library's, with lamps to light. This file joins the two. */
import {
  announceChase,
  canGetTo,
  choice,
  distance,
  duration,
  guardAi as ai,
  isLit,
  makeNoise,
  metres,
  noiseOf,
  number,
  pinnedFor,
  sharedOf,
  speed,
  steeringOf,
  walkRulesOf,
  type Actor,
  type Giveaway,
  type State,
  type TuningOf,
  type Vec3,
  type World,
} from '../api.ts';

const usual = ai.GUARD_DEFAULTS;

export const tunables = {
  speed: speed(usual.speed),
  range: metres(usual.range, 'How far it sees a hero who is in the light.'),
  darkRange: metres(usual.darkRange, 'How far it sees a hero who is in the dark.'),
  fov: number(usual.fov, '°', [0, 360], 'The width of its cone.'),
  turnRate: number(usual.turnRate, '°/s', [0, 3600], 'How fast it turns.'),
  noticeAfter: duration(usual.noticeAfter, 'How long awareness takes to fill, for a hero at no distance.'),
  noticePerMetre: number(usual.noticePerMetre, 's', [0, 10], 'What each metre to the hero adds to that.'),
  calmAfter: duration(usual.calmAfter, 'How long full awareness takes to drain.'),
  hearing: number(usual.hearing, '×', [0, 4], 'What it multiplies the radius of a noise by. 0 is deaf.'),
  touch: metres(usual.touch, 'The catching distance, centre to centre. 0 never catches.'),
  startle: duration(usual.startle, 'How long it stands on noticing the player.'),
  giveUpAfter: duration(usual.giveUpAfter, 'How long it must go without noticing the player to give up.'),
  pinnedFor,
  search: choice(ai.SEARCHES, 'How it chooses where to search.'),
  searchFor: duration(usual.searchFor, 'How long it searches after the last sighting by anyone in the hunt.'),
};

/** What its body is doing, besides standing and walking. */
export type GuardPose = 'staring' | 'shouting' | 'looking-round' | 'relighting';

export interface GuardBlackboard extends ai.GuardBlackboard {
  alertedBy: Giveaway;
  pose: GuardPose | null;
  /** The lamp that it is going to light, and those that it could not reach. */
  lamp: string | null;
  lampsGivenUp: string[];
}

export type Guard = Actor<TuningOf<typeof tunables>, GuardBlackboard>;

const sharedByGuards = (state: State): ai.SquadState => sharedOf<ai.SquadState>({ name: 'guard' }, state);

export const huntsOf = (state: State): readonly ai.Hunt[] => sharedByGuards(state).hunts;

export const huntOf = (guard: Guard, { state }: World): ai.Hunt | undefined =>
  ai.huntOf(guard, { state: sharedByGuards(state) });

/** The place of the pebble that it went to look for, in the tick in which it arrives there. */
export function pebbleFoundBy({ at, mind, blackboard }: Guard): Vec3 | undefined {
  const { clue, alertedBy, pose, ticksThere } = blackboard;
  const hasJustArrived = mind.goal === 'investigate' && pose === 'looking-round' && ticksThere === 1;
  return clue && hasJustArrived && alertedBy === 'pebble' && distance(at, clue.at) < 2 ? clue.at : undefined;
}

const squads = new WeakMap<World, { nav: World['nav']; squad: ai.Squad }>();

/** The game, as the library's guard sees it. */
export function squadOf(world: World): ai.Squad {
  const { nav, state } = world;
  const known = squads.get(world);
  if (known?.nav === nav) return known.squad;
  const squad: ai.Squad = {
    ...steeringOf(world),
    world: ai.worldFromNavGrid(nav),
    state: sharedByGuards(state),
    members: () => state.actors.filter((actor): actor is Guard => actor.kind === 'guard'),
    isLit: (feet) => isLit(world, feet),
    canGetTo: (guard: Guard, to) => canGetTo(nav, guard.at, to, walkRulesOf(guard, world)),
    shout: ({ at }, shout) => makeNoise(world, { ...noiseOf(world, 'shout', at), shout }),
    emit: (type, id) => (type === 'chase:started' ? announceChase({ id }, world) : world.emit(type, { id })),
  };
  squads.set(world, { nav, squad });
  return squad;
}
