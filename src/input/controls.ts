/** What each key does in each phase of the game. */
import { effect } from '@preact/signals';
import type { Game } from '../play/game.ts';
import type { Command } from '../sim/command.ts';
import type { Flat } from '../sim/vector.ts';
import { MOVEMENT, type Action } from './bindings.ts';
import { createKeyboard } from './keyboard.ts';

/** In play, Restart must be held this many milliseconds, since it lies next to the keys that move. */
const RESTART_HOLD = 500;

interface Camera {
  readonly forward: Flat;
  turn(step: -1 | 1): void;
}

/** Returns what to call each tick for the player's command. */
export function connectControls(game: Game, camera: Camera): () => Command {
  const { held } = game.time;
  const isPlaying = (): boolean => game.phase.value === 'playing' && !held.value;
  const keyboard = createKeyboard({ isPlaying, onPress });
  let restartTimer: number | undefined;

  function onPress(action: Action): void {
    const phase = game.phase.value;
    const pauses = action === 'pause' || action === 'menu';
    if (game.trouble.value) return;
    if (phase === 'title' && MOVEMENT.includes(action)) game.restart();
    if (phase === 'levels' && pauses) game.showTitle();
    if (phase === 'loading' || phase === 'title' || phase === 'levels') return;

    if (action === 'turnLeft') camera.turn(-1);
    if (action === 'turnRight') camera.turn(1);
    if (action === 'xray') game.toggleXray();
    if (action === 'pause' && phase === 'playing' && game.xray.value) toggleHold();
    else if (pauses) (phase === 'paused' ? game.resume : game.pause)();
    if (action === 'restart') (phase === 'playing' ? restartIfHeld : game.restart)();
    if (!isPlaying()) return;
    if (action === 'auto') {
      game.run.value?.takeOver();
      game.auto.value = !game.auto.value;
    }
    if (MOVEMENT.includes(action)) game.auto.value = false;
  }

  /** Going on takes the keys back from whichever of X-ray's controls had them. */
  function toggleHold(): void {
    held.value = !held.value;
    if (!held.value && document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  function restartIfHeld(): void {
    clearTimeout(restartTimer);
    restartTimer = window.setTimeout(() => keyboard.isDown('restart') && game.restart(), RESTART_HOLD);
  }

  /** X-ray stays in view, for whoever has only gone to look at the code or the level file. */
  function stepAway(): void {
    if (game.xray.value) held.value = true;
    else game.pause();
  }

  effect(() => {
    if (isPlaying()) keyboard.forgetTaps();
  });
  addEventListener('blur', stepAway);
  document.addEventListener('visibilitychange', () => document.hidden && stepAway());

  return () => keyboard.takeCommand(camera.forward);
}
