import { AdditiveBlending, ShaderMaterial, type IUniform, type Texture } from 'three';
import { DYNAMIC_LIGHT_GLSL, type LightUniforms } from '../dynamic-light.ts';
import { FULL_BRIGHT, MOTIONS } from './quads.ts';
import { TILE_SIZE } from './tiles.ts';

export type TerrainUniforms = LightUniforms & {
  tiles: IUniform<Texture>;
  packedTiles: IUniform<Texture>;
  /** One texel a column: the height above which it is cut away. */
  cutaway: IUniform<Texture>;
  /** Only in a dark level. See senses/light-map.ts. */
  lightMap: IUniform<Texture | undefined>;
};

/** As much as possible is done per vertex, because each pixel is slow in a software renderer. */
const PLACE = /* glsl */ `
  ${DYNAMIC_LIGHT_GLSL}
  uniform highp sampler2D cutaway;
  attribute vec4 surface, light, owner;
  varying vec3 tint;

  const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

  bool moves(int motion) { return int(surface.w) == motion; }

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
    return owner.y < cutHeight;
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

/** Blue light alone would leave red brick black, so a dark level adds a little blue to everything. */
const HAZE = /* glsl */ `
  #ifdef DARK
    gl_FragColor.rgb += vec3(0.015, 0.04, 0.12);
  #endif
`;

const FILTERED = /* glsl */ `
  uniform highp sampler2DArray tiles;
  varying vec3 tint;
  varying vec2 texel;
  flat varying int layer;
  void main() {
    gl_FragColor = texture(tiles, vec3(texel / ${TILE_SIZE}.0, layer)) * vec4(tint, 1.0);
    ${HAZE}
  }
`;

const UNFILTERED = /* glsl */ `
  uniform highp sampler2D packedTiles;
  varying vec3 tint;
  varying vec2 texel;
  flat varying int layer;
  void main() {
    float bytes = texelFetch(packedTiles, (ivec2(texel) & ${TILE_SIZE - 1}) + ivec2(0, layer * ${TILE_SIZE}), 0).r;
    gl_FragColor = vec4(vec3(bytes, fract(bytes * vec2(256.0, 65536.0))) * tint, 1.0);
    ${HAZE}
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
): Record<'solid' | 'unfiltered' | 'clear' | 'halos', ShaderMaterial> {
  const textured = {
    uniforms,
    defines: { DARK: !!uniforms.lightMap.value },
    vertexShader: SURFACE,
    fragmentShader: FILTERED,
  };
  const blended = { transparent: true, depthWrite: false };
  return {
    solid: new ShaderMaterial(textured),
    unfiltered: new ShaderMaterial({ ...textured, fragmentShader: UNFILTERED }),
    clear: new ShaderMaterial({ ...textured, ...blended }),
    halos: new ShaderMaterial({
      uniforms,
      vertexShader: HALO,
      fragmentShader: FADING,
      ...blended,
      blending: AdditiveBlending,
    }),
  };
}
