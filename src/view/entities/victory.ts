/** A win is shown as a wave of the hero's fangs, which topples every enemy that it reaches. It is only a picture. */
import { along, COMPASS, flatDistance, raised, turn } from '../../ai/low-level.ts';
import { ticks, type Actor } from '../../sim/index.ts';
import { attackClip } from './appearance.ts';
import { COLOURS } from './colours.ts';
import type { DrawContext } from './draw-context.ts';
import { HEROS } from './fangs.ts';
import { pose } from './items.ts';

/** In metres a second. */
const WAVE_SPEED = 13;
/** The radius of each ring of fangs, in metres. */
const RINGS = [2, 3.8, 5.6, 7.4];
const CONFETTI = [COLOURS.reward, COLOURS.crystal, COLOURS.fangs, COLOURS.exit];

/** The tick at which an actor falls to the wave. Only enemies do, which are those that show through walls. */
export function toppledAt(actor: Actor, { world: { state, player }, appearanceOf }: DrawContext): number | undefined {
  if (state.ending?.outcome !== 'won' || actor.side === 'hero' || !appearanceOf(actor.kind).silhouette)
    return undefined;
  return state.tick + ticks(0.1 + flatDistance(actor.at, player.at) / WAVE_SPEED);
}

export function drawVictory(context: DrawContext): void {
  const { world, since, hasJustPassed, decal, burst, floorUnder } = context;
  const { at } = world.player;
  const { tick, ending } = world.state;
  if (ending?.outcome !== 'won') return;
  const age = Math.max(0, since(tick));
  if (age < 1)
    decal({ shape: 'ring', at, radius: 1 + age * WAVE_SPEED, colour: COLOURS.player, opacity: 0.7 * (1 - age) });
  context.light({ at: raised(at, 2), colour: COLOURS.reward, reach: 9, strength: Math.min(1.2, age * 4) });
  for (const radius of RINGS) {
    const risesAt = tick + ticks((radius - RINGS[0]!) / WAVE_SPEED);
    const bite = since(risesAt) >= 0 && attackClip('attack', since(risesAt), 0.15, 0.8);
    for (let n = 0, count = Math.round(radius * 3.5); bite && n < count; n++) {
      const floor = floorUnder(along(raised(at, 1), turn(COMPASS.east, (360 * n) / count + radius * 40), radius));
      if (floor && floor.y > at.y - 1.5 && !context.isCutAway(floor)) pose('fang', floor, bite, context, HEROS.style);
    }
  }
  for (let n = 0; n < 12; n++) {
    const place = along(raised(at, 1.5), turn(COMPASS.east, n * 137), n % 3 === 0 ? 0 : 2.5);
    if (hasJustPassed(tick + n * 10)) burst('confetti', place, CONFETTI[n % CONFETTI.length]!);
  }
}
