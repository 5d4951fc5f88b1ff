/** A spellcaster. Its spells have no priority other than the order of its goals. */
import { isA, monsterSensors, RING_RANGE, updateHateTable, wander, type Kind } from '../api.ts';
import { guard } from '../guard/guard.ts';
import { pebbleFoundBy } from '../guard/traits.ts';
import { vex } from '../vex.ts';
import { changeStorey, keepAway, watch } from './footwork.ts';
import { SPELLS } from './spells.ts';
import { tunablesWith, type Evoker } from './traits.ts';

export const evoker: Kind<Evoker> = {
  name: 'evoker',
  side: 'monster',
  body: 'walker',
  hasHateTable: true,
  tunables: tunablesWith(SPELLS),
  easier: { fangsLands: 1.5, fangsStands: 2.5 / 2 },
  goals: [...SPELLS, changeStorey, keepAway, watch, wander, { name: 'rest' }],

  createBlackboard: (at) => ({
    readyAt: Object.fromEntries(SPELLS.map(({ name }) => [name, 0])),
    hasLanded: false,
    failedRoll: null,
    sheep: null,
    retreatTo: at,
    calledOut: null,
    targetVelocity: { x: 0, z: 0 },
    lastAim: null,
    strollTo: at,
    restUntil: 0,
  }),

  sensors: monsterSensors,
  sense(self, world) {
    updateHateTable(self, world);
    if (!self.tuning.answersPebbles) return;
    for (const actor of world.state.actors) {
      const at = isA(guard, actor) && pebbleFoundBy(actor);
      if (at) self.blackboard.calledOut = { at, tick: world.state.tick, isPebble: true };
    }
  },
  hearing: ({ tuning }, { shout, isUnanswered }) => (shout && !isUnanswered && tuning.answersShouts ? 1 : 0),
  hear(evokers, { shout, tick }) {
    for (const { blackboard } of evokers) if (shout) blackboard.calledOut = { at: shout.place, tick, isPebble: false };
  },
  safeDistance: () => RING_RANGE + 1,

  // Whatever spells it starts with, tuning can teach it the others during play.
  summons: [vex.name],
  texts: {
    reasons: {
      'unknown-spell': 'it doesn’t know this spell',
      'was-hit': 'its target has just hit it',
      'heard-shout': 'a guard has called out a place',
      'pebble-found': 'a guard has got to a pebble',
      'roll-passed': 'the roll passed',
      'roll-failed': 'the roll failed',
      'no-griefing': 'the level forbids griefing',
      'no-blue-sheep': 'no blue sheep near',
      'blue-sheep': 'blue sheep near',
      'fangs-reach': 'fangs reach the target',
      'same-storey': 'the target is on its storey',
      'other-storey': 'no fang could reach the target’s storey',
      'too-close': 'a hero is too close',
    },
    defeat: () => ['Bitten by an evoker’s fangs.', 'They mark the ground first: step off the marks.'],
  },
};
