/** What is asked before a draft or its tuning could be lost. The answer that loses nothing has the focus. */
import type { JSX } from 'preact';
import type { PlaytestTuning } from '../../app/storage/lab-storage.ts';
import { save } from '../../ui/files.tsx';
import { TitledScreen } from '../../ui/parts.tsx';
import type { Draft } from '../editor/draft.ts';
import type { LevelDocument } from '../editor/history.ts';
import type { LabState } from '../lab-state.ts';
import { entityName, TEXTS } from '../texts/texts.ts';

import { Key } from './parts.tsx';

export interface DraftProps {
  draft: Draft;
  attempt: LabState['attempt'];
}

export const saveDocument = ({ source, fileName }: LevelDocument): void =>
  save({ name: `${fileName}.json`, text: source });

const nameOf = ({ file, fileName }: LevelDocument): string => file.name ?? fileName;

export function ReplaceDialog({ draft, offered }: { draft: Draft; offered: LevelDocument }): JSX.Element {
  const mine = draft.editor.history.current.value;
  const [name, otherName] = [nameOf(mine), nameOf(offered)];
  return (
    <div onKeyDown={({ code }) => code === 'Escape' && draft.answerLevel(false)}>
      <TitledScreen name="replace" label={TEXTS.draft.replace}>
        <p>{name === otherName ? TEXTS.draft.wouldReplaceVersion(name) : TEXTS.draft.wouldReplace(name, otherName)}</p>
        <div class="buttons">
          <button class="main" onClick={() => draft.answerLevel(false)}>
            {TEXTS.draft.keep}
          </button>
          <button onClick={() => saveDocument(mine)}>{TEXTS.draft.saveFirst}</button>
          <button onClick={() => draft.answerLevel(true)}>{TEXTS.draft.doReplace}</button>
        </div>
      </TitledScreen>
    </div>
  );
}

export function TuningDialog({ draft, attempt, offered }: DraftProps & { offered: PlaytestTuning }): JSX.Element {
  const changes = [
    ...Object.entries(offered.tuning).flatMap(([kind, values]) =>
      Object.entries(values).map(([key, value]) => [`${entityName(kind)} · ${key}`, value] as const),
    ),
    ...offered.goals.map(([id, goals]) => [`${id} · goals`, goals] as const),
  ];
  const answer = (writes: boolean): void => attempt(() => draft.answerTuning(writes));
  return (
    <TitledScreen name="keep-tuning" label={TEXTS.tuning.title}>
      <p>{TEXTS.tuning.question}</p>
      <ul>
        {changes.map(([name, value]) => (
          <li key={name}>
            {name} <b>{[value].flat().join(', ') || TEXTS.selection.none}</b>
          </li>
        ))}
      </ul>
      <div class="buttons">
        <button class="main" onClick={() => answer(true)}>
          {TEXTS.tuning.write} <Key label="Enter" />
        </button>
        <button onClick={() => answer(false)}>{TEXTS.tuning.discard}</button>
      </div>
    </TitledScreen>
  );
}

/** Nothing, while the draft is safe. */
export function SaveWarning({ draft, attempt }: DraftProps): JSX.Element | null {
  const resolveConflict = (winner: 'mine' | 'theirs'): void => attempt(() => draft.resolveConflict(winner));
  if (draft.saveStatus.value === 'no-room') return <p class="save-warning">{TEXTS.draft.noRoom}</p>;
  if (draft.saveStatus.value !== 'conflict') return null;
  const unreadable = draft.unreadable.value;
  return (
    <div class="save-warning">
      <p>{unreadable ? TEXTS.draft.unreadable(unreadable.message.split('\n')[0] ?? '') : TEXTS.draft.conflict}</p>
      <div class="line wrapping">
        <button onClick={() => resolveConflict('mine')}>
          {unreadable ? TEXTS.draft.replaceStored : TEXTS.draft.keepMine}
        </button>
        <button onClick={() => resolveConflict('theirs')}>
          {unreadable ? TEXTS.draft.tryStored : TEXTS.draft.takeTheirs}
        </button>
      </div>
    </div>
  );
}
