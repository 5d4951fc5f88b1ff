/** Patrol and chase. A soldier can't be hurt: the only way to score off one is to get away. */
import { bodiesMeet, CLIMB, endGame, startRoute, type Kind } from '../api.ts';
import { costOfPassing, hazardOfCapture } from './capture.ts';
import { chase, roar } from './chase.ts';
import { patrol, walkBack } from './patrol.ts';
import { isFurious, sensorOf, tunables, type Soldier } from './traits.ts';

export const soldier: Kind<Soldier> = {
  name: 'soldier',
  side: 'neutral',
  body: 'walker',
  followsRoutes: true,
  tunables,
  easier: { speed: 3.8 / 4.6, startle: 2, speedPerEscape: 0.3 / 0.4 },
  // A hunter never gives up, so nobody escapes from it.
  givesScore: ({ hunter }) => !hunter,
  goals: [roar, chase, walkBack, patrol],

  createBlackboard: (at, _tuning, { state }, { route }) => ({
    givenRoute: route ? startRoute(route) : null,
    route: [],
    side: 0,
    leg: null,
    // Planning a lap is slow, so a large army sets off sixteen at a time.
    waitUntil: state.tick + (Math.floor(state.actors.length / 16) % 120),
    nook: { at, turns: 0 },
    post: at,
    lastSeen: null,
    unseenFor: 0,
    escapes: 0,
    hasRoared: false,
  }),

  // While it roars, it notices nothing.
  sensors: (self, world) =>
    self.mind.goal === roar.name ? [] : [self.tuning.hunter ? { type: 'everywhere' } : sensorOf(self, world)],
  hazard: hazardOfCapture,
  detourCost: costOfPassing,

  afterMove({ id, at, tuning }, world) {
    if (tuning.touch > 0 && bodiesMeet(at, world.player.at, tuning.touch)) {
      endGame(world, { outcome: 'caught', by: id, cause: 'touch' });
    }
  },

  afterFall: ({ blackboard }) => void (blackboard.leg = null),

  afterDrop({ at, blackboard }, _world, metres) {
    if (metres > CLIMB) [blackboard.givenRoute, blackboard.post] = [null, at];
  },

  sounds: { footstep: 'march', goals: { roar: 'roar' } },
  texts: {
    reasons: {
      'keeping-temper': 'too few escapes',
      'lost-temper': 'the player has escaped too often',
      'already-furious': 'it is furious already',
      'left-zone': 'it has left its zone',
      'left-floor': 'it has left its floor',
    },
    defeat: (culprit, zone) => [
      zone ? `Caught by the soldier of ${zone}.` : 'Caught by a soldier.',
      culprit?.tuning.hunter
        ? 'It always knows where you are, and never gives up. Keep running, and dash.'
        : culprit && isFurious(culprit)
          ? 'It was furious from your escapes, so gates no longer stopped it.'
          : 'One touch is enough. Stay out of its sight until it gives up.',
    ],
  },
};
