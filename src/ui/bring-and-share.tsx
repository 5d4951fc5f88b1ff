/** The menus' ways to bring a level in and to send a run out. */
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Game } from '../play/game.ts';
import type { Run } from '../play/run.ts';
import type { Share } from './share.tsx';
import { TEXTS } from './texts.ts';

export function OpenFile({ game }: { game: Game }): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  function open(): void {
    const file = chooser.current?.files?.[0];
    if (file) void game.playFile(file);
  }
  return (
    <>
      <button title={TEXTS.orDrop} onClick={() => chooser.current?.click()}>
        {TEXTS.openFile}
      </button>
      <input hidden type="file" accept=".json,.jsonc" ref={chooser} onChange={open} />
    </>
  );
}

/** A button for a menu, and the screen to show in that menu's place once it has been pressed. */
export function useShare(game: Game, run: Run): { button: JSX.Element; screen: JSX.Element | undefined } {
  const [loaded, setLoaded] = useState<{ Share: typeof Share }>();
  const load = (): void => void import('./share.tsx').then(setLoaded, (error: unknown) => (game.trouble.value = error));
  return {
    button: <button onClick={load}>{TEXTS.share}</button>,
    screen: loaded && <loaded.Share run={run} xray={game.xray.value} close={() => setLoaded(undefined)} />,
  };
}
