/** Shows a run in the game itself, which opens its replay in a frame. A replay is data, so no code of the bot's is there. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ticks } from '../sim/index.ts';
import { GAME_ADDRESS } from '../ui/side-page.tsx';
import type { Outcome } from './runner.ts';
import { TEXTS } from './texts.ts';

/** How much of a lost run is shown, and how often the frame is asked whether it is ready, in milliseconds. */
const [LAST_MOMENTS, LOOK_EVERY] = [ticks(3), 100];

interface Props {
  outcome: Outcome;
  startsAtEnd: boolean;
  close: () => void;
}

export function Viewer({ outcome: { summary, replay }, startsAtEnd, close }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const frame = Object.assign(document.createElement('iframe'), {
      title: 'Fangfall',
      src: GAME_ADDRESS,
      fangfallFile: { name: `${summary.seed}.replay.json`, text: replay },
    });
    dialog.current?.append(frame);
    dialog.current?.showModal();
    const timer = setInterval(() => {
      const game = (frame.contentWindow as Partial<typeof globalThis> | null)?.fangfall?.game;
      if (!game?.run.value?.recording.opened) return;
      clearInterval(timer);
      frame.contentWindow?.focus();
      game.resume();
      if (startsAtEnd) game.playback.seek(Math.max(0, summary.ticks - LAST_MOMENTS));
      else game.playback.paused.value = false;
    }, LOOK_EVERY);
    return () => clearInterval(timer);
  }, [summary, replay, startsAtEnd]);

  return (
    <dialog class="viewer" ref={dialog} aria-label={TEXTS.watch} onClose={close}>
      <p class="row">
        <button class="main" onClick={() => dialog.current?.close()}>
          {TEXTS.backToCode}
        </button>
        {TEXTS.run(summary)}
      </p>
    </dialog>
  );
}
