import { computed, type ReadonlySignal } from '@preact/signals';
import type { Object3D } from 'three';
import type { Frame, Layer } from '../../view/layer.ts';
import type { View } from '../../view/view.ts';
import { ShapeRenderer } from '../../inspector/picture/shape-renderer.ts';
import { createLabelHolder, placeLabels } from '../../inspector/picture/labels.ts';
import { canvasRect, centreInViewport } from '../../xray/viewport.ts';
import { STYLES, type Shape } from '../../xray/styles.ts';
import { focusOf, type Editor } from './editor.ts';
import { createCursor } from './cursor.ts';
import { listenToKeys } from './keys.ts';
import { gizmosOf } from './gizmos.ts';
import { listenToPointer, type Pointer } from './pointer.ts';

/** In seconds. After a longer frame, such as one spent meshing, a held key doesn't move the camera too far. */
const MAX_FRAME_SECONDS = 0.1;

export interface EditorContext {
  view: View;
  canvas: HTMLElement;
  panels: HTMLElement;
  report: (error: unknown) => void;
}

/** The editor while it is shown: its gizmos, labels and input listeners. */
export class EditorLayer implements Layer {
  readonly #context: EditorContext;
  readonly #shapes = new ShapeRenderer(STYLES);
  readonly #labelHolder = createLabelHolder();
  readonly #listening = new AbortController();
  readonly #pointer: Pointer;
  readonly #holdKeys: (seconds: number) => void;
  readonly #gizmos: ReadonlySignal<Shape[]>;
  #drawn: Shape[] = [];
  #updatedAt = performance.now();

  constructor(editor: Editor, context: EditorContext) {
    const { view, canvas, report } = (this.#context = context);
    const { history, toolbox } = editor;
    const cursor = createCursor(editor, report);
    this.#pointer = listenToPointer(canvas, view.camera, editor, cursor, this.#listening.signal);
    this.#holdKeys = listenToKeys(editor, cursor, this.#pointer, view, this.#listening.signal);
    this.#gizmos = computed(() =>
      gizmosOf({
        preview: history.current.value,
        selected: history.selected.value,
        hover: cursor.hover.value,
        tool: toolbox.tool.value,
        focus: focusOf(editor),
      }),
    );
    canvas.after(this.#labelHolder);
  }

  get object(): Object3D {
    return this.#shapes.object;
  }

  update({ camera }: Frame): void {
    const now = performance.now();
    centreInViewport(this.#context.panels, camera);
    this.#holdKeys(Math.min(MAX_FRAME_SECONDS, (now - this.#updatedAt) / 1000));
    this.#updatedAt = now;
    this.#pointer.update();

    const gizmos = this.#gizmos.value;
    if (gizmos !== this.#drawn) this.#shapes.show((this.#drawn = gizmos));
    placeLabels(this.#labelHolder, { shapes: gizmos, styles: STYLES }, camera, canvasRect());
  }

  dispose(): void {
    this.#listening.abort();
    this.#shapes.dispose();
    this.#labelHolder.remove();
    this.#context.view.camera.clearViewOffset();
  }
}
