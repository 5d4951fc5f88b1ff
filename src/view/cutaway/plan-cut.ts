import { blockAt, hasColumn, hasVolume, type Grid } from '../../sim/index.ts';
import type { Vec2, Vec3 } from '../../ai/index.ts';
import { cellOf, clamp, COMPASS, distance, dot, lerp, offset, raised, toward } from '../../ai/low-level.ts';
import { MERLON } from '../decoration/ledges.ts';
import { surfaceBelow } from '../terrain/cells.ts';
import { columnAt, mergeCut, growCut, topOf, placeOf, type Cut, type Obstacles } from './cut.ts';

/** How far along a wall it is lowered, to each side of where it hides the player. */
const GAP_RADIUS = 3;
/** Heights above the feet, and offsets to the sides, that must be in plain view. */
const MUST_SEE = { heights: [0.7, 1.7], sides: [-0.3, 0, 0.3] };
/** Metres between the points tested along a line of sight. */
const STRIDE = 0.1;
/** A little more than a jump. Further above the ground than this, the player is falling. */
const AIRBORNE = 1.4;

/** What to cut so that a camera at `eye` sees a player at `feet`: first the storeys above, then the walls between. */
export function planCut(obstacles: Obstacles, feet: Vec3, eye: Vec3): Cut {
  const { grid } = obstacles;
  const back = toward(feet, eye, COMPASS.south);
  // Cut heights are measured from the ground, not the feet, so that walls stay still when the player jumps.
  const ground = Math.max(surfaceBelow(grid, cellOf(raised(feet, 0.05))), feet.y - AIRBORNE);
  const floor = clamp(Math.floor(ground + 0.05), 0, grid.height);
  const cut = liftCeilings(obstacles, { ...cellOf(feet), y: floor }, back);
  mergeCut(cut, lowerWalls(obstacles, cut, { feet, eye, back }, floor + 1));
  for (const [column, cutHeight] of obstacles.ceilings ? cut : []) {
    const { x, z } = placeOf(grid, column);
    if (topOf(obstacles, x, z) <= cutHeight) cut.delete(column);
  }
  return cut;
}

interface Sightline {
  feet: Vec3;
  eye: Vec3;
  /** Along the floor, toward the camera. */
  back: Vec2;
}

/** The bottom of the wall is kept, so that the player still sees where it is. `lifted` is what is already cut. */
function lowerWalls(obstacles: Obstacles, lifted: Cut, { feet, eye, back }: Sightline, cutHeight: number): Cut {
  const { grid } = obstacles;
  const inTheWay: Cut = new Map();
  for (const height of MUST_SEE.heights) {
    for (const side of MUST_SEE.sides) {
      const from = { x: feet.x + back.z * side, y: feet.y + height, z: feet.z - back.x * side };
      const steps = distance(from, eye) / STRIDE;
      for (let step = 0; step < steps; step++) {
        const point = lerp(from, eye, step / steps);
        const column = columnAt(grid, Math.floor(point.x), Math.floor(point.z));
        const isStanding = point.y >= cutHeight && point.y < (lifted.get(column) ?? Infinity);
        if (isStanding && blocksView(obstacles, point, cutHeight)) inTheWay.set(column, cutHeight);
      }
    }
  }
  return growCut(grid, inTheWay, GAP_RADIUS, (x, z) => {
    const isInFront = dot(offset(feet, { x: x + 0.5, z: z + 0.5 }), back) > 0.2;
    const isTall = !lifted.has(columnAt(grid, x, z)) && topOf(obstacles, x, z) > cutHeight + MERLON;
    return isInFront && (isTall || blockAt(grid, x, cutHeight, z).opaque) ? cutHeight : undefined;
  });
}

function blocksView({ grid, blockTops, propTops }: Obstacles, point: Vec3, cutHeight: number): boolean {
  const { x, y, z } = cellOf(point);
  if (!hasColumn(grid, x, z)) return false;
  if (blockAt(grid, x, y, z).opaque) return true;
  const top = blockTops(x, z);
  const crest = top > cutHeight + MERLON ? top + MERLON : top;
  return point.y >= top && point.y < Math.max(crest, propTops(x, z));
}

/** How far from the player a ceiling is lifted, in cells along each axis: past the edge of the picture. */
const REACH = 30;
/** How many cells of the walls around a ceiling are cut away with it. */
const EAVES = 2;
/** Cells between a floor and the lowest thing that counts as a ceiling over it. */
const HEADROOM = 2;

/** The heights in a column at which something begins over open space, from the top down to `lowest`. */
function undersidesOf(grid: Grid, x: number, z: number, lowest: number): number[] {
  const undersides: number[] = [];
  for (let y = grid.height - 1; y >= lowest; y--) {
    if (hasVolume(blockAt(grid, x, y, z)) && !hasVolume(blockAt(grid, x, y - 1, z))) undersides.push(y);
  }
  return undersides;
}

/**
 * Lifts everything over the player's `cell`, as far as each ceiling runs. So an arch or a tree goes alone, a hall
 * loses its whole roof, and the gallery across from the one overhead stays. `back` points toward the camera.
 */
function liftCeilings(obstacles: Obstacles, cell: Vec3, back: Vec2): Cut {
  const grid = obstacles.ceilings ?? obstacles.grid;
  const cut: Cut = new Map();
  undersidesOf(grid, cell.x, cell.z, cell.y + HEADROOM).forEach((ceiling, storeysAbove) => {
    const isRoof = storeysAbove === 0;
    const covered = growCut(grid, new Map([[columnAt(grid, cell.x, cell.z), ceiling]]), REACH, (x, z) => {
      const undersides = undersidesOf(grid, x, z, cell.y + HEADROOM);
      // A roof may slope, but a floor is level.
      return isRoof ? undersides[0] : undersides.find((underside) => underside === ceiling);
    });
    const withEaves = growCut(grid, covered, EAVES, (x, z, cutHeight) =>
      topOf(obstacles, x, z) > cutHeight && hasVolume(blockAt(grid, x, cutHeight, z)) ? cutHeight : undefined,
    );
    mergeCut(cut, withEaves);
    if (isRoof) mergeCut(cut, openNearWall(grid, covered, withEaves, back, cell.y + 1));
  });
  return cut;
}

/** Lowers the outer wall on the camera's side to `cutHeight`. */
function openNearWall(grid: Grid, covered: Cut, withEaves: Cut, back: Vec2, cutHeight: number): Cut {
  const wall: Cut = new Map();
  for (const column of withEaves.keys()) {
    const place = placeOf(grid, column);
    const isCovered = (towardCamera: number): boolean => {
      const [x, z] = [place.x + Math.round(back.x * towardCamera), place.z + Math.round(back.z * towardCamera)];
      return hasColumn(grid, x, z) && covered.has(columnAt(grid, x, z));
    };
    const isOutermost = (isCovered(-1) || isCovered(-2)) && !isCovered(1) && !isCovered(2);
    if (isOutermost && !isCovered(0)) wall.set(column, cutHeight);
  }
  return wall;
}
