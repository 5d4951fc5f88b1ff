/** Turns a glTF file into a scene. Nothing that the file names outside itself is ever asked for. */
import { Light, Mesh, MeshStandardMaterial, Texture, type Material, type Object3D, type WebGLRenderer } from 'three';
import { GLTFLoader, type GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { BadModel, checkGltf, isOutside, refuseIfTooLarge, type Decoder } from './check-gltf.ts';
import { TEXTS } from './texts.ts';

export interface Model {
  fileName: string;
  /** In bytes. */
  size: number;
  scene: Object3D;
  decoders: Decoder[];
  /** How many pictures were left out, since they are not in the file. */
  outsideImages: number;
}

/** In milliseconds. A decoder whose worker has crashed, or is forbidden by the host's policy, never answers. */
const LONGEST_DECODING = 60_000;

/** Throws `BadModel`. */
export async function openModel(file: File, renderer: WebGLRenderer): Promise<Model> {
  refuseIfTooLarge(file.size);
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(new BadModel(TEXTS.unreadable)));
  const contents = checkGltf(bytes);
  const loader = await loaderWith(contents.decoders, renderer).catch(() =>
    Promise.reject(new BadModel(TEXTS.noDownload)),
  );
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tooLate = new Promise((_resolve, reject) => {
    timer = setTimeout(() => reject(new BadModel(TEXTS.decodingStalled)), LONGEST_DECODING);
  });
  try {
    const { scene } = (await Promise.race([loader.parseAsync(bytes, ''), tooLate])) as Partial<GLTF>;
    if (!scene) throw new BadModel(TEXTS.noMeshes);
    fitToOurLight(scene);
    return { fileName: file.name, size: file.size, scene, ...contents };
  } catch (error) {
    if (error instanceof BadModel) throw error;
    throw new BadModel(TEXTS.damaged(error instanceof Error ? error.message.slice(0, 200) : contents.decoders.join()));
  } finally {
    clearTimeout(timer);
    loader.dracoLoader?.dispose();
    loader.ktx2Loader?.dispose();
  }
}

/** The decoders are the site's own, and are downloaded only for a file that needs them. */
async function loaderWith(decoders: Decoder[], renderer: WebGLRenderer): Promise<GLTFLoader> {
  const loader = new GLTFLoader().register((parser) => ({
    name: 'leave-out-outside-images',
    beforeRoot() {
      const { images = [] } = parser.json as { images?: { uri?: string }[] };
      for (const image of images) if (isOutside(image.uri)) image.uri = 'data:,';
      return null;
    },
  }));
  if (decoders.includes('meshopt')) {
    loader.setMeshoptDecoder((await import('three/addons/libs/meshopt_decoder.module.js')).MeshoptDecoder);
  }
  if (decoders.includes('draco')) {
    const { DRACOLoader } = await import('three/addons/loaders/DRACOLoader.js');
    loader.setDRACOLoader(new DRACOLoader());
  }
  if (decoders.includes('ktx2')) {
    const { KTX2Loader } = await import('three/addons/loaders/KTX2Loader.js');
    loader.setKTX2Loader(new KTX2Loader().detectSupport(renderer));
  }
  return loader;
}

export function materialsIn(object: Object3D): Set<Material> {
  const materials = new Set<Material>();
  object.traverse((each) => {
    if (each instanceof Mesh) for (const material of [each.material].flat()) materials.add(material);
  });
  return materials;
}

/** The file's lights are made for another exposure. Metal, which glTF's default material is, is black with no sky to mirror. */
function fitToOurLight(scene: Object3D): void {
  scene.traverse((each) => {
    if (each instanceof Light) each.visible = false;
    else each.castShadow = each.receiveShadow = true;
  });
  for (const material of materialsIn(scene)) {
    if (material instanceof MeshStandardMaterial) material.metalness = Math.min(material.metalness, 0.3);
  }
}

export function disposeOf({ scene }: Model): void {
  scene.removeFromParent().traverse((each) => each instanceof Mesh && each.geometry.dispose());
  for (const material of materialsIn(scene)) {
    for (const value of Object.values(material)) if (value instanceof Texture) value.dispose();
    material.dispose();
  }
}
