/** What each tool does with a press, a drag and a release, whether they come from a pointer or from keys. */
import { batch, signal, type Signal } from '@preact/signals';
import { hasColumn, LIMITS, type BlockSymbol, type LevelFile } from '../../sim/index.ts';
import type { Vec2, Vec3 } from '../../ai/index.ts';
import { cellOf, clamp, distance } from '../../ai/low-level.ts';
import { boxBetween, dig, fill, extendNorthWest, paint, type Box } from '../level/blocks.ts';
import {
  addPoint,
  addZone,
  feetOf,
  followsRoutes,
  isUnderOwner,
  move,
  place,
  pointsOf,
  type Added,
  type EntityRef,
} from '../level/entities.ts';
import { standingCell, type Hit } from './picking.ts';
import type { EditHistory } from './history.ts';

export const TOOLS = ['select', 'build', 'dig', 'paint', 'place', 'zone', 'route'] as const;
export type Tool = (typeof TOOLS)[number];

export type Toolbox = ReturnType<typeof createToolbox>;

export const createToolbox = () => ({
  tool: signal<Tool>('select'),
  block: signal<BlockSymbol>('b'),
  placeable: signal('soldier'),
  /** How many layers a box spans: up for `build`, down for the others. A wall must be two high to stop sight. */
  layers: { build: signal(2), dig: signal(1), paint: signal(1) },
});

/** Nothing for a tool that draws no box of blocks. */
export const layersOf = ({ tool, layers }: Toolbox): Signal<number> | undefined =>
  tool.value === 'build' || tool.value === 'dig' || tool.value === 'paint' ? layers[tool.value] : undefined;

export function changeLayers(toolbox: Toolbox, by: 1 | -1): void {
  const layers = layersOf(toolbox);
  if (layers) layers.value = clamp(layers.value + by, 1, LIMITS.height);
}

/** One press of a tool, until it is let go. */
export interface Stroke {
  /** The height that the pointer is followed at. */
  readonly height: number;
  /** `column` is where the pointer is at that height, and `hit` what it is really over. */
  drag(column: Vec2, hit: Hit): void;
  /** The cells that letting go would change. */
  box(): Box | undefined;
  release(): void;
}

/** How many cells a new zone reaches below and above the floor: enough for a shallow pit and for a jump off a wall. */
const ZONE = { below: 1, above: 3 };

/** Nothing, if the tool can't be used on what is pointed at. Its edits before the release are those of `gesture`. */
export function beginStroke(history: EditHistory, toolbox: Toolbox, hit: Hit, gesture: symbol): Stroke | undefined {
  const { file, world } = history.current.value;
  const tool = toolbox.tool.value;
  if (tool === 'route') return routeStroke(history, hit, gesture);
  if (tool === 'select') history.selected.value = hit.entity ?? null;
  if (tool !== 'select' && tool !== 'place') return boxStroke(history, toolbox, hit);

  const cell = tool === 'place' && standingCell(world.grid, hit);
  if (cell) addAndSelect(history, place(file, toolbox.placeable.value, cell), gesture);
  const entity = (tool === 'select' || cell) && history.selected.value;
  return entity ? dragEntity(history, entity, hit, gesture) : undefined;
}

/**
 * What a click of the Route tool selects: a point of the route that is being drawn, or an actor that can have one.
 * Routes may share a cell, so another route's point is selected only while none is being drawn.
 */
export function routeTarget(file: LevelFile, selected: EntityRef | null, { entity }: Hit): EntityRef | undefined {
  if (!entity || !followsRoutes(file, entity)) return undefined;
  if (!selected || !followsRoutes(file, selected)) return entity;
  if (entity.point !== undefined) return entity.index === selected.index ? entity : undefined;
  const under = entity.index === selected.index && pointsOf(file, entity).find((each) => isUnderOwner(file, each));
  return under || entity;
}

function routeStroke(history: EditHistory, hit: Hit, gesture: symbol): Stroke | undefined {
  const { file, world } = history.current.value;
  const selected = history.selected.value;
  const [target, cell] = [routeTarget(file, selected, hit), standingCell(world.grid, hit)];
  if (target) history.selected.value = target;
  else if (cell && selected && followsRoutes(file, selected))
    addAndSelect(history, addPoint(file, selected, cell), gesture);
  else return undefined;
  const entity = history.selected.value;
  return entity?.point === undefined ? undefined : dragEntity(history, entity, hit, gesture);
}

/** The cells that a click would change. */
export function clickBox(history: EditHistory, toolbox: Toolbox, hit: Hit): Box | undefined {
  const tool = toolbox.tool.value;
  if (tool === 'select') return undefined;
  if (tool !== 'place' && tool !== 'route') return boxStroke(history, toolbox, hit)?.box();
  const cell = standingCell(history.current.value.world.grid, hit);
  return cell && { from: cell, to: cell };
}

function addAndSelect(history: EditHistory, { file, entity }: Added, gesture?: symbol): void {
  batch(() => {
    history.edit({ file }, gesture);
    history.selected.value = entity;
  });
}

/**
 * Every cell on the way is an edit, so that sight and range are redrawn as the entity moves. Each starts from the
 * file as it was before the drag, so a zone that is only crossed leaves no trace.
 */
function dragEntity(history: EditHistory, entity: EntityRef, start: Hit, gesture: symbol): Stroke {
  const { file, world } = history.current.value;
  const { list } = entity;
  // A zone or a prop can be held by any of its cells.
  const heldCell = list === 'zones' ? start.free : list === 'props' && start.block;
  const from = heldCell || cellOf(feetOf(file, entity));
  let last = { file, cell: from };

  function targetOf(column: Vec2, hit: Hit): Vec3 | null | undefined {
    if (list === 'zones') return { ...column, y: from.y };
    return list === 'props' ? hit.block : standingCell(world.grid, hit);
  }

  return {
    height: start.height,
    box: () => undefined,
    release() {},

    drag(column, hit) {
      const to = targetOf(column, hit);
      // After an undo in the middle of the drag, the file is no longer the one that the drag began with.
      if (!to || distance(to, last.cell) === 0 || history.current.value.file !== last.file) return;
      last = { file: move(file, entity, { x: to.x - from.x, y: to.y - from.y, z: to.z - from.z }), cell: to };
      history.edit({ file: last.file }, gesture);
    },
  };
}

function boxStroke(history: EditHistory, toolbox: Toolbox, hit: Hit): Stroke | undefined {
  const { file, grown, world } = history.current.value;
  const { grid } = world;
  const tool = toolbox.tool.value;
  const start = tool === 'build' || tool === 'zone' ? hit.free : hit.block;
  if (!start || (tool !== 'build' && !hit.block)) return undefined;
  // A drag that begins within the level stops at its edge, so that a wall can be run along it.
  const mayGrow = !hasColumn(grid, start.x, start.z);
  const within = (value: number, size: number, limit: number): number =>
    mayGrow ? clamp(value, size - limit, limit - 1) : clamp(value, 0, size - 1);
  let end: Vec2 = start;

  function heights({ y }: Vec3): [number, number] {
    if (tool === 'dig' || tool === 'paint') return [Math.max(0, y + 1 - toolbox.layers[tool].value), y];
    if (tool === 'zone') return [Math.max(0, y - ZONE.below), y + ZONE.above];
    // Where there is nothing to build on, it lays ground up to the player's floor.
    return hit.block ? [y, y + toolbox.layers.build.value - 1] : [0, y];
  }

  const box = (): Box => {
    const [low, high] = heights(start);
    const corner = ({ x, z }: Vec2, y: number): Vec3 => ({
      x: within(x, grid.width, LIMITS.width),
      y,
      z: within(z, grid.depth, LIMITS.depth),
    });
    return boxBetween(corner(start, low), corner(end, high));
  };

  function build({ from, to }: Box): void {
    const room = { x: Math.max(0, -from.x), z: Math.max(0, -from.z) };
    const shifted = ({ x, y, z }: Vec3): Vec3 => ({ x: x + room.x, y, z: z + room.z });
    history.edit({
      file: fill(extendNorthWest(file, room), { from: shifted(from), to: shifted(to) }, toolbox.block.value),
      grown: { x: grown.x + room.x, z: grown.z + room.z },
    });
  }

  return {
    height: hit.height,
    drag: (column) => void (end = column),
    box,
    release() {
      // An undo in the middle of the drag has changed the level that the box was drawn on.
      if (history.current.value.file !== file) return;
      if (tool === 'build') build(box());
      if (tool === 'dig') history.edit({ file: dig(file, box()) });
      if (tool === 'paint') history.edit({ file: paint(file, box(), toolbox.block.value) });
      if (tool === 'zone') addAndSelect(history, addZone(file, box()));
    },
  };
}
