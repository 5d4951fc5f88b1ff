/**
 * Cracked blocks shake and fall. The state says only which pieces have: a run's grid, nav grid and light follow from
 * that, and are changed only around the piece.
 */
import { copyNavGrid, updateNavGrid, type Vec2, type Vec3 } from '../../ai/index.ts';
import {
  BODY_HEIGHT,
  BODY_RADIUS,
  cellOf,
  EPSILON,
  flatDistance,
  minBy,
  overlapsColumn,
  raised,
  topBelow,
  toTriple,
  zoneHolds,
} from '../../ai/low-level.ts';
import type { PlannedFang } from '../terrain/fang-ground.ts';
import { blockAt, copyGrid } from '../terrain/grid.ts';
import { navOf } from '../terrain/nav.ts';
import { isCracked, pieceAt, removePiece, type Piece } from '../terrain/pieces.ts';
import { forgetLightNear } from '../world/light.ts';
import type { Actor, Fall, State } from '../world/state.ts';
import { ticks } from '../world/time.ts';
import type { Level, World } from '../world/world.ts';
import { hurt } from './damage.ts';
import { kindOfItem, removeItem } from './items.ts';

export const SHAKES_FOR = ticks(0.6);

const FLOOR_SHAKES_FOR = ticks(1);

/** A drop of this many metres through a hole costs a monster this share of its full health. */
const HARD_LANDING = { metres: 3, share: 1 / 3 };

/** Between two fangs, their line is tested at points this many metres apart. */
const TRACE_STEP = 0.1;

/** Within this many metres of a piece, an actor's plans may lead over it. */
const NEAR = 8;

export const hasFallen = ({ fallsAt }: Fall, { tick }: State): boolean => tick > fallsAt;

const isShaking = (fall: Fall, state: State): boolean => state.tick > fall.shakesAt && !hasFallen(fall, state);

export const pieceOf = ({ piece }: Fall, { pieces }: Level): Piece => pieces[piece]!;

/** The pillars that still hold up the hanging floor under these feet. Nothing, if there is no such floor. */
export function pillarsHolding({ level, state }: World, feet: Vec3): Piece[] | undefined {
  const stands = (piece: number): boolean =>
    !state.falls.some((fall) => fall.piece === piece && hasFallen(fall, state));
  const below = level.pieces.filter(
    ({ hangsOn, from, to }, piece) => hangsOn && stands(piece) && zoneHolds({ from, to: { ...to, y: Infinity } }, feet),
  );
  return minBy(below, ({ to }) => -to.y)
    ?.hangsOn?.filter(stands)
    .map((pillar) => level.pieces[pillar]!);
}

/** A run's grid and nav grid. All the runs of a level share the level's own, unless it has blocks that can fall. */
export function terrainOf(level: Level, state: State): Pick<World, 'grid' | 'nav'> {
  if (level.pieces.length === 0) return { grid: level.grid, nav: navOf(level.grid) };
  const grid = copyGrid(level.grid);
  const terrain = { grid, nav: copyNavGrid(navOf(level.grid), grid) };
  for (const fall of state.falls) if (hasFallen(fall, state)) clear(terrain, pieceOf(fall, level));
  return terrain;
}

function clear({ grid, nav }: Pick<World, 'grid' | 'nav'>, piece: Piece): void {
  removePiece(grid, piece);
  for (const cell of piece.cells) updateNavGrid(nav, cell);
}

/**
 * The pieces that a pattern of fangs crosses, from the floor to head height, each with the seconds until it gets there.
 * Where no fang stands, the floor is that of the last one that did, or else `floor`, the caster's.
 */
export function piecesCrossedBy(
  { level, grid }: World,
  planned: readonly PlannedFang[],
  floor: number,
): Map<number, number> {
  const crossed = new Map<number, number>();
  if (level.pieces.length === 0) return crossed;
  const floors = planned.map(({ outcome, at }) => (floor = outcome === 'held' ? at.y : floor));
  planned.forEach(({ at, next, delay }, index) => {
    const ends = floors.slice(index, flatDistance(at, next) > 0 ? index + 2 : index + 1);
    const steps = Math.ceil(flatDistance(at, next) / TRACE_STEP) || 1;
    for (let step = 0; step <= steps; step++) {
      const x = Math.floor(at.x + ((next.x - at.x) * step) / steps);
      const z = Math.floor(at.z + ((next.z - at.z) * step) / steps);
      for (let y = Math.floor(Math.min(...ends) - EPSILON); y < Math.max(...ends) + BODY_HEIGHT; y++) {
        const piece = isCracked(grid, { x, y, z }) ? pieceAt(level, { x, y, z }) : undefined;
        if (piece !== undefined && !crossed.has(piece)) crossed.set(piece, delay);
      }
    }
  });
  return crossed;
}

/** It starts to shake in `delay` seconds, unless it would have sooner. */
export function breakPiece({ state, level }: World, piece: number, by: string, delay: number): void {
  const shakesAt = state.tick + ticks(delay);
  const fall = {
    piece,
    shakesAt,
    fallsAt: shakesAt + (level.pieces[piece]?.hangsOn ? FLOOR_SHAKES_FOR : SHAKES_FOR),
    by,
  };
  const earlier = state.falls.find((each) => each.piece === piece);
  if (!earlier) state.falls.push(fall);
  else if (earlier.shakesAt > shakesAt) Object.assign(earlier, fall);
}

/** Breaks the cracked block at a position, and all that are joined to it. `by` is an id. Any other block stays. */
export function breakBlocks(world: World, at: Vec3, by: string): void {
  const piece = pieceAt(world.level, cellOf(at));
  if (piece !== undefined) breakPiece(world, piece, by, 0);
}

export function advanceFalls(world: World): void {
  const { state, level } = world;
  if (state.falls.length === 0) return;
  for (const actor of state.actors) if (actor.diedAt === null) followDrop(actor, world);
  for (const fall of state.falls) {
    if (state.tick !== fall.shakesAt && state.tick !== fall.fallsAt) continue;
    const piece = pieceOf(fall, level);
    const isDue = state.tick === fall.fallsAt;
    world.emit(isDue ? 'blocks:fell' : 'blocks:shaking', { cells: piece.cells.map(toTriple), by: fall.by });
    if (!isDue) continue;
    collapse(piece, world);
    // A fall that is added here is visited by this loop too.
    const isGone = (held: number): boolean =>
      state.falls.some((each) => each.piece === held && each.fallsAt <= state.tick);
    level.pieces.forEach(({ hangsOn }, floor) => {
      if (hangsOn?.includes(fall.piece) && hangsOn.every(isGone)) breakPiece(world, floor, fall.by, 0);
    });
  }
}

/** Whether the block under these feet is about to fall. */
export function isFloorShaking({ state, level }: World, feet: Vec3): boolean {
  const under = cellsUnder(feet);
  const isUnder = (cell: Vec3): boolean => under.some(({ x, y, z }) => x === cell.x && y === cell.y && z === cell.z);
  return state.falls.some((fall) => isShaking(fall, state) && pieceOf(fall, level).cells.some(isUnder));
}

/** Whether any of the blocks under these feet is cracked. */
export const isOnCrackedStone = ({ grid }: World, feet: Vec3): boolean =>
  cellsUnder(feet).some((cell) => isCracked(grid, cell));

function collapse(piece: Piece, world: World): void {
  const { state } = world;
  clear(world, piece);
  forgetLightNear(world, piece);
  state.flowFields = [];
  state.fangs = state.fangs.filter(({ at }) => !isOverHole(world, at));
  dropItems(world);
  for (const actor of state.actors) {
    if (actor.path && meets(piece, [actor.at, ...actor.path.points], 1)) actor.path = null;
    if (actor.diedAt === null && meets(piece, [actor.at], NEAR)) world.kindOf(actor.kind).afterFall?.(actor, world);
  }
}

/** Whether the box round some points comes within `margin` of a piece's, seen from above. */
const meets = ({ from, to }: Piece, points: readonly Vec2[], margin: number): boolean =>
  (['x', 'z'] as const).every(
    (axis) =>
      points.some((point) => point[axis] > from[axis] - margin) &&
      points.some((point) => point[axis] < to[axis] + 1 + margin),
  );

/** Whether a point lies on what was the top of a block that has fallen. */
function isOverHole({ level, grid }: World, at: Vec3): boolean {
  const { x, y, z } = cellOf(raised(at, -EPSILON));
  const block = blockAt(level.grid, x, y, z);
  return block !== blockAt(grid, x, y, z) && Math.abs(y + block.top - at.y) < EPSILON;
}

/** With no floor below, an item is lost. A crystal or an exit stays in the air, or breaking it would win the level. */
function dropItems(world: World): void {
  const { state, grid } = world;
  for (const item of state.items.filter(({ at }) => isOverHole(world, at))) {
    const { at } = item;
    const y = topBelow(grid, Math.floor(at.x), Math.floor(at.z), at.y);
    const fallen = { ...item, at: { ...at, y }, fell: { from: at.y, tick: state.tick } };
    if (y !== -Infinity) state.items = state.items.map((each) => (each === item ? fallen : each));
    else if (!kindOfItem(item, world).isGoal) removeItem(item, world);
  }
}

/** Notes when a walker's feet go down through a hole, and does what follows once they land. */
function followDrop(actor: Actor, world: World): void {
  const { at, previous } = actor;
  const kind = world.kindOf(actor.kind);
  if (kind.body === 'flyer') return;
  for (let y = Math.floor(previous.y); y > at.y && actor.dropsFrom === undefined; y--)
    if (cellsUnder({ ...at, y }).some((cell) => isOverHole(world, raised(cell, 1)))) actor.dropsFrom = y;
  if (actor.dropsFrom === undefined || !actor.grounded) return;

  const metres = actor.dropsFrom - at.y;
  delete actor.dropsFrom;
  if (!zoneHolds(actor.zone, at)) [actor.zone, actor.confined] = [null, false];
  kind.afterDrop?.(actor, world, metres);
  if (actor.side === 'monster' && metres >= HARD_LANDING.metres - EPSILON)
    hurt(actor, world, Math.ceil((actor.tuning.health ?? 0) * HARD_LANDING.share), { cause: 'fall' });
}

/** The cells that a body stands on, if its feet are on top of them. */
function cellsUnder(feet: Vec3): Vec3[] {
  const cells: Vec3[] = [];
  for (let z = Math.floor(feet.z - BODY_RADIUS); z < feet.z + BODY_RADIUS; z++) {
    for (let x = Math.floor(feet.x - BODY_RADIUS); x < feet.x + BODY_RADIUS; x++)
      if (overlapsColumn(feet, BODY_RADIUS, x, z)) cells.push({ x, y: feet.y - 1, z });
  }
  return Number.isInteger(feet.y) ? cells : [];
}
