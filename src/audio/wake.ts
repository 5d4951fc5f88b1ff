/** Starts the sound at the first gesture, and stops it while the tab is hidden. */
import type { GameApp } from '../app/game.ts';
import { PAD_PRESS } from '../input/gamepad.ts';
import type { Bus } from '../sim/index.ts';
import type { Sound } from './sound.ts';

/** Safari counts a pad as a gesture when it connects, and Chromium when a button is found down. */
const GESTURES = ['keydown', 'pointerup', 'touchend', 'gamepadconnected', PAD_PRESS];

/** What it returns is silent until then. The game goes on without sound if there is none to be had. */
export function wakeSoundOnGesture(game: GameApp, bus: Bus): Sound {
  let context: AudioContext | undefined;
  let sound: Sound | undefined;

  async function wake({ type }: Event): Promise<void> {
    // Some keys, such as Esc, don't count as a gesture, and the browser would log a warning. A pad may never count,
    // so it always tries: the player may have allowed sound for this site.
    if (type !== PAD_PRESS && navigator.userActivation?.hasBeenActive === false) return;
    // Safari allows this only during the gesture itself, so it comes before the download.
    context ??= new AudioContext();
    // A phone stops the sound for a call, and lets only a gesture start it again.
    context.resume().catch(() => undefined);
    // If the download fails, the next gesture tries again.
    const { connectSound } = await import('./sound.ts');
    sound ??= connectSound(context, game, bus);
  }

  const follow = (event: Event): void =>
    void (document.hidden ? context?.suspend() : wake(event))?.catch(() => undefined);
  for (const gesture of GESTURES) addEventListener(gesture, follow, { capture: true });
  document.addEventListener('visibilitychange', follow);
  return (world, forward) => sound?.(world, forward);
}
