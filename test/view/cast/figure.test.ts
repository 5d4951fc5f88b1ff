import { readdirSync, readFileSync } from 'node:fs';
import { AnimationMixer, LoopOnce, Matrix4, type SkinnedMesh } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { expect, it } from 'vitest';
import { parseFigure } from '../../../src/view/cast/figures/figure.ts';
import { CLIP_STEPS } from '../../../src/view/cast/figures/poses.ts';

const bytesOf = (file: string) => new Uint8Array(readFileSync(`assets/models/${file}`)).buffer;

it.each(readdirSync('assets/models'))('reads %s as three’s own loader and mixer do', async (file) => {
  const { geometry, poses, clips } = parseFigure(bytesOf(file));
  const { scene, animations } = await new GLTFLoader().parseAsync(bytesOf(file), '');
  const meshes = scene.getObjectsByProperty('type', 'SkinnedMesh') as SkinnedMesh[];

  const cornersOf = (shape, attribute: string): number[] =>
    [...shape.index.array].flatMap((n) => [0, 1, 2].map((k) => shape.getAttribute(attribute).getComponent(n, k)));
  for (const [ours, theirs] of Object.entries({ position: 'position', paint: 'color' })) {
    const expected = meshes.flatMap((mesh) => cornersOf(mesh.geometry, theirs)).map(Math.fround);
    expect(cornersOf(geometry, ours).slice(-expected.length)).toEqual(expected);
  }

  const { bones, boneInverses } = meshes[0].skeleton;
  const mixer = new AnimationMixer(scene);
  const played = animations.flatMap((animation) => {
    expect(clips.get(animation.name)?.seconds).toBe(animation.duration);
    mixer.stopAllAction();
    Object.assign(mixer.clipAction(animation).setLoop(LoopOnce, 1), { clampWhenFinished: true }).play();
    return Array.from({ length: CLIP_STEPS + 1 }, (_, step) => {
      mixer.setTime((animation.duration * step) / CLIP_STEPS);
      for (const bone of bones) bone.quaternion.normalize();
      scene.updateMatrixWorld();
      return bones.map((bone, n) =>
        new Matrix4().multiplyMatrices(bone.matrixWorld, boneInverses[n]).transpose().elements.slice(0, 12),
      );
    }).flat(2);
  });
  expect(poses.length).toBe(played.length);
  expect(played.reduce((worst, value, n) => Math.max(worst, Math.abs(value - poses[n])), 0)).toBeLessThan(0.01);
});

it('refuses the page that some hosts send for a missing file', () => {
  expect(() => parseFigure(new TextEncoder().encode('<!doctype html><title>Not found</title>').buffer)).toThrow(/glTF/);
});
