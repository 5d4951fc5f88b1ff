/** What guards see, hear and believe: their cones, the light, noises, and the occupancy map of a hunt. */
import { nodesInSquare, pointOf } from '../../ai/navigation/nav-graph.ts';
import { along, COMPASS, distance, flatDistance, raised, turn, type Vec3 } from '../../ai/spatial/vector.ts';
import {
  cellsReachedBy,
  coneOf,
  flameOf,
  guard as kind,
  huntOf,
  huntsOf,
  isA,
  isLit,
  litCells,
  occupiedCells,
  perceives,
  searchTargetOf,
  seconds,
  type ConeSensor,
  type Guard,
  type Hunt,
  type Noise,
  type World,
} from '../../sim/index.ts';
import { cross, label, line, ring, tile, type Shape } from '../shapes.ts';
import { TEXTS } from '../texts/texts.ts';
import type { Overlay } from './registry.ts';
import { arcOf, lineToPlayer } from './sensors.ts';

/** Cells are drawn this many metres to each side, which more than fills the picture. */
const MAX_METRES = 24;

/** A floor this many metres up is the top of a wall, or another storey. */
const ABOVE = 2;

export const cones: Overlay<Guard> = {
  legend: ['reach', 'darkReach', 'seenCrouching', 'seenStanding', 'clearLine', 'brokenLine', 'blocker'],
  appliesTo: (kinds) => kinds.some(({ name }) => name === kind.name),
  concerns: (actor) => isA(kind, actor),
  draw: (guard, world, isPicked) => [
    ...lineToPlayer(guard, world, isPicked),
    ...(isPicked ? coneShapes(coneOf(guard), world) : []),
  ],
};

/** The whole cone, and each cell that it sees. What is left empty inside it is hidden by cover or by darkness. */
export function coneShapes(cone: ConeSensor, world: World): Shape[] {
  const { at, range, darkRange = range } = cone;
  const { graph } = world.nav;
  const tiles = nodesInSquare(graph, at, Math.min(range, MAX_METRES)).flatMap((node) => {
    const feet = pointOf(graph, node);
    if (feet.y >= at.y + ABOVE) return [];
    if (perceives(cone, world, feet, true).ok) return [tile('seenCrouching', feet)];
    return perceives(cone, world, feet, false).ok ? [tile('seenStanding', feet)] : [];
  });
  const hasDarkRange = world.level.dark && darkRange < range;
  return [
    line('reach', at, ...arcOf(cone, range), at),
    ...(hasDarkRange ? [line('darkReach', ...arcOf(cone, darkRange))] : []),
    ...tiles,
  ];
}

export const light: Overlay = {
  legend: ['lightEdge', 'lampOut'],
  appliesTo: (_kinds, level) => level.dark,
  concerns: (actor, world) => world.level.dark && actor === world.player,
  draw: ({ at }, world) => [label('lightEdge', at, isLit(world, at) ? TEXTS.marks.lit : TEXTS.marks.unlit)],

  drawWorld(world, centre) {
    if (!world.level.dark) return [];
    const isNear = (at: Vec3): boolean => flatDistance(at, centre) < MAX_METRES && Math.abs(at.y - centre.y) < ABOVE;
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
  legend: ['heard', 'noise', 'clue'],
  appliesTo: (_kinds, level) => level.usesStealth,
  concerns: (actor) => isA(kind, actor) && actor.blackboard.clue !== null,

  draw: ({ at, blackboard: { clue } }) =>
    clue
      ? [line('clue', at, clue.at), ring('clue', clue.at, 0.4), label('clue', clue.at, TEXTS.marks.clues[clue.reason])]
      : [],

  drawWorld(world) {
    // Footsteps follow one another closely, so only the latest of each kind is drawn.
    const latest = [...new Map(world.state.noises.map((each) => [each.kind, each])).values()];
    return latest.flatMap((each) => [
      ring('noise', each.at, each.radius),
      label('noise', each.at, TEXTS.marks.noise(TEXTS.noises[each.kind], each.radius)),
      ...floorReachedBy(each, world),
    ]);
  },
};

/** It takes a search, and a noise is drawn for many ticks. */
const reached = new WeakMap<Noise, Shape[]>();

function floorReachedBy(sound: Noise, world: World): Shape[] {
  let tiles = reached.get(sound);
  if (!tiles) {
    tiles = cellsReachedBy(world, sound)
      .filter(({ at }) => at.y < sound.at.y + ABOVE)
      .map(({ at }) => tile('heard', at, 0));
    reached.set(sound, tiles);
  }
  return tiles;
}

export const occupancy: Overlay<Guard> = {
  legend: ['likely', 'searchTarget', 'sighting'],
  appliesTo: (kinds) => kinds.some(({ name }) => name === kind.name),
  concerns: (actor) => isA(kind, actor) && actor.blackboard.hunt !== null,

  draw(guard, world) {
    const hunt = huntOf(guard, world);
    if (!hunt || guard.mind.goal !== 'search') return [];
    const target = searchTargetOf(guard, hunt);
    return [
      line('searchTarget', raised(guard.at, 1), target),
      { ...ring('searchTarget', target, 0.55), weight: 1.4 },
      label('searchTarget', target, guard.id),
    ];
  },

  drawWorld: (world, centre) =>
    huntsOf(world.state).flatMap((hunt) =>
      isInSight(hunt, world) ? [] : [...lastSighting(hunt, world), ...heatMap(hunt, world, centre)],
    ),
};

/** While a guard sees the hero, the sighting is renewed on every tick. */
const isInSight = ({ sighting }: Hunt, { state }: World): boolean => state.tick - sighting.tick <= 1;

function lastSighting({ sighting: { at, tick } }: Hunt, { state }: World): Shape[] {
  return [...cross('sighting', at, 0.35), label('sighting', at, TEXTS.marks.seenAgo(seconds(state.tick - tick)))];
}

/** The colour scale covers this many powers of ten below the likeliest cell. */
const DECADES = 3;

function heatMap({ map }: Hunt, { nav }: World, centre: Vec3): Shape[] {
  const cells = occupiedCells(nav, map);
  const most = cells[0]?.chance ?? 1;
  return cells
    .filter(({ at }) => distance(at, centre) < 2 * MAX_METRES)
    .map(({ at, chance }) => tile('likely', at, Math.max(0, 1 + Math.log10(chance / most) / DECADES)));
}
