import type { Object3D } from 'three';
import type { Frame, Layer } from '../../view/layer.ts';
import { ShapeRenderer } from '../../inspector/picture/shape-renderer.ts';
import { STYLES } from '../../xray/styles.ts';
import { outline } from '../editor/gizmos.ts';
import { boxOfCells, type Progress } from './progress.ts';

/** Outlines the cells that the step is about, and passes each frame's world to the lesson's progress. */
export class LessonLayer implements Layer {
  readonly #shapes = new ShapeRenderer(STYLES);
  readonly #progress: Progress;
  readonly #isWatching: () => boolean;

  constructor(progress: Progress, isWatching: () => boolean) {
    this.#isWatching = isWatching;
    this.#progress = progress;
  }

  get object(): Object3D {
    return this.#shapes.object;
  }

  update({ world }: Frame): void {
    this.#progress.onFrame(world, this.#isWatching());
    const mark = this.#progress.step.value?.mark;
    this.#shapes.show(mark ? outline('leg', boxOfCells(mark)) : []);
  }

  dispose(): void {
    this.#shapes.dispose();
  }
}
