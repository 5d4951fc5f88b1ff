/** Works an editor without a page, pointing at the tops of columns as its keys do. */
import { pickColumn } from '../../src/lab/editor/picking.ts';
import { documentOf } from '../../src/lab/editor/history.ts';
import { createEditor, pickSceneOf, type Editor } from '../../src/lab/editor/editor.ts';
import { createCursor } from '../../src/lab/editor/cursor.ts';

/** A level is prepared in slices, so starting it can take several turns of the event loop. */
export async function settled(lab) {
  do await new Promise(setImmediate);
  while (lab.mode.value === 'closed');
}

export const driveLevel = (file) => driveEditor(createEditor(documentOf(file, 'test')));

export function driveEditor(editor: Editor) {
  const { history, toolbox } = editor;
  const cursor = createCursor(editor, (error) => {
    throw error;
  });
  const pointAt = ([x, z]: number[]) => cursor.pointAt(pickColumn({ x, z }, pickSceneOf(editor)));

  return {
    editor,
    history,
    now: () => history.current.value,

    /** Presses at the first column, drags through the rest, and lets go. */
    use(tool, first: number[], ...rest: number[][]) {
      this.hold(tool, first, ...rest);
      cursor.release();
      return this;
    },

    hold(tool, first: number[], ...rest: number[][]) {
      toolbox.tool.value = tool;
      pointAt(first);
      cursor.press();
      rest.forEach(pointAt);
      return cursor;
    },

    put(kind, first: number[], ...rest: number[][]) {
      toolbox.placeable.value = kind;
      return this.use('place', first, ...rest);
    },
  };
}
