/** A build plugin. It turns each glTF file into plain numbers, so that the game does not download a glTF loader. */
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { InterpolateLinear, Matrix4, MeshStandardMaterial, SkinnedMesh } from 'three';
import type { AnimationClip, BufferGeometry, Interpolant, KeyframeTrack, Object3D } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import type { Plugin } from 'vite';
import { CLIP_STEPS, type ModelFile, type Track } from '../../../src/view/entities/models/bake.ts';

type Primitive = SkinnedMesh<BufferGeometry, MeshStandardMaterial>;

const isPrimitive = (node: Object3D): node is Primitive =>
  node instanceof SkinnedMesh && node.material instanceof MeshStandardMaterial;

/** To a millimetre. More digits would only be more to download. */
const rounded = (values: Iterable<number>): number[] => Array.from(values, (value) => Number(value.toFixed(3)));

function convertPart({ geometry, material }: Primitive): ModelFile['parts'][number] {
  const read = (name: string, components: number[]): number[] => {
    const attribute = geometry.getAttribute(name);
    const vertices = Array.from({ length: attribute.count }, (_, n) => n);
    return rounded(vertices.flatMap((n) => components.map((k) => attribute.getComponent(n, k))));
  };
  return {
    glows: material.emissive.getHex() !== 0,
    isDyed: material.name.includes('dyed'),
    isBadge: material.name.includes('badge'),
    indices: Array.from(geometry.index?.array ?? []),
    positions: read('position', [0, 1, 2]),
    colours: read('color', [0, 1, 2]),
    bones: read('skinIndex', [0]),
  };
}

function convertClip(
  { name, duration, userData, tracks }: AnimationClip,
  nodes: Object3D[],
): ModelFile['clips'][number] {
  const everyStep = Array.from({ length: CLIP_STEPS + 1 }, (_, step) => (duration * step) / CLIP_STEPS);
  return {
    name,
    seconds: duration,
    loops: userData.loops === true,
    stride: typeof userData.stride === 'number' ? userData.stride : undefined,
    tracks: tracks.flatMap((track): Track[] => {
      const [target, property] = track.name.split('.');
      if (property !== 'position' && property !== 'quaternion' && property !== 'scale') return [];
      // The game interpolates only in straight lines, so any other curve gets a key at each step.
      const times = track.getInterpolation() === InterpolateLinear ? Array.from(track.times) : everyStep;
      // The method is missing from three's types.
      const curve = (track as KeyframeTrack & { createInterpolant(): Interpolant }).createInterpolant();
      const values = rounded(times.flatMap((time) => Array.from(curve.evaluate(time))));
      return [{ node: nodes.findIndex((node) => (node.name || node.uuid) === target), property, times, values }];
    }),
  };
}

export async function convertModel(glb: Uint8Array): Promise<ModelFile> {
  const { scene, animations } = await new GLTFLoader().parseAsync(new Uint8Array(glb).buffer, '');
  const nodes: Object3D[] = [];
  scene.traverse((node) => nodes.push(node));
  const primitives = nodes.filter(isPrimitive);
  const skeleton = primitives[0]?.skeleton;
  if (!skeleton) throw new Error('The model has no skinned mesh.');

  return {
    nodes: nodes.map(({ parent, position, quaternion, scale }) => ({
      parent: parent ? nodes.indexOf(parent) : -1,
      position: rounded(position),
      quaternion: rounded(quaternion),
      scale: rounded(scale),
    })),
    bones: skeleton.bones.map((bone, n) => ({
      node: nodes.indexOf(bone),
      isLeg: bone.name.startsWith('leg'),
      inverseBind: rounded((skeleton.boneInverses[n] ?? new Matrix4()).elements),
    })),
    parts: primitives.map(convertPart),
    clips: animations.map((clip) => convertClip(clip, nodes)),
  };
}

/** Importing a `.glb` file gives the address of its `ModelFile`, as JSON. */
export const convertModels: Plugin = {
  name: 'convert-models',
  enforce: 'pre',
  load: {
    filter: { id: /\.glb$/ },
    async handler(path) {
      const source = JSON.stringify(await convertModel(await readFile(path)));
      if (this.environment.mode !== 'build')
        return `export default "data:application/json;base64,${Buffer.from(source).toString('base64')}"`;
      const file = this.emitFile({ type: 'asset', name: `${basename(path, '.glb')}.model.json`, source });
      return `export default import.meta.ROLLUP_FILE_URL_${file}`;
    },
  },
};
