/** Turns a rigged model into what an instanced mesh can draw: one geometry, and every pose of every clip. */
import {
  BufferAttribute,
  BufferGeometry,
  LinearInterpolant,
  Matrix4,
  Object3D,
  QuaternionLinearInterpolant,
} from 'three';

/** Each clip is sampled at this many even steps, and once more at its very end. */
export const CLIP_STEPS = 48;

/** The keyframes of one property of one node. */
export interface Track {
  node: number;
  property: 'position' | 'quaternion' | 'scale';
  times: number[];
  values: number[];
}

/** What the build keeps of a glTF file. See `assets/source/models/convert.ts`. */
export interface ModelFile {
  /** In the rest pose. The first is the root, and a parent comes before its children. */
  nodes: ({ parent: number } & Record<Track['property'], number[]>)[];
  bones: { node: number; isLeg: boolean; inverseBind: number[] }[];
  /** One for each material. A vertex has three positions, three colours and one bone. */
  parts: (Record<'glows' | 'isDyed' | 'isBadge', boolean> &
    Record<'indices' | 'positions' | 'colours' | 'bones', number[]>)[];
  clips: (Omit<Clip, 'row'> & { name: string; tracks: Track[] })[];
}

export interface Clip {
  /** Its first row of `BakedModel.poses`. */
  row: number;
  seconds: number;
  loops: boolean;
  /** For a gait, the metres covered by one loop. */
  stride: number | undefined;
}

export interface BakedModel {
  /** The first half of its triangles is the model inside out, for an outline. The second is the model itself. */
  geometry: BufferGeometry;
  boneCount: number;
  /** A row for each step of each clip, holding the top three rows of each bone's matrix. */
  poses: Float32Array;
  clips: ReadonlyMap<string, Clip>;
}

function normalsOf(positions: number[], indices: number[]): Iterable<number> {
  const geometry = new BufferGeometry().setIndex(indices);
  geometry.setAttribute('position', new BufferAttribute(new Float32Array(positions), 3)).computeVertexNormals();
  return geometry.getAttribute('normal').array;
}

function mergeParts(file: ModelFile): BufferGeometry {
  const position: number[] = [];
  const paint: number[] = [];
  const finish: number[] = [];
  const bone: number[] = [];
  const outward: number[] = [];
  const index: number[] = [];

  for (const isOutline of [true, false]) {
    for (const { glows, isDyed, isBadge, indices, positions, colours, bones } of file.parts) {
      const corners = indices.map((corner) => position.length / 3 + corner);
      index.push(...(isOutline ? corners.reverse() : corners));
      position.push(...positions);
      paint.push(...colours);
      outward.push(...normalsOf(positions, indices));
      for (const joint of bones) {
        finish.push(...[glows, isDyed, isBadge, isOutline].map(Number));
        bone.push(joint, file.bones[joint]?.isLeg ? 1 : 0);
      }
    }
  }

  const merged = new BufferGeometry().setIndex(index);
  for (const [name, values] of Object.entries({ position, paint, finish, bone, outward })) {
    merged.setAttribute(name, new BufferAttribute(new Float32Array(values), (values.length * 3) / position.length));
  }
  return merged;
}

function createRestPose(file: ModelFile): Object3D[] {
  const nodes: Object3D[] = [];
  for (const { parent, position, quaternion, scale } of file.nodes) {
    const node = new Object3D();
    node.position.fromArray(position);
    node.quaternion.fromArray(quaternion);
    node.scale.fromArray(scale);
    nodes[parent]?.add(node);
    nodes.push(node);
  }
  return nodes;
}

function valueAt({ property, times, values }: Track, time: number): ArrayLike<number> {
  const Interpolant = property === 'quaternion' ? QuaternionLinearInterpolant : LinearInterpolant;
  return new Interpolant(new Float32Array(times), new Float32Array(values), values.length / times.length).evaluate(
    time,
  );
}

function bakePoses(file: ModelFile): Float32Array {
  const poses: number[] = [];
  const matrix = new Matrix4();
  for (const { seconds, tracks } of file.clips) {
    const nodes = createRestPose(file);
    for (let step = 0; step <= CLIP_STEPS; step++) {
      const time = (seconds * step) / CLIP_STEPS;
      for (const track of tracks) nodes[track.node]?.[track.property].fromArray(valueAt(track, time));
      // Rotations are stored in bytes, so they aren't quite unit length, which would stretch the bone.
      for (const node of nodes) node.quaternion.normalize();
      nodes[0]?.updateMatrixWorld();
      for (const { node, inverseBind } of file.bones) {
        matrix.fromArray(inverseBind).premultiply(nodes[node]!.matrixWorld);
        poses.push(...matrix.transpose().elements.slice(0, 12));
      }
    }
  }
  return new Float32Array(poses);
}

export const bakeModel = (file: ModelFile): BakedModel => ({
  geometry: mergeParts(file),
  boneCount: file.bones.length,
  poses: bakePoses(file),
  clips: new Map(
    file.clips.map(({ name, seconds, loops, stride }, n) => [
      name,
      { row: n * (CLIP_STEPS + 1), seconds, loops, stride },
    ]),
  ),
});
