/** Billboards: shapes that face the camera, such as symbols over heads, bars, glows and lines through the air. */
import type { Vec3 } from '../../../ai/index.ts';
import { DRAW_ORDER, type Batch } from '../../batch.ts';
import type { Rgb } from '../colours.ts';
import { createShapeBatch } from './shape-batch.ts';

/** Things in the scene, which walls hide. Those from `trail` on run from `at` to `to`. */
const LIGHTS = ['glow', 'spark', 'chip', 'puff', 'trail', 'beam', 'arrows', 'dots', 'chain'] as const;
/** Information for the player, which nothing hides. */
const SYMBOLS = ['alert', 'question', 'point', 'bar', 'dot', 'hears', 'lamp', 'star', 'jaws', 'reticle'] as const;
export const BILLBOARD_SHAPES = [...LIGHTS, ...SYMBOLS];

export interface Billboard {
  shape: (typeof BILLBOARD_SHAPES)[number];
  at: Vec3;
  to?: Vec3;
  /** Half its height in metres, or half a line's thickness. */
  size: number;
  /** Half its width, if that differs. */
  width?: number;
  /** Metres up the screen, which unlike height in the world is not foreshortened. */
  lift?: number;
  colour: Rgb;
  opacity?: number;
  /** How full a bar or a question mark is, from 0 to 1; how far arrows or dots have moved; how wide jaws are. */
  fill?: number;
}

const vertexShader = /* glsl */ `
  attribute vec4 place; // x, y, z, shape
  attribute vec4 end;   // x, y, z, fill
  attribute vec4 span;  // half width, half height, lift
  attribute vec4 colour;
  varying vec2 p;
  flat varying vec4 vColour;
  flat varying vec3 vForm;

  void main() {
    vec3 from = (viewMatrix * vec4(place.xyz, 1.0)).xyz;
    vec3 to = (viewMatrix * vec4(end.xyz, 1.0)).xyz;
    vec3 view = from + vec3(position.xy * span.xy + vec2(0.0, span.z), 0.0);
    float halfWidth = span.x;
    if (place.xyz != end.xyz) {
      view = mix(from, to, position.x * 0.5 + 0.5) + normalize(cross(to - from, from)) * position.y * span.y;
      halfWidth = distance(from, to) * 0.5;
    }
    // Moved toward the camera, so that the floor doesn't slice a glow.
    gl_Position = projectionMatrix * vec4(view - normalize(view) * span.y, 1.0);
    if (int(place.w) >= ALERT) gl_Position.z = -0.999 * gl_Position.w;
    vForm = vec3(place.w, end.w, halfWidth / span.y);
    p = position.xy * vec2(vForm.z, 1.0);
    vColour = colour;
  }
`;

const fragmentShader = /* glsl */ `
  varying vec2 p;
  flat varying vec4 vColour;
  flat varying vec3 vForm; // shape, fill, width over height

  vec4 shine(float strength) {
    return vec4(mix(vColour.rgb, vec3(1.0), strength * strength * 0.4) * strength, strength * 0.7);
  }
  vec4 outlined(float distance, vec3 colour, float width) {
    return paint(mix(DARK, colour, inside(distance)), inside(distance - width));
  }

  float star(vec2 from) {
    // Fold the five points onto one.
    float angle = abs(mod(atan(from.x, from.y) + 0.6283, 1.2566) - 0.6283);
    return dot(length(from) * vec2(sin(angle), cos(angle)), vec2(0.9, 0.44)) - 0.25;
  }

  // A plus and the score's star. It has no number, since an escape is worth more in a Climb.
  float plusStar() {
    float plus = min(segment(p, vec2(-0.76, 0.0), vec2(-0.4, 0.0)), segment(p, vec2(-0.58, -0.18), vec2(-0.58, 0.18)));
    return min(plus - 0.09, star(p - vec2(0.32, 0.0)));
  }

  void main() {
    pixel = length(vec2(dFdx(p.y), dFdy(p.y)));
    int shape = int(vForm.x);
    float fill = vForm.y;
    float along = p.x / vForm.z * 0.5 + 0.5;
    vec2 q = abs(p);
    vec4 result;
    if (shape == GLOW) result = shine(pow(max(0.0, 1.0 - length(p)), 2.0));
    else if (shape == SPARK) result = shine(inside(sqrt(q.x) + sqrt(q.y) - 1.0));
    else if (shape == CHIP) result = paint(vColour.rgb * (p.x > p.y ? 0.7 : 1.0), inside(q.x + q.y - 0.9));
    else if (shape == PUFF) result = paint(vColour.rgb * (0.85 + 0.15 * p.y), 0.75 * smoothstep(1.0, 0.45, length(p)));
    else if (shape == TRAIL) result = shine(clamp((1.0 - along - q.y) * 2.0, 0.0, 1.0) * (1.0 - along));
    else if (shape == BEAM) result = shine((1.0 - q.y) * (1.0 - q.y) * (1.0 - along * fill));
    else if (shape == ARROWS) {
      vec2 arrow = vec2(mod(p.x - fill * 3.4, 3.4) - 1.7, q.y);
      result = outlined(max(dot(arrow, vec2(0.39, 0.92)) - 0.37, -0.6 - arrow.x), vColour.rgb, 0.22);
    }
    else if (shape == DOTS) {
      result = outlined(length(vec2(mod(p.x + vForm.z - fill * 3.4 + 1.7, 3.4) - 1.7, p.y)) - 0.65, vColour.rgb, 0.25);
    }
    else if (shape == CHAIN) {
      // A link seen from the front, then one from the side.
      vec2 link = vec2(abs(mod(p.x + vForm.z, 4.4) - 2.2), p.y);
      float front = abs(segment(link, vec2(0.0), vec2(0.8, 0.0)) - 0.6) - 0.2;
      result = outlined(min(front, segment(link, vec2(1.2, 0.0), vec2(2.2, 0.0)) - 0.24), vColour.rgb, 0.16);
      result *= smoothstep(1.0, 0.5, along);
    }
    else if (shape == ALERT) {
      float stem = segment(p, vec2(0.0, -0.16), vec2(0.0, 0.6)) - 0.15 - 0.14 * p.y;
      result = outlined(min(stem, fullStop(p) - 0.18), vColour.rgb, 0.13);
    }
    else if (shape == QUESTION) {
      result = outlined(questionMark(p), mix(vec3(0.9, 0.92, 1.0), vColour.rgb, inside(p.y + 0.82 - fill * 1.68)), 0.13);
    }
    else if (shape == POINT) result = outlined(plusStar(), vColour.rgb, 0.13);
    else if (shape == DOT) result = outlined(length(p) - 0.65, vColour.rgb, 0.3);
    else if (shape == HEARS) {
      float r = length(p);
      result = outlined(max(abs(abs(r - 1.65) - 0.27) - 0.09, q.y - q.x * 0.42), vColour.rgb, 0.1);
    }
    else if (shape == LAMP) {
      // The same sun as in the HUD.
      float rays = segment(vec2(max(q.x, q.y), min(q.x, q.y)), vec2(0.62, 0.0), vec2(0.8, 0.0)) - 0.08;
      result = outlined(min(length(p) - 0.36, rays), vColour.rgb, 0.1);
    }
    else if (shape == STAR) result = outlined(star(p * 0.75) / 0.75, vColour.rgb, 0.2);
    else if (shape == JAWS) {
      // Three teeth above and three below, which bite.
      float tip = 0.06 + 0.2 * fill, zigzag = abs(fract(p.x * 1.9 + 0.5) - 0.5);
      result = outlined(max(max(q.x - 0.78, q.y - tip - 0.58), (tip + zigzag * 0.85 - q.y) * 0.55), vColour.rgb, 0.11);
    }
    else if (shape == BAR) {
      vec3 colour = mix(DARK * 3.0, vColour.rgb * (0.9 + 0.25 * p.y), inside(p.x - (fill * 2.0 - 1.0) * (vForm.z - 0.4)));
      result = outlined(max(q.x - vForm.z + 0.4, q.y - 0.6), colour, 0.35);
    } else {
      float corners = min(segment(q, vec2(0.85), vec2(0.85, 0.55)), segment(q, vec2(0.85), vec2(0.55, 0.85)));
      result = outlined(corners - 0.045, vColour.rgb, 0.04);
    }
    gl_FragColor = result * vColour.a;
  }
`;

export const createBillboards = (): Batch =>
  createShapeBatch(
    { attributes: ['place', 'end', 'span', 'colour'], vertexShader, fragmentShader, shapes: BILLBOARD_SHAPES },
    DRAW_ORDER.billboards,
  );

export function addBillboard(billboards: Batch, billboard: Billboard): void {
  const { shape, at, to = at, size, width = size, lift = 0, colour, opacity = 1, fill = 0 } = billboard;
  billboards.put(at.x, at.y, at.z, BILLBOARD_SHAPES.indexOf(shape));
  billboards.put(to.x, to.y, to.z, fill);
  billboards.put(width, size, lift, 0);
  billboards.put(colour[0], colour[1], colour[2], opacity);
}
