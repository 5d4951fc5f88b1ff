/** Lazy ways to play: each holds Bolt, repeats one habit and ignores every warning. None may win often. */
import {
  AT_REST,
  canWalkStraight,
  clearShot,
  currentSpawns,
  findTarget,
  monstersOf,
  floorUnder,
  placesWithin,
  ticks,
  type Command,
  type World,
} from '../../src/sim/index.ts';
import { pointsTo, search } from '../../src/ai/navigation/a-star.ts';
import { nodeUnder } from '../../src/ai/navigation/nav-graph.ts';
import { along, COMPASS, distance, flatDistance, toward, turn } from '../../src/ai/spatial/vector.ts';
import { runner } from './runner.ts';

/** A bot keeps notes between ticks, so each run needs a new one. */
export type Bot = (world: World) => Partial<Command>;

const stageMonsters = (world: World) => currentSpawns(world).flatMap((spawn) => monstersOf(spawn, world));

/** Runs by the shortest path to the nearest monster, or else the nearest crystal, with Bolt held. */
export function rusher(goalsOf = stageMonsters): Bot {
  let points = [];
  let replanAt = 0;
  return (world: World) => {
    const { player, state, nav, grid } = world;
    if (player.grounded && (state.tick >= replanAt || points.length === 0)) {
      points = pathToGoal(world, goalsOf(world));
      replanAt = state.tick + ticks(0.25);
    }
    while (points[1] && canWalkStraight(grid, null, player.at, points[1])) points.shift();
    if (points[0] && flatDistance(player.at, points[0]) < 0.15) points.shift();
    const next = points[0] ?? floorUnder(nav, player.at) ?? player.at;
    const move = flatDistance(player.at, next) < 0.1 ? AT_REST.move : toward(player.at, next, player.facing);
    return { move, bolt: true, jump: next.y - player.at.y > 0.5 && flatDistance(player.at, next) < 1.3 };
  };
}

function pathToGoal(world: World, monsters) {
  const { player, state, nav, grid } = world;
  const crystals = state.items.filter(({ kind }) => kind === 'crystal');
  for (const node of search(nav.graph, nodeUnder(nav.graph, player.at), { maxDrop: Infinity })) {
    const { at: place } = node;
    const isGoal =
      monsters.length > 0
        ? monsters.some(({ at }) => distance(place, at) < 2 && clearShot(grid, place, at))
        : crystals.some(({ at }) => distance(place, at) < 0.5);
    if (isGoal) return pointsTo(node).slice(1);
  }
  return [];
}

/** Rushes until it has a target, then holds Bolt and moves as `moveOf` says. */
function fighter(moveOf: (world: World, target) => Command['move']): Bot {
  const rush = rusher();
  return (world) => {
    const target = world.player.target && findTarget(world, world.player.target);
    return target ? { move: moveOf(world, target), bolt: true } : rush(world);
  };
}

export const stander = (): Bot => fighter(() => AT_REST.move);

/** Circles its target at `radius` metres. It turns back at a wall, and also every `turnEvery` seconds. */
export function circler(radius: number, way: 1 | -1 = 1, turnEvery = Infinity): Bot {
  return fighter(({ player, grid, state }, target) => {
    const orbit = Math.min(radius, player.tuning.range * 0.9);
    const lean = Math.max(-45, Math.min(45, (distance(player.at, target.at) - orbit) * 30));
    const bearing = () => turn(toward(player.at, target.at, player.facing), way * (90 - lean));
    const isBlocked = !canWalkStraight(grid, null, player.at, along(player.at, bearing(), 0.5));
    if (isBlocked || (state.tick + 1) % ticks(turnEvery) === 0) way = -way as 1 | -1;
    return bearing();
  });
}

/** Runs straight away from a target that is nearer than 9 m. */
const retreater = (): Bot =>
  fighter(({ player }, { at }) =>
    distance(player.at, at) < player.tuning.range * 0.9 ? toward(at, player.at, player.facing) : AT_REST.move,
  );

/** While it has a target, it goes to the nearest corner and stays there. */
const hider = (): Bot =>
  fighter(({ player, nav, grid }) => {
    const isWall = (at, way) => !canWalkStraight(grid, null, at, along(at, way, 1));
    const isCorner = (at) =>
      (isWall(at, COMPASS.north) || isWall(at, COMPASS.south)) &&
      (isWall(at, COMPASS.east) || isWall(at, COMPASS.west));
    const corner = placesWithin(nav, player.at, 8, {}).find(
      ({ at }) => isCorner(at) && canWalkStraight(grid, null, player.at, at),
    )?.at;
    return corner && flatDistance(player.at, corner) > 0.1 ? toward(player.at, corner, player.facing) : AT_REST.move;
  });

export const holdingJump =
  (bot: Bot): Bot =>
  (world) => ({ ...bot(world), jump: true });

/** Presses Dash ten times a second. */
export const mashingDash =
  (bot: Bot): Bot =>
  (world) => ({ ...bot(world), dash: world.state.tick % 6 < 3 });

export const LAZY_BOTS: Record<string, () => Bot> = {
  Runner: runner,
  Rush: rusher,
  'Rush, Dash': () => mashingDash(rusher()),
  'Rush, Dash, Jump': () => holdingJump(mashingDash(rusher())),
  Stand: stander,
  'Stand, Jump': () => holdingJump(stander()),
  'Hide in a corner': hider,
  'Back away, Dash': () => mashingDash(retreater()),
  'Circle at 2 m': () => circler(2),
  'Circle at 6 m': () => circler(6),
  'Circle at 8 m': () => circler(8),
  'Circle at 8 m, Jump': () => holdingJump(circler(8)),
  'Circle at 4 m, Dash': () => mashingDash(circler(4)),
  'Circle at 6 m, Dash': () => mashingDash(circler(6, -1)),
  'Circle at 8 m, Dash': () => mashingDash(circler(8)),
  'Circle at 8 m the other way, Dash': () => mashingDash(circler(8, -1)),
  'Circle at 9 m, Dash': () => mashingDash(circler(9)),
  'Circle at 8 m, Dash, Jump': () => holdingJump(mashingDash(circler(8))),
  'Zigzag at 8 m': () => circler(8, 1, 1),
  'Zigzag at 8 m, Dash': () => mashingDash(circler(8, 1, 1)),
};
