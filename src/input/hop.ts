/** Sends `jump` for a hero who walks into a ledge, so that a touch screen needs no button for it. */
import { BODY_HEIGHT, BODY_RADIUS, CLIMB, isClear, STEP, ticks, topBelow } from '../sim/index.ts';
import type { Command, World } from '../sim/index.ts';

/** How long the hero must push. Brushing against a ledge is not enough. */
const PUSH = ticks(0.1);

/** The same, where a hop could be a mistake: out of cover while sneaking, or onto a parapet over a drop. */
const FIRM_PUSH = ticks(0.6);

/** In metres. A parapet guards a drop of more than this. */
const SAFE_DROP = 2;

/** A push more than 40° off square slides along the ledge. This is the tangent. */
const MAX_SLANT = 0.84;

/** Returns what to pass each tick's command through. Someone who `hasJumpButton` never gets the doubtful hops. */
export function createHopper(): (command: Command, world: World, hasJumpButton: boolean) => Command {
  let pushedFor = 0;
  return (command, world, hasJumpButton) => {
    const ledge = ledgeAhead(command, world);
    pushedFor = ledge ? pushedFor + 1 : 0;
    const isDoubtful = command.sneak || ledge === 'parapet';
    const isDue = isDoubtful ? !hasJumpButton && pushedFor >= FIRM_PUSH : pushedFor >= PUSH;
    return isDue ? { ...command, jump: true } : command;
  };
}

function ledgeAhead({ move }: Command, { grid, player: { at, grounded } }: World): 'ledge' | 'parapet' | undefined {
  const [across, down] = [Math.abs(move.x), Math.abs(move.z)];
  if (!grounded || Math.min(across, down) >= MAX_SLANT * Math.max(across, down)) return undefined;
  const way = across > down ? { x: Math.sign(move.x), z: 0 } : { x: 0, z: Math.sign(move.z) };
  const reach = BODY_RADIUS + 0.1;
  const [x, z] = [Math.floor(at.x + way.x * reach), Math.floor(at.z + way.z * reach)];
  const top = topBelow(grid, x, z, at.y + CLIMB, at.y);
  if (top <= at.y + STEP || !isClear(grid, x, z, top, top + BODY_HEIGHT)) return undefined;
  if (!isClear(grid, Math.floor(at.x), Math.floor(at.z), at.y + BODY_HEIGHT, top + BODY_HEIGHT)) return undefined;
  return isClear(grid, x + way.x, z + way.z, at.y - SAFE_DROP, top + BODY_HEIGHT) ? 'parapet' : 'ledge';
}
