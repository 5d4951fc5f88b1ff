/** From a pixel or a key to the actor or the cell that is meant. */
import { hasVolume, raycast, STEP, type Actor, type World } from '../sim/index.ts';
import type { Vec2, Vec3 } from '../ai/index.ts';
import { approach, clamp, copy, lerp, minBy, NO_NODE, nodeInColumn, pointOf } from '../ai/low-level.ts';
import type { Frame } from '../view/layer.ts';
import { nearestToPixel, type Pixel } from '../inspector/picture/screen-space.ts';
import { canvasRect, pointBehind } from './viewport.ts';

export const actorAt = (pixel: Pixel, { world, camera }: Frame): Actor | undefined =>
  nearestToPixel(world.state.actors, pixel, camera, canvasRect());

/** Where a hero would stand in the cell under a pixel. The ray passes through storeys that are hidden. */
export function cellAt(pixel: Pixel, { world, camera, isCutAway }: Frame): Vec3 | null {
  const far = pointBehind(pixel, camera);
  let from = copy(camera.position);
  for (
    let hit = raycast(world.grid, from, far, hasVolume);
    hit !== null;
    hit = raycast(world.grid, from, far, hasVolume)
  ) {
    const point = lerp(from, far, hit);
    if (!isCutAway(approach(point, far, 0.05))) {
      const { x, y, z } = approach(point, camera.position, 0.05);
      return floorInColumn(world, { x, y, z });
    }
    from = approach(point, far, 0.25);
  }
  return null;
}

function floorInColumn({ nav: { graph } }: World, { x, y, z }: Vec3): Vec3 | null {
  const node = nodeInColumn(graph, Math.floor(x), Math.floor(z), y);
  return node === NO_NODE ? null : pointOf(graph, node);
}

/** Every height at which one can stand in a column, lowest first. */
function storeysAt(world: World, { x, z }: Vec2): number[] {
  const heights = new Set<number>();
  for (let y = STEP; y <= world.grid.height + 1; y += STEP) {
    const floor = floorInColumn(world, { x, y, z });
    if (floor) heights.add(floor.y);
  }
  return [...heights];
}

/** The next cell that way, on the storey nearest to this one. */
export function cellBeside(world: World, cell: Vec3, way: Vec2): Vec3 {
  const x = clamp(Math.floor(cell.x) + way.x, 0, world.grid.width - 1) + 0.5;
  const z = clamp(Math.floor(cell.z) + way.z, 0, world.grid.depth - 1) + 0.5;
  return { x, y: minBy(storeysAt(world, { x, z }), (y) => Math.abs(y - cell.y)) ?? cell.y, z };
}

export function cellOnStorey(world: World, cell: Vec3, way: 1 | -1): Vec3 {
  const beyond = storeysAt(world, cell).filter((y) => (y - cell.y) * way > 0);
  return { ...cell, y: minBy(beyond, (y) => Math.abs(y - cell.y)) ?? cell.y };
}
