import { Color } from 'three';
import {
  chase,
  isFurious,
  isRelentless,
  isStartled,
  roar,
  ROAR_SECONDS,
  ticks,
  type Look,
  type Soldier,
  type Zone,
} from '../../../sim/index.ts';
import type { Vec3 } from '../../../ai/index.ts';
import { raised, toward } from '../../../ai/low-level.ts';
import type { DrawContext } from '../draw-context.ts';
import { COLOURS, toTint } from '../colours.ts';
import { showAlert, showGhost, attackClip, timedClip, hasRisen, type Style, type Appearance } from '../appearance.ts';

const HEIGHT = 2.3;
const FURIOUS: Partial<Style> = { tint: new Color('#77566a'), badge: true, size: 1.15 };

/** Steel is grey, so a colour must be brighter than full to show on it as itself. */
const LIVERY_BRIGHTNESS = 1.7;
const LIVERIES = new WeakMap<Look, Map<string, Partial<Style>>>();

function liveryOf(zone: Zone | null, look: Look | undefined): Partial<Style> {
  if (!zone || !look?.liveries) return {};
  if (!LIVERIES.has(look)) {
    const tinted = (colour: string): Partial<Style> => ({ tint: new Color(colour).multiplyScalar(LIVERY_BRIGHTNESS) });
    LIVERIES.set(look, new Map(look.liveries.map((livery) => [livery.zone, tinted(livery.colour)])));
  }
  return LIVERIES.get(look)?.get(zone.id) ?? {};
}

export const soldier: Appearance<Soldier> = {
  colour: COLOURS.danger,
  shadowRadius: 0.55,
  height: HEIGHT,
  silhouette: toTint(COLOURS.danger),
  extraModels: [['player', 'ghost']],

  style: (self, { world }) => (isFurious(self) ? FURIOUS : liveryOf(self.zone, world.level.look)),

  animate(self, { world, since }) {
    const { ending, tick } = world.state;
    if (ending?.by === self.id) {
      const thrust = attackClip('attack', since(tick), 0.08, 0.7);
      return thrust && { ...thrust, aimAt: world.player.at };
    }
    if (self.mind.goal === roar.name) return timedClip('roar', since(self.mind.since), ROAR_SECONDS);
    if (self.mind.goal !== chase.name || !isStartled(self, world)) return undefined;
    const start = timedClip('startled', since(self.mind.since), self.tuning.startle);
    return start && { ...start, wholeBody: true, aimAt: world.player.at };
  },

  sensorMood: (self) => (self.mind.goal === chase.name ? 'alert' : isFurious(self) ? 'furious' : 'calm'),

  drawEffects(self, context, animation) {
    const { goal, since } = self.mind;
    const head = raised(animation.at, HEIGHT);
    if (hasRisen(animation, self.blackboard.escapes)) context.burst('point', raised(head, 0.6), COLOURS.reward);

    if (goal === roar.name)
      context.ifAmongNearest(self.at, () => showRoar(animation.at, context.since(since), context));
    if (goal !== chase.name || context.world.state.ending) return;
    context.ifAmongNearest(self.at, () => {
      if (self.blackboard.unseenFor === 0) showAlert(context, head, context.since(since), COLOURS.danger);
      else showSearching(self, head, context);
    });
  },
};

function showRoar(at: Vec3, age: number, { decal }: DrawContext): void {
  const ripple = (age * 2) % 1;
  decal({ shape: 'ring', at, radius: 0.6 + 2.6 * ripple, colour: COLOURS.fury, opacity: 1 - ripple });
}

/** A `?` that fills up until the soldier gives up, and a ghost of the player at the last known position. */
function showSearching(self: Soldier, head: Vec3, context: DrawContext): void {
  const { lastSeen, unseenFor } = self.blackboard;
  const fill = unseenFor / Math.max(1, ticks(self.tuning.giveUpAfter));
  context.billboard({ shape: 'question', at: head, lift: 0.95, size: 0.72, colour: COLOURS.watched, fill });

  if (lastSeen && !isRelentless(self)) showGhost(lastSeen, toward(self.at, lastSeen, self.facing), context);
}
