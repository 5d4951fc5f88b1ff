/** A fang can't hurt a soldier or a guard, so it pins them. A pin is a status: no goal runs while it lasts. */
import { no } from '../../ai/index.ts';
import { stopGoal } from '../behaviour/goals.ts';
import { duration } from '../level/tunables.ts';
import type { Actor } from '../world/state.ts';
import { seconds, ticks } from '../world/time.ts';
import type { World } from '../world/world.ts';

/** The tunable of a kind that fangs pin. */
export const pinnedFor = duration(4, 'How long a fang’s bite pins it. 0 makes it immune.');

/** While it is, it can't move, see, hear or catch, and nobody bumps into it. */
export const isPinned = (actor: Actor): boolean => actor.pin !== undefined;

export const canBePinned = (actor: Actor): boolean =>
  actor.health === null && !actor.pin && (actor.tuning.pinnedFor ?? 0) > 0;

export function pin(actor: Actor, world: World, by: string): void {
  const { tick } = world.state;
  const time = actor.tuning.pinnedFor ?? 0;
  actor.pin = { since: tick, until: tick + ticks(time) };
  world.emit('actor:pinned', { id: actor.id, by, seconds: time });
  stopGoal(actor, world);
  world.kindOf(actor.kind).afterPin?.(actor, world);
}

/** Call it in place of thinking. It says whether the pin still holds. */
export function advancePin(actor: Actor, world: World): boolean {
  if (!actor.pin) return false;
  const left = actor.pin.until - world.state.tick;
  if (left > 0) {
    actor.mind.verdicts = actor.mind.verdicts.map(() => no('pinned', { seconds: seconds(left) }));
    return true;
  }
  delete actor.pin;
  world.emit('actor:freed', { id: actor.id });
  world.kindOf(actor.kind).afterRelease?.(actor, world);
  return false;
}
