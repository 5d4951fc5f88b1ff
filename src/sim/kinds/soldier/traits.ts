/** A soldier's tunables and blackboard, and how each escape makes it more dangerous. */
import {
  duration,
  flag,
  metres,
  number,
  pace,
  pinnedFor,
  type Actor,
  type RadiusSensor,
  type RouteProgress,
  type TuningOf,
  type Vec2,
  type Vec3,
  type World,
  type Zone,
} from '../api.ts';

export const tunables = {
  speed: pace(4.6, 'Chase speed before any escape; its patrol scales with it. 0 roots it.'),
  range: metres(5, 'How far off it notices the player, before any escape.'),
  touch: metres(0.8, 'The catching distance, centre to centre. 0 never catches.'),
  startle: duration(0.3, 'How long it stands on noticing the player.'),
  giveUpAfter: duration(1, 'How long it must go without noticing the player to give up.'),
  pinnedFor,
  speedPerEscape: pace(0.4, 'Chase speed gained from each escape.'),
  rangePerEscape: metres(0.5, 'Range gained from each escape.'),
  furiousAfter: number(3, '×', [1, 1000], 'The escapes after which its zone no longer limits it.'),
  relentlessAfter: number(5, '×', [1, 1000], 'The escapes after which it is never startled and needs no sight.'),
  hunter: flag(false, 'Whether it always knows where the player is, and so chases from the start and never gives up.'),
  headStart: number(0, 'm', [0, 1000], 'A hunter first waits for as long as it would take to run this far.'),
};

export interface SoldierBlackboard {
  /** The route that the level gives it, which it walks in place of random laps. */
  givenRoute: RouteProgress | null;
  /** The lap being walked, as offsets, and which of them it is on. */
  route: Vec2[];
  side: number;
  leg: Leg | null;
  /** With no way to go, it stands until this tick. */
  waitUntil: number;
  /** Where it has been turning, and how often since it got there. */
  nook: { at: Vec3; turns: number };
  /** Where it last patrolled, and so the floor that it returns to. */
  post: Vec3;
  lastSeen: Vec3 | null;
  /** Ticks counted toward giving up. */
  unseenFor: number;
  escapes: number;
  hasRoared: boolean;
}

/** One side of the route, laid out from where the soldier stood when it began it. */
export interface Leg {
  corner: Vec3;
  /** The corner, or the place short of it where the ground stops the walk. */
  stop: Vec3;
  startedAt: number;
}

export type Soldier = Actor<TuningOf<typeof tunables>, SoldierBlackboard>;

export const isFurious = ({ blackboard, tuning }: Soldier): boolean => blackboard.escapes >= tuning.furiousAfter;
export const isRelentless = ({ blackboard, tuning }: Soldier): boolean => blackboard.escapes >= tuning.relentlessAfter;

export const chaseSpeed = ({ blackboard, tuning }: Soldier): number =>
  tuning.speed + tuning.speedPerEscape * blackboard.escapes;

export const patrolSpeed = ({ tuning }: Soldier): number => tuning.speed * (1.6 / 4.6);

/** What it sees. Each escape widens it. */
export const sensorOf = (soldier: Soldier, { player }: World): RadiusSensor & { zone: Zone | null } => ({
  type: 'radius',
  at: soldier.at,
  range:
    (soldier.tuning.range + soldier.tuning.rangePerEscape * soldier.blackboard.escapes) *
    (player.tuning.noticeRange ?? 1),
  zone: isFurious(soldier) ? null : soldier.zone,
});
