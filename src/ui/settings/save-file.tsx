/** Saves all of a player's data to one file, and loads it again. */
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { GameApp } from '../../app/game.ts';
import { readFile } from '../../app/levels/read-file.ts';
import { conflictsOf, loadSave, readSave, writeSave, type Save, type StoreName } from '../../app/storage/save-file.ts';
import { settle } from '../../input/stale-presses.ts';
import { escapeControls } from '../../sim/index.ts';
import { FileChooser, save as download } from '../files.tsx';
import { TEXTS } from './texts.ts';

/** A file that has been read, and waits for an answer about each of its conflicts. */
interface Pending {
  save: Save;
  unanswered: StoreName[];
  agreed: StoreName[];
}

export function SaveFile({ game }: { game: GameApp }): JSX.Element {
  const [pending, setPending] = useState<Pending>();
  const [status, setStatus] = useState<'loaded' | 'loadedForNow' | { name: string; why: string }>();

  const fileButtons = useRef<HTMLDivElement>(null);

  function closeQuestion(): void {
    setPending(undefined);
    if (pending) fileButtons.current?.querySelector('button')?.focus();
  }

  function goOn(next: Pending): void {
    settle();
    if (next.unanswered.length > 0) return setPending(next);
    const isStored = loadSave(next.save, game, next.agreed);
    closeQuestion();
    setStatus(isStored ? 'loaded' : 'loadedForNow');
  }

  function open(file: File): void {
    setPending(undefined);
    setStatus(undefined);
    readFile(file, { save: readSave, level: readSave }).then(
      (save) => goOn({ save, unanswered: conflictsOf(save, game), agreed: [] }),
      (error: Error) => setStatus({ name: escapeControls(file.name), why: error.message }),
    );
  }

  const [question, ...unanswered] = pending?.unanswered ?? [];
  const [asked, replace] = (question && TEXTS.conflicts[question]) ?? [];
  return (
    <>
      <small>{TEXTS.saveHelp}</small>
      <div class="buttons" ref={fileButtons}>
        <button onClick={() => download({ name: 'fangfall-save.json', text: writeSave(game) })}>{TEXTS.save}</button>
        <FileChooser label={TEXTS.load} take={open} />
      </div>
      <p class="note" role="status">
        {question
          ? asked
          : typeof status === 'object'
            ? TEXTS.notLoaded(status.name, status.why)
            : status && TEXTS[status]}
      </p>
      {pending && question && (
        <div class="buttons" key={question}>
          <button ref={focus} onClick={() => goOn({ ...pending, unanswered })}>
            {TEXTS.keepMine}
          </button>
          <button onClick={() => goOn({ ...pending, unanswered, agreed: [...pending.agreed, question] })}>
            {replace}
          </button>
          <button onClick={closeQuestion}>{TEXTS.cancel}</button>
        </div>
      )}
    </>
  );
}

const focus = (button: HTMLElement | null): void => button?.focus();
