/** The lab's entry point. This folder is not downloaded until the editor or a lesson is first asked for. */
import { effect, untracked } from '@preact/signals';
import { render } from 'preact';
import { actionOf } from '../input/bindings.ts';
import type { GameApp } from '../app/game.ts';
import type { Store } from '../app/storage/store.ts';
import type { Bus, World } from '../sim/index.ts';
import type { Layer } from '../view/layer.ts';
import type { View } from '../view/view.ts';
import '../xray/xray.css';
import { createLabState, PLAY_KEY, type LabState } from './lab-state.ts';
import { EditorLayer } from './editor/editor-layer.ts';
import { focusOf } from './editor/editor.ts';
import { isForEditor } from './editor/keys.ts';
import { createPreviewScene, type PreviewScene } from './editor/preview-scene.ts';
import { LessonLayer } from './lessons/lesson-layer.ts';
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

  function show(layer: Layer): () => void {
    view.add(layer);
    return () => {
      view.remove(layer);
      layer.dispose();
    };
  }

  effect(() => {
    const editor = lab.mode.value === 'editing' && lab.workspace.value?.editor;
    if (!editor) return undefined;
    const shown = (scene = createPreviewScene(view));
    const cleanups = [
      show(untracked(() => new EditorLayer(editor, { view, canvas, panels, report: lab.report }))),
      editor.history.current.subscribe((preview) => void shown.show(preview).catch(lab.report)),
    ];
    return () => {
      for (const cleanUp of cleanups) cleanUp();
      scene = undefined;
      if (!game.xray.peek() || game.phase.peek() !== 'playing') view.aim(null, 1);
    };
  });

  effect(() => {
    const lesson = lab.mode.value !== 'closed' && lab.workspace.value?.lesson;
    return lesson ? show(new LessonLayer(lesson.progress, () => lab.isWatching())) : undefined;
  });

  bus.onAny((event) => {
    const run = lab.mode.value === 'playing' && game.run.value;
    if (run) lab.workspace.value?.lesson?.progress.onEvent(event, run.world, lab.isWatching());
  });

  game.lab.subscribe((request) => {
    try {
      if (request) lab.open(request);
    } catch (error) {
      lab.report(error);
    }
  });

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
