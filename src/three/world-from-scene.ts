/** From a three.js scene to a world for guards: the options, the steps in their order, and saving. */
import { Box3, Vector3, type Object3D } from 'three';
import type { Steps } from '../ai/index.ts';
import { asPart, check, checkPoint, isAtLeast, isFunctionOrAbsent, isObject, putOnFloor } from '../ai/low-level.ts';
import { closestIn, onFloor } from './floor.ts';
import type { MeshBody, MeshWorld, SceneOptions } from './interface.ts';
import { createMeshWorld } from './mesh-world.ts';
import { buildTiles, navMeshOf, type Settings, type Tiles } from './navmesh.ts';
import { findPlaces, type Places } from './places.ts';
import { createRays } from './rays.ts';
import { noFloor, refuseIfUnfit } from './refusals.ts';
import { isGlass, readTriangles, type Reading, type Triangles } from './triangles.ts';

const PERSON: MeshBody = { radius: 0.3, height: 1.8, step: 0.5, slope: 50 };

const OPTIONS = 'doors body bounds scale ignore isSeeThrough cellSize saved onProgress signal'.split(' ');

/** It lets the page draw after each stretch of this many milliseconds. */
const STRETCH = 40;

/** A world for `createGuards`, from the meshes of a level. It needs no DOM. */
export async function worldFromScene(level: Object3D, options: SceneOptions = {}): Promise<MeshWorld> {
  const steps = build(level, settingsOf(level, options), options.saved);
  for (let pauseAt = performance.now() + STRETCH; ;) {
    options.signal?.throwIfAborted();
    const step = steps.next();
    if (step.done) {
      options.onProgress?.(1);
      return step.value;
    }
    if (performance.now() < pauseAt && step.value > 0) continue;
    options.onProgress?.(step.value);
    // A hidden tab's timers may wait for a second each.
    if (!globalThis.document?.hidden) await new Promise((resolve) => setTimeout(resolve));
    pauseAt = performance.now() + STRETCH;
  }
}

const isObject3D = (value: unknown): boolean => isObject(value) && 'isObject3D' in (value as object);

function settingsOf(level: Object3D, options: SceneOptions): Settings & Reading {
  check(isObject3D(level), 'The level', 'a three.js object, such as gltf.scene');
  check(isObject(options), 'options', 'an object');
  for (const key of Object.keys(options))
    check(OPTIONS.includes(key), `The option "${key}"`, `one of ${OPTIONS.join(', ')}`);
  const { doors = [], scale = 1, ignore = [], isSeeThrough, bounds, onProgress, saved } = options;
  check(Array.isArray(doors), 'options.doors', 'a list of meshes');
  doors.forEach((door, index) =>
    check(
      isObject3D(door) && door !== level,
      `options.doors[${index}]`,
      'a mesh or a group. Was it found by its name? glTF loaders turn spaces into _ and drop dots',
    ),
  );
  check(Array.isArray(ignore) || typeof ignore === 'function', 'options.ignore', 'a list of objects, or a function');
  check(isFunctionOrAbsent(isSeeThrough), 'options.isSeeThrough', 'a function');
  check(isFunctionOrAbsent(onProgress), 'options.onProgress', 'a function');
  check(saved === undefined || typeof saved === 'string', 'options.saved', 'the text that world.save() gave');
  check(isObject(options.body ?? {}), 'options.body', 'an object');
  const { height = PERSON.height, radius = PERSON.radius, slope = PERSON.slope } = options.body ?? {};
  const body = { radius, height, step: options.body?.step ?? (PERSON.step * height) / PERSON.height, slope };
  const { cellSize = Math.round((1000 * radius) / 3) / 1000 } = options;
  for (const [name, value] of Object.entries({ scale, 'body.radius': radius, 'body.height': height, cellSize }))
    check(isAtLeast(Number.MIN_VALUE, value) && value < Infinity, `options.${name}`, 'a finite number above 0');
  check(isAtLeast(0, body.step) && body.step < height, 'options.body.step', 'from 0 to less than the height');
  check(isAtLeast(1, slope) && slope < 90, 'options.body.slope', 'from 1 to less than 90 degrees');
  check(radius <= 20 * cellSize, 'options.cellSize', 'at least a twentieth of the body’s radius');
  if (bounds) for (const end of ['min', 'max'] as const) checkPoint(`options.bounds.${end}`, bounds[end]);
  return {
    body,
    cellSize,
    scale,
    doors: [...new Set(doors)],
    bounds: bounds && new Box3(new Vector3().copy(bounds.min), new Vector3().copy(bounds.max)),
    isIgnored: typeof ignore === 'function' ? ignore : (object) => ignore.includes(object),
    isSeeThrough: (mesh, material) => isSeeThrough?.(mesh, material) ?? isGlass(material),
  };
}

/** The slow part of a world. Rays are quick to make again, and would make a save as large as the level. */
interface Saved {
  fangfallWorld: number;
  fingerprint: number;
  tiles: Tiles;
  places: Places;
  /** It comes last, and is of all the text before it. */
  checksum: number;
}

/** A save of another format is built again, and so is a damaged one. */
const FORMAT = 1;

function* build(level: Object3D, settings: Settings & Reading, savedText: string | undefined): Steps<MeshWorld> {
  const { body, doors } = settings;
  const triangles = readTriangles(level, settings);
  refuseIfUnfit(triangles, body, !!settings.bounds);
  doors.forEach((_, index) =>
    check(
      triangles.parts.some(({ door }) => door === index),
      `options.doors[${index}]`,
      'a mesh, or have one among its children. A skinned mesh does not count',
    ),
  );
  const fingerprint = fingerprintOf(triangles, settings);
  const read = savedText === undefined ? undefined : readSaved(savedText);
  const saved = read?.fangfallWorld === FORMAT && read.fingerprint === fingerprint ? read : undefined;

  const tiles = saved?.tiles ?? (yield* asPart(buildTiles(triangles, settings), 0, 0.9));
  if (tiles.list.length === 0) throw noFloor(triangles);
  const navMesh = navMeshOf(tiles);
  const rays = createRays(triangles);
  const findHeight: Parameters<typeof findPlaces>[1] = (node, x, z) =>
    onFloor(rays, body, closestIn(navMesh, node, [x, 0, z])).y;
  const places = saved?.places ?? (yield* asPart(findPlaces(navMesh, findHeight), 0.9, 1));

  const { world, openDoors, doorsChanged } = createMeshWorld(navMesh, places, rays, body);
  const indexOf = (door: Object3D): number => {
    check(doors.includes(door), 'door', 'one of those given to worldFromScene in the option "doors"');
    return doors.indexOf(door);
  };
  return {
    ...world,
    wasLoaded: !!saved,
    walk(position, step) {
      check(Number.isFinite(step?.x + step?.z), 'step', 'an offset { x, z } in metres');
      const from = world.floorAt(position) ? position : putOnFloor(world, 'The position', position);
      const { x, y, z } = world.move(from, { x: from.x + step.x, y: from.y, z: from.z + step.z });
      Object.assign(position, { x, y, z });
    },
    setDoor(door, isOpen) {
      check(typeof isOpen === 'boolean', 'isOpen', 'true or false');
      if (isOpen === openDoors.has(indexOf(door))) return;
      if (isOpen) openDoors.add(indexOf(door));
      else openDoors.delete(indexOf(door));
      doorsChanged();
    },
    isDoorOpen: (door) => openDoors.has(indexOf(door)),
    save() {
      const text = JSON.stringify({ fangfallWorld: FORMAT, fingerprint, tiles, places, checksum: 0 } satisfies Saved);
      return `${text.slice(0, -2)}${checksumOf(text)}}`;
    },
  };
}

function readSaved(text: string): Saved | undefined {
  let saved: Saved | undefined;
  try {
    saved = JSON.parse(text) as Saved;
  } catch {
    // The check below says so.
  }
  check(
    typeof saved?.fangfallWorld === 'number',
    'options.saved',
    'the whole text that world.save() gave. Was its file found?',
  );
  return saved?.checksum === checksumOf(text) ? saved : undefined;
}

/** A hash by FNV-1a starts at this, and takes in one number at a time. */
const EMPTY_HASH = 0x811c9dc5;
const hashedWith = (hash: number, value: number): number => Math.imul(hash ^ value, 0x01000193);

/** Spaces and line ends don't count, so a formatter may lay the file out. */
function checksumOf(text: string): number {
  let hash = EMPTY_HASH;
  for (let index = text.lastIndexOf('"checksum"'); index >= 0; index--) {
    const code = text.charCodeAt(index);
    if (code > 32) hash = hashedWith(hash, code);
  }
  return hash >>> 0;
}

/** A hash of all that the navigation mesh is made from, to the nearest millimetre. */
function fingerprintOf({ corners, partOf, parts }: Triangles, { body, cellSize, bounds }: Settings): number {
  let hash = EMPTY_HASH;
  // Round numbers are kept away from where the rounding turns, so that engines whose sines differ a little agree.
  const add = (value: number): void => void (hash = hashedWith(hash, Math.floor(value * 1000 + 0.37)));
  [...Object.values(body), cellSize, ...(bounds ? [...bounds.min, ...bounds.max] : [])].forEach(add);
  corners.forEach(add);
  partOf.forEach((part) => add(parts[part]!.door));
  return hash >>> 0;
}
