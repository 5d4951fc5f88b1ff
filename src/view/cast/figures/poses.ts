/** Plays each clip of a rig once, at load, and notes where every bone is at every step. */
import { Matrix4, Object3D, Quaternion, Vector3 } from 'three';
import type { Animation, Glb } from './glb.ts';

/** Each clip is sampled at this many even steps, and once more at its very end. */
export const CLIP_STEPS = 48;

/** The keys of one node's translation, rotation or scale. */
interface Track {
  target: Animation['channels'][number]['target'];
  times: number[];
  values: number[][];
  isStepped: boolean;
}

function tracksOf({ read }: Glb, { channels, samplers }: Animation): Track[] {
  return channels.map(({ target, sampler }) => {
    const { input, output, interpolation } = samplers[sampler] ?? {};
    if (interpolation === 'CUBICSPLINE') throw new Error('its clips have spline keys, not linear ones');
    return { target, times: read(input).flat(), values: read(output), isStepped: interpolation === 'STEP' };
  });
}

function restingNodes({ nodes }: Glb): Object3D[] {
  const objects = nodes.map(({ translation = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1, 1, 1] }) => {
    const object = new Object3D();
    object.position.fromArray(translation);
    object.quaternion.fromArray(rotation);
    object.scale.fromArray(scale);
    return object;
  });
  nodes.forEach(({ children = [] }, n) => {
    for (const child of children) if (objects[child]) objects[n]?.add(objects[child]);
  });
  return objects;
}

function move(node: Object3D, { target, times, values, isStepped }: Track, time: number): void {
  const key = Math.max(
    0,
    times.findLastIndex((at) => at <= time),
  );
  const [from = [], to = from] = values.slice(key, key + 2);
  const [start = 0, end = Infinity] = times.slice(key, key + 2);
  const share = isStepped ? 0 : Math.max(0, time - start) / (end - start);
  if (target.path === 'rotation') {
    // Rotations may be stored in bytes, and one that is a hair too long would stretch its bone.
    node.quaternion.fromArray(from).normalize().slerp(new Quaternion().fromArray(to).normalize(), share);
  } else if (target.path !== 'weights') {
    (target.path === 'scale' ? node.scale : node.position).fromArray(from).lerp(new Vector3().fromArray(to), share);
  }
}

/** `rows` has the top three rows of each joint's matrix, for each step in turn. */
export function bakeClip(
  glb: Glb,
  animation: Animation,
  joints: number[],
  unbind: Matrix4[],
): { seconds: number; rows: number[] } {
  const tracks = tracksOf(glb, animation);
  const seconds = Math.max(...tracks.flatMap(({ times }) => times));
  const nodes = restingNodes(glb);
  const rows: number[] = [];
  const matrix = new Matrix4();
  for (let step = 0; step <= CLIP_STEPS; step++) {
    for (const track of tracks) {
      const node = nodes[track.target.node];
      if (node) move(node, track, (seconds * step) / CLIP_STEPS);
    }
    for (const node of nodes) if (!node.parent) node.updateMatrixWorld();
    unbind.forEach((inverse, n) => {
      matrix.multiplyMatrices(nodes[joints[n] ?? 0]?.matrixWorld ?? inverse, inverse);
      rows.push(...matrix.transpose().elements.slice(0, 12));
    });
  }
  return { seconds, rows };
}
