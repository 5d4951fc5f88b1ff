/** Turns a rigged glTF file into what an instanced mesh can draw: one geometry, and every pose of every clip. */
import { BufferAttribute, BufferGeometry, Matrix4 } from 'three';
import { download } from '../../download.ts';
import { readGlb, type Glb, type Primitive } from './glb.ts';
import { bakeClip, CLIP_STEPS } from './poses.ts';

export interface Clip {
  /** Its first row of `Figure.poses`. */
  row: number;
  seconds: number;
  loops: boolean;
  /** For a gait, the metres covered by one loop. */
  stride: number | undefined;
}

export interface Figure {
  /** The first half of its triangles is the model inside out, for an outline. The second is the model itself. */
  geometry: BufferGeometry;
  boneCount: number;
  /** A row for each step of each clip, holding the top three rows of each bone's matrix. */
  poses: Float32Array;
  clips: ReadonlyMap<string, Clip>;
}

function normalsOf(points: number[], corners: number[]): Iterable<number> {
  const geometry = new BufferGeometry().setIndex(corners);
  geometry.setAttribute('position', new BufferAttribute(new Float32Array(points), 3)).computeVertexNormals();
  return geometry.getAttribute('normal').array;
}

function mergePrimitives({ read, nodes, materials }: Glb, primitives: Primitive[], joints: number[]): BufferGeometry {
  const position: number[] = [];
  const paint: number[] = [];
  const finish: number[] = [];
  const bone: number[] = [];
  const outward: number[] = [];
  const index: number[] = [];

  for (const isOutline of [true, false]) {
    for (const { attributes, indices, material = -1 } of primitives) {
      const [points, corners] = [read(attributes.POSITION).flat(), read(indices).flat()];
      const first = position.length / 3;
      position.push(...points);
      outward.push(...normalsOf(points, corners));
      index.push(...(isOutline ? corners.toReversed() : corners).map((corner) => first + corner));
      for (const colour of read(attributes.COLOR_0)) paint.push(...colour.slice(0, 3));

      const { name = '', emissiveFactor = [] } = materials?.[material] ?? {};
      const flags = [emissiveFactor.some(Boolean), name.includes('dyed'), name.includes('badge'), isOutline];
      for (const [joint = 0] of read(attributes.JOINTS_0)) {
        finish.push(...flags.map(Number));
        bone.push(joint, nodes[joints[joint] ?? 0]?.name?.startsWith('leg') ? 1 : 0);
      }
    }
  }

  const merged = new BufferGeometry().setIndex(index);
  for (const [name, values] of Object.entries({ position, paint, finish, bone, outward })) {
    merged.setAttribute(name, new BufferAttribute(new Float32Array(values), (values.length * 3) / position.length));
  }
  return merged;
}

export function parseFigure(file: ArrayBuffer): Figure {
  const glb = readGlb(file);
  const skinned = glb.nodes.filter(({ skin }) => skin !== undefined);
  const primitives = skinned.flatMap(({ mesh = -1 }) => glb.meshes?.[mesh]?.primitives ?? []);
  const skin = glb.skins?.[skinned[0]?.skin ?? -1];
  if (!skin) throw new Error('it has no skinned mesh');
  const unbind = glb.read(skin.inverseBindMatrices).map((elements) => new Matrix4().fromArray(elements));

  const clips = new Map<string, Clip>();
  const poses = (glb.animations ?? []).flatMap((animation, n) => {
    const { seconds, rows } = bakeClip(glb, animation, skin.joints, unbind);
    const { loops, stride } = animation.extras ?? {};
    clips.set(animation.name, {
      row: n * (CLIP_STEPS + 1),
      seconds,
      loops: loops === true,
      stride: typeof stride === 'number' ? stride : undefined,
    });
    return rows;
  });
  const geometry = mergePrimitives(glb, primitives, skin.joints);
  return { geometry, boneCount: skin.joints.length, poses: new Float32Array(poses), clips };
}

/** Fetches `assets/models/<name>.glb`. The bundler turns this pattern into a table of every such file. */
export const loadFigure = (name: string): Promise<Figure> =>
  download(new URL(`../../../../assets/models/${name}.glb`, import.meta.url), `The model "${name}"`, async (file) =>
    parseFigure(await file.arrayBuffer()),
  );
