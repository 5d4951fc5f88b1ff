import {
  breaksBlocks,
  dropsLoot,
  flag,
  forgetAfter,
  health,
  lingers,
  metres,
  number,
  points,
  retaliates,
  someOf,
  speed,
  type Actor,
  type Tunables,
  type TuningOf,
  type Vec2,
  type Vec3,
  type WanderBlackboard,
} from '../api.ts';

/** Each spell brings the tunables of its timing. */
export const tunablesWith = (spells: readonly { name: string; tunables: Tunables }[]) => ({
  speed: speed(3),
  health: health(96),
  range: metres(12, 'How far off it notices heroes.'),
  damage: points(6, 'Damage of one fang’s bite.'),
  friendlyFire: flag(true, 'Whether its fangs bite all but evokers and vexes, and not only heroes.'),
  hate: points(12, 'Hate that a bite gives a monster for it.'),
  lingers,
  breaksBlocks,
  spells: someOf(
    spells.map(({ name }) => name),
    'The spells it knows.',
  ),
  answersShouts: flag(false, 'Whether it casts fangs at the place that a guard calls out.'),
  answersPebbles: flag(false, 'Whether it casts fangs at a pebble when the guard that went to look arrives there.'),
  keepAway: metres(8, 'The distance it tries to keep from heroes.'),
  forgetAfter,
  retaliates,
  ...Object.fromEntries(spells.flatMap(({ tunables }) => Object.entries(tunables))),
  fangsLead: number(1, '×', [0, 2], 'How far it leads a running target. At 1 it aims where they will be at the bite.'),
  loot: dropsLoot,
});

export interface EvokerBlackboard extends WanderBlackboard {
  /** By spell. */
  readyAt: Record<string, number>;
  /** Whether the spell being cast has taken effect. */
  hasLanded: boolean;
  /** For one that thinks with a tree: the goal that its running action stands for, and how its fangs are laid. */
  doing?: string;
  pattern?: 'line' | 'fan' | 'eruption';
  /** The last summon roll, if it failed. */
  failedRoll: { roll: number; vexes: number; retryAt: number } | null;
  /** The sheep that wololo is for. */
  sheep: string | null;
  retreatTo: Vec3;
  /** The place that a guard last called out or found a pebble at, and when, until it has cast fangs there. */
  calledOut: { at: Vec3; tick: number; isPebble: boolean } | null;
  /** Its estimate of the target's velocity while it winds up fangs, in m/s. */
  targetVelocity: Vec2;
  /** What its last fangs were aimed with, so that their rays can be shown again. */
  lastAim: { from: Vec3; to: Vec3; facing: Vec2; tick: number } | null;
}

export type Evoker = Actor<TuningOf<ReturnType<typeof tunablesWith>>, EvokerBlackboard>;

/** The name of its running goal, such as a spell. */
export const doingOf = ({ blackboard, mind }: Evoker): string | null => blackboard.doing ?? mind.goal;
