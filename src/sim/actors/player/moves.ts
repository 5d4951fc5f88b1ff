/** Carries out a command: run, jump, dash and bolt. A person, a script and auto-fight all go through here. */
import { findMark, fireBolt } from '../../shots.ts';
import type { State } from '../../state.ts';
import { LONG_AGO, ticks } from '../../time.ts';
import { length, scaled, type Flat } from '../../vector.ts';
import type { World } from '../../world.ts';
import { boost, type Player } from './traits.ts';

/** A press this early, or a jump this long after running off an edge, still counts. */
const FORGIVENESS = ticks(0.1);

/** A bolt slows the hero for this long, so that holding Bolt has a price. */
export const DRAG_LASTS = ticks(0.5);

export const isDashing = ({ memory, tuning }: Player, state: State): boolean =>
  state.tick - memory.dashedAt < ticks(tuning.dashFor);

export const dashReadyAt = ({ memory, tuning }: Player): number => memory.dashedAt + ticks(tuning.dashEvery);

export function carryOut(player: Player, world: World): void {
  const { state } = world;
  const { memory, tuning } = player;
  const { move } = memory.command;
  const effort = length(move);
  if (effort > 0) player.facing = scaled(move, 1 / effort);

  bolt(player, world);
  dash(player, state);
  const drag = state.tick - memory.firedAt < DRAG_LASTS ? tuning.boltDrag : 1;
  const velocity: Flat = isDashing(player, state)
    ? scaled(memory.dashDirection, tuning.dashSpeed)
    : scaled(player.facing, Math.min(1, effort) * tuning.speed * drag * boost(player, state, 'speed'));
  player.intent = { x: velocity.x, y: jump(player, state) ? 1 : 0, z: velocity.z };
}

function jump({ memory, grounded }: Player, { tick }: State): boolean {
  if (grounded) memory.groundedAt = tick;
  if (memory.command.jump) memory.jumpAskedAt = tick;
  if (tick - memory.jumpAskedAt > FORGIVENESS || tick - memory.groundedAt > FORGIVENESS) return false;
  memory.jumpAskedAt = memory.groundedAt = LONG_AGO;
  memory.jumpedAt = tick;
  return true;
}

function dash(player: Player, { tick }: State): void {
  const { memory } = player;
  if (memory.command.dash && !memory.dashHeld) memory.dashAskedAt = tick;
  memory.dashHeld = memory.command.dash;
  if (tick - memory.dashAskedAt > FORGIVENESS || tick < dashReadyAt(player)) return;
  memory.dashAskedAt = LONG_AGO;
  memory.dashedAt = tick;
  memory.dashDirection = player.facing;
}

function bolt(player: Player, world: World): void {
  const { memory, tuning, target } = player;
  const { state } = world;
  if (!memory.command.bolt || state.tick - memory.firedAt < ticks(tuning.boltEvery)) return;
  const mark = target === null ? undefined : findMark(world, target);
  if (!mark) return;
  fireBolt(player, world, mark, { damage: tuning.damage * boost(player, state, 'damage'), hate: tuning.hate });
  memory.firedAt = state.tick;
}
