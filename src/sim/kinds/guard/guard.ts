/** The guard of a stealth game. It sees in a cone, hears noises, and hunts in a team. It can't be hurt. */
import { floorUnder, LONG_AGO, startRoute, type Kind } from '../api.ts';
import { catchHero, chase, investigate, patrol, relight, search } from './goals.ts';
import { advanceHunts } from './hunt.ts';
import { itineraryOf } from './itinerary.ts';
import { hear, hearingOf, turnBody, watchForHero } from './senses.ts';
import { coneOf, tunables, type Guard } from './traits.ts';

export const guard: Kind<Guard> = {
  name: 'guard',
  side: 'neutral',
  body: 'walker',
  usesStealth: true,
  followsRoutes: true,
  tunables,
  easier: { speed: 3.8 / 4.6, startle: 2, noticeAfter: 2, noticePerMetre: 1.5 },
  goals: [chase, search, investigate, relight, patrol],

  createBlackboard: (at, _tuning, { nav }, { facing, route }) => ({
    awareness: 0,
    seesHero: false,
    lastSeen: null,
    alertedBy: 'sight',
    previousFacing: facing,
    pose: null,
    route: startRoute(route ?? [{ at: floorUnder(nav, at) ?? at, wait: 0, facing }]),
    hunt: null,
    runsAt: 0,
    searchedAt: LONG_AGO,
    searchTarget: null,
    clue: null,
    lamp: null,
    lampsGivenUp: [],
    ticksThere: 0,
  }),

  sensors: (self) => [coneOf(self)],
  awareness: ({ blackboard }) => blackboard.awareness,
  hearing: hearingOf,
  hear,
  itinerary: itineraryOf,
  sense: watchForHero,

  act(self, world) {
    if (self.mind.goal !== chase.name && self.mind.goal !== search.name) self.blackboard.hunt = null;
    turnBody(self, world);
  },

  afterMove: catchHero,
  afterAll: advanceHunts,
  report: ({ facing, blackboard }) => ({ facing: [facing.x, facing.z], awareness: blackboard.awareness }),

  sounds: { footstep: 'march', goals: { investigate: 'puzzled', search: 'puzzled', relight: 'grumble' } },
  texts: {
    reasons: {
      'sees-nobody': 'it sees nobody',
      'not-sure-yet': 'its awareness is not full yet',
      'no-hunt': 'it is in no hunt',
      'hunt-is-on': 'the player was seen a moment ago',
      'hunt-is-over': 'nobody has seen the player for too long',
      'nothing-heard': 'it has heard and seen nothing',
      'heard-noise': 'it heard a noise',
      'saw-something': 'it saw something',
      'another-goes': 'it heard a noise, but a nearer guard goes',
      'lamp-is-out': 'it saw a lamp that is out',
      'no-lamp-out': 'it sees no lamp that is out',
    },
    defeat: (_culprit, zone) => [
      zone ? `Caught by the guard of ${zone}.` : 'Caught by a guard.',
      'Keep out of its cone. If it sees you, get out of sight and move on: guards search where you were.',
    ],
  },
};
