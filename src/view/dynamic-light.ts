/** The light that changes during play, as uniforms that every level's terrain shares. */
import { Vector3, Vector4 } from 'three';
import type { Vec3 } from '../ai/index.ts';
import { distance } from '../ai/low-level.ts';
import type { Rgb } from './terrain/palette.ts';

export const MAX_LIGHTS = 12;

/** A moving light. It casts no shadows, so it should not reach far. */
export interface DynamicLight {
  at: Vec3;
  colour: Rgb;
  /** Metres to where it has faded out. */
  reach: number;
  strength: number;
}

export function createLightUniforms() {
  return {
    /** Game time, in seconds. */
    clock: { value: 0 },
    brightness: { value: 1 },
    /** From 0 to 1: how red the rim of the picture is. */
    alarm: { value: 0 },
    lightCount: { value: 0 },
    lightPlaces: { value: Array.from({ length: MAX_LIGHTS }, () => new Vector4()) },
    lightColours: { value: Array.from({ length: MAX_LIGHTS }, () => new Vector3()) },
  };
}

export type LightUniforms = ReturnType<typeof createLightUniforms>;

/** Turns on the `count` lights that are nearest to `focus`. */
export function setLights(lighting: LightUniforms, lights: DynamicLight[], count: number, focus: Vec3): void {
  const lit = lights.sort((a, b) => distance(a.at, focus) - distance(b.at, focus)).slice(0, count);
  lighting.lightCount.value = lit.length;
  lit.forEach(({ at, colour, reach, strength }, n) => {
    lighting.lightPlaces.value[n]?.set(at.x, at.y, at.z, reach);
    lighting.lightColours.value[n]?.fromArray(colour).multiplyScalar(strength);
  });
}

/** For a vertex shader. The rim of the picture is a little darker, which draws the eye to the middle. */
export const DYNAMIC_LIGHT_GLSL = /* glsl */ `
  uniform float clock, brightness, alarm;
  uniform int lightCount;
  uniform vec4 lightPlaces[${MAX_LIGHTS}];
  uniform vec3 lightColours[${MAX_LIGHTS}];

  vec3 dynamicLight(vec3 at, vec4 clip) {
    vec3 light = vec3(1.0);
    for (int n = 0; n < lightCount; n++) {
      float near = max(0.0, 1.0 - distance(at, lightPlaces[n].xyz) / lightPlaces[n].w);
      light += lightColours[n] * near * near;
    }
    float rim = clamp(dot(clip.xy, clip.xy) / (clip.w * clip.w) * 0.6 - 0.1, 0.0, 1.0);
    return light * brightness * mix(vec3(1.0), mix(vec3(0.7, 0.72, 0.86), vec3(1.25, 0.4, 0.4), alarm), rim);
  }
`;
