import { render } from 'preact';
import type { Object3D } from 'three';
import type { Run } from '../app/run/run.ts';
import { language } from '../i18n/language.ts';
import { device } from '../input/input-state.ts';
import { length, lerp } from '../ai/low-level.ts';
import { drawingAt } from '../replay/bot-notes.ts';
import type { Frame, Layer } from '../view/layer.ts';
import { culpritOf, watchCulprit } from './culprit.ts';
import { listenToKeys, listenToMouse } from './input.ts';
import { findActor, type PanelContext } from './state.ts';
import { Panels } from './panels/panels.tsx';
import { ShapeRenderer } from '../inspector/picture/shape-renderer.ts';
import { createLabelHolder, placeLabels } from '../inspector/picture/labels.ts';
import { PANEL_INTERVAL } from '../inspector/panels/parts.tsx';
import { canvasRect, centreInViewport } from './viewport.ts';
import { STYLES, type Shape } from './styles.ts';
import { collectShapes } from './collect-shapes.ts';

/** X-ray while it is on show: its part of the picture, its labels and panels, and its listeners. */
export class XrayLayer implements Layer {
  readonly #context: PanelContext;
  readonly #shapes = Object.assign(new ShapeRenderer(STYLES), { dims: true });
  readonly #labelHolder = createLabelHolder();
  readonly #panelHolder = Object.assign(document.createElement('div'), { className: 'xray' });
  readonly #listening = new AbortController();
  readonly #point: (frame: Frame) => void;
  readonly #keepCulpritInView: (frame: Frame) => void;
  #timed: Run | undefined;
  /** The last recording whose ending has been shown. */
  #ended: Run['recording'] | undefined;
  #labels: Shape[] = [];
  /** What the shapes were last made from. */
  #inputs: unknown[] = [];
  #panelsDrawnAt = -Infinity;
  #panelsAreStale = true;

  constructor(context: PanelContext, canvas: HTMLElement) {
    this.#context = context;
    listenToKeys(context.actions, context.xray, this.#listening.signal);
    this.#point = listenToMouse(canvas, context.actions, context.xray, this.#listening.signal);
    this.#keepCulpritInView = watchCulprit(context);
    canvas.after(this.#labelHolder);
    document.body.append(this.#panelHolder);
  }

  get object(): Object3D {
    return this.#shapes.object;
  }

  update(frame: Frame): void {
    const { game, xray, stopwatch } = this.#context;
    const { world } = frame;
    const run = game.run.value;
    if (!run) return;
    this.#timed = run;
    run.lap = stopwatch.lap;
    stopwatch.frame();
    if (xray.tab.value === 'cost' && performance.now() - this.#panelsDrawnAt >= PANEL_INTERVAL)
      this.#panelsAreStale = true;
    // A lesson is about its whole room, and the hero starts at one side of that. On touch, the stick would cover the hero.
    const showsRoom = game.labPlace.value?.to === 'lessons' && !xray.follows.value && device.value !== 'touch';
    const feet = lerp(world.player.previous, world.player.at, frame.blend);
    const middle = { x: world.grid.width / 2, y: feet.y, z: world.grid.depth / 2 };
    centreInViewport(this.#panelHolder, frame.camera, showsRoom ? [feet, middle] : undefined);
    this.#point(frame);
    if (world.state.ending && this.#ended !== run.recording) {
      // A replay file or a bot gets here with X-ray already open, and another actor picked.
      this.#ended = run.recording;
      xray.picked.value = culpritOf(run) ?? xray.picked.value;
    }
    this.#keepCulpritInView(frame);
    // A player who moves the hero needs to see it.
    if (game.timeScale() > 0 && !run.isInPast && length(world.command.move) > 0) xray.follows.value = false;

    const picked = findActor(world, xray.picked.value);
    const subject = {
      world,
      picked,
      overlays: xray.overlays.value,
      cell: xray.cell.value,
      showsOthers: xray.showsOthers.value,
      drawing: drawingAt(run.recording, world.state.tick),
    };
    const inputs = [
      ...Object.values(subject),
      world.state.tick,
      world.state.tuning,
      run.recording,
      run.recording.end,
      run.recording.retunes.length,
      xray.follows.value,
      language.value,
    ];
    if (inputs.some((part, index) => part !== this.#inputs[index])) {
      const shapes = collectShapes({ ...subject, centre: ((xray.follows.value && picked) || world.player).at });
      this.#shapes.show(shapes);
      this.#labels = shapes.filter((shape) => shape.type === 'label');
      this.#inputs = inputs;
      this.#panelsAreStale = true;
    }
    const keptClear = [world.player.at, (picked ?? world.player).at];
    placeLabels(this.#labelHolder, { shapes: this.#labels, styles: STYLES, keptClear }, frame.camera, canvasRect());

    if (this.#panelsAreStale && (game.timeScale() === 0 || performance.now() - this.#panelsDrawnAt >= PANEL_INTERVAL)) {
      render(<Panels context={this.#context} shown={{ run, world, picked }} />, this.#panelHolder);
      [this.#panelsDrawnAt, this.#panelsAreStale] = [performance.now(), false];
    }
  }

  dispose(): void {
    if (this.#timed) this.#timed.lap = undefined;
    this.#listening.abort();
    this.#shapes.dispose();
    render(null, this.#panelHolder);
    this.#panelHolder.remove();
    this.#labelHolder.remove();
  }
}
