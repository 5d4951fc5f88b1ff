/** The lab's entry point. This folder is not downloaded until the editor or a lesson is first asked for. */
import { untracked } from '@preact/signals';
import { render } from 'preact';
import { actionOf } from '../input/bindings.ts';
import type { GameApp } from '../app/game.ts';
import type { Store } from '../app/storage/store.ts';
import type { Bus, World } from '../sim/index.ts';
import type { View } from '../view/view.ts';
import '../xray/xray.css';
import { shownEffect, showShapes } from '../xray/shape-layer.ts';
import { showEditor } from './editor/editor-layer.ts';
import { outline } from './editor/gizmos.ts';
import { createLabState, PLAY_KEY, type LabState } from './lab-state.ts';
import { focusOf } from './editor/editor.ts';
import { isForEditor } from './editor/keys.ts';
import { createPreviewScene, type PreviewScene } from './editor/preview-scene.ts';
import { boxOfCells } from './lessons/progress.ts';
import { LabPanels } from './panels/lab-panels.tsx';
import './lab.css';

export interface Lab {
  /** While a level is being edited, aims the camera and gives the world to draw in place of the run's. */
  takeFrame(): World | undefined;
}

/** From now on the lab opens whenever `game.lab` is set. */
export function connectLab(game: GameApp, view: View, canvas: HTMLElement, bus: Bus, store: Store): Lab {
  const lab = createLabState(game, view, store);
  const panels = Object.assign(document.createElement('div'), { className: 'lab' });
  canvas.parentElement?.append(panels);
  let scene: PreviewScene | undefined;

  shownEffect(view, canvas, (surface) => {
    const editor = lab.mode.value === 'editing' && lab.workspace.value?.editor;
    if (!editor) return;
    const shown = (scene = createPreviewScene(view));
    untracked(() => showEditor(surface, editor, panels, lab.report));
    const unsubscribe = editor.history.current.subscribe((preview) => lab.attempt(() => shown.show(preview)));
    surface.signal.addEventListener('abort', () => {
      unsubscribe();
      scene = undefined;
      if (!game.xray.peek() || game.phase.peek() !== 'playing') view.aim(null, 1);
    });
  });

  // A lesson sees each frame's world, and outlines the cells that its step is about.
  shownEffect(view, canvas, (surface) => {
    const progress = lab.mode.value !== 'closed' && lab.workspace.value?.lesson?.progress;
    if (!progress) return;
    showShapes(surface, ({ world }) => {
      progress.onFrame(world, lab.isWatching());
      const mark = progress.step.value?.mark;
      return { shapes: mark ? outline('leg', boxOfCells(mark)) : [] };
    });
  });

  bus.onAny((event) => {
    const run = lab.mode.value === 'playing' && game.run.value;
    if (run) lab.workspace.value?.lesson?.progress.onEvent(event, run.world, lab.isWatching());
  });

  game.lab.subscribe((request) => request && lab.attempt(() => lab.open(request)));

  addEventListener('storage', () => lab.workspace.value?.draft?.checkStore());
  addEventListener('pagehide', lab.offerTuning);
  addEventListener('keydown', (event) => togglePlayOnKey(event, game, lab));
  render(<LabPanels game={game} view={view} lab={lab} />, panels);

  return {
    takeFrame() {
      const editor = scene?.world && lab.workspace.value?.editor;
      if (editor) view.aim({ at: focusOf(editor), slice: editor.slice.value }, editor.zoom.value);
      return scene?.world;
    },
  };
}

/** If the player has bound the key to an action of the game, that wins, and only the button switches. */
function togglePlayOnKey(event: KeyboardEvent, game: GameApp, lab: LabState): void {
  const isAsking = game.failure.value || game.dialog.value || document.querySelector('.lab .screen');
  if (event.code !== PLAY_KEY || event.repeat || isAsking || !isForEditor(event) || actionOf(event.code)) return;
  if (lab.mode.value !== 'closed') event.preventDefault();
  lab.togglePlay();
}
