/** What a game gives to `worldFromScene`, and what it gets. Users have no navcat, so none of its types may appear here. */
import type { Material, Mesh, Object3D } from 'three';
import type { GuardWorld, Vec2, Vec3 } from '../ai/index.ts';

/** The size of whoever walks, in metres. */
export interface MeshBody {
  readonly radius: number;
  readonly height: number;
  /** The highest rise that it walks up. */
  readonly step: number;
  /** The steepest floor that it walks on, in degrees. */
  readonly slope: number;
}

/** All of it is optional. Lengths are in metres. */
export interface SceneOptions {
  /** Meshes or groups that `setDoor` opens and shuts. They must stand shut now, and they start shut. */
  doors?: readonly Object3D[];
  /** Whatever is left out is as for a person: radius 0.3, height 1.8, step 0.5, and slopes of up to 50°. */
  body?: Partial<MeshBody>;
  /** Only what is in this box counts. A `Box3` will do. */
  bounds?: { min: Vec3; max: Vec3 };
  /** Metres in one of the scene's units, such as 0.01. Every position that you then give or get is in metres. */
  scale?: number;
  /** Objects to leave out with their children, or a test for them. Hidden objects and skinned meshes always are. */
  ignore?: readonly Object3D[] | ((object: Object3D) => boolean);
  /** Whether a mesh stops bodies but not sight, as a wire fence does. Unless this says, glass and invisible materials do. */
  isSeeThrough?: (mesh: Mesh, material: Material) => boolean | undefined;
  /** The side of the voxels that the floor is found with; a third of the body's radius unless given. Larger is faster, and seals narrow doorways. */
  cellSize?: number;
  /** What `world.save()` gave. If the level or the options have changed since, the world is built again. */
  saved?: string;
  /** Called with the share of the work that is done, from 0 to 1. The page can draw between calls. */
  onProgress?: (share: number) => void;
  /** Stops the work. */
  signal?: AbortSignal;
}

/** What `worldFromScene` gives. It is a copy, so moving a mesh later changes nothing. */
export interface MeshWorld extends Required<Omit<GuardWorld, 'placesWithin'>> {
  /** The floor under a point, or the nearest within a metre where a guard fits. For a click, or a spawn point. */
  floorAt(point: Vec3): Vec3 | undefined;
  /** For a hero with no physics: moves `position` in place by a step along the floor, sliding along walls. Throws if it is off the floor. */
  walk(position: Vec3, step: Vec2): void;
  /** A shut door stops paths, sight and the search, and muffles noise. The mesh is yours to swing or hide. */
  setDoor(door: Object3D, isOpen: boolean): void;
  isDoorOpen(door: Object3D): boolean;
  /** JSON for the option `saved`. It does not hold which doors are open. */
  save(): string;
  /** Whether it came from the option `saved`. */
  readonly wasLoaded: boolean;
}
