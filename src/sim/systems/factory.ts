import { copy, toTriple } from '../../ai/low-level.ts';
import { groundUnder } from '../terrain/footing.ts';
import { PLAYER_ID, type Placement } from '../level/level.ts';
import type { TuningRow } from '../level/tunables.ts';
import type { Actor, State } from '../world/state.ts';
import { LONG_AGO } from '../world/time.ts';
import type { World } from '../world/world.ts';

/** Makes any actor from its kind's record, and enters it in the world. */
export function spawnActor(world: World, placement: Placement, owner: string | null = null): Actor {
  const { state } = world;
  const { id, at, zone, set } = placement;
  const kind = world.kindOf(placement.kind);
  const tuning = resolveTuning(state, kind.name, set);
  const actor: Actor = {
    id,
    kind: kind.name,
    side: kind.side,
    owner,
    zone,
    confined: zone !== null,
    at: copy(at),
    previous: copy(at),
    velocity: { x: 0, y: 0, z: 0 },
    intent: { x: 0, y: 0, z: 0 },
    facing: { ...placement.facing },
    grounded: groundUnder(world.grid, at, at.y) === at.y,
    crouching: false,
    path: null,
    health: tuning.health ? Math.max(1, tuning.health - (tuning.wounds ?? 0)) : null,
    bornAt: state.tick,
    hurtAt: LONG_AGO,
    diedAt: null,
    target: null,
    targetSince: LONG_AGO,
    hate: kind.hasHateTable ? [] : null,
    mind: { goal: null, since: state.tick, verdicts: kind.goals.map(() => null) },
    set,
    tuning,
    blackboard: kind.createBlackboard?.(copy(at), tuning, world, placement) ?? {},
  };
  state.actors.push(actor);
  addToIndexes(actor, world);
  world.emit('actor:spawned', { id, kind: kind.name, at: toTriple(at), ...(owner !== null && { owner }) });
  return actor;
}

/** Enters a living actor in the world's indexes. */
export function addToIndexes(actor: Actor, world: World): void {
  world.living.set(actor.id, actor);
  if (actor.id === PLAYER_ID) Object.assign(world, { player: actor });
  if (actor.side === 'hero') world.heroes.add(actor);
  addBody(actor, world);
}

/** Brings the indexes of who stands where up to date. */
export function reindex(world: World): void {
  world.sides.clear();
  world.bodies.clear();
  for (const actor of world.state.actors) addBody(actor, world);
}

function addBody(actor: Actor, world: World): void {
  if (world.kindOf(actor.kind).body !== 'flyer' && !actor.pin) world.bodies.add(actor);
}

/** An actor's own `set` over its kind's row of the table. Those without one share the row. */
export function resolveTuning(state: State, kind: string, set: TuningRow): Actor['tuning'] {
  const row = state.tuning[kind];
  return (Object.keys(set).length === 0 ? row : { ...row, ...set }) as Actor['tuning'];
}
