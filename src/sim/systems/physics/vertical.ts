/** Up and down: a walker is held up by looking down the grid, which is what lets it take steps at full speed. */
import { BODY_HEIGHT, highestIn, STEP } from '../../../ai/low-level.ts';
import { ceilingOver, groundUnder } from '../../terrain/footing.ts';
import { Grid } from '../../terrain/grid.ts';
import type { Actor } from '../../world/state.ts';
import { confinesOf } from '../../world/world.ts';

const GRAVITY = 30;

/** Over one block, and under a fence. */
const JUMP_HEIGHT = 1.28;
export const JUMP_SPEED = Math.sqrt(2 * GRAVITY * JUMP_HEIGHT);

/** The highest rise that it takes without a jump. In the air there is none, or a jump would reach a fence's top. */
export const stepOf = (actor: Actor): number => (actor.grounded ? STEP : 0);

export function riseOrFall(actor: Actor, grid: Grid, seconds: number): void {
  const { at, velocity } = actor;
  const step = stepOf(actor);
  let y = at.y + velocity.y * seconds - (GRAVITY * seconds * seconds) / 2;
  velocity.y -= GRAVITY * seconds;

  if (y > at.y) {
    const underZoneTop = highestIn(confinesOf(actor));
    const highest = Math.min(underZoneTop, ceilingOver(grid, at, at.y + BODY_HEIGHT, y + BODY_HEIGHT) - BODY_HEIGHT);
    if (y > highest) [y, velocity.y] = [Math.max(at.y, highest), 0];
  }

  const ground = groundUnder(grid, at, at.y + step, y - step);
  actor.grounded = ground !== -Infinity;
  if (actor.grounded) [y, velocity.y] = [ground, 0];
  if (y !== at.y) actor.at = { x: at.x, y, z: at.z };
}
