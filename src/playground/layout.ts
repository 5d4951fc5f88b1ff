/** What the user has placed in a level, as plain data, and how its meshes are named. */
import { Mesh, type Object3D, type Vector3Like } from 'three';
import * as v from 'valibot';

const pointSchema = v.strictTuple([v.number(), v.number(), v.number()]);
/** A thing in the level is known by the index of each child on the way to it, since names may repeat. */
const pathsSchema = v.array(v.array(v.number()));

const layoutSchema = v.object({
  /** Metres in one unit of the file. All points are in metres. */
  scale: v.number(),
  /** Where the hero starts. Until the user chooses, the page does. */
  hero: v.optional(pointSchema),
  /** Each guard's route. It starts at the first point. */
  routes: v.array(v.tupleWithRest([pointSchema], pointSchema)),
  doors: pathsSchema,
  ignored: pathsSchema,
});

export type Layout = v.InferOutput<typeof layoutSchema>;
export type Point = v.InferOutput<typeof pointSchema>;

export const UNITS = { metres: 1, centimetres: 0.01, millimetres: 0.001, inches: 0.0254, feet: 0.3048 };

export const MAX_GUARDS = 100;

/** To the centimetre, so that the code that is copied gives the same result. Adding 0 turns −0 into 0. */
export const pointOf = ({ x, y, z }: Vector3Like): Point =>
  [x, y, z].map((each) => Number(each.toFixed(2)) + 0) as Point;

export const pathTo = (thing: Object3D, root: Object3D): number[] =>
  thing === root || !thing.parent ? [] : [...pathTo(thing.parent, root), thing.parent.children.indexOf(thing)];

export const thingsAt = (paths: number[][], root: Object3D): Object3D[] =>
  paths.flatMap((path) => path.reduce<Object3D | undefined>((parent, index) => parent?.children[index], root) ?? []);

/** A glTF node with several materials becomes a group of meshes, and only a node has a name in its `userData`. */
export const thingOf = (mesh: Object3D): Object3D =>
  !('name' in mesh.userData) && mesh.parent && 'name' in mesh.parent.userData ? mesh.parent : mesh;

/** What a level starts with: no guards, and as doors whatever is named `Door`, `door.001` and so on. */
export function emptyLayout(root: Object3D): Layout {
  const doors = new Set<Object3D>();
  root.traverse(
    (each) => each instanceof Mesh && /^door[\d_ -]*$/i.test(thingOf(each).name) && doors.add(thingOf(each)),
  );
  return { scale: 1, routes: [], doors: [...doors].map((door) => pathTo(door, root)), ignored: [] };
}

/** Kept for as long as the tab is open, so that a reload or another file loses nothing. Storage may be blocked. */
export function keepLayout(key: string, layout: Layout): void {
  try {
    sessionStorage.setItem(`fangfall:playground:${key}`, JSON.stringify(layout));
  } catch {
    // The layout lasts until the next file, then.
  }
}

export function keptLayout(key: string): Layout | undefined {
  try {
    return v.parse(layoutSchema, JSON.parse(sessionStorage.getItem(`fangfall:playground:${key}`) ?? ''));
  } catch {
    return undefined;
  }
}
