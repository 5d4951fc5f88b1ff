/** Draws seen floor: a see-through fill with a pattern, and an outline. */
import { CustomBlending, GreaterDepth, OneFactor } from 'three';
import type { Vec2 } from '../../ai/index.ts';
import { toward } from '../../ai/low-level.ts';
import { DRAW_ORDER, type Batch } from '../batch.ts';
import type { Rgb } from '../entities/colours.ts';
import { createShapeBatch } from '../entities/shapes/shape-batch.ts';
import { WATER_DEPTH } from '../terrain/mesher.ts';
import type { Side } from './outline.ts';
import type { SeenFloor } from './seen-floor.ts';

const PATTERNS = ['solid', 'hatched', 'outline', 'plain', 'stripes', 'rings', 'tiles', 'dots'] as const;

export interface SightStyle {
  /** The point that the floor's corners are measured from. */
  from: Vec2;
  colour: Rgb;
  pattern: (typeof PATTERNS)[number];
  opacity: number;
  /** From 0 to 1: how much paler than the fill its outline is. */
  paleness: number;
  /** Metres from the viewer that are red with awareness. */
  filled?: number;
  /** Floor at this height or above also shows faintly through a wall that hides it from the camera. */
  throughWallsFrom?: number;
}

/** In metres: the most that an outline can take, on a far camera. */
const OUTLINE_WIDTH = 0.25;
const HIDDEN_OPACITY = 0.4;

const vertexShader = /* glsl */ `
  attribute vec4 near, far; // two corners each, measured from the viewer
  attribute vec4 place;     // the viewer's x, the floor's y, the viewer's z; radius
  attribute vec4 style;     // colour, opacity
  attribute vec4 form;      // pattern, metres that awareness has filled, paleness
  varying vec3 p;           // x, z, metres inside the outline
  varying vec2 grain;       // the pattern's repeats so far, each way
  flat varying vec4 vStyle, vForm, vMarks;

  // For each pattern: the opacity between its marks and on them, and half their width.
  const vec3 MARKS[8] = vec3[](vec3(0.36, 0.36, 0), vec3(0.02, 0.5, 0.17), vec3(0), vec3(0.28, 0.28, 0),
    vec3(0.28, 0.48, 0.14), vec3(0.28, 0.48, 0.14), vec3(0.14, 0.54, 0.44), vec3(0.08, 0.88, 0.11));

  void main() {
    vec4 pair = position.y < 0.0 ? near : far;
    p.xy = position.x < 0.0 ? pair.xy : pair.zw;
    vec2 ground = place.xz + p.xy;
    gl_Position = projectionMatrix * (viewMatrix * vec4(ground.x, place.y + 0.015, ground.y, 1.0));
    int pattern = int(form.x);
    p.z = pattern == OUTLINE ? max(0.0, position.y) * ${OUTLINE_WIDTH} : 1.0;
    grain = pattern >= TILES ? ground : vec2(ground.x + ground.y) * (pattern == HATCHED ? 2.0 : 1.0);
    vMarks = vec4(MARKS[pattern], pattern == RINGS);
    vForm = vec4(place.w, form.yzw);
    vStyle = style;
  }
`;

/** Every pattern is one threshold on a triangle wave, since a software renderer runs all branches. */
const fragmentShader = /* glsl */ `
  varying vec3 p;
  varying vec2 grain;
  flat varying vec4 vStyle, vForm, vMarks;

  void main() {
    pixel = max(0.02, fwidth(p.x));
    float r = length(p.xy);
    float depth = min(vForm.x - r, p.z);
    vec2 wave = abs(fract(mix(grain, vec2(r), vMarks.w)) - 0.5);
    // A dark line inside the bright one keeps the edge crisp on a floor of any colour, and from any distance.
    float line = clamp(pixel * 1.5, 0.09, 0.135);
    // Each goes from 0 to 1: in range, on the bright line, on either line, on a mark.
    vec4 is = vec4(vForm.x - r, line - depth, line * 1.8 - depth, (vMarks.z - max(wave.x, wave.y)) * 0.5);
    is = clamp(0.5 + is / pixel, 0.0, 1.0);
    // What awareness has filled is red, and stronger.
    vec4 coat = r < vForm.y ? vec4(0.9, 0.03, 0.16, 1.7) : vec4(vStyle.rgb, 1.0);
    vec3 colour = coat.rgb;
    vec4 result = mix(paint(colour, mix(vMarks.x, vMarks.y, is.w) * coat.a), paint(colour * 0.3, 0.72), is.z);
    vec3 bright = mix(vStyle.rgb + 0.2, vec3(1.0, 0.92, 0.76), vForm.z);
    gl_FragColor = mix(result, vec4(bright, 1.0), is.y) * (is.x * vStyle.a);
  }
`;

const SHADER = {
  attributes: ['near', 'far', 'place', 'style', 'form'],
  vertexShader,
  fragmentShader,
  shapes: PATTERNS,
};

export class SightBatches {
  readonly #dry = createShapeBatch(SHADER, DRAW_ORDER.sight);
  readonly #wet = createShapeBatch(SHADER, DRAW_ORDER.sightOnWater);
  readonly #hidden = createShapeBatch(SHADER, DRAW_ORDER.hiddenSight);
  readonly all = [this.#dry, this.#wet, this.#hidden];

  constructor() {
    // Only where terrain is in front. It blends without being `transparent`, which would put it over the models.
    const behind = { depthFunc: GreaterDepth, transparent: false, blending: CustomBlending, blendSrc: OneFactor };
    this.#hidden.mesh.material.setValues(behind);
  }

  /** A fan of quads round the first corner. */
  fill(floor: SeenFloor, style: SightStyle): void {
    const last = floor.corners.length - 1;
    const corner = (n: number): Vec2 => floor.corners[Math.min(n, last)] as Vec2;
    const pattern = floor.isCovered ? 'hatched' : style.pattern;
    for (let n = 1; n < last; n += 2) this.#add(floor, style, pattern, [0, n, n + 1, n + 2].map(corner));
  }

  outline({ from, to, floor }: Side, style: SightStyle): void {
    const { x, z } = toward(from, to, from);
    const inward = (point: Vec2): Vec2 => ({ x: point.x - z * OUTLINE_WIDTH, z: point.z + x * OUTLINE_WIDTH });
    this.#add(floor, style, 'outline', [from, to, inward(to), inward(from)]);
  }

  #add({ y, radius, isWet }: SeenFloor, style: SightStyle, pattern: SightStyle['pattern'], corners: Vec2[]): void {
    const [a, b, c, d] = corners as [Vec2, Vec2, Vec2, Vec2];
    const addTo = (batch: Batch, opacity: number): void => {
      batch.put(a.x, a.z, b.x, b.z);
      batch.put(d.x, d.z, c.x, c.z);
      batch.put(style.from.x, y + (isWet ? WATER_DEPTH : 0), style.from.z, radius);
      batch.put(...style.colour, opacity);
      batch.put(PATTERNS.indexOf(pattern), style.filled ?? 0, style.paleness, 0);
    };
    addTo(isWet ? this.#wet : this.#dry, style.opacity);
    if (y >= (style.throughWallsFrom ?? Infinity)) addTo(this.#hidden, style.opacity * HIDDEN_OPACITY);
  }
}
