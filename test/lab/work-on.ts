/** Works an editor without a page, pointing at the tops of columns as its keys do. */
import { aimDown } from '../../src/lab/editor/aim.ts';
import { sheetOf } from '../../src/lab/editor/drawing-board.ts';
import { createEditor, siteOf, type Editor } from '../../src/lab/editor/editor.ts';
import { createHand } from '../../src/lab/editor/hand.ts';

export const workOn = (file) => workWith(createEditor(sheetOf(file, 'test')));

export function workWith(editor: Editor) {
  const { board, toolbox } = editor;
  const hand = createHand(editor, (error) => {
    throw error;
  });
  const pointAt = ([x, z]: number[]) => hand.pointAt(aimDown({ x, z }, siteOf(editor)));

  return {
    editor,
    board,
    now: () => board.now.value,

    /** Presses at the first column, drags through the rest, and lets go. */
    use(tool, first: number[], ...rest: number[][]) {
      toolbox.tool.value = tool;
      pointAt(first);
      hand.press();
      rest.forEach(pointAt);
      hand.release();
      return this;
    },

    put(kind, first: number[], ...rest: number[][]) {
      toolbox.placeable.value = kind;
      return this.use('place', first, ...rest);
    },
  };
}
