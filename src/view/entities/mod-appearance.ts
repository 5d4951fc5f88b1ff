/** Turns a mod's `look` into an appearance: a built-in model, tinted and scaled, with the mod's own drawing. */
import {
  ModError,
  notOneOf,
  sensorsOf,
  type Kind,
  type LookContext,
  type ModLook,
  type State,
} from '../../sim/index.ts';
import { attackClip, type Appearance, type Style } from './appearance.ts';
import { cssColour, MOD_TINT, toTint } from './colours.ts';
import type { DrawContext } from './draw-context.ts';
import type { Appearances } from './level-appearances.ts';
import { BURST_NAMES } from './particles.ts';
import { BILLBOARD_SHAPES } from './shapes/billboards.ts';
import { DECAL_SHAPES } from './shapes/decals.ts';

/** For a kind that names no model. */
const DEFAULT_MODELS = { walker: 'brute', pillar: 'sentry', flyer: 'vex' };

const MOODS = ['calm', 'alert', 'furious'] as const;

export function modAppearance(kind: Kind, builtIn: Appearances): Appearance {
  const look: ModLook = kind.look ?? {};
  const { model: lender = DEFAULT_MODELS[kind.body], tint = look.model ? undefined : MOD_TINT, scale = 1 } = look;
  const borrowed = builtIn[lender] as Appearance;
  const model = borrowed.model ?? lender;
  const colour = tint === undefined ? borrowed.colour : named('tint', () => cssColour(tint));
  const failedIn = new WeakSet<State>();

  function named<Result>(part: string, run: () => Result, when = ''): Result {
    try {
      return run();
    } catch (error) {
      throw error instanceof ModError ? error : new ModError(`A mod failed ${when}in ${kind.name}.look.${part}`, error);
    }
  }

  /** After one fault, the rest of the run is drawn without the look's functions, so that there is still a picture. */
  function hook<Result>(part: string, { world: { state } }: DrawContext, run: () => Result): Result | undefined {
    if (failedIn.has(state)) return undefined;
    try {
      return named(part, run, `at tick ${state.tick}, `);
    } catch (error) {
      failedIn.add(state);
      throw error;
    }
  }

  function styleOf(changes: Pick<ModLook, 'tint' | 'scale'> = {}): Partial<Style> {
    const css = changes.tint ?? tint;
    return { size: changes.scale ?? scale, ...(css !== undefined && { tint: toTint(cssColour(css)), tintsAll: true }) };
  }

  return {
    model,
    colour,
    shadowRadius: borrowed.shadowRadius,
    height: borrowed.height * scale,
    silhouette: kind.side === 'monster' ? toTint(colour) : undefined,
    style: (actor, context) =>
      hook('style', context, () => styleOf(look.style?.(actor, lookContextOf(context)) ?? {})) ?? styleOf(),
    animate: (actor, context) =>
      hook('animate', context, () => {
        const request = look.animate?.(actor, lookContextOf(context)) || undefined;
        if (request) oneOf(request.clip, `a clip of the ${model}`, [...context.models.get(model).model.clips.keys()]);
        return request;
      }),
    drawEffects(actor, context, { at }) {
      hook('sensorMood', context, () => {
        const mood = look.sensorMood && oneOf(look.sensorMood(actor), 'a mood', MOODS);
        if (mood) for (const sensor of sensorsOf(actor, context.world)) context.sight.add(sensor, mood, context, actor);
      });
      hook('drawEffects', context, () => look.drawEffects?.(actor, lookContextOf(context), { at }));
    },
  };
}

const lookContextOf = (context: DrawContext): LookContext => ({
  world: context.world,
  since: context.since,
  hasJustPassed: context.hasJustPassed,
  attackClip,
  decal: (decal) =>
    context.decal({ ...decal, shape: oneOf(decal.shape, 'a decal', DECAL_SHAPES), colour: cssColour(decal.colour) }),
  billboard: (billboard) =>
    context.billboard({
      ...billboard,
      shape: oneOf(billboard.shape, 'a billboard', BILLBOARD_SHAPES),
      colour: cssColour(billboard.colour),
    }),
  burst: (burst, at, colour) => context.burst(oneOf(burst, 'a burst', BURST_NAMES), at, cssColour(colour)),
  light: (light) => context.light({ ...light, colour: cssColour(light.colour) }),
});

function oneOf<Word extends string>(word: unknown, what: string, words: readonly Word[]): Word {
  const found = words.find((each) => each === word);
  if (!found) throw new TypeError(notOneOf(String(word), what, words));
  return found;
}
