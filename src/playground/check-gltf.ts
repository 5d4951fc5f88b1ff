/** Looks at a glTF file before it is decoded, so that a wrong, cut or huge one is refused at once. */
import { sum } from 'simple-statistics';
import * as v from 'valibot';
import { TEXTS } from './texts.ts';

/** Its message is for the user. */
export class BadModel extends Error {}

const MAX_MEGABYTES = 200;
const MAX_TRIANGLES = 3_000_000;
const MAX_NODES = 50_000;
/** A small file can ask for any amount of memory, by compression or by arrays of zeros. */
const MAX_UNPACKED_BYTES = 1_000_000_000;

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const listOf = <Entries extends v.ObjectEntries>(entries: Entries) => v.optional(v.array(v.object(entries)), []);
const attributes = v.record(v.string(), whole);

/** Only what the checks read. */
const gltfSchema = v.object({
  asset: v.object({ version: v.pipe(v.string(), v.startsWith('2')) }),
  extensionsUsed: v.optional(v.array(v.string()), []),
  accessors: listOf({ count: whole, type: v.string() }),
  buffers: listOf({ uri: v.optional(v.string()), byteLength: whole }),
  bufferViews: listOf({ extensions: v.optional(v.record(v.string(), v.unknown()), {}) }),
  images: listOf({ uri: v.optional(v.string()) }),
  meshes: listOf({ primitives: listOf({ indices: v.optional(whole), attributes }) }),
  scenes: listOf({ nodes: v.optional(v.array(whole), []) }),
  nodes: listOf({
    mesh: v.optional(whole),
    children: v.optional(v.array(whole), []),
    extensions: v.optional(v.object({ EXT_mesh_gpu_instancing: v.optional(v.object({ attributes })) })),
  }),
});
type Gltf = v.InferOutput<typeof gltfSchema>;

const meshoptSchema = v.object({ count: whole, byteStride: whole });

const EXTENSIONS = { draco: /draco/, meshopt: /meshopt/, ktx2: /basisu/ };
export type Decoder = keyof typeof EXTENSIONS;

export const isOutside = (uri: string | undefined): boolean => uri !== undefined && !uri.startsWith('data:');

function refuse(message: string): never {
  throw new BadModel(message);
}

export function refuseIfTooLarge(bytes: number): void {
  if (bytes > MAX_MEGABYTES * 1024 * 1024) refuse(TEXTS.tooLarge(MAX_MEGABYTES));
}

/** Gives the decoders that the file needs, and how many of its pictures are outside it. Throws `BadModel`. */
export function checkGltf(bytes: ArrayBuffer): { decoders: Decoder[]; outsideImages: number } {
  const json = jsonOf(bytes);
  const { success, output: gltf, issues } = v.safeParse(gltfSchema, json, { abortEarly: true });
  if (!success) {
    const place = v.getDotPath(issues[0]);
    refuse(!place || place.startsWith('asset') ? TEXTS.notGltf : TEXTS.damaged(place));
  }
  if (gltf.buffers.some(({ uri }) => isOutside(uri))) refuse(TEXTS.needsOtherFiles);
  if (gltf.nodes.length > MAX_NODES) refuse(TEXTS.tooManyNodes(gltf.nodes.length, MAX_NODES));
  if (!isTree(gltf)) refuse(TEXTS.damaged('nodes'));
  const triangles = trianglesIn(gltf);
  if (triangles === 0) refuse(TEXTS.noMeshes);
  if (triangles > MAX_TRIANGLES) refuse(TEXTS.tooManyTriangles(triangles, MAX_TRIANGLES));
  if (unpackedBytesOf(gltf) > MAX_UNPACKED_BYTES) refuse(TEXTS.tooLargeUnpacked);
  const uses = (decoder: Decoder): boolean => gltf.extensionsUsed.some((name) => EXTENSIONS[decoder].test(name));
  return {
    decoders: (Object.keys(EXTENSIONS) as Decoder[]).filter(uses),
    outsideImages: gltf.images.filter(({ uri }) => isOutside(uri)).length,
  };
}

/** A `.glb` file starts with `glTF`, its version, its length, and the length and type of its JSON. A `.gltf` is JSON. */
function jsonOf(bytes: ArrayBuffer): unknown {
  const textOf = (from: number, to: number): string => new TextDecoder().decode(bytes.slice(from, to));
  const wordAt = (offset: number): number => new DataView(bytes).getUint32(offset, true);
  const isBinary = textOf(0, 4) === 'glTF';
  if (isBinary && (bytes.byteLength < 20 || bytes.byteLength < wordAt(8))) refuse(TEXTS.cutShort);
  if (isBinary && wordAt(4) !== 2) refuse(TEXTS.notGltf);
  if (!isBinary && !textOf(0, 100).trim().startsWith('{')) refuse(TEXTS.notGltf);
  // three would read the last JSON, and these checks the first.
  for (let at = 20 + (isBinary ? wordAt(12) : Infinity); at + 8 <= bytes.byteLength; at += 8 + wordAt(at)) {
    if (textOf(at + 4, at + 8) === 'JSON') refuse(TEXTS.damaged('JSON'));
    if (wordAt(at) === 0) break;
  }
  try {
    return JSON.parse(isBinary ? textOf(20, 20 + wordAt(12)) : textOf(0, bytes.byteLength));
  } catch {
    return refuse(TEXTS.damaged('JSON'));
  }
}

/** A node that is its own ancestor would be loaded without end, and one with two parents many times over. */
function isTree({ nodes, scenes }: Gltf): boolean {
  const children = nodes.flatMap((node) => node.children);
  const distinct = new Set(children);
  return distinct.size === children.length && scenes.every((scene) => scene.nodes.every((root) => !distinct.has(root)));
}

function trianglesIn({ nodes, meshes, accessors }: Gltf): number {
  const countOf = (accessor = -1): number => accessors[accessor]?.count ?? 0;
  const corners = meshes.map(({ primitives }) =>
    sum(primitives.map(({ indices, attributes }) => countOf(indices ?? attributes.POSITION))),
  );
  const drawn = nodes.map(({ mesh = -1, extensions }) => {
    const [instances] = Object.values(extensions?.EXT_mesh_gpu_instancing?.attributes ?? {});
    return (corners[mesh] ?? 0) * (instances === undefined ? 1 : countOf(instances));
  });
  return Math.floor(sum(drawn) / 3);
}

const FLOATS: Record<string, number> = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4 };

function unpackedBytesOf({ accessors, bufferViews }: Gltf): number {
  const packed = bufferViews.flatMap(({ extensions }) =>
    Object.values(extensions).filter((each) => v.is(meshoptSchema, each)),
  );
  return Math.max(
    sum(accessors.map(({ count, type }) => count * 4 * (FLOATS[type] ?? 16))),
    sum(packed.map(({ count, byteStride }) => count * byteStride)),
  );
}
