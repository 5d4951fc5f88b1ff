import { Color } from 'three';
import { doingOf, planSpell, targetOf, ticks, timingOf, type Evoker } from '../../../sim/index.ts';
import type { Vec3 } from '../../../ai/index.ts';
import { COMPASS, raised, turn } from '../../../ai/low-level.ts';
import type { DrawContext } from '../draw-context.ts';
import { COLOURS, toTint, rgb, type Rgb } from '../colours.ts';
import { showPlan } from '../fangs.ts';
import type { DecalShape } from '../shapes/decals.ts';
import { attackClip, type Appearance } from '../appearance.ts';

interface SpellLook {
  /** One of the model's clips. */
  clip: string;
  rune: DecalShape;
  colour: Rgb;
  /** Shows what the spell is aimed at, until it lands. */
  showAim?(self: Evoker, progress: number, context: DrawContext, feet: Vec3): void;
}

const SPELL_LOOKS: Partial<Record<string, SpellLook>> = {
  summon: { clip: 'summon', rune: 'triangle', colour: COLOURS.summon },
  fangs: { clip: 'fangs', rune: 'teeth', colour: COLOURS.fangs, showAim: showFangs },
  wololo: { clip: 'wololo', rune: 'petals', colour: COLOURS.wololo, showAim: showChosenSheep },
};

const IDLE_TINT = new Color('#c9b2ff');

/** The spell that it is casting, if any. */
function castOf(self: Evoker): (SpellLook & { lands: number; stands: number }) | undefined {
  const name = doingOf(self) ?? '';
  const look = SPELL_LOOKS[name];
  return look && { ...look, ...timingOf(self, name) };
}

export const evoker: Appearance<Evoker> = {
  colour: rgb('#c08bff'),
  shadowRadius: 0.65,
  height: 2.85,
  silhouette: IDLE_TINT,

  style(self) {
    const cast = castOf(self);
    return { tint: cast ? toTint(cast.colour) : IDLE_TINT };
  },

  animate(self, { since }) {
    const cast = castOf(self);
    const casting = cast && attackClip(cast.clip, since(self.mind.since), cast.lands, cast.stands - cast.lands);
    return casting && { ...casting, wholeBody: true };
  },

  drawEffects(self, context, { at }) {
    const cast = castOf(self);
    if (!cast || context.world.state.ending) return;
    const { colour, rune, lands } = cast;
    const { since } = self.mind;
    const age = context.since(since);
    const landsAt = since + ticks(lands);
    if (context.hasJustPassed(landsAt)) context.burst('glitter', raised(at, 1), colour);

    const opacity = Math.min(1, 1 - context.since(landsAt) / 0.3);
    if (opacity <= 0) return;
    const progress = Math.min(1, age / Math.max(0.01, lands));
    const radius = 1.9 * Math.min(1, 0.4 + age * 4);
    context.decal({ shape: rune, at, radius, facing: turn(COMPASS.south, age * 50), colour, opacity, progress });
    context.light({ at: raised(at, 1.5), colour, reach: 6, strength: 2.4 * progress * opacity });

    if (!self.blackboard.hasLanded) cast.showAim?.(self, progress, context, at);
  },
};

const ARCH_SIZE = 1.35;
const ARCH_TINT = new Color('#ff5fb0');

export const archevoker: Appearance<Evoker> = {
  ...evoker,
  model: 'evoker',
  shadowRadius: evoker.shadowRadius * ARCH_SIZE,
  height: evoker.height * ARCH_SIZE,
  style: (self, context) => ({
    ...(castOf(self) ? evoker.style?.(self, context) : { tint: ARCH_TINT }),
    size: ARCH_SIZE,
  }),
};

/** Where the fangs would go if the spell landed now. */
function showFangs(self: Evoker, progress: number, context: DrawContext): void {
  const target = self.blackboard.calledOut ?? targetOf(self, context.world);
  if (target) showPlan(self, planSpell(self, target, context.world).planned, 0.14 + 0.18 * progress, context);
}

function showChosenSheep(
  { blackboard }: Evoker,
  progress: number,
  { world, decal, billboard, clock }: DrawContext,
  feet: Vec3,
): void {
  const sheep = blackboard.sheep === null ? undefined : world.living.get(blackboard.sheep);
  if (!sheep) return;
  const colour = COLOURS.wololo;
  decal({ shape: 'petals', at: sheep.at, radius: 1.1, colour, progress });
  billboard({ shape: 'dots', at: raised(feet, 1.6), to: raised(sheep.at, 0.9), size: 0.16, colour, fill: clock * 3 });
}
