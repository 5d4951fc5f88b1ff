/** Reads the map: where in one column a body can stand. A wide body stands on the highest of the cells under it. */
import { overlapsColumn } from '../spatial/body.ts';
import { EPSILON, isClear, topBelow } from '../spatial/ground-probe.ts';
import { lerp, type Vec2 } from '../spatial/vector.ts';
import { hasColumn, hasVolume, originOf, shapeAt, toCells, type VoxelMap } from '../spatial/voxel-map.ts';
import { pointOf, type NavGraph } from './nav-graph.ts';

/** Called for each floor, from the lowest up, with its height and its ceiling's in metres, and what a metre costs. */
export type OnFloor = (y: number, ceiling: number, cost: number) => void;

type Walker = Pick<NavGraph, 'map' | 'body' | 'cellSize' | 'span'>;

export function readFloors(walker: Walker, x: number, z: number, onFloor: OnFloor): void {
  const { map, body, cellSize, span } = walker;
  const middle = span % 2 === 0 ? 0 : 0.5;
  const columns = span === 1 ? [{ x, z }] : columnsUnder(walker, { x: x + middle, z: z + middle });
  if (!columns.every((column) => hasColumn(map, column.x, column.z))) return;
  const base = originOf(map).y;
  let floor = -Infinity;

  function endGap(ceiling: number): void {
    if (floor === -Infinity || (ceiling - floor) * cellSize < body.height - EPSILON) return;
    let cost = 1;
    for (const column of columns) cost = Math.max(cost, costOfCell(map, column.x, Math.floor(floor), column.z));
    onFloor(base + floor * cellSize, base + ceiling * cellSize, cost);
  }

  for (let y = 0; y < map.height; y++) {
    let bottom = Infinity;
    let top = 0;
    for (const column of columns) {
      const shape = shapeAt(map, column.x, y, column.z);
      if (!(shape.bottom >= 0 && shape.top >= shape.bottom && shape.top <= 2)) {
        throw new TypeError(
          `map.shapeAt must give { bottom, top } with 0 ≤ bottom ≤ top ≤ 2, but did not at ${column.x}, ${y}, ${column.z}.`,
        );
      }
      if (!hasVolume(shape)) continue;
      bottom = Math.min(bottom, shape.bottom);
      top = Math.max(top, shape.top);
    }
    if (top === 0) continue;
    endGap(y + bottom);
    floor = Math.max(floor, y + top);
  }
  endGap(Infinity);
}

/** Whether the body has room, and something to stand on, halfway between two nodes of one height. */
export function fitsBetweenCorners(graph: NavGraph, from: number, to: number): boolean {
  const { map, body, cellSize } = graph;
  const feet = toCells(map, lerp(pointOf(graph, from), pointOf(graph, to), 0.5));
  const columns = columnsUnder(graph, feet);
  return (
    columns.every(({ x, z }) => isClear(map, x, z, feet.y, feet.y + body.height / cellSize)) &&
    columns.some(({ x, z }) => topBelow(map, x, z, feet.y, feet.y - EPSILON) > -Infinity)
  );
}

/** `centre` is measured in cells. */
function columnsUnder({ body, cellSize }: Walker, centre: Vec2): Vec2[] {
  const radius = body.radius / cellSize - EPSILON;
  const columns: Vec2[] = [];
  for (let z = Math.floor(centre.z - radius); z < centre.z + radius; z++) {
    for (let x = Math.floor(centre.x - radius); x < centre.x + radius; x++) {
      if (overlapsColumn(centre, radius, x, z)) columns.push({ x, z });
    }
  }
  return columns;
}

function costOfCell(map: VoxelMap, x: number, y: number, z: number): number {
  const cost = (y < map.height ? map.costAt?.(x, y, z) : 1) ?? 1;
  if (cost >= 1 && cost < Infinity) return cost;
  throw new RangeError(`map.costAt must give a finite number of 1 or more, but gave ${cost} at ${x}, ${y}, ${z}.`);
}
