/** Spawns come out a stage at a time, and the level is won when the last of them and of the crystals is gone. */
import type { Vec3 } from '../../ai/index.ts';
import { BODY_RADIUS, COMPASS, nodeUnder, search } from '../../ai/low-level.ts';
import type { Spawn } from '../level/level.ts';
import type { Actor } from '../world/state.ts';
import type { World } from '../world/world.ts';
import { spawnActor } from './factory.ts';
import { hasGoal, isInGrasp, isShut, itemsOf } from './items.ts';

export const monstersOf = (spawn: Spawn, world: World): Actor[] =>
  spawn.monsters.flatMap(({ id }) => world.living.get(id) ?? []);

export const currentSpawns = ({ level, state }: World): Spawn[] =>
  level.spawns.filter((spawn) => spawn.stage === state.stage);

/** The spawns' own monsters that are alive or still to come. */
export const monstersLeft = (world: World): number =>
  world.level.spawns.reduce(
    (sum, spawn) => sum + (spawn.stage > world.state.stage ? spawn.monsters : monstersOf(spawn, world)).length,
    0,
  );

/** Brings out the next stage once this one is cleared. Stage numbers need not follow on. */
export function advanceStage(world: World): void {
  while (isStageCleared(world)) {
    const stage = nextStage(world);
    if (stage === undefined) return;
    world.state.stage = stage;
    world.emit('stage:started', { stage });
    for (const spawn of currentSpawns(world)) bringOut(spawn, world);
  }
}

/** Whether every crystal is taken and every spawn is beaten. In a level with an exit, that is when the exit works. */
export const isAllDone = (world: World): boolean =>
  !needsCrystals(world) && isStageCleared(world) && nextStage(world) === undefined;

const needsCrystals = ({ state, level }: World): boolean =>
  !(state.tuning.crystal?.optional && level.spawns.length > 0) && itemsOf(state, 'crystal').length > 0;

export function isWon(world: World): boolean {
  const { level, state } = world;
  const exits = itemsOf(state, 'exit');
  if (exits.length > 0)
    return exits.some((exit) => isInGrasp(world.player.at, exit) && !isShut(exit, world)) && isAllDone(world);
  return hasGoal(level) && isAllDone(world);
}

const isStageCleared = (world: World): boolean =>
  currentSpawns(world).every(({ monsters }) => monsters.every(({ id }) => !world.living.has(id)));

function nextStage({ level, state }: World): number | undefined {
  const later = level.spawns.map((spawn) => spawn.stage).filter((stage) => stage > state.stage);
  return later.length > 0 ? Math.min(...later) : undefined;
}

/** Each monster takes the nearest place that nobody stands on. If none is left, they share the places evenly. */
function bringOut(spawn: Spawn, world: World): void {
  const { graph } = world.nav;
  const nearestFirst = search(graph, nodeUnder(graph, spawn.at), {});
  const places: Vec3[] = [];
  let shared = 0;
  const nextPlace = (): Vec3 => {
    for (let next = nearestFirst.next(); !next.done; next = nearestFirst.next()) {
      places.push(next.value.at);
      if (world.bodies.near(next.value.at, 2 * BODY_RADIUS).length === 0) return next.value.at;
    }
    return places[shared++ % places.length] ?? spawn.at;
  };
  for (const monster of spawn.monsters) {
    spawnActor(world, { ...monster, at: nextPlace(), facing: COMPASS.south, zone: null });
  }
}
