/** What guards see, hear and believe: their cones, the light, noises, and the occupancy map of a hunt. */
import type { Vec3 } from '../../ai/index.ts';
import { along, COMPASS, flatDistance, nodesInSquare, pointOf, turn } from '../../ai/low-level.ts';
import {
  cellsReachedBy,
  coneOf,
  flameOf,
  guard as kind,
  hasFallen,
  huntOf,
  huntsOf,
  isA,
  isLit,
  litCells,
  occupiedCells,
  perceives,
  searchTargetOf,
  type ConeSensor,
  type Guard,
  type Noise,
  type World,
} from '../../sim/index.ts';
import { cross, label, line } from '../../inspector/shapes.ts';
import * as draw from '../../inspector/overlays.ts';
import type { Shape } from '../styles.ts';
import { TEXTS } from '../texts/texts.ts';
import type { Overlay } from './registry.ts';
import { lineToPlayer } from './sensors.ts';

/** Cells are drawn this many metres to each side, which more than fills the picture. */
const MAX_METRES = 24;

export const cones: Overlay<Guard> = {
  legend: draw.LEGENDS.cones,
  appliesTo: (kinds) => kinds.some(({ name }) => name === kind.name),
  concerns: (actor) => isA(kind, actor),
  draw: (guard, world, isPicked) => [
    ...lineToPlayer(guard, world, isPicked),
    ...(isPicked && !guard.pin ? coneShapes(coneOf(guard), world) : []),
  ],
};

/** The whole cone, and each cell that it sees. */
export function coneShapes(cone: ConeSensor, world: World): Shape[] {
  const { graph } = world.nav;
  const floor = nodesInSquare(graph, cone.at, Math.min(cone.range, MAX_METRES)).map((node) => pointOf(graph, node));
  return [
    ...draw.coneOutline(world.level.dark ? cone : { ...cone, darkRange: undefined }),
    ...draw.seenTiles(cone.at, floor, (feet, crouching) => perceives(cone, world, feet, crouching).ok),
  ];
}

export const light: Overlay = {
  legend: ['lightEdge', 'lampOut'],
  appliesTo: (_kinds, level) => level.dark,
  concerns: (actor, world) => world.level.dark && actor === world.player,
  draw: ({ at }, world) => [label('lightEdge', at, isLit(world, at) ? TEXTS.marks.lit : TEXTS.marks.unlit)],

  drawWorld(world, centre) {
    if (!world.level.dark) return [];
    const isNear = (at: Vec3): boolean =>
      flatDistance(at, centre) < MAX_METRES && Math.abs(at.y - centre.y) < draw.ABOVE;
    const lampsOut = world.state.items.filter(({ at, lit }) => lit === false && isNear(at));
    return [
      ...lampsOut.flatMap((lamp) => [
        ...cross('lampOut', flameOf(world.grid, lamp)),
        label('lampOut', lamp.at, TEXTS.marks.lampOut),
      ]),
      ...edgesOf(litCells(world).filter(isNear)),
    ];
  },
};

/** Each side of a cell that has none of the others beside it. */
function edgesOf(cells: Vec3[]): Shape[] {
  const keyOf = ({ x, z }: Vec3): string => `${x} ${z}`;
  const columns = new Set(cells.map(keyOf));
  return cells.flatMap((cell) =>
    Object.values(COMPASS).flatMap((way) => {
      if (columns.has(keyOf(along(cell, way)))) return [];
      const [middle, across] = [along(cell, way, 0.5), turn(way, 90)];
      return [line('lightEdge', along(middle, across, -0.5), along(middle, across, 0.5))];
    }),
  );
}

export const noise: Overlay<Guard> = {
  legend: draw.LEGENDS.noise,
  appliesTo: (_kinds, level) => level.hasNoise,
  concerns: (actor) => isA(kind, actor) && actor.blackboard.clue !== null,

  draw: ({ at, blackboard }) => draw.clueShapes(at, blackboard.clue),
  drawWorld: (world) =>
    draw.latestOfEachKind(world.state.noises).flatMap((each) => draw.noiseShapes(each, floorReachedBy(each, world))),
};

/** It takes a search, and a noise is drawn for many ticks. */
const reached = new WeakMap<Noise, Vec3[]>();

function floorReachedBy(sound: Noise, world: World): Vec3[] {
  // The noise did not go through a wall that has fallen since.
  if (world.state.falls.some((fall) => fall.fallsAt >= sound.tick && hasFallen(fall, world.state))) return [];
  if (!reached.has(sound))
    reached.set(
      sound,
      cellsReachedBy(world, sound).map(({ at }) => at),
    );
  return reached.get(sound)!;
}

export const occupancy: Overlay<Guard> = {
  legend: draw.LEGENDS.occupancy,
  appliesTo: (kinds) => kinds.some(({ name }) => name === kind.name),
  concerns: (actor) => isA(kind, actor) && actor.blackboard.hunt !== null,

  draw(guard, world) {
    const hunt = huntOf(guard, world);
    return hunt && guard.mind.goal === 'search'
      ? draw.searcherShapes(guard.at, guard.id, searchTargetOf(guard, hunt))
      : [];
  },

  drawWorld: ({ state, nav }) =>
    huntsOf(state)
      .filter((hunt) => draw.isSearching(hunt, state.tick))
      .flatMap(({ sighting, map }) => [
        ...draw.sightingShapes(sighting, state.tick),
        ...draw.heatMap(occupiedCells(nav, map)),
      ]),
};
