import { computed, type ReadonlySignal } from '@preact/signals';
import type { Object3D } from 'three';
import type { Frame, Layer } from '../../view/layer.ts';
import type { View } from '../../view/view.ts';
import { CanvasShapes } from '../../xray/picture/canvas-shapes.ts';
import { createLabelHolder, placeLabels } from '../../xray/picture/labels.ts';
import { centreInOpening } from '../../xray/picture/screen-space.ts';
import type { Shape } from '../../xray/shapes.ts';
import { focusOf, type Editor } from './editor.ts';
import { createHand } from './hand.ts';
import { listenToKeys } from './keys.ts';
import { marksOf } from './marks.ts';
import { listenToPointer, type Pointer } from './pointer.ts';

/** In seconds. After a longer frame, such as one spent meshing, a held key doesn't throw the camera across the level. */
const LONGEST_FRAME = 0.1;

export interface Studio {
  view: View;
  canvas: HTMLElement;
  panels: HTMLElement;
  report: (error: unknown) => void;
}

/** The editor while it is on show: its part of the picture, its labels and its listeners. */
export class EditorLayer implements Layer {
  readonly #studio: Studio;
  readonly #shapes = new CanvasShapes(false);
  readonly #labelHolder = createLabelHolder();
  readonly #listening = new AbortController();
  readonly #pointer: Pointer;
  readonly #holdKeys: (seconds: number) => void;
  readonly #marks: ReadonlySignal<Shape[]>;
  #drawn: Shape[] = [];
  #updatedAt = performance.now();

  constructor(editor: Editor, studio: Studio) {
    const { view, canvas, report } = (this.#studio = studio);
    const { board, toolbox } = editor;
    const hand = createHand(editor, report);
    this.#pointer = listenToPointer(canvas, view.camera, editor, hand, this.#listening.signal);
    this.#holdKeys = listenToKeys(editor, hand, this.#pointer, view, this.#listening.signal);
    this.#marks = computed(() =>
      marksOf({
        preview: board.now.value,
        selected: board.selected.value,
        pointed: hand.pointed.value,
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
    centreInOpening(this.#studio.panels, camera);
    this.#holdKeys(Math.min(LONGEST_FRAME, (now - this.#updatedAt) / 1000));
    this.#updatedAt = now;
    this.#pointer.update();

    const marks = this.#marks.value;
    if (marks !== this.#drawn) this.#shapes.show((this.#drawn = marks));
    placeLabels(
      this.#labelHolder,
      marks.filter((shape) => shape.type === 'label'),
      [],
      camera,
    );
  }

  dispose(): void {
    this.#listening.abort();
    this.#shapes.dispose();
    this.#labelHolder.remove();
    this.#studio.view.camera.clearViewOffset();
  }
}
