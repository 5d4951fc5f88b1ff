import { AdditiveBlending, ShaderMaterial, type IUniform, type Texture, type Vector2 } from 'three';
import { DYNAMIC_LIGHT_GLSL, type LightUniforms } from '../dynamic-light.ts';
import { TUMBLE_SECONDS } from './falls.ts';
import { BREAK_PERIOD, FULL_BRIGHT, MOTIONS } from './quads.ts';
import { TILE_SIZE } from './tiles.ts';

export type TerrainUniforms = LightUniforms & {
  tiles: IUniform<Texture>;
  packedTiles: IUniform<Texture>;
  /** One texel a column: the height above which it is cut away. */
  cutaway: IUniform<Texture>;
  /** Only in a dark level. See senses/light-map.ts. */
  lightMap: IUniform<Texture | undefined>;
  /** The time in ticks, modulo `BREAK_PERIOD`; and 1, or 0 for reduced motion. */
  breaks: IUniform<Vector2>;
};

/** Only in a level with cracked stone. It needs `PLACE`'s declarations. */
const BREAK = /* glsl */ `
  uniform vec2 breaks;
  flat varying vec3 glow;

  // Colours the cracks, and shakes and drops a block. Returns whether it is drawn: debris is never cut away.
  bool crack(inout vec3 at, bool stands) {
    float pulse = 0.5 + 0.5 * sin(clock * 9.0) * breaks.y;
    glow = vec3(1.0, 0.7, 0.22);
    if (surface.w < ${MOTIONS.aimed}.0) return stands;
    bool isAimed = moves(${MOTIONS.aimed});
    // Seconds since it fell.
    float age = (mod(breaks.x - surface.w + ${MOTIONS.breaking + BREAK_PERIOD / 2}.0, ${BREAK_PERIOD}.0) - ${BREAK_PERIOD / 2}.0) / 60.0;
    if (surface.w < ${MOTIONS.breaking}.0) age = -9.0;
    float cooled = clamp(age * 4.0, 0.0, 1.0);
    glow = mix(isAimed ? vec3(0.75, 1.0, 1.0) : vec3(1.0, 0.95, 0.7), glow, cooled);
    tint = mix(tint, isAimed ? vec3(0.3, 1.15, 1.6) : vec3(1.45, 0.28, 0.3), (0.55 + 0.25 * pulse) * (1.0 - cooled));

    vec3 noise = fract(sin(dot(owner.xyz, vec3(12.99, 78.23, 37.72)) + vec3(0.0, 1.7, 4.1)) * 437.58) - 0.5;
    vec3 jitter = sin(age * vec3(71.0, 53.0, 64.0) + noise * 40.0) - vec3(0.0, 1.0, 0.0);
    if (age > -2.0 && age < 0.0) at += jitter * (0.08 + max(age, -0.6) * 0.08) * breaks.y;
    float t = max(0.0, age - (noise.y + 0.5) * 0.1);
    vec3 middle = owner.xyz + 0.5, arm = position - middle, axis = normalize(noise + 0.001);
    float angle = t * 6.0 * breaks.y, size = 0.9 * (1.0 - smoothstep(0.2, ${TUMBLE_SECONDS - 0.1}, t));
    arm = mix(axis * dot(axis, arm), arm, cos(angle)) + cross(axis, arm) * sin(angle);
    vec3 thrown = vec3(noise.z * 4.5, 2.2, noise.x * 4.5) * breaks.y;
    if (t > 0.0) at = middle + arm * size + thrown * t - vec3(0.0, 9.0 * t * t, 0.0);
    return t > 0.0 || (stands && !moves(${MOTIONS.gone}));
  }
`;

/** As much as possible is done per vertex, because each pixel is slow in a software renderer. */
const PLACE = /* glsl */ `
  ${DYNAMIC_LIGHT_GLSL}
  uniform highp sampler2D cutaway;
  attribute vec4 surface, light, owner;
  varying vec3 tint;

  const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

  bool moves(int motion) { return int(surface.w) == motion; }

  #ifdef CRACKED
    ${BREAK}
  #endif

  // Returns false if the cut-away hides the vertex.
  bool place(out vec3 at) {
    at = position;
    float phase = at.x * 1.7 + at.z * 2.3;
    // One wave serves every motion, since a software renderer runs all branches for every vertex.
    vec3 pace = moves(${MOTIONS.sway}) ? vec3(2.1, 0.0, 2.9) : moves(${MOTIONS.flicker}) ? vec3(9.0, 13.0, 11.0) : vec3(0.43, 0.9, 0.31);
    vec3 wave = sin(clock * pace + (moves(${MOTIONS.flicker}) ? phase * 3.0 + at.y * 9.0 : phase));
    if (moves(${MOTIONS.sway})) at.xz += 0.06 * min(at.y - owner.y, 1.0) * wave.xz;
    if (moves(${MOTIONS.flicker})) at += 0.035 * wave;
    if (moves(${MOTIONS.drift})) at += vec3(0.8, 0.3, 0.8) * wave;
    float flicker = sin(clock * 7.0 + phase * 0.2) * sin(clock * 2.3 + at.z * 0.3);
    tint = light.rgb / ${FULL_BRIGHT}.0 * (1.0 + 0.07 * flicker * light.a / 255.0);
    if (owner.w == 0.0) return true;
    float cutHeight = texelFetch(cutaway, ivec2(owner.xz), 0).r;
    // Keep a little of the height order, so that flattened faces don't z-fight.
    if (at.y > cutHeight) at.y = cutHeight + min(at.y - cutHeight, 4.0) * 0.002;
    #ifdef CRACKED
      return crack(at, owner.y < cutHeight);
    #else
      return owner.y < cutHeight;
    #endif
  }
`;

const SURFACE = /* glsl */ `
  ${PLACE}
  varying vec2 texel;
  flat varying int layer;
  #ifdef DARK
    uniform highp sampler2DArray lightMap;

    // A whole face is lit or dark, as the cell in front of it is.
    vec3 lamplight() {
      int front = int(owner.w) - 2;
      ivec3 cell = ivec3(owner.xzy) + ivec3(front % 3 - 1, front / 3 - 1, front == 4);
      vec2 bytes = texelFetch(lightMap, cell, 0).rg * 255.0;
      if (front < 0 || bytes.x == 0.0) return vec3(1.0);
      float metres = distance(position.xz, vec2(cell.xy) + (bytes - 128.0) / 16.0);
      return mix(vec3(4.7, 3.25, 1.4), vec3(3.2, 2.2, 0.98), min(metres * metres * 0.04, 1.8));
    }
  #endif
  void main() {
    vec3 at;
    gl_Position = place(at) ? projectionMatrix * (viewMatrix * vec4(at, 1.0)) : NOWHERE;
    tint *= dynamicLight(at, gl_Position);
    #ifdef DARK
      tint *= lamplight();
    #endif
    layer = int(surface.z);
    texel = surface.xy;
    if (moves(${MOTIONS.flow})) texel += vec2(mod(clock * 1.9, ${TILE_SIZE}.0), 1.0 + sin(clock * 1.4 + at.x * 1.3 + at.z));
  }
`;

/**
 * Lights a `colour`. Blue light alone would leave red brick black, so a dark level adds a little blue to everything.
 * Cracks glow, so that they show in any light: see `CRACK_GLOW`.
 */
const SHADE = /* glsl */ `
  varying vec3 tint;
  varying vec2 texel;
  flat varying int layer;
  #ifdef CRACKED
    flat varying vec3 glow;
  #endif
  vec4 shade(vec4 colour) {
    vec3 lit = colour.rgb * tint;
    #ifdef DARK
      lit += vec3(0.015, 0.04, 0.12);
    #endif
    #ifdef CRACKED
      lit = mix(lit, glow, clamp((colour.r - colour.b - 0.75) * 8.0, 0.0, 1.0));
    #endif
    return vec4(lit, colour.a);
  }
`;

const FILTERED = /* glsl */ `
  uniform highp sampler2DArray tiles;
  ${SHADE}
  void main() {
    gl_FragColor = shade(texture(tiles, vec3(texel / ${TILE_SIZE}.0, layer)));
  }
`;

const UNFILTERED = /* glsl */ `
  uniform highp sampler2D packedTiles;
  ${SHADE}
  void main() {
    float bytes = texelFetch(packedTiles, (ivec2(texel) & ${TILE_SIZE - 1}) + ivec2(0, layer * ${TILE_SIZE}), 0).r;
    gl_FragColor = shade(vec4(bytes, fract(bytes * vec2(256.0, 65536.0)), 1.0));
  }
`;

const HALO = /* glsl */ `
  ${PLACE}
  varying vec2 spot;
  void main() {
    vec3 at;
    // The outermost quarter is too faint to be worth its pixels.
    vec2 spread = (surface.xy - 128.0) / ${TILE_SIZE}.0 * 0.75;
    bool stands = place(at);
    vec4 seen = viewMatrix * vec4(at, 1.0);
    // Drawn nearer along the line of sight, so that the wall behind a torch doesn't slice its halo.
    seen.xyz -= normalize(seen.xyz) * abs(spread.x) * 1.6;
    gl_Position = stands ? projectionMatrix * (seen + vec4(spread, 0.0, 0.0)) : NOWHERE;
    spot = sign(spread);
  }
`;

const FADING = /* glsl */ `
  varying vec3 tint;
  varying vec2 spot;
  void main() {
    float near = max(0.0, 1.0 - length(spot));
    gl_FragColor = vec4(tint, near * (0.3 + 0.7 * near));
  }
`;

export function createMaterials(
  uniforms: TerrainUniforms,
  hasCracks: boolean,
): Record<'solid' | 'unfiltered' | 'clear' | 'halos', ShaderMaterial> {
  const textured = {
    uniforms,
    defines: { DARK: !!uniforms.lightMap.value, CRACKED: hasCracks },
    vertexShader: SURFACE,
    fragmentShader: FILTERED,
  };
  const blended = { transparent: true, depthWrite: false };
  return {
    solid: new ShaderMaterial(textured),
    unfiltered: new ShaderMaterial({ ...textured, fragmentShader: UNFILTERED }),
    clear: new ShaderMaterial({ ...textured, ...blended }),
    halos: new ShaderMaterial({
      ...textured,
      vertexShader: HALO,
      fragmentShader: FADING,
      ...blended,
      blending: AdditiveBlending,
    }),
  };
}
