/** Writes a model as binary glTF. Numbers are snapped to a coarse grid: it gzips well, and every machine agrees. */
import { Document, NodeIO } from '@gltf-transform/core';
import type { Accessor, GLTF, Node, Primitive, Scene, TypedArray } from '@gltf-transform/core';
import { Color, Matrix4, Vector3 } from 'three';
import type { Triple } from '../../../src/ai/spatial/vector.ts';
import type { Bone, Clip, Model, Paint, Part, Pose } from './model.ts';
import { joined, rotation, type Shape } from './shapes.ts';

const ORIGIN: Triple = [0, 0, 0];

/** Adding 0 turns −0 into 0. */
const snap = (value: number): number => Math.round(value * 128) / 128 + 0;
const floats = (values: number[]): Float32Array<ArrayBuffer> => Float32Array.from(values, snap);

/** Stores an array, or finds the same one stored before. */
type Store = (type: GLTF.AccessorType, array: TypedArray, normalized?: boolean) => Accessor;

function createStore(document: Document): Store {
  const buffer = document.createBuffer();
  const stored = new Map<string, Accessor>();
  return (type, array, normalized = false) => {
    const key = `${type} ${normalized} ${array.join()}`;
    const accessor =
      stored.get(key) ?? document.createAccessor('', buffer).setType(type).setArray(array).setNormalized(normalized);
    stored.set(key, accessor);
    return accessor;
  };
}

interface Piece {
  paint: Paint;
  shape: Shape;
  /** Scenery has none. */
  joint?: number;
}

const materialName = ({ glow, dyed, badge }: Paint): string =>
  [glow ? 'glow' : 'matte', dyed && 'dyed', badge && 'badge'].filter(Boolean).join('-');

/** Pieces that can share a material. glTF doesn't multiply emission by vertex colour, so each glow has its own. */
function sortByMaterial(bones: Pick<Bone, 'parts'>[], isSkinned = true): [Piece, ...Piece[]][] {
  const groups = new Map<string, [Piece, ...Piece[]]>();
  bones.forEach(({ parts }, joint) => {
    for (const [given, ...shapes] of parts) {
      const paint = typeof given === 'string' ? { colour: given } : given;
      const key = materialName(paint) + (paint.glow ? paint.colour : '');
      const piece = { paint, shape: joined(shapes), joint: isSkinned ? joint : undefined };
      const group = groups.get(key);
      if (group) group.push(piece);
      else groups.set(key, [piece]);
    }
  });
  return [...groups.values()];
}

function writePrimitive(document: Document, store: Store, pieces: [Piece, ...Piece[]]): Primitive {
  const { points, faces } = joined(pieces.map(({ shape }) => shape));
  const perPoint = (values: (piece: Piece) => number[]): Uint8Array<ArrayBuffer> =>
    Uint8Array.from(pieces.flatMap((piece) => piece.shape.points.flatMap(() => values(piece))));
  const colours = perPoint(({ paint }) => [...new Color(paint.colour), 1].map((part) => Math.round(part * 255)));

  const { paint } = pieces[0];
  const material = document.createMaterial(materialName(paint)).setMetallicFactor(0);
  const { r, g, b } = new Color(paint.colour);
  if (paint.glow) material.setEmissiveFactor([snap(r), snap(g), snap(b)]);

  const primitive = document
    .createPrimitive()
    .setMaterial(material)
    .setIndices(store('SCALAR', points.length < 255 ? Uint8Array.from(faces.flat()) : Uint16Array.from(faces.flat())))
    .setAttribute('POSITION', store('VEC3', floats(points.flatMap((point) => point.toArray()))))
    .setAttribute('COLOR_0', store('VEC4', colours, true));
  if (pieces[0].joint === undefined) return primitive;
  const joints = perPoint(({ joint = 0 }) => [joint, 0, 0, 0]);
  const weights = perPoint(() => [255, 0, 0, 0]);
  return primitive
    .setAttribute('JOINTS_0', store('VEC4', joints))
    .setAttribute('WEIGHTS_0', store('VEC4', weights, true));
}

function writeClip(document: Document, store: Store, joints: Map<string, Node>, name: string, clip: Clip): void {
  const animation = document.createAnimation(name).setExtras({ loops: clip.loops, stride: clip.stride });
  const times = store('SCALAR', floats(clip.keys.map(([phase]) => phase * clip.seconds)));

  function writeChannels(part: keyof Pose, path: GLTF.AnimationChannelTargetPath, rest: Triple, encode: Encode): void {
    for (const bone of new Set(clip.keys.flatMap(([, pose]) => Object.keys(pose[part] ?? {})))) {
      const joint = joints.get(bone);
      if (!joint) throw new Error(`The clip "${name}" moves "${bone}", which is not a bone.`);
      const values = clip.keys.map(([, pose]) => pose[part]?.[bone] ?? rest);
      const sampler = document.createAnimationSampler().setInput(times).setOutput(encode(values, joint));
      const channel = document.createAnimationChannel().setTargetNode(joint).setTargetPath(path).setSampler(sampler);
      animation.addSampler(sampler).addChannel(channel);
    }
  }

  writeChannels('turn', 'rotation', ORIGIN, (turns) => {
    const parts = turns.flatMap((turn) => rotation(turn).toArray());
    return store('VEC4', new Int8Array(parts.map((part) => Math.round(part * 127))), true);
  });
  writeChannels('move', 'translation', ORIGIN, (moves, joint) => {
    const [x, y, z] = joint.getTranslation();
    return store('VEC3', floats(moves.flatMap((move) => [x + move[0], y + move[1], z + move[2]])));
  });
  writeChannels('size', 'scale', [1, 1, 1], (sizes) => store('VEC3', floats(sizes.flat())));
}

type Encode = (values: Triple[], joint: Node) => Accessor;

export function writeGlb(name: string, model: Model): Promise<Uint8Array> {
  const document = new Document();
  const store = createStore(document);
  const scene = document.createScene();
  const skin = document.createSkin();
  const bones: Record<string, Bone> = { root: { pivot: ORIGIN, parts: [] }, ...model.bones };
  const pivotOf = (bone: string): Vector3 => new Vector3().fromArray((bones[bone]?.pivot ?? ORIGIN).map(snap));

  const joints = new Map<string, Node>();
  for (const [bone, { parent = 'root' }] of Object.entries(bones)) {
    const joint = document.createNode(bone).setTranslation(pivotOf(bone).sub(pivotOf(parent)).toArray());
    (joints.get(parent) ?? scene).addChild(joint);
    joints.set(bone, joint);
    skin.addJoint(joint);
  }
  const unbind = [...joints.keys()].flatMap((bone) => new Matrix4().makeTranslation(pivotOf(bone).negate()).elements);
  skin.setInverseBindMatrices(store('MAT4', floats(unbind)));

  const mesh = document.createMesh();
  for (const pieces of sortByMaterial(Object.values(bones))) mesh.addPrimitive(writePrimitive(document, store, pieces));
  scene.addChild(document.createNode(name).setMesh(mesh).setSkin(skin));
  for (const [clipName, clip] of Object.entries(model.clips)) writeClip(document, store, joints, clipName, clip);

  return finish(document, scene);
}

/** Things that don't move: a node for each, by its name. */
export function writeScenery(things: Record<string, Part[]>): Promise<Uint8Array> {
  const document = new Document();
  const store = createStore(document);
  const scene = document.createScene();
  for (const [name, parts] of Object.entries(things)) {
    const mesh = document.createMesh();
    for (const pieces of sortByMaterial([{ parts }], false)) mesh.addPrimitive(writePrimitive(document, store, pieces));
    scene.addChild(document.createNode(name).setMesh(mesh));
  }
  return finish(document, scene);
}

function finish(document: Document, scene: Scene): Promise<Uint8Array> {
  // The default names the library's version, which would change every file on an upgrade.
  document.getRoot().setDefaultScene(scene).getAsset().generator = 'fangfall';
  return new NodeIO().writeBinary(document);
}
