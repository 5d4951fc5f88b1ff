/** Choosing a file to open, and saving one. */
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { GameApp } from '../app/game.ts';
import type { TextFile } from '../app/links/share.ts';
import { TEXTS } from './texts.ts';

interface ChooserProps {
  label: string;
  title?: string;
  accept?: string;
  take: (file: File) => void;
}

export function FileChooser({ label, title, accept = '.json,.jsonc', take }: ChooserProps): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);

  function onChange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const [file] = input.files ?? [];
    // Without this, choosing the same file again would send no event.
    input.value = '';
    if (file) take(file);
  }

  return (
    <>
      <button title={title} onClick={() => chooser.current?.click()}>
        {label}
      </button>
      <input hidden type="file" accept={accept} ref={chooser} onChange={onChange} />
    </>
  );
}

export const OpenFile = ({ game }: { game: GameApp }): JSX.Element => (
  <FileChooser label={TEXTS.openFile} title={TEXTS.orDrop} take={(file) => void game.playFile(file)} />
);

export function save({ name, text }: TextFile, type = 'application/json'): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address only once the user has allowed the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
