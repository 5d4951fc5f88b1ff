import { render } from 'preact';
import { type Vec3 } from '../ai/index.ts';
import { length, lerp } from '../ai/low-level.ts';
import type { Run } from '../app/run/run.ts';
import { language } from '../i18n/language.ts';
import { device } from '../input/input-state.ts';
import { drawingAt } from '../replay/bot-notes.ts';
import type { Frame } from '../view/layer.ts';
import { culpritOf, watchCulprit } from './culprit.ts';
import { listenToKeys, listenToMouse } from './input.ts';
import { showShapes, type Surface } from './shape-layer.ts';
import { findActor, type PanelContext } from './state.ts';
import { Panels } from './panels/panels.tsx';
import { PANEL_INTERVAL } from '../inspector/panels/parts.tsx';
import { centreInViewport } from './viewport.ts';
import type { Shape } from './styles.ts';
import { collectShapes } from './collect-shapes.ts';

/** X-ray while it is on show: its part of the picture, its labels and panels, and its listeners. */
export function showXray(surface: Surface, context: PanelContext): void {
  const { view, signal } = surface;
  const { game, xray, stopwatch } = context;
  const panels = Object.assign(document.createElement('div'), { className: 'xray' });
  const point = listenToMouse(surface, context);
  const keepCulpritInView = watchCulprit(context);
  let timed: Run | undefined;
  /** The last recording whose ending has been shown. */
  let ended: Run['recording'] | undefined;
  /** The shapes, and what they were made from. */
  let drawn: { shapes: Shape[]; inputs: unknown[] } = { shapes: [], inputs: [] };
  let panelsDrawnAt = -Infinity;
  let panelsAreStale = true;

  function draw(frame: Frame): { shapes: Shape[]; keptClear?: Vec3[] } {
    const { world } = frame;
    const run = game.run.value;
    if (!run) return drawn;
    timed = run;
    run.lap = stopwatch.lap;
    stopwatch.frame();
    const arePanelsDue = performance.now() - panelsDrawnAt >= PANEL_INTERVAL;
    if (xray.tab.value === 'cost' && arePanelsDue) panelsAreStale = true;
    // The hero starts at one side of the room. On touch, the stick would cover the hero.
    const showsRoom = run.mode.showsRoom && !xray.follows.value && device.value !== 'touch';
    const feet = lerp(world.player.previous, world.player.at, frame.blend);
    const middle = { x: world.grid.width / 2, y: feet.y, z: world.grid.depth / 2 };
    centreInViewport(panels, frame.camera, showsRoom ? [feet, middle] : undefined);
    point(frame);
    if (world.state.ending && ended !== run.recording) {
      // A replay file or a bot gets here with X-ray already open, and another actor picked.
      ended = run.recording;
      xray.picked.value = culpritOf(run) ?? xray.picked.value;
    }
    keepCulpritInView(frame);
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
    if (inputs.some((part, index) => part !== drawn.inputs[index])) {
      const centre = ((xray.follows.value && picked) || world.player).at;
      drawn = { shapes: collectShapes({ ...subject, centre }), inputs };
      panelsAreStale = true;
    }
    if (panelsAreStale && (game.timeScale() === 0 || arePanelsDue)) {
      render(<Panels context={context} shown={{ run, world, picked }} />, panels);
      [panelsDrawnAt, panelsAreStale] = [performance.now(), false];
    }
    return { shapes: drawn.shapes, keptClear: [world.player.at, (picked ?? world.player).at] };
  }

  listenToKeys(surface, context);
  showShapes(surface, draw, true);
  document.body.append(panels);
  signal.addEventListener('abort', () => {
    if (timed) timed.lap = undefined;
    view.camera.clearViewOffset();
    render(null, panels);
    panels.remove();
  });
}
