import { AdditiveBlending, ShaderMaterial, type IUniform, type Texture } from 'three';
import { FULL_BRIGHT, MOTIONS } from './quads.ts';
import { TILE_SIZE } from './tiles.ts';

export interface TerrainUniforms extends Record<string, IUniform> {
  atlas: IUniform<Texture>;
  /** One texel a column: the height above which it is cut away. */
  lids: IUniform<Texture>;
  clock: IUniform<number>;
}

/** All that can be done per vertex is, since a software renderer pays dearly for each pixel. */
const PLACE = /* glsl */ `
  uniform highp sampler2D lids;
  uniform float clock;
  attribute vec4 surface, light, owner;
  varying vec3 tint;

  const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

  bool moves(int motion) { return int(surface.w) == motion; }

  // Whether the vertex is left standing by the cut-away.
  bool place(out vec3 at) {
    at = position;
    float phase = at.x * 1.7 + at.z * 2.3;
    if (moves(${MOTIONS.sway})) at.xz += 0.06 * min(at.y - owner.y, 1.0) * sin(clock * vec2(2.1, 2.9) + phase);
    if (moves(${MOTIONS.flicker})) at += 0.035 * sin(clock * vec3(9.0, 13.0, 11.0) + phase * 3.0 + at.y * 9.0);
    if (moves(${MOTIONS.drift})) at += vec3(0.8, 0.3, 0.8) * sin(clock * vec3(0.43, 0.9, 0.31) + phase);
    float flicker = sin(clock * 7.0 + phase * 0.2) * sin(clock * 2.3 + at.z * 0.3);
    tint = light.rgb / ${FULL_BRIGHT}.0 * (1.0 + 0.07 * flicker * light.a / 255.0);
    if (owner.w == 0.0) return true;
    float lid = texelFetch(lids, ivec2(owner.xz), 0).r;
    // What lay higher stays a hair higher, so that flattened faces don't fight.
    if (at.y > lid) at.y = lid + min(at.y - lid, 4.0) * 0.002;
    return owner.y < lid;
  }
`;

const SURFACE = /* glsl */ `
  ${PLACE}
  varying vec3 texel;
  void main() {
    vec3 at;
    gl_Position = place(at) ? projectionMatrix * viewMatrix * vec4(at, 1.0) : NOWHERE;
    texel = vec3(surface.xy / ${TILE_SIZE}.0, surface.z);
    if (moves(${MOTIONS.flow})) texel.xy += vec2(fract(clock * 0.12), 0.06 * sin(clock * 1.4 + at.x * 1.3 + at.z));
  }
`;

const TEXTURED = /* glsl */ `
  uniform highp sampler2DArray atlas;
  varying vec3 tint, texel;
  void main() { gl_FragColor = texture(atlas, texel) * vec4(tint, 1.0); }
`;

const HALO = /* glsl */ `
  ${PLACE}
  varying vec2 spot;
  void main() {
    vec3 at;
    vec2 spread = (surface.xy - 128.0) / ${TILE_SIZE}.0;
    bool stands = place(at);
    vec4 seen = viewMatrix * vec4(at, 1.0);
    // Drawn nearer along the line of sight, so that the wall behind a torch doesn't slice its halo.
    seen.xyz -= normalize(seen.xyz) * abs(spread.x) * 1.2;
    gl_Position = stands ? projectionMatrix * (seen + vec4(spread, 0.0, 0.0)) : NOWHERE;
    spot = sign(spread);
  }
`;

const FADING = /* glsl */ `
  varying vec3 tint;
  varying vec2 spot;
  void main() {
    float near = max(0.0, 1.0 - length(spot));
    gl_FragColor = vec4(tint, near * near);
  }
`;

export function createMaterials(uniforms: TerrainUniforms): Record<'solid' | 'clear' | 'halos', ShaderMaterial> {
  const textured = { uniforms, vertexShader: SURFACE, fragmentShader: TEXTURED };
  const blended = { transparent: true, depthWrite: false };
  return {
    solid: new ShaderMaterial(textured),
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
