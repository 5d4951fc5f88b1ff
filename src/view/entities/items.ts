/** Draws items, pebbles and shots. */
import type { Color } from 'three';
import {
  EYE_HEIGHT,
  eyeOf,
  flameOf,
  grabOf,
  isAllDone,
  isHunted,
  isShut,
  kindOfItem,
  ModError,
  PEBBLE_RADIUS,
  TRAP_RADIUS,
  type Item,
  type ItemKind,
  type Shot,
  type State,
} from '../../sim/index.ts';
import type { Vec3 } from '../../ai/index.ts';
import { COMPASS, distance, lerp, raised, toward } from '../../ai/low-level.ts';
import type { DrawContext } from './draw-context.ts';
import { play } from './models/model.ts';
import { createInstance } from './models/model-batch.ts';
import { COLOURS, cssColour, MOD_TINT, rgb, toTint, type Rgb } from './colours.ts';
import type { ClipRequest, Style } from './appearance.ts';

const ITEM_COLOURS: Readonly<Partial<Record<string, Rgb>>> = {
  crystal: COLOURS.crystal,
  loot: rgb('#ff7a9c'),
  buff: COLOURS.reward,
  trap: COLOURS.danger,
  lamp: COLOURS.reward,
  exit: COLOURS.exit,
  pebble: COLOURS.white,
};

/** How a kind of item is drawn. A mod's borrows a built-in item's model. */
interface ItemLook {
  model: string;
  colour: Rgb;
  size: number;
  tint?: Color;
}

const looks = new WeakMap<ItemKind, ItemLook>();

export function lookOfItem(kind: ItemKind): ItemLook {
  if (looks.has(kind)) return looks.get(kind)!;
  const { name, look = {} } = kind;
  const isBuiltIn = Object.hasOwn(ITEM_COLOURS, name);
  const { model = isBuiltIn ? name : 'buff', scale = 1, tint = isBuiltIn || look.model ? undefined : MOD_TINT } = look;
  try {
    const colour = tint === undefined ? ITEM_COLOURS[model]! : cssColour(tint);
    looks.set(kind, { model, colour, size: scale, ...(tint !== undefined && { tint: toTint(colour) }) });
  } catch (error) {
    throw new ModError(`A mod failed in ${name}.look.tint`, error);
  }
  return looks.get(kind)!;
}

/** In metres. */
const BEACON_HEIGHT = 8;
const TRAIL_LENGTH = 2.4;

/**
 * These need no animation state: the pose depends only on time. They face the camera, so that jaws are seen from the
 * side.
 */
export function pose(
  name: string,
  at: Vec3,
  request: ClipRequest,
  { models, clock, camera, isInView }: DrawContext,
  style?: Partial<Style>,
): void {
  const radius = 2 * (style?.size ?? 1);
  if (!isInView(raised(at, radius / 2), radius)) return;
  const batch = models.get(name);
  const instance = createInstance(at, toward(at, camera.position, COMPASS.south));
  const clip = batch.clip(request.clip);
  play(instance.body, clip, request.phase ?? clock / clip.seconds + at.x * 0.37 + at.z * 0.21, 0);
  batch.add({ ...instance, legs: instance.body, ...style });
}

export function drawItem(item: Item, context: DrawContext): void {
  const { kind, lit, fell } = item;
  const { world, decal, billboard } = context;
  // The simulation drops it in one tick.
  const at = fell ? { ...item.at, y: Math.max(item.at.y, fell.from - 12 * context.since(fell.tick) ** 2) } : item.at;
  if (!context.isInView(at, BEACON_HEIGHT) || context.isCutAway(at)) return;
  const { model, colour, size, tint } = lookOfItem(kindOfItem(item, world));

  if (isShut(item, world)) {
    pose(kind, at, { clip: kind === 'exit' ? 'shut' : 'idle' }, context, { size: kind === 'exit' ? 1 : 0.75 });
    pose('cage', at, { clip: 'idle' }, context, { size: kind === 'exit' ? 1.3 : 1 });
    decal({ shape: 'shadow', at, radius: 1.2, colour: COLOURS.shadow, opacity: 0.6 });
  } else if (kind === 'exit') {
    const isOpen = isAllDone(world);
    pose(kind, at, { clip: isOpen ? 'idle' : 'shut' }, context);
    if (isOpen) showBeacon(at, colour, context);
  } else if (kind === 'lamp') {
    pose(kind, at, { clip: lit ? 'idle' : 'out' }, context);
    const flame = flameOf(world.grid, item);
    if (lit) billboard({ shape: 'glow', at: flame, size: 1.2, colour: COLOURS.caution, opacity: 0.7 });
  } else {
    pose(model, at, { clip: 'idle' }, context, {
      size: size * (context.isFar ? 1.7 : 1),
      ...(tint && { tint, tintsAll: true }),
    });
    if (kind === 'trap') decal({ shape: 'teeth', at, radius: TRAP_RADIUS + 0.1, colour });
    else if (kind === 'pebble') decal({ shape: 'ring', at, radius: 0.45, colour: COLOURS.player, opacity: 0.8 });
    else decal({ shape: 'shadow', at, radius: kind === 'loot' ? 0.45 : 0.8, colour, opacity: 0.3 });
    if (kind === 'crystal') showBeacon(at, colour, context);
    if (kind === 'crystal' && isHunted(world.state) && !world.state.ending) showGrab(item, context);
  }
}

/** During a hunt a crystal takes a moment, so a ring round it closes and a bar over it fills. */
function showGrab({ id, at }: Item, { world, decal, billboard }: DrawContext): void {
  const grab = grabOf(world);
  const progress = grab?.item.id === id ? grab.progress : 0;
  decal({ shape: 'dial', at, radius: 1.25, colour: COLOURS.white, progress });
  const bar = { shape: 'bar', at: raised(at, 2.2), lift: 0.45, size: 0.2, width: 1 } as const;
  if (progress > 0) billboard({ ...bar, colour: COLOURS.crystal, fill: progress });
}

export function drawPebble(pebble: State['pebbles'][number], context: DrawContext): void {
  const at = raised(lerp(pebble.previous, pebble.at, context.blend), -PEBBLE_RADIUS);
  if (context.isCutAway(at)) return;
  pose('pebble', at, { clip: 'idle' }, context);
  const floor = context.floorUnder(at);
  if (floor) context.decal({ shape: 'shadow', at: floor, radius: 0.25, colour: COLOURS.shadow, opacity: 0.6 });
}

/** Marks a goal, so that it can be found from far away. */
function showBeacon(at: Vec3, colour: Rgb, context: DrawContext): void {
  context.light({ at: raised(at, 1), colour, reach: 4, strength: 0.9 });
  context.billboard({ shape: 'glow', at: raised(at, 1), size: 1.1, colour, opacity: 0.45 });
  const ripple = (context.clock / 2) % 1;
  context.decal({ shape: 'ring', at, radius: 0.5 + (context.isFar ? 2 : 0.8) * ripple, colour, opacity: 1 - ripple });
  context.billboard({
    shape: 'beam',
    at: raised(at, 1),
    to: raised(at, BEACON_HEIGHT),
    size: context.isFar ? 0.7 : 0.34,
    colour,
    opacity: 0.7,
    fill: 1,
  });
}

/** For an item that was picked up, a trap that was shot, or a lamp that was put out or lit. */
export function burstItem(item: Item, { burst, world }: DrawContext): void {
  const { kind, at, lit } = item;
  const { colour } = lookOfItem(kindOfItem(item, world));
  if (world.state.items.some(({ id, at: now }) => id === item.id && now.y < at.y)) return;
  if (kind === 'lamp') return burst(lit ? 'debris' : 'sparks', eyeOf(at), colour);
  burst(kind === 'trap' ? 'debris' : 'glitter', raised(at, 0.6), colour);
  burst('flash', raised(at, 0.6), colour);
}

function colourOf(shot: Shot, { world, appearanceOf }: DrawContext): Rgb {
  const owner = world.living.get(shot.owner);
  return typeof shot.aim === 'string' ? appearanceOf(owner?.kind ?? world.player.kind).colour : COLOURS.danger;
}

export function drawShot(shot: Shot, context: DrawContext): void {
  const step = distance(shot.previous, shot.at);
  if (step === 0 || context.world.state.ending || context.isCutAway(raised(shot.at, -EYE_HEIGHT))) return;
  const at = lerp(shot.previous, shot.at, context.blend);
  const owner = context.world.living.get(shot.owner);
  const length = Math.min(TRAIL_LENGTH, owner ? distance(eyeOf(owner.at), at) : Infinity);
  const tail = lerp(shot.previous, shot.at, context.blend - length / step);
  const colour = colourOf(shot, context);
  context.billboard({ shape: 'trail', at, to: tail, size: 0.24, colour });
  context.billboard({ shape: 'glow', at, size: 0.8, colour });
  context.billboard({ shape: 'spark', at, size: 0.5, colour });
  context.billboard({ shape: 'spark', at, size: 0.22, colour: COLOURS.white });
  context.light({ at, colour, reach: 4, strength: 1.8 });
  // Without a shadow under it, a shot's position is hard to judge from above.
  const floor = context.floorUnder(at);
  if (floor) context.decal({ shape: 'shadow', at: floor, radius: 0.35, colour, opacity: 0.4 });
}

export const burstShot = (shot: Shot, context: DrawContext): void =>
  context.burst('flash', shot.previous, colourOf(shot, context));
