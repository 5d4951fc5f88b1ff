/** Where the user points and what they hold down. The pointer and the keys both work through this. */
import { signal, type ReadonlySignal } from '@preact/signals';
import type { Vec2 } from '../../ai/index.ts';
import type { Box } from '../level/blocks.ts';
import { entryOf } from '../level/entities.ts';
import type { Hit } from './picking.ts';
import type { Editor } from './editor.ts';
import { beginStroke, clickBox, type Stroke } from './tools.ts';

export interface Hover {
  hit: Hit;
  /** The cells that the tool would change. */
  box: Box | undefined;
}

export interface Cursor {
  readonly hover: ReadonlySignal<Hover | null>;
  /** `columnAt` is where the pointer is at a height. A drag uses it, so as not to jump onto the walls on its way. */
  pointAt(hit: Hit | null, columnAt?: (height: number) => Vec2): void;
  /** Returns whether the tool has started a stroke. */
  press(): boolean;
  release(): void;
  /** Ends the stroke, and takes back what it has changed. Returns whether there was one. */
  cancel(): boolean;
}

/** `report` is told of an edit that was refused. */
export function createCursor({ history, toolbox }: Editor, report: (error: unknown) => void): Cursor {
  const hover = signal<Hover | null>(null);
  let stroke: Stroke | undefined;
  /** Puts the level and the selection back as they were before the press. */
  let takeBack = (): void => {};
  let lastHover = '';

  function attempt(edit: () => void): void {
    try {
      edit();
    } catch (error) {
      stroke = undefined;
      report(error);
    }
  }

  function cancel(): boolean {
    const held = stroke;
    stroke = undefined;
    if (held) attempt(takeBack);
    return held !== undefined;
  }

  return {
    hover,
    cancel,

    pointAt(hit, columnAt) {
      if (hit && stroke) attempt(() => stroke?.drag(columnAt?.(stroke.height) ?? hit.free, hit));
      const next = hit && { hit, box: stroke ? stroke.box() : clickBox(history, toolbox, hit) };
      const key = JSON.stringify(next);
      if (key !== lastHover) hover.value = next;
      lastHover = key;
    },

    press() {
      const hit = hover.value?.hit;
      const [gesture, selected] = [Symbol(), history.selected.value];
      takeBack = () => {
        history.revert(gesture);
        history.selected.value = selected && entryOf(history.current.value.file, selected) ? selected : null;
      };
      if (hit) attempt(() => (stroke = beginStroke(history, toolbox, hit, gesture)));
      return stroke !== undefined;
    },

    release() {
      attempt(() => stroke?.release());
      stroke = undefined;
    },
  };
}
