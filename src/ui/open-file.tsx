import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Game } from '../play/game.ts';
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
