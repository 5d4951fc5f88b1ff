/** The guard of a stealth game. It sees in a cone, hears noises, and hunts in a team. It can't be hurt. */
import {
  bodiesMeet,
  CLIMB,
  endGame,
  floorUnder,
  guardAi as ai,
  makeNoise,
  noiseOf,
  perceivedDecoy,
  scramble,
  seedRandom,
  toTriple,
  TOUCHING,
  type Goal,
  type Kind,
  type World,
} from '../api.ts';
import { itineraryOf } from './itinerary.ts';
import { relight } from './relight.ts';
import { huntOf, squadOf, tunables, type Guard, type GuardBlackboard } from './traits.ts';

/** One of the library's goals, as a goal of the game. */
const inGame = (goal: typeof chase): Goal<Guard> => ai.adaptGoal(goal, (self: Guard) => self, squadOf);

const { chase, search, investigate, patrol } = ai.GUARD_GOALS;

/** In a hunt it takes a decoy for the hero. A calm guard only goes to look. */
function watchForHero(self: Guard, world: World): void {
  const isBumped = bodiesMeet(self.at, world.player.at, TOUCHING);
  const decoy = perceivedDecoy(self, world);
  const isFooled = !!decoy && !!huntOf(self, world);
  if (decoy && !isFooled && !self.blackboard.clue) {
    ai.giveClue(self, squadOf(world), decoy.at, 'saw-something');
    self.blackboard.alertedBy = 'sight';
  }
  ai.watchFor(self, squadOf(world), isFooled && !isBumped ? decoy : world.player, isBumped);
}

function catchHero(self: Guard, world: World): void {
  if (!ai.canCatch(self, world.state.tick) || !bodiesMeet(self.at, world.player.at, self.tuning.touch)) return;
  endGame(world, { outcome: 'caught', by: self.id, cause: 'touch', givenAwayBy: self.blackboard.alertedBy });
}

/** If an evoker answered this shout, it would pin the same guard again and again. */
function shoutOnRelease(self: Guard, world: World): void {
  self.blackboard.alertedBy = 'search';
  ai.shout(self, self.at, {
    ...squadOf(world),
    shout: ({ at }, shout) => makeNoise(world, { ...noiseOf(world, 'shout', at), shout, isUnanswered: true }),
  });
}

export const guard: Kind<Guard, ai.SquadState> = {
  name: 'guard',
  side: 'neutral',
  body: 'walker',
  usesStealth: true,
  followsRoutes: true,
  tunables,
  easier: { speed: 3.8 / 4.6, startle: 2, noticeAfter: 2, noticePerMetre: 1.5 },
  goals: [inGame(chase), inGame(search), inGame(investigate), relight, inGame(patrol)],

  createShared: (seed) => ({ hunts: [], random: seedRandom(scramble(seed) + 1) }),
  createBlackboard: (at, _tuning, { nav }, { facing, route }) =>
    ({
      ...ai.createGuardBlackboard(facing, route ?? [{ at: floorUnder(nav, at) ?? at, wait: 0, facing }]),
      lamp: null,
      lampsGivenUp: [] as string[],
    }) as GuardBlackboard,

  sensors: (self) => [ai.coneOf(self)],
  awareness: ({ blackboard }) => blackboard.awareness,
  hearing: ai.hearingOf,
  hear(guards, noise, world) {
    for (const { id } of guards) world.emit('noise:heard', { id, at: toTriple(noise.at), kind: noise.kind });
    ai.hear(guards, noise, squadOf(world));
  },
  itinerary: itineraryOf,
  sense: watchForHero,
  act: (self, world) => ai.finishTick(self, squadOf(world)),
  afterMove: catchHero,
  afterPin: ai.standDown,
  afterRelease: shoutOnRelease,
  afterDrop({ at, facing, blackboard }, { nav }, metres) {
    if (metres > CLIMB) blackboard.route = ai.startRoute([{ at: floorUnder(nav, at) ?? at, wait: 0, facing }]);
  },
  afterAll: (_guards, world) => ai.advanceHunts(squadOf(world)),
  report: ({ facing, blackboard }) => ({ facing: [facing.x, facing.z], awareness: blackboard.awareness }),

  sounds: { footstep: 'march', goals: { investigate: 'puzzled', search: 'puzzled', relight: 'grumble' } },
  texts: {
    reasons: {
      'lamp-is-out': 'it saw a lamp that is out',
      'no-lamp-out': 'it sees no lamp that is out',
    },
    defeat: (culprit, zone) => [
      zone ? `Caught by the guard of ${zone}.` : 'Caught by a guard.',
      {
        sight: 'It saw you. Keep out of its cone, or get out of it before it fills.',
        bump: 'You bumped into it. A guard feels a touch from any side, so leave some room.',
        search: 'It found you as it searched. Once out of sight, move on: guards search where you were.',
        shout: 'Another guard’s shout called it. Once you are seen, keep away from them all.',
        step: 'It heard your steps. Sneak when a guard is near, or keep to carpet.',
        landing: 'It heard you land. Don’t jump or drop near a guard.',
        dash: 'It heard you dash. Save that for when you are seen.',
        wading: 'It heard you splash. Water is loud, even at a sneak.',
        pebble: 'Your pebble drew it your way. Throw so that it looks away from you.',
        bolt: 'It heard your bolt hit. Keep away from where a bolt lands.',
        fangs: 'It heard your fangs bite. Move on after a cast.',
      }[culprit?.blackboard.alertedBy ?? 'sight'] ?? 'It heard a noise, and came to look.',
    ],
  },
};
