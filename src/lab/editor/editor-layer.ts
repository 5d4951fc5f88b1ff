import { computed } from '@preact/signals';
import { showShapes, type Surface } from '../../xray/shape-layer.ts';
import { centreInViewport } from '../../xray/viewport.ts';
import { focusOf, type Editor } from './editor.ts';
import { createCursor } from './cursor.ts';
import { listenToKeys } from './keys.ts';
import { gizmosOf } from './gizmos.ts';
import { listenToPointer } from './pointer.ts';

/** In seconds. After a longer frame, such as one spent meshing, a held key doesn't move the camera too far. */
const MAX_FRAME_SECONDS = 0.1;

/** The editor while it is shown: its gizmos, labels and input listeners. */
export function showEditor(
  surface: Surface,
  editor: Editor,
  panels: HTMLElement,
  report: (error: unknown) => void,
): void {
  const { history, toolbox } = editor;
  const cursor = createCursor(editor, report);
  const pointer = listenToPointer(surface, editor, cursor);
  const holdKeys = listenToKeys(surface, editor, cursor, pointer);
  const gizmos = computed(() =>
    gizmosOf({
      preview: history.current.value,
      selected: history.selected.value,
      hover: cursor.hover.value,
      tool: toolbox.tool.value,
      focus: focusOf(editor),
    }),
  );
  let updatedAt = performance.now();

  showShapes(surface, ({ camera }) => {
    const now = performance.now();
    centreInViewport(panels, camera);
    holdKeys(Math.min(MAX_FRAME_SECONDS, (now - updatedAt) / 1000));
    updatedAt = now;
    pointer.update();
    return { shapes: gizmos.value };
  });
  surface.signal.addEventListener('abort', () => surface.view.camera.clearViewOffset());
}
