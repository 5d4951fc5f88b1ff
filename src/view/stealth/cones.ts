/** Draws vision cones on the floor: solid where a hero is always seen, and striped where crouching hides them. */
import { CustomBlending, GreaterDepth, OneFactor } from 'three';
import { blockAt, CLIMB, groundUnder, STEP, type ConeSensor, type Guard } from '../../sim/index.ts';
import { distance, flatDistance, lerp, toward, type Vec2, type Vec3 } from '../../ai/spatial/vector.ts';
import { DRAW_ORDER, type Batch } from '../batch.ts';
import { COLOURS, rgb, type Rgb } from '../entities/colours.ts';
import type { DrawContext } from '../entities/draw-context.ts';
import { EVERYWHERE, type Mood } from '../entities/sensors/patch.ts';
import { allocateBudget } from '../entities/sensors/sensor-overlay.ts';
import { createShapeBatch } from '../entities/shapes/shape-batch.ts';
import { WATER_DEPTH } from '../terrain/mesher.ts';
import { traceCone, type SeenFloor } from './cone-floor.ts';
import { asGuard } from './guards.ts';
import { outlineOf } from './outline.ts';

/** Redder than other sensors, to stand out in lamplight. */
const CALM = rgb('#ff6a08');
const MOOD_COLOURS: Record<Mood, Rgb> = {
  next: CALM,
  calm: CALM,
  furious: rgb('#ff3d14'),
  alert: COLOURS.danger,
};

/** How many cones are drawn whole, and how many cells their ranges may cover. */
const BUDGET = [16, 16 * 25 * 25] as const;

/** In metres: the bright line, and that with the dark line inside it, which keeps it clear on a floor of any colour. */
const LINE = { bright: 0.07, whole: 0.14 };

const vertexShader = /* glsl */ `
  attribute vec4 near, far; // two corners each, measured from the viewer
  attribute vec4 place;     // the viewer's x, the floor's y, the viewer's z; radius
  attribute vec4 style;     // colour, opacity
  attribute vec4 form;      // shape, metres that awareness has filled
  varying vec4 p;           // x, z, stripes crossed, metres inside the outline
  flat varying vec4 vStyle, vForm;

  void main() {
    vec4 pair = position.y < 0.0 ? near : far;
    p.xy = position.x < 0.0 ? pair.xy : pair.zw;
    gl_Position = projectionMatrix * (viewMatrix * vec4(place.xyz + vec3(p.x, 0.015, p.y), 1.0));
    int shape = int(form.x);
    p.z = (place.x + p.x + place.z + p.y) * 2.0;
    p.w = shape == OUTLINE ? max(0.0, position.y) * ${LINE.whole} : 1.0;
    // The radius, the fill, and how opaque it is between stripes and on them.
    vForm = vec4(place.w, form.y, shape == ALWAYS ? vec2(0.64) : shape == STANDING ? vec2(0.05, 0.8) : vec2(0.0));
    vStyle = style;
  }
`;

const fragmentShader = /* glsl */ `
  varying vec4 p;
  flat varying vec4 vStyle, vForm;

  void main() {
    float r = length(p.xy);
    float depth = min(vForm.x - r, p.w);
    // Each goes from 0 to 1: in range, on the bright line, on either line, on a stripe.
    vec4 is = vec4(vForm.x - r, ${LINE.bright} - depth, ${LINE.whole} - depth, 0.07 - abs(fract(p.z) - 0.5) * 0.35);
    is = clamp(0.5 + is * 28.0, 0.0, 1.0);
    vec3 colour = r < vForm.y ? vec3(0.9, 0.03, 0.16) : vStyle.rgb;
    vec4 result = mix(paint(colour, mix(vForm.z, vForm.w, is.w)), paint(colour * 0.35, 0.7), is.z);
    gl_FragColor = mix(result, vec4(1.0, 0.92, 0.76, 1.0), is.y) * (is.x * vStyle.a);
  }
`;

const SHAPES = ['always', 'standing', 'outline'] as const;
const SHADER = { attributes: ['near', 'far', 'place', 'style', 'form'], vertexShader, fragmentShader, shapes: SHAPES };

/** A cone's opacity where it shows through a wall that stands between it and the camera. */
const HIDDEN_OPACITY = 0.4;

/** Draws only where terrain is in front. It blends without being `transparent`, which would put it over the models. */
function createHiddenBatch(): Batch {
  const batch = createShapeBatch(SHADER, DRAW_ORDER.hiddenCones);
  batch.mesh.material.setValues({
    depthFunc: GreaterDepth,
    transparent: false,
    blending: CustomBlending,
    blendSrc: OneFactor,
  });
  return batch;
}

export class Cones {
  readonly #dry = createShapeBatch(SHADER, DRAW_ORDER.cones);
  readonly #wet = createShapeBatch(SHADER, DRAW_ORDER.conesOnWater);
  readonly #hidden = createHiddenBatch();
  readonly batches = [this.#dry, this.#wet, this.#hidden];

  draw(context: DrawContext): void {
    const { world, blend, sensors } = context;
    const player = world.player.at;
    const requests = sensors.cones.splice(0).map((request) => {
      const { at, range } = request.sensor;
      return { ...request, range, margin: distance(at, player) - range };
    });
    const drawn = allocateBudget(requests, player, ...BUDGET);
    // A cone on lower ground must not show through the player's floor, as if it were on it.
    const lowestThroughWalls = groundUnder(world.grid, player, player.y) - STEP;

    for (const [{ actor, sensor, mood }, { within, opacity }] of drawn) {
      const guard = actor && asGuard(actor);
      const cone = blended(sensor, guard, blend);
      const { at, range } = cone;
      const [west, north, east, south] = within ?? EVERYWHERE;
      const isShown = shownFloors(context, at);
      const shows = (cell: Vec3): boolean =>
        cell.x > west && cell.z > north && cell.x < east && cell.z < south && isShown(cell);
      // The fill reaches the place where the hero was seen just as awareness is full.
      const lastSeen = guard?.blackboard.lastSeen;
      const awareness = (actor && world.kindOf(actor.kind).awareness?.(actor, world)) ?? 0;
      const filled = mood === 'alert' ? range : awareness * (lastSeen ? flatDistance(at, lastSeen.at) : range);
      const addQuad = (floor: SeenFloor, shape: (typeof SHAPES)[number], a: Vec2, b: Vec2, c: Vec2, d: Vec2): void => {
        const addTo = (batch: Batch, strength: number): void => {
          batch.put(a.x, a.z, b.x, b.z);
          batch.put(d.x, d.z, c.x, c.z);
          batch.put(at.x, floor.y + (floor.isWet ? WATER_DEPTH : 0), at.z, floor.radius);
          batch.put(...MOOD_COLOURS[mood], opacity * strength);
          batch.put(SHAPES.indexOf(shape), filled, 0, 0);
        };
        addTo(floor.isWet ? this.#wet : this.#dry, 1);
        if (floor.y >= lowestThroughWalls) addTo(this.#hidden, HIDDEN_OPACITY);
      };

      const floors = traceCone(world, cone, shows);
      for (const floor of floors) {
        const last = floor.corners.length - 1;
        const corner = (n: number): Vec2 => floor.corners[Math.min(n, last)] as Vec2;
        // A fan of quads round the first corner.
        for (let n = 1; n < last; n += 2)
          addQuad(floor, floor.band, corner(0), corner(n), corner(n + 1), corner(n + 2));
      }
      for (const { from, to, floor } of outlineOf(floors)) {
        const { x, z } = toward(from, to, cone.facing);
        const inward = (point: Vec2): Vec2 => ({ x: point.x - z * LINE.whole, z: point.z + x * LINE.whole });
        addQuad(floor, 'outline', from, to, inward(to), inward(from));
      }
    }
  }
}

/** Which floors round `source` are worth drawing on. The tops of walls and fences are only clutter until somebody climbs near them. */
export function shownFloors(
  { world: { grid, player }, isCutAway }: DrawContext,
  source: Vec3,
): (cell: Vec3) => boolean {
  const highest = Math.max(source.y, groundUnder(grid, player.at, player.at.y)) + CLIMB + STEP;
  const isFence = ({ x, y, z }: Vec3): boolean =>
    blockAt(grid, Math.floor(x), Math.floor(y) - 1, Math.floor(z)).top > 1;
  return (cell) => cell.y <= highest && !isCutAway(cell) && (!isFence(cell) || distance(cell, player.at) < 1.5);
}

/** The cone between two ticks, with a `facing` of length 1. */
function blended(cone: ConeSensor, guard: Guard | undefined, blend: number): ConeSensor {
  const before = guard?.blackboard.previousFacing ?? cone.facing;
  const between = lerp({ ...before, y: 0 }, { ...cone.facing, y: 0 }, blend);
  const at = guard ? { ...lerp(guard.previous, cone.at, blend), y: cone.at.y } : cone.at;
  return { ...cone, at, facing: toward({ x: 0, z: 0 }, between, before) };
}
