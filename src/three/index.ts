/**
 * A world for `createGuards`, from any three.js scene. It needs only your own three.
 * @module fangfall/three
 */
export type { MeshQueries } from './mesh-world.ts';
export type { MeshBody } from './navmesh.ts';
export { worldFromScene, type MeshWorld, type SceneOptions } from './world-from-scene.ts';
