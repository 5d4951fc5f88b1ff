import { BufferGeometry, Float32BufferAttribute, Mesh, ShaderMaterial } from 'three';
import { blockAt, type Grid } from '../../sim/index.ts';
import type { LightUniforms } from '../dynamic-light.ts';
import { isCube } from './cells.ts';
import type { Palette } from './palette.ts';

export const LAKE_HEIGHT = -1.5;
/** Metres of lake on every side: more than the camera can see from the top of the tallest level. */
const EXPANSE = 1000;

const VERTEX = /* glsl */ `
  varying vec2 ground;
  void main() {
    ground = position.xz;
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
  }
`;

/** The camera never looks up, so the sky is seen in the water: its glow, its stars and the moon. */
const FRAGMENT = /* glsl */ `
  uniform vec3 sky, moon;
  uniform float clock, brightness;
  varying vec2 ground;

  vec2 zigzag(vec2 phase) { return abs(fract(phase) - 0.5) * 4.0 - 1.0; }

  void main() {
    vec2 texel = floor(ground * 8.0) / 8.0;
    vec2 swell = zigzag(texel.yx * vec2(0.61, 0.13) + clock * vec2(0.21, 0.08));
    // A mirror shows what lies along the line of sight, so the sky slides past as the camera moves.
    vec2 bearing = (ground - cameraPosition.xz) / (cameraPosition.y - (${LAKE_HEIGHT})) + vec2(swell.x * 0.0025, 0.0);

    vec2 patchOfSky = floor(bearing * 16.0);
    vec2 noise = fract(patchOfSky.yx * patchOfSky * 0.3719 + patchOfSky * vec2(0.7549, 0.5698) + patchOfSky.yx * 0.31);
    vec2 offStar = abs(fract(bearing * 16.0) - 0.15 - 0.7 * noise);
    float star = max(0.0, 1.0 - (offStar.x + offStar.y) * 16.0) * fract(noise.x * 7.0 + noise.y * 13.0) * 1.2;

    vec2 offMoon = bearing * inversesqrt(1.0 + dot(bearing, bearing)) - vec2(-0.33, -0.55);
    offMoon.y *= 1.25;
    float glow = max(0.0, 1.0 - length(offMoon) * 2.2);
    float crescent = step(0.94, glow) * step(0.024, length(offMoon - vec2(0.013, -0.006)));
    vec2 ripples = zigzag(vec2(texel.y * 0.83 + swell.y * 0.5 + clock * 0.1, texel.x * 0.29 + floor(texel.y * 0.83) * 0.37));
    float crest = step(0.8, ripples.x) * step(0.35, ripples.y);

    float shine = star + crescent * 0.9 + glow * glow * 0.22 + crest * (0.05 + glow * 0.14);
    gl_FragColor = vec4((sky + moon * shine) * brightness, 1.0);
  }
`;

/** Water round the level and under its holes, but none under its floors, where it would only cost pixels. */
export function createLake(
  grid: Grid,
  { sky, moon }: Palette,
  { clock, brightness }: LightUniforms,
): Mesh<BufferGeometry, ShaderMaterial> {
  const { width, depth } = grid;
  const positions: number[] = [];
  const flood = (west: number, north: number, east: number, south: number): void => {
    // prettier-ignore
    for (const [x, z] of [[west, south], [east, south], [east, north], [west, south], [east, north], [west, north]] as const) {
      positions.push(x, LAKE_HEIGHT, z);
    }
  };
  flood(-EXPANSE, -EXPANSE, width + EXPANSE, 0);
  flood(-EXPANSE, depth, width + EXPANSE, depth + EXPANSE);
  for (let z = 0; z < depth; z++) {
    let shore = -EXPANSE;
    for (let x = 0; x < width; x++) {
      if (!isCube(blockAt(grid, x, 0, z))) continue;
      if (shore < x) flood(shore, z, x, z + 1);
      shore = x + 1;
    }
    flood(shore, z, width + EXPANSE, z + 1);
  }
  const geometry = new BufferGeometry().setAttribute('position', new Float32BufferAttribute(positions, 3));
  const uniforms = { sky: { value: sky }, moon: { value: moon }, clock, brightness };
  return new Mesh(geometry, new ShaderMaterial({ uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT }));
}
