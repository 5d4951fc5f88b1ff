/** What each action does in each phase of the game, whichever device it comes from. */
import { effect, signal, type ReadonlySignal } from '@preact/signals';
import type { GameApp } from '../app/game.ts';
import { aimOfCast, isA, pebblesOf, player, type Command } from '../sim/index.ts';
import type { Vec2 } from '../ai/index.ts';
import { chosenKeys, MOVEMENT } from './bindings.ts';
import { listenToGamepads } from './gamepad.ts';
import { createHopper } from './hop.ts';
import { createInputState, device, type InputState, type Press, type StealthHero } from './input-state.ts';
import { learnLayout } from './key-labels.ts';
import { listenToKeyboard } from './keyboard.ts';
import { listenToMenuKeys } from './menu-focus.ts';
import { usesAction } from './used-actions.ts';

/** Until a run is over, Restart must be held this many milliseconds, since it lies next to the keys that move. */
const RESTART_HOLD = 500;

interface Camera {
  readonly forward: Vec2;
  turn(step: -1 | 1): void;
}

export interface Controls {
  readonly input: InputState;
  /** Whether Restart has been pressed, and is waiting to see if it is held. */
  readonly isRestarting: ReadonlySignal<boolean>;
  /** Once a frame, before its ticks. */
  readonly poll: () => void;
  /** Once a tick. */
  readonly takeCommand: () => Command;
}

export function connectControls(game: GameApp, camera: Camera): Controls {
  const { paused } = game.playback;
  const input = createInputState();
  const hop = createHopper();
  const isRestarting = signal(false);
  const isPlaying = (): boolean => game.phase.value === 'playing' && !paused.value && !game.question.value;
  const canSneak = (): boolean => !!game.run.value && usesAction(game.run.value.world, 'sneak');
  let hasLeftDuringLoad = false;
  let restartTimer: number | undefined;

  function onPress(press: Press): void {
    const phase = game.phase.value;
    const moves = press === 'tilt' || MOVEMENT.includes(press);
    if (game.failure.value || game.question.value || game.dialog.value)
      return press === 'menu' ? closeTopScreen() : undefined;
    if (phase === 'title' && moves) game.restart();
    if (phase === 'playing' || phase === 'paused' || phase === 'over') onPressInRun(press);
    if (moves && isPlaying()) game.auto.value = false;
  }

  function onPressInRun(press: Press): void {
    const phase = game.phase.value;
    if (press === 'turnLeft') camera.turn(-1);
    if (press === 'turnRight') camera.turn(1);
    if (press === 'xray') game.toggleXray();
    if (press === 'pause' && phase === 'playing' && game.xray.value) toggleHold();
    else if (press === 'pause' || press === 'menu') (phase === 'paused' ? game.resume : game.pause)();
    if (press === 'restart') (phase === 'over' ? game.restart : restartIfHeld)();
    if (press === 'auto' && isPlaying()) game.toggleAuto();
    if (press === 'sneak' && isPlaying() && game.settings.chosen.value.sneak === 'toggle')
      input.isSneakOn.value = !input.isSneakOn.value;
  }

  function stealthHero(): StealthHero | undefined {
    const run = game.run.value;
    if (!run || !usesAction(run.world, 'throw') || run.isInPast || game.auto.value || game.phase.value !== 'playing')
      return undefined;
    const { world } = run;
    return { facing: world.player.facing, pebbles: isA(player, world.player) ? pebblesOf(world.player, world) : 0 };
  }

  function closeTopScreen(): void {
    if (!game.failure.value) (game.question.value ? game.question : game.dialog).value = null;
    else if (game.run.value || game.phase.value === 'lab') game.failure.value = null;
  }

  /** On resuming, take the focus from X-ray's controls, so that keys move the hero again. */
  function toggleHold(): void {
    paused.value = !paused.value;
    if (!paused.value && document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  function restartIfHeld(): void {
    if (game.run.value?.mode.series && !game.gameOver.value) return;
    clearTimeout(restartTimer);
    isRestarting.value = true;
    restartTimer = window.setTimeout(() => {
      isRestarting.value = false;
      if (input.isDown('restart')) game.restart();
    }, RESTART_HOLD);
  }

  /** When the window loses focus or the pad is unplugged. X-ray stays in view, with no menu over it. */
  function pauseForAbsence(): void {
    input.releaseAll();
    hasLeftDuringLoad = game.phase.value === 'loading' || game.phase.value === 'lab';
    if (game.xray.value) paused.value = true;
    else game.pause();
  }

  input.onPress(onPress);
  effect(() => void (chosenKeys.value = game.settings.chosen.value.keys));
  effect(() => {
    input.cancelAim();
    if (isPlaying()) input.clearTaps();
  });
  game.run.subscribe(() => {
    input.cancelAim();
    input.isSneakOn.value = false;
    if (hasLeftDuringLoad) game.pause();
    hasLeftDuringLoad = false;
  });
  addEventListener('focus', () => (hasLeftDuringLoad = false));
  addEventListener('blur', pauseForAbsence);
  addEventListener('pagehide', pauseForAbsence);
  document.addEventListener('visibilitychange', () => document.hidden && pauseForAbsence());

  learnLayout();
  listenToKeyboard(input, isPlaying);
  listenToMenuKeys();
  if (matchMedia('(pointer: coarse)').matches) device.value = 'touch';
  addEventListener('pointerdown', ({ pointerType }) => (device.value = pointerType === 'mouse' ? 'keys' : 'touch'));

  return {
    input,
    isRestarting,
    poll: listenToGamepads(input, pauseForAbsence, canSneak),
    takeCommand() {
      const world = game.run.value?.world;
      const command = input.takeCommand(camera.forward, stealthHero(), world && (() => aimOfCast(world).direction));
      return world ? hop(command, world, device.value !== 'touch') : command;
    },
  };
}
