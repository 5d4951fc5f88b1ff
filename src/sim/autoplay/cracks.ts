/** Cracked stone as auto-fight sees it: which wall is worth a charge, and which floor to keep off. */
import { canGetTo, copyNavGrid, findPath, floorUnder, updateNavGrid, type NavGrid, type Vec3 } from '../../ai/index.ts';
import {
  along,
  minBy,
  toward,
  zoneHolds,
  BODY_RADIUS,
  cellOf,
  centreOf,
  distance,
  raised,
  topBelow,
  type NavGraph,
} from '../../ai/low-level.ts';
import { chargesOf } from '../kinds/player-cast.ts';
import { hasFallen } from '../systems/falls.ts';
import { isHunted, itemsOf } from '../systems/items.ts';
import { currentSpawns, isAllDone, monstersOf } from '../systems/stages.ts';
import { blockAt, copyGrid } from '../terrain/grid.ts';
import { isCracked, pieceAt, removePiece, type Piece } from '../terrain/pieces.ts';
import { SAMPLE_TICKS, SAMPLES, type Hazard } from '../world/hazard.ts';
import type { Level, World } from '../world/world.ts';
import type { AutoBlackboard, AutoPlayer, Objective } from './blackboard.ts';

const ANY_DROP = { maxDrop: Infinity };

/** Metres that a wall must save to be worth a charge. Once it has set out for one, less will do, or it would dither. */
const SAVING = { least: 15, kept: 8 };

/** It compares the paths to this many of the nearest goals. */
const MOST_PATHS = 4;

/** In points of health: what it costs to be dropped onto a lower floor, and a detour in metres for each such cell. */
const DROP = { damage: 4, detour: 30 };

/** The middle of a body, and its corners. It can stand with only one of them over the floor. */
const SOLES = [
  [0, 0],
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
] as const;

/** The piece that these feet stand on, if it has yet to fall. */
export function pieceUnder({ level, grid }: World, feet: Vec3): number | undefined {
  const y = Math.floor(feet.y - 0.5);
  for (const [across, down] of level.pieces.length > 0 ? SOLES : []) {
    const [x, z] = [Math.floor(feet.x + across * BODY_RADIUS), Math.floor(feet.z + down * BODY_RADIUS)];
    if (blockAt(grid, x, y, z).sturdy) return pieceAt(level, { x, y, z });
  }
  return undefined;
}

export const isBroken = ({ state }: World, piece: number): boolean => state.falls.some((fall) => fall.piece === piece);

const walls = new WeakMap<Piece, boolean>();

/** A wall rests on whole blocks, for the most part. Any other piece is a floor. */
export function isWall({ pieces, grid }: Level, index: number): boolean {
  const piece = pieces[index]!;
  if (!walls.has(piece)) {
    const under = piece.cells.map((cell) => raised(cell, -1)).filter((cell) => !isCracked(grid, cell));
    walls.set(piece, 2 * under.filter(({ x, y, z }) => blockAt(grid, x, y, z).sturdy).length > under.length);
  }
  return walls.get(piece)!;
}

/** They are kept until the next fall, and only save work. */
const navsWithout = new WeakMap<NavGraph, Map<string, NavGrid>>();
const MOST_NAVS = 4;

/** The nav grid as it would be once these pieces had fallen. */
function navWithout({ level, grid, nav }: World, pieces: number[]): NavGrid {
  const known = navsWithout.get(nav.graph) ?? new Map<string, NavGrid>();
  navsWithout.set(nav.graph, known);
  let without = known.get(String(pieces));
  if (without) return without;
  const copy = copyGrid(grid);
  without = copyNavGrid(nav, copy);
  for (const piece of pieces.map((index) => level.pieces[index]!)) {
    removePiece(copy, piece);
    updateNavGrid(without, piece.from, piece.to);
  }
  if (known.size === MOST_NAVS) known.clear();
  known.set(String(pieces), without);
  return without;
}

function navWithoutWalls(hero: AutoPlayer, world: World): NavGrid | undefined {
  const { level, grid } = world;
  const standing = level.pieces.flatMap(({ cells }, index) =>
    isWall(level, index) && isCracked(grid, cells[0]!) ? index : [],
  );
  const mayOpen = hero.tuning.breaksBlocks && hero.tuning.goals.includes('open-wall');
  return mayOpen && standing.length > 0 ? navWithout(world, standing) : undefined;
}

/** The places that it has yet to get to. */
function placesLeft(world: World, withExit = isAllDone(world)): Vec3[] {
  const { state } = world;
  const monsters = currentSpawns(world).flatMap((spawn) => monstersOf(spawn, world));
  return [...monsters, ...itemsOf(state, 'crystal'), ...(withExit ? itemsOf(state, 'exit') : [])].map(({ at }) => at);
}

/** Its charges, less those that it keeps: all for pillars, and one for a wall that is the only way on, if it can get no other. */
export function spareCharges(hero: AutoPlayer, world: World): number {
  if (hero.blackboard.auto?.objective?.reason === 'to-pillar') return 0;
  const charges = chargesOf(hero);
  const opened = charges > 0 && hero.tuning.chargeEvery === 0 && navWithoutWalls(hero, world);
  if (!opened) return charges;
  const isOpen = (to: Vec3): boolean => canGetTo(world.nav, hero.at, to, ANY_DROP);
  if (itemsOf(world.state, 'crystal').some(({ at }) => isOpen(at))) return charges;
  const isWalledOff = (to: Vec3): boolean => !isOpen(to) && canGetTo(opened, hero.at, to, ANY_DROP);
  return charges - Number(placesLeft(world, true).some(isWalledOff));
}

/** Whether the fall of these floors would part it from a crystal or the exit. */
export function wouldCutOff(hero: AutoPlayer, world: World, floors: number[]): boolean {
  const after = navWithout(world, floors);
  return [...itemsOf(world.state, 'crystal'), ...itemsOf(world.state, 'exit')].some(
    ({ at }) => canGetTo(world.nav, hero.at, at, ANY_DROP) && !canGetTo(after, hero.at, at, ANY_DROP),
  );
}

/** A cracked wall that is the only way on, or a much shorter one than the way to `usual`. */
export function chooseWall(
  hero: AutoPlayer,
  auto: AutoBlackboard,
  world: World,
  usual: Objective | undefined,
): Objective | undefined {
  const isStopped = !usual || usual.reason === 'waiting-at-spawn';
  if (!isStopped && !['to-crystal', 'to-spawn', 'to-exit'].includes(usual.reason)) return undefined;
  // Guards come to the noise, so among them it opens a shortcut only once they hunt.
  const opened = (isStopped || !world.level.usesStealth || isHunted(world.state)) && navWithoutWalls(hero, world);
  if (!opened) return undefined;
  const { level, grid, nav, state } = world;
  const isCrystal = usual?.reason === 'to-crystal';
  const goals = isStopped ? placesLeft(world) : isCrystal ? itemsOf(state, 'crystal').map(({ at }) => at) : [usual.to];
  const saving = auto.objective?.wall ? SAVING.kept : SAVING.least;
  let least = isStopped ? Infinity : findPath(nav, hero.at, usual.to, ANY_DROP).cost - saving;
  const charges = isStopped ? (hero.tuning.chargeEvery > 0 ? Infinity : chargesOf(hero)) : spareCharges(hero, world);

  let best: Objective | undefined;
  const nearest = goals
    .filter((at) => canGetTo(opened, hero.at, at, ANY_DROP))
    .sort((a, b) => distance(hero.at, a) - distance(hero.at, b));
  for (const goal of nearest.slice(0, MOST_PATHS)) {
    if (distance(hero.at, goal) >= least) break;
    const { points, cost } = findPath(opened, hero.at, goal, ANY_DROP);
    const blocks = points.map((point) => [cellOf(point), cellOf(raised(point, 1))].find((at) => isCracked(grid, at)));
    const first = blocks.findIndex(Boolean);
    const whole = new Set(blocks.flatMap((cell) => (cell && pieceAt(level, cell)) ?? []));
    if (first < 1 || cost >= least || [...whole].filter((piece) => !isBroken(world, piece)).length > charges) continue;
    const to = points.slice(0, first).findLast((point) => canGetTo(nav, hero.at, point, ANY_DROP));
    if (!to) continue;
    least = cost;
    best = { reason: isStopped ? 'wall-is-the-way' : 'wall-is-shorter', id: null, to, wall: centreOf(blocks[first]!) };
  }
  return best;
}

/** Metres from a pillar's middle, at which it waits for a charge. A line that is cast at it there goes on to the pillar. */
const BEFORE_PILLAR = 2.2;

/** Against a monster that only falls hurt: the nearest of the pillars that its floor hangs on. */
export function choosePillar(hero: AutoPlayer, auto: AutoBlackboard, world: World): Objective | undefined {
  const { level, nav } = world;
  if (!level.pieces.some(({ hangsOn }) => hangsOn)) return undefined;
  const monster = currentSpawns(world)
    .flatMap((spawn) => monstersOf(spawn, world))
    .find(({ kind }) => world.kindOf(kind).isHurtOnlyByFalls);
  if (!monster) return undefined;
  const floors = level.pieces.filter(
    ({ hangsOn, from, to }, index) =>
      hangsOn && !isBroken(world, index) && zoneHolds({ from, to: { ...to, y: monster.at.y } }, monster.at),
  );
  const pillars = (minBy(floors, ({ to }) => -to.y)?.hangsOn ?? [])
    .filter((piece) => !isBroken(world, piece))
    .flatMap((piece) => {
      const { cells, from, to } = level.pieces[piece]!;
      const cell = cells.find(({ y }) => y === Math.floor(hero.at.y));
      const middle = { x: (from.x + to.x + 1) / 2, y: hero.at.y, z: (from.z + to.z + 1) / 2 };
      const place = cell && floorUnder(nav, along(middle, toward(middle, monster.at, hero.facing), BEFORE_PILLAR));
      return place ? { reason: 'to-pillar', id: null, to: place, wall: centreOf(cell) } : [];
    });
  const isKept = ({ wall }: { wall: Vec3 }): boolean => distance(wall, auto.objective?.wall ?? monster.at) === 0;
  return (
    pillars.find(isKept) ??
    minBy(pillars, ({ to }) => distance(hero.at, to)) ?? { reason: 'to-pillar', id: null, to: hero.at }
  );
}

/** To be on a floor when it falls. One that falls after a trajectory's end counts only if the hero ends there. */
export function hazardOfFall(hero: AutoPlayer, world: World, piece: number, fallsAt: number): Hazard {
  const { x, y, z } = world.level.pieces[piece]!.cells[0]!;
  const isFatal = topBelow(world.grid, x, z, y) === -Infinity;
  const from = Math.min(SAMPLES, Math.max(0, Math.floor((fallsAt - world.state.tick) / SAMPLE_TICKS) - 1));
  return {
    reason: 'floor-falls',
    damage: isFatal ? hero.tuning.health : DROP.damage,
    risk(trajectory) {
      const isOn = (feet: Vec3): boolean => pieceUnder(world, feet) === piece;
      // Of the courses that get off too late, the least late is the best: it may still catch the edge.
      const late = trajectory.slice(from).filter(isOn).length;
      return late === 0 ? 0 : 1 + late / SAMPLES;
    },
  };
}

/** The extra cost that keeps its paths off floors that are about to fall, if there are any. */
export function fallCost(world: World): ((place: Vec3) => number) | undefined {
  const { state } = world;
  const doomed = new Set<number | undefined>(state.falls.flatMap((fall) => (hasFallen(fall, state) ? [] : fall.piece)));
  return doomed.size > 0 ? (place) => (doomed.has(pieceUnder(world, place)) ? DROP.detour : 0) : undefined;
}
