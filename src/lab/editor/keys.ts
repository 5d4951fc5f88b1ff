/** The editor's keys. The keys that move and turn in the game move the camera, and the arrows move the cursor. */
import { actionOf, type Action } from '../../input/bindings.ts';
import { isSpokenFor } from '../../input/keyboard.ts';
import type { Vec2 } from '../../ai/index.ts';
import { along, cellOf, centreOf, flatDistance, scaled, turn } from '../../ai/low-level.ts';
import { stepOfArrow } from '../../xray/input.ts';
import type { Surface } from '../../xray/shape-layer.ts';
import { pickColumn } from './picking.ts';
import { focusOf, pan, removeSelected, shownSlice, pickSceneOf, sliceAt, zoomBy, type Editor } from './editor.ts';
import type { Cursor } from './cursor.ts';
import type { Pointer } from './pointer.ts';
import { changeLayers, TOOLS } from './tools.ts';

/** Degrees clockwise from the top of the picture. */
const PANS: Partial<Record<Action, number>> = { up: 0, right: 90, down: 180, left: 270 };

/** In metres a second, at a zoom of 1. */
const PAN_SPEED = 14;
export const ZOOM_STEP = 1.25;

/** The camera follows once the arrows have taken the pointed cell this many metres from the middle. */
const FOLLOW_DISTANCE = 5;

/** The keys that a drop-down list needs. Any other key leaves the list, and is a shortcut. */
const LIST_KEYS = /^(Arrow|Enter|Space|Tab|Home|End)/;

/** A list would take a letter as a search, and so change the level when the user only meant to move the view. */
export function isForEditor(event: KeyboardEvent): boolean {
  const { target, code, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey) return false;
  if (target instanceof HTMLSelectElement) return !LIST_KEYS.test(code);
  return !isSpokenFor(event);
}

/** Returns what to call each frame, with the real seconds since the last. */
export function listenToKeys(
  { view, signal }: Surface,
  editor: Editor,
  cursor: Cursor,
  pointer: Pointer,
): (seconds: number) => void {
  const { history, toolbox } = editor;
  const panning = new Map<string, number>();
  let column: Vec2 | undefined;

  function remove(): void {
    if (!cursor.cancel()) removeSelected(editor);
  }

  function escape(): void {
    if (cursor.cancel()) return;
    if (toolbox.tool.value === 'select') history.selected.value = null;
    toolbox.tool.value = 'select';
  }

  function moveColumn(step: Vec2): void {
    const from = cursor.hover.value?.hit.free;
    const to = from ? along(from, step) : cellOf(focusOf(editor));
    pointer.hide();
    column = to;
    cursor.pointAt(pickColumn(to, pickSceneOf(editor)));
    if (flatDistance(centreOf(to), focusOf(editor)) > FOLLOW_DISTANCE * editor.zoom.value) pan(editor, step);
  }

  const anywhere: Record<string, () => void> = {
    ...Object.fromEntries(TOOLS.map((tool, rank) => [`Digit${rank + 1}`, () => (toolbox.tool.value = tool)])),
    BracketLeft: () => changeLayers(toolbox, -1),
    BracketRight: () => changeLayers(toolbox, 1),
    Minus: () => zoomBy(editor, ZOOM_STEP),
    Equal: () => zoomBy(editor, 1 / ZOOM_STEP),
    PageUp: () => sliceAt(editor, shownSlice(editor) + 1),
    PageDown: () => sliceAt(editor, shownSlice(editor) - 1),
    Delete: remove,
    Backspace: remove,
  };

  function handlerOf(event: KeyboardEvent): (() => unknown) | undefined {
    const { code, key, target, repeat } = event;
    const isTyping = target instanceof Element && target.matches('[type=text], [type=number]');
    // These go by the letter, not the key's position, as they do in every other program.
    if ((event.ctrlKey || event.metaKey) && !isTyping) {
      return { z: event.shiftKey ? history.redo : history.undo, y: history.redo }[key.toLowerCase()];
    }
    if (!isForEditor(event)) return undefined;
    const control = target instanceof HTMLElement && target.closest('.lab') ? target : undefined;
    if (code === 'Escape') return control ? () => control.blur() : escape;
    if (code === 'Enter' || code === 'Space') return control ? undefined : () => repeat || cursor.press();
    const arrow = stepOfArrow(code, view.forward);
    if (arrow) return control ? undefined : () => moveColumn(arrow);

    const action = actionOf(code);
    const degrees = action && PANS[action];
    if (degrees !== undefined) return () => panning.set(code, degrees);
    if (action === 'turnLeft' || action === 'turnRight')
      return () => repeat || view.turn(action === 'turnLeft' ? -1 : 1);
    return anywhere[code];
  }

  function onDown(event: KeyboardEvent): void {
    if (document.querySelector('.screen')) return;
    const handler = handlerOf(event);
    const isStrayLetter = event.target instanceof HTMLSelectElement && event.key.length === 1 && isForEditor(event);
    if (!handler && !isStrayLetter) return;
    event.preventDefault();
    if (event.target instanceof HTMLSelectElement) event.target.blur();
    handler?.();
  }

  function onUp({ code }: KeyboardEvent): void {
    panning.delete(code);
    if (code === 'Enter' || code === 'Space') cursor.release();
  }

  /** The keys that are down will not be heard to come up. */
  function onBlur(): void {
    panning.clear();
    cursor.cancel();
  }

  addEventListener('keydown', onDown, { signal });
  addEventListener('keyup', onUp, { signal });
  addEventListener('pointermove', () => (column = undefined), { signal });
  addEventListener('blur', onBlur, { signal });

  return (seconds) => {
    if (column) cursor.pointAt(pickColumn(column, pickSceneOf(editor)));
    for (const degrees of panning.values()) {
      pan(editor, scaled(turn(view.forward, degrees), PAN_SPEED * editor.zoom.value * seconds));
    }
  };
}
