/** Builds a navigation mesh tile by tile, with navcat's steps, which are Recast's. Only one tile's voxels exist at a time. */
import * as navcat from 'navcat';
import type { Box3 } from 'three';
import type { Steps } from '../ai/index.ts';
import { check } from '../ai/low-level.ts';
import type { MeshBody } from './interface.ts';
import { boxOf, tooLarge } from './refusals.ts';
import { NO_DOOR, type Triangles } from './triangles.ts';

export interface Settings {
  body: MeshBody;
  cellSize: number;
  bounds: Box3 | undefined;
}

/** Plain data. A polygon's `area` is the index of the door that it is in, or `NO_DOOR`. */
export interface Tiles {
  origin: [number, number, number];
  width: number;
  list: navcat.NavMeshTileParams[];
}

const TILE_CELLS = 100;

/** At the usual cell size, that is 400 × 400 m, and takes about half a minute. */
const MOST_TILES = 1600;

/** The numbers of navcat's steps, in cells. The benchmark gives navcat's own generator the same. */
export function recipeOf({ body, cellSize }: Settings) {
  const cellHeight = cellSize / 2;
  const radius = Math.round(body.radius / cellSize);
  return {
    cellSize,
    cellHeight,
    tileSizeVoxels: TILE_CELLS,
    walkableRadiusVoxels: radius,
    walkableClimbVoxels: Math.round(body.step / cellHeight),
    walkableHeightVoxels: Math.max(3, Math.round(body.height / cellHeight) - 1),
    borderSize: radius + 3,
    minRegionArea: 16,
    mergeRegionArea: 400,
    maxSimplificationError: 1.1,
    maxEdgeLength: 0,
    maxVerticesPerPoly: 6,
    detailSampleDistance: 10 * cellSize,
    detailSampleMaxError: 2 * cellSize,
  };
}

export function* buildTiles(triangles: Triangles, settings: Settings): Steps<Tiles> {
  const { cellSize, bounds } = settings;
  const box = bounds ? boxOf(triangles).intersect(bounds) : boxOf(triangles);
  const origin: Tiles['origin'] = [Math.floor(box.min.x), Math.floor(box.min.y), Math.floor(box.min.z)];
  const tiles: Tiles = { origin, width: TILE_CELLS * cellSize, list: [] };
  const jobs = sortIntoTiles(triangles, box, tiles, recipeOf(settings).borderSize * cellSize);
  const doors = doorFootprints(triangles, settings.body);
  for (const [index, job] of jobs.entries()) {
    yield index / jobs.length;
    const tile = buildTile(job, triangles.corners, doors, tiles, settings);
    if (tile) tiles.list.push(tile);
  }
  return tiles;
}

export function navMeshOf({ origin, width, list }: Tiles): navcat.NavMesh {
  const navMesh = Object.assign(navcat.createNavMesh(), { origin, tileWidth: width, tileHeight: width });
  for (const tile of list) navcat.addTile(navMesh, navcat.buildTile(tile));
  return navMesh;
}

/** A tile's place, the corners of the triangles that may touch it, and how low and high those go. */
interface Job {
  x: number;
  z: number;
  indices: number[];
  low: number;
  high: number;
}

function sortIntoTiles(triangles: Triangles, box: Box3, { origin, width }: Tiles, border: number): Job[] {
  const { corners, partOf, parts } = triangles;
  const jobs = new Map<number, Job>();
  const last = [box.max.x - origin[0], 0, box.max.z - origin[2]].map((side) =>
    Math.max(0, Math.ceil(side / width) - 1),
  );
  partOf.forEach((part, triangle) => {
    if (parts[part]!.door !== NO_DOOR) return;
    const along = (axis: number, pick: typeof Math.min): number =>
      pick(corners[9 * triangle + axis]!, corners[9 * triangle + 3 + axis]!, corners[9 * triangle + 6 + axis]!);
    const from = (axis: number): number =>
      Math.max(0, Math.floor((along(axis, Math.min) - border - origin[axis]!) / width));
    const to = (axis: number): number =>
      Math.min(last[axis]!, Math.floor((along(axis, Math.max) + border - origin[axis]!) / width));
    for (let z = from(2); z <= to(2); z++) {
      for (let x = from(0); x <= to(0); x++) {
        const key = z * (last[0]! + 1) + x;
        if (!jobs.has(key)) jobs.set(key, { x, z, indices: [], low: Infinity, high: -Infinity });
        if (jobs.size > MOST_TILES) throw tooLarge(triangles);
        const job = jobs.get(key)!;
        job.indices.push(3 * triangle, 3 * triangle + 1, 3 * triangle + 2);
        job.low = Math.max(box.min.y, Math.min(job.low, along(1, Math.min)));
        job.high = Math.min(box.max.y, Math.max(job.high, along(1, Math.max)));
      }
    }
  });
  return [...jobs].sort(([a], [b]) => a - b).map(([, job]) => job);
}

/** The floor that a shut door takes: four corners, and the heights between which it counts. */
interface Footprint {
  door: number;
  corners: number[];
  low: number;
  high: number;
}

/** In metres. Anything thicker is a group of several doors, or a part of the level. */
const THICKEST_DOOR = 4;

/** The thinnest rectangle round each door, at whatever angle, made thicker by a body on both sides. */
function doorFootprints({ corners, partOf, parts }: Triangles, body: MeshBody): Footprint[] {
  const pointsOf = new Map<number, number[]>();
  partOf.forEach((part, triangle) => {
    const { door } = parts[part]!;
    if (door !== NO_DOOR && !pointsOf.has(door)) pointsOf.set(door, []);
    pointsOf.get(door)?.push(...corners.subarray(9 * triangle, 9 * triangle + 9));
  });
  return [...pointsOf].map(([door, points]) => {
    const span = (x: number, y: number, z: number): [number, number] => {
      let [low, high] = [Infinity, -Infinity];
      for (let at = 0; at < points.length; at += 3) {
        const value = points[at]! * x + points[at + 1]! * y + points[at + 2]! * z;
        low = Math.min(low, value);
        high = Math.max(high, value);
      }
      return [low, high];
    };
    const { x, z, back, front } = Array.from({ length: 180 }, (_, degrees) => {
      const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
      const [near, far] = span(cos, 0, sin);
      return { x: cos, z: sin, back: near, front: far };
    }).reduce((best, each) => (each.front - each.back < best.front - best.back ? each : best));
    const [[left, right], [bottom, top]] = [span(-z, 0, x), span(0, 1, 0)];
    const size = `${(right - left).toFixed(1)} × ${(front - back).toFixed(1)} m`;
    check(
      front - back < THICKEST_DOOR,
      `options.doors[${door}]`,
      `one door, but covers ${size}. List each door by itself`,
    );
    // The margin at the sides closes the gap between the two leaves of a double door.
    const [thicker, wider] = [body.radius * 1.2, body.radius / 3];
    const corner = (through: number, aside: number): number[] => [through * x - aside * z, 0, through * z + aside * x];
    return {
      door,
      corners: [
        ...corner(back - thicker, left - wider),
        ...corner(front + thicker, left - wider),
        ...corner(front + thicker, right + wider),
        ...corner(back - thicker, right + wider),
      ],
      // A door that hangs lower than a head is in the way too.
      low: bottom - body.height + body.step,
      high: top - body.step / 2,
    };
  });
}

/** Either side of a triangle may be the floor: exporters flip some, and mirroring flips the rest. */
function walkableAreas(corners: Float64Array, indices: number[], slope: number): Uint8Array {
  const least = Math.cos((slope * Math.PI) / 180);
  return new Uint8Array(indices.length / 3).map((_, triangle) => {
    const at = 3 * indices[3 * triangle]!;
    const side = (offset: number): number => corners[at + offset]! - corners[at + (offset % 3)]!;
    const x = side(4) * side(8) - side(5) * side(7);
    const y = side(5) * side(6) - side(3) * side(8);
    const z = side(3) * side(7) - side(4) * side(6);
    return Math.abs(y) > least * Math.hypot(x, y, z) ? navcat.WALKABLE_AREA : navcat.NULL_AREA;
  });
}

/** To a tenth of a millimetre, which keeps a saved world short. */
export const rounded = (metres: number): number => Math.round(metres * 1e4) / 1e4 + 0;

function buildTile(
  { x, z, indices, low, high }: Job,
  corners: Float64Array,
  doors: Footprint[],
  { origin, width }: Tiles,
  settings: Settings,
): navcat.NavMeshTileParams | undefined {
  const { body, bounds } = settings;
  const recipe = recipeOf(settings);
  const { cellSize, cellHeight, borderSize, walkableClimbVoxels: climb, walkableHeightVoxels: height } = recipe;
  const context = navcat.BuildContext.create();

  // Voxels, and the floor among them where a body fits.
  const side = TILE_CELLS + 2 * borderSize;
  const [west, north] = [origin[0] + x * width - borderSize * cellSize, origin[2] + z * width - borderSize * cellSize];
  const [east, south] = [west + side * cellSize, north + side * cellSize];
  const field = navcat.createHeightfield(
    side,
    side,
    [west, Math.floor(low) - 1, north, east, high + 1, south],
    cellSize,
    cellHeight,
  );
  navcat.rasterizeTriangles(context, field, corners, indices, walkableAreas(corners, indices, body.slope), climb);
  navcat.filterLowHangingWalkableObstacles(field, climb);
  navcat.filterLedgeSpans(field, height, climb);
  navcat.filterWalkableLowHeightSpans(field, height);
  const floor = navcat.buildCompactHeightfield(context, height, climb, field);
  if (floor.spanCount === 0) return undefined;
  navcat.erodeWalkableArea(recipe.walkableRadiusVoxels, floor);

  const FIRST_DOOR = navcat.WALKABLE_AREA + 1;
  for (const { door, corners: outline, low: bottom, high: top } of doors)
    navcat.markConvexPolyArea(outline, bottom, top, FIRST_DOOR + door, floor);
  if (bounds) {
    const [{ min, max }, top, bottom] = [bounds, high + 2, low - 2];
    const clear = (...box: [number, number, number, number]): void =>
      navcat.markBoxArea([box[0], bottom, box[1], box[2], top, box[3]], navcat.NULL_AREA, floor);
    if (min.x > west) clear(west, north, min.x, south);
    if (max.x < east) clear(max.x, north, east, south);
    if (min.z > north) clear(west, north, east, min.z);
    if (max.z < south) clear(west, max.z, east, south);
  }

  // Regions, their outlines, and convex polygons with a finer mesh for heights.
  navcat.buildDistanceField(floor);
  navcat.buildRegions(context, floor, borderSize, recipe.minRegionArea, recipe.mergeRegionArea);
  const { CONTOUR_TESS_WALL_EDGES, CONTOUR_TESS_AREA_EDGES } = navcat.ContourBuildFlags;
  const flags = CONTOUR_TESS_WALL_EDGES | CONTOUR_TESS_AREA_EDGES;
  const contours = navcat.buildContours(context, floor, recipe.maxSimplificationError, recipe.maxEdgeLength, flags);
  const mesh = navcat.buildPolyMesh(context, contours, recipe.maxVerticesPerPoly);
  if (mesh.nPolys === 0) return undefined;
  const heights = navcat.buildPolyMeshDetail(
    context,
    mesh,
    floor,
    recipe.detailSampleDistance,
    recipe.detailSampleMaxError,
  );
  const { vertices, polys } = navcat.polyMeshToTilePolys(mesh);
  const detail = navcat.polyMeshDetailToTileDetailMesh(polys, heights);
  return {
    ...detail,
    bounds: mesh.bounds,
    vertices: vertices.map(rounded),
    detailVertices: detail.detailVertices.map(rounded),
    polys: polys.map((poly) => ({
      ...poly,
      flags: 1,
      area: poly.area < FIRST_DOOR ? NO_DOOR : poly.area - FIRST_DOOR,
    })),
    tileX: x,
    tileY: z,
    tileLayer: 0,
    cellSize,
    cellHeight,
    walkableHeight: body.height,
    walkableRadius: body.radius,
    walkableClimb: body.step,
  };
}
