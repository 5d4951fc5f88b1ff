/** A level as the simulation takes it: checked, complete, in metres, and never changed. */
import type { Vec2, Vec3 } from '../../ai/index.ts';
import type { RoutePoint } from '../../ai/low-level.ts';
import type { Zone } from '../terrain/grid.ts';
import type { CrackedTerrain } from '../terrain/pieces.ts';
import type { Hint, Par, Translations } from './campaign.ts';
import type { Look } from './look.ts';
import type { Mistake } from './mistakes.ts';
import type { Tuning, TuningRow } from './tunables.ts';

export const PLAYER_ID = 'player';

export const MODES = ['dungeon', 'field', 'arena'] as const;

/** Heroes and monsters fight each other. Bolts leave the neutral alone. */
export type Side = 'hero' | 'monster' | 'neutral';

/** A `walker` is pushed about by others. A `pillar` walks but is never pushed. A `flyer` passes through everything. */
export type BodyType = 'walker' | 'pillar' | 'flyer';

export interface Item {
  id: string;
  kind: string;
  at: Vec3;
  /** The tick at which it was dropped. What the level places has none. */
  droppedAt?: number;
  /** How high it lay before its floor last fell away, and when that was. */
  fell?: { from: number; tick: number };
  /** Only a lamp has this. */
  readonly lit?: boolean;
}

export interface LevelData extends CrackedTerrain {
  readonly name: string;
  readonly player: Placement;
  readonly zones: readonly Zone[];
  readonly actors: readonly Placement[];
  readonly items: readonly Item[];
  readonly spawns: readonly Spawn[];
  readonly mode: (typeof MODES)[number];
  readonly radius: number | undefined;
  readonly griefing: boolean;
  /** Whether only lamps and lanterns give light. */
  readonly dark: boolean;
  /** Whether it has anyone that sneaking and pebbles work on. Only then does the game offer them. */
  readonly usesStealth: boolean;
  /** Whether there are noises, and pebbles to make them with: with such an actor, a mod's that hears, darkness, a lamp or an exit. */
  readonly hasNoise: boolean;
  readonly tuning: Tuning;
  /** The id of every actor, item and spawn's monster. */
  readonly ids: ReadonlySet<string>;
  /** What is allowed, but is almost surely not what the author meant. */
  readonly warnings: readonly Mistake[];

  readonly goal: string | undefined;
  /** @internal */
  readonly hints: readonly Hint[];
  /** @internal */
  readonly translations: Translations;
  /** @internal */
  readonly par: Par | undefined;
  /** @internal */
  readonly look: Look | undefined;
}

export interface ActorSpec {
  readonly id: string;
  readonly kind: string;
  readonly set: TuningRow;
}

export interface Placement extends ActorSpec {
  readonly at: Vec3;
  readonly facing: Vec2;
  readonly zone: Zone | null;
  readonly route?: readonly RoutePoint[];
}

export type { RoutePoint };

export interface Spawn {
  readonly at: Vec3;
  readonly stage: number;
  readonly monsters: readonly ActorSpec[];
}
