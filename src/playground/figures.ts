/** The hero and the guards, drawn with the game's own models. */
import {
  AnimationMixer,
  LoopOnce,
  Mesh,
  SkinnedMesh,
  Sprite,
  SpriteMaterial,
  CanvasTexture,
  SRGBColorSpace,
} from 'three';
import type { AnimationAction, Object3D } from 'three';
import { GLTFLoader, type GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import guardAddress from '../../assets/models/guard.glb?url';
import heroAddress from '../../assets/models/player.glb?url';
import { materialsIn } from './open-model.ts';

export type Cast = Record<'hero' | 'guard', GLTF>;

export async function loadCast(): Promise<Cast> {
  const loader = new GLTFLoader();
  const [hero, guard] = await Promise.all([loader.loadAsync(heroAddress), loader.loadAsync(guardAddress)]);
  for (const { scene } of [hero, guard]) {
    for (const material of materialsIn(scene)) material.visible = !material.name.includes('badge');
    scene.traverse((each) => (each.castShadow = each instanceof Mesh));
  }
  return { hero, guard };
}

const SIGNS = { '?': '#ffc95c', '!': '#ff6478' };
export type Sign = keyof typeof SIGNS;

const signMaterials = new Map<Sign, SpriteMaterial>();

function materialFor(sign: Sign): SpriteMaterial {
  if (!signMaterials.has(sign)) {
    const pen = Object.assign(document.createElement('canvas'), { width: 64, height: 64 }).getContext('2d')!;
    Object.assign(pen, { font: '900 58px system-ui', textAlign: 'center', lineWidth: 9, lineJoin: 'round' });
    Object.assign(pen, { fillStyle: SIGNS[sign], strokeStyle: '#12142b' });
    pen.strokeText(sign, 32, 53);
    pen.fillText(sign, 32, 53);
    const map = Object.assign(new CanvasTexture(pen.canvas), { colorSpace: SRGBColorSpace });
    signMaterials.set(sign, new SpriteMaterial({ map, depthTest: false }));
  }
  return signMaterials.get(sign)!;
}

export interface Figure {
  /** Its `position` is at the feet. */
  readonly object: Object3D;
  /** `speed` is in metres a second. A gait is played by distance, so the feet don't slide. */
  update(seconds: number, facing: { x: number; z: number }, speed: number, clip: string, sign?: Sign): void;
  dispose(): void;
}

export function createFigure({ scene, animations }: GLTF): Figure {
  const object = clone(scene);
  const mixer = new AnimationMixer(object);
  const badge = new Sprite(materialFor('?'));
  badge.position.y = 2.8;
  object.add(badge);
  let playing: AnimationAction | undefined;

  return {
    object,
    update(seconds, facing, speed, name, sign) {
      const clip = animations.find((each) => each.name === name)!;
      const action = mixer.clipAction(clip);
      if (action !== playing) {
        if (!clip.userData.loops) action.setLoop(LoopOnce, 1).clampWhenFinished = true;
        playing?.fadeOut(0.15);
        playing = action.reset().fadeIn(0.15).play();
      }
      const stride = clip.userData.stride as number | undefined;
      action.timeScale = stride ? (speed * clip.duration) / stride : 1;
      mixer.update(seconds);
      object.rotation.y = Math.atan2(facing.x, facing.z);
      badge.visible = !!sign;
      if (sign) badge.material = materialFor(sign);
    },
    dispose() {
      object.removeFromParent().traverse((each) => each instanceof SkinnedMesh && each.skeleton.dispose());
    },
  };
}
