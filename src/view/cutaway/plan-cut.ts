import { isSolid } from '../../sim/terrain/blocks.ts';
import { blockAt, hasColumn, type Grid } from '../../sim/terrain/grid.ts';
import { cellOf, COMPASS, dot, offset, toward, type Flat, type Vec3 } from '../../sim/vector.ts';
import { surfaceBelow, type Skyline } from '../terrain/cells.ts';

/** Column (z × width + x) → the whole height above which it is cut away. Columns left standing aren't listed. */
export type Cut = Map<number, number>;

export interface Obstacles {
  grid: Grid;
  /** The top of each column, props included. */
  skyline: Skyline;
  propTops: Skyline;
}

/** How far from the player a roof is lifted, in cells along each axis: past the edge of the picture. */
const ROOF_REACH = 30;
/** How many cells of wall round a lifted roof go with it. */
const EAVES = 2;
/** How far along a wall it is lowered to each side of where it hides the player. */
const BREACH = 3;
/** Heights above the feet, and offsets to the sides, that must be in plain view. */
const MUST_SEE = { heights: [0.7, 1.7], sides: [-0.3, 0, 0.3] };

// prettier-ignore
const AROUND = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [1, -1], [-1, 1], [-1, -1]] as const;

/** What has to go for a camera at `eye` to see a player at `feet`: first the storeys overhead, then walls in between. */
export function planCut(obstacles: Obstacles, feet: Vec3, eye: Vec3): Cut {
  const cut: Cut = new Map();
  // Measured from the ground rather than the feet, so that walls don't bob when the player jumps.
  const ground = surfaceBelow(obstacles.grid, cellOf({ ...feet, y: feet.y + 0.05 }));
  const floor = Math.max(0, Math.floor(Math.max(ground, feet.y - 1.4) + 0.05));
  liftCeilings(obstacles, cut, { ...cellOf(feet), y: floor }, toward(feet, eye, COMPASS.south));
  lowerWalls(obstacles, cut, feet, eye, floor + 1);
  return cut;
}

const isBuilt = (grid: Grid, x: number, y: number, z: number): boolean => isSolid(blockAt(grid, x, y, z));

/** Adds to `columns` the neighbours that are `wanted`, and theirs in turn, `steps` times over. */
function spread(grid: Grid, columns: Set<number>, steps: number, wanted: (x: number, z: number) => boolean): void {
  let rim = [...columns];
  for (let step = 0; step < steps && rim.length > 0; step++) {
    const next: number[] = [];
    for (const column of rim) {
      for (const [east, south] of AROUND) {
        const [x, z] = [(column % grid.width) + east, Math.floor(column / grid.width) + south];
        const beside = z * grid.width + x;
        if (!hasColumn(grid, x, z) || columns.has(beside) || !wanted(x, z)) continue;
        columns.add(beside);
        next.push(beside);
      }
    }
    rim = next;
  }
}

/** The heights at which something begins over the player's head, from the top down. */
function ceilingsOver(grid: Grid, { x, y, z }: Vec3): number[] {
  const ceilings: number[] = [];
  for (let height = y + 2; height < grid.height; height++) {
    if (isBuilt(grid, x, height, z) && !isBuilt(grid, x, height - 1, z)) ceilings.unshift(height);
  }
  return ceilings;
}

/**
 * Follows each ceiling as far as it overhangs anything, so an arch or a tree goes alone, a hall loses its whole roof,
 * and the gallery across from the one overhead stays. The outer wall on the camera's side opens like a doll's house.
 */
function liftCeilings({ grid, skyline }: Obstacles, cut: Cut, cell: Vec3, back: Flat): void {
  ceilingsOver(grid, cell).forEach((ceiling, storeysAbove) => {
    // A roof may slope, so it is followed at any height, and from a little below where it is over the player.
    const isRoof = storeysAbove === 0;
    const lid = isRoof && ceiling > cell.y + 4 ? ceiling - 1 : ceiling;
    const belongs = (x: number, z: number): boolean => (isRoof ? skyline(x, z) > lid : isBuilt(grid, x, lid, z));
    const overhangs = (x: number, z: number): boolean => {
      if (!belongs(x, z) || Math.max(Math.abs(x - cell.x), Math.abs(z - cell.z)) > ROOF_REACH) return false;
      for (let y = lid - 1; y >= cell.y; y--) if (!blockAt(grid, x, y, z).opaque) return true;
      return false;
    };
    const covered = new Set([cell.z * grid.width + cell.x]);
    spread(grid, covered, Infinity, overhangs);
    const lifted = new Set(covered);
    spread(grid, lifted, isRoof ? EAVES : 0, belongs);

    const isCovered = (column: number, towardCamera: number): boolean =>
      covered.has(column + Math.round(back.z * towardCamera) * grid.width + Math.round(back.x * towardCamera));
    const isWallOrLintel = (column: number): boolean =>
      !covered.has(column) || (isRoof && isBuilt(grid, column % grid.width, lid - 2, Math.floor(column / grid.width)));
    for (const column of lifted) {
      const isNearWall =
        isWallOrLintel(column) &&
        (isCovered(column, -1) || isCovered(column, -2)) &&
        !isCovered(column, 1) &&
        !isCovered(column, 2);
      cut.set(column, Math.min(cut.get(column) ?? lid, isNearWall ? cell.y + 1 : lid));
    }
  });
}

function lowerWalls(obstacles: Obstacles, cut: Cut, feet: Vec3, eye: Vec3, lid: number): void {
  const { grid, skyline } = obstacles;
  const back = toward(feet, eye, COMPASS.south);
  const walls = new Set<number>();
  for (const height of MUST_SEE.heights) {
    for (const side of MUST_SEE.sides) {
      const from = { x: feet.x + back.z * side, y: feet.y + height, z: feet.z - back.x * side };
      for (const column of columnsInTheWay(obstacles, cut, from, eye, lid)) walls.add(column);
    }
  }
  const isInFront = (centre: Flat): boolean => dot(offset(feet, centre), back) > 0.2;
  const isWall = (x: number, z: number): boolean =>
    blockAt(grid, x, lid, z).opaque || (!cut.has(z * grid.width + x) && skyline(x, z) > lid + 0.5);
  spread(grid, walls, BREACH, (x, z) => isWall(x, z) && isInFront({ x: x + 0.5, z: z + 0.5 }));
  for (const column of walls) cut.set(column, lid);
}

function* columnsInTheWay(
  { grid, propTops }: Obstacles,
  cut: Cut,
  from: Vec3,
  eye: Vec3,
  lid: number,
): Generator<number> {
  const steps = Math.ceil(Math.hypot(eye.x - from.x, eye.y - from.y, eye.z - from.z) / 0.1);
  for (let step = 0; step < steps; step++) {
    const share = step / steps;
    const x = Math.floor(from.x + (eye.x - from.x) * share);
    const z = Math.floor(from.z + (eye.z - from.z) * share);
    const y = from.y + (eye.y - from.y) * share;
    const column = z * grid.width + x;
    if (!hasColumn(grid, x, z) || y < lid || y >= (cut.get(column) ?? Infinity)) continue;
    // Half a metre above a wall's top is where its battlements are.
    const isWall =
      blockAt(grid, x, Math.floor(y), z).opaque || (y - 0.5 >= lid && blockAt(grid, x, Math.floor(y - 0.5), z).opaque);
    if (isWall || (y < propTops(x, z) && y > surfaceBelow(grid, { x, y: grid.height, z }))) yield column;
  }
}
