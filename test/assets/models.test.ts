import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { NodeIO } from '@gltf-transform/core';
import { Vector3, Vector4 } from 'three';
import { describe, expect, it } from 'vitest';
import { MODELS } from '../../assets/source/models/catalogue.ts';
import { CITADEL } from '../../assets/source/models/citadel.ts';
import { convertModel } from '../../assets/source/models/convert.ts';
import { writeGlb, writeScenery } from '../../assets/source/models/glb.ts';
import { BUILT_IN_CATALOG } from '../../src/sim/index.ts';
import { bakeModel, CLIP_STEPS, type BakedModel } from '../../src/view/entities/models/bake.ts';

const FOLDER = new URL('../../assets/models/', import.meta.url);
const NAMES = Object.keys(MODELS);
/** A decoy has the hero's model, and the archevoker the evoker's. */
const KIND_NAMES = [...BUILT_IN_CATALOG.kinds.keys()].filter((name) => !['decoy', 'archevoker'].includes(name));
const WALKERS = KIND_NAMES.filter((name) => BUILT_IN_CATALOG.kinds.get(name).body !== 'flyer');

const fileOf = (name: string): Buffer => readFileSync(new URL(`${name}.glb`, FOLDER));
const figureOf = async (name: string): Promise<BakedModel> => bakeModel(await convertModel(fileOf(name)));

/** Where a point that is fixed to a bone has got to, at one step of a clip. */
function posed(
  { poses, boneCount, clips }: BakedModel,
  clip: string,
  step: number,
  bone: number,
  point: Vector3,
): Vector3 {
  const start = (((clips.get(clip)?.row ?? NaN) + step) * boneCount + bone) * 12;
  const [x, y, z] = [0, 4, 8].map((row) => new Vector4().fromArray(poses, start + row).dot(new Vector4(...point, 1)));
  return new Vector3(x, y, z);
}

describe('the model files', () => {
  it('are those that the scripts describe', () => {
    expect(readdirSync(FOLDER).sort()).toEqual(NAMES.map((name) => `${name}.glb`).sort());
  });

  it.each(Object.entries(MODELS))('rebuild byte for byte: %s (if not, run `npm run models`)', async (name, model) => {
    expect(fileOf(name).equals(await writeGlb(name, model))).toBe(true);
  });

  it('rebuild byte for byte: the playground’s level', async () => {
    expect(readFileSync('assets/citadel.glb').equals(await writeScenery(CITADEL))).toBe(true);
  });

  it('come to at most 65 kB gzipped', () => {
    expect(NAMES.reduce((sum, name) => sum + gzipSync(fileOf(name)).length, 0)).toBeLessThanOrEqual(65_000);
  });

  it('keep a soldier within 500 triangles, since it comes by the thousand', async () => {
    const { geometry } = await figureOf('soldier');
    const withOutline = (geometry.index?.count ?? NaN) / 3;
    expect(withOutline / 2).toBeLessThanOrEqual(500);
  });
});

describe('clips', () => {
  it('keep a curve that another tool wrote in steps', async () => {
    const document = await new NodeIO().readBinary(new Uint8Array(fileOf('crystal')));
    for (const sampler of document.getRoot().listAnimations()[0].listSamplers()) sampler.setInterpolation('STEP');
    const stepped = bakeModel(await convertModel(await new NodeIO().writeBinary(document)));
    const point = new Vector3(0.3, 1, 0.2);
    const moved = (model: BakedModel) =>
      posed(model, 'idle', 0, 1, point).distanceTo(posed(model, 'idle', 2, 1, point));
    expect(moved(await figureOf('crystal'))).toBeGreaterThan(0.01);
    expect(moved(stepped)).toBe(0);
  });

  it.each(KIND_NAMES)('let a %s stand, walk, run, flinch and fall', async (name) => {
    const { clips } = await figureOf(name);
    expect([...clips.keys()]).toEqual(expect.arrayContaining(['idle', 'walk', 'run', 'hurt', 'fall']));
  });

  it.each(NAMES)('end each loop of the %s where it began', async (name) => {
    const figure = await figureOf(name);
    const point = new Vector3(0.3, 1, 0.2);
    for (const [clip] of [...figure.clips].filter(([, { loops }]) => loops)) {
      for (let bone = 0; bone < figure.boneCount; bone++) {
        const jump = posed(figure, clip, 0, bone, point).distanceTo(posed(figure, clip, CLIP_STEPS, bone, point));
        expect(jump, `${clip}, bone ${bone}`).toBeLessThan(0.01);
      }
    }
  });

  it.each(WALKERS)('keep the planted foot of a %s still on the floor', async (name) => {
    const figure = await figureOf(name);
    const bones = Object.entries(MODELS[name]?.bones ?? {});
    const leg = bones.findIndex(([bone]) => bone.startsWith('leg'));
    const sole = new Vector3().fromArray(bones[leg]?.[1].pivot ?? []).setY(0);
    for (const gait of ['walk', 'run']) {
      const stride = figure.clips.get(gait)?.stride ?? NaN;
      const footAt = (step: number): Vector3 =>
        posed(figure, gait, step, leg + 1, sole).add(new Vector3(0, 0, (stride * step) / CLIP_STEPS));
      for (let step = 0; step <= CLIP_STEPS / 4; step++) expect(footAt(step).distanceTo(footAt(0))).toBeLessThan(0.05);
    }
  });
});
