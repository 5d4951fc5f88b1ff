/** All that is drawn only in a level that uses stealth. It is a separate download. */
import { Color } from 'three';
import { isLit, LIGHT_RANGE, type Actor, type Level } from '../../sim/index.ts';
import type { Vec3 } from '../../ai/index.ts';
import { distance, raised } from '../../ai/low-level.ts';
import { COLOURS } from '../entities/colours.ts';
import type { DrawContext } from '../entities/draw-context.ts';
import type { Threat } from '../entities/edge-markers.ts';
import type { ModelUse } from '../entities/models/batch-set.ts';
import { drawAwareness } from './awareness.ts';
import { LightMap } from './light-map.ts';
import { Noises } from './noises.ts';

/** The light on models in a dark level. Others keep more of it than the hero, since they must be easy to find. */
const MODEL_LIGHT = {
  lit: new Color(1.25, 1.12, 0.85),
  dark: new Color(0.6, 0.66, 0.95),
  hidden: new Color(0.1, 0.17, 0.5),
};

export class StealthDrawing {
  readonly #noises = new Noises();
  readonly batches = [this.#noises.batch];
  readonly models: readonly ModelUse[] = [
    ['pebble', 'solid'],
    ['cage', 'solid'],
    ['player', 'ghost'],
  ];
  /** Only in a dark level. */
  readonly lightMap: LightMap | undefined;

  constructor({ dark, grid }: Level) {
    this.lightMap = dark ? new LightMap(grid) : undefined;
  }

  /** Changes the light on an actor's model, if the level is dark. */
  shade(actor: Actor, light: Color, { world }: DrawContext): void {
    if (!this.lightMap || world.state.ending?.outcome === 'won') return;
    light.copy(MODEL_LIGHT[isLit(world, actor.at) ? 'lit' : actor === world.player ? 'hidden' : 'dark']);
  }

  /** Call it after the actors are drawn. Returns those that need a marker if they are off screen. */
  draw(context: DrawContext): Threat[] {
    this.lightMap?.update(context.world);
    for (const lantern of this.lightMap?.lanternsNear(context.world.player.at, LIGHT_RANGE + 2) ?? [])
      showIfHidden(lantern, context);
    this.#noises.draw(context);
    return drawAwareness(context);
  }

  dispose(): void {
    this.lightMap?.texture.dispose();
  }
}

/** A lantern that is near enough to light the player shines through whatever hides it from the camera. */
function showIfHidden(lantern: Vec3, { world, mayBeHidden, billboard }: DrawContext): void {
  const opacity = Math.min(1, LIGHT_RANGE + 2 - distance(lantern, world.player.at));
  // From just over its own top, which would otherwise count as cover.
  if (opacity > 0 && mayBeHidden(raised(lantern, 0.9)))
    billboard({ shape: 'lamp', at: raised(lantern, 0.5), size: 0.62, colour: COLOURS.caution, opacity });
}
