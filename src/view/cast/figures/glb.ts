/** Reads the part of binary glTF that a rigged figure uses. three's loader reads all of it, and is far larger. */

export interface Primitive {
  attributes: Record<string, number | undefined>;
  indices?: number;
  material?: number;
}

export interface Animation {
  name: string;
  channels: { sampler: number; target: { node: number; path: 'translation' | 'rotation' | 'scale' | 'weights' } }[];
  samplers: { input: number; output: number; interpolation?: 'LINEAR' | 'STEP' | 'CUBICSPLINE' }[];
  extras?: { loops?: unknown; stride?: unknown };
}

export interface Gltf {
  nodes: {
    name?: string;
    children?: number[];
    mesh?: number;
    skin?: number;
    translation?: number[];
    rotation?: number[];
    scale?: number[];
  }[];
  meshes?: { primitives: Primitive[] }[];
  skins?: { joints: number[]; inverseBindMatrices?: number }[];
  materials?: { name?: string; emissiveFactor?: number[] }[];
  animations?: Animation[];
  accessors: {
    bufferView: number;
    byteOffset?: number;
    componentType: keyof typeof COMPONENTS;
    normalized?: boolean;
    count: number;
    type: keyof typeof WIDTHS;
  }[];
  bufferViews: { byteOffset?: number; byteStride?: number }[];
}

export interface Glb extends Gltf {
  /** The elements of an accessor, each as a list of its components. */
  read: (accessor: number | undefined) => number[][];
}

const WIDTHS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 };

/** By WebGL's number for each: its array, and the value that stands for 1 when it is normalized. */
const COMPONENTS = {
  5120: [Int8Array, 127],
  5121: [Uint8Array, 255],
  5122: [Int16Array, 32_767],
  5123: [Uint16Array, 65_535],
  5125: [Uint32Array, 1],
  5126: [Float32Array, 1],
} as const;

const MAGIC = 0x46_54_6c_67;
/** Bytes before the file's first chunk, and before each chunk's content. */
const HEADERS = { file: 12, chunk: 8 };

export function readGlb(file: ArrayBuffer): Glb {
  const words = new DataView(file);
  const jsonAt = HEADERS.file + HEADERS.chunk;
  if (file.byteLength < jsonAt || words.getUint32(0, true) !== MAGIC) throw new Error('it is not a glTF file');
  const jsonBytes = words.getUint32(HEADERS.file, true);
  const gltf = JSON.parse(new TextDecoder().decode(new Uint8Array(file, jsonAt, jsonBytes))) as Gltf;
  const binaryAt = jsonAt + jsonBytes + HEADERS.chunk;

  function read(index = -1): number[][] {
    const accessor = gltf.accessors[index];
    const view = accessor && gltf.bufferViews[accessor.bufferView];
    if (!view) throw new Error('it lacks indices, colours, joints or a bind pose');
    const [Components, full] = COMPONENTS[accessor.componentType];
    const width = WIDTHS[accessor.type];
    const first = binaryAt + (view.byteOffset ?? 0) + (accessor.byteOffset ?? 0);
    const stride = view.byteStride ?? width * Components.BYTES_PER_ELEMENT;
    const unit = accessor.normalized ? full : 1;
    return Array.from({ length: accessor.count }, (_, n) =>
      Array.from(new Components(file, first + n * stride, width), (value) => value / unit),
    );
  }
  return { ...gltf, read };
}
