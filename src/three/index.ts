/**
 * A world for `createGuards`, from any three.js scene. It needs only your own three.
 * @module fangfall/three
 */
export type { MeshBody, MeshWorld, SceneOptions } from './interface.ts';
export { worldFromScene } from './world-from-scene.ts';
