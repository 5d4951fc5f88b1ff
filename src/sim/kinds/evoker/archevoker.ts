/** The evoker of the tower. Only falls hurt it. It has the evoker's spells, and a behaviour tree chooses among them. */
import {
  action,
  committed,
  condition,
  cooldown,
  duration,
  isA,
  isFloorShaking,
  isOnCrackedStone,
  monsterSensors,
  no,
  notBefore,
  RING_RANGE,
  running,
  selector,
  sequence,
  straightTo,
  treeGoal,
  updateHateTable,
  wait,
  walk,
  when,
  yes,
  type Actor,
  type Goal,
  type Kind,
  type TreeNode,
  type TuningOf,
  type Vec3,
  type Verdict,
  type World,
} from '../api.ts';
import { vex } from '../vex.ts';
import { evoker } from './evoker.ts';
import { keepAway, watch } from './footwork.ts';
import { fangs, summon, vexesNear } from './spells.ts';
import { tunablesWith, type Evoker, type EvokerBlackboard } from './traits.ts';

const { spells: _spells, answersShouts: _shouts, answersPebbles: _pebbles, ...shared } = tunablesWith([summon, fangs]);

const tunables = { ...shared, recoverFor: duration(3, 'How long it stands at the start, and after each fall.') };

interface ArchevokerBlackboard extends EvokerBlackboard {
  /** How many floors it has lost, and whether it has summoned vexes on this one. */
  drops: number;
  hasRallied: boolean;
  home: Vec3;
}

export type Archevoker = Actor<Evoker['tuning'] & TuningOf<typeof tunables>, ArchevokerBlackboard>;

type Node = TreeNode<Archevoker, World>;

/** Runs one of the evoker's goals to its end, as the goal selector would. */
const asAction = (name: string, goal: Goal<Archevoker>, prepare?: (self: Archevoker) => void): Node =>
  action(name, (self, world, elapsed) => {
    const verdict = elapsed === 0 ? undefined : (goal.canContinue ?? goal.canStart)?.(self, world);
    if (typeof verdict === 'object' && !verdict.ok) return yes(verdict.code);
    if (elapsed === 0) {
      [self.mind.since, self.path, self.blackboard.doing] = [world.state.tick, null, goal.name];
      prepare?.(self);
      goal.start?.(self, world);
    }
    goal.tick?.(self, world);
    return typeof verdict === 'object' ? running(verdict.code, verdict.figures) : 'running';
  });

const cast = (pattern: NonNullable<EvokerBlackboard['pattern']>): Node =>
  asAction(pattern, fangs, ({ blackboard }) => void (blackboard.pattern = pattern));

/** Starts a goal's action only when the goal could start. */
const ifItCan = (question: string, goal: Goal<Evoker>): Node =>
  sequence(goal.name, [
    condition(question, (self, world) => goal.canStart?.(self, world) ?? true),
    asAction(goal.name, goal),
  ]);

/** It summons again only while it has fewer than this many. */
const FEW_VEXES = 2;

function hasFewVexes(self: Evoker, world: World): Verdict | boolean {
  return notBefore(self.blackboard.readyAt.summon ?? 0, world) ?? vexesNear(self, world).length < FEW_VEXES;
}

/** On the second floor, in seconds. */
const FAN_EVERY = 4;

const onFloor = (name: string, isIt: (drops: number) => boolean, child: Node): Node =>
  when(name, ({ blackboard }) => isIt(blackboard.drops), child);

const fight: Node = selector('fight', [
  committed(
    sequence('attack', [
      condition('fangs-ready', ({ blackboard, target }, world) =>
        target === null ? no('no-target') : (notBefore(blackboard.readyAt.fangs ?? 0, world) ?? yes('has-target')),
      ),
      selector('by-floor', [
        onFloor('first-floor', (drops) => drops === 0, cast('line')),
        onFloor(
          'second-floor',
          (drops) => drops === 1,
          selector('fan-or-line', [cooldown(FAN_EVERY, cast('fan')), cast('line')]),
        ),
        sequence('last-floor', [cast('eruption'), cast('line')]),
      ]),
    ]),
  ),
  committed(ifItCan('few-vexes', { ...summon, canStart: hasFewVexes })),
  ifItCan('crowded', keepAway),
  asAction('watch', { ...watch, canStart: undefined }),
]);

const tree: Node = selector('hold-tower', [
  when(
    'losing-floor',
    (self, world) => self.dropsFrom !== undefined || isFloorShaking(world, self.at),
    asAction('stagger', { name: 'stagger' }),
  ),
  // It can land on a pillar of the next floor.
  when(
    'on-pillar',
    (self, world) => isOnCrackedStone(world, self.at),
    asAction('climb-down', {
      name: 'climb-down',
      tick: (self) => walk(self, straightTo(self, self.blackboard.home), self.tuning.speed),
    }),
  ),
  when(
    'new-floor',
    ({ blackboard }) => !blackboard.hasRallied,
    sequence('rally', [
      wait(({ tuning }) => tuning.recoverFor),
      asAction('summon', summon),
      action('rallied', ({ blackboard }) => void (blackboard.hasRallied = true)),
    ]),
  ),
  fight,
]);

export const archevoker: Kind<Archevoker> = {
  name: 'archevoker',
  side: 'monster',
  body: 'walker',
  mass: 3,
  hasHateTable: true,
  isHurtOnlyByFalls: true,
  tunables,
  easier: evoker.easier,
  goals: [treeGoal(tree)],

  createBlackboard: (at, ...rest) => ({
    ...evoker.createBlackboard!(at, ...rest),
    drops: 0,
    hasRallied: false,
    home: at,
  }),

  sensors: monsterSensors,
  sense: updateHateTable,

  afterDrop({ id, at, blackboard }, { state }, metres) {
    if (metres < 3) return;
    blackboard.drops++;
    blackboard.hasRallied = false;
    for (const actor of state.actors) if (actor.owner === id && isA(vex, actor)) actor.blackboard.origin = at;
  },

  safeDistance: () => RING_RANGE + 1,
  summons: [vex.name],
  texts: {
    defeat: () => [
      'Bitten by the archevoker’s fangs.',
      'Only a fall hurts it. Break the four pillars, or stand so that its fangs do.',
    ],
  },
};
