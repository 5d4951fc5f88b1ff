import {
  aimOfCast,
  chargesOf,
  dashReadyAt,
  decoyReadyAt,
  findTarget,
  isBuffed,
  isDashing,
  itemsOf,
  planCast,
  SHIELD_SECONDS,
  type AutoPlayer,
} from '../../../sim/index.ts';
import type { Vec3 } from '../../../ai/index.ts';
import { along, COMPASS, distance, lerp, raised, turn } from '../../../ai/low-level.ts';
import type { DrawContext } from '../draw-context.ts';
import { COLOURS, toTint, rgb } from '../colours.ts';
import { showPlan } from '../fangs.ts';
import { attackClip, timedClip, type Appearance } from '../appearance.ts';

const FROM_AFAR = { size: 1.3 };
const LANTERN = rgb('#d8f4ff');

export const player: Appearance<AutoPlayer> = {
  colour: COLOURS.player,
  shadowRadius: 0.5,
  height: 2.2,
  silhouette: toTint(rgb('#19d2ff')),
  // Whoever casts them, since a mod's kind may too.
  extraModels: [['fang', 'solid']],

  style: (_self, { isFar }) => (isFar ? FROM_AFAR : {}),

  animate(self, { world, since, camera }) {
    const { blackboard, tuning } = self;
    const { ending, tick } = world.state;
    if (ending?.outcome === 'won') return { clip: 'cheer', aimAt: camera.position };
    if (ending) return { clip: 'fall', phase: since(tick) / 0.9, aimAt: world.living.get(ending.by ?? '')?.at };
    if (isDashing(self, world.state)) {
      return { clip: 'dash', phase: since(blackboard.dashedAt) / tuning.dashFor, wholeBody: true };
    }
    if (!self.grounded) return { clip: 'jump', phase: since(blackboard.jumpedAt) / 0.55, wholeBody: true };
    const toss = timedClip('throw', since(Math.max(blackboard.threwAt, blackboard.castAt)), 0.4);
    if (toss) return toss;
    // A bolt is fired as soon as the key is pressed, so the wind-up is very short.
    const bolt = attackClip('attack', since(blackboard.firedAt), 0.06, 0.46);
    return bolt && { ...bolt, aimAt: self.target === null ? undefined : findTarget(world, self.target)?.at };
  },

  drawEffects(self, context, { at }) {
    const { blackboard } = self;
    context.light({ at: raised(at, 1), colour: LANTERN, reach: context.isFar ? 7 : 4.5, strength: 0.5 });
    if (context.world.state.ending) return;
    const floor = context.floorUnder(raised(at, self.grounded ? self.at.y - at.y : 0));
    // The ring under the player closes again as the dash comes back.
    const progress =
      context.since(blackboard.dashedAt) / (context.since(blackboard.dashedAt) - context.since(dashReadyAt(self)));
    if (floor)
      context.decal({ shape: 'dial', at: floor, radius: context.isFar ? 1 : 0.68, colour: COLOURS.player, progress });

    if (context.hasJustPassed(blackboard.jumpedAt) || context.hasJustPassed(blackboard.dashedAt))
      context.burst('dust', at, COLOURS.dust);
    showDash(self, at, context);
    if (isBuffed(self, context.world.state)) showAura(at, -context.since(blackboard.buffedUntil), context);
    showShields(self, at, context);
    if (floor) showBoonRings(self, floor, context);
    showTarget(self, context);
    showCast(self, at, context);
    showPath(self, at, context);
  },
};

function showDash({ blackboard, tuning }: AutoPlayer, feet: Vec3, { since, billboard }: DrawContext): void {
  const age = since(blackboard.dashedAt);
  const length = tuning.dashSpeed * Math.min(age, 2 * tuning.dashFor - age);
  if (length <= 0) return;
  const at = raised(feet, 0.8);
  billboard({
    shape: 'trail',
    at,
    to: along(at, blackboard.dashDirection, -length - 0.8),
    size: 0.5,
    colour: COLOURS.player,
    opacity: 0.7,
  });
}

/** It fades over its last two seconds. */
function showAura(feet: Vec3, secondsLeft: number, { clock, decal, billboard }: DrawContext): void {
  const look = { colour: COLOURS.reward, opacity: Math.min(1, secondsLeft / 2) };
  decal({ shape: 'shadow', at: feet, radius: 1.1, ...look, opacity: look.opacity * 0.4 });
  for (let n = 0; n < 5; n++) {
    const climb = (clock * 0.8 + n / 5) % 1;
    const at = raised(along(feet, turn(COMPASS.east, clock * 260 + n * 144), 0.7), climb * 2);
    billboard({ shape: 'spark', at, size: 0.38 * Math.sin(climb * Math.PI), ...look });
  }
}

/** A light circles the hero for each shield that is left. While a broken one still protects, the hero glows. */
function showShields({ tuning, blackboard }: AutoPlayer, feet: Vec3, context: DrawContext): void {
  const { broken, brokeAt } = blackboard.shield;
  const { billboard, since, clock } = context;
  const [chest, colour, left] = [raised(feet, 1.1), COLOURS.reward, Math.floor(tuning.shields) - broken];
  for (let n = 0; n < left; n++) {
    billboard({
      shape: 'dot',
      at: along(chest, turn(COMPASS.east, clock * 140 + (n * 360) / left), 0.8),
      size: 0.22,
      colour,
    });
  }
  if (context.hasJustPassed(brokeAt)) context.burst('glitter', chest, colour);
  const secondsLeft = SHIELD_SECONDS - since(brokeAt);
  if (secondsLeft > 0) billboard({ shape: 'glow', at: chest, size: 1 + secondsLeft / 2, colour });
}

/** A second ring while a dash would leave a decoy, and the hero's reach once a crystal is near. */
function showBoonRings(self: AutoPlayer, floor: Vec3, { world, decal }: DrawContext): void {
  const { decoyFor, reach } = self.tuning;
  if (decoyFor > 0 && world.state.tick >= decoyReadyAt(self))
    decal({ shape: 'ring', at: floor, radius: 0.95, colour: COLOURS.white, opacity: 0.7 });
  if (reach > 0 && itemsOf(world.state, 'crystal').some(({ at }) => distance(at, floor) < reach + 3))
    decal({ shape: 'ring', at: floor, radius: reach, colour: COLOURS.crystal, opacity: 0.3 });
}

function showTarget({ target, targetSince }: AutoPlayer, { world, blend, since, clock, billboard }: DrawContext): void {
  if (target === null) return;
  const actor = world.living.get(target);
  const at = actor ? raised(lerp(actor.previous, actor.at, blend), 1.1) : findTarget(world, target)?.at;
  const closing = Math.max(0, 1 - since(targetSince) / 0.15);
  if (at)
    billboard({
      shape: 'reticle',
      at,
      size: 0.95 + 0.6 * closing + 0.04 * Math.sin(clock * 6),
      colour: COLOURS.player,
    });
}

/** A ring as the hero casts. While there is a charge: jaws over what a press would aim at, and the line to it. */
function showCast(self: AutoPlayer, feet: Vec3, context: DrawContext): void {
  const { world, blend, clock, reducedMotion } = context;
  const colour = COLOURS.player;
  const spread = context.since(self.blackboard.castAt) / 0.3;
  if (spread < 1) context.decal({ shape: 'teeth', at: feet, radius: 0.8 + spread, colour, opacity: 1 - spread });
  if (chargesOf(self) === 0) return;
  const { direction, target } = aimOfCast(world);
  showPlan(self, planCast(world, direction), target ? 0.17 : 0, context);
  if (!target) return;
  const actor = world.living.get(target.id ?? '');
  // At its feet, since the `!` and the health bar are over its head.
  const at = actor ? lerp(actor.previous, actor.at, blend) : raised(target.at, 1);
  const fill = reducedMotion ? 0.5 : 0.5 + 0.5 * Math.sin(clock * 7);
  context.billboard({ shape: 'jaws', at, size: 0.52, colour: COLOURS.white, fill });
}

/** Only auto-fight gives the player a path. */
function showPath({ path }: AutoPlayer, feet: Vec3, { decal, isCutAway, billboard }: DrawContext): void {
  let from = feet;
  for (const point of path?.points ?? []) {
    // Drawn from the far end, so that the dots stay still while the player walks over them.
    const leg = { at: raised(point, 0.12), to: raised(from, 0.12) };
    if (!isCutAway(point)) billboard({ shape: 'dots', ...leg, size: 0.14, colour: COLOURS.player, opacity: 0.8 });
    from = point;
  }
  if (from !== feet) decal({ shape: 'ring', at: from, radius: 0.45, colour: COLOURS.player });
}
