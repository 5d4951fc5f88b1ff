import { Color, DataTexture, DataUtils, HalfFloatType, LinearFilter, RGBAFormat } from 'three';
import type { Object3D } from 'three';
import type { Vec2, Vec3 } from '../../../ai/index.ts';
import { Batch } from '../../batch.ts';
import { MODEL_ATTRIBUTES, createModelMaterial, type Variant } from './model-material.ts';
import type { Clip, BakedModel } from './bake.ts';
import { createPlayhead, type Playhead } from './model.ts';

/** More copies of a model than this are a crowd. It has no outlines, which double the triangles, and may use impostors. */
export const CROWD = 80;

/** One copy of a model, as it looks in one frame. */
export interface Instance {
  at: Vec3;
  /** Radians from +z toward +x. The legs have their own, for running one way and aiming another. */
  yaw: number;
  legsYaw: number;
  size: number;
  body: Playhead;
  legs: Playhead;
  light: Color;
  /** For the parts that are dyed, or for all of a ghost or silhouette. */
  tint: Color;
  /** Whether the tint replaces the colour of every part, dyed or not. */
  tintsAll: boolean;
  /** From 0 to 1, which is pure white. */
  flash: number;
  badge: boolean;
}

export const NO_TINT = new Color(1, 1, 1);

/** Fully lit and plain. `facing` is a direction along the floor. */
export function createInstance(at: Vec3, facing: Vec2): Instance {
  const yaw = yawOf(facing);
  const [body, legs] = [createPlayhead(), createPlayhead()];
  return {
    at,
    yaw,
    legsYaw: yaw,
    size: 1,
    body,
    legs,
    light: new Color(1, 1, 1),
    tint: NO_TINT,
    tintsAll: false,
    flash: 0,
    badge: false,
  };
}

export const yawOf = ({ x, z }: Vec2): number => Math.atan2(x, z);

/** Every copy of one model, in one instanced draw call. */
export class ModelBatch {
  readonly model: BakedModel;
  readonly #poses: DataTexture;
  readonly #batch: Batch;
  readonly #hasOutline: boolean;
  readonly #instances: Instance[] = [];

  constructor(model: BakedModel, variant: Variant, renderOrder: number) {
    const width = model.boneCount * 3;
    // Half floats, because WebGL 2 may not be able to filter 32-bit ones.
    const texels = new Uint16Array(model.poses.map((value) => DataUtils.toHalfFloat(value)));
    this.#poses = new DataTexture(texels, width, texels.length / 4 / width, RGBAFormat, HalfFloatType);
    this.#poses.minFilter = this.#poses.magFilter = LinearFilter;
    this.#poses.needsUpdate = true;
    this.model = model;
    this.#hasOutline = variant !== 'impostor';
    this.#batch = new Batch(model.geometry, createModelMaterial(this.#poses, variant), MODEL_ATTRIBUTES, renderOrder);
  }

  get object(): Object3D {
    return this.#batch.mesh;
  }

  clip(name: string): Clip {
    const clip = this.model.clips.get(name);
    if (!clip) throw new Error(`There is no clip "${name}" among ${[...this.model.clips.keys()].join(', ')}.`);
    return clip;
  }

  get count(): number {
    return this.#instances.length;
  }

  clear(): void {
    this.#instances.length = 0;
  }

  /** It is read at `flush`, so it must not change before then. */
  add(instance: Instance): void {
    this.#instances.push(instance);
  }

  /** In a crowd, each copy is first offered to `addImpostor`, which returns whether it took it. */
  flush(isCrowd = this.count > CROWD, addImpostor?: (instance: Instance) => boolean): void {
    const batch = this.#batch;
    batch.clear();
    for (const instance of this.#instances) {
      if (isCrowd && !instance.tintsAll && addImpostor?.(instance)) continue;
      const { at, yaw, legsYaw, size, body, legs, light, tint, tintsAll, flash, badge } = instance;
      batch.put(at.x, at.y, at.z, size);
      batch.put(body.fromRow, body.row, body.share, yaw);
      batch.put(legs.fromRow, legs.row, legs.share, legsYaw);
      batch.put(light.r, light.g, light.b, flash);
      batch.put(tint.r, tint.g, tint.b, (badge ? 1 : 0) + (tintsAll ? 2 : 0));
    }
    const corners = this.model.geometry.index?.count ?? 0;
    batch.mesh.geometry.setDrawRange(isCrowd || !this.#hasOutline ? corners / 2 : 0, Infinity);
    batch.flush();
  }

  dispose(): void {
    this.#batch.dispose();
    this.#poses.dispose();
  }
}
