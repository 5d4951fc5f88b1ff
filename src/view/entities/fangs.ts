/** Draws fangs, and what they do: those whom they pin, and the dust of the blocks that they break. */
import { BITE_WIDTH, hasFallen, pieceOf, piecesCrossedBy, pillarsHolding, seconds, ticks } from '../../sim/index.ts';
import type { Actor, Fall, Fang, PlannedFang } from '../../sim/index.ts';
import type { Vec3 } from '../../ai/index.ts';
import { along, centreOf, COMPASS, raised, turn } from '../../ai/low-level.ts';
import { attackClip, type ClipRequest } from './appearance.ts';
import { COLOURS, rgb, toTint } from './colours.ts';
import type { DrawContext } from './draw-context.ts';
import { pose } from './items.ts';

/** The hero's are smaller and mark no square, so they differ in more than colour. */
export const HEROS = { colour: COLOURS.player, style: { size: 1.1, tint: toTint(rgb('#1fd0ff')) } };
const ENEMYS = { colour: COLOURS.fangs, style: { size: 1.3, tint: toTint(rgb('#ff2a80')) } };
const PIN_DYE = toTint(rgb('#8d86a8'));

/** Phases of the fang's clip. */
const JAWS = { open: 0.4, shut: 0.5, sinking: 0.8 };
const SINK_SECONDS = 0.12;

export function drawFang(fang: Fang, context: DrawContext): void {
  const { at, placedAt, risesAt, bitesAt, lingersUntil } = fang;
  const { since, decal, burst, hasJustPassed } = context;
  if (!context.isInView(at, 2) || context.isCutAway(at)) return;
  const look = fang.side === 'hero' ? HEROS : ENEMYS;
  const { colour } = look;
  const radius = BITE_WIDTH / 2 + 0.05;
  if (since(bitesAt) < 0 && look === ENEMYS)
    decal({ shape: 'bite', at, radius, colour, progress: since(placedAt) / seconds(bitesAt - placedAt) });
  else if (since(risesAt) >= 0 && since(lingersUntil) < 0) {
    // It can still bite others for as long as this ring lasts.
    decal({
      shape: 'dial',
      at,
      radius: radius + 0.15,
      colour,
      progress: -since(lingersUntil) / seconds(lingersUntil - bitesAt),
    });
  }
  const clip = since(risesAt) >= 0 && since(fang.goneAt) < 0 && clipOf(fang, context);
  if (clip) pose('fang', at, clip, context, look.style);
  if (clip) decal({ shape: 'shadow', at, radius: 1.05, colour, opacity: 0.55 });
  if (hasJustPassed(risesAt)) burst('debris', at, COLOURS.dust);
  if (hasJustPassed(bitesAt)) burst('sparks', raised(at, 1.2), colour);
}

/** One that lingers goes on snapping until it sinks. */
function clipOf({ risesAt, bitesAt, lingersUntil, goneAt }: Fang, { since }: DrawContext): ClipRequest | undefined {
  const [age, left] = [since(bitesAt), -since(goneAt)];
  if (age < 0 || lingersUntil === bitesAt)
    return attackClip('attack', since(risesAt), seconds(bitesAt - risesAt), seconds(goneAt - bitesAt));
  if (left < SINK_SECONDS) return { clip: 'attack', phase: 1 - ((1 - JAWS.sinking) * left) / SINK_SECONDS };
  const gape = since(lingersUntil) < 0 ? 0.5 - 0.5 * Math.cos(age * 22) : 0;
  return { clip: 'attack', phase: JAWS.shut + (JAWS.open - JAWS.shut) * gape * 0.6 };
}

/** Marks the ground that a line or ring would hold, and warns of the pieces that it would break. */
export function showPlan(caster: Actor, planned: readonly PlannedFang[], radius: number, context: DrawContext): void {
  const isHeros = caster.side === 'hero';
  const { colour } = isHeros ? HEROS : ENEMYS;
  for (const { outcome, at } of radius > 0 ? planned : [])
    if (outcome === 'held') context.decal({ shape: 'ring', at, radius, colour });
  if (!(caster.tuning as { breaksBlocks?: boolean }).breaksBlocks) return;
  for (const piece of piecesCrossedBy(context.world, planned, caster.at.y).keys())
    context.warn(piece, isHeros ? 'aimed' : 'doomed');
}

/** Jaws round its legs, stars round its head, and a ring that runs out with the pin. */
export function showPin({ pin }: Actor, feet: Vec3, height: number, context: DrawContext): void {
  if (!pin || context.isCutAway(feet) || !context.isInView(feet, height + 1)) return;
  const { since, clock, reducedMotion } = context;
  const left = -since(pin.until);
  const colour = left < 1 ? COLOURS.danger : COLOURS.white;
  if (context.hasJustPassed(pin.since)) context.burst('glitter', raised(feet, 1.4), colour);
  if (context.hasJustPassed(pin.until - 1)) context.burst('debris', feet, COLOURS.white);
  pose('fang', feet, { clip: 'attack', phase: 0.3 }, context, { size: 1.05, tint: PIN_DYE });
  context.decal({ shape: 'dial', at: feet, radius: 1.15, colour, progress: left / seconds(pin.until - pin.since) });
  for (let n = 0; n < 3; n++) {
    const at = along(raised(feet, height + 0.15), turn(COMPASS.east, (reducedMotion ? 0 : clock * 200) + n * 120), 0.6);
    context.billboard({ shape: 'star', at, size: 0.3, colour });
  }
}

/** About this many of a piece's blocks raise dust, and more of a whole floor's. */
const MOST_DUSTY = 24;
const STONE = rgb('#cdb594');
const DUST = rgb('#d8cbb8');

/** Grit while a piece shakes, and a cloud as it falls. The blocks themselves are the terrain's. */
export function drawFall(fall: Fall, { world, since, hasJustPassed, burst, isCutAway }: DrawContext): void {
  const { shakesAt, fallsAt } = fall;
  if (since(shakesAt) < 0 || since(fallsAt) > 1) return;
  const isFalling = hasJustPassed(fallsAt) && hasFallen(fall, world.state);
  if (!isFalling && !hasJustPassed(shakesAt) && !hasJustPassed(fallsAt - ticks(0.3))) return;
  const { cells } = pieceOf(fall, world.level);
  const count = Math.min(cells.length, MOST_DUSTY + cells.length / 16, 3 * MOST_DUSTY);
  for (let n = 0; n < count; n++) {
    // The golden ratio spreads them evenly, and in no rows.
    const at = raised(centreOf(cells[Math.floor(((n * 0.618034) % 1) * cells.length)]!), isFalling ? 0.5 : 1);
    if (isCutAway(raised(at, -1))) continue;
    burst(isFalling ? 'debris' : 'dust', at, STONE);
    if (isFalling) burst('cloud', raised(at, -0.3), DUST);
  }
}

/** Metres that a chain rises, as it fades. */
const CHAIN_HEIGHT = 8;
const IRON = rgb('#c9c2d8');

/** A chain rises from each pillar that still holds up the floor that the player is on. */
export function drawChains({ world, billboard }: DrawContext): void {
  for (const { from, to } of pillarsHolding(world, world.player.at) ?? []) {
    const at = { x: (from.x + to.x + 1) / 2, y: to.y + 1, z: (from.z + to.z + 1) / 2 };
    billboard({ shape: 'chain', at, to: raised(at, CHAIN_HEIGHT), size: 0.22, colour: IRON });
  }
}
