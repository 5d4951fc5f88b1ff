/** The outlines and labels that the editor draws over the level. Sight and range come from X-ray's overlays. */
import { unlessModFails } from '../../app/levels/catalog.ts';
import { BODY_HEIGHT, hasColumn, sensorsOf, type Actor, type RoutePoint, type World } from '../../sim/index.ts';
import { findPath, followPath, turnToward, type Vec2, type Vec3 } from '../../ai/index.ts';
import {
  along,
  approach,
  centreOf,
  clamp,
  COMPASS,
  distance,
  fromTriple,
  toTriple,
  toward,
} from '../../ai/low-level.ts';
import { COMMON_OVERLAYS, KIND_OVERLAYS, type Overlay } from '../../xray/overlays/registry.ts';
import { waypoint } from '../../inspector/overlays.ts';
import { loopOf } from '../../xray/overlays/paths.ts';
import { coneShapes } from '../../xray/overlays/stealth.ts';
import { cross, label, prism, rectangle, ring, square } from '../../inspector/shapes.ts';
import type { Line, Shape, StyleName, LineStyleName } from '../../xray/styles.ts';
import type { Box } from '../level/blocks.ts';
import { boxOf, entryOf, feetOf, isSame, ownerOf, type EntityRef } from '../level/entities.ts';
import { warningsOf, type Preview } from '../level/preview.ts';
import { TEXTS } from '../texts/texts.ts';
import type { Hover } from './cursor.ts';
import { routeTarget, type Tool } from './tools.ts';

export interface GizmoInput {
  preview: Preview;
  selected: EntityRef | null;
  hover: Hover | null;
  tool: Tool;
  focus: Vec3;
}

const TOOL_STYLES: Record<Tool, LineStyleName> = {
  select: 'cell',
  build: 'chosen',
  dig: 'gap',
  paint: 'path',
  place: 'cell',
  zone: 'zone',
  route: 'leg',
};

/** These depend on the terrain, so they are drawn for every nearby actor. The selected actor shows everything. */
const ALWAYS: ReadonlySet<StyleName | null> = new Set(['ray', 'ground', 'gap', 'clearLine', 'blocker'] as const);
/** The editor draws routes itself, from the file. */
const NEVER: ReadonlySet<StyleName | null> = new Set(['vexBox', 'route', 'leg'] as const);
const MAX = { sensed: 6, metres: 20, labelled: 40, routes: 24 };

export const outline = (style: LineStyleName, { from, to }: Box): Line[] =>
  prism(rectangle(style, from, along(to, { x: 1, z: 1 })), to.y + 1 - from.y);

/** The most important come first, as in X-ray. */
export function gizmosOf({ preview, selected, hover, tool, focus }: GizmoInput): Shape[] {
  const hovered =
    tool === 'route' && hover ? routeTarget(preview.file, selected, hover.hit) : tool === 'select' && hover?.hit.entity;
  return [
    ...(hover && !hovered ? cursorShapes(hover, tool) : []),
    ...problemShapes(preview),
    ...(selected ? highlight('picked', preview, selected) : []),
    ...(hovered && !isSame(selected, hovered) ? highlight('cell', preview, hovered) : []),
    ...routes(preview, selected, focus),
    ...(selected?.point === undefined
      ? senses(preview.world, selected && feetOf(preview.file, selected), focus)
      : coneAtPoint(preview, selected)),
    ...places(preview),
    ...COMMON_OVERLAYS.falls.drawWorld(preview.world, focus),
  ];
}

function cursorShapes({ hit, box }: Hover, tool: Tool): Shape[] {
  const style = TOOL_STYLES[tool];
  if (!box) return hit.block ? [{ ...square('cell', centreOf(hit.free), 1), weight: 0.5 }] : [];
  const { from, to } = box;
  if (tool === 'place' || tool === 'route') return [square(style, centreOf(from), 1)];
  const size = [to.x - from.x, to.z - from.z, to.y - from.y].map((span) => span + 1);
  const text = size[0] === 1 && size[1] === 1 ? `[${toTriple(from).join(', ')}]` : size.join(' × ');
  return [...outline(style, box), label(style, { x: (from.x + to.x + 1) / 2, y: from.y, z: to.z + 1 }, text)];
}

function highlight(style: LineStyleName, { file }: Preview, entity: EntityRef): Shape[] {
  const entry = entryOf(file, entity);
  return entry && ('from' in entry || entity.list === 'props')
    ? outline(style, boxOf(entry))
    : [ring(style, feetOf(file, entity), 0.6)];
}

function problemShapes(preview: Preview): Shape[] {
  const { file, mistakes } = preview;
  const body = (feet: Vec3): Shape[] => prism(square('gap', feet, 0.8), BODY_HEIGHT);
  return [
    ...mistakes.slice(0, MAX.labelled).flatMap(({ entity, cause }) => {
      const feet = feetOf(file, entity);
      return [...body(feet), ...cross('gap', feet), label('gap', feet, cause)];
    }),
    ...warningsOf(preview)
      .slice(0, MAX.labelled)
      .flatMap(({ entity, cause }) => {
        const feet = feetOf(file, entity);
        return [ring('reach', feet, 0.5), label('reach', feet, cause)];
      }),
  ];
}

function senses(world: World, selectedAt: Vec3 | null, focus: Vec3): Shape[] {
  const isSelected = ({ at }: Actor): boolean => !!selectedAt && distance(at, selectedAt) < 0.9;
  const away = (actor: Actor): number => (isSelected(actor) ? -1 : distance(actor.at, focus));
  const overlaysOf = (actor: Actor): Overlay[] =>
    [
      ...Object.values(KIND_OVERLAYS),
      ...(isSelected(actor) ? [COMMON_OVERLAYS.cones, COMMON_OVERLAYS.sensors, COMMON_OVERLAYS.drawings] : []),
    ].filter((overlay) => overlay.concerns(actor, world));
  const near = world.state.actors
    .filter((actor) => away(actor) < MAX.metres && overlaysOf(actor).length > 0)
    .sort((a, b) => away(a) - away(b))
    .slice(0, MAX.sensed);

  // A line of fangs runs on past the edge, where its gaps say nothing about the level.
  const isOverLevel = (shape: Shape): boolean =>
    (shape.style !== 'ray' && shape.style !== 'gap') ||
    (shape.type === 'line' ? shape.points : [shape.at]).every(({ x, z }) => hasColumn(world.grid, x, z));

  return near.flatMap((actor) => {
    // Nobody has a target before the first tick, and fangs need one to be aimed at.
    const aiming = { ...actor, target: world.player.id };
    const shapes = overlaysOf(actor).flatMap((each) => unlessModFails(() => each.draw(aiming, world, true)) ?? []);
    return shapes
      .filter(isOverLevel)
      .filter(({ style }) => (isSelected(actor) ? !NEVER.has(style) : ALWAYS.has(style)));
  });
}

/** The lines go through the points that can be reached. Every point of the file is marked, so that a mistake can be moved. */
function routes({ file, world }: Preview, selected: EntityRef | null, focus: Vec3): Shape[] {
  const isSelected = (index: number): boolean => selected?.list === 'actors' && selected.index === index;
  const walkers = (file.actors ?? [])
    .flatMap(({ route }, index) => (route ? [{ route, index, feet: feetOf(file, { list: 'actors', index }) }] : []))
    .sort(
      (a, b) =>
        Number(isSelected(b.index)) - Number(isSelected(a.index)) || distance(a.feet, focus) - distance(b.feet, focus),
    )
    .slice(0, MAX.routes);

  return walkers.flatMap(({ route, index, feet }) => {
    const placed = world.level.actors.find((actor) => actor.route && distance(actor.at, feet) < 0.9);
    const marks = route.flatMap(({ at, wait = 0, facing }, point) => {
      const place = centreOf(fromTriple(at));
      const turns = wait > 0 || route.length === 1;
      const shapes = waypoint(
        isSelected(index) ? 'leg' : 'route',
        place,
        facing && turns ? COMPASS[facing] : undefined,
      );
      return isSelected(index) && point < MAX.labelled
        ? [...shapes, label('leg', place, TEXTS.gizmos.point(point + 1, wait))]
        : shapes;
    });
    return [...marks, ...(placed?.route ? loopOf(placed, placed.route, world) : [])];
  });
}

/** What a guard will see from a point of its route, as it is about to leave. */
function coneAtPoint({ file, world }: Preview, entity: EntityRef): Shape[] {
  const [start, cell] = [feetOf(file, ownerOf(entity)), feetOf(file, entity)];
  const placed = world.level.actors.find(({ at, route }) => route && distance(at, start) < 0.9);
  const walker = placed && world.living.get(placed.id);
  // Points with mistakes are left out of the preview.
  const { point = 0 } = entity;
  const route = placed?.route ?? [];
  const index = route.findLastIndex(({ at }, rank) => rank <= point && distance(at, cell) < 0.9);
  if (!walker || index < 0) return [];
  const pose = { at: route[index]!.at, facing: facingAt(walker, route, index, world) };
  return sensorsOf(walker, world).flatMap((sensor) =>
    sensor.type === 'cone' ? coneShapes({ ...sensor, ...pose }, world) : [],
  );
}

/** It arrives along the last stretch of its path, and then turns as far as it can while it waits. */
function facingAt(walker: Actor, route: readonly RoutePoint[], index: number, { nav }: World): Vec2 {
  const rules = { bounds: walker.zone };
  if (route.length === 1) return route[0]!.facing ?? walker.facing;
  // Points in a row may share a cell, so start from the last that is elsewhere.
  const loop = [...route.slice(index + 1), ...route.slice(0, index + 1)];
  const goal = route[index]!.at;
  const last = loop.findLastIndex(({ at }) => distance(at, goal) > 0);
  let [at, facing] = [loop[last]?.at ?? goal, walker.facing];
  const { points } = findPath(nav, at, goal, rules);
  // A metre at a time, since a walker cuts each corner as soon as it can.
  while (followPath(nav, at, points, rules))
    [at, facing] = [approach(at, points[0]!, 1), toward(at, points[0]!, facing)];
  const turnRate = Number(Reflect.get(walker.tuning, 'turnRate') ?? 3600);
  return loop.slice(last + 1).reduce((way, each) => turnToward(way, each.facing ?? way, turnRate * each.wait), facing);
}

/** Zones and spawns have no model. */
function places({ file: { zones = [], spawns = [] }, world }: Preview): Shape[] {
  const floor = world.player.at.y;
  return [
    ...spawns.flatMap(({ at: [x, y, z], stage = 1, monsters }) => {
      const feet = centreOf({ x, y, z });
      return [ring('lastSeen', feet, 0.8), label('lastSeen', feet, TEXTS.gizmos.spawn(stage, monsters.length))];
    }),
    ...zones.flatMap((zone) => {
      const { from, to } = boxOf(zone);
      const corner = { ...from, y: clamp(floor, from.y, to.y) };
      return [
        rectangle('zone', corner, along(to, { x: 1, z: 1 })),
        label('zone', along(corner, { x: 1, z: 0 }), zone.id),
      ];
    }),
  ];
}
