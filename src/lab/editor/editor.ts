/** One level in the editor, with all that is kept during a playtest: its history, the tools, the open tab and the camera. */
import { signal } from '@preact/signals';
import { ceilingOver, LIMITS } from '../../sim/index.ts';
import type { Vec2, Vec3 } from '../../ai/index.ts';
import { along, clamp } from '../../ai/low-level.ts';
import { feetOf, remove, type EntityRef } from '../level/entities.ts';
import type { PickScene } from './picking.ts';
import { createHistory, type LevelDocument } from './history.ts';
import { createToolbox } from './tools.ts';

export const TABS = ['selection', 'level', 'file'] as const;

export type Editor = ReturnType<typeof blankEditor>;

/** Hides nothing, not even a prop on the highest block. */
export const NO_SLICE = 2 * LIMITS.height;

const ZOOM = { first: 1.25, least: 0.6, most: 4 };

/** A level no wider than this fits the picture, and is shown from its middle. */
const FITS = 24;

const blankEditor = (first: LevelDocument) => ({
  history: createHistory(first),
  toolbox: createToolbox(),
  tab: signal<(typeof TABS)[number]>('selection'),
  /** The lowest layer that is hidden. */
  slice: signal(NO_SLICE),
  zoom: signal(ZOOM.first),
  /** Where the camera looks, counted from the corner that the level had before it grew. */
  focus: signal({ x: 0, y: 0, z: 0 }),
});

/** Throws `BadInput` as `previewOf` does. */
export function createEditor(first: LevelDocument): Editor {
  const editor = blankEditor(first);
  resetCamera(editor);
  return editor;
}

/** A roof over the player is sliced off. */
export function resetCamera(editor: Editor): void {
  const { grid, player } = editor.history.current.peek().world;
  const fits = Math.max(grid.width, grid.depth) <= FITS;
  lookAt(editor, fits ? { x: grid.width / 2, y: player.at.y, z: grid.depth / 2 } : player.at);
  editor.slice.value = Math.min(NO_SLICE, Math.floor(ceilingOver(grid, player.at, player.at.y, grid.height)));
}

export const focusOf = ({ focus, history }: Editor): Vec3 => along(focus.value, history.current.value.grown);

/** The camera stays over the level, so that it can't be lost. */
function lookAt({ focus, history }: Editor, { x, y, z }: Vec3): void {
  const { world, grown } = history.current.peek();
  focus.value = along({ x: clamp(x, 0, world.grid.width), y, z: clamp(z, 0, world.grid.depth) }, grown, -1);
}

export function goTo(editor: Editor, entity: EntityRef): void {
  editor.history.selected.value = entity;
  lookAt(editor, feetOf(editor.history.current.value.file, entity));
}

/** After a point of a route, the one before it is selected, so that the route can be drawn on from there. */
export function removeSelected({ history }: Editor): void {
  const entity = history.selected.value;
  history.selected.value = entity?.point ? { ...entity, point: entity.point - 1 } : null;
  if (entity) history.edit({ file: remove(history.current.value.file, entity) });
}

export const pan = (editor: Editor, by: Vec2): void => lookAt(editor, along(focusOf(editor), by));

export function zoomBy({ zoom }: Editor, factor: number): void {
  zoom.value = clamp(zoom.value * factor, ZOOM.least, ZOOM.most);
}

/** The last step of the slider, one above the top layer, is no slice at all. */
export function sliceAt({ history, slice }: Editor, layer: number): void {
  slice.value = layer > history.current.value.world.grid.height ? NO_SLICE : Math.max(1, layer);
}

export const shownSlice = ({ history, slice }: Editor): number =>
  Math.min(slice.value, history.current.value.world.grid.height + 1);

export function pickSceneOf({ history, slice }: Editor): PickScene {
  const { file, world } = history.current.value;
  return { file, grid: world.grid, slice: slice.value };
}
