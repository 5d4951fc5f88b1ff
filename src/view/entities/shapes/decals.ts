/** Decals: shapes that lie flat on the ground, such as shadows, rings and the warnings before an attack. */
import type { Vec2, Vec3 } from '../../../ai/index.ts';
import { DRAW_ORDER, type Batch } from '../../batch.ts';
import type { Rgb } from '../colours.ts';
import { createShapeBatch } from './shape-batch.ts';

export const DECAL_SHAPES = ['shadow', 'ring', 'dial', 'bite', 'teeth', 'triangle', 'petals', 'arc', 'lane'] as const;

/** `teeth`, `triangle` and `petals` are rune circles. */
export type DecalShape = (typeof DECAL_SHAPES)[number];

export interface Decal {
  shape: DecalShape;
  at: Vec3;
  /** Half its width, in metres. */
  radius: number;
  /** Half its length along `facing`, if that differs. */
  reach?: number;
  facing?: Vec2;
  colour: Rgb;
  opacity?: number;
  /** How near the attack is, from 0 to 1. */
  progress?: number;
}

const vertexShader = /* glsl */ `
  attribute vec4 place; // x, y, z, shape
  attribute vec4 span;  // facing x and z, half width, half length
  attribute vec4 colour;
  attribute vec4 timing; // progress
  varying vec2 p;
  flat varying vec4 vColour;
  flat varying vec3 vForm;

  void main() {
    vec2 offset = position.x * span.z * vec2(span.y, -span.x) + position.y * span.w * span.xy;
    vec4 view = viewMatrix * vec4(place.xyz + vec3(offset.x, 0.02, offset.y), 1.0);
    // Moved toward the camera, so that a carpet doesn't cover it.
    gl_Position = projectionMatrix * vec4(view.xyz - normalize(view.xyz) * 0.1, 1.0);
    vForm = vec3(place.w, timing.x, span.w / span.z);
    p = position.xy * vec2(1.0, vForm.z);
    vColour = colour;
  }
`;

const fragmentShader = /* glsl */ `
  varying vec2 p;
  flat varying vec4 vColour;
  flat varying vec3 vForm; // shape, progress, length over width

  // Turns round the centre, from −0.5 to 0.5. Worked out once, since a software renderer runs all branches.
  float bearing;

  // From 0 to 1 and back, so many times round the centre.
  float zigzag(float times) { return abs(fract(bearing * times) * 2.0 - 1.0); }

  // Every attack warning works the same way: the outline shows where, and the fill shows when.
  vec4 telegraph(float edge, float filled, float lines) {
    vec4 body = over(paint(vColour.rgb, 0.22 + 0.48 * inside(filled)), paint(DARK, 0.5));
    return over(paint(mix(vColour.rgb, vec3(1.0), 0.35), lines), body) * inside(edge);
  }

  vec4 rune(float r, float figure) {
    float lines = max(max(stroke(r - 0.95, 0.06), stroke(r - 0.86, 0.025)), stroke(figure, 0.06));
    return telegraph(r - 0.98, r - vForm.y, lines);
  }

  void main() {
    pixel = length(fwidth(p)) * 0.7;
    int shape = int(vForm.x);
    float progress = vForm.y;
    float r = length(p);
    bearing = atan(p.x, p.y) / TAU;
    vec4 result;
    if (shape == SHADOW) result = paint(vColour.rgb, 1.0 - smoothstep(0.45, 1.0, r));
    else if (shape == RING) result = paint(vColour.rgb, stroke(r - 0.84, max(0.1, pixel * 2.5)));
    else if (shape == DIAL) {
      result = paint(vColour.rgb, stroke(r - 0.9, 0.13) * (bearing + 0.5 <= progress ? 1.0 : 0.2));
    }
    else if (shape == BITE) {
      float rim = max(abs(p.x), abs(p.y));
      float teeth = 0.2 + 0.5 * (1.0 - progress) + 0.5 * abs(fract(p.y * 1.5 + 0.5) - 0.5) - abs(p.x);
      result = telegraph(rim - 0.98, teeth, max(stroke(rim - 0.9, 0.16), stroke(teeth, 0.12)));
    }
    else if (shape == TEETH) result = rune(r, (r - 0.48 - 0.36 * zigzag(8.0)) * 0.6);
    else if (shape == TRIANGLE) result = rune(r, max(abs(p.x) * 0.866 + p.y * 0.5, -p.y) - 0.41);
    else if (shape == PETALS) result = rune(r, r - 0.66 - 0.13 * (smoothstep(0.0, 1.0, zigzag(6.0)) * 2.0 - 1.0));
    else if (shape == ARC) {
      float edge = max(r - 0.98, abs(p.x) * 0.42 - p.y * 0.91);
      result = telegraph(edge, r - progress, stroke(edge + 0.03, 0.06));
    } else {
      float chevrons = abs(fract((p.y + abs(p.x) * 0.8) * 0.4) - 0.5) / 0.4;
      float filled = p.y - vForm.z * (2.0 * progress - 1.0);
      result = telegraph(abs(p.x) - 0.95, filled, max(stroke(chevrons, 0.6), stroke(abs(p.x) - 0.88, 0.14)));
    }
    gl_FragColor = result * vColour.a;
  }
`;

/** In a crowd most decals are shadows, so a cheaper shader is then worth a draw call. */
const shadowShader = /* glsl */ `
  varying vec2 p;
  flat varying vec4 vColour;

  void main() { gl_FragColor = paint(vColour.rgb, vColour.a * (1.0 - smoothstep(0.45, 1.0, length(p)))); }
`;
const MANY_SHADOWS = 80;

const SHADER = {
  attributes: ['place', 'span', 'colour', 'timing'],
  vertexShader,
  fragmentShader,
  shapes: DECAL_SHAPES,
};

export class Decals {
  readonly #shadows = createShapeBatch({ ...SHADER, fragmentShader: shadowShader }, DRAW_ORDER.shadows);
  readonly #any = createShapeBatch(SHADER, DRAW_ORDER.decals);
  readonly batches = [this.#shadows, this.#any];
  readonly #added: Record<'shadows' | 'others', Decal[]> = { shadows: [], others: [] };

  add(decal: Decal): void {
    this.#added[decal.shape === 'shadow' ? 'shadows' : 'others'].push(decal);
  }

  /** Fills the batches with all that was added since the last call, shadows first. */
  draw(): void {
    const shadows = this.#added.shadows.splice(0);
    for (const shadow of shadows) put(shadows.length > MANY_SHADOWS ? this.#shadows : this.#any, shadow);
    for (const decal of this.#added.others.splice(0)) put(this.#any, decal);
  }
}

function put(batch: Batch, decal: Decal): void {
  const { shape, at, radius, reach = radius, facing, colour, opacity = 1, progress = 0 } = decal;
  batch.put(at.x, at.y, at.z, DECAL_SHAPES.indexOf(shape));
  batch.put(facing?.x ?? 0, facing?.z ?? 1, radius, reach);
  batch.put(colour[0], colour[1], colour[2], opacity);
  batch.put(progress, 0, 0, 0);
}
