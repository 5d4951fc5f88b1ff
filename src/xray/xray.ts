/** X-ray's entry point. Nothing in this folder is downloaded until it is first switched on. */
import { computed, effect, untracked } from '@preact/signals';
import type { GameApp } from '../app/game.ts';
import type { Level } from '../sim/index.ts';
import type { View } from '../view/view.ts';
import { createActions } from './actions.ts';
import { culpritOf } from './culprit.ts';
import { showRecap } from './recap.tsx';
import { shownEffect } from './shape-layer.ts';
import { createXrayState, findActor, defaultPick } from './state.ts';
import { createStopwatch } from './stopwatch.ts';
import { showXray } from './xray-layer.tsx';
import './xray.css';

/**
 * From now on X-ray shows whenever the game has it switched on and no menu is up.
 * `step` plays one tick with whatever keys are down.
 */
export function connectXray(game: GameApp, view: View, canvas: HTMLElement, step: () => void): void {
  const xray = createXrayState();
  const actions = createActions(game, view, xray, step);
  const isShown = computed(() => game.xray.value && game.phase.value === 'playing');
  let level: Level | undefined;

  effect(() => {
    const run = game.run.value;
    if (!run || !isShown.value) return;
    const hasEnded = run.recording.events.at(-1)?.type === 'game:over';
    if (run.level === level && !hasEnded && findActor(run.world, xray.picked.peek())) return;
    if (run.level.name !== level?.name) {
      xray.tab.value = 'inspect';
      xray.showsOthers.value = !!run.mode.showsRoom;
    }
    level = run.level;
    xray.picked.value = culpritOf(run) ?? defaultPick(run, game.auto.peek());
    xray.follows.value = xray.pointsByKeys.value = false;
  });

  effect(() => {
    if (isShown.value) view.aim(xray.follows.value ? xray.picked.value : null, xray.zoom.value);
    else if (!game.xray.value || game.phase.value !== 'paused') view.aim(null, 1);
  });

  shownEffect(view, canvas, (surface) => {
    if (!isShown.value) return;
    const context = { game, xray, actions, stopwatch: createStopwatch(), drawCalls: () => view.drawCalls };
    const [run, last] = [game.run.peek(), game.recap.value];
    untracked(() => (run && last ? showRecap(surface, context, run, last) : showXray(surface, context)));
  });
}
