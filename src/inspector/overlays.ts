/** The shapes that show what a guard sees, hears, believes and plans. They take plain data, so they fit any world. */
import type { GuardBlackboard, Hunt, Noise, OccupiedCell, Vec2, Vec3, Verdict, VisionCone } from '../ai/index.ts';
import {
  along,
  COMPASS,
  lerp,
  raised,
  seconds,
  toward,
  turn,
  type RoutePoint,
  type RouteProgress,
} from '../ai/low-level.ts';
import { cross, dial, label, line, ring, tile, type Line, type Shape, type Tile } from './shapes.ts';
import type { StyleName } from './styles.ts';
import { TEXTS } from './texts/texts.ts';

/** What each overlay's legend lists. */
export const LEGENDS = {
  guard: ['route', 'leg', 'path', 'awareness'],
  cones: ['reach', 'darkReach', 'seenCrouching', 'seenStanding', 'clearLine', 'brokenLine', 'blocker'],
  noise: ['heard', 'noise', 'clue'],
  occupancy: ['likely', 'searchTarget', 'sighting'],
} as const satisfies Record<string, readonly StyleName[]>;

export type OverlayName = keyof typeof LEGENDS;

/** How many agents get overlays and labels. More would be unreadable. */
export const MAX = { drawn: 24, labelled: 8 };

/** A floor this many metres up is the top of a wall, or another storey. */
export const ABOVE = 2;

export const pickedShapes = (at: Vec3, id: string, goal: string | null): Shape[] => [
  ring('picked', at, 0.6),
  label('picked', at, goal ? `${id} · ${goal}` : id),
];

/** The ring closes as awareness fills. */
export function awarenessShapes(at: Vec3, awareness: number): Shape[] {
  if (awareness === 0) return [];
  const figure = awareness < 1 ? [label('awareness', at, TEXTS.marks.awareness(awareness))] : [];
  return [...dial('awareness', at, 0.9, awareness), ...figure];
}

/** What is left of a path. */
export const pathShapes = (at: Vec3, points: readonly Vec3[] = []): Shape[] =>
  points.length > 0 ? [line('path', at, ...points)] : [];

/** Only this many legs of a route are drawn, since each takes a search. */
const MAX_LEGS = 100;

/** A route, drawn along the paths between its points. */
export function loopShapes(points: readonly RoutePoint[], pathBetween: (from: Vec3, to: Vec3) => Vec3[]): Shape[] {
  if (points.length < 2) return [];
  const legs = points
    .slice(0, MAX_LEGS)
    .map(({ at }, index) => [at, ...pathBetween(at, points[(index + 1) % points.length]!.at)]);
  return [{ type: 'line', style: 'route', points: legs.flat() }];
}

/** A ring, and an arrow if the walker is to face one way there. */
export function waypoint(style: 'route' | 'leg', at: Vec3, facing?: Vec2): Shape[] {
  if (!facing) return [ring(style, at, 0.25)];
  const tip = along(at, facing, 0.9);
  return [ring(style, at, 0.25), line(style, along(at, facing, 0.25), tip), arrowhead(style, tip, facing, 0.3)];
}

export const arrowhead = <Style extends string>(style: Style, tip: Vec3, way: Vec2, metres: number): Line<Style> =>
  line(style, along(tip, turn(way, 150), metres), tip, along(tip, turn(way, -150), metres));

/** Each point of a route, and the one that is next, with the wait that is left there. */
export function waypointShapes({ points, next, leavesAt }: RouteProgress, tick: number): Shape[] {
  const goal = points[next];
  if (!goal) return [];
  // With no wait, it walks on before it has turned.
  const facingOf = ({ facing, wait }: RoutePoint): Vec2 | undefined =>
    wait > 0 || points.length === 1 ? facing : undefined;
  const waitLeft = leavesAt === null ? 0 : seconds(Math.max(0, leavesAt - tick));
  return [
    ...waypoint('leg', goal.at, facingOf(goal)),
    label('leg', goal.at, points.length > 1 ? TEXTS.marks.point(next + 1, points.length, waitLeft) : TEXTS.marks.post),
    ...points.slice(0, MAX_LEGS).flatMap((point) => waypoint('route', point.at, facingOf(point))),
  ];
}

/** Directions from one side of a cone to the other. */
export function raysOf({ facing, fov }: VisionCone): Vec2[] {
  const way = toward({ x: 0, z: 0 }, facing, COMPASS.south);
  return Array.from({ length: 25 }, (_, step) => turn(way, fov * (step / 24 - 0.5)));
}

/** The edge of a cone, and of its range in the dark if that is given. `clearFor` has the metres to a wall along each of its rays. */
export function coneOutline(cone: VisionCone, clearFor: readonly number[] = []): Shape[] {
  const { at, range, darkRange = range } = cone;
  const arc = (metres: number): Vec3[] =>
    raysOf(cone).map((way, index) => along(at, way, Math.min(metres, clearFor[index] ?? metres)));
  return [line('reach', at, ...arc(range), at), ...(darkRange < range ? [line('darkReach', ...arc(darkRange))] : [])];
}

/** The cells of `floor` that a viewer sees. What is left empty in its cone is hidden by cover or by darkness. */
export const seenTiles = (
  viewer: Vec3,
  floor: readonly Vec3[],
  sees: (feet: Vec3, crouching: boolean) => boolean,
): Tile[] =>
  floor.flatMap((feet): Tile[] => {
    if (feet.y >= viewer.y + ABOVE) return [];
    if (sees(feet, true)) return [tile('seenCrouching', feet)];
    return sees(feet, false) ? [tile('seenStanding', feet)] : [];
  });

/**
 * The line from eyes to a head. `blockedAt` gives the share of the way at which cover stops it. With no `caption` to say
 * why not, a line that isn't seen along is drawn only if cover is the cause.
 */
export function sightShapes(
  from: Vec3,
  to: Vec3,
  verdict: Verdict,
  blockedAt: () => number | null,
  caption: string | false,
): Shape[] {
  if (verdict.ok) return [line('clearLine', from, to)];
  if (!caption && verdict.code !== 'behind-cover') return [];
  const hit = verdict.code === 'behind-cover' ? blockedAt() : null;
  const stop = lerp(from, to, hit ?? 0.5);
  return [
    ...(hit === null ? [] : [...cross('blocker', stop), line('clearLine', from, stop)]),
    line('brokenLine', from, to),
    ...(caption ? [label('brokenLine', stop, caption)] : []),
  ];
}

/** Footsteps follow one another closely, so only the latest noise of each kind is drawn. */
export const latestOfEachKind = <Sound extends Noise>(noises: readonly Sound[]): Sound[] => [
  ...new Map(noises.map((noise) => [noise.kind, noise])).values(),
];

/** `reached` is the floor on which it is heard. */
export const noiseShapes = ({ at, radius, kind }: Noise, reached: readonly Vec3[]): Shape[] => [
  ring('noise', at, radius),
  label('noise', at, TEXTS.marks.noise(TEXTS.noises.get(kind) ?? kind, radius)),
  ...reached.filter(({ y }) => y < at.y + ABOVE).map((feet) => tile('heard', feet, 0)),
];

export const clueShapes = (at: Vec3, clue: GuardBlackboard['clue']): Shape[] =>
  clue
    ? [line('clue', at, clue.at), ring('clue', clue.at, 0.4), label('clue', clue.at, TEXTS.marks.clues[clue.reason])]
    : [];

export const searcherShapes = (at: Vec3, id: string, target: Vec3): Shape[] => [
  line('searchTarget', raised(at, 1), target),
  { ...ring('searchTarget', target, 0.55), weight: 1.4 },
  label('searchTarget', target, id),
];

/** While a guard sees the target, the sighting is renewed on every tick, and there is no search to show. */
export const isSearching = ({ sighting }: Hunt, tick: number): boolean => tick - sighting.tick > 1;

export const sightingShapes = ({ at, tick }: Hunt['sighting'], now: number): Shape[] => [
  ...cross('sighting', at, 0.35),
  label('sighting', at, TEXTS.marks.seenAgo(seconds(now - tick))),
];

/** The colour scale covers this many powers of ten below the likeliest cell. */
const DECADES = 3;

/** `cells` is the likeliest first. */
export const heatMap = (cells: readonly OccupiedCell[]): Tile[] =>
  cells.map(({ at, chance }) => tile('likely', at, Math.max(0, 1 + Math.log10(chance / cells[0]!.chance) / DECADES)));
