/** Draws any actor, living or dead. What is special to a kind is in its `Appearance`. */
import { Color } from 'three';
import { FALLEN_FOR, sensorsOf, targetOf, type Actor } from '../../sim/index.ts';
import type { Vec3 } from '../../ai/index.ts';
import { approach, clamp, COMPASS, distance, dot, lerp, offset, raised, toward } from '../../ai/low-level.ts';
import type { DrawContext } from './draw-context.ts';
import { NO_TINT, type Instance } from './models/model-batch.ts';
import { COLOURS } from './colours.ts';
import { showPin } from './fangs.ts';
import { toppledAt } from './victory.ts';
import { updateAnimation, createAnimationState, updatePosition } from './animation.ts';
import { showAlert, type Style, type AnimationState, type Appearance } from './appearance.ts';

/** Models are drawn a little larger than their bodies, to be easy to see from far away. */
const MODEL_SCALE = 1.12;
/** Metres that a weapon, a fall or a health bar may stick out beyond a model. Used for culling. */
const OVERHANG = 1.1;
const PLAIN: Style = { tint: NO_TINT, tintsAll: false, badge: false, size: 1 };
const SLOWED = { tint: new Color(0.35, 0.75, 2), tintsAll: true };
/** The light that a model always gets, and the share of the baked light that is added to it. */
const MIN_LIGHT = new Color(0.62, 0.62, 0.64);
const LIGHT_SHARE = 0.45;
/** In metres from the player. */
const SILHOUETTE_RANGE = 14;
/** In seconds. */
const FLASH = 0.18;
const APPEAR = 0.25;

/** Keyed by the actor object, so an entry is freed with its actor, and a restart or a rewind starts with none. */
export type AnimationStates = WeakMap<Actor, AnimationState>;

const ignore = (): void => {};

export function drawActor(actor: Actor, animations: AnimationStates, context: DrawContext): void {
  const appearance = context.appearanceOf(actor.kind);
  let animation = animations.get(actor);
  if (!animation) animations.set(actor, (animation = createAnimationState(actor)));
  updatePosition(animation, actor, context);

  const isCutAway = context.isCutAway(animation.at);
  if (actor.diedAt === null && toppledAt(actor, context) === undefined) {
    // An actor on a storey that is cut away still draws on the floors that are shown, but not in the air.
    const its = isCutAway ? { ...context, billboard: ignore, burst: ignore } : context;
    showSensors(actor, appearance, context);
    appearance.drawEffects?.(actor, its, animation);
    showPin(actor, animation.at, appearance.height, context);
    showHate(actor, animation, appearance, its);
  }
  if (isCutAway || !context.isInView(raised(animation.at, appearance.height / 2), appearance.height / 2 + OVERHANG))
    return;
  drawModel(actor, animation, appearance, context);
  showHealth(actor, animation, appearance, context);
  throwSparks(actor, animation, appearance, context);
}

function showSensors(actor: Actor, appearance: Appearance, context: DrawContext): void {
  const mood = appearance.sensorMood?.(actor);
  if (mood) for (const sensor of sensorsOf(actor, context.world)) context.sight.add(sensor, mood, context, actor);
}

function drawModel(actor: Actor, animation: AnimationState, appearance: Appearance, context: DrawContext): void {
  const { models } = context;
  const model = appearance.model ?? actor.kind;
  const batch = models.get(model);
  const isSlowed = context.world.state.tick < (actor.slowedUntil ?? 0);
  const { tint, tintsAll, badge, size } = { ...PLAIN, ...appearance.style?.(actor, context), ...(isSlowed && SLOWED) };
  const scale = scaleOf(actor, context);
  if (scale === 0) return;

  animation.tint = tint;
  animation.tintsAll = tintsAll;
  animation.badge = badge;
  animation.size = size * scale * MODEL_SCALE;
  animation.flash = context.reducedMotion ? 0 : clamp(1 - context.since(actor.hurtAt) / FLASH, 0, 0.8);
  context.lightAt(animation.at, animation.light).multiplyScalar(LIGHT_SHARE).add(MIN_LIGHT);
  context.stealth?.shade(actor, animation.light, context);
  updateAnimation(animation, actor, appearance.animate?.(actor, context), batch, context);
  const isBroughtForward = actor === context.world.player && isUpstaged(actor, context);
  batch.add(isBroughtForward ? broughtForward(animation, context.camera.position) : animation);
  if (appearance.silhouette && !isBroughtForward && needsSilhouette(actor, context)) {
    models.get(model, 'silhouette').add({ ...animation, tint: appearance.silhouette });
  }

  const floor = context.floorUnder(raised(animation.at, Math.max(0, -animation.lag)));
  if (!floor) return;
  const radius = (appearance.shadowRadius * animation.size) / (1 + 0.2 * Math.abs(animation.at.y - floor.y));
  context.decal({ shape: 'shadow', at: floor, radius, colour: COLOURS.shadow, opacity: 0.55 });
}

/** In metres: how near the player an actor or a fang must be to hide them, and how far they are then brought forward. */
const UPSTAGE = 3;

/** Whether another actor or a fang, but no wall, may stand between the player and the camera. */
function isUpstaged(player: Actor, { world: { state }, camera, mayBeHidden }: DrawContext): boolean {
  const { at } = player;
  const back = toward(at, camera.position, COMPASS.south);
  const isInFront = (other: { at: Vec3 }): boolean =>
    other !== player && distance(other.at, at) < UPSTAGE && dot(offset(at, other.at), back) > -0.3;
  return (state.actors.some(isInFront) || state.fangs.some(isInFront)) && !mayBeHidden(at);
}

/** Nearer the eye and smaller by as much, so that it looks just the same, but nothing close by covers it. */
function broughtForward(instance: Instance, eye: Vec3): Instance {
  const share = UPSTAGE / distance(instance.at, eye);
  return { ...instance, at: lerp(instance.at, eye, share), size: instance.size * (1 - share) };
}

/** The player shows through terrain, and so do others who are near the player or after them. */
function needsSilhouette(actor: Actor, { world: { state, player }, mayBeHidden }: DrawContext): boolean {
  if (state.ending || actor.diedAt !== null) return false;
  return (actor.target === player.id || distance(actor.at, player.at) < SILHOUETTE_RANGE) && mayBeHidden(actor.at);
}

/** From 0 to 1: new actors grow, and dead ones shrink. The player stays, for the game-over picture. */
function scaleOf(actor: Actor, { since, world }: DrawContext): number {
  if (actor === world.player) return 1;
  if (actor.diedAt !== null) return clamp(-since(actor.diedAt + FALLEN_FOR) / APPEAR, 0, 1);
  return actor.bornAt === 0 ? 1 : clamp(since(actor.bornAt) / APPEAR, 0.01, 1);
}

function throwSparks(actor: Actor, animation: AnimationState, { colour }: Appearance, context: DrawContext): void {
  const { hasJustPassed, burst, since, decal } = context;
  const fellAt = actor.side === 'hero' ? Infinity : (actor.diedAt ?? toppledAt(actor, context) ?? Infinity);
  if (hasJustPassed(fellAt))
    for (const name of ['shards', 'flash'] as const) burst(name, raised(animation.at, 1), colour);
  const spread = since(fellAt) / 0.35;
  if (spread > 0 && spread < 1)
    decal({ shape: 'ring', at: animation.at, radius: 0.8 + 2 * spread, colour, opacity: 1 - spread });
  const hasComeOrGone = (actor.bornAt > 0 && hasJustPassed(actor.bornAt)) || hasJustPassed(actor.diedAt ?? Infinity);
  if (hasComeOrGone) burst('glitter', raised(animation.at, 1), colour);
  if (hasJustPassed(actor.hurtAt))
    burst('sparks', raised(animation.at, 1.2), actor.side === 'hero' ? COLOURS.danger : colour);
}

// Health bars, and whom each monster hates most.

/** How long a change of target is highlighted. */
const TARGET_CHANGE_SECONDS = 0.9;
/** Metres of floor left clear at each end of the arrows. */
const ARROW_GAP = 0.7;

function showHealth(
  actor: Actor,
  { at }: AnimationState,
  { height }: Appearance,
  { world, billboard }: DrawContext,
): void {
  const isCompanion = actor.side === 'hero' && actor !== world.player;
  if (world.state.ending?.outcome === 'won' || !actor.health || !actor.tuning.health || !(actor.hate || isCompanion))
    return;
  const [width, colour] = isCompanion ? [0.42, COLOURS.health] : [0.85, COLOURS.danger];
  const fill = actor.health / actor.tuning.health;
  billboard({ shape: 'bar', at: raised(at, height), lift: 0.2, size: 0.12, width, colour, fill });
}

/** Arrows move from a monster to its target, red if that is the player. They grow when the target changes. */
function showHate(monster: Actor, animation: AnimationState, { height }: Appearance, context: DrawContext): void {
  const target = monster.hate && !context.world.state.ending ? targetOf(monster, context.world) : undefined;
  if (!target) return;
  const colour = target === context.world.player ? COLOURS.danger : context.appearanceOf(target.kind).colour;
  const feet = lerp(target.previous, target.at, context.blend);
  const age = context.since(monster.targetSince);
  const emphasis = Math.max(0, 1 - age / TARGET_CHANGE_SECONDS);

  if (distance(animation.at, feet) > 2 * ARROW_GAP) {
    const at = raised(approach(animation.at, feet, ARROW_GAP), 0.25);
    const to = raised(approach(feet, animation.at, ARROW_GAP), 0.25);
    context.billboard({
      shape: 'arrows',
      at,
      to,
      size: 0.2 + 0.18 * emphasis,
      colour,
      opacity: 0.7 + 0.3 * emphasis,
      fill: age * 2,
    });
  }
  const collar = { shape: 'ring', at: context.floorUnder(animation.at) ?? animation.at, colour } as const;
  context.decal({ ...collar, radius: 1, opacity: 0.8 });
  if (emphasis === 0) return;
  showAlert(context, raised(animation.at, height + 0.5), age, colour);
  context.decal({ shape: 'ring', at: feet, radius: 0.8 + 1.8 * emphasis * emphasis, colour });
}
